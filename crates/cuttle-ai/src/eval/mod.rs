//! Judging positions without a network, and the budget of work for one choice.
//!
//! A *value* is player 1's expected score: 1 for a win, ½ for a stalemate.

mod budget;
mod heuristic;
mod moves;
mod settle;
mod threats;
mod value;

pub(crate) use budget::Budget;
pub(crate) use heuristic::Heuristic;
pub(crate) use moves::{
    distinct_moves, drop_stalling, likeness, picks_for_opponent, with_best_suit,
};
pub(crate) use settle::settle;
pub(crate) use threats::{WinInOne, winning_move, wins_now};
pub(crate) use value::{final_value, for_player};
