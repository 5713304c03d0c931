//! The call behind `Arena`.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender, SyncSender};

use cuttle_ai::{Agent, Arena, ArenaError, Bot, Estimate, Report, Sprt, Verdict};
use cuttle_rules::{Game, Move, View};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arguments::{Seed, within};
use crate::bot::BotArg;
use crate::classes::{PyGame, PyView};
use crate::error::illegal;
use crate::moves::MoveArg;
use crate::rules::RulesArg;
use crate::worker;

/// What the match needs Python for.
enum Request {
    /// The move of the function that is this `side` of the match.
    Move { side: usize, view: Box<View>, seed: u64, reply: Sender<Move> },
    /// A look at the games of a pair, and at the report so far.
    Watch(Box<[Game; 2]>, Report),
}

/// Stands in for a Python function, which only the caller's thread runs.
struct Proxy {
    side: usize,
    ask: SyncSender<Request>,
}

impl Agent for Proxy {
    /// It gives no move once the caller has left with an exception, and that ends the match.
    fn choose(&mut self, view: &View, seed: u64) -> Option<Move> {
        let (reply, answer) = mpsc::channel();
        let view = view.clone().into();
        self.ask.send(Request::Move { side: self.side, view, seed, reply }).ok()?;
        answer.recv().ok()
    }
}

/// Plays a match between two `bots`, each a `Bot`, a name or a function.
#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are the fields of Python's `Arena`")]
pub(crate) fn run_arena<'py>(
    rules: RulesArg,
    pairs: i128,
    seed: Seed,
    max_moves: i128,
    sprt: Option<[f64; 2]>,
    threads: Option<i128>,
    bots: [Bound<'py, PyAny>; 2],
    watch: Option<Bound<'py, PyAny>>,
) -> PyResult<ReportFields> {
    let failed = |error: ArenaError| PyValueError::new_err(error.to_string());
    let mut arena = Arena::new(&rules.0)
        .pairs(within("pairs", pairs, 1..=Report::MAX_PAIRS)?)
        .seed(seed.0)
        .max_moves(within("max_moves", max_moves, 1..=Game::MAX_MOVES)?);
    if let Some([lower, upper]) = sprt {
        arena = arena.sprt(Sprt::new(lower, upper).map_err(failed)?);
    }
    let built_in = |bot: &Bound<'_, PyAny>| {
        (!bot.is_callable()).then(|| bot.extract::<BotArg>().map(|bot| bot.0)).transpose()
    };
    let (sides, watched) = ([(0, built_in(&bots[0])?), (1, built_in(&bots[1])?)], watch.is_some());

    let answer = |request| match request {
        Request::Move { side, view, seed, reply } => {
            let MoveArg(mv) = bots[side].call1((PyView(View::clone(&view)), seed))?.extract()?;
            view.check(mv).map_err(illegal)?;
            _ = reply.send(mv);
            Ok(())
        }
        Request::Watch(games, report) => {
            let arguments = (games.map(PyGame), ReportFields::from(report));
            watch.as_ref().map_or(Ok(()), |watch| watch.call1(arguments).map(drop))
        }
    };
    let play = move |stop: &AtomicBool, ask: &SyncSender<Request>| {
        let [first, second] = sides.map(|(side, built_in)| {
            let ask = ask.clone();
            built_in
                .unwrap_or_else(|| Bot::new("function", move || Proxy { side, ask: ask.clone() }))
        });
        arena.run_with(&first, &second, |pair, report| {
            if watched {
                _ = ask.send(Request::Watch(pair.games.clone().into(), report.clone()));
            }
            match stop.load(Ordering::Relaxed) {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        })
    };
    let report = worker::serve(bots[0].py(), worker::threads_or_all(threads)?, play, answer)?;
    report.map(ReportFields::from).map_err(failed)
}

/// The keywords of Python's `Report`.
#[derive(IntoPyObject)]
pub(crate) struct ReportFields {
    pairs: u64,
    wins: u64,
    losses: u64,
    stalemates: u64,
    cut_off: u64,
    pair_scores: [u64; 5],
    score: [f64; 3],
    elo: [f64; 3],
    verdict: Option<&'static str>,
}

impl From<Report> for ReportFields {
    fn from(report: Report) -> ReportFields {
        let numbers = |estimate: Estimate| [estimate.value, estimate.low, estimate.high];
        ReportFields {
            pairs: report.pairs(),
            wins: report.wins(),
            losses: report.losses(),
            stalemates: report.stalemates(),
            cut_off: report.cut_off(),
            pair_scores: report.pair_scores(),
            score: numbers(report.score()),
            elo: numbers(report.elo()),
            verdict: report
                .verdict()
                .map(|it| if it == Verdict::Upper { "upper" } else { "lower" }),
        }
    }
}
