//! The review of a game: each move judged, and skill told from luck.

mod analysis;
mod moment;
#[cfg(feature = "study")]
mod plot;
mod verdict;

use cuttle_rules::Game;

use crate::search::Search;
pub use analysis::Analysis;
use moment::{Moment, moments};
pub use moment::{RatedMove, ReviewedMove};
pub use verdict::MoveVerdict;

/// Reviews a game one move at a time, on the caller's thread. Take as many moves as there is time
/// for, and collect them into an [`Analysis`]. [`Analysis::run`] gives the same on all cores.
///
/// ```
/// use cuttle_ai::{Analysis, MoveVerdict, Review, Search};
/// use cuttle_rules::{CLASSIC, Game, State};
///
/// let start = "hand1=7S hand2=TS points1=7C,7D points2=TC,9C rest=stock";
/// let mut game = Game::new(State::parse(&CLASSIC, start)?);
/// game.play("draw".parse()?)?;
/// let analysis: Analysis = Review::new(&game, &Search::new(200), 0).collect();
/// let first = analysis.moves()[0];
/// assert_eq!((first.verdict(), first.best.mv), (MoveVerdict::Blunder, "points 7S".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Review(std::vec::IntoIter<Moment>);

impl Review {
    /// The review of `game` by this `search`. No move is judged until it is asked for.
    pub fn new(game: &Game, search: &Search, seed: u64) -> Review {
        Review(moments(game, search, seed).into_iter())
    }
}

impl Iterator for Review {
    type Item = ReviewedMove;

    fn next(&mut self) -> Option<ReviewedMove> {
        self.nth(0)
    }

    /// The moves that are passed over cost nothing.
    fn nth(&mut self, n: usize) -> Option<ReviewedMove> {
        self.0.nth(n).map(|moment| moment.review())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Review {}
