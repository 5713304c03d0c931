//! Cards, moves and positions as text. Writers give the one canonical form, and readers forgive
//! what those of `cuttle-rules` do.

mod fields;
mod read;
mod validate;
mod words;
mod write;

use cuttle_rules::ParseError;

use crate::cards::{Card, CardSet};
use crate::error::MoveError;

const HANDS: [&str; 4] = ["hand1", "hand2", "hand3", "hand4"];
const POINTS: [&str; 4] = ["points1", "points2", "points3", "points4"];
const PERMANENTS: [&str; 4] = ["permanents1", "permanents2", "permanents3", "permanents4"];

/// Why a text is no valid position. `Display` names the field and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum SetupError {
    /// The text is too long, or is no list of known keys with their values.
    #[error(transparent)]
    Text(#[from] ParseError),
    /// The value of `field` cannot be read, for this `cause`.
    #[error("{field}: {cause}")]
    InField { field: &'static str, cause: ParseError },
    /// `field` names `card`, which has another place too.
    #[error("{field}: {card} is named twice")]
    Repeated { field: &'static str, card: Card },
    /// These `cards` have no place.
    #[error("no field names {cards}: add them, or `rest=stock` or `rest=scrap`")]
    Missing { cards: CardSet },
    /// `card` breaks the `rule` of where it may lie in `field`.
    #[error("{field}: {card} cannot be there: {rule}")]
    Misplaced { field: &'static str, card: Card, rule: &'static str },
    /// `field` breaks this `rule`.
    #[error("{field}: {rule}")]
    Invalid { field: &'static str, rule: &'static str },
    /// The move under way breaks a rule, which is the `cause`, through `field`.
    #[error("{field}: {cause}")]
    Unplayable { field: &'static str, cause: MoveError },
}

fn require(holds: bool, field: &'static str, rule: &'static str) -> Result<(), SetupError> {
    if holds { Ok(()) } else { Err(SetupError::Invalid { field, rule }) }
}
