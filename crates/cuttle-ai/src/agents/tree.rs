//! The tree of an information-set search: one tree of moves, shared by all guesses at the cards.

use cuttle_rules::{Actor, Move, Prompt, State};
use fastrand::Rng;
use rustc_hash::FxHashMap;

use crate::eval::{Evaluation, Likeness, distinct_moves, for_player, likeness, settle, wins_now};
use crate::seed::below;

/// A line is not followed further than this, since a 3 can take a 3 for ever.
const MAX_DEPTH: u32 = 40;

/// How strongly a move that has had few visits is tried, at the root and below it.
const EXPLORATION: [f32; 2] = [0.3, 0.1];
/// How often a move is judged by the evaluation before the search looks past it.
const VISITS_TO_EXPAND: u32 = 4;

/// A sequence of moves from the root, which is node 0.
type Node = u32;

#[derive(Clone, Copy)]
struct Edge {
    child: Node,
    visits: u32,
    /// How many visits to the parent had this move to choose: in many guesses it is not legal.
    offered: u32,
    /// The sum of the values, for whoever makes the move.
    total: f32,
}

impl Edge {
    fn mean(&self) -> f32 {
        self.total / self.visits as f32
    }
}

pub(super) struct Tree<'a, E> {
    evaluation: &'a E,
    edges: FxHashMap<(Node, Likeness), Edge>,
}

impl<'a, E: Evaluation> Tree<'a, E> {
    pub(super) fn new(evaluation: &'a E) -> Tree<'a, E> {
        Tree { evaluation, edges: FxHashMap::default() }
    }

    /// Runs one iteration on the guess `state`, starting with `first` if that is given.
    pub(super) fn iterate(&mut self, state: &State<'_>, first: Option<Move>, rng: &mut Rng) {
        match first {
            Some(mv) => self.follow(0, state, mv, 0, rng),
            None => self.descend(0, state, 0, rng),
        };
    }

    /// The visits and the mean value of a move at the root.
    pub(super) fn root_edge(&self, mv: Likeness) -> (u32, f32) {
        self.edges.get(&(0, mv)).map_or((0, 0.0), |edge| (edge.visits, edge.mean()))
    }

    /// By how many visits the first of the root's moves leads the second.
    pub(super) fn lead(&self, moves: &[Move]) -> u32 {
        let visits = moves.iter().map(|&mv| self.root_edge(likeness(mv)).0);
        let (first, second) = visits.fold((0, 0), |(a, b), n| (n.max(a), n.min(a).max(b)));
        first - second
    }

    /// Player 1's value of `state`, which is at `node`.
    fn descend(&mut self, node: Node, state: &State<'_>, depth: u32, rng: &mut Rng) -> f32 {
        let decided =
            depth > 0 && state.prompt() == Some(Prompt::Turn) && wins_now(state, state.turn());
        let Some(actor) = state.to_move().filter(|_| depth < MAX_DEPTH && !decided) else {
            return settle(state, self.evaluation);
        };
        let moves = state.legal_moves();
        let player = match actor {
            Actor::Player(player) if moves.len() > 1 => player,
            _ => {
                let mv = moves[below(rng)(moves.len())];
                return self.follow(node, state, mv, depth, rng);
            }
        };
        let mut most_urgent = (moves[0], f32::NEG_INFINITY);
        let mut best = None::<(Move, f32)>;
        let c = EXPLORATION[usize::from(depth > 0)];
        for mv in distinct_moves(&moves) {
            let urgency = match self.edges.get_mut(&(node, likeness(mv))) {
                None => 2.0 + rng.f32(),
                Some(edge) => {
                    edge.offered += 1;
                    let mean = edge.mean();
                    let sure = mean;
                    if best.is_none_or(|(_, value)| sure > value) {
                        best = Some((mv, sure));
                    }
                    mean + c * ((edge.offered as f32).sqrt() / edge.visits as f32).sqrt()
                }
            };
            if urgency > most_urgent.1 {
                most_urgent = (mv, urgency);
            }
        }
        let value = self.follow(node, state, most_urgent.0, depth, rng);
        match best {
            Some((mv, _)) if mv != most_urgent.0 => {
                for_player(player, self.edges[&(node, likeness(mv))].mean())
            }

            _ => value,
        }
    }

    /// Makes `mv`, goes on from there, and records the value on its edge.
    fn follow(
        &mut self,
        node: Node,
        state: &State<'_>,
        mv: Move,
        depth: u32,
        rng: &mut Rng,
    ) -> f32 {
        let Ok(next) = state.apply(mv) else { return settle(state, self.evaluation) };
        let key = (node, likeness(mv));
        let new = Edge { child: self.edges.len() as Node + 1, visits: 0, offered: 1, total: 0.0 };
        let edge = *self.edges.get(&key).unwrap_or(&new);
        self.edges.insert(key, edge);
        let value = if edge.visits < VISITS_TO_EXPAND {
            settle(&next, self.evaluation)
        } else {
            self.descend(edge.child, &next, depth + 1, rng)
        };
        let gain = match state.to_move() {
            Some(Actor::Player(player)) => for_player(player, value),
            _ => value,
        };
        self.edges.insert(key, Edge { visits: edge.visits + 1, total: edge.total + gain, ..edge });
        value
    }
}
