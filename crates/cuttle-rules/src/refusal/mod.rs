//! Errors as data: one shape for every refusal.

mod codes;

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use crate::cards::{Actor, Card, CardSet, Player, Rank};
use crate::moves::Move;
use crate::referee::OfferKind;
use crate::setup::Field;
use crate::state::Phase;
use crate::view::Ending;

/// Any error of the Cuttle crates as data, for a client that translates it or points at a card.
/// `From` makes one of each error type, and `Display` writes the [message](Refusal::message).
///
/// Codes and the names of their fields are the same in every release. A code may gain fields.
///
/// ```
/// use cuttle_rules::{CLASSIC, Detail, Refusal, State};
///
/// let state = State::parse(&CLASSIC, "hand1=7D points2=7H rest=stock")?;
/// let refusal = Refusal::from(state.apply("scuttle 7D 7H".parse()?).unwrap_err());
/// assert_eq!(refusal.code(), "move.tooLow");
/// assert_eq!(refusal.field("target"), Some(&Detail::Text("7H".into())));
/// assert_eq!(refusal.message(), "7D cannot scuttle 7H: at equal rank the higher suit wins");
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub(crate) code: String,
    pub(crate) message: String,
    /// Sorted by name.
    pub(crate) fields: Vec<(String, Detail)>,
    pub(crate) cause: Option<Box<Refusal>>,
}

/// The value of a field of a [`Refusal`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Detail {
    /// A count, a limit or a player. It is below 2^53.
    Number(u64),
    /// A card or a move in the notation, a fixed word, or the text that was refused.
    Text(String),
    /// Several of those, such as a set of cards.
    List(Vec<String>),
}

impl Refusal {
    /// What was refused and why, such as `move.tooLow`.
    #[must_use]
    pub fn code(&self) -> &str {
        &self.code
    }

    /// The reason in English, that of the [cause](Refusal::cause) included. The wording may change
    /// between releases.
    #[must_use]
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The fields with their names, in the order of the names.
    pub fn fields(&self) -> impl ExactSizeIterator<Item = (&str, &Detail)> + Clone {
        self.fields.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// The field of this name.
    #[must_use]
    pub fn field(&self, name: &str) -> Option<&Detail> {
        self.fields().find_map(|(known, value)| (known == name).then_some(value))
    }

    /// The refusal of a part that led to this one, such as that of a move in a record.
    #[must_use]
    pub fn cause(&self) -> Option<&Refusal> {
        self.cause.as_deref()
    }

    /// A refusal with no fields yet. A server can send its own errors in the same shape as ours.
    ///
    /// ```
    /// use cuttle_rules::{Detail, Refusal};
    ///
    /// let refusal = Refusal::new("lobby.full", "the lobby is full").with("limit", 8_usize);
    /// assert_eq!(refusal.field("limit"), Some(&Detail::Number(8)));
    /// ```
    #[must_use]
    pub fn new(code: &str, message: impl Display) -> Refusal {
        Refusal { code: code.into(), message: message.to_string(), fields: Vec::new(), cause: None }
    }

    /// Sets a field.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Detail>) -> Refusal {
        match self.fields.binary_search_by(|(known, _)| known.as_str().cmp(name)) {
            Ok(index) => self.fields[index].1 = value.into(),
            Err(index) => self.fields.insert(index, (name.into(), value.into())),
        }
        self
    }

    /// Sets the cause.
    #[must_use]
    pub fn caused_by(self, cause: impl Into<Refusal>) -> Refusal {
        Refusal { cause: Some(Box::new(cause.into())), ..self }
    }
}

macro_rules! details {
    ($($($Type:ty),+ => |$value:ident| $detail:expr;)+) => {$($(
        impl From<$Type> for Detail {
            fn from($value: $Type) -> Detail {
                $detail
            }
        }
    )+)+};
}

details! {
    &str, String, Card, Rank, Move, Field, Phase, Ending, OfferKind => |text| Detail::Text(text.to_string());
    // JavaScript has no larger whole number, and only a forged size gets there.
    u8, usize => |number| Detail::Number((number as u64).min((1 << 53) - 1));
    Player => |player| (player.index() + 1).into();
    Actor => |actor| actor.player().map_or("chance".into(), Detail::from);
    CardSet => |cards| Detail::List(cards.iter().map(|card| card.to_string()).collect());
}
