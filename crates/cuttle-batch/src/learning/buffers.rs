//! The arrays that a step fills.

use super::error::{BatchError, check_length};
use super::layout::LEN;
use super::split::Split;

/// The caller's memory, which a step overwrites. Each slice has one row for each game, with no gaps.
///
/// A game that ends is dealt again in the same step. Its rewards and its two flags then tell of
/// the game that ended, and its observation, its mask and its player are those of the new one.
#[derive(Debug)]
pub struct Buffers<'a> {
    /// Rows of [`Encoder::size`](crate::Encoder::size): what the player to move knows.
    pub observations: &'a mut [u8],
    /// Rows of [`ActionSpace::count`](crate::ActionSpace::count): whether each action is legal.
    /// At least one is.
    pub masks: &'a mut [bool],
    /// The player to move: 0 for player 1, and 1 for player 2.
    pub players: &'a mut [u8],
    /// Rows of two, for player 1 and player 2: 1 for a win in this step, -1 for a loss, or else 0.
    pub rewards: &'a mut [f32],
    /// Whether the game ended in this step, in a win or a stalemate.
    pub terminated: &'a mut [bool],
    /// Whether it was [cut off](crate::BatchBuilder::max_moves) instead.
    pub truncated: &'a mut [bool],
}

impl Buffers<'_> {
    /// Checks that there are rows for `games` games, with masks of `actions` entries.
    pub(super) fn check(&self, games: usize, actions: usize) -> Result<(), BatchError> {
        check_length("observations", self.observations, games * LEN)?;
        check_length("masks", self.masks, games * actions)?;
        check_length("players", self.players, games)?;
        check_length("rewards", self.rewards, games * 2)?;
        check_length("terminated", self.terminated, games)?;
        check_length("truncated", self.truncated, games)
    }
}

/// For buffers that are checked, and not empty.
impl Split for Buffers<'_> {
    fn games(&self) -> usize {
        self.players.len()
    }

    fn split(self, games: usize) -> (Self, Self) {
        let actions = self.masks.len() / self.games();
        let (observations, later_observations) = self.observations.split_at_mut(games * LEN);
        let (masks, later_masks) = self.masks.split_at_mut(games * actions);
        let (players, later_players) = self.players.split_at_mut(games);
        let (rewards, later_rewards) = self.rewards.split_at_mut(games * 2);
        let (terminated, later_terminated) = self.terminated.split_at_mut(games);
        let (truncated, later_truncated) = self.truncated.split_at_mut(games);
        let later = Buffers {
            observations: later_observations,
            masks: later_masks,
            players: later_players,
            rewards: later_rewards,
            terminated: later_terminated,
            truncated: later_truncated,
        };
        (Buffers { observations, masks, players, rewards, terminated, truncated }, later)
    }
}

/// [`Buffers`] that own their memory. [`Batch::arrays`](crate::Batch::arrays) makes them, and a
/// step takes `&mut` of them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Arrays {
    /// As [`Buffers::observations`].
    pub observations: Vec<u8>,
    /// As [`Buffers::masks`].
    pub masks: Vec<bool>,
    /// As [`Buffers::players`].
    pub players: Vec<u8>,
    /// As [`Buffers::rewards`].
    pub rewards: Vec<f32>,
    /// As [`Buffers::terminated`].
    pub terminated: Vec<bool>,
    /// As [`Buffers::truncated`].
    pub truncated: Vec<bool>,
}

impl Arrays {
    pub(super) fn zeros(games: usize, actions: usize) -> Arrays {
        Arrays {
            observations: vec![0; games * LEN],
            masks: vec![false; games * actions],
            players: vec![0; games],
            rewards: vec![0.0; games * 2],
            terminated: vec![false; games],
            truncated: vec![false; games],
        }
    }
}

impl<'a> From<&'a mut Arrays> for Buffers<'a> {
    fn from(arrays: &'a mut Arrays) -> Buffers<'a> {
        let Arrays { observations, masks, players, rewards, terminated, truncated } = arrays;
        Buffers { observations, masks, players, rewards, terminated, truncated }
    }
}
