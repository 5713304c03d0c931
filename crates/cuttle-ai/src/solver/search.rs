//! Proving that a player can force a win, by depth-first search with a table of what is proven.
//!
//! Play can go round in a circle, and a win must come in the end. So a position that is met again
//! on the way down counts as no win. A failure that leans on that is only *provisional*: it is
//! forgotten if a position above it turns out won, and becomes final once all that it leaned on
//! has failed too. This is Tarjan's search for strongly connected components.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;

use cuttle_rules::{Actor, Move, Outcome, Player, Prompt, State};
use rustc_hash::FxHashMap;

use super::order::{tier, worth_trying};
use crate::eval::wins_now;

/// A longer line is not followed, so that a small stack is enough.
const MAX_DEPTH: u32 = 300;

/// What is asked of a position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Question {
    winner: Player,
    /// Whether chance is on the winner's side, or against them.
    lucky: bool,
}

#[derive(Clone, Copy)]
enum Answer {
    Yes,
    No,
    /// No, unless the position at this place of [`Proofs::open`] is won, or one after it.
    NoUnless(u32),
}

struct OutOfBudget;

/// What has been proven so far, and how much more work may be done.
pub(crate) struct Proofs<'r> {
    /// Of positions at the start of a turn, which every circle passes.
    answers: FxHashMap<(Question, State<'r>), Answer>,
    /// The positions whose answer is being sought or is provisional, in the order that they were met.
    open: Vec<(Question, State<'r>)>,
    /// The moves of each position on the way down, with the keys that order them.
    moves: Vec<((u8, Reverse<u32>), Move)>,
    /// For each player and move, how much work it has settled: the history heuristic.
    history: Vec<[u32; 2]>,
    pub(crate) positions_left: u64,
    met_chance: bool,
}

impl<'r> Proofs<'r> {
    pub(crate) fn new(positions: u64) -> Proofs<'r> {
        Proofs {
            answers: FxHashMap::default(),
            open: Vec::new(),
            moves: Vec::new(),
            history: vec![[0; 2]; Move::COUNT],
            positions_left: positions,
            met_chance: false,
        }
    }

    /// Whether `winner` wins whatever the opponent and chance do. `None` is not known.
    pub(crate) fn forces_win(&mut self, winner: Player, state: &State<'r>) -> Option<bool> {
        self.ask(Question { winner, lucky: false }, state)
    }

    /// Whether `player` avoids a loss whatever the opponent and chance do.
    pub(crate) fn cannot_lose(&mut self, player: Player, state: &State<'r>) -> Option<bool> {
        let winner = player.opponent();
        // Until a move of chance has been met, luck changes no answer.
        let beaten = self.forces_win(winner, state)?
            || (self.met_chance && self.ask(Question { winner, lucky: true }, state)?);
        Some(!beaten)
    }

    /// How the game ends under best play, unless chance decides it or the budget runs out.
    pub(crate) fn outcome(&mut self, state: &State<'r>) -> Option<Outcome> {
        let (first, second) = (state.turn(), state.turn().opponent());
        for winner in [first, second] {
            if self.forces_win(winner, state)? {
                return Some(Outcome::Won(winner));
            }
        }
        let level = self.cannot_lose(first, state)? && self.cannot_lose(second, state)?;
        level.then_some(Outcome::Stalemate)
    }

    /// Does `work` with a budget of its own, which is charged to this one.
    pub(crate) fn within<T>(&mut self, positions: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.positions_left, positions);
        let result = work(self);
        self.positions_left = before.saturating_sub(positions - self.positions_left);
        result
    }

    fn ask(&mut self, question: Question, state: &State<'r>) -> Option<bool> {
        let answer = self.search(question, state, 0);
        self.forget(0);
        self.moves.clear();
        answer.ok().map(|answer| matches!(answer, Answer::Yes))
    }

    /// Drops the provisional answers from this `place` on.
    fn forget(&mut self, place: usize) {
        self.open.drain(place..).for_each(|key| _ = self.answers.remove(&key));
    }

    fn search(
        &mut self,
        question: Question,
        state: &State<'r>,
        depth: u32,
    ) -> Result<Answer, OutOfBudget> {
        let settled =
            |winner| if winner == Some(question.winner) { Answer::Yes } else { Answer::No };
        let Some(prompt) = state.prompt() else {
            return Ok(settled(state.outcome().and_then(Outcome::winner)));
        };
        if prompt == Prompt::Turn && wins_now(state, state.turn()) {
            return Ok(settled(Some(state.turn())));
        }
        if self.positions_left == 0 || depth == MAX_DEPTH {
            return Err(OutOfBudget);
        }
        self.positions_left -= 1;
        if prompt != Prompt::Turn {
            return self.try_moves(question, state, depth);
        }
        let (key, place) = ((question, *state), self.open.len());
        match self.answers.entry(key) {
            Entry::Occupied(known) => return Ok(*known.get()),
            unknown => unknown.or_insert(Answer::NoUnless(place as u32)),
        };
        self.open.push(key);
        Ok(match self.try_moves(question, state, depth)? {
            Answer::Yes => self.close(place, Answer::Yes),
            Answer::NoUnless(earlier) if (earlier as usize) < place => Answer::NoUnless(earlier),
            Answer::No | Answer::NoUnless(_) => self.close(place, Answer::No),
        })
    }

    /// Makes `answer` final for the open positions from this `place` on.
    fn close(&mut self, place: usize, answer: Answer) -> Answer {
        self.open.drain(place..).for_each(|key| _ = self.answers.insert(key, answer));
        answer
    }

    fn try_moves(
        &mut self,
        question: Question,
        state: &State<'r>,
        depth: u32,
    ) -> Result<Answer, OutOfBudget> {
        let mover = state.to_move().and_then(Actor::player);
        self.met_chance |= mover.is_none();
        let helps = mover.map_or(question.lucky, |mover| mover == question.winner);
        let (first, side, before) = (self.moves.len(), usize::from(helps), self.positions_left);
        for mv in worth_trying(state) {
            let tier = if helps { tier(state, mv) } else { 0 };
            self.moves.push(((tier, Reverse(self.history[mv.index()][side])), mv));
        }
        self.moves[first..].sort_by_key(|&(key, _)| key);
        let open = self.open.len();
        let mut answer = if helps { Answer::No } else { Answer::Yes };
        for index in first..self.moves.len() {
            let mv = self.moves[index].1;
            let Ok(after) = state.apply(mv) else { continue };
            let reply = self.search(question, &after, depth + 1)?;
            if matches!(reply, Answer::Yes) == helps {
                let work = (before - self.positions_left + 1).ilog2() + 1;
                let history = &mut self.history[mv.index()][side];
                *history = history.saturating_add(work * work);
                answer = reply;
                break;
            }
            answer = match (answer, reply) {
                (Answer::NoUnless(one), Answer::NoUnless(other)) => {
                    Answer::NoUnless(one.min(other))
                }
                (Answer::No, Answer::NoUnless(_)) => reply,
                _ => answer,
            };
        }
        self.moves.truncate(first);
        if matches!(answer, Answer::Yes) {
            self.forget(open);
        }
        Ok(answer)
    }
}
