//! Exports of cuttle.cards' table `gamestaterow`, in and out.
//!
//! The site stores a row for each action, with the whole position after it. [`import`] turns rows
//! into [`Record`]s, and an [`Exporter`] goes back.
//!
//! ```
//! use cuttle_rules::{Move, State};
//! use cuttle_serde::Record;
//! use cuttle_serde::rows::{Exporter, Format, import};
//! use cuttle_variants::CUTTLE_CARDS;
//!
//! let record = Record::new(State::deal(&CUTTLE_CARDS, 42), vec![Move::DRAW], None)?;
//! let mut exporter = Exporter::new(Vec::new(), Format::JsonLines)?;
//! exporter.write(&record)?;
//! let rows = exporter.finish()?;
//!
//! for game in import(rows.as_slice())? {
//!     match game {
//!         Ok(imported) => assert_eq!(imported.moves(), record.moves()),
//!         Err(left_out) => eprintln!("{left_out}"),
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cells;
mod column;
#[cfg(feature = "csv")]
mod csv;
mod error;
mod export;
mod follow;
mod json;
mod move_type;
mod row;
mod scribe;
mod snapshot;

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

pub use error::{ExportError, LeftOut, Misfit};
pub use export::{Exporter, Format};

use crate::input::Window;
use crate::{ReadError, Record};
use row::Row;

/// The tag that holds the site's id of a game.
pub const GAME_ID_TAG: &str = "gameId";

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
    let mut rows = match is_json(window.peek(1 << 12)?) {
        true => json::read(window)?,
        #[cfg(feature = "csv")]
        false => csv::read(window)?,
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

/// A title above a CSV header may start with a bracket too.
fn is_json(start: &[u8]) -> bool {
    let Some((first, rest)) = start.split_first() else { return false };
    matches!(
        (first, rest.trim_ascii_start().first()),
        (b'[', None | Some(b'{' | b'[' | b']')) | (b'{', None | Some(b'"' | b'}'))
    )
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
