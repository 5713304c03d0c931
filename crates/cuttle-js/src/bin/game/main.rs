//! The module behind `cuttle-rules`. It holds no bot, and no reader of files.

#![allow(missing_docs, clippy::missing_errors_doc, reason = "`lib/` documents what it calls")]
#![allow(unreachable_pub, reason = "`wasm_bindgen` exports only what is `pub`")]

mod game;
mod guesser;
mod narrator;
mod referee;
mod rules;

use cuttle_rules::Move;
use wasm_bindgen::prelude::wasm_bindgen;

fn main() {}

/// Lists of moves cross as numbers, so that JavaScript makes the text of each move only once.
fn indices(moves: &[Move]) -> Vec<u16> {
    moves.iter().map(|mv| mv.index() as u16).collect()
}

#[wasm_bindgen]
pub fn move_text(index: usize) -> Option<String> {
    Move::from_index(index).map(|mv| mv.to_string())
}
