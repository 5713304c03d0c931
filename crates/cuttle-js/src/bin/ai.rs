//! The module behind `cuttle-rules/ai`: the bots, the solver and the review, with the weights.
//! A game comes as the JSON of its record.

#![allow(missing_docs, clippy::missing_errors_doc, reason = "`lib/` documents what it calls")]

use cuttle_ai::{Agent, Analysis, Bot, ReviewedMove, Search, Solver};
use cuttle_js::findings;
use cuttle_js::text::{self, Answer};
use cuttle_rules::{Actor, Refusal};
use cuttle_serde::to_json_line;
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
    let (bot, game, seed) = (bot(name)?, text::game(record)?, text::seed(seed)?);
    let player = game.to_move().and_then(Actor::player);
    Ok(to_json_line(&player.and_then(|player| bot.seat(player).choose(&game, seed))))
}

#[wasm_bindgen]
pub fn rate(iterations: Option<String>, record: &str, seed: &str) -> Answer<String> {
    let (mut search, game, seed) = (search(iterations)?, text::game(record)?, text::seed(seed)?);
    let ratings = game.to_move().and_then(Actor::player).map(|player| {
        search.observe(game.events(player));
        search.rate(&game.view(player), seed)
    });
    Ok(to_json_line(&Vec::from_iter(ratings.into_iter().flatten().map(findings::Rating::from))))
}

#[wasm_bindgen]
pub fn solve(positions: Option<String>, record: &str) -> Answer<String> {
    let count =
        |text: String| text::number(&text, "a count of positions", 0..=Solver::MAX_POSITIONS);
    let solver = positions.map(count).transpose()?.map_or_else(Solver::default, Solver::new);
    let game = text::game(record)?;
    // A state knows nothing of a concession.
    let solution = game.to_move().and_then(|_| solver.solve(&game.state()));
    Ok(to_json_line(&solution.map(findings::Solution::from)))
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct Review {
    ahead: cuttle_ai::Review,
    done: Vec<ReviewedMove>,
}

#[wasm_bindgen]
impl Review {
    pub fn start(iterations: Option<String>, record: &str, seed: &str) -> Answer<Review> {
        let (search, game, seed) = (search(iterations)?, text::game(record)?, text::seed(seed)?);
        Ok(Review { ahead: cuttle_ai::Review::new(&game, &search, seed), done: Vec::new() })
    }

    pub fn step(&mut self) -> Option<String> {
        let reviewed = self.ahead.next()?;
        self.done.push(reviewed);
        Some(to_json_line(&findings::ReviewedMove::from(&reviewed)))
    }

    pub fn analysis(&self) -> String {
        to_json_line(&findings::Analysis::from(Analysis::from_iter(self.done.iter().copied())))
    }
}
