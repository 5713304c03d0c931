use cuttle_rules::{Actor, Move, View};
use fastrand::Rng;

use super::agent::Agent;
use crate::eval::Budget;
use crate::eval::{
    Heuristic, WinInOne, distinct_moves, for_player, settle, winning_move, with_best_suit,
};
use crate::seed::below;

const SAMPLES: u32 = 16;
/// The mean work of a choice in `classic`.
const USUAL_WORK: u64 = 5000;

/// Takes a win, stops a loss, and otherwise plays the move after which its turn ends best, by a
/// heuristic evaluation. It tries each move on 16 guesses at the hidden cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Greedy;

impl Agent for Greedy {
    fn choose(&mut self, view: &View, seed: u64) -> Option<Move> {
        let moves: Vec<Move> = distinct_moves(view.prompt(), &view.legal_moves()).collect();
        let (Some(Actor::Player(player)), [_, _, ..]) = (view.to_move(), &moves[..]) else {
            return moves.first().map(|&mv| with_best_suit(view, mv));
        };
        // A one-off that no guess can counter would tie with a sure win.
        if let Some(win) = winning_move(&view.sample(|_| 0)) {
            return Some(win);
        }
        let (evaluation, mut rng) = (WinInOne(Heuristic::new(view.rules())), Rng::with_seed(seed));
        let mut totals = vec![0.0; moves.len()];
        let mut budget = Budget::under(view.rules(), USUAL_WORK);
        // All moves are tried on the same guesses, so that luck cancels out between them.
        for sample in 0..SAMPLES {
            let guess = view.sample(below(&mut rng));
            let add = |totals: &[f32], budget: &mut Budget| {
                let mut totals = totals.to_vec();
                for (total, &mv) in totals.iter_mut().zip(&moves) {
                    *total +=
                        for_player(player, settle(&guess.apply(mv).ok()?, &evaluation, budget));
                }
                Some(totals)
            };
            let with_guess = add(&totals, &mut budget)?;
            // The moves of an unfinished guess were not judged alike. The first is judged again, all
            // of it in haste.
            if budget.is_spent() {
                totals = if sample == 0 { add(&totals, &mut budget)? } else { totals };
                break;
            }
            totals = with_guess;
        }
        let (best, _) = moves.into_iter().zip(totals).max_by(|(_, a), (_, b)| a.total_cmp(b))?;
        Some(with_best_suit(view, best))
    }
}
