use crate::cpu::tuned;
use crate::legal::MoveError;
use crate::moves::Move;
use crate::state::State;

impl<'r> State<'r> {
    /// Plays on until the game ends, for at most `max_moves` moves, and returns the last state.
    ///
    /// `pick` is called once a move, moves of chance included, with the number of legal moves. It
    /// returns an index into [`legal_moves`](State::legal_moves); one past the end or higher stops
    /// the playout there. No list is built, so this is the fastest way to play random games.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, Outcome, State};
    ///
    /// // The first move is always `draw` or `pass`, so nobody scores.
    /// let end = State::deal(&CLASSIC, 1).playout(1000, |_count| 0);
    /// assert_eq!(end.outcome(), Some(Outcome::Stalemate));
    /// ```
    #[inline]
    #[must_use]
    pub fn playout(&self, max_moves: u32, mut pick: impl FnMut(usize) -> usize) -> State<'r> {
        tuned!({
            let mut state = *self;
            for _ in 0..max_moves {
                if state.prompt().is_none() {
                    break;
                }
                let choices = state.choices();
                let Some(mv) = choices.nth(pick(choices.count())) else { break };
                state.play_legal(mv);
            }
            state
        })
    }

    /// As [`playout`](State::playout), but `choose` sees each state and returns the move.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, Move, State};
    ///
    /// let end = State::deal(&CLASSIC, 1).playout_with(10, |_state| Move::DRAW)?;
    /// assert_eq!(end.stock().len(), 31);
    /// # Ok::<(), cuttle_rules::MoveError>(())
    /// ```
    ///
    /// # Errors
    /// The rule that the first illegal move breaks.
    #[inline]
    pub fn playout_with(
        &self,
        max_moves: u32,
        mut choose: impl FnMut(&State<'r>) -> Move,
    ) -> Result<State<'r>, MoveError> {
        let mut state = *self;
        for _ in 0..max_moves {
            if state.prompt().is_none() {
                break;
            }
            state.play(choose(&state))?;
        }
        Ok(state)
    }
}
