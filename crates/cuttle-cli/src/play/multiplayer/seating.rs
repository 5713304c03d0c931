//! One game between the person and the bots.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cuttle_multiplayer::{Game, Move, Narrator, Player, Record, State, View};

use crate::parse::multiplayer::{Bot, seated};
use crate::play::bot_game::{HUMAN, today};
use crate::play::leaving::Saving;
use crate::play::randomness::Randomness;

#[derive(Clone)]
pub(crate) struct Seating {
    pub(super) game: Game,
    pub(super) person: Player,
    /// It has every other seat.
    pub(super) bot: Bot,
    tags: BTreeMap<String, String>,
    /// The file that the game was resumed from, if it is this game's own.
    file: Option<PathBuf>,
}

impl Seating {
    pub(crate) fn new(start: State, person: Player, bot: Option<Bot>) -> Result<Seating> {
        let (person, bot) = (seated(start.rules(), person)?, bot.unwrap_or(Bot::Search(None)));
        let name = |&player| if player == person { HUMAN.into() } else { bot.to_string() };
        let players = start.rules().players().iter().map(|it| (format!("player{it}"), name(it)));
        let tags = players.chain([("date".into(), today())]).collect();
        Ok(Seating { game: Game::new(start), person, bot, tags, file: None })
    }

    /// Goes on with any record. Its tags give the seat and the bot, unless these are given.
    pub(crate) fn resume(
        record: &Record,
        file: &Path,
        seat: Option<Player>,
        bot: Option<Bot>,
    ) -> Result<Seating> {
        let (game, mut tags) = (record.to_game(), record.tags().clone());
        let name = |player| tags.get(&format!("player{player}"));
        let mut players = game.rules().players().iter().copied();
        let human = players.find(|&player| name(player).is_some_and(|name| name == HUMAN));
        let named = human.and_then(|human| name(game.rules().opponents(human)[0]));
        let bot = match (bot, named) {
            (None, Some(name)) => Some(name.parse().context("name another bot with --bot")?),
            (bot, _) => bot,
        };
        let mut seating = Seating::new(game.start(), seat.or(human).unwrap_or(Player::One), bot)?;
        seating.tags.remove("date");
        let same_players = seating.tags.iter().all(|(key, name)| tags.get(key) == Some(name));
        tags.append(&mut seating.tags);
        seating = Seating { game, tags, file: same_players.then(|| file.into()), ..seating };
        if !same_players {
            seating.mark_assisted();
        }
        Ok(seating)
    }

    pub(crate) fn mark_assisted(&mut self) {
        self.tags.insert("assisted".into(), "true".into());
    }

    pub(super) fn view(&self) -> View {
        self.game.view(self.person)
    }

    pub(super) fn record(&self) -> Record {
        let mut record = Record::from(&self.game);
        *record.tags_mut() = self.tags.clone();
        record
    }

    pub(super) fn saving(&self) -> Saving<Record> {
        Saving::new(self.record(), self.file.clone(), &self.bot.to_string())
    }

    /// Plays on until the person has a choice to make, or the game is over. A `resolve` that is
    /// their only move is made for them, and the bots cannot tell.
    pub(super) fn advance(&mut self, randomness: Randomness) -> Result<()> {
        while let Some(player) = self.game.to_move().filter(|_| !self.asks_person()) {
            let seed = randomness.number(self.game.moves().len() as u64)?;
            let mv = self.bot.choose(&self.game.view(player), seed);
            self.game.play(mv.context("the bot gave no move")?)?;
        }
        Ok(())
    }

    fn asks_person(&self) -> bool {
        let state = self.game.state();
        state.to_move() == Some(self.person) && *state.legal_moves() != [Move::RESOLVE]
    }

    /// The game as it was at the person's last choice, if they have made one.
    pub(super) fn before_last_choice(&self) -> Option<Game> {
        let mut earlier = self.clone();
        while earlier.game.undo() {
            if earlier.asks_person() {
                return Some(earlier.game);
            }
        }
        None
    }

    /// Whether there is a game that the person would lose by leaving.
    pub(super) fn is_under_way(&self) -> bool {
        self.game.outcome().is_none() && self.before_last_choice().is_some()
    }

    /// What the person has seen happen since their last choice, that one included.
    pub(super) fn news(&self) -> Result<Vec<String>> {
        let mut game = self.before_last_choice().unwrap_or_else(|| Game::new(self.game.start()));
        let mut passages = Vec::new();
        for &mv in &self.game.moves()[game.moves().len()..] {
            let before = game.view(self.person);
            game.play(mv)?;
            passages.push(Narrator::new(self.person).passage(&before, mv, &game.view(self.person)));
        }
        passages.retain(|passage| !passage.is_empty());
        Ok(passages)
    }
}
