//! The parts of a record, as other programs may have rewritten them.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use cuttle_rules::text::Quoted;
use cuttle_serde::Tag;
use serde::de::{Error, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// The limit of every record. No game comes near it: only the four 3s bring a card back from the scrap.
pub(super) const MAX_MOVES: usize = cuttle_rules::Game::MAX_MOVES;

/// `1`, `1.0` or `"1"`.
pub(super) fn whole_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    let Tag(text) = Tag::deserialize(deserializer)?;
    text.parse().map_err(|_| D::Error::custom(format_args!("{} is no whole number", Quoted(&text))))
}

/// Keeps at most one move past the limit, so that a longer list costs no memory.
pub(super) fn moves<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    struct Moves;

    impl<'de> Visitor<'de> for Moves {
        type Value = Vec<String>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("the moves, as a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<String>, A::Error> {
            let texts = core::iter::from_fn(|| list.next_element().transpose());
            let moves = texts.take(MAX_MOVES + 1).collect::<Result<Vec<_>, _>>()?;
            while moves.len() > MAX_MOVES && list.next_element::<IgnoredAny>()?.is_some() {}
            Ok(moves)
        }
    }

    deserializer.deserialize_seq(Moves)
}
