//! Serde for the values that hold rules.

pub(crate) mod packed;
pub(crate) mod position;
pub(crate) mod referee;
pub(crate) mod rules;
pub(crate) mod view;

use std::ops::{Deref, DerefMut};

use cuttle_rules::{Game, Message, Position, Referee, Rules, State, View};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use rules::RulesForm;

/// Gives serde to a [`Position`], [`View`], [`Game`], [`Referee`] or [`Rules`], and writes a
/// [`Message`].
///
/// A shipped rule set is stored by name and any other is written out, so a value opens with no file at
/// hand. Every value that is read has passed the validator, and a game has been replayed.
///
/// To write without a copy, wrap a reference or a [`State`].
///
/// ```
/// use cuttle_rules::{CLASSIC, Game, Move, Player, State};
/// use cuttle_serde::Stored;
///
/// #[derive(serde::Serialize, serde::Deserialize)]
/// struct Room {
///     host: Player,
///     game: Stored<Game>,
/// }
///
/// let mut room = Room { host: Player::Two, game: Stored(Game::new(State::deal(&CLASSIC, 42))) };
/// room.game.play(Move::DRAW)?;
/// let reopened: Room = serde_json::from_str(&serde_json::to_string(&room)?)?;
/// assert_eq!(reopened.game.moves(), [Move::DRAW]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stored<T>(pub T);

impl<T> From<T> for Stored<T> {
    fn from(value: T) -> Stored<T> {
        Stored(value)
    }
}

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Stored<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

macro_rules! write_by_reference {
    ($($Type:ty),+) => {$(
        impl Serialize for Stored<$Type> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                Stored(&self.0).serialize(serializer)
            }
        }
    )+};
}

write_by_reference!(Game, Message, Position, Referee, Rules, State<'_>, View);

impl Serialize for Stored<&Rules> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RulesForm(*self.0).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Stored<Rules> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Stored(RulesForm::deserialize(deserializer)?.0))
    }
}
