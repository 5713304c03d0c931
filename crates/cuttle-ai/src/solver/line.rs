//! Moves that keep a proven result.

use cuttle_rules::{Move, Outcome, Player, State};
use rustc_hash::FxHashSet;

use super::order::{tier, worth_trying};
use super::search::Proofs;
use crate::eval::{winning_move, wins_now};

/// Enough to look up an answer that is proven already, past the moves within one turn.
const LOOK_UP: u64 = 256;

impl<'r> Proofs<'r> {
    /// Best play from `start`, whose `outcome` is proven.
    pub(super) fn line(&mut self, start: &State<'r>, outcome: Outcome) -> Vec<Move> {
        let (mut state, mut line, mut met) = (*start, Vec::new(), FxHashSet::default());
        while let Some(actor) = state.to_move().filter(|_| met.insert(state)) {
            let mv = match (actor.player(), outcome.winner()) {
                (None, _) => state.nth_move(0),
                (Some(mover), None) => self.saving_move(&state, mover),
                (Some(mover), Some(winner)) if mover == winner => self.winning_move(&state),
                (Some(_), Some(winner)) => resistance(&state, winner),
            };
            let Some((mv, Ok(after))) = mv.map(|mv| (mv, state.apply(mv))) else { break };
            line.push(mv);
            state = after;
        }
        line
    }

    /// A move with which the player to move forces a win, and comes nearer to it.
    pub(crate) fn winning_move(&mut self, state: &State<'r>) -> Option<Move> {
        let winner = state.to_move()?.player()?;
        self.forces_win(winner, state).filter(|&wins| wins)?;
        let mut moves = Vec::from_iter(worth_trying(state));
        moves.sort_by_key(|&mv| tier(state, mv));
        let mut tiers = moves.chunk_by(|&a, &b| tier(state, a) == tier(state, b));
        let wins = |proofs: &mut Self, after: &State<'r>| proofs.forces_win(winner, after);
        winning_move(state).or_else(|| tiers.find_map(|moves| self.first_that(state, moves, wins)))
    }

    /// A move after which `mover` cannot be beaten. A pass comes first, since it ends the game.
    fn saving_move(&mut self, state: &State<'r>, mover: Player) -> Option<Move> {
        let mut moves = Vec::from_iter(worth_trying(state));
        moves.sort_by_key(|&mv| (mv != Move::PASS, tier(state, mv)));
        self.first_that(state, &moves, |proofs, after| proofs.cannot_lose(mover, after))
    }

    /// One of the `moves` after which `holds` is true. One that is proven already comes first.
    fn first_that(
        &mut self,
        state: &State<'r>,
        moves: &[Move],
        holds: impl Fn(&mut Self, &State<'r>) -> Option<bool>,
    ) -> Option<Move> {
        [LOOK_UP, self.positions_left].into_iter().find_map(|positions| {
            moves.iter().copied().find(|&mv| {
                let positions = positions.min(self.positions_left).max(LOOK_UP);
                let ask = |proofs: &mut Self| holds(proofs, &state.apply(mv).ok()?);
                self.within(positions, ask) == Some(true)
            })
        })
    }
}

/// In a lost position: a move that neither stalls nor loses at once, if there is one.
fn resistance(state: &State<'_>, winner: Player) -> Option<Move> {
    let gives_up = |after: State<'_>| after.outcome().is_some() || wins_now(&after, winner);
    worth_trying(state).min_by_key(|&mv| (tier(state, mv), state.apply(mv).is_ok_and(gives_up)))
}
