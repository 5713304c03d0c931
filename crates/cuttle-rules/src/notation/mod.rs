//! Cards, moves and positions as text. Writers give the one canonical form; readers forgive more.

mod cards;
mod error;
mod moves;
mod read;
mod write;

pub use error::ParseError;
pub(crate) use moves::read_verb;

/// The longest text of a position or a move that is read, in bytes.
pub const MAX_TEXT_LEN: usize = 4096;

/// `text` without a byte-order mark or outer white space, unless it is past the limit.
pub(crate) fn admit(text: &str) -> Result<&str, ParseError> {
    if text.len() > MAX_TEXT_LEN {
        return Err(ParseError::TooLong);
    }
    Ok(text.trim_start_matches('\u{feff}').trim())
}
