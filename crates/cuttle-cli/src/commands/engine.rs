use std::io::{BufRead, BufReader};

use anyhow::Result;
use encoding_rs_io::DecodeReaderBytes;

use crate::arguments::rules::{AnyRules, any_rules_option};
use crate::files::input;
use crate::files::output;
use crate::parse::RuleSets;
use crate::protocol::{Engine, serve};

/// Drive a game from another program: one command a line, one reply a line
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Each reply is `ok`, `ok ANSWER` or `error MESSAGE`. Commands:
  position TEXT    start a game at this position
  deal RULES SEED  start a game from a deal; SEED is a number, or `secure`
  show             the position
  status           move 1, move 2, chance, won 1, won 2 or stalemate
  moves            the legal moves, separated by commas
  play MOVE        make a move
  undo             take the last move back
  takeback P       go back to P's previous choice
  concede P        P gives up
  timeout P        P has run out of time, and loses
  perft N          count the sequences of N moves
  rules            JSON: the rule set in play, and its rule card
  view P           JSON: what P (1, 2, spectator or referee) knows now
  events P [SEEN]  JSON: what P has seen happen, after SEEN events or a bookmark
  bookmark P       a word that stands for P's events so far
  options P        JSON: P's legal moves, each with a label
  check P MOVE     JSON: whether P may make the move, or a code for why not
  sample P SEED    a whole position that fits what P knows
  resample P SEED  JSON: a whole game that fits all that P has seen
  record           JSON: the game so far
  load JSON        go on from a record
  go AGENT SEED    the move of a built-in bot, such as greedy or search
  solve            with every card known: win, stalemate or loss, and a move
  prove N          the mover's forced win within N turns: win K MOVES, or none
  quit

With the rules cutthroat or teams, P goes up to 3 or 4. Such a game takes show,
status, moves, play, undo, perft, view, check, record and go.

Example:
  printf 'deal classic 42\\nmoves\\nplay draw\\nshow\\n' | cuttle engine")]
pub(super) struct Args {
    /// Add a file of house rules under the name that it gives. May be repeated
    #[arg(long, value_name = "FILE", value_parser = any_rules_option)]
    rules: Vec<AnyRules>,
}

pub(super) fn run(args: Args) -> Result<()> {
    let added = args.rules.into_iter().filter_map(AnyRules::for_two).collect();
    let mut engine = Engine::new(RuleSets::with(added)?);
    let out = output::stdout()?;
    let mut input = input::stdin()?;
    // The decoder waits for three bytes, which would hold up the reply to a shorter first line.
    if !matches!(input.fill_buf()?, [0xFE | 0xFF, ..]) {
        return Ok(serve(&mut engine, input, out)?);
    }
    Ok(serve(&mut engine, BufReader::new(DecodeReaderBytes::new(input)), out)?)
}
