//! The exact result of a position whose cards are all known.

mod line;
mod order;
mod search;

use cuttle_rules::{Move, Outcome, State};

pub(crate) use order::worth_trying;
pub(crate) use search::Proofs;

/// Proves how a position ends if both players see every card and play perfectly. It can do so with
/// little or no stock. Play that goes on for ever, as when a 3 takes a 3, counts as a stalemate.
///
/// ```
/// use cuttle_ai::Solver;
/// use cuttle_rules::{CLASSIC, Outcome, Player, State};
///
/// let state = State::parse(&CLASSIC, "hand1=3C points1=TC,4C passes=2 rest=scrap")?;
/// let solution = Solver::default().solve(&state).expect("it is a small position");
/// assert_eq!(solution.outcome(), Outcome::Won(Player::One));
/// assert_eq!(solution.line()[0], "oneoff 3C".parse()?);
/// # Ok::<(), cuttle_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solver {
    positions: u32,
}

/// A proven result.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
pub struct Solution {
    /// How the game ends.
    outcome: Outcome,
    /// Moves of both sides, each of which keeps the outcome.
    line: Vec<Move>,
}

impl Solver {
    /// The most positions that a solver visits. Each takes about a hundred bytes.
    pub const MAX_POSITIONS: u32 = 10_000_000;

    /// A solver that gives up after so many `positions`, at most [`Solver::MAX_POSITIONS`].
    #[must_use]
    pub fn new(positions: u32) -> Solver {
        Solver { positions: positions.min(Solver::MAX_POSITIONS) }
    }

    /// The result of `state`, or `None` if chance decides it or the solver gives up.
    #[must_use]
    pub fn solve(&self, state: &State<'_>) -> Option<Solution> {
        let mut proofs = Proofs::new(self.positions.into());
        let outcome = proofs.outcome(state)?;
        // The proof holds every move of the line, so little of this is spent.
        proofs.positions_left = u64::from(self.positions).max(100_000);
        let line = proofs.line(state, outcome);
        (!line.is_empty() || state.outcome().is_some()).then_some(Solution { outcome, line })
    }
}

/// Two million positions, which is about a second.
impl Default for Solver {
    fn default() -> Solver {
        Solver::new(2_000_000)
    }
}

impl Solution {
    /// How the game ends.
    #[must_use]
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Moves of both sides, each of which keeps the outcome, though a win may have a shorter line.
    /// It ends with the game, or where a position comes round again.
    #[must_use]
    pub fn line(&self) -> &[Move] {
        &self.line
    }
}
