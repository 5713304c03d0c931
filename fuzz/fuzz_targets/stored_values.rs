//! Whatever is read as a value, from JSON or from postcard, reads back from both.

#![no_main]

use std::fmt::Debug;

use cuttle_rules::{
    Bookmark, CardSet, Event, Game, LabelledMove, Move, Offer, Position, Refusal, Request, Rules,
    View,
};
use cuttle_serde::{DescribedRules, NumberedEvent, Stored};
use serde::Serialize;
use serde::de::DeserializeOwned;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    check::<Stored<Position>>(input);
    check::<Stored<View>>(input);
    check::<Stored<Game>>(input);
    check::<Stored<Rules>>(input);
    check::<NumberedEvent>(input);
    check::<Event>(input);
    check::<DescribedRules>(input);
    check::<LabelledMove>(input);
    check::<Refusal>(input);
    check::<Bookmark>(input);
    check::<Offer>(input);
    check::<Request>(input);
    check::<(Move, CardSet)>(input);
});

fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(input: &[u8]) {
    let read = [serde_json::from_slice::<T>(input).ok(), postcard::from_bytes(input).ok()];
    for value in read.into_iter().flatten() {
        let (json, bytes) = (serde_json::to_vec(&value), postcard::to_allocvec(&value));
        assert_eq!(serde_json::from_slice::<T>(&json.unwrap()).unwrap(), value);
        assert_eq!(postcard::from_bytes::<T>(&bytes.unwrap()).unwrap(), value);
    }
}
