//! Hints, and the review of a game: each move judged with a reason, and skill told from luck.

mod analysis;
mod hint;
mod moves;
mod reason;
mod snapshot;
mod verdict;

use cuttle_rules::{Ending, Game};

use crate::bots::search::Search;
pub use analysis::Analysis;
pub use hint::Hint;
pub use moves::{RatedMove, ReviewedMove};
pub use reason::{CardUse, ExpectedReply, KeptCard, Line, LineMove, Outlook, Reason, Threat};
use snapshot::{Snapshot, snapshots};
pub use verdict::MoveVerdict;

/// Reviews a game one move at a time, on the caller's thread. Take as many moves as there is time
/// for, and ask for their [analysis](Review::analysis). [`Analysis::run`] gives the same on all
/// cores.
///
/// ```
/// use cuttle_ai::{MoveVerdict, Review, Search};
/// use cuttle_rules::{CLASSIC, Game, State};
///
/// let start = "hand1=7S hand2=TS points1=7C,7D points2=TC,9C rest=stock";
/// let mut game = Game::new(State::parse(&CLASSIC, start)?);
/// game.play("draw".parse()?)?;
/// let mut review = Review::new(&game, &Search::new(200), 0);
/// review.next();
/// let first = review.analysis().moves()[0];
/// assert_eq!((first.verdict(), first.best.mv), (MoveVerdict::Blunder, "points 7S".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Review {
    ahead: std::vec::IntoIter<Snapshot>,
    done: Vec<ReviewedMove>,
    ending: Option<Ending>,
}

impl Review {
    /// The review of `game` by this `search`. No move is judged until it is asked for.
    pub fn new(game: &Game, search: &Search, seed: u64) -> Review {
        let ahead = snapshots(game, search, seed).into_iter();
        Review { ahead, done: Vec::new(), ending: game.ending() }
    }

    /// The analysis of the moves that have been judged so far.
    #[must_use]
    pub fn analysis(&self) -> Analysis {
        Analysis::new(self.done.clone(), self.ending.filter(|_| self.ahead.len() == 0))
    }
}

impl Iterator for Review {
    type Item = ReviewedMove;

    fn next(&mut self) -> Option<ReviewedMove> {
        self.nth(0)
    }

    /// The moves that are passed over cost nothing.
    fn nth(&mut self, n: usize) -> Option<ReviewedMove> {
        let reviewed = self.ahead.nth(n)?.review();
        self.done.push(reviewed);
        Some(reviewed)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ahead.size_hint()
    }
}

impl ExactSizeIterator for Review {}
