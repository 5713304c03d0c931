//! Quiescence: a position is judged only once the turn under way is over.

use cuttle_rules::{Actor, Player, Prompt, State};

use super::moves::distinct_moves;
use super::shortlist::shortlist;
use super::value::{Evaluation, final_value};

/// About how many ways through one turn [`settle`] may try.
const BUDGET: u32 = 48;

/// The value of any position: the turn under way is played out as well as both sides can.
pub(crate) fn settle(state: &State<'_>, evaluation: &impl Evaluation) -> f32 {
    settle_within(state, evaluation, BUDGET)
}

/// The budget is split between the moves. Once it is spent, only the first move is followed.
fn settle_within<E: Evaluation>(state: &State<'_>, evaluation: &E, budget: u32) -> f32 {
    if let Some(outcome) = state.outcome() {
        return final_value(outcome);
    }
    if state.prompt() == Some(Prompt::Turn) {
        return evaluation.value(state);
    }
    let moves = state.legal_moves();
    let short = if E::SHORTLISTS { shortlist(state, &moves) } else { None };
    let moves = short.as_ref().map_or(&moves[..], |short| short);
    let tried = if budget > 1 { moves } else { &moves[..1] };
    let share = budget.min(if short.is_some() { 4 } else { budget }) / tried.len() as u32;
    let value = |mv| state.apply(mv).map_or(0.5, |next| settle_within(&next, evaluation, share));
    let values = distinct_moves(state.prompt(), tried).map(value);
    match state.to_move() {
        Some(Actor::Player(Player::One)) => values.fold(0.0, f32::max),
        Some(Actor::Player(Player::Two)) => values.fold(1.0, f32::min),
        _ => tried.iter().copied().map(value).sum::<f32>() / tried.len() as f32,
    }
}
