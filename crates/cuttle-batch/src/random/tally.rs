//! How a number of games came out.

use std::iter::Sum;
use std::ops::Add;

use cuttle_rules::{Outcome, Player};

/// A game that is still going after this many moves is cut off.
pub(super) const MAX_MOVES: u16 = 1000;

/// How a number of random games came out. Tallies add up, with `+` or `sum`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    wins: [u64; 2],
    stalemates: u64,
    cut_off: u64,
    moves: u64,
    in_lanes: u64,
}

impl Tally {
    /// How many games there were.
    #[must_use]
    pub const fn games(&self) -> u64 {
        self.wins[0] + self.wins[1] + self.stalemates + self.cut_off
    }

    /// The moves of all the games, those of chance included.
    #[must_use]
    pub const fn moves(&self) -> u64 {
        self.moves
    }

    /// How many games had this `outcome`.
    #[must_use]
    pub const fn count(&self, outcome: Outcome) -> u64 {
        match outcome {
            Outcome::Won(player) => self.wins[player.index()],
            Outcome::Stalemate => self.stalemates,
        }
    }

    /// How many games were still going after 1,000 moves, and so have no outcome.
    #[must_use]
    pub const fn cut_off(&self) -> u64 {
        self.cut_off
    }

    /// How many games were played [in lanes](crate::Way::Lanes).
    #[must_use]
    pub const fn in_lanes(&self) -> u64 {
        self.in_lanes
    }

    /// `player`'s share of the games, from 0 to 1. A game that nobody won counts half, and with no
    /// games the share is a half.
    #[must_use]
    pub fn score(&self, player: Player) -> f64 {
        let lead = self.wins[player] as f64 - self.wins[player.opponent()] as f64;
        0.5 + 0.5 * lead / self.games().max(1) as f64
    }

    /// Some `games` that all had one `outcome`, or were cut off, with their `moves` in all.
    #[inline]
    pub(super) fn of(games: u64, outcome: Option<Outcome>, moves: u64) -> Tally {
        let count = |end| games * u64::from(outcome == end);
        Tally {
            wins: [count(Some(Outcome::Won(Player::One))), count(Some(Outcome::Won(Player::Two)))],
            stalemates: count(Some(Outcome::Stalemate)),
            cut_off: count(None),
            moves,
            in_lanes: 0,
        }
    }

    pub(super) fn all_in_lanes(self) -> Tally {
        Tally { in_lanes: self.games(), ..self }
    }
}

impl Add for Tally {
    type Output = Tally;

    #[inline]
    fn add(self, other: Tally) -> Tally {
        Tally {
            wins: [self.wins[0] + other.wins[0], self.wins[1] + other.wins[1]],
            stalemates: self.stalemates + other.stalemates,
            cut_off: self.cut_off + other.cut_off,
            moves: self.moves + other.moves,
            in_lanes: self.in_lanes + other.in_lanes,
        }
    }
}

impl Sum for Tally {
    #[inline]
    fn sum<I: Iterator<Item = Tally>>(tallies: I) -> Tally {
        tallies.fold(Tally::default(), Tally::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Random games never last so long.
    #[test]
    fn games_that_were_cut_off_are_counted_and_score_half() {
        let tally = [
            (1, None),
            (2, Some(Outcome::Won(Player::One))),
            (4, None),
            (1, Some(Outcome::Won(Player::Two))),
        ]
        .into_iter()
        .map(|(games, end)| Tally::of(games, end, 0))
        .sum::<Tally>();
        assert_eq!((tally.games(), tally.cut_off(), tally.score(Player::One)), (8, 5, 0.5625));
    }
}
