//! What each command of the protocol does.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use cuttle_ai::Bot;
use cuttle_rules::text::Quoted;
use cuttle_rules::{Actor, Game, Move, Position, Rules, State, Viewer};
use cuttle_serde::{NumberedEvent, Record, Stored};

use crate::depth::parse_depth;
use crate::tables::Tables;

/// The game that the protocol's commands act on.
#[derive(Debug, Default)]
pub struct Engine {
    tables: Tables,
    game: Option<Game>,
    /// The tags of the record that the game was loaded from.
    tags: BTreeMap<String, String>,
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
    pub(crate) fn new(tables: Tables) -> Engine {
        Engine { tables, ..Engine::default() }
    }

    /// Carries out one line. After an error the game is as it was.
    pub(super) fn execute(&mut self, line: &str) -> Result<Reply> {
        let line = line.trim();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let mut answer = String::new();
        match command.to_ascii_lowercase().as_str() {
            "" => return Ok(Reply::Nothing),
            "quit" => {
                let [] = arguments(rest, "quit")?;
                return Ok(Reply::Quit);
            }
            "position" => {
                ensure!(!rest.is_empty(), "the command is `position TEXT`");
                self.start(Game::new(self.position(rest)?.state()));
            }
            "deal" => {
                let [rules, seed] = arguments(rest, "deal RULES SEED")?;
                self.start(Game::new(State::deal(self.tables().find(rules)?, parse_seed(seed)?)));
            }
            "load" => {
                ensure!(!rest.is_empty(), "the command is `load JSON`");
                let record = Record::from_json(rest)?;
                self.start(record.to_game());
                self.tags.clone_from(record.tags());
            }
            "play" => self.game()?.play(rest.parse()?)?,
            "undo" => {
                let [] = arguments(rest, "undo")?;
                ensure!(self.game()?.undo(), "there is no move to undo");
            }
            query => answer = self.answer(query, rest)?,
        }
        Ok(Reply::Done(answer))
    }

    /// Answers a command that changes nothing.
    fn answer(&mut self, query: &str, rest: &str) -> Result<String> {
        Ok(match query {
            "show" => {
                let [] = arguments(rest, "show")?;
                self.game()?.state().to_string()
            }
            "status" => {
                let [] = arguments(rest, "status")?;
                self.game()?.status().to_string()
            }
            "moves" => {
                let [] = arguments(rest, "moves")?;
                self.game()?.legal_moves().iter().map(Move::to_string).collect::<Vec<_>>().join(",")
            }
            "perft" => {
                let [depth] = arguments(rest, "perft N")?;
                let (depth, game) = (parse_depth(depth)?, self.game()?);
                let conceded = game.ending().is_some() && depth > 0;
                if conceded { 0 } else { game.state().perft(depth) }.to_string()
            }
            "view" => {
                let [viewer] = arguments(rest, "view P")?;
                serde_json::to_string(&Stored(self.game()?.view(viewer.parse::<Viewer>()?)))?
            }
            "events" => {
                let usage = "events P [SEEN]";
                let all = || arguments(rest, usage).map(|[viewer]| [viewer, "0"]);
                let [viewer, seen] = arguments(rest, usage).or_else(|_| all())?;
                self.events(viewer.parse()?, seen)?
            }
            "record" => {
                let [] = arguments(rest, "record")?;
                let mut record = Record::from(&*self.game()?);
                record.tags_mut().clone_from(&self.tags);
                record.to_json()
            }
            "sample" => {
                let [viewer, seed] = arguments(rest, "sample P SEED")?;
                let view = self.game()?.view(viewer.parse::<Viewer>()?);
                let mut rng = fastrand::Rng::with_seed(parse_seed(seed)?);
                view.sample(|count| rng.u32(..count as u32) as usize).to_string()
            }
            "go" => {
                let [agent, seed] = arguments(rest, "go AGENT SEED")?;
                let (bot, seed, game) = (agent.parse::<Bot>()?, parse_seed(seed)?, self.game()?);
                let Actor::Player(player) = game.to_move().context("the game is over")? else {
                    bail!("chance is to move: pick one of `moves` at random");
                };
                bot.seat(player).choose(game, seed).context("the agent gave no move")?.to_string()
            }
            _ => bail!("{} is not a command ({COMMANDS})", Quoted(query)),
        })
    }

    fn events(&mut self, viewer: Viewer, seen: &str) -> Result<String> {
        let game = self.game()?;
        let count = game.events(viewer).len();
        // A client that claims more has missed an undo or a new game, and must start again.
        let seen = seen.parse().ok().filter(|&seen| seen <= count).with_context(|| {
            format!("{} is not a count of events seen (0 to {count})", Quoted(seen))
        })?;
        let news: Vec<_> = game.events_since(viewer, seen).map(NumberedEvent::from).collect();
        Ok(serde_json::to_string(&news)?)
    }

    /// The tables that a command can name. A loaded record may have brought one of its own.
    fn tables(&self) -> Tables {
        self.tables.and(self.game.as_ref().map(Game::rules))
    }

    fn position(&self, text: &str) -> Result<Position> {
        let position = self.tables().position(text)?;
        let named = position.state().rules();
        // The text may have come from `show` or `sample`, and then means the game's own table.
        let is_rival = |rules: &Rules| rules.name() == named.name() && rules != named;
        ensure!(
            !self.game.as_ref().map(Game::rules).is_some_and(is_rival),
            "rules: {} names both the loaded game's table and a different one. `load` a record \
             with this start to mean the first, or `deal` a game before this to mean the second",
            Quoted(named.name())
        );
        Ok(position)
    }

    fn start(&mut self, game: Game) {
        self.game = Some(game);
        self.tags.clear();
    }

    fn game(&mut self) -> Result<&mut Game> {
        self.game.as_mut().context("there is no game yet: start one with `deal` or `position`")
    }
}

const COMMANDS: &str = "position, deal, show, status, moves, play, undo, perft, view, events, sample, record, load, go, quit";

/// The `N` words of `rest`.
fn arguments<'a, const N: usize>(rest: &'a str, usage: &str) -> Result<[&'a str; N]> {
    let words: Vec<&str> = rest.split_whitespace().take(N + 1).collect();
    let hint = if rest.contains('\r') { ", and a line ends in LF or CRLF, not in CR" } else { "" };
    words.try_into().ok().with_context(|| format!("the command is `{usage}`{hint}"))
}

fn parse_seed(word: &str) -> Result<u64> {
    word.parse().ok().with_context(|| format!("{} is not a seed (0 to {})", Quoted(word), u64::MAX))
}
