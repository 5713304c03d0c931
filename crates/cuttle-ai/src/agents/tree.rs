//! The tree of an information-set search: one tree of moves, shared by all guesses at the cards.
//!
//! An edge keeps what its move *gains* over the evaluation of the position before it. Most of a
//! value is the luck of the guess, and the difference leaves that out.

use cuttle_rules::{Actor, Move, Player, Prompt, State};
use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::memo::{Line, Memo};
use crate::budget::Budget;
use crate::eval::{Evaluation, Likeness, distinct_moves, likeness, settle, wins_now};
use crate::learned::Guess;
use crate::seed::below;

/// A line is not followed further than this, since a 3 can take a 3 for ever.
const MAX_DEPTH: u32 = 40;
/// How strongly a move with few visits is tried.
const EXPLORATION: f32 = 0.1;

/// A sequence of moves from the root.
type Node = u32;
const ROOT: Node = 0;

#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    child: Node,
    pub(super) visits: u32,
    /// The mean gain, for whoever makes the move.
    pub(super) gain: f32,
    /// How many visits to the parent had this move to choose: in many guesses it is not legal.
    offered: u32,
}

impl Edge {
    /// The benefit of the doubt that the move gets after `offers` chances to be tried.
    pub(super) fn doubt(&self, offers: u32) -> f32 {
        EXPLORATION * ((offers as f32).sqrt() / self.visits as f32).sqrt()
    }
}

/// Where an iteration has got to, in one guess at the cards.
#[derive(Clone, Copy)]
struct Place<'r> {
    node: Node,
    depth: u32,
    line: Line,
    state: State<'r>,
    /// Player 1's value of the state, without search.
    value: f32,
}

pub(super) struct Tree<'a, E> {
    evaluation: &'a E,
    edges: FxHashMap<(Node, Likeness), Edge>,
    memo: Memo,
    pub(super) budget: Budget,
}

/// The move that a node visits next, given one guess at the cards, and why.
enum Visit {
    /// It looks best.
    Best(Move),
    /// It is only being tried out. The node's player expects to gain this much by another.
    Trial(Move, f32),
}

/// Turns player 1's gain into that of whoever moves in `state`, and back.
fn for_mover(state: &State<'_>, gain: f32) -> f32 {
    if state.to_move() == Some(Actor::Player(Player::Two)) { -gain } else { gain }
}

impl<'a, E: Evaluation> Tree<'a, E> {
    pub(super) fn new(evaluation: &'a E, iterations: u32, budget: Budget) -> Tree<'a, E> {
        let memo = Memo::for_iterations(iterations);
        Tree { evaluation, edges: FxHashMap::default(), memo, budget }
    }

    /// Runs one iteration on `guess` that starts with `first`, and returns player 1's value of it.
    pub(super) fn iterate(&mut self, guess: Guess<'_>, first: Move, rng: &mut Rng) -> f32 {
        let (line, state) = (Line::of_guess(guess.number), guess.state);
        let value = self.memo.value(line, || settle(&state, self.evaluation, &mut self.budget));
        self.follow(&Place { node: ROOT, depth: 0, line, state, value }, first, rng)
    }

    pub(super) fn root_edge(&self, mv: Likeness) -> Edge {
        self.edges.get(&(ROOT, mv)).copied().unwrap_or_default()
    }

    /// Player 1's value of `place`, after one more line of search.
    fn descend(&mut self, place: &Place<'_>, rng: &mut Rng) -> f32 {
        let state = &place.state;
        let decided = state.prompt() == Some(Prompt::Turn) && wins_now(state, state.turn());
        let Some(actor) = state.to_move().filter(|_| place.depth < MAX_DEPTH && !decided) else {
            return place.value;
        };
        let moves = state.legal_moves();
        self.budget.spend(Budget::POSITION + 2 * moves.len());
        let visit = match (actor, &moves[..]) {
            (Actor::Player(_), [_, _, ..]) => self.select(place, &moves, rng),
            _ => Visit::Best(moves[below(rng)(moves.len())]),
        };
        match visit {
            Visit::Best(mv) => self.follow(place, mv, rng),
            // A trial must not count against the moves that led here.
            Visit::Trial(mv, gain) => {
                self.follow(place, mv, rng);
                place.value + for_mover(state, gain)
            }
        }
    }

    fn select(&mut self, place: &Place<'_>, moves: &[Move], rng: &mut Rng) -> Visit {
        const NONE: (Move, f32) = (Move::PASS, f32::NEG_INFINITY);
        let (mut best, mut most_urgent, mut untried) = (NONE, NONE, NONE);
        let raise = |leader: &mut (Move, f32), mv, score| {
            if score > leader.1 {
                *leader = (mv, score);
            }
        };
        let (node, prompt) = (place.node, place.state.prompt());
        for mv in distinct_moves(prompt, moves) {
            match self.edges.get_mut(&(node, likeness(prompt, mv))) {
                None => raise(&mut untried, mv, rng.f32()),
                Some(edge) => {
                    edge.offered += 1;
                    raise(&mut best, mv, edge.gain);
                    raise(&mut most_urgent, mv, edge.gain + edge.doubt(edge.offered));
                }
            }
        }
        if untried != NONE {
            Visit::Trial(untried.0, 0.0)
        } else if most_urgent.0 == best.0 {
            Visit::Best(best.0)
        } else {
            Visit::Trial(most_urgent.0, best.1)
        }
    }

    /// Makes `mv`, goes on from there, and records the gain on its edge.
    fn follow(&mut self, from: &Place<'_>, mv: Move, rng: &mut Rng) -> f32 {
        let Ok(state) = from.state.apply(mv) else { return from.value };
        let key = (from.node, likeness(from.state.prompt(), mv));
        let new = Edge { child: self.edges.len() as Node + 1, offered: 1, ..Edge::default() };
        let mut edge = *self.edges.entry(key).or_insert(new);
        // The value before a forced `resolve` was found by playing it.
        let forced = mv == Move::RESOLVE && from.state.move_count() == 1;
        let line = from.line.then(mv);
        let work_out = || settle(&state, self.evaluation, &mut self.budget);
        let mut value = if forced { from.value } else { self.memo.value(line, work_out) };
        if edge.visits > 0 {
            let place = Place { node: edge.child, depth: from.depth + 1, line, state, value };
            value = self.descend(&place, rng);
        }
        edge.visits += 1;
        edge.gain += (for_mover(&from.state, value - from.value) - edge.gain) / edge.visits as f32;
        self.edges.insert(key, edge);
        value
    }
}
