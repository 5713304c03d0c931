//! From an export to its games.

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use super::error::LeftOut;
use super::row::Row;
use super::{follow, json};
use crate::error::ReadError;
use crate::input::window::Window;
use crate::record::Record;

/// Reads a whole export. Games may be interleaved, and rows in any order.
///
/// The format is found by content: a JSON array, JSON Lines, or CSV if the feature `csv` is on.
/// Text may be UTF-8 or UTF-16. `reader` needs no buffer of its own.
///
/// # Errors
/// If the input is no export, is cut off, or has a row that cannot be put with its game. A fault
/// within one game is no error here: that game is [left out](LeftOut).
pub fn import(reader: impl Read) -> Result<Games, ReadError> {
    let mut window = Window::new(reader)?;
    window.skip_blanks()?.ok_or(ReadError::Empty)?;
    let mut rows = match json::is_json(window.peek(1 << 12)?) {
        true => json::read(window)?,
        #[cfg(feature = "csv")]
        false => super::csv::read(window)?,
        #[cfg(not(feature = "csv"))]
        false => {
            let message = "this is no JSON, and CSV needs the feature `csv` of cuttle-serde".into();
            return Err(ReadError::Malformed { line: window.line(), message });
        }
    };
    rows.sort_by_cached_key(Row::order);
    let left = rows.chunk_by(|a, b| a.game_id == b.game_id).count();
    Ok(Games { rows, next: 0, left })
}

/// The games of an export, in the order of their ids. Each is played through as it is asked for,
/// and each of its rows is checked against the engine's position.
pub struct Games {
    /// By game, then in the order of play.
    rows: Vec<Row>,
    next: usize,
    left: usize,
}

impl Iterator for Games {
    type Item = Result<Record, LeftOut>;

    fn next(&mut self) -> Option<Result<Record, LeftOut>> {
        let game = self.rows[self.next..].chunk_by(|a, b| a.game_id == b.game_id).next()?;
        self.next += game.len();
        self.left -= 1;
        Some(follow::game(game))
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
