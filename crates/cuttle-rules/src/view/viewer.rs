use core::fmt;

use crate::cards::Player;

/// Whose knowledge a [`View`](crate::View) or a list of events holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Viewer {
    /// One of the players.
    Player(Player),
    /// Someone who knows only what is public.
    Spectator,
}

impl Viewer {
    /// Player 1, player 2 and the spectator.
    pub const ALL: [Viewer; 3] =
        [Viewer::Player(Player::One), Viewer::Player(Player::Two), Viewer::Spectator];

    /// The player, unless this is the spectator.
    #[inline]
    #[must_use]
    pub const fn player(self) -> Option<Player> {
        match self {
            Viewer::Player(player) => Some(player),
            Viewer::Spectator => None,
        }
    }

    /// The place in [`Viewer::ALL`].
    #[inline]
    pub(crate) const fn index(self) -> usize {
        match self {
            Viewer::Player(player) => player.index(),
            Viewer::Spectator => 2,
        }
    }
}

impl From<Player> for Viewer {
    #[inline]
    fn from(player: Player) -> Viewer {
        Viewer::Player(player)
    }
}

/// `1`, `2` or `spectator`.
impl fmt::Display for Viewer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Viewer::Player(player) => player.fmt(f),
            Viewer::Spectator => f.pad("spectator"),
        }
    }
}
