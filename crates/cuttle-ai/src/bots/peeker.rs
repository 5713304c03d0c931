//! The baseline, which cheats: it is handed the true state.

use cuttle_rules::{Actor, Move, Player, State};

use crate::eval::Budget;
use crate::eval::{Heuristic, distinct_moves, for_player, settle};

/// The most positions that one choice may visit before the rest are judged as they stand.
const MAX_POSITIONS: u32 = 5_000_000;
/// The mean work of a choice in `classic`, at each depth from 1. The first three are less by a tenth
/// of the look in haste that follows a spent budget, so that it fits too.
const USUAL_WORK: [u64; Peeker::MAX_DEPTH as usize] =
    [130, 790, 5_500, 10_500, 95_000, 300_000, 1_100_000, 6_000_000];

/// An alpha-beta search that sees both hands and the order of the stock.
///
/// Only a real choice uses up depth: forced moves and moves of chance are free. A one-off that is
/// under way at the horizon is played out before the position is judged. It is judged by
/// `greedy`'s heuristic evaluation. `greedy`'s look for a winning reply would be one more move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Peeker {
    pub(crate) depth: u32,
}

impl Peeker {
    pub(crate) const DEFAULT_DEPTH: u32 = 3;
    pub(crate) const MAX_DEPTH: u32 = 8;

    /// If the budget does not reach to its depth, it looks a move less far, and so on.
    pub(crate) fn choose(self, state: &State<'_>) -> Option<Move> {
        let player = state.to_move()?.player()?;
        let mut budget = Budget::under(state.rules(), USUAL_WORK[self.depth as usize - 1]);
        let evaluation = Heuristic::new(state.rules());
        let search = |budget| AlphaBeta {
            player,
            evaluation: &evaluation,
            budget,
            positions_left: MAX_POSITIONS,
        };
        let within_budget =
            |depth| search(budget.split_off_most()).best_move(state, depth, Budget::is_spent);
        let thought_out = (1..=self.depth).rev().find_map(within_budget);
        thought_out.or_else(|| search(Budget::none()).best_move(state, 1, |_| false))
    }
}

struct AlphaBeta<'a> {
    /// Values are this player's.
    player: Player,
    evaluation: &'a Heuristic,
    budget: Budget,
    positions_left: u32,
}

impl AlphaBeta<'_> {
    fn best_move(
        mut self,
        state: &State<'_>,
        depth: u32,
        gives_up: fn(&Budget) -> bool,
    ) -> Option<Move> {
        let mut best = (None, f32::NEG_INFINITY);
        for mv in distinct_moves(state.prompt(), &state.legal_moves()) {
            let value = self.value(&state.apply(mv).ok()?, depth - 1, best.1, f32::INFINITY);
            if gives_up(&self.budget) {
                return None;
            } else if value > best.1 {
                best = (Some(mv), value);
            }
        }
        best.0
    }

    fn value(&mut self, state: &State<'_>, depth: u32, mut alpha: f32, mut beta: f32) -> f32 {
        self.positions_left = self.positions_left.saturating_sub(1);
        let Some(actor) = state.to_move().filter(|_| depth > 0 && self.positions_left > 0) else {
            // With depth to spare the game has ended early: win sooner, and lose later.
            let value = for_player(self.player, settle(state, self.evaluation, &mut self.budget));
            return value + (value - 0.5) * depth as f32 * f32::from(state.outcome().is_some());
        };
        let moves = state.legal_moves();
        self.budget.spend(Budget::POSITION + moves.len());
        if actor == Actor::Chance {
            let children = moves.iter().filter_map(|&mv| state.apply(mv).ok());
            let values = children.map_while(|next| {
                (!self.budget.is_spent()).then(|| self.value(&next, depth, f32::MIN, f32::MAX))
            });
            return values.sum::<f32>() / moves.len() as f32;
        }
        let depth = depth - u32::from(moves.len() > 1);
        let maximising = actor == self.player.into();
        for next in distinct_moves(state.prompt(), &moves).filter_map(|mv| state.apply(mv).ok()) {
            let value = self.value(&next, depth, alpha, beta);
            if maximising {
                alpha = alpha.max(value)
            } else {
                beta = beta.min(value)
            }
            if alpha >= beta || self.budget.is_spent() {
                break;
            }
        }
        if maximising { alpha } else { beta }
    }
}
