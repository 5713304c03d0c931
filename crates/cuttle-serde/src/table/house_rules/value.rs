//! How each kind of value is read from TOML and written to it.

use std::collections::BTreeMap;

use cuttle_rules::{Rank, RulesError};
use toml::de::DeValue;

use super::node::{nearest, same_word};
use super::{Cause, Node, TomlError};
use crate::table::OneOff;
use crate::table::words::{
    Counter, Destination, EffectKind, HandLimit, NumberRank, Picker, Targets, Visibility, Whose,
    Word,
};

/// What stands to the right of a key.
pub(crate) trait Value: Sized {
    fn read(node: &Node<'_>) -> Result<Self, TomlError>;
    fn write(&self) -> String;
}

/// A struct of optional [`Value`]s.
pub(crate) trait Keyed: Sized {
    const KEYS: &[&str];

    /// Reads the value of one of the [`KEYS`](Keyed::KEYS).
    fn set(&mut self, key: &str, node: &Node<'_>) -> Result<(), TomlError>;
    /// `key = value`, for each key that has a value.
    fn assignments(&self) -> Vec<String>;
    /// Takes from `base` each value that is lacking.
    fn or(self, base: Self) -> Self;
}

/// The table's name.
impl Value for String {
    fn read(node: &Node<'_>) -> Result<String, TomlError> {
        let name = node.value().as_str().ok_or_else(|| node.must_be("a word in quotes"))?;
        Ok(name.trim().to_ascii_lowercase())
    }

    fn write(&self) -> String {
        format!("\"{self}\"")
    }
}

impl Value for bool {
    fn read(node: &Node<'_>) -> Result<bool, TomlError> {
        let quoted = || node.word(&[("true", true), ("false", false)]).ok();
        node.value().as_bool().or_else(quoted).ok_or_else(|| node.must_be("true or false"))
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Value for u8 {
    fn read(node: &Node<'_>) -> Result<u8, TomlError> {
        let number = match node.value() {
            DeValue::Integer(number) => u8::from_str_radix(number.as_str(), number.radix()),
            DeValue::String(number) => number.trim().parse(),
            _ => return Err(node.must_be("a whole number")),
        };
        match number {
            Ok(number) => Ok(number),
            // No setting may be this large, so the table's own check will state the limit.
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Ok(u8::MAX),
            Err(_) => Err(node.must_be("a whole number, and not negative")),
        }
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

macro_rules! lists {
    ($($len:literal: $expected:literal,)*) => {$(
        impl Value for [u8; $len] {
            fn read(node: &Node<'_>) -> Result<[u8; $len], TomlError> {
                let items = node.items().ok_or_else(|| node.must_be($expected))?;
                let numbers: Vec<u8> = items.map(|item| u8::read(&item)).collect::<Result<_, _>>()?;
                numbers.try_into().map_err(|_| node.must_be($expected))
            }

            fn write(&self) -> String {
                format!("{self:?}")
            }
        }
    )*};
}

lists! {
    2: "two numbers, for player 1 and player 2, such as [5, 6]",
    5: "five numbers, for 0 to 4 Kings, such as [21, 14, 10, 7, 5]",
}

macro_rules! words {
    ($($Word:ty),*) => {$(
        impl Value for $Word {
            fn read(node: &Node<'_>) -> Result<$Word, TomlError> {
                node.word(<$Word>::ALL)
            }

            fn write(&self) -> String {
                format!("\"{}\"", self.spelling())
            }
        }
    )*};
}

words!(EffectKind, Targets, Whose, Destination, Picker, Visibility);

impl Value for Counter {
    fn read(node: &Node<'_>) -> Result<Counter, TomlError> {
        let word = match node.value() {
            DeValue::String(word) if same_word(word, "none") => return Ok(Counter::None),
            DeValue::String(word) => word.to_string(),
            DeValue::Integer(number) => number.to_string(),
            _ => return Err(node.must_be("a rank or \"none\"")),
        };
        let rank = rank(&word).ok_or_else(|| unknown_rank(node, &word, &["none"]))?;
        Counter::of(Some(rank)).ok_or_else(|| refuse(node, RulesError::FaceCardCounter { rank }))
    }

    fn write(&self) -> String {
        format!("\"{}\"", self.spelling())
    }
}

impl Value for HandLimit {
    fn read(node: &Node<'_>) -> Result<HandLimit, TomlError> {
        const FORMS: &str = "{ bars_drawing = N }, { trims = N } or \"none\"";
        match node.value() {
            DeValue::String(word) if same_word(word, "none") => Ok(HandLimit::None),
            DeValue::Table(_) => match node.fields(&["bars_drawing", "trims"])?[..] {
                [("bars_drawing", size)] => u8::read(&size).map(HandLimit::BarsDrawing),
                [("trims", size)] => u8::read(&size).map(HandLimit::Trims),
                _ => Err(node.must_be(FORMS)),
            },
            _ => Err(node.must_be(FORMS)),
        }
    }

    fn write(&self) -> String {
        match self {
            HandLimit::None => "\"none\"".to_owned(),
            HandLimit::BarsDrawing(size) => format!("{{ bars_drawing = {size} }}"),
            HandLimit::Trims(size) => format!("{{ trims = {size} }}"),
        }
    }
}

/// A table of parameters, or an effect's word alone.
impl Value for OneOff {
    fn read(node: &Node<'_>) -> Result<OneOff, TomlError> {
        let mut oneoff = OneOff::default();
        match node.value() {
            DeValue::String(_) => oneoff.set("effect", node)?,
            DeValue::Table(_) => {
                for (key, parameter) in node.fields(OneOff::KEYS)? {
                    oneoff.set(key, &parameter)?;
                }
            }
            _ => return Err(node.must_be("a one-off, such as { effect = \"draw\", count = 2 }")),
        }
        Ok(oneoff)
    }

    fn write(&self) -> String {
        format!("{{ {} }}", self.assignments().join(", "))
    }
}

impl Value for BTreeMap<NumberRank, OneOff> {
    fn read(node: &Node<'_>) -> Result<Self, TomlError> {
        let mut oneoffs = BTreeMap::new();
        for entry in node.entries()? {
            let rank = rank(entry.key()).ok_or_else(|| {
                entry.misplaced().unwrap_or_else(|| unknown_rank(&entry, entry.key(), &[]))
            })?;
            let number = NumberRank::of(rank)
                .ok_or_else(|| refuse(&entry, RulesError::FaceCardEffect { rank }))?;
            if oneoffs.insert(number, OneOff::read(&entry)?).is_some() {
                return Err(entry.repeated());
            }
        }
        Ok(oneoffs)
    }

    fn write(&self) -> String {
        let entry = |(rank, oneoff): (&NumberRank, &OneOff)| {
            format!("{} = {}", rank.spelling(), oneoff.write())
        };
        format!("{{ {} }}", Vec::from_iter(self.iter().map(entry)).join(", "))
    }
}

const RANK_NAMES: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];

/// A rank as in the notation, or by its name.
pub(super) fn rank(word: &str) -> Option<Rank> {
    let named = Rank::ALL.into_iter().find(|rank| same_word(RANK_NAMES[rank.index()], word));
    named.or_else(|| word.parse().ok())
}

fn unknown_rank(node: &Node<'_>, word: &str, others: &[&'static str]) -> TomlError {
    let nearest = nearest(word, &[&RANK_NAMES[..Rank::NUMBERS.len()], others].concat());
    node.error(Cause::UnknownRank { word: word.to_owned(), nearest })
}

fn refuse(node: &Node<'_>, error: RulesError) -> TomlError {
    node.error(Cause::Table(error.into()))
}
