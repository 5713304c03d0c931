//! The terms in which a setting, or a parameter of an effect, is declared.

use core::fmt;

use super::effect::{Destination, HandLimit, Picker, Targets, Visibility, Whose};
use crate::cards::Rank;

/// The declaration of a setting, or of a parameter of an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// What stands for the key in binary formats. A new key takes the next that is free.
    pub code: u8,
    /// What stands for it in TOML and JSON.
    pub name: &'static str,
    /// The values that it may have, each on its own.
    pub range: Range,
    /// When it is written, and whether it must be.
    pub presence: Presence,
    /// What it means, in a sentence for a form or a schema.
    pub meaning: &'static str,
}

/// Whether a stored rule set has a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// It has no default.
    Required,
    /// It is always written, and has its default if it is left out.
    Written,
    /// It is written only where it is not the default. Every new key is of this kind, so that the
    /// rule sets which do without it keep their bytes, and open in older releases.
    Optional,
}

/// The least and the most that a number may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The least.
    pub min: u8,
    /// The most.
    pub max: u8,
}

impl Bounds {
    pub(super) const fn hold(self, number: u8) -> bool {
        self.min <= number && number <= self.max
    }
}

/// The values of a key. Binary formats store a word as its place, so a new word goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Range {
    /// A [`Value::Switch`].
    Switch,
    /// A [`Value::Number`].
    Number(Bounds),
    /// A [`Value::Pair`].
    Pair(Bounds),
    /// [`Value::Goals`]. The bounds are those of the first, and none is above the one before.
    Goals(Bounds),
    /// A [`Value::Word`] of these.
    Word(&'static [&'static str]),
    /// A [`Value::Word`] of [`COUNTERS`].
    Counter,
    /// A [`Value::Limit`], with a size within the bounds.
    Limit(Bounds),
}

/// The words of [`Range::Counter`].
pub const COUNTERS: [&str; 11] = ["none", "A", "2", "3", "4", "5", "6", "7", "8", "9", "T"];
/// The words of [`Range::Limit`].
pub const LIMITS: [&str; 3] = ["none", "bars_drawing", "trims"];

/// What a key is set to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// Yes or no.
    Switch(bool),
    /// One number.
    Number(u8),
    /// A number for each player.
    Pair([u8; 2]),
    /// A number for each count of Kings.
    Goals([u8; 5]),
    /// A word, as its place in its list.
    Word(u8),
    /// A word of [`LIMITS`], and a size, which for `none` is 0.
    Limit(u8, u8),
}

/// A key, and where a rule set or an effect keeps its value.
#[derive(Debug)]
pub struct Field<'a> {
    /// The declaration.
    pub key: Key,
    place: &'a mut dyn Place,
}

impl<'a> Field<'a> {
    pub(super) fn new(
        (code, name): (u8, &'static str),
        place: &'a mut dyn Place,
        range: Range,
        presence: Presence,
        meaning: &'static str,
    ) -> Field<'a> {
        Field { key: Key { code, name, range, presence, meaning }, place }
    }

    /// The value, if it has one.
    #[must_use]
    pub fn get(&self) -> Option<Value> {
        self.place.get()
    }

    /// Sets a value of the key's range. Its bounds are checked when the rule set is built. A value
    /// of another kind, or a word that is not in the list, changes nothing.
    pub fn set(&mut self, value: Value) {
        self.place.set(value);
    }
}

/// A type in which a [`Value`] is kept. It ignores a value of another kind.
pub(super) trait Place: fmt::Debug {
    fn get(&self) -> Option<Value>;
    fn set(&mut self, value: Value);

    fn set_to_one_of(&mut self, all: impl IntoIterator<Item = Self>, value: Value)
    where
        Self: Sized,
    {
        if let Some(found) = all.into_iter().find(|other| other.get() == Some(value)) {
            *self = found;
        }
    }
}

macro_rules! plain {
    ($($Type:ty as $Kind:ident),*) => {$(
        impl Place for $Type {
            fn get(&self) -> Option<Value> {
                Some(Value::$Kind(*self))
            }

            fn set(&mut self, value: Value) {
                if let Value::$Kind(value) = value {
                    *self = value;
                }
            }
        }
    )*};
}

plain!(bool as Switch, u8 as Number, [u8; 2] as Pair, [u8; 5] as Goals);

/// Spells the variants of an enum, in their order. One that is left out fails the build.
macro_rules! words {
    ($($Type:ident { $($Variant:ident = $word:literal),* })*) => {$(
        impl $Type {
            pub(super) const WORDS: Range = Range::Word(&[$($word),*]);
        }

        impl Place for $Type {
            fn get(&self) -> Option<Value> {
                let ($($Type::$Variant)|*) = self;
                Some(Value::Word(*self as u8))
            }

            fn set(&mut self, value: Value) {
                self.set_to_one_of([$($Type::$Variant),*], value);
            }
        }
    )*};
}

words! {
    Targets { Permanents = "permanents", Points = "points", Any = "any" }
    Whose { Either = "either", Opponent = "opponent" }
    Destination { Scrap = "scrap", Hand = "hand", HandFrozen = "hand-frozen", Stock = "stock" }
    Picker { Opponent = "opponent", Chance = "chance", Player = "player" }
    Visibility { Public = "public", Private = "private" }
}

impl Place for Option<u8> {
    fn get(&self) -> Option<Value> {
        self.map(Value::Number)
    }

    fn set(&mut self, value: Value) {
        if let Value::Number(number) = value {
            *self = Some(number);
        }
    }
}

impl Place for Option<Rank> {
    fn get(&self) -> Option<Value> {
        Some(Value::Word(self.map_or(0, |rank| rank.index() as u8 + 1)))
    }

    fn set(&mut self, value: Value) {
        self.set_to_one_of(Rank::NUMBERS.map(Some).into_iter().chain([None]), value);
    }
}

impl Place for Option<HandLimit> {
    fn get(&self) -> Option<Value> {
        Some(match *self {
            None => Value::Limit(0, 0),
            Some(HandLimit::BarsDrawing(size)) => Value::Limit(1, size),
            Some(HandLimit::Trims(size)) => Value::Limit(2, size),
        })
    }

    fn set(&mut self, value: Value) {
        if let Value::Limit(_, size) = value {
            let all = [None, Some(HandLimit::BarsDrawing(size)), Some(HandLimit::Trims(size))];
            self.set_to_one_of(all, value);
        }
    }
}
