use core::fmt;

use crate::{Outcome, Player, State};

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

    /// The ending that follows from the position alone.
    pub(crate) fn of(state: &State<'_>) -> Option<Ending> {
        Some(state.outcome()?.winner().map_or(Ending::Passes, Ending::Goal))
    }
}

/// `won 1`, `won 2`, `stalemate`, `conceded by 1`, `conceded by 2` or `agreed stalemate`.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Goal(_) | Ending::Passes => self.outcome().fmt(f),
            Ending::Conceded(player) => write!(f, "conceded by {player}"),
            Ending::Agreed => f.write_str("agreed stalemate"),
        }
    }
}
