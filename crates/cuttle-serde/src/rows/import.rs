//! From an export to its games.

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use cuttle_rules::Rules;

use super::error::{LeftOut, Misfit};
use super::row::{Row, by_game};
use super::{dump, game, json};
use crate::error::ReadError;
use crate::input::window::Window;
use crate::record::Record;

/// Reads a whole export. Games may be interleaved, and rows in any order.
///
/// A game's table is that of its `rulesVersion`, or else that of its date, or of a neighbouring
/// version if only that fits. Without either it is `cuttle-cards`.
///
/// The format is found by content: a JSON array, JSON Lines, the output of `pg_dump`, or, if the
/// feature `csv` is on, CSV or a table of `psql`. Text may be UTF-8 or UTF-16. `reader` needs no
/// buffer of its own.
///
/// # Errors
/// If the input is no export, is cut off, or has a row that cannot be put with its game. A fault
/// within one game is no error here: that game is [left out](LeftOut).
pub fn import(reader: impl Read) -> Result<Games, ReadError> {
    read(reader, None)
}

/// As [`import`], but every game is played by `rules`, whatever its version and its date.
///
/// # Errors
/// Those of [`import`].
pub fn import_under(rules: &Rules, reader: impl Read) -> Result<Games, ReadError> {
    read(reader, Some(*rules))
}

fn read(reader: impl Read, rules: Option<Rules>) -> Result<Games, ReadError> {
    let mut window = Window::new(reader)?;
    window.skip_blanks()?.ok_or(ReadError::Empty)?;
    let mut rows = match window.peek(1 << 12)? {
        start if json::is_json(start) => json::read(window)?,
        start if dump::is_dump(start) => dump::read(window)?,
        #[cfg(feature = "csv")]
        _ => super::csv::read(window, rules.as_ref())?,
        #[cfg(not(feature = "csv"))]
        _ => {
            let message = "this is no JSON, and CSV needs the feature `csv` of cuttle-serde".into();
            return Err(ReadError::Malformed { line: window.line(), message });
        }
    };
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
    /// The id of each game whose date cannot be read, with the cause. As its rows have ids, it is
    /// still imported, like a game without a date. Its table may then be wrong, so tell the user.
    pub fn unreadable_dates(&self) -> impl Iterator<Item = (i64, Misfit)> {
        let firsts = by_game(&self.rows).map(|rows| &rows[0]).filter(|row| row.id.is_some());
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
