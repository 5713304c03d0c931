use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use clap::error::ErrorKind;
use clap::value_parser;
use cuttle_ai::results::{MatchResult, Shard};
use cuttle_ai::{Arena, ArenaError, Bot, Pair, Report, Sprt};
use cuttle_rules::{Game, Player, Rules};
use cuttle_serde::Record;

use crate::arguments::bots::{AnyBot, any_bot};
use crate::arguments::rules::rules_option;
use crate::arguments::system_seed;
use crate::arguments::threads::Threads;
use crate::files::output::{Output, Writer, is_closed_pipe};
use crate::outside_bot::{self, MoveTime};
use crate::print::match_result::write_result;
use crate::print::progress::{self, tell};
use crate::process::children;
use crate::process::signals;

/// Play a match between two bots, and measure the first one's lead
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Bots:
  random           any legal move
  greedy           looks one turn ahead
  thumb            follows a few rules of thumb
  level:N          from 1, a beginner, to 5, which is search
  search[:N]       learned networks, and a search of N positions a move
  search[:N]@FILE  the same, with weights from `cuttle train`
  peeker[:N]       cheats: it sees every card, and looks N moves ahead
  exec:COMMAND     a program that reads a line of JSON and writes a move

Each deal is played twice, with the seats swapped. Ctrl-C prints the result so far.

Examples:
  cuttle arena search:100 greedy --pairs 100
  cuttle arena search:200 search:100 --rules beamer --pairs 10000 --sprt 0,20
  cuttle arena \"exec:python3 examples/bot.py\" random --move-time 0.5
  cuttle arena level:2 search --rules head-start.toml --fixed-seats
  cuttle arena search greedy --shard 3/8 --json -o shard-3.json")]
pub(super) struct Args {
    /// The bot from whose side the result is told
    #[arg(value_parser = any_bot)]
    first: AnyBot,
    /// Its opponent
    #[arg(value_parser = any_bot)]
    second: AnyBot,
    /// A rule set, or a file of house rules
    #[arg(long, value_name = "NAME|FILE", default_value = "classic", value_parser = rules_option)]
    rules: Rules,
    /// How many deals the whole match has
    #[arg(long, value_name = "N", default_value_t = 500)]
    #[arg(value_parser = value_parser!(u64).range(1..=Report::MAX_PAIRS))]
    pairs: u64,
    /// The seed of the deals, of chance and of the bots [default: 0, or with an exec: bot one from
    /// the system]
    #[arg(long)]
    seed: Option<u64>,
    /// Keep the first bot in player 1's seat. A pair is then two games, each with its own deal
    #[arg(long)]
    fixed_seats: bool,
    /// Cut a game off after this many moves. It scores half a point
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u32).range(1..=Game::MAX_MOVES as i64))]
    max_moves: u32,
    /// Stop once the games show which of these two leads, in Elo, is the first bot's
    #[arg(long, value_name = "LOWER,UPPER", value_parser = parse_sprt)]
    #[arg(allow_hyphen_values = true, conflicts_with = "shard")]
    sprt: Option<Sprt>,
    /// Play only the Kth of N parts of the match. `cuttle merge` adds them up
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    move_time: MoveTime,
    #[command(flatten)]
    threads: Threads,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Write the result to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write every game's record to this file, one a line
    #[arg(long, value_name = "FILE")]
    records: Option<PathBuf>,
}

fn parse_sprt(text: &str) -> Result<Sprt> {
    let elo = |word: &str| word.trim().parse().ok();
    let bounds = text.split_once(',').and_then(|(lower, upper)| elo(lower).zip(elo(upper)));
    let (lower, upper) = bounds.context("it is two leads in Elo, such as 0,20")?;
    Ok(Sprt::new(lower, upper)?)
}

/// Another program must not be able to look the deals up, so it gets no seed that is known.
fn seed(args: &Args) -> Result<u64> {
    let is_outside = |bot| matches!(bot, &AnyBot::Outside { .. });
    match args.seed {
        Some(seed) => Ok(seed),
        None if !is_outside(&args.first) && !is_outside(&args.second) => Ok(0),
        None if args.shard.is_some() => {
            let why = "with an exec: bot, --shard needs --seed: pick a large one at random, and \
                       give it to every shard";
            Err(clap::Error::raw(ErrorKind::MissingRequiredArgument, why).into())
        }
        None => system_seed(),
    }
}

