//! A bot at one game.

use std::fmt;

use cuttle_rules::{Actor, Event, Game, Move, Player};
use fastrand::Rng;

use super::agent::{Agent, Random};
use super::error::AgentError;
use super::{Bot, Kind};
use crate::seed::derive_seed;

impl Bot {
    /// Sits down as `player` at one game.
    #[must_use]
    pub fn seat(&self, player: Player) -> Seat {
        Seat { bot: self.clone(), player, agent: self.agent(), heard: Vec::new() }
    }
}

/// A [`Bot`] in one seat of one game. It passes its agent that player's view and events, and
/// nothing else. If the game lacks events that the agent has heard, as after an undo, it starts over
/// with a fresh agent.
pub struct Seat {
    bot: Bot,
    player: Player,
    /// A cheat has none.
    agent: Option<Box<dyn Agent + Send>>,
    heard: Vec<Event>,
}

impl Seat {
    /// The bot's move in `game`, or `None` if it is not this seat's move or the agent fails. The
    /// move is not played.
    pub fn choose(&mut self, game: &Game, seed: u64) -> Option<Move> {
        self.try_choose(game, seed).ok()?
    }

    /// As [`choose`](Seat::choose), and tells why the agent failed.
    ///
    /// # Errors
    /// Those of [`Agent::try_choose`]. No built-in bot has any.
    pub fn try_choose(&mut self, game: &Game, seed: u64) -> Result<Option<Move>, AgentError> {
        if game.to_move() != Some(Actor::Player(self.player)) {
            return Ok(None);
        }
        self.observe(game);
        if Rng::with_seed(derive_seed(seed, 1)).f32() < self.bot.carelessness {
            return Ok(Random.choose(&game.view(self.player), seed));
        }
        if let Kind::Peeker(peeker) = self.bot.kind {
            return Ok(peeker.choose(&game.state()));
        }
        let agent = self.agent.as_mut();
        agent.map_or(Ok(None), |agent| agent.try_choose(&game.view(self.player), seed))
    }

    /// Tells the agent the events that it has not heard. [`choose`](Seat::choose) does so itself:
    /// call this to let the agent hear how the game ended.
    pub fn observe(&mut self, game: &Game) {
        let events = game.events(self.player);
        if !events.starts_with(&self.heard) {
            *self = self.bot.seat(self.player);
        }
        let news = &events[self.heard.len()..];
        if let Some(agent) = &mut self.agent {
            agent.observe(news);
        }
        self.heard.extend_from_slice(news);
    }
}

impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Seat").field("player", &self.player).finish_non_exhaustive()
    }
}
