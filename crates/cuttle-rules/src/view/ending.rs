use core::fmt;

use crate::cards::Player;
use crate::state::{Outcome, State};
use crate::text::padded;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// This player reached their goal.
    Goal(Player),
    /// The players passed until it was a stalemate.
    Passes,
    /// This player gave up.
    Conceded(Player),
    /// The players agreed to a stalemate.
    Agreed,
    /// This player ran out of time, by the clock of whoever ran the game.
    Timeout(Player),
}

impl Ending {
    /// Who won, if anyone.
    #[inline]
    #[must_use]
    pub const fn outcome(self) -> Outcome {
        match self {
            Ending::Goal(player) => Outcome::Won(player),
            Ending::Conceded(player) | Ending::Timeout(player) => Outcome::Won(player.opponent()),
            Ending::Passes | Ending::Agreed => Outcome::Stalemate,
        }
    }

    /// Whether a player's word or a clock ended the game, so that the position does not show it.
    #[inline]
    #[must_use]
    pub const fn is_declared(self) -> bool {
        matches!(self, Ending::Conceded(_) | Ending::Agreed | Ending::Timeout(_))
    }
}

impl State<'_> {
    /// How the game ended, or `None` while it goes on. A position shows only a goal or the passes:
    /// [`Game::ending`](crate::Game::ending) knows of the [declared](Ending::is_declared) endings too.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, Ending, Move, State};
    ///
    /// let state = State::parse(&CLASSIC, "passes=2 rest=scrap")?;
    /// assert_eq!(state.ending(), None);
    /// assert_eq!(state.apply(Move::PASS)?.ending(), Some(Ending::Passes));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn ending(&self) -> Option<Ending> {
        Some(self.outcome()?.winner().map_or(Ending::Passes, Ending::Goal))
    }
}

/// `won 1`, `won 2`, `stalemate`, `conceded by P`, `timeout by P` or `agreed stalemate`.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(self, f, |f| match self {
            Ending::Goal(_) | Ending::Passes => self.outcome().fmt(f),
            Ending::Conceded(player) => write!(f, "conceded by {player}"),
            Ending::Agreed => f.write_str("agreed stalemate"),
            Ending::Timeout(player) => write!(f, "timeout by {player}"),
        })
    }
}
