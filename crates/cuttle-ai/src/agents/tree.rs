//! The tree of an information-set search: one tree of moves, shared by all guesses at the cards.

use cuttle_rules::{Actor, Move, Player, Prompt, State};
use fastrand::Rng;
use rustc_hash::FxHashMap;

use crate::eval::{Evaluation, Likeness, for_player, likeness, settle, wins_now};
use crate::seed::below;

/// A line is not followed further than this, since a 3 can take a 3 for ever.
const MAX_DEPTH: u32 = 40;
/// How strongly a move with few visits is tried.
const EXPLORATION: f32 = 0.15;

/// A sequence of moves from the root.
type Node = u32;
const ROOT: Node = 0;

#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    child: Node,
    pub(super) visits: u32,
    /// The mean value, for whoever makes the move.
    pub(super) mean: f32,
    /// How many visits to the parent had this move to choose: in many guesses it is not legal.
    offered: u32,
    /// The last iteration that offered it, so that two suits of one move count as one offer.
    last_offer: u32,
}

pub(super) struct Tree<'a, E> {
    evaluation: &'a E,
    edges: FxHashMap<(Node, Likeness), Edge>,
    iteration: u32,
}

/// The move that a node visits next, given one guess at the cards, and why.
enum Visit {
    /// It has never been tried.
    Untried(Move),
    /// It looks best.
    Best(Move),
    /// It is in doubt, although another move has this better mean.
    Doubtful(Move, f32),
}

impl<'a, E: Evaluation> Tree<'a, E> {
    pub(super) fn new(evaluation: &'a E) -> Tree<'a, E> {
        Tree { evaluation, edges: FxHashMap::default(), iteration: 0 }
    }

    /// Runs one iteration on the guess `state`, starting with `first` if that is given.
    pub(super) fn iterate(&mut self, state: &State<'_>, first: Option<Move>, rng: &mut Rng) {
        self.iteration += 1;
        match first {
            Some(mv) => self.follow(ROOT, state, mv, 0, rng),
            None => self.descend(ROOT, state, 0, rng),
        };
    }

    pub(super) fn root_edge(&self, mv: Move) -> Edge {
        self.edges.get(&(ROOT, likeness(mv))).copied().unwrap_or_default()
    }

    /// By how many visits the first of the root's moves leads the second.
    pub(super) fn lead(&self, moves: &[Move]) -> u32 {
        let visits = moves.iter().map(|&mv| self.root_edge(mv).visits);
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
        let (Actor::Player(player), [_, _, ..]) = (actor, &moves[..]) else {
            let mv = moves[below(rng)(moves.len())];
            return self.follow(node, state, mv, depth, rng);
        };
        // A move that is only being tried out must not count against the moves that led here.
        match self.select(node, &moves, rng) {
            Visit::Best(mv) => self.follow(node, state, mv, depth, rng),
            Visit::Doubtful(mv, best_mean) => {
                self.follow(node, state, mv, depth, rng);
                for_player(player, best_mean)
            }
            Visit::Untried(mv) => {
                self.follow(node, state, mv, depth, rng);
                settle(state, self.evaluation)
            }
        }
    }

    fn select(&mut self, node: Node, moves: &[Move], rng: &mut Rng) -> Visit {
        const NONE: (Move, f32) = (Move::PASS, f32::NEG_INFINITY);
        let (mut best, mut most_urgent, mut untried) = (NONE, NONE, NONE);
        let raise = |leader: &mut (Move, f32), mv, score| {
            if score > leader.1 {
                *leader = (mv, score);
            }
        };
        for &mv in moves {
            match self.edges.get_mut(&(node, likeness(mv))) {
                None => raise(&mut untried, mv, rng.f32()),
                Some(edge) if edge.last_offer == self.iteration => {}
                Some(edge) => {
                    edge.offered += 1;
                    edge.last_offer = self.iteration;
                    let doubt = ((edge.offered as f32).sqrt() / edge.visits as f32).sqrt();
                    raise(&mut best, mv, edge.mean);
                    raise(&mut most_urgent, mv, edge.mean + EXPLORATION * doubt);
                }
            }
        }
        if untried != NONE {
            Visit::Untried(untried.0)
        } else if most_urgent.0 == best.0 {
            Visit::Best(best.0)
        } else {
            Visit::Doubtful(most_urgent.0, best.1)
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
        let new = Edge { child: self.edges.len() as Node + 1, offered: 1, ..Edge::default() };
        let mut edge = *self.edges.entry(key).or_insert(new);
        let value = if edge.visits == 0 {
            settle(&next, self.evaluation)
        } else {
            self.descend(edge.child, &next, depth + 1, rng)
        };
        let mover = match state.to_move() {
            Some(Actor::Player(player)) => player,
            _ => Player::One,
        };
        edge.visits += 1;
        edge.mean += (for_player(mover, value) - edge.mean) / edge.visits as f32;
        self.edges.insert(key, edge);
        value
    }
}
