use core::fmt;
use core::ops::{Index, IndexMut};

use crate::text::padded;

/// One of the two seats. It indexes any array of two: `hands[Player::One]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Player {
    /// Moves first.
    #[default]
    One = 0,
    /// The dealer.
    Two = 1,
}

impl Player {
    /// Both players, in the order of play.
    pub const ALL: [Player; 2] = [Player::One, Player::Two];

    /// The other player.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Player {
        self.opponent_if(true)
    }

    /// 0 for player 1, and 1 for player 2.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// This player's entry of `pair`, without taking the pair's address. See [`crate::play`].
    #[inline(always)]
    pub(crate) fn pick<T>(self, [one, two]: [T; 2]) -> T {
        core::hint::select_unpredictable(self == Player::One, one, two)
    }

    #[inline]
    pub(crate) const fn opponent_if(self, swap: bool) -> Player {
        if matches!(self, Player::Two) != swap { Player::Two } else { Player::One }
    }
}

/// `1` or `2`.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.index() + 1).fmt(f)
    }
}

impl<T> Index<Player> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        &self[player.index()]
    }
}

impl<T> IndexMut<Player> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self[player.index()]
    }
}

/// Whoever makes a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Actor {
    /// A player, by choice.
    Player(Player),
    /// Chance, which makes each of its legal moves with equal probability.
    Chance,
}

impl Actor {
    /// The player, unless it is chance.
    #[inline]
    #[must_use]
    pub const fn player(self) -> Option<Player> {
        match self {
            Actor::Player(player) => Some(player),
            Actor::Chance => None,
        }
    }
}

impl From<Player> for Actor {
    fn from(player: Player) -> Actor {
        Actor::Player(player)
    }
}

/// `player 1`, `player 2` or `chance`.
impl fmt::Display for Actor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(self, f, |f| match self {
            Actor::Player(player) => write!(f, "player {player}"),
            Actor::Chance => f.write_str("chance"),
        })
    }
}
