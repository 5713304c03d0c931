use std::io::Write;

use anyhow::Result;
use cuttle_rules::Rules;
use cuttle_serde::house_rules::to_toml;
use cuttle_serde::{DescribedRules, to_json};

use crate::arguments::rules::rules_option;
use crate::print::rules::description;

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
    #[arg(value_name = "NAME|FILE", value_parser = rules_option)]
    rules: Option<Rules>,
    /// Print the whole rule set as a file of house rules
    #[arg(long, requires = "rules", conflicts_with = "diff")]
    toml: bool,
    /// Print the settings and the rule card as JSON, or an array of those of all rule sets
    #[arg(long, conflicts_with_all = ["toml", "diff"])]
    json: bool,
    /// Print only what differs from this other rule set or file
    #[arg(long, value_name = "OTHER", requires = "rules", value_parser = rules_option)]
    diff: Option<Rules>,
}

pub(super) fn run(args: Args) -> Result<()> {
    let mut out = crate::files::output::stdout()?;
    match (args.rules, args.diff) {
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
