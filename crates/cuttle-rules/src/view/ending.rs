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
}

impl Ending {
    /// Who won, if anyone.
    #[inline]
    #[must_use]
    pub const fn outcome(self) -> Outcome {
        match self {
            Ending::Goal(player) => Outcome::Won(player),
            Ending::Conceded(player) => Outcome::Won(player.opponent()),
            Ending::Passes | Ending::Agreed => Outcome::Stalemate,
        }
    }

    /// Whether players ended the game by their word, so that the position does not show it.
    #[inline]
    #[must_use]
    pub const fn is_declared(self) -> bool {
        matches!(self, Ending::Conceded(_) | Ending::Agreed)
    }

    pub(crate) fn write_sentence(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Goal(player) => write!(f, "Player {player} reaches their goal and wins."),
            Ending::Passes => f.write_str("The passes end the game in a stalemate."),
            Ending::Conceded(player) => {
                write!(f, "Player {player} concedes, and player {} wins.", player.opponent())
            }
            Ending::Agreed => f.write_str("The players agree to a stalemate."),
        }
    }
}

impl State<'_> {
    /// How the game ended, or `None` while it goes on. A position shows only a goal or the passes:
    /// [`Game::ending`](crate::Game::ending) knows of concessions and agreed stalemates too.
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

/// `won 1`, `won 2`, `stalemate`, `conceded by 1`, `conceded by 2` or `agreed stalemate`.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(self, f, |f| match self {
            Ending::Goal(_) | Ending::Passes => self.outcome().fmt(f),
            Ending::Conceded(player) => write!(f, "conceded by {player}"),
            Ending::Agreed => f.write_str("agreed stalemate"),
        })
    }
}
