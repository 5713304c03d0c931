//! What can be proven of each move of a position: by the prover, and in an endgame by the solver.

use cuttle_rules::{Move, Outcome, Prompt};

use super::judge::Judge;
use crate::eval::winning_move;
use crate::prover::{Proof, Prover};

/// The longest forced win that the bot, a hint or a review looks for.
pub(crate) const FORCED_TURNS: u8 = 3;
/// The positions that the prover may visit for each iteration, and the fewest and most in all. It is
/// a limit for the rare hard case: most choices are settled in a few hundred.
const POSITIONS: u64 = 400;
const POSITIONS_IN_ALL: (u64, u64) = (20_000, 5_000_000);

pub(super) struct Findings {
    /// A move that wins, and comes nearer to it.
    pub(super) win: Option<Move>,
    /// For each legal move.
    pub(super) moves: Vec<Finding>,
    pub(super) cannot_win: bool,
}

pub(super) struct Finding {
    pub(super) mv: Move,
    pub(super) outcome: Option<Outcome>,
    pub(super) win_in: Option<u8>,
}

impl Findings {
    pub(super) fn positions(iterations: u64) -> u64 {
        (POSITIONS * iterations).clamp(POSITIONS_IN_ALL.0, POSITIONS_IN_ALL.1)
    }

    pub(super) fn prover(iterations: u64) -> Prover {
        Prover::new(Findings::positions(iterations) as u32)
    }

    pub(super) fn new(judge: &mut Judge<'_>) -> Findings {
        let (state, won) = (judge.view.fixed_sample(), Outcome::Won(judge.player));
        let (legal, forced, mut proofs) =
            (state.legal_moves(), forced_wins(judge), judge.proofs.take());
        let wins = proofs.as_mut().and_then(|proofs| judge.wins(proofs, &state));
        let solved = || proofs.as_mut().filter(|_| wins == Some(true))?.winning_move(&state);
        let win = winning_move(&state).or(forced.first().map(|it| it.0)).or_else(solved);
        let finding = |(index, &mv): (usize, &Move)| {
            let after = state.apply(mv).expect("it is legal");
            // A win on the spot needs no prover, whose budget a wide position may use up.
            let at_once = (after.outcome() == Some(won))
                .then_some(u8::from(state.prompt() == Some(Prompt::Turn)));
            let win_in = at_once.or(forced.iter().find(|it| it.0 == mv).map(|it| it.1));
            let outcome = match proofs.as_mut() {
                _ if win_in.is_some() || Some(mv) == win => Some(won),
                None => after.outcome(),
                Some(proofs) => {
                    // One hard move must leave some of the budget to the others.
                    let share = proofs.positions_left / (legal.len() - index).min(2) as u64;
                    proofs.within(share, |proofs| proofs.outcome(&after))
                }
            };
            Finding { mv, outcome, win_in }
        };
        let moves = legal.iter().enumerate().map(finding).collect();
        Findings { win, moves, cannot_win: wins == Some(false) }
    }
}

/// The moves that force a win, with the turns that are enough for each, the quickest first.
fn forced_wins(judge: &Judge<'_>) -> Vec<(Move, u8)> {
    let proof = Findings::prover(judge.iterations).prove(judge.view, FORCED_TURNS);
    let Ok(Proof::Win(win)) = proof else { return Vec::new() };
    let mut wins = Vec::from_iter(win.moves().iter().map(|&mv| (mv, win.turns())));
    // Beside a quick win most moves win slowly. That is dear to prove, and worth little.
    let prover = Findings::prover(judge.iterations / 100);
    for turns in win.turns() + 1..=FORCED_TURNS {
        let Ok(Some(moves)) = prover.winning_moves(judge.view, turns) else { break };
        wins.extend(moves.into_iter().map(|mv| (mv, turns)));
    }
    wins
}
