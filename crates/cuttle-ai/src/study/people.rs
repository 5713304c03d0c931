//! Games between people and bots.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use cuttle_rules::{Ending, Outcome, Player};
use cuttle_serde::{ReadError, Record, RecordReader};
use serde::Serialize;
use serde_json::json;

use super::StudyError;
use super::figures::Cell;
use super::stats::Ratio;
use super::text::{markdown, plain};

/// How people did against bots, by bot and rule set. It displays as Markdown.
///
/// A record counts if one of its tags `player1` and `player2` is `human` and the other names a
/// bot. Games with the tag `assisted` set to `true` are kept apart.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// std::fs::write(folder.path().join("notes.txt"), "not a game")?;
/// let people = cuttle_ai::study::People::read(folder.path())?;
/// assert!(people.to_string().contains("notes.txt"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct People {
    groups: BTreeMap<Group, Results>,
    skipped: Vec<Skipped>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Group {
    assisted: bool,
    bot: String,
    rules: String,
    /// The whole table, since a file may have been edited between two games.
    table: String,
}

/// From the person's side.
#[derive(Clone, Copy, Debug, Default)]
struct Results {
    wins: u64,
    losses: u64,
    stalemates: u64,
    unfinished: u64,
}

#[derive(Clone, Debug, Serialize)]
struct Skipped {
    file: String,
    reason: String,
}

impl Results {
    fn score(&self) -> Option<Cell> {
        let mut ratio = Ratio::default();
        for (score, games) in [(1.0, self.wins), (0.0, self.losses), (0.5, self.stalemates)] {
            ratio.add(score, 1.0, games as f64);
        }
        (ratio.count() > 0).then(|| Cell::share(&ratio))
    }
}

impl People {
    /// Scores the files in `folder`, hidden ones aside. Any that cannot be scored is named.
    ///
    /// # Errors
    /// If the folder cannot be listed.
    pub fn read(folder: impl AsRef<Path>) -> Result<People, StudyError> {
        let folder = folder.as_ref();
        let list = || -> io::Result<Vec<_>> {
            fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect()
        };
        let mut names = list().map_err(StudyError::at(folder))?;
        names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
        names.sort();
        let mut people = People::default();
        for name in names {
            if let Err(reason) = people.add_file(&folder.join(&name)) {
                let file = plain(&name.to_string_lossy());
                people.skipped.push(Skipped { file, reason: plain(&reason) });
            }
        }
        Ok(people)
    }

    /// Counts all of the file's games, or none.
    fn add_file(&mut self, path: &Path) -> Result<(), String> {
        if !path.is_file() {
            return Err("it is not a file".into());
        }
        let file = File::open(path).map_err(|cause| cause.to_string())?;
        let describe = |cause: ReadError| cause.to_string();
        let records = RecordReader::new(file).map_err(describe)?;
        let games = records.map(|record| sort(&record.map_err(describe)?));
        let games: Vec<_> = games.collect::<Result<_, _>>()?;
        if games.is_empty() {
            return Err("there is no record in it".into());
        }
        for (group, person, outcome) in games {
            let results = self.groups.entry(group).or_default();
            *match outcome {
                Some(Outcome::Won(winner)) if winner == person => &mut results.wins,
                Some(Outcome::Won(_)) => &mut results.losses,
                Some(Outcome::Stalemate) => &mut results.stalemates,
                None => &mut results.unfinished,
            } += 1;
        }
        Ok(())
    }

    /// The same report as one line of JSON.
    #[must_use]
    pub fn to_json(&self) -> String {
        let groups = Vec::from_iter(self.groups.iter().map(|(group, results)| {
            json!({
                "bot": group.bot, "rules": group.rules, "assisted": group.assisted,
                "wins": results.wins, "losses": results.losses, "stalemates": results.stalemates,
                "unfinished": results.unfinished, "score": results.score(),
            })
        }));
        json!({ "groups": groups, "skipped": self.skipped }).to_string()
    }
}

/// A game's group, the person's seat, and the outcome.
fn sort(record: &Record) -> Result<(Group, Player, Option<Outcome>), String> {
    let tag = |key: &str| record.tags().get(key).map(|value| value.trim().to_lowercase());
    let (person, bot) = match (tag("player1"), tag("player2")) {
        (Some(one), Some(two)) if one == "human" && two != "human" => (Player::One, two),
        (Some(one), Some(two)) if two == "human" && one != "human" => (Player::Two, one),
        _ => return Err("the tags player1 and player2 do not name one human and one bot".into()),
    };
    let bot = bot.parse::<crate::Bot>().map_or_else(|_| plain(&bot), |bot| bot.to_string());
    let assisted = tag("assisted").is_some_and(|value| value == "true");
    let (rules, table) = (record.rules().name().into(), format!("{:?}", record.rules()));
    let group = Group { assisted, bot, rules, table };
    Ok((group, person, record.ending().map(Ending::outcome)))
}

impl fmt::Display for People {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.groups.is_empty() {
            writeln!(f, "There is no game between a person and a bot.")?;
        } else {
            writeln!(f, "Results are the person's. Unfinished games are not in the score.\n")?;
            let counts = "wins | losses | stalemates | unfinished";
            writeln!(f, "| bot | rules | assisted | {counts} | score, % (95% interval) |")?;
            writeln!(f, "|{}", " --- |".repeat(8))?;
        }
        for (Group { assisted, bot, rules, .. }, results) in &self.groups {
            let Results { wins, losses, stalemates, unfinished } = results;
            let score =
                results.score().map_or("–".into(), |cell| format!("{:.1}", cell.estimate()));
            write!(f, "| {} | {rules} | {} ", markdown(bot), if *assisted { "yes" } else { "no" })?;
            writeln!(f, "| {wins} | {losses} | {stalemates} | {unfinished} | {score} |")?;
        }
        if !self.skipped.is_empty() {
            writeln!(f, "\nNot scored:\n")?;
        }
        let mut skipped = self.skipped.iter();
        skipped.try_for_each(|it| writeln!(f, "- {}: {}", markdown(&it.file), markdown(&it.reason)))
    }
}
