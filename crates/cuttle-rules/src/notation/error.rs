use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;

use super::MAX_TEXT_LEN;
use crate::cards::Card;
use crate::setup::{Field, SetupError};
use crate::text::Quoted;

/// Why a text is no card, move or position. `Display` names the word or the field, and escapes
/// control characters.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum ParseError {
    /// The text is longer than [`MAX_TEXT_LEN`].
    #[error("the text is past the limit of {} KiB", MAX_TEXT_LEN / 1024)]
    TooLong,
    /// `text` stands where `expected` should, such as `a card`. The `hint` says how that is written.
    #[error("{} is not {expected}{}", Quoted(text), in_brackets(*hint))]
    Unexpected { text: String, expected: &'static str, hint: Option<&'static str> },
    /// A list names `card` twice.
    #[error("{card} is named twice")]
    RepeatedCard { card: Card },
    /// A move has too many cards or too few for its `verb`, whose `usage` this is.
    #[error("`{verb}` takes {usage}")]
    Arguments { verb: &'static str, usage: &'static str },
    /// A position has `field` twice.
    #[error("{field} is given twice")]
    RepeatedField { field: Field },
    /// The value of `field` cannot be read, for this `cause`.
    #[error("{field}: {cause}")]
    InField { field: Field, cause: Box<ParseError> },
    /// The position is for the rule set `name`, which the reader does not have.
    #[error("rules: {} is not a known rule set", Quoted(name))]
    UnknownRules { name: String },
    /// The text was read, and is no valid position.
    #[error(transparent)]
    Invalid(#[from] SetupError),
}

impl ParseError {
    pub(crate) fn unexpected(text: &str, expected: &'static str) -> ParseError {
        ParseError::Unexpected { text: text.into(), expected, hint: None }
    }

    pub(crate) fn hinted(text: &str, expected: &'static str, hint: &'static str) -> ParseError {
        ParseError::Unexpected { text: text.into(), expected, hint: Some(hint) }
    }
}

fn in_brackets(hint: Option<&str>) -> impl fmt::Display {
    fmt::from_fn(move |f| hint.map_or(Ok(()), |hint| write!(f, " ({hint})")))
}
