//! The recorded games that a command works on.

use std::iter;
use std::num::NonZeroUsize;

use anyhow::{Context, Result, anyhow};
use cuttle_serde::{Record, RecordReader};

use crate::input::Input;

/// The `wanted` game of the input, or else all, each with its number from 1. An input that lacks
/// them gives an error. A game that is not wanted need not be legal.
pub(crate) fn numbered(
    input: Input,
    wanted: Option<NonZeroUsize>,
) -> Result<impl Iterator<Item = Result<(usize, Record)>>> {
    let name = input.name();
    let mut records = RecordReader::new(input).with_context(|| name.clone())?.peekable();
    let mut count = 0;
    let games = iter::from_fn(move || {
        while let Some(record) = records.next() {
            count += 1;
            let passed_over = wanted.is_some_and(|wanted| count < wanted.get());
            // A fault after which the reader stops is the reason why the wanted game is missing.
            if !passed_over || (record.is_err() && records.peek().is_none()) {
                return Some(record.map(|record| (count, record)).with_context(|| name.clone()));
            }
        }
        match (count, wanted) {
            (0, _) => Some(Err(anyhow!("{name}: there is no record in it"))),
            (_, Some(_)) => Some(Err(anyhow!("{name}: its last game is number {count}"))),
            (_, None) => None,
        }
    });
    Ok(games.take(if wanted.is_some() { 1 } else { usize::MAX }))
}
