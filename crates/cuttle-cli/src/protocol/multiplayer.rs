//! The commands that serve a game of three or four players.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use cuttle_multiplayer::{Game, Move, Record, RefereeView, Rules, State};
use cuttle_rules::Refusal;
use cuttle_rules::text::Quoted;
use cuttle_serde::to_json;

use super::answers::verdict;
use super::words::{arguments, first_word, parse_seed};
use crate::parse::multiplayer::{Audience, Bot, view_of};
use crate::parse::parse_depth;

#[derive(Debug)]
pub(super) struct MultiplayerGame {
    game: Game,
    /// The tags of the record that it was loaded from.
    tags: BTreeMap<String, String>,
}

impl MultiplayerGame {
    pub(super) fn new(start: State) -> MultiplayerGame {
        MultiplayerGame { game: Game::new(start), tags: BTreeMap::new() }
    }

    pub(super) fn deal(rules: &'static Rules, seed: &str) -> Result<MultiplayerGame> {
        Ok(MultiplayerGame::new(match seed.eq_ignore_ascii_case("secure") {
            true => State::deal_secure(rules)?,
            false => State::deal(rules, parse_seed(seed)?),
        }))
    }

    pub(super) fn load(record: &Record) -> MultiplayerGame {
        MultiplayerGame { game: record.to_game(), tags: record.tags().clone() }
    }

    /// Carries out a command that starts no new game, and gives its answer.
    pub(super) fn execute(&mut self, command: &str, rest: &str) -> Result<String> {
        let MultiplayerGame { game, tags } = self;
        let state = game.state();
        let alone = |answer| arguments(rest, command).map(|[]| answer);
        match command {
            "show" => alone(state.to_string()),
            "status" => alone(state.status().to_string()),
            "moves" => {
                alone(Vec::from_iter(game.legal_moves().iter().map(Move::to_string)).join(","))
            }
            "play" => Ok(game.play(rest.parse()?).map(|()| String::new())?),
            "undo" => {
                let answer = alone(String::new())?;
                ensure!(game.undo(), "there is no move to undo");
                Ok(answer)
            }
            "perft" => {
                let [depth] = arguments(rest, "perft N")?;
                Ok(state.perft(parse_depth(depth)?).to_string())
            }
            "view" => view(game, rest),
            "check" => check(game, rest),
            "go" => {
                let [agent, seed] = arguments(rest, "go AGENT SEED")?;
                let (bot, seed) = (agent.parse::<Bot>()?, parse_seed(seed)?);
                let choice =
                    state.to_move().and_then(|player| bot.choose(&game.view(player), seed));
                Ok(choice.context("the game is over")?.to_string())
            }
            "record" => {
                let mut record = Record::from(&*game);
                record.tags_mut().clone_from(tags);
                alone(record.to_json()?)
            }
            _ => bail!(
                "{} is not a command in a game of {}, which has {} players (position, deal, load, \
                 show, status, moves, play, undo, perft, view, check, go, record, quit)",
                Quoted(command),
                state.rules().name(),
                state.rules().players().len()
            ),
        }
    }
}

fn view(game: &Game, rest: &str) -> Result<String> {
    let audience: Audience = arguments(rest, "view P").and_then(|[word]| word.parse())?;
    Ok(match audience {
        Audience::Referee => to_json(&RefereeView::from(game))?,
        Audience::Viewer(viewer) => to_json(&view_of(game, viewer)?)?,
    })
}

fn check(game: &Game, rest: &str) -> Result<String> {
    let (viewer, text) = first_word(rest);
    ensure!(!text.is_empty(), "the command is `check P MOVE`");
    let view = view_of(game, viewer.parse()?)?;
    verdict(text.parse().map_err(Refusal::from).and_then(|mv| Ok(view.check(mv)?)).err())
}
