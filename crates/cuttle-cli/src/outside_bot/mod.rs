//! A bot in another program, which reads a line of JSON and writes a move. See docs/arena.md.

mod failure;
mod process;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};
use cuttle_ai::{Agent, AgentError, Bot};
use cuttle_rules::text::Quoted;
use cuttle_rules::{Event, Move, View, Viewer};
use cuttle_serde::{NumberedEvent, Stored};
use serde::Serialize;
use siphasher::sip::SipHasher24;

use crate::process::signals;
use failure::Fault;
pub(crate) use failure::tell_last_words;
use process::Process;

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct MoveTime {
    /// The longest that an exec: bot may take over a choice: seconds, or a time such as 50ms
    #[arg(long, value_name = "TIME", default_value = "10", value_parser = parse_time)]
    move_time: Duration,
}

fn parse_time(text: &str) -> Result<Duration> {
    let time = match text.trim().parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    time.filter(|time| !time.is_zero()).context("it is a time above 0, such as 2, 0.5 or 50ms")
}

/// The bot that runs the command of these `words`. It is started now, so that a wrong command fails
/// before any game.
pub(crate) fn start(name: &str, words: Vec<String>, time: MoveTime) -> Result<Bot> {
    signals::watch()?;
    let first =
        Process::start(&words, time.move_time).with_context(|| format!("cannot start {name}"))?;
    let program = Arc::new(Program {
        words,
        time: time.move_time,
        idle: Mutex::new(vec![(None, first)]),
        games: AtomicU64::new(0),
    });
    let player = move || Player {
        program: program.clone(),
        process: None,
        game: 0,
        heard: 0,
        news: Vec::new(),
    };
    Ok(Bot::outside(name, player))
}

struct Program {
    words: Vec<String>,
    time: Duration,
    /// The processes that are between games, each with its seat once it has played. A process keeps
    /// to one seat, since a pair's second game deals it the hand that its opponent had in the first.
    idle: Mutex<Vec<(Option<Viewer>, Process)>>,
    games: AtomicU64,
}

impl Program {
    fn idle(&self) -> MutexGuard<'_, Vec<(Option<Viewer>, Process)>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn process_for(&self, seat: Viewer) -> Result<Process, AgentError> {
        let mut idle = self.idle();
        let place = idle.iter().position(|(own, _)| own.is_none_or(|own| own == seat));
        let found = place.map(|place| idle.swap_remove(place).1);
        drop(idle);
        let started = found.map_or_else(|| Process::start(&self.words, self.time), Ok);
        started.map_err(|cause| AgentError::new(format!("cannot start it: {cause}")))
    }
}

/// The program in one seat of one game. As an [`Agent`], it has nothing hidden to pass on.
struct Player {
    program: Arc<Program>,
    /// It is taken at the first choice, and given back at the end of the game.
    process: Option<(Option<Viewer>, Process)>,
    game: u64,
    heard: usize,
    news: Vec<NumberedEvent>,
}

#[derive(Serialize)]
struct Question<'a> {
    game: u64,
    view: Stored<&'a View>,
    events: &'a [NumberedEvent],
    moves: &'a [Move],
    seed: String,
}

impl Agent for Player {
    fn choose(&mut self, view: &View, seed: u64) -> Option<Move> {
        self.try_choose(view, seed).ok()?
    }

    fn try_choose(&mut self, view: &View, seed: u64) -> Result<Option<Move>, AgentError> {
        let mut process = match self.process.take() {
            Some((_, process)) => process,
            None => {
                self.game = self.program.games.fetch_add(1, Ordering::Relaxed) + 1;
                self.program.process_for(view.viewer())?
            }
        };
        let moves = view.legal_moves();
        let (game, events, seed) = (self.game, &self.news, one_way(seed).to_string());
        let question = Question { game, view: Stored(view), events, moves: &moves, seed };
        let mut line = Vec::with_capacity(4096);
        serde_json::to_writer(&mut line, &question).map_err(AgentError::new)?;
        line.push(b'\n');
        self.news.clear();
        match process.ask(line).and_then(|answer| legal_move(&answer, view)) {
            Ok(mv) => {
                self.process = Some((Some(view.viewer()), process));
                Ok(Some(mv))
            }
            Err(fault) => Err(AgentError::new(process.end(fault))),
        }
    }

    fn observe(&mut self, events: &[Event]) {
        self.news.extend((self.heard..).zip(events.iter().copied()).map(NumberedEvent::from));
        self.heard += events.len();
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.program.idle().extend(self.process.take());
    }
}

/// A bot's seed is derived from the one behind the deals, by steps that could be worked backwards.
fn one_way(seed: u64) -> u64 {
    SipHasher24::new_with_keys(seed, 0).hash(&[])
}

fn legal_move(answer: &[u8], view: &View) -> Result<Move, Fault> {
    let text = String::from_utf8_lossy(answer);
    let text = text.trim_start_matches('\u{feff}').trim();
    let answer = || Quoted(text).to_string();
    let mv = text.parse().map_err(|cause| Fault::NoMove { answer: answer(), cause })?;
    view.check(mv).map(|()| mv).map_err(|cause| Fault::Illegal { mv, cause })
}
