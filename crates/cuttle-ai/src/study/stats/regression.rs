//! What each rank is worth in the opening hand, by least squares.

use std::array;

use cuttle_rules::{CardSet, Player, Rank, State};

use super::normal;
use crate::stats::estimate::Estimate;

/// A constant, and every rank but the King. The worths add up to nothing, which gives the King's.
const TERMS: usize = 13;
const KING: usize = Rank::King.index();
/// With fewer games the errors cannot be trusted.
const MIN_GAMES: usize = 3 * TERMS;

type Row = [f64; TERMS];

pub(crate) struct Fit {
    /// The score that a card of each rank adds to a hand, in place of an average card.
    pub(crate) worths: [Estimate; 13],
    /// The share of the score's variance that the ranks in both hands explain.
    pub(crate) explained: Estimate,
}

/// Fits player 1's score in each game to the hands that it started from.
pub(crate) fn fit<'a>(games: impl Iterator<Item = (State<'a>, f64)>) -> Option<Fit> {
    let games = Vec::from_iter(games.map(|(start, score)| (row(&start), score)));
    if games.len() < MIN_GAMES {
        return None;
    }
    let sum = |of: &dyn Fn(&Row, f64) -> f64| games.iter().map(|(x, y)| of(x, *y)).sum::<f64>();
    let inverse = invert(array::from_fn(|i| array::from_fn(|j| sum(&|x, _| x[i] * x[j]))))?;
    let moments: Row = array::from_fn(|i| sum(&|x, y| x[i] * y));
    let weights = inverse.map(|row| dot(&row, &moments));
    let residual = |x: &Row, y: f64| y - dot(x, &weights);
    let (count, freedom) = (games.len() as f64, (games.len() - TERMS) as f64);

    let worths = array::from_fn(|rank| {
        let picks: Row = array::from_fn(|term| match rank {
            KING => -f64::from(term != KING),
            _ => f64::from(term == rank),
        });
        // White's errors, since a win or a loss does not vary alike in all deals.
        let lever = inverse.map(|row| dot(&row, &picks));
        let variance = sum(&|x, y| (dot(&lever, x) * residual(x, y)).powi(2)) * count / freedom;
        normal(dot(&picks, &weights), variance)
    });
    let mean = sum(&|_, y| y) / count;
    let total = sum(&|_, y| (y - mean).powi(2)) / (count - 1.0);
    let explained = 1.0 - sum(&|x, y| residual(x, y).powi(2)) / freedom / total;
    // The second term is the noise of the fit itself, which is all there is when ranks tell nothing.
    let variance = 4.0 * explained.max(0.0) * (1.0 - explained).powi(2) / count
        + 2.0 * TERMS as f64 / freedom.powi(2);
    Some(Fit { worths, explained: normal(explained, variance) })
}

/// Player 1's surplus of each rank, less that of Kings. The King's place holds the constant.
fn row(start: &State<'_>) -> Row {
    let held = |player, rank| (start.hand(player) & CardSet::of_rank(rank)).len() as f64;
    let surplus = Rank::ALL.map(|rank| held(Player::One, rank) - held(Player::Two, rank));
    array::from_fn(|term| if term == KING { 1.0 } else { surplus[term] - surplus[KING] })
}

fn dot(a: &Row, b: &Row) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Gauss–Jordan elimination. A matrix of sums of squares needs no search for pivots.
fn invert(mut matrix: [Row; TERMS]) -> Option<[Row; TERMS]> {
    for pivot in 0..TERMS {
        let scale = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        if scale < 1e-6 {
            return None;
        }
        let pivot_row = matrix[pivot].map(|cell| cell / scale);
        for row in &mut matrix {
            let factor = std::mem::take(&mut row[pivot]);
            *row = array::from_fn(|column| row[column] - factor * pivot_row[column]);
        }
        matrix[pivot] = pivot_row;
    }
    Some(matrix)
}

#[cfg(test)]
mod tests {
    use cuttle_rules::CLASSIC;

    use super::*;

    #[test]
    fn planted_worths_are_found() {
        let worth = |rank: usize| (rank as f64 - 6.0) / 100.0;
        let games = (0..200).map(|seed| {
            let start = State::deal(&CLASSIC, seed);
            let hand = |player| start.hand(player).iter().map(|card| worth(card.rank().index()));
            (start, 0.4 + hand(Player::One).sum::<f64>() - hand(Player::Two).sum::<f64>())
        });
        let fit = fit(games).unwrap();
        for (rank, found) in fit.worths.iter().enumerate() {
            assert!((found.value - worth(rank)).abs() < 1e-9, "{rank}: {found}");
        }
        assert!(fit.explained.value > 0.999);
    }

    #[test]
    fn empty_hands_have_no_fit() {
        let rules = CLASSIC.to_builder("house").deal([0, 0]).build().unwrap();
        assert!(fit((0..200).map(|seed| (State::deal(&rules, seed), 1.0))).is_none());
    }
}
