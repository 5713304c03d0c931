//! What the build generates TypeScript from. This module is run once, and is not shipped.

use cuttle_ai::{Analysis, Hint, PolicyRating, Proof, Puzzle, Solution};
use cuttle_rules::declared::{self, Bounds, COUNTERS, Field, LIMITS, Range};
use cuttle_rules::{CLASSIC, Card, MAX_TEXT_LEN, Passage, Question, Rank, Rules};
use cuttle_serde::house_rules::MAX_FILE_LEN;
use cuttle_serde::{DescribedRules, MAX_ITEM_LEN};
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

fn main() {}

/// The definitions that `cuttle.schema.json` lacks.
#[wasm_bindgen]
pub fn more_definitions() -> String {
    let mut generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    generator
        .subschema_for::<(Analysis, Hint, PolicyRating, Proof, Puzzle, Solution, Passage, Question)>();
    Value::from(generator.take_definitions(true)).to_string()
}

/// The cards, the rule sets and the limits.
#[wasm_bindgen]
pub fn constants() -> String {
    json!({
        "CARDS": Card::ALL.as_slice(),
        "RULE_SETS": Vec::from_iter(cuttle_variants::ALL.iter().map(|rules| rules.name())),
        "MAX_TEXT_LEN": MAX_TEXT_LEN,
        "MAX_FILE_LEN": MAX_FILE_LEN,
        "MAX_ITEM_LEN": MAX_ITEM_LEN,
    })
    .to_string()
}

/// The settings and the effects, for the page's form of house rules.
#[wasm_bindgen]
pub fn house_rules() -> String {
    let effects = declared::EFFECTS.map(|(word, mut effect)| {
        // The effect as a rule set writes it, with the values that a form may start from.
        let table = CLASSIC.to_builder("form").effect(Rank::Ace, effect).build();
        let described = json!(DescribedRules::from(table.expect("each default is valid")));
        let start = described["table"]["oneoffs"].get("A").cloned();
        let start = start.unwrap_or_else(|| json!({ "effect": word }));
        json!({ "start": start, "parameters": keys(declared::parameters(&mut effect)) })
    });
    let settings = keys(declared::settings(&mut Rules::builder("")));
    json!({ "ranks": Rank::NUMBERS, "settings": settings, "effects": effects }).to_string()
}

/// Each key with its range, and with the value that a rule set has if it leaves the key out.
fn keys(fields: Vec<Field<'_>>) -> Vec<Value> {
    let number = |kind, Bounds { min, max }| json!({ "kind": kind, "min": min, "max": max });
    let describe = |field: Field<'_>| {
        let mut key = match field.key.range {
            Range::Switch => json!({ "kind": "switch" }),
            Range::Number(bounds) => number("number", bounds),
            Range::Pair(bounds) => number("pair", bounds),
            Range::Goals(bounds) => number("goals", Bounds { min: 0, ..bounds }),
            Range::Word(words) => json!({ "kind": "word", "words": words }),
            Range::Counter => json!({ "kind": "word", "words": COUNTERS }),
            Range::Limit(Bounds { min, max }) => {
                json!({ "kind": "limit", "words": LIMITS, "min": min, "max": max })
            }
        };
        key["name"] = field.key.name.into();
        key["meaning"] = field.key.meaning.into();
        key["otherwise"] = match field.get() {
            Some(declared::Value::Switch(on)) => json!(on),
            Some(declared::Value::Number(number)) => json!(number),
            Some(declared::Value::Pair(pair)) => json!(pair),
            // Keys of the other kinds are always written.
            _ => Value::Null,
        };
        key
    };
    fields.into_iter().map(describe).collect()
}
