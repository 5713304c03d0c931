//! Arguments from text, and refusals as text.

#![expect(clippy::missing_errors_doc, reason = "each error is the refusal of the argument")]

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use cuttle_rules::text::{Excerpt, Quoted};
use cuttle_rules::{Game, Refusal, Rules};
use cuttle_serde::{MAX_ITEM_LEN, Record, RecordError, Stored, to_json_line};
use wasm_bindgen::JsValue;

/// A refusal on its way out. It is thrown as its JSON, of which `lib/error.ts` makes an `Error`.
#[derive(Debug)]
pub struct Thrown(Refusal);

/// What an exported function gives.
pub type Answer<T> = Result<T, Thrown>;

impl<E: Into<Refusal>> From<E> for Thrown {
    fn from(error: E) -> Thrown {
        Thrown(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(refusal): Thrown) -> JsValue {
        to_json_line(&refusal).into()
    }
}

/// The refusal of a `text` that stands where the `expected` should.
#[must_use]
pub fn unexpected(text: &str, expected: &str, message: impl Display) -> Refusal {
    Refusal::new("text.unexpected", message)
        .with("text", Excerpt(text, 40).to_string())
        .with("expected", expected)
}

/// A whole number within `range`.
pub fn number<N>(text: &str, expected: &str, range: RangeInclusive<N>) -> Result<N, Refusal>
where
    N: FromStr + Display + PartialOrd,
{
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (min, max) = (range.start(), range.end());
        let message = format!("{} is not {expected} ({min} to {max})", Quoted(text));
        unexpected(text, expected, message)
    })
}

/// A seed, from its digits.
pub fn seed(digits: &str) -> Result<u64, Refusal> {
    number(digits, "a seed", 0..=u64::MAX)
}

/// A table, from the JSON of its name or of the whole.
pub fn rules(json: &str) -> Result<Rules, Refusal> {
    json.parse().map(|Stored(rules)| rules)
}

/// A game, from the JSON of its record.
pub fn game(json: &str) -> Result<Game, Refusal> {
    // JavaScript has cut a longer text short, and its start could be a whole record.
    if json.len() > MAX_ITEM_LEN {
        return Err(RecordError::TooLarge.into());
    }
    json.parse().map(|record: Record| record.to_game())
}
