//! The recorded games that a command works on.

use std::fmt::Display;
use std::iter::Peekable;
use std::num::NonZeroUsize;

use anyhow::{Context, Result, bail, ensure};
use cuttle_serde::{ReadError, Record, RecordReader};

use crate::files::input::Input;
use crate::print::progress;

/// The `wanted` game of an input, or else all. A record that cannot be read is reported and left
/// out, and [`Records::finish`] then fails. A fault that hides the rest is an error at once.
pub(crate) struct Records {
    name: String,
    reader: Peekable<RecordReader<Input>>,
    wanted: Option<NonZeroUsize>,
    count: usize,
    left_out: usize,
}

impl Records {
    pub(crate) fn new(input: Input, wanted: Option<NonZeroUsize>) -> Result<Records> {
        let name = input.name();
        let reader = RecordReader::new(input).with_context(|| name.clone())?.peekable();
        Ok(Records { name, reader, wanted, count: 0, left_out: 0 })
    }

    /// The next game, with its number from 1. An input that lacks the games gives an error.
    pub(crate) fn next(&mut self) -> Result<Option<(usize, Record)>> {
        self.next_as(|record| Ok(record?))
    }

    /// As [`Records::next`], for a command that makes more of what the reader gives.
    pub(crate) fn next_as<T>(
        &mut self,
        take_up: impl Fn(Result<Record, ReadError>) -> Result<T>,
    ) -> Result<Option<(usize, T)>> {
        while self.has_more() {
            let Some(record) = self.reader.next() else { break };
            self.count += 1;
            let passed_over = self.wanted.is_some_and(|wanted| self.count < wanted.get());
            match record {
                Err(fault) if !fault.is_recoverable() => bail!("{}: {fault}", self.name),
                _ if passed_over => {}
                record => match take_up(record) {
                    Ok(record) => return Ok(Some((self.count, record))),
                    Err(fault) => self.leave_out(fault)?,
                },
            }
        }
        let Records { name, count, left_out, .. } = &*self;
        ensure!(*count > 0, "{name}: there is no record in it");
        let wanted = self.wanted.map_or(0, NonZeroUsize::get);
        ensure!(*count >= wanted, "{name}: its last game is number {count}");
        ensure!(left_out < count, "{name}: all {count} games were left out");
        Ok(None)
    }

    /// Whether a record follows that has yet to be dealt with.
    pub(crate) fn has_more(&mut self) -> bool {
        self.wanted.is_none_or(|wanted| self.count < wanted.get()) && self.reader.peek().is_some()
    }

    /// Reports that the last game is of no use. If it was the only one, that is the error.
    pub(crate) fn leave_out(&mut self, why: impl Display) -> Result<()> {
        let only = self.wanted.is_some() || (self.count == 1 && !self.has_more());
        let message = format!("{}: game {}: {why}", self.name, self.count);
        ensure!(!only, message);
        progress::tell(format!("left out: {message}"));
        self.left_out += 1;
        Ok(())
    }

    /// Gives the command its status, once the other games have been written.
    pub(crate) fn finish(self) -> Result<()> {
        let Records { left_out, count, .. } = self;
        ensure!(left_out == 0, "left out {left_out} of {count} games");
        Ok(())
    }
}
