//! Runs of games that can be cut apart, for threads to share.

use std::ops::Range;

/// Something with an entry, or a row, for each of a run of games.
pub(super) trait Split: Sized {
    fn games(&self) -> usize;

    /// The part of the first `games` games, and that of the others.
    fn split(self, games: usize) -> (Self, Self);
}

impl Split for Range<usize> {
    fn games(&self) -> usize {
        self.len()
    }

    fn split(self, games: usize) -> (Self, Self) {
        (self.start..self.start + games, self.start + games..self.end)
    }
}

impl<T> Split for &mut [T] {
    fn games(&self) -> usize {
        self.len()
    }

    fn split(self, games: usize) -> (Self, Self) {
        self.split_at_mut(games)
    }
}

/// Two things of the same games.
impl<A: Split, B: Split> Split for (A, B) {
    fn games(&self) -> usize {
        self.0.games()
    }

    fn split(self, games: usize) -> (Self, Self) {
        let ((a, later_a), (b, later_b)) = (self.0.split(games), self.1.split(games));
        ((a, b), (later_a, later_b))
    }
}

#[cfg(test)]
mod tests {
    use super::Split;

    #[test]
    fn a_pair_has_as_many_games_as_its_halves() {
        let mut rows = [0; 5];
        let (front, back) = (&mut rows[..], 0..5).split(2);
        assert_eq!((front.games(), back.games(), back.1), (2, 3, 2..5));
    }
}
