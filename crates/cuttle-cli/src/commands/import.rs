use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use cuttle_rules::Rules;
use cuttle_serde::Record;
use cuttle_serde::rows::{self, DATE_TAG, Games, Misfit};
use cuttle_variants::CUTTLE_CARDS;

use crate::arguments::rules::rules_option;
use crate::files::input::Input;
use crate::files::output::Output;
use crate::print::progress::tell;

/// Turn an export of cuttle.cards into records, one a line
#[derive(Debug, clap::Args)]
#[command(after_help = "\
A game gets the rule set of its column rulesVersion, or else of its date. One
whose version cannot be told, or that does not fit the rules, is reported and
left out. The others are still written, and the exit status is 1.

Examples:
  cuttle import gamestaterow.csv -o games.jsonl
  cuttle import trial.sql --rules random-fours.toml
  cuttle import rows.jsonl | cuttle replay - --game 1")]
pub(super) struct Args {
    /// Rows as CSV, JSON, JSON Lines, or the output of psql or pg_dump; - is standard input
    file: PathBuf,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write binary records, not JSON
    #[arg(long, requires = "output")]
    binary: bool,
    /// Play every game by this rule set or file of house rules, whatever its version and date
    #[arg(long, value_name = "NAME|FILE", value_parser = rules_option)]
    rules: Option<Rules>,
}

pub(super) fn run(args: Args) -> Result<()> {
    let input = Input::open(&args.file)?;
    let output = Output::to(args.output.as_deref())?;
    ensure!(!(args.binary && output.is_terminal()), "binary records would garble the terminal");
    let (name, input) = (input.name(), input.with_progress());
    let games = match &args.rules {
        Some(rules) => rows::import_under(rules, input),
        None => rows::import(input),
    };
    let games = games.with_context(|| name.clone())?;
    let (total, mut left_out, mut summary) = (games.len(), 0, Summary::default());
    ensure!(total > 0, "{name}: there is no row in it");
    warn_of_unreadable_dates(&games);
    let bar = output.progress("checking games", total as u64);
    output.write(|out| {
        for game in bar.wrap_iter(games) {
            let bytes = |record: &Record| match args.binary {
                true => record.to_bytes(),
                false => record.to_json().map(|json| (json + "\n").into()),
            };
            match game.inspect(|record| summary.count(record)) {
                Ok(record) => out.write_all(&bytes(&record)?)?,
                Err(why) => {
                    left_out += 1;
                    let is_unknown = matches!(
                        why.cause(),
                        Misfit::UnknownVersion { .. } | Misfit::NoVersion { .. }
                    );
                    let advice = if is_unknown { ": give its rule set with --rules" } else { "" };
                    tell(format!("left out: {why}{advice}"));
                }
            }
        }
        ensure!(left_out < total, "no game could be imported");
        Ok(())
    })?;
    bar.finish_and_clear();
    if args.rules.is_none() {
        summary.tell();
    }
    ensure!(left_out == 0, "left out {left_out} of {total} games; the others are imported");
    Ok(())
}

/// One line, since a spreadsheet spoils the dates of all games alike.
fn warn_of_unreadable_dates(games: &Games) {
    let mut unreadable = games.unreadable_dates();
    let Some((game_id, cause)) = unreadable.next() else { return };
    let games = match unreadable.count() {
        0 => format!("game {game_id} gets"),
        others => format!("game {game_id} and {others} more get"),
    };
    tell(format!("warning: {games} no date: {cause}"));
}

/// How many games there are of each version.
#[derive(Default)]
struct Summary {
    /// By the version, and the name of its rule set.
    games: BTreeMap<(&'static str, String), usize>,
    /// Undated games of `cuttle-cards`, such as those of our own exports, are no news.
    has_news: bool,
}

impl Summary {
    fn count(&mut self, record: &Record) {
        let rules = record.rules();
        let Some(version) = rows::rules_version(rules) else { return };
        *self.games.entry((version, rules.name().into())).or_default() += 1;
        self.has_news |= *rules != CUTTLE_CARDS || record.tags().contains_key(DATE_TAG);
    }

    fn tell(&self) {
        for ((version, name), &count) in self.games.iter().filter(|_| self.has_news) {
            let games = if count == 1 { "game" } else { "games" };
            tell(format!("imported {count} {games} of version {version} under {name}"));
        }
    }
}
