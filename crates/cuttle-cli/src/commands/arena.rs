use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use cuttle_ai::results::{MatchResult, Shard, Terms};
use cuttle_ai::{Bot, Pair, Report, Sprt};
use cuttle_rules::{Game, Rules};
use cuttle_serde::{Record, Stored};

use crate::arena::write_result;
use crate::bots::{Entrant, bot_option};
use crate::output::Output;
use crate::tables::rules_option;
use crate::threads::Threads;
use crate::{interrupt, progress};

/// Play a match between two bots, and measure the first one's lead
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Bots:
  random           any legal move
  greedy           looks one turn ahead
  thumb            follows a few rules of thumb
  search[:N]       tree search of N iterations a move
  search[:N]@FILE  the same, with weights from `cuttle train`
  peeker[:N]       cheats: it sees every card, and looks N moves ahead

Each deal is played twice, with the seats swapped. Ctrl-C prints the result so far.

Examples:
  cuttle arena search:100 greedy --pairs 100
  cuttle arena search:200 search:100 --rules beamer --pairs 10000 --sprt 0,20
  cuttle arena search greedy --shard 3/8 --json -o shard-3.json")]
pub(super) struct Args {
    /// The bot from whose side the result is told
    #[arg(value_parser = bot_option)]
    first: Entrant,
    /// Its opponent
    #[arg(value_parser = bot_option)]
    second: Entrant,
    /// A rule set, or a file of house rules
    #[arg(long, value_name = "NAME|FILE", default_value = "classic", value_parser = rules_option)]
    rules: Rules,
    /// How many deals the whole match has
    #[arg(long, value_name = "N", default_value_t = 500)]
    #[arg(value_parser = value_parser!(u64).range(1..=Report::MAX_PAIRS))]
    pairs: u64,
    /// The seed of the deals, of chance and of the bots
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Cut a game off after this many moves. It scores half a point
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u32).range(1..=Game::MAX_MOVES as i64))]
    max_moves: u32,
    /// Stop once the games show which of these two leads, in Elo, is the first bot's
    #[arg(long, value_name = "LOWER,UPPER", value_parser = parse_sprt)]
    #[arg(allow_hyphen_values = true, conflicts_with = "shard")]
    sprt: Option<Sprt>,
    /// Play only the Kth of N parts of the match. `cuttle merge` adds them up
    #[arg(long, value_name = "K/N", default_value = "1/1")]
    shard: Shard,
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

pub(super) fn run(args: Args) -> Result<()> {
    let output = Output::to(args.output.as_deref())?;
    let terms = Terms {
        release: env!("CARGO_PKG_VERSION").into(),
        rules: Stored(args.rules),
        first: args.first.id.clone(),
        second: args.second.id.clone(),
        pairs: args.pairs,
        seed: args.seed,
        max_moves: args.max_moves,
        sprt: args.sprt,
    };
    args.threads.start()?;
    let report = match &args.records {
        Some(file) => {
            let records = Output::to(Some(file))?;
            records.write(|records| play(&args, &terms, records))?
        }
        None => play(&args, &terms, &mut io::sink())?,
    };
    let result = MatchResult { terms, shard: args.shard, report };
    let mut text = Vec::new();
    write_result(&result, &mut text, args.json)?;
    output.write_or_print(str::from_utf8(&text)?, true)?;
    ensure!(result.is_complete(), "the match was interrupted");
    Ok(())
}

/// Plays on other threads, so that Ctrl-C need not wait for the games under way.
fn play(args: &Args, terms: &Terms, records: &mut dyn Write) -> Result<Report> {
    let interrupted = interrupt::flag()?;
    let arena = terms.arena(args.shard);
    let bar = progress::count("pairs", arena.planned_pairs());
    let bots = [args.first.bot.clone(), args.second.bot.clone()];
    let recorded = args.records.is_some();
    let (sender, receiver) = mpsc::sync_channel(256);
    let games = thread::spawn(move || {
        arena.run_with(&bots[0], &bots[1], |pair, report| {
            let lines = if recorded { record_lines(pair, &bots) } else { String::new() };
            sender
                .send((report.clone(), lines))
                .map_or(ControlFlow::Break(()), ControlFlow::Continue)
        })
    });
    let mut so_far = Report::default();
    while !interrupted.load(Ordering::Relaxed) {
        match receiver.recv_timeout(Duration::from_millis(100)) {
            Ok((report, lines)) => {
                records.write_all(lines.as_bytes())?;
                bar.set_message(format!("score {:.1}%, pairs", 100.0 * report.score().value));
                bar.inc(1);
                so_far = report;
            }
            Err(RecvTimeoutError::Timeout) => bar.tick(),
            Err(RecvTimeoutError::Disconnected) => {
                return Ok(games.join().ok().context("a bot has crashed")??);
            }
        }
    }
    Ok(so_far)
}

fn record_lines(pair: &Pair, [first, second]: &[Bot; 2]) -> String {
    let line = |(game, [one, two]): (&Game, [&Bot; 2])| {
        let mut record = Record::from(game);
        let number = pair.number.to_string();
        let tags = [("player1", one.to_string()), ("player2", two.to_string()), ("pair", number)];
        record.tags_mut().extend(tags.map(|(key, value)| (key.into(), value)));
        record.to_json() + "\n"
    };
    pair.games.iter().zip([[first, second], [second, first]]).map(line).collect()
}
