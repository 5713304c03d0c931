//! Judging positions. A *value* is player 1's expected score: 1 for a win, ½ for a stalemate.

mod heuristic;
mod moves;
mod settle;
mod shortlist;
mod threats;
mod value;

pub(crate) use heuristic::Heuristic;
pub(crate) use moves::{
    Likeness, distinct_moves, likeness, picks_for_opponent, sensible_moves, with_best_suit,
};
pub(crate) use settle::settle;
pub(crate) use threats::{WinInOne, winning_move, wins_now};
pub(crate) use value::{Evaluation, final_value, for_player, from_log_odds};
