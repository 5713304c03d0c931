//! The game of the protocol, and the commands that change it.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use cuttle_rules::text::Quoted;
use cuttle_rules::{Game, Position, Rules, State};
use cuttle_serde::Record;

use super::answers::{QUESTIONS, events};
use super::counts::Counts;
use super::multiplayer::MultiplayerGame;
use super::words::{arguments, first_word, parse_seed};
use crate::parse::RuleSets;
use crate::parse::multiplayer::{AnyRecord, rules_named_in};

/// The game that the protocol's commands act on.
#[derive(Debug, Default)]
pub(crate) struct Engine {
    rule_sets: RuleSets,
    game: Option<Game>,
    /// The tags of the record that the game was loaded from.
    tags: BTreeMap<String, String>,
    counts: Counts,
    /// A game of three or four, which then takes the place of `game`.
    multiplayer: Option<MultiplayerGame>,
}

/// What a command that succeeded has to say.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Reply {
    /// The line was blank.
    Nothing,
    /// `ok`, and this answer unless it is empty.
    Done(String),
    Quit,
}

impl Engine {
    pub(crate) fn new(rule_sets: RuleSets) -> Engine {
        Engine { rule_sets, ..Engine::default() }
    }

    /// Carries out one line. After an error the game is as it was.
    pub(super) fn execute(&mut self, line: &str) -> Result<Reply> {
        let (command, rest) = first_word(line);
        let mut answer = String::new();
        match command.to_ascii_lowercase().as_str() {
            "" => return Ok(Reply::Nothing),
            "quit" => {
                let [] = arguments(rest, "quit")?;
                return Ok(Reply::Quit);
            }
            "position" => {
                ensure!(!rest.is_empty(), "the command is `position TEXT`");
                match rules_named_in(rest).and_then(|name| self.rule_sets().multiplayer(name)) {
                    Some(_) => self.start_multiplayer(MultiplayerGame::new(rest.parse()?)),
                    None => self.start(Game::new(self.position(rest)?.state())),
                }
            }
            "deal" => {
                let [rules, seed] = arguments(rest, "deal RULES SEED")?;
                if let Some(rules) = self.rule_sets().multiplayer(rules) {
                    self.start_multiplayer(MultiplayerGame::deal(rules, seed)?);
                    return Ok(Reply::Done(answer));
                }
                let rules = *self.rule_sets().find(rules)?;
                self.start(Game::new(match seed.eq_ignore_ascii_case("secure") {
                    true => State::deal_secure(&rules)?,
                    false => State::deal(&rules, parse_seed(seed)?),
                }));
            }
            "load" => {
                ensure!(!rest.is_empty(), "the command is `load JSON`");
                match AnyRecord::new(Record::from_json(rest))? {
                    AnyRecord::ForTwo(record) => {
                        self.start(record.to_game());
                        self.tags.clone_from(record.tags());
                        self.counts.note_start(true);
                    }
                    AnyRecord::Multiplayer(record) => {
                        self.start_multiplayer(MultiplayerGame::load(&record));
                    }
                }
            }
            word if let Some(game) = &mut self.multiplayer => answer = game.execute(word, rest)?,
            "play" => self.game()?.play(rest.parse()?)?,
            "undo" => {
                let [] = arguments(rest, "undo")?;
                ensure!(self.game()?.undo(), "there is no move to undo");
                self.counts.note_undo(started(&mut self.game)?);
            }
            "takeback" => {
                let [player] = arguments(rest, "takeback P")?;
                self.game()?.take_back(player.parse()?)?;
                self.counts.note_undo(started(&mut self.game)?);
            }
            "concede" => {
                let [player] = arguments(rest, "concede P")?;
                self.game()?.concede(player.parse()?)?;
            }
            "timeout" => {
                let [player] = arguments(rest, "timeout P")?;
                self.game()?.time_out(player.parse()?)?;
            }
            "events" => answer = events(started(&mut self.game)?, rest, &mut self.counts)?,
            "record" => {
                let [] = arguments(rest, "record")?;
                let mut record = Record::from(&*self.game()?);
                record.tags_mut().clone_from(&self.tags);
                answer = record.to_json().context("the record cannot be written")?;
            }
            word => {
                let question = QUESTIONS.into_iter().find(|&(name, _)| name == word);
                let (_, answerer) = question.with_context(|| {
                    let questions = QUESTIONS.map(|(name, _)| name).join(", ");
                    format!("{} is not a command ({COMMANDS}, {questions})", Quoted(command))
                })?;
                answer = answerer(self.game()?, rest)?;
            }
        }
        Ok(Reply::Done(answer))
    }

    /// The rule sets that a command can name. A loaded record may have brought one of its own.
    fn rule_sets(&self) -> RuleSets {
        self.rule_sets.and(self.game.as_ref().map(Game::rules))
    }

    fn position(&self, text: &str) -> Result<Position> {
        let position = self.rule_sets().position(text)?;
        let named = position.state().rules();
        // The text may have come from `show` or `sample`, and then means the game's own rule set.
        let is_rival = |rules: &Rules| rules.name() == named.name() && rules != named;
        ensure!(
            !self.game.as_ref().map(Game::rules).is_some_and(is_rival),
            "rules: {} names both the loaded game's rule set and a different one. `load` a record \
             with this start to mean the first, or `deal` a game before this to mean the second",
            Quoted(named.name())
        );
        Ok(position)
    }

    fn start(&mut self, game: Game) {
        (self.game, self.multiplayer) = (Some(game), None);
        self.tags.clear();
        self.counts.note_start(false);
    }

    fn start_multiplayer(&mut self, game: MultiplayerGame) {
        (self.game, self.multiplayer) = (None, Some(game));
    }

    fn game(&mut self) -> Result<&mut Game> {
        started(&mut self.game)
    }
}

fn started(game: &mut Option<Game>) -> Result<&mut Game> {
    game.as_mut().context("there is no game yet: start one with `deal` or `position`")
}

/// Those that are not among the [`QUESTIONS`].
const COMMANDS: &str =
    "position, deal, load, play, undo, takeback, concede, timeout, events, record, quit";
