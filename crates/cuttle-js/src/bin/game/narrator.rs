//! A narrator is cheap, so each call makes its own from the reader and the players' names.

use cuttle_js::text::{self, Answer, json, narrator};
use cuttle_rules::Narrator;
use cuttle_serde::NumberedEvent;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn tell_story(reader: &str, one: &str, two: &str, events: &str) -> Answer<String> {
    json(&narrator(reader, one, two)?.story(&text::events(events)?))
}

#[wasm_bindgen]
pub fn tell_event(reader: &str, one: &str, two: &str, event: &str) -> Answer<String> {
    Ok(narrator(reader, one, two)?.event(text::value::<NumberedEvent>(event, "an event")?.event()))
}

#[wasm_bindgen]
pub fn tell_question(reader: &str, one: &str, two: &str, view: &str) -> Answer<String> {
    json(&narrator(reader, one, two)?.question(&text::view(view)?))
}

#[wasm_bindgen]
pub fn tell_role(reader: &str, one: &str, two: &str, view: &str, card: &str) -> Answer<String> {
    Ok(narrator(reader, one, two)?.role(&text::view(view)?, card.parse()?))
}

#[wasm_bindgen]
pub fn tell_offer(reader: &str, one: &str, two: &str, offer: &str) -> Answer<String> {
    Ok(narrator(reader, one, two)?.offer(text::value(offer, "an offer")?))
}

#[wasm_bindgen]
pub fn tell_title(mv: &str) -> Answer<String> {
    Ok(Narrator::default().title(mv.parse()?))
}
