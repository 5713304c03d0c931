//! The module behind `cuttle-rules/files`: files of records, exports of the site, and house rules.

#![allow(missing_docs, clippy::missing_errors_doc, reason = "`lib/` documents what it calls")]

use cuttle_js::text::{self, Answer, json};
use cuttle_rules::Refusal;
use cuttle_serde::{DescribedRules, ReadError, Record, RecordReader, house_rules, rows};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

fn main() {}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Games {
    records: Vec<Record>,
    left_out: Vec<Refusal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unreadable_dates: Option<Vec<String>>,
}

#[wasm_bindgen]
pub fn read_records(file: &[u8]) -> Answer<String> {
    let mut games = Games::default();
    for record in RecordReader::new(file)? {
        match record {
            Ok(record) => games.records.push(record),
            Err(fault) if fault.is_recoverable() => games.left_out.push(fault.into()),
            Err(fault) => return Err(fault.into()),
        }
    }
    if games.records.is_empty() && games.left_out.is_empty() {
        return Err(ReadError::Empty.into());
    }
    json(&games)
}

#[wasm_bindgen]
pub fn import_rows(file: &[u8], rules: Option<String>) -> Answer<String> {
    let imported = match rules {
        Some(rules) => rows::import_under(&text::rules(&rules)?, file)?,
        None => rows::import(file)?,
    };
    let undated = imported.unreadable_dates().map(|(game_id, _)| game_id.to_string());
    let mut games = Games { unreadable_dates: Some(undated.collect()), ..Games::default() };
    for game in imported {
        match game {
            Ok(record) => games.records.push(record),
            Err(left_out) => games.left_out.push(left_out.into()),
        }
    }
    json(&games)
}

#[wasm_bindgen]
pub fn from_toml(file: &[u8]) -> Answer<String> {
    json(&DescribedRules::from(house_rules::from_toml(file)?))
}

#[wasm_bindgen]
pub fn to_toml(rules: &str) -> Answer<String> {
    Ok(house_rules::to_toml(&text::rules(rules)?)?)
}
