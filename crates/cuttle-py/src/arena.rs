//! The call behind `Arena`.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender, SyncSender};

use cuttle_ai::{Agent, Arena, ArenaError, Bot, Estimate, Report, Sprt, Verdict};
use cuttle_rules::{Event, Game, Move, View};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arguments::{Seed, within};
use crate::bot::BotArg;
use crate::classes::PyGame;
use crate::function::Side;
use crate::rules::RulesArg;
use crate::worker;

/// What the match needs Python for.
enum Request {
    /// The move of the function that is this `side` of the match.
    Move { side: usize, view: Box<View>, events: Vec<Event>, seed: u64, reply: Sender<Move> },
    /// A look at the games of a pair, and at the report so far.
    Watch(Box<[Game; 2]>, Report),
}

/// Stands in for a Python function, which only the caller's thread runs.
struct Proxy {
    side: usize,
    events: Vec<Event>,
    ask: SyncSender<Request>,
}

impl Agent for Proxy {
    /// It gives no move once the caller has left with an exception, and that ends the match.
    fn choose(&mut self, view: &View, seed: u64) -> Option<Move> {
        let (reply, answer) = mpsc::channel();
        let (view, events) = (view.clone().into(), self.events.clone());
        self.ask.send(Request::Move { side: self.side, view, events, seed, reply }).ok()?;
        answer.recv().ok()
    }

    fn observe(&mut self, events: &[Event]) {
        self.events.extend_from_slice(events);
    }
}

/// Plays a match between two `bots`.
#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are the fields of Python's `Arena`")]
pub(crate) fn run_arena<'py>(
    py: Python<'py>,
    rules: RulesArg,
    pairs: i128,
    seed: Seed,
    max_moves: i128,
    sprt: Option<[f64; 2]>,
    fixed_seats: bool,
    threads: Option<i128>,
    bots: [Side<'py>; 2],
    watch: Option<Bound<'py, PyAny>>,
) -> PyResult<ReportFields> {
    let failed = |error: ArenaError| PyValueError::new_err(error.to_string());
    let mut arena = Arena::new(&rules.0)
        .pairs(within("pairs", pairs, 1..=Report::MAX_PAIRS)?)
        .seed(seed.0)
        .fixed_seats(fixed_seats)
        .max_moves(within("max_moves", max_moves, 1..=Game::MAX_MOVES)?);
    if let Some([lower, upper]) = sprt {
        arena = arena.sprt(Sprt::new(lower, upper).map_err(failed)?);
    }
    let sides = [0, 1].map(|side| match &bots[side] {
        Side::BuiltIn(BotArg(bot)) => (side, Some(bot.clone())),
        Side::Function(_) => (side, None),
    });
    let watched = watch.is_some();

    let answer = |request| match request {
        Request::Move { side, view, events, seed, reply } => {
            if let Side::Function(function) = &bots[side] {
                _ = reply.send(function.choose(&view, &events, seed)?);
            }
            Ok(())
        }
        Request::Watch(games, report) => {
            let arguments = (games.map(PyGame::from), ReportFields::from(report));
            watch.as_ref().map_or(Ok(()), |watch| watch.call1(arguments).map(drop))
        }
    };
    let play = move |stop: &AtomicBool, ask: &SyncSender<Request>| {
        let [first, second] = sides.map(|(side, built_in)| {
            let ask = ask.clone();
            let proxy = move || Proxy { side, events: Vec::new(), ask: ask.clone() };
            built_in.unwrap_or_else(|| Bot::new("function", proxy))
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
    let report = worker::serve(py, worker::threads_or_all(threads)?, play, answer)?;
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