pub(super) fn run(args: Args) -> Result<()> {
    let (seed, shard) = (seed(&args)?, args.shard.unwrap_or(Shard::WHOLE));
    let output = Output::to(args.output.as_deref())?;
    let records = args.records.as_deref().map(|file| Output::to(Some(file))).transpose()?;
    args.threads.start()?;
    let interrupted = signals::flag()?;
    let bots = [args.first.start(args.move_time)?, args.second.start(args.move_time)?];
    let arena = Arena::new(&args.rules).pairs(args.pairs).seed(seed).fixed_seats(args.fixed_seats);
    let arena = arena.max_moves(args.max_moves as usize).shard(shard.number(), shard.count());
    let arena = args.sprt.into_iter().fold(arena, Arena::sprt);
    let mut records = records.as_ref().map(Output::open).transpose()?.map_or(Log::None, Log::Open);
    let (result, played) = play(arena, bots, &mut records, &interrupted)?;
    if result.report().pairs() == 0 && played.is_err() {
        tell(format!("The match had the seed {seed}."));
        return played;
    }
    let complete = result.is_complete();
    // Neither output's failure may cost the other, and a closed pipe may hide no other failure.
    let written = [records.close(complete), write_result(&result, &output, args.json)];
    let ended = played.and(complete.then_some(()).context("the match was interrupted"));
    let failures = written.into_iter().chain([ended]).filter_map(Result::err);
    let mut failures = Vec::from_iter(failures.filter(|failure| !is_closed_pipe(failure)));
    let last = failures.pop();
    failures.iter().for_each(|failure| tell(format!("error: {failure:#}")));
    last.map_or(Ok(()), Err)
}

/// Where the games' records go. If they cannot be written, the match goes on for its result.
enum Log {
    None,
    Open(Writer),
    Failed(anyhow::Error),
}

impl Log {
    fn add(&mut self, lines: &str) {
        if let Log::Open(writer) = self
            && let Err(cause) = writer.write_all(lines.as_bytes())
        {
            tell(format!("The match goes on without records: {cause}"));
            *self = Log::Failed(cause.into());
        }
    }

    fn close(self, complete: bool) -> Result<()> {
        match self {
            Log::None => Ok(()),
            Log::Open(writer) if complete => writer.finish(),
            Log::Open(writer) => writer.finish_early(),
            Log::Failed(cause) => Err(cause),
        }
    }
}

/// Gives the result so far, and a bot's failure if that ended the match. It plays on other threads,
/// so that Ctrl-C need not wait for the games under way.
fn play(
    arena: Arena,
    bots: [Bot; 2],
    records: &mut Log,
    interrupted: &AtomicBool,
) -> Result<(MatchResult, Result<()>)> {
    let bar = progress::count("pairs", arena.planned_pairs());
    let recorded = matches!(records, Log::Open(_));
    let (sender, receiver) = mpsc::sync_channel(256);
    let mut so_far = MatchResult::new(&arena, &bots[0], &bots[1])?;
    let mut ahead = so_far.clone();
    let games = thread::spawn(move || {
        arena.run_with(&bots[0], &bots[1], |pair, _| {
            ahead.add(pair);
            let lines = if recorded { record_lines(pair, &bots) } else { String::new() };
            sender
                .send((ahead.clone(), lines))
                .map_or(ControlFlow::Break(()), ControlFlow::Continue)
        })
    });
    while !interrupted.load(Ordering::Relaxed) {
        match receiver.recv_timeout(Duration::from_millis(100)) {
            Ok((result, lines)) => {
                records.add(&lines);
                so_far = result;
                bar.set_message(format!(
                    "score {:.1}%, pairs",
                    100.0 * so_far.report().score().value
                ));
                bar.inc(1);
            }
            Err(RecvTimeoutError::Timeout) => bar.tick(),
            Err(RecvTimeoutError::Disconnected) => {
                let Ok(played) = games.join() else {
                    return Ok((so_far, Err(anyhow!("a bot has crashed"))));
                };
                if let Err(ArenaError::Failed { cause, .. }) = &played {
                    outside_bot::tell_last_words(cause);
                }
                return Ok((so_far, played.map(drop).map_err(Into::into)));
            }
        }
    }
    children::end_all(Duration::ZERO);
    Ok((so_far, Ok(())))
}

fn record_lines(pair: &Pair, [first, second]: &[Bot; 2]) -> String {
    let line = |(game, seat): (&Game, Player)| {
        let mut record = Record::from(game);
        record.tags_mut().extend([
            (format!("player{seat}"), first.to_string()),
            (format!("player{}", seat.opponent()), second.to_string()),
            ("pair".into(), pair.number.to_string()),
        ]);
        record.to_json().expect("its moves and its tags are far within the limit") + "\n"
    };
    pair.games.iter().zip(pair.seats).map(line).collect()
}
