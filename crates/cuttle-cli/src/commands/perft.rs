use std::io::Write;

use anyhow::Result;
use cuttle_rules::{CLASSIC, Position, State};

use crate::arguments::rules::{AnyRules, any_rules_option};
use crate::arguments::threads::Threads;
use crate::parse::RuleSets;
use crate::parse::parse_depth;
use crate::print::multiplayer;

/// Count the sequences of legal moves from a position, for each first move
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  cuttle perft 5 --rules beamer --seed 7
  cuttle perft 3 'hand1=2H,7D hand2=2S points2=7C+JS rest=stock'")]
pub(super) struct Args {
    /// How many moves each sequence has, at most 12
    #[arg(value_parser = parse_depth)]
    depth: u32,
    /// The position. Without one, a deal is counted
    position: Vec<String>,
    /// A rule set, or a file of house rules [default: the position's, or classic]
    #[arg(long, value_name = "NAME|FILE", value_parser = any_rules_option)]
    rules: Option<AnyRules>,
    /// The seed of the deal
    #[arg(long, default_value_t = 0, conflicts_with = "position")]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(args: Args) -> Result<()> {
    let mut out = crate::files::output::stdout()?;
    args.threads.start()?;
    let text = args.position.join(" ");
    if let Some(rules) = AnyRules::multiplayer(args.rules.as_ref(), &text) {
        let state = match args.position.is_empty() {
            true => cuttle_multiplayer::State::deal(rules, args.seed),
            false => cuttle_multiplayer::State::parse(rules, &text)?,
        };
        return multiplayer::perft(&mut out, &state, args.depth);
    }
    let rules = args.rules.and_then(AnyRules::for_two);
    let position: Position = match (&rules, args.position.is_empty()) {
        (rules, true) => State::deal(rules.as_ref().unwrap_or(&CLASSIC), args.seed).into(),
        (Some(rules), false) => State::parse(rules, &text)?.into(),
        (None, false) => RuleSets::default().position(&text)?,
    };
    let state = position.state();
    let mut total = u64::from(args.depth == 0);
    if let Some(deeper) = args.depth.checked_sub(1) {
        for mv in state.legal_moves() {
            let count = cuttle_ai::parallel_perft(&state.apply(mv)?, deeper);
            writeln!(out, "{mv}: {count}")?;
            total += count;
        }
    }
    Ok(writeln!(out, "total: {total}")?)
}
