//! One game between the person and a bot.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow};
use cuttle_ai::{Bot, Seat};
use cuttle_rules::{Actor, Game, Move, Narrator, Player, View};
use cuttle_serde::Record;

use super::leaving::Saving;
use super::randomness::{Randomness, below};
use crate::arguments::bots::built_in_bot;
use crate::outside_bot::tell_last_words;

/// The tag of a record that two people made at one device.
pub(super) const FRIENDS: &str = "friends";
pub(super) const HUMAN: &str = "human";

pub(crate) struct BotGame {
    pub(super) game: Game,
    pub(super) person: Player,
    pub(super) bot: Bot,
    seat: Seat,
    tags: BTreeMap<String, String>,
    /// The file that the game was resumed from, if it is this game's own.
    file: Option<PathBuf>,
}

pub(super) fn tag_of(player: Player) -> String {
    format!("player{player}")
}

pub(super) fn today() -> String {
    let mut today = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
    today.truncate("YYYY-MM-DD".len());
    today
}

impl BotGame {
    pub(crate) fn new(game: Game, person: Player, bot: Option<Bot>) -> Result<BotGame> {
        let bot = bot.map_or_else(|| "search".parse(), Ok)?;
        let tags = BTreeMap::from([
            (tag_of(person), HUMAN.into()),
            (tag_of(person.opponent()), bot.to_string()),
            ("date".into(), today()),
        ]);
        Ok(BotGame { game, person, seat: bot.seat(person.opponent()), bot, tags, file: None })
    }

    /// Goes on with any record. Its tags give the seat and the bot, unless these are given.
    pub(crate) fn resume(
        record: &Record,
        file: &Path,
        seat: Option<Player>,
        bot: Option<Bot>,
    ) -> Result<BotGame> {
        let name = |player| record.tags().get(&tag_of(player)).map(String::as_str);
        let human = Player::ALL.into_iter().find(|&player| name(player) == Some(HUMAN));
        let bot = match (bot, human.and_then(|human| name(human.opponent()))) {
            (None, Some(name)) => Some(
                built_in_bot(name)
                    .context("the saved game's bot cannot play: name one with --bot")?,
            ),
            (bot, _) => bot,
        };
        let mut current =
            BotGame::new(record.to_game(), seat.or(human).unwrap_or(Player::One), bot)?;
        let players = Player::ALL.map(tag_of);
        let same_players =
            players.iter().all(|key| record.tags().get(key) == current.tags.get(key));
        let other_tags = record
            .tags()
            .clone()
            .into_iter()
            .filter(|(key, _)| !players.contains(key) && key != FRIENDS);
        current.tags.extend(other_tags);
        // A game that others began says nothing of how these two play.
        if !same_players {
            current.mark_assisted();
        }
        Ok(BotGame { file: same_players.then(|| file.to_owned()), ..current })
    }

    pub(super) fn view(&self) -> View {
        self.game.view(self.person)
    }

    pub(super) fn narrator(&self) -> Narrator {
        Narrator::new(self.person).calling(self.person.opponent(), "the bot").with_suit_signs()
    }

    pub(super) fn record(&self) -> Record {
        let mut record = Record::from(&self.game);
        record.tags_mut().clone_from(&self.tags);
        record
    }

    pub(super) fn saving(&self) -> Saving<Record> {
        Saving::new(self.record(), self.file.clone(), self.bot.name())
    }

    pub(crate) fn mark_assisted(&mut self) {
        self.tags.insert("assisted".into(), true.to_string());
    }

    /// Plays on until the person has a choice to make, or the game is over.
    pub(super) fn advance(&mut self, randomness: Randomness) -> Result<()> {
        while let Some(actor) = self.game.to_move().filter(|_| !asks(&self.game, self.person)) {
            let number = randomness.for_move(&self.game)?;
            let moves = self.game.legal_moves();
            let mv = match actor {
                Actor::Chance => moves[below(number, moves.len())],
                Actor::Player(player) if player == self.person => Move::RESOLVE,
                Actor::Player(_) => {
                    let mv = self.seat.try_choose(&self.game, number).inspect_err(tell_last_words);
                    // The position would show hidden cards of a game that can be resumed.
                    mv.map_err(|cause| anyhow!("{} failed: {cause}", self.bot))?
                        .context("the bot gave no move")?
                }
            };
            self.game.play(mv)?;
        }
        Ok(())
    }

    /// Whether there is a game that the person would lose by leaving.
    pub(super) fn is_under_way(&self) -> bool {
        self.game.ending().is_none() && self.has_begun()
    }

    /// Whether the person has made a choice in this game.
    pub(super) fn has_begun(&self) -> bool {
        self.game.clone().take_back(self.person).is_ok()
    }
}

/// Whether the game waits for `person`. A `resolve` that is their only move is made for them: the
/// bot sees the same events either way.
fn asks(game: &Game, person: Player) -> bool {
    game.to_move() == Some(person.into()) && *game.legal_moves() != [Move::RESOLVE]
}
