//! Reading positions.

use alloc::boxed::Box;
use core::str::FromStr;

use super::cards::list;
use super::{ParseError, admit};
use crate::rules::{Name, Rules};
use crate::setup::{Field, Rest, Setup};
use crate::state::{Phase, State};

const KEYS: &str = "rules, turn, hand1, hand2, points1, points2, permanents1, permanents2, \
                     scrap, stock, passes, frozen, phase, oneoff, target, counters, left or rest";

impl<'r> State<'r> {
    /// Reads a position under `rules`.
    ///
    /// # Errors
    /// If the text cannot be read, names another rule set in `rules=`, or is no valid position.
    pub fn parse(rules: &'r Rules, text: &str) -> Result<State<'r>, ParseError> {
        Ok(text.parse::<Setup>()?.build(rules)?)
    }
}

/// The text of a position: `key=value` fields in any order, letter case and spacing.
impl FromStr for Setup {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Setup, ParseError> {
        let mut setup = Setup::default();
        let mut seen = [false; Field::KEYS.len()];
        let mut rest = admit(text)?;
        while !rest.is_empty() {
            let (key, value);
            (key, value, rest) = split_field(rest)?;
            let index = Field::KEYS
                .iter()
                .position(|(_, known)| known.eq_ignore_ascii_case(key))
                .ok_or_else(|| ParseError::hinted(key, "a key", KEYS))?;
            let field = Field::KEYS[index].0;
            if core::mem::replace(&mut seen[index], true) {
                return Err(ParseError::RepeatedField { field });
            }
            if !value.is_empty() {
                let in_field = |cause| ParseError::InField { field, cause: Box::new(cause) };
                setup.read_field(field, value).map_err(in_field)?;
            }
        }
        Ok(setup)
    }
}

/// The first key, its value, and the text after it. A value may hold spaces, so it ends only at
/// the word before the next `=`.
fn split_field(text: &str) -> Result<(&str, &str, &str), ParseError> {
    let (key, tail) =
        text.split_once('=').ok_or_else(|| ParseError::hinted(text, "a field", "key=value"))?;
    let value_len = tail.split_once('=').map_or(tail.len(), |(before, _)| {
        match before.trim_end().rfind(char::is_whitespace) {
            Some(space) => space,
            // No space parts the two keys, so all of it is one bad value.
            None => tail.find(char::is_whitespace).unwrap_or(tail.len()),
        }
    });
    let (value, rest) = tail.split_at(value_len);
    Ok((key.trim(), value.trim(), rest.trim_start()))
}

impl Setup {
    fn read_field(&mut self, field: Field, value: &str) -> Result<(), ParseError> {
        match field {
            Field::Rules => {
                let name = value.to_ascii_lowercase();
                if !Name::new(&name).is_valid() {
                    return Err(ParseError::hinted(value, "a name", "1 to 32 of a-z, 0-9 and -"));
                }
                self.rules = Some(name);
            }
            Field::Turn => self.turn = value.parse()?,
            Field::Hand(player) => self.hands[player] = value.parse()?,
            Field::Points(player) => self.points[player] = list(value)?,
            Field::Permanents(player) => self.permanents[player] = list(value)?,
            Field::Scrap => self.scrap = value.parse()?,
            Field::Stock => self.stock = list(value)?,
            Field::Passes => self.passes = number(value)?,
            Field::Frozen => self.frozen = Some(value.parse()?),
            Field::Phase => self.phase = value.parse()?,
            Field::OneOff => self.oneoff = Some(value.parse()?),
            Field::Target => match list(value)?[..] {
                [first] => self.target = Some(first),
                [first, second] => (self.target, self.second_target) = (Some(first), Some(second)),
                _ => return Err(ParseError::unexpected(value, "one card or two")),
            },
            Field::Counters => self.counters = value.parse()?,
            Field::DiscardsLeft => self.discards_left = number(value)?,
            Field::Rest if value.eq_ignore_ascii_case("stock") => self.rest = Some(Rest::Stock),
            Field::Rest if value.eq_ignore_ascii_case("scrap") => self.rest = Some(Rest::Scrap),
            Field::Rest => return Err(ParseError::unexpected(value, "stock or scrap")),
        }
        Ok(())
    }
}

fn number(text: &str) -> Result<u8, ParseError> {
    let number = text.parse().ok().filter(|_| !text.starts_with('+'));
    number.ok_or_else(|| ParseError::unexpected(text, "a small whole number"))
}

/// As `Display` writes it, in any letter case.
impl FromStr for Phase {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Phase, ParseError> {
        let text = admit(text)?;
        let phase = Phase::ALL.into_iter().find(|phase| phase.word().eq_ignore_ascii_case(text));
        phase.ok_or_else(|| ParseError::hinted(text, "a phase", "main, respond, choose or trim"))
    }
}
