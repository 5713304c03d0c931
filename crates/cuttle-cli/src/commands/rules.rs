use std::io::Write;

use anyhow::{Result, bail};
use cuttle_serde::house_rules::to_toml;
use cuttle_serde::{DescribedRules, to_json};

use crate::arguments::rules::AnyRules::{self, Multiplayer};
use crate::arguments::rules::any_rules_option;
use crate::print::multiplayer;
use crate::print::rules::{beside, description};

/// Say what each rule set is, or print one in plain words
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  cuttle rules beamer
  cuttle rules classic --diff cuttle-cards
  cuttle rules topdeck --json
  cuttle rules classic --toml > mine.toml    then change its name and its rules")]
pub(super) struct Args {
    /// A rule set, or a file of house rules. Without one, the rule sets are listed
    #[arg(value_name = "NAME|FILE", value_parser = any_rules_option)]
    rules: Option<AnyRules>,
    /// Print the whole rule set as a file of house rules
    #[arg(long, requires = "rules", conflicts_with = "diff")]
    toml: bool,
    /// Print the settings and the rule card as JSON, or an array of those of all rule sets for two
    #[arg(long, conflicts_with_all = ["toml", "diff"])]
    json: bool,
    /// Print only what differs from this other rule set or file
    #[arg(long, value_name = "OTHER", requires = "rules", value_parser = any_rules_option)]
    diff: Option<AnyRules>,
}

pub(super) fn run(args: Args) -> Result<()> {
    let mut out = crate::files::output::stdout()?;
    let text = match (&args.rules, &args.diff) {
        (Some(Multiplayer(ours)), Some(Multiplayer(theirs))) => multiplayer::diff(ours, theirs),
        (Some(Multiplayer(_)), Some(_)) | (_, Some(Multiplayer(_))) => {
            bail!("--diff compares two rule sets for two players, or cutthroat with teams")
        }
        (Some(Multiplayer(_)), _) if args.toml => bail!("house rules are for two players only"),
        (Some(Multiplayer(rules)), _) if args.json => {
            to_json(&multiplayer::described(rules))? + "\n"
        }
        (Some(Multiplayer(rules)), _) => multiplayer::rule_card(rules),
        _ => return for_two(&mut out, args),
    };
    Ok(write!(out, "{text}")?)
}

fn for_two(out: &mut dyn Write, args: Args) -> Result<()> {
    match (args.rules.and_then(AnyRules::for_two), args.diff.and_then(AnyRules::for_two)) {
        (None, _) if args.json => {
            let all = cuttle_variants::ALL.iter().map(|&rules| DescribedRules::from(*rules));
            writeln!(out, "{}", to_json(&Vec::from_iter(all))?)?;
        }
        (Some(rules), _) if args.json => {
            writeln!(out, "{}", to_json(&DescribedRules::from(rules))?)?;
        }
        (None, _) => {
            for rules in cuttle_variants::ALL {
                write!(out, "{}", description(&format!("{:20}", rules.name()), rules))?;
            }
            for rules in cuttle_multiplayer::ALL {
                write!(out, "{}", beside(&format!("{:20}", rules.name()), rules.description()))?;
            }
        }
        (Some(rules), Some(other)) => {
            writeln!(out, "{}", rules.rule_card().diff(&other.rule_card()))?
        }
        (Some(rules), None) if args.toml => write!(out, "{}", to_toml(&rules)?)?,
        (Some(rules), None) => {
            let card = rules.rule_card().to_string();
            let (name, entries) = card.split_once('\n').unwrap_or_default();
            writeln!(out, "{name}\n{}{entries}", description("", &rules))?;
        }
    }
    Ok(())
}
