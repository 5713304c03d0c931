//! The call behind `play_deals`, `play_from` and `play_from_view`.

use cuttle_ai::derive_seed;
use cuttle_batch::{Tally, play_deals, play_from, play_from_view};
use cuttle_rules::{Outcome, Player, Position, Rules, View};
use pyo3::prelude::*;

use crate::arguments::{Seed, within};
use crate::classes::{PyGame, PyView};
use crate::guesser::PyGuess;
use crate::rules::PyRules;

/// How many games are played between two looks for Ctrl-C.
const SLICE: u64 = 1 << 14;
/// So many games of 1,000 moves still have a count of moves.
const MAX_GAMES: u64 = 1_000_000_000_000_000;

/// Random games from fresh deals under a `Rules`, from a `Game` or a `Guess`, or from samples of a `View`.
#[pyfunction]
pub(crate) fn play_randomly(
    start: &Bound<'_, PyAny>,
    games: i128,
    seed: Seed,
) -> PyResult<TallyFields> {
    let (py, games) = (start.py(), within("games", games, 0..=MAX_GAMES)?);
    let start = Start::new(start)?;
    let mut tally = Tally::default();
    for slice in 0..games.div_ceil(SLICE) {
        let seed = if slice == 0 { seed.0 } else { derive_seed(seed.0, slice) };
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

enum Start {
    Deals(Rules),
    Position(Position),
    View(View),
}

impl Start {
    fn new(start: &Bound<'_, PyAny>) -> PyResult<Start> {
        Ok(if let Ok(rules) = start.cast::<PyRules>() {
            Start::Deals(rules.get().0)
        } else if let Ok(view) = start.cast::<PyView>() {
            Start::View(view.get().view.clone())
        } else if let Ok(guess) = start.cast::<PyGuess>() {
            Start::Position(guess.get().read(|state| state.into()))
        } else {
            // A view shows a concession, and a position does not.
            start.cast::<PyGame>()?.get().0.with(|game| match game.outcome() {
                Some(_) => Start::View(game.view(Player::One)),
                None => Start::Position(game.state().into()),
            })
        })
    }

    fn play(&self, games: u64, seed: u64) -> Tally {
        match self {
            Start::Deals(rules) => play_deals(rules, games, seed),
            Start::Position(position) => play_from(&position.state(), games, seed),
            Start::View(view) => play_from_view(view, games, seed),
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
