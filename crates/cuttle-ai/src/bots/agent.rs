use cuttle_rules::{Event, Move, View};

use super::error::AgentError;
use crate::seed::generator;

/// A player that is shown only what it may know.
///
/// ```
/// use cuttle_ai::Agent;
/// use cuttle_rules::{Move, View};
///
/// /// Plays the first legal move, which is to draw whenever it can.
/// struct Hoarder;
///
/// impl Agent for Hoarder {
///     fn choose(&mut self, view: &View, _seed: u64) -> Option<Move> {
///         view.legal_moves().first().copied()
///     }
/// }
/// ```
pub trait Agent {
    /// Picks one of the view's legal moves, or `None` if it has none.
    ///
    /// All randomness should come from `seed`, so that a match can be played again exactly.
    fn choose(&mut self, view: &View, seed: u64) -> Option<Move>;

    /// As [`choose`](Agent::choose), for an agent that can fail, such as one that asks another
    /// program. A [`Seat`](crate::Seat) calls this one, so an agent that overrides it can make
    /// `choose` be `self.try_choose(view, seed).ok()?`.
    ///
    /// # Errors
    /// Whatever kept the agent from choosing. It ends a match, as
    /// [`ArenaError::Failed`](crate::ArenaError::Failed).
    fn try_choose(&mut self, view: &View, seed: u64) -> Result<Option<Move>, AgentError> {
        Ok(self.choose(view, seed))
    }

    /// Hears the player's events since the last call. A [`Seat`](crate::Seat) calls it before each
    /// choice, and an [`Arena`](crate::Arena) once more when the game is over.
    fn observe(&mut self, _events: &[Event]) {}
}

macro_rules! forward_agent {
    ($($Pointer:ty),*) => {$(
        impl<A: Agent + ?Sized> Agent for $Pointer {
            fn choose(&mut self, view: &View, seed: u64) -> Option<Move> {
                (**self).choose(view, seed)
            }

            fn try_choose(&mut self, view: &View, seed: u64) -> Result<Option<Move>, AgentError> {
                (**self).try_choose(view, seed)
            }

            fn observe(&mut self, events: &[Event]) {
                (**self).observe(events);
            }
        }
    )*};
}

forward_agent!(Box<A>, &mut A);

/// Makes each legal move with equal probability.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Random;

impl Agent for Random {
    fn choose(&mut self, view: &View, seed: u64) -> Option<Move> {
        let moves = view.legal_moves();
        (!moves.is_empty()).then(|| moves[generator(seed)(moves.len())])
    }
}
