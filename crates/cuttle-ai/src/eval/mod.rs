//! Judging positions. A *value* is player 1's expected score: 1 for a win, ½ for a stalemate.

mod hand_set;
mod moves;
mod shortlist;
mod threats;

use cuttle_rules::{Actor, Outcome, Player, Prompt, State};

pub(crate) use hand_set::HandSet;
pub(crate) use moves::{
    Likeness, distinct_moves, likeness, picks_for_opponent, sensible_moves, with_best_suit,
};
use shortlist::shortlist;
pub(crate) use threats::{Vigilant, next_goal, winning_move, wins_now, wins_with};

/// About how many ways through one turn [`settle`] may try.
const BUDGET: u32 = 48;

pub(crate) trait Evaluation {
    /// The value of a position at the start of a turn.
    fn value(&self, state: &State<'_>) -> f32;

    /// Whether [`settle`] saves time by trying only a [shortlist] of the picks from a hand.
    const SHORTLISTS: bool = false;
}

/// Turns player 1's value into `player`'s, and back.
pub(crate) fn for_player(player: Player, value: f32) -> f32 {
    if player == Player::One { value } else { 1.0 - value }
}

pub(crate) fn final_value(outcome: Outcome) -> f32 {
    outcome.winner().map_or(0.5, |winner| for_player(winner, 1.0))
}

/// An estimate from log-odds. It stops short of 0 and 1, so a sure result always outranks it.
pub(crate) fn from_log_odds(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds.clamp(-8.0, 8.0)).exp())
}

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
    match state.to_move() {
        Some(Actor::Player(Player::One)) => distinct_moves(tried).map(value).fold(0.0, f32::max),
        Some(Actor::Player(Player::Two)) => distinct_moves(tried).map(value).fold(1.0, f32::min),
        _ => tried.iter().copied().map(value).sum::<f32>() / tried.len() as f32,
    }
}
