use cuttle_rules::{Actor, Move, State, View};
use fastrand::Rng;

use super::Agent;
use crate::eval::{Evaluation, HandSet, Vigilant, distinct_moves, for_player, settle};
use crate::seed::below;

const SAMPLES: u32 = 16;

/// Takes a win, stops a loss, and otherwise plays the move after which its turn ends best, by a
/// hand-set evaluation. It tries each move on 16 guesses at the hidden cards.
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy;

impl Agent for Greedy {
    fn choose(&mut self, view: &View, seed: u64) -> Option<Move> {
        best_over_samples(view, &Vigilant(HandSet), SAMPLES, &mut Rng::with_seed(seed))
    }
}

/// The move with the best mean value at the end of the turn. All moves are tried on the same
/// samples, so that luck in the guesses cancels out between them.
pub(crate) fn best_over_samples(
    view: &View,
    evaluation: &impl Evaluation,
    samples: u32,
    rng: &mut Rng,
) -> Option<Move> {
    let moves: Vec<Move> = distinct_moves(&view.legal_moves()).collect();
    let (Some(Actor::Player(player)), [_, _, ..]) = (view.to_move(), &moves[..]) else {
        return moves.first().copied();
    };
    let mut totals = vec![0.0; moves.len()];
    for _ in 0..samples {
        let state: State<'_> = view.sample(below(rng));
        for (total, &mv) in totals.iter_mut().zip(&moves) {
            *total += for_player(player, settle(&state.apply(mv).ok()?, evaluation));
        }
    }
    moves.into_iter().zip(totals).max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(mv, _)| mv)
}
