//! From an export to its games.

pub(crate) mod game;
mod replay;

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use cuttle_rules::Rules;

use crate::error::ReadError;
use crate::record::Record;
use crate::rows::error::{LeftOut, Misfit};
use crate::rows::read;
use crate::rows::read::row::{Row, by_game};

/// Reads a whole export. Games may be interleaved, and rows in any order.
///
/// A game's rule set is that of its `rulesVersion`, or else that of its date, or of a neighbouring
/// version if only that fits. Without either it is left out, and needs [`import_under`].
///
/// The format is found by content: a JSON array, JSON Lines, the output of `pg_dump`, or, if the
/// feature `csv` is on, CSV or a table of `psql`. Text is UTF-8, or UTF-16 with a byte-order
/// mark. `reader` needs no buffer of its own.
///
/// # Errors
/// If the input is no export, is cut off, or has a row that cannot be put with its game. A fault
/// within one game is no error here: that game is [left out](LeftOut).
pub fn import(reader: impl Read) -> Result<Games, ReadError> {
    games(reader, None)
}

/// As [`import`], but every game is played by `rules`, whatever its version and its date.
///
/// # Errors
/// Those of [`import`].
pub fn import_under(rules: &Rules, reader: impl Read) -> Result<Games, ReadError> {
    games(reader, Some(*rules))
}

fn games(reader: impl Read, rules: Option<Rules>) -> Result<Games, ReadError> {
    let mut rows = read::rows(reader, rules.as_ref())?;
    rows.sort_by_cached_key(Row::order);
    let left = by_game(&rows).count();
    Ok(Games { rows, rules, next: 0, left })
}

/// The games of an export, in the order of their ids. Each is played through as it is asked for,
/// and each of its rows is checked against the engine's position.
pub struct Games {
    /// By game, then in the order of play.
    rows: Vec<Row>,
    rules: Option<Rules>,
    next: usize,
    left: usize,
}

impl Games {
    /// The id of each game that gets no tag [`date`](super::DATE_TAG), since its date cannot be read,
    /// with the cause. These are games whose rule set is known without it: any other is left out.
    pub fn unreadable_dates(&self) -> impl Iterator<Item = (i64, Misfit)> {
        let has_rules = |rows: &&[Row]| {
            self.rules.is_some() || rows.iter().any(|row| row.version.value().is_some())
        };
        let firsts = by_game(&self.rows).filter(has_rules).map(|rows| &rows[0]);
        let firsts = firsts.filter(|row| row.id.is_some());
        firsts.filter_map(|row| Some((row.game_id, game::unreadable_time(row)?)))
    }
}

impl Iterator for Games {
    type Item = Result<Record, LeftOut>;

    fn next(&mut self) -> Option<Result<Record, LeftOut>> {
        let rows = by_game(&self.rows[self.next..]).next()?;
        self.next += rows.len();
        self.left -= 1;
        Some(game::record(rows, self.rules.as_ref()))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Games {}
impl FusedIterator for Games {}

impl fmt::Debug for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Games").field("left", &self.left).finish_non_exhaustive()
    }
}
