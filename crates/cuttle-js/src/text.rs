//! Arguments from text, and answers and refusals as text.

#![expect(clippy::missing_errors_doc, reason = "each error is the refusal of the argument")]

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use cuttle_rules::text::{Excerpt, Quoted};
use cuttle_rules::{Bookmark, Event, Narrator, Player, Refusal, Rules, View, Viewer};
use cuttle_serde::{MAX_ITEM_LEN, NumberedEvent, Record, RecordError, Stored};
use serde::Serialize;
use serde::de::DeserializeOwned;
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
        serde_json::to_string(&refusal).expect("a refusal is texts and numbers").into()
    }
}

/// An answer in JSON.
pub fn json(answer: &impl Serialize) -> Answer<String> {
    Ok(cuttle_serde::to_json(answer)?)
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

/// The protocol's generator, so that a seed gives the same sample there and here.
pub fn generator(digits: &str) -> Result<impl FnMut(usize) -> usize + use<>, Refusal> {
    seed(digits).map(cuttle_ai::generator)
}

/// A bookmark. A client that gives none has no events.
pub fn bookmark(word: Option<String>) -> Result<Bookmark, Refusal> {
    Ok(word.map(|word| word.parse()).transpose()?.unwrap_or_default())
}

/// The `expected` value, from its JSON.
pub fn value<T: DeserializeOwned>(json: &str, expected: &str) -> Result<T, Refusal> {
    serde_json::from_str(json).map_err(|error| {
        let why = error.to_string();
        unexpected(json, expected, format_args!("that is not {expected}: {}", Excerpt(&why, 300)))
    })
}

/// A view, from its JSON.
pub fn view(json: &str) -> Result<View, Refusal> {
    value(json, "a view").map(|Stored(view)| view)
}

/// Events, from the JSON of their list.
pub fn events(json: &str) -> Result<Vec<Event>, Refusal> {
    let events: Vec<NumberedEvent> = value(json, "a list of events")?;
    Ok(events.iter().map(NumberedEvent::event).collect())
}

/// The narrator for a `reader`, with the names of players `one` and `two`.
pub fn narrator(reader: &str, one: &str, two: &str) -> Result<Narrator, Refusal> {
    let narrator = Narrator::new(reader.parse::<Viewer>()?);
    Ok(narrator.calling(Player::One, one).calling(Player::Two, two))
}

/// A rule set, from the JSON of its name or of the whole.
pub fn rules(json: &str) -> Result<Rules, Refusal> {
    json.parse().map(|Stored(rules)| rules)
}

/// A record, from its JSON.
pub fn record(json: &str) -> Result<Record, Refusal> {
    // JavaScript has cut a longer text short, and its start could be a whole record.
    if json.len() > MAX_ITEM_LEN {
        return Err(RecordError::TooLarge.into());
    }
    json.parse()
}
