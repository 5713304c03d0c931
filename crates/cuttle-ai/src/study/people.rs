//! Games between people and bots.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::fs::File;
use std::path::Path;

use cuttle_rules::text::Escaped;
use cuttle_rules::{Ending, Outcome, Player};
use cuttle_serde::{ReadError, Record, RecordReader};
use serde::Serialize;
use serde_json::json;

use crate::bots::Bot;
use crate::results::json::one_line;
use crate::stats::ratio::Ratio;
use crate::study::error::StudyError;
use crate::study::figure::Cell;
use crate::study::folder::visible_files;

/// How people did against bots, by bot and rule set. It displays as Markdown.
///
/// A record counts if one of its tags `player1` and `player2` is `human`. The other is taken for the
/// name of a bot. Games with the tag `assisted` set to `true` are kept apart, and a record that
/// repeats another counts once.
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
    /// The whole rule set, since a file may have been edited between two games.
    definition: String,
}

/// A game between a person and a bot.
struct Played {
    record: Record,
    group: Group,
    person: Player,
}

/// From the person's side.
#[derive(Clone, Debug, Default)]
struct Results {
    /// The first file with one of these games.
    file: String,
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
    /// `None` if no game is finished.
    fn score(&self) -> Option<Ratio> {
        let mut ratio = Ratio::default();
        for (score, games) in [(1.0, self.wins), (0.0, self.losses), (0.5, self.stalemates)] {
            ratio.add(score, 1.0, games as f64);
        }
        (ratio.count() > 0).then_some(ratio)
    }
}

impl People {
    /// Scores the files in `folder`, hidden ones aside. Any file or game that cannot be scored is named.
    ///
    /// # Errors
    /// If the folder cannot be listed.
    pub fn read(folder: impl AsRef<Path>) -> Result<People, StudyError> {
        let folder = folder.as_ref();
        let mut people = People::default();
        // Each record that was counted, and the file that it came from.
        let mut counted: HashMap<Record, String> = HashMap::new();
        for name in visible_files(folder)? {
            let file = Escaped(&name.to_string_lossy()).to_string();
            let games = games_in(&folder.join(&name)).unwrap_or_else(|reason| vec![Err(reason)]);
            for (number, game) in (1..).zip(games) {
                let Ok(game) = game.inspect_err(|reason| people.skip(&file, reason)) else {
                    continue;
                };
                match counted.entry(game.record.clone()) {
                    Entry::Occupied(first) => {
                        people.skip(&file, &format!("game {number} repeats one in {}", first.get()))
                    }
                    Entry::Vacant(place) => {
                        place.insert(file.clone());
                        people.count(game, &file);
                    }
                }
            }
        }
        Ok(people)
    }

    fn skip(&mut self, file: &str, reason: &str) {
        self.skipped.push(Skipped { file: file.into(), reason: Escaped(reason).to_string() });
    }

    fn count(&mut self, Played { record, group, person }: Played, file: &str) {
        let first = || Results { file: file.into(), ..Results::default() };
        let results = self.groups.entry(group).or_insert_with(first);
        *match record.ending().map(Ending::outcome) {
            Some(Outcome::Won(winner)) if winner == person => &mut results.wins,
            Some(Outcome::Won(_)) => &mut results.losses,
            Some(Outcome::Stalemate) => &mut results.stalemates,
            None => &mut results.unfinished,
        } += 1;
    }

    /// The name of a group's rules, with one of its files if another rule set bears that name too.
    fn rules_label(&self, group: &Group, file: &str) -> String {
        let namesake =
            |other: &Group| other.rules == group.rules && other.definition != group.definition;
        match self.groups.keys().any(namesake) {
            true => format!("{}, as in {}", group.rules, markdown(file)),
            false => group.rules.clone(),
        }
    }

    /// The same report as one line of JSON. Each of its `groups` has the `bot`, the `rules`, whether
    /// it was `assisted`, its `first_file`, the `wins`, `losses`, `stalemates` and `unfinished` games,
    /// and the `score`. Each of `skipped` has a `file` and a `reason`.
    #[must_use]
    pub fn to_json(&self) -> String {
        let groups = Vec::from_iter(self.groups.iter().map(|(group, results)| {
            let score = results.score().map(|ratio| Cell::new(ratio.share(), ratio.count()));
            json!({
                "bot": group.bot, "rules": group.rules, "assisted": group.assisted,
                "first_file": results.file,
                "wins": results.wins, "losses": results.losses, "stalemates": results.stalemates,
                "unfinished": results.unfinished, "score": score,
            })
        }));
        one_line(&json!({ "groups": groups, "skipped": self.skipped }))
    }
}

/// Each of the file's games or why it cannot be scored, or why the file cannot.
fn games_in(path: &Path) -> Result<Vec<Result<Played, String>>, String> {
    if !path.is_file() {
        return Err("it is not a file".into());
    }
    let file = File::open(path).map_err(|cause| cause.to_string())?;
    let describe = |cause: ReadError| cause.to_string();
    let records = RecordReader::new(file).map_err(describe)?;
    let games = Vec::from_iter((1..).zip(records).map(|(number, record)| {
        sort(record.map_err(describe)?).map_err(|reason| format!("game {number}: {reason}"))
    }));
    if games.is_empty() { Err("there is no record in it".into()) } else { Ok(games) }
}

fn sort(record: Record) -> Result<Played, String> {
    let tag = |key: &str| record.tags().get(key).map(|value| value.trim());
    let is_human = |name: &str| name.eq_ignore_ascii_case("human");
    let (person, bot) = match (tag("player1"), tag("player2")) {
        (Some(one), Some(two)) if is_human(one) && !is_human(two) => (Player::One, two),
        (Some(one), Some(two)) if is_human(two) && !is_human(one) => (Player::Two, one),
        _ => return Err("the tags player1 and player2 do not name one human and one bot".into()),
    };
    let bot = bot.parse::<Bot>().map_or_else(|_| Escaped(bot).to_string(), |bot| bot.to_string());
    let assisted = tag("assisted").is_some_and(|value| value.eq_ignore_ascii_case("true"));
    let (rules, definition) = (record.rules().name().into(), format!("{:?}", record.rules()));
    let group = Group { assisted, bot, rules, definition };
    Ok(Played { record, group, person })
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
        for (group @ Group { assisted, bot, .. }, results) in &self.groups {
            let Results { file, wins, losses, stalemates, unfinished } = results;
            let rules = self.rules_label(group, file);
            let percent = |ratio: Ratio| format!("{:.1}", Cell::share(&ratio).estimate());
            let score = results.score().map_or("–".into(), percent);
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

/// Escaped `text`, with no character left that Markdown would act on.
fn markdown(text: &str) -> String {
    let guard = |character| "\\`*_[]<>|&~#!$".contains(character).then_some('\\');
    text.chars().flat_map(|character| guard(character).into_iter().chain([character])).collect()
}
