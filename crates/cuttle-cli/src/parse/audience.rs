//! Whom a command shows a game to.

use std::str::FromStr;

use anyhow::{Context, Error, Result};
use cuttle_rules::{Event, Game, Viewer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Audience {
    /// Sees every card.
    Referee,
    Viewer(Viewer),
}

impl Audience {
    pub(crate) fn events(self, game: &Game) -> Vec<Event> {
        match self {
            Audience::Referee => game.referee_events(),
            Audience::Viewer(viewer) => game.events(viewer).to_vec(),
        }
    }
}

impl FromStr for Audience {
    type Err = Error;

    fn from_str(word: &str) -> Result<Audience> {
        if word.eq_ignore_ascii_case("referee") {
            return Ok(Audience::Referee);
        }
        word.parse().map(Audience::Viewer).ok().context("it is 1, 2, spectator or referee")
    }
}
