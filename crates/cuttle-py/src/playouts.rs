//! The call behind `play_deals`, `play_from` and `play_from_view`.

use cuttle_ai::seed::derive;
use cuttle_batch::{Tally, play_deals, play_from, play_from_view};
use cuttle_rules::{Outcome, Player, Rules};
use pyo3::prelude::*;

use crate::arguments::{Seed, within};
use crate::classes::Question;
use crate::rules::PyRules;

/// How many games are played between two looks for Ctrl-C.
const SLICE: u64 = 1 << 14;
/// So many games of 1,000 moves still have a count of moves.
const MAX_GAMES: u64 = 1_000_000_000_000_000;

/// Random games from fresh deals under a `Rules`, from a `Game`, or from samples of a `View`.
#[pyfunction]
pub(crate) fn play_randomly(
    start: &Bound<'_, PyAny>,
    games: i128,
    seed: Seed,
) -> PyResult<TallyFields> {
    let (py, games) = (start.py(), within("games", games, 0..=MAX_GAMES)?);
    let start = match start.cast::<PyRules>() {
        Ok(rules) => Start::Deals(&rules.get().0),
        Err(_) => Start::Given(start.extract()?),
    };
    let mut tally = Tally::default();
    for slice in 0..games.div_ceil(SLICE) {
        let seed = if slice == 0 { seed.0 } else { derive(seed.0, slice) };
        tally = tally + py.detach(|| start.play(SLICE.min(games - slice * SLICE), seed));
        py.check_signals()?;
    }
    Ok(TallyFields {
        games: tally.games(),
        moves: tally.moves(),
        cut_off: tally.cut_off(),
        counts: [Outcome::Won(Player::One), Outcome::Won(Player::Two), Outcome::Stalemate]
            .map(|outcome| (outcome.to_string(), tally.count(outcome))),
        scores: Player::ALL.map(|player| tally.score(player)),
    })
}

enum Start<'a> {
    Deals(&'a Rules),
    Given(Question),
}

impl Start<'_> {
    fn play(&self, games: u64, seed: u64) -> Tally {
        match self {
            Start::Deals(rules) => play_deals(rules, games, seed),
            Start::Given(Question::View(view)) => play_from_view(view, games, seed),
            // A view shows a concession, and a position does not.
            Start::Given(Question::Game(game)) if game.outcome().is_some() => {
                play_from_view(&game.view(Player::One), games, seed)
            }
            Start::Given(Question::Game(game)) => play_from(&game.state(), games, seed),
        }
    }
}

#[derive(IntoPyObject)]
pub(crate) struct TallyFields {
    games: u64,
    moves: u64,
    cut_off: u64,
    counts: [(String, u64); 3],
    scores: [f64; 2],
}
