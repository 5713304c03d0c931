//! Reading and writing moves.

use core::fmt;
use core::str::FromStr;

use super::{ParseError, admit};
use crate::cards::Card;
use crate::moves::{Kind, Move};
use crate::text::padded;

/// Each verb, in the order of [`Kind`].
const VERBS: [(&str, Kind); 13] = [
    ("draw", Kind::Draw),
    ("pass", Kind::Pass),
    ("resolve", Kind::Resolve),
    ("points", Kind::Points),
    ("permanent", Kind::Permanent),
    ("oneoff", Kind::OneOff),
    ("counter", Kind::Counter),
    ("take", Kind::Take),
    ("discard", Kind::Discard),
    ("return", Kind::Return),
    ("scuttle", Kind::Scuttle),
    ("jack", Kind::Jack),
    ("oneoff", Kind::OneOffAt),
];

impl Kind {
    pub(crate) const fn verb(self) -> &'static str {
        VERBS[self as usize].0
    }
}

/// The canonical verb that `word` is, and its kind of move.
pub(crate) fn read_verb(word: &str) -> Option<(&'static str, Kind)> {
    let word = if word.eq_ignore_ascii_case("one-off") { "oneoff" } else { word };
    VERBS.into_iter().find(|(verb, _)| verb.eq_ignore_ascii_case(word))
}

const VERBS_IN_WORDS: &str = "draw, pass, points, scuttle, permanent, jack, oneoff, counter, resolve, take, discard or return";

/// The verb, then its cards: `scuttle 7H 5C`. The alternate form, `{:#}`, has suit signs.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(self, f, |f| {
            f.write_str(self.kind().verb())?;
            let mut cards = self.card().into_iter().chain(self.target());
            cards.try_for_each(|card| f.write_str(" ").and_then(|()| card.fmt(f)))
        })
    }
}

/// As `Display` writes it, in any letter case and with any spacing. `one-off` is read too.
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Move, ParseError> {
        let mut words = admit(text)?.split_whitespace();
        let word = words.next().unwrap_or_default();
        let (verb, kind) =
            read_verb(word).ok_or_else(|| ParseError::hinted(word, "a move", VERBS_IN_WORDS))?;
        let usage = match (kind, words.next(), words.next(), words.next()) {
            (Kind::Draw | Kind::Pass | Kind::Resolve, None, ..) => return Ok(kind.of(Card(0))),
            (Kind::Draw | Kind::Pass | Kind::Resolve, ..) => "no card",
            (Kind::Scuttle | Kind::Jack | Kind::OneOff, Some(card), Some(target), None) => {
                let kind = if kind == Kind::OneOff { Kind::OneOffAt } else { kind };
                return Ok(kind.at(card.parse()?, target.parse()?));
            }
            (Kind::Scuttle | Kind::Jack, ..) => "a card and its target",
            (_, Some(card), None, _) => return Ok(kind.of(card.parse()?)),
            (Kind::OneOff, ..) => "a card, and its target if it has one",
            _ => "one card",
        };
        Err(ParseError::Arguments { verb, usage })
    }
}
