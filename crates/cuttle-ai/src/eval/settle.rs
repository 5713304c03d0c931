//! Quiescence: a position is judged only once the turn under way is over.

use cuttle_rules::{Actor, Player, Prompt, State};

use super::budget::Budget;
use super::moves::distinct_moves;
use super::value::{Evaluation, final_value};

/// About how many lines through one turn [`settle`] may try.
const LINES: u32 = 48;

/// The value of any position: the turn under way is played out as well as both sides can.
pub(crate) fn settle(state: &State<'_>, evaluation: &impl Evaluation, budget: &mut Budget) -> f32 {
    settle_in(state, evaluation, LINES, budget)
}

/// The `lines` are split between the moves. Once they are spent, only the first move is followed.
/// Once the budget is, the others are not even listed.
fn settle_in<E: Evaluation>(state: &State<'_>, by: &E, lines: u32, budget: &mut Budget) -> f32 {
    if let Some(outcome) = state.outcome() {
        return final_value(outcome);
    }
    if state.prompt() == Some(Prompt::Turn) {
        budget.spend(Budget::POSITION);
        return by.value(state);
    }
    if budget.is_spent() {
        budget.spend(Budget::MOVE);
        let next = state.nth_move(0).and_then(|mv| state.apply(mv).ok());
        return next.map_or(0.5, |next| settle_in(&next, by, lines, budget));
    }
    let moves = state.legal_moves();
    budget.spend(Budget::POSITION + moves.len());
    let tried = if lines > 1 { &moves[..] } else { &moves[..1] };
    let share = lines / tried.len() as u32;
    let mut count = 0;
    let value = |mv| {
        (count == 0 || !budget.is_spent()).then(|| {
            count += 1;
            state.apply(mv).map_or(0.5, |next| settle_in(&next, by, share, budget))
        })
    };
    let distinct = distinct_moves(state.prompt(), tried);
    match state.to_move().and_then(Actor::player) {
        Some(Player::One) => distinct.map_while(value).fold(0.0, f32::max),
        Some(Player::Two) => distinct.map_while(value).fold(1.0, f32::min),
        None => tried.iter().copied().map_while(value).sum::<f32>() / count as f32,
    }
}
