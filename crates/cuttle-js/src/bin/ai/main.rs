//! The module behind `cuttle-rules/ai`: the bots, the proofs and the review, with the weights.
//! A game comes as the JSON of its record.

#![allow(missing_docs, clippy::missing_errors_doc, reason = "`lib/` documents what it calls")]
#![allow(unreachable_pub, reason = "`wasm_bindgen` exports only what is `pub`")]

mod prover;

use std::collections::BTreeMap;

use cuttle_ai::{Agent, Bot, Network, Outlook, Rating, Reason, Search, Solver, derive_seed};
use cuttle_js::text::{self, Answer, json};
use cuttle_rules::{Actor, Rank, Refusal};
use wasm_bindgen::prelude::wasm_bindgen;

fn main() {}

fn bot(name: &str) -> Result<Bot, Refusal> {
    name.parse().map_err(|error| text::unexpected(name, "a bot", error))
}

fn search(iterations: Option<String>) -> Result<Search, Refusal> {
    let Some(iterations) = iterations else { return Ok(Search::default()) };
    text::number(&iterations, "a count of iterations", 1..=Search::MAX_ITERATIONS).map(Search::new)
}

#[wasm_bindgen]
pub fn bot_name(name: &str) -> Answer<String> {
    Ok(bot(name)?.name().to_owned())
}

#[wasm_bindgen]
pub fn bot_cheats(name: &str) -> Answer<bool> {
    Ok(bot(name)?.cheats())
}

#[wasm_bindgen]
pub fn choose(name: &str, record: &str, seed: &str) -> Answer<String> {
    let (bot, game, seed) = (bot(name)?, text::record(record)?.to_game(), text::seed(seed)?);
    let player = game.to_move().and_then(Actor::player);
    json(&player.and_then(|player| bot.seat(player).choose(&game, seed)))
}

#[wasm_bindgen]
pub fn rate(iterations: Option<String>, record: &str, seed: &str) -> Answer<String> {
    let (mut search, game, seed) =
        (search(iterations)?, text::record(record)?.to_game(), text::seed(seed)?);
    let ratings = game.to_move().and_then(Actor::player).map(|player| {
        search.observe(game.events(player));
        search.rate(&game.view(player), seed)
    });
    json(&ratings.unwrap_or_default())
}

#[wasm_bindgen]
pub fn hint(iterations: Option<String>, record: &str, seed: &str) -> Answer<String> {
    let (mut search, game) = (search(iterations)?, text::record(record)?.to_game());
    // The seed that a review gives this move, so that it never faults one who took the hint.
    let seed = derive_seed(text::seed(seed)?, game.moves().len() as u64 + 1);
    json(&game.to_move().and_then(Actor::player).and_then(|player| {
        search.observe(game.events(player));
        search.hint(&game.view(player), seed)
    }))
}

/// The reason's sentences, and those of its two lines.
#[wasm_bindgen]
pub fn tell(reason: &str, reader: &str, one: &str, two: &str) -> Answer<String> {
    let reason: Reason = text::value(reason, "a reason")?;
    let narrator = text::narrator(reader, one, two)?;
    let line = |outlook: Outlook| outlook.line.tell(&narrator);
    json(&(reason.tell(&narrator), line(reason.chosen), reason.alternative.map(line)))
}

#[wasm_bindgen]
pub fn tell_rating(rating: &str) -> Answer<String> {
    Ok(text::value::<Rating>(rating, "a rating")?.to_string())
}

#[wasm_bindgen]
pub fn solve(positions: Option<String>, record: &str) -> Answer<String> {
    let count =
        |text: String| text::number(&text, "a count of positions", 0..=Solver::MAX_POSITIONS);
    let solver = positions.map(count).transpose()?.map_or_else(Solver::default, Solver::new);
    let game = text::record(record)?.to_game();
    // A state knows nothing of a concession.
    let solution = game.to_move().and_then(|_| solver.solve(&game.state()));
    json(&solution)
}

#[wasm_bindgen]
pub fn network_odds(view: &str, events: &str) -> Answer<String> {
    let odds = Network::shipped().odds(&text::view(view)?, &text::events(events)?);
    json(&BTreeMap::from(Rank::ALL.map(|rank| (rank.to_string(), odds[rank.index()]))))
}

#[wasm_bindgen]
pub fn network_rate(view: &str, events: &str) -> Answer<String> {
    json(&Network::shipped().rate(&text::view(view)?, &text::events(events)?))
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct Review(cuttle_ai::Review);

#[wasm_bindgen]
pub fn review(iterations: Option<String>, record: &str, seed: &str) -> Answer<Review> {
    let (search, game) = (search(iterations)?, text::record(record)?.to_game());
    Ok(Review(cuttle_ai::Review::new(&game, &search, text::seed(seed)?)))
}

#[wasm_bindgen]
impl Review {
    pub fn step(&mut self) -> Answer<Option<String>> {
        self.0.next().map(|reviewed| json(&reviewed)).transpose()
    }

    pub fn analysis(&self) -> Answer<String> {
        json(&self.0.analysis())
    }
}
