//! Forced wins and puzzles. A prover is only its budget, so each call makes its own.

use cuttle_ai::{ProveError, Prover, Puzzles, Step};
use cuttle_js::text::{self, Answer, json};
use cuttle_rules::{Move, Refusal, View};
use cuttle_serde::{NumberedEvent, Stored};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize)]
struct StepForm {
    #[serde(rename = "move")]
    mv: Option<Move>,
    events: Vec<NumberedEvent>,
    view: Stored<View>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ReplyForm {
    steps: Vec<StepForm>,
    view: Stored<View>,
    turns_left: u8,
    wins: Option<bool>,
}

fn forms(steps: &[Step]) -> Vec<StepForm> {
    let form = |step: &Step| StepForm {
        mv: step.mv(),
        events: step.events().iter().copied().enumerate().map(NumberedEvent::from).collect(),
        view: Stored(step.view().clone()),
    };
    steps.iter().map(form).collect()
}

fn turn_count(turns: &str) -> Result<u8, Refusal> {
    text::number(turns, "a count of turns", 0..=Prover::MAX_TURNS)
}

/// The answer of a prover with a budget of `positions` to a `question` about a view.
fn ask<T>(
    positions: Option<String>,
    view: &str,
    turns: &str,
    question: impl FnOnce(&Prover, &View, u8) -> Result<T, ProveError>,
) -> Result<T, Refusal> {
    let count =
        |text: String| text::number(&text, "a count of positions", 0..=Prover::MAX_POSITIONS);
    let prover = positions.map(count).transpose()?.map_or_else(Prover::default, Prover::new);
    question(&prover, &text::view(view)?, turn_count(turns)?).map_err(|error| match error {
        ProveError::Illegal(cause) => cause.into(),
        _ => text::unexpected(view, "the view of the player to move", error),
    })
}

#[wasm_bindgen]
pub fn prove(positions: Option<String>, view: &str, turns: &str) -> Answer<String> {
    json(&ask(positions, view, turns, Prover::prove)?)
}

#[wasm_bindgen]
pub fn winning_moves(positions: Option<String>, view: &str, turns: &str) -> Answer<String> {
    json(&ask(positions, view, turns, Prover::winning_moves)?)
}

#[wasm_bindgen]
pub fn defend(positions: Option<String>, view: &str, turns: &str, mv: &str) -> Answer<String> {
    let mv = mv.parse()?;
    let reply = ask(positions, view, turns, |prover, view, turns| prover.defend(view, turns, mv))?;
    json(&ReplyForm {
        steps: forms(reply.steps()),
        view: Stored(reply.view().clone()),
        turns_left: reply.turns_left(),
        wins: reply.wins(),
    })
}

#[wasm_bindgen]
pub fn line(positions: Option<String>, view: &str, turns: &str) -> Answer<String> {
    json(&forms(&ask(positions, view, turns, Prover::line)?))
}

fn puzzles(rules: &str, fewest: &str, most: &str, seed: &str) -> Result<Puzzles, Refusal> {
    let fewest = text::number(fewest, "a count of turns", 1..=Prover::MAX_TURNS)?;
    // An empty range would be searched for ever.
    let turns = fewest..=text::number(most, "a count of turns", fewest..=Prover::MAX_TURNS)?;
    Puzzles::new(&text::rules(rules)?, turns, text::seed(seed)?)
        .map_err(|error| text::unexpected(most, "a count of turns", error))
}

#[wasm_bindgen]
pub fn check_puzzles(rules: &str, fewest: &str, most: &str, seed: &str) -> Answer<()> {
    Ok(puzzles(rules, fewest, most, seed).map(drop)?)
}

/// The puzzle in the game that follows so many `games`, or `null`.
#[wasm_bindgen]
pub fn puzzle(rules: &str, fewest: &str, most: &str, seed: &str, games: usize) -> Answer<String> {
    json(&puzzles(rules, fewest, most, seed)?.nth(games).flatten())
}
