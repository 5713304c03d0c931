//! Cards, moves and positions as text. Writers give the one canonical form; readers forgive more.

mod cards;
mod error;
mod moves;
mod read;
mod write;

use alloc::format;
use core::fmt;

pub use error::ParseError;

/// The longest text of a position or a move that is read, in bytes.
pub const MAX_TEXT_LEN: usize = 4096;

/// `text` without a byte-order mark or outer white space, unless it is past the limit.
fn admit(text: &str) -> Result<&str, ParseError> {
    if text.len() > MAX_TEXT_LEN {
        return Err(ParseError::TooLong);
    }
    Ok(text.trim_start_matches('\u{feff}').trim())
}

/// Writes `items` separated by commas.
pub(crate) fn write_list<T: fmt::Display>(
    f: &mut fmt::Formatter<'_>,
    items: impl IntoIterator<Item = T>,
) -> fmt::Result {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            f.write_str(",")?;
        }
        item.fmt(f)?;
    }
    Ok(())
}

/// Writes `value` by `write`, padded as a whole if `f` asks for a width.
pub(crate) fn padded(
    value: &impl fmt::Display,
    f: &mut fmt::Formatter<'_>,
    write: impl FnOnce(&mut fmt::Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    match (f.width(), f.alternate()) {
        (None, _) => write(f),
        (Some(_), false) => f.pad(&format!("{value}")),
        (Some(_), true) => f.pad(&format!("{value:#}")),
    }
}
