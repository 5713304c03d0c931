//! The seats, and those who watch them.

use core::ops::{Index, IndexMut};

/// A seat. Turns go up the seats and round. `cutthroat` has no fourth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Player {
    One,
    Two,
    Three,
    Four,
}

impl Player {
    /// All four. Those of one game are [`Rules::players`](crate::Rules::players).
    pub const ALL: [Player; 4] = [Player::One, Player::Two, Player::Three, Player::Four];

    /// The place in [`Player::ALL`].
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl<T> Index<Player> for [T; 4] {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self[player.index()]
    }
}

impl<T> IndexMut<Player> for [T; 4] {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self[player.index()]
    }
}

/// Someone who has a [`View`](crate::View) of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    /// The player in this seat.
    Player(Player),
    /// Sees only what is public.
    Spectator,
}

impl Viewer {
    /// The viewer's seat, if they have one.
    #[must_use]
    pub const fn player(self) -> Option<Player> {
        match self {
            Viewer::Player(player) => Some(player),
            Viewer::Spectator => None,
        }
    }
}

impl From<Player> for Viewer {
    fn from(player: Player) -> Viewer {
        Viewer::Player(player)
    }
}
