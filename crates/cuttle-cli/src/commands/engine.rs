use std::io;

use anyhow::Result;

use crate::engine::{Engine, serve};

/// Drive a game from another program: one command a line, one reply a line
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Each reply is `ok`, `ok ANSWER` or `error MESSAGE`. Commands:
  position TEXT    start a game at this position
  deal RULES SEED  start a game from a deal
  show             the position
  status           move 1, move 2, chance, won 1, won 2 or stalemate
  moves            the legal moves, separated by commas
  play MOVE        make a move
  undo             take the last move back
  perft N          count the sequences of N moves
  sample P SEED    a whole position that fits what P (1, 2 or spectator) knows
  quit

Example:
  printf 'deal classic 42\\nmoves\\nplay draw\\nshow\\n' | cuttle engine")]
pub(super) struct Args {}

pub(super) fn run(Args {}: Args) -> Result<()> {
    Ok(serve(&mut Engine::default(), io::stdin().lock(), io::stdout().lock())?)
}
