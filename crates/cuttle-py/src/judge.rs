//! The calls behind `Solver`, `Search` and `Analysis`. Their results cross as the keywords of the
//! Python classes that hold them.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;

use cuttle_ai::{Agent, Analysis, RatedMove, Rating, ReviewedMove, Search, Solver};
use cuttle_rules::{Actor, Player, Position};
use pyo3::prelude::*;

use crate::arguments::{Seed, number, within};
use crate::classes::{PyGame, Question};
use crate::moves::{PyMove, moves};
use crate::stored::word;
use crate::worker;

/// The outcome of perfect play, and a line that leads to it.
#[pyfunction]
pub(crate) fn solve(
    game: &Bound<'_, PyGame>,
    positions: Option<i128>,
) -> PyResult<Option<(String, Vec<PyMove>)>> {
    let positions = positions.map(|it| within("positions", it, 1..=Solver::MAX_POSITIONS));
    let solver = positions.transpose()?.map_or_else(Solver::default, Solver::new);
    let (outcome, position) = {
        let game = &game.try_borrow()?.0;
        (game.outcome(), Position::from(game.state()))
    };
    // A position does not show a concession.
    if let Some(outcome) = outcome {
        return Ok(Some((word(outcome), Vec::new())));
    }
    let solution = worker::run(game.py(), 1, move |_| solver.solve(&position.state()))?;
    Ok(solution.map(|solution| (word(solution.outcome()), moves(solution.line()))))
}

/// The legal moves of the player to move, best first.
#[pyfunction]
pub(crate) fn rate(
    py: Python<'_>,
    game: Question,
    iterations: Option<i128>,
    seed: Seed,
) -> PyResult<Vec<RatingFields>> {
    let mut search = search(iterations)?;
    let ratings = worker::run(py, 1, move |_| match game {
        Question::View(view) => search.rate(&view, seed.0),
        Question::Game(game) => game.to_move().and_then(Actor::player).map_or(Vec::new(), |it| {
            search.observe(game.events(it));
            search.rate(&game.view(it), seed.0)
        }),
    })?;
    Ok(ratings.into_iter().map(RatingFields::from).collect())
}

/// The review of a whole game.
#[pyfunction]
pub(crate) fn analyse(
    game: &Bound<'_, PyGame>,
    iterations: Option<i128>,
    seed: Seed,
    threads: Option<i128>,
) -> PyResult<AnalysisFields> {
    let (py, game, search) = (game.py(), game.try_borrow()?.0.clone(), search(iterations)?);
    let analysis = worker::run(py, worker::threads_or_all(threads)?, move |stop| {
        Analysis::run_with(&game, &search, seed.0, |_, _| match stop.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        })
    })?;
    Ok(AnalysisFields {
        course: analysis.course().iter().map(ReviewedFields::from).collect(),
        costliest: analysis.costliest().iter().map(|rated| rated.number).collect(),
        accuracy: Player::ALL.map(|player| analysis.accuracy(player)),
        cost: Player::ALL.map(|player| analysis.cost(player)),
        luck: Player::ALL.map(|player| analysis.luck(player)),
    })
}

fn search(iterations: Option<i128>) -> PyResult<Search> {
    let iterations = iterations.map(|it| within("iterations", it, 1..=Search::MAX_ITERATIONS));
    Ok(iterations.transpose()?.map_or_else(Search::default, Search::new))
}

#[derive(IntoPyObject)]
pub(crate) struct RatingFields {
    #[pyo3(item("move"))]
    mv: PyMove,
    score: f64,
    proven: bool,
}

impl From<Rating> for RatingFields {
    fn from(Rating { mv, score, proven, .. }: Rating) -> RatingFields {
        RatingFields { mv: PyMove(mv), score, proven }
    }
}

#[derive(IntoPyObject)]
struct RatedFields {
    number: usize,
    player: usize,
    played: RatingFields,
    best: RatingFields,
    cost: f64,
    verdict: String,
}

impl From<RatedMove> for RatedFields {
    fn from(rated: RatedMove) -> RatedFields {
        RatedFields {
            number: rated.number,
            player: number(rated.player),
            played: rated.played.into(),
            best: rated.best.into(),
            cost: rated.cost(),
            verdict: rated.verdict().to_string(),
        }
    }
}

#[derive(IntoPyObject)]
struct ReviewedFields {
    number: usize,
    chance: f64,
    proven: bool,
    rated: Option<RatedFields>,
}

impl From<&ReviewedMove> for ReviewedFields {
    fn from(&ReviewedMove { number, chance, proven, rated, .. }: &ReviewedMove) -> ReviewedFields {
        ReviewedFields { number, chance, proven, rated: rated.map(RatedFields::from) }
    }
}

#[derive(IntoPyObject)]
pub(crate) struct AnalysisFields {
    course: Vec<ReviewedFields>,
    /// By their numbers.
    costliest: Vec<usize>,
    accuracy: [Option<f64>; 2],
    cost: [f64; 2],
    luck: [f64; 2],
}
