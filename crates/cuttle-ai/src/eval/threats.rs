//! Wins that are one move away.

use cuttle_rules::{Move, Outcome, Player, State};

use super::value::{Evaluation, for_player};

/// Just short of a win, so that a bot prefers winning now to being able to win next turn.
const ABOUT_TO_WIN: f32 = 0.9999;

/// An evaluation that first checks whether the player on turn can win at once.
#[derive(Clone, Debug)]
pub(crate) struct WinInOne<E>(pub(crate) E);

impl<E: Evaluation> Evaluation for WinInOne<E> {
    fn value(&self, state: &State<'_>) -> f32 {
        if wins_now(state, state.turn()) {
            for_player(state.turn(), ABOUT_TO_WIN)
        } else {
            self.0.value(state)
        }
    }
}

/// Whether `player`, given a turn move, has a win that cannot be countered.
pub(crate) fn wins_now(state: &State<'_>, player: Player) -> bool {
    state.could_win_with(player, state.hand(player))
}

/// A move with which the player to move wins on the spot.
pub(crate) fn winning_move(state: &State<'_>) -> Option<Move> {
    let player = state.to_move()?.player()?;
    let wins = |next: State<'_>| next.outcome() == Some(Outcome::Won(player));
    state.legal_moves().into_iter().find(|&mv| state.apply(mv).is_ok_and(wins))
}
