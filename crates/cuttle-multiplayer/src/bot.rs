//! A bot that plays from its view alone.

use alloc::vec::Vec;
use core::cmp::Reverse;

use cuttle_rules::Rank;

use crate::cards::CardSet;
use crate::deal::SplitMix;
use crate::moves::{Action, Move};
use crate::player::Player;
use crate::state::{Outcome, State, Step};
use crate::view::View;

/// A playout that has not ended after so many moves counts as a stalemate.
const HORIZON: u64 = 1000;
/// What a win is worth. Each move takes one from a win and adds one to a loss, so the bot hurries
/// to the first and puts off the second.
const WIN: u64 = 10_000;

/// Deals the hidden cards many times, tries each move in those deals, and plays on at random. It
/// picks the move that wins most often. A win of its partner counts as its own.
///
/// ```
/// use cuttle_multiplayer::{Game, MonteCarlo, Player, State, TEAMS};
///
/// let game = Game::new(State::parse(&TEAMS, "hand1=JC points1=TC points3=TD,5D rest=scrap")?);
/// let gift = MonteCarlo::default().choose(&game.view(Player::One), 7);
/// assert_eq!(gift, Some("jack JC TC 3".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MonteCarlo {
    playouts: u32,
}

/// 2,000 playouts a move.
impl Default for MonteCarlo {
    fn default() -> MonteCarlo {
        MonteCarlo::new(2000)
    }
}

impl MonteCarlo {
    /// A bot that plays about so many games for each choice, and at least one for each legal move.
    #[must_use]
    pub const fn new(playouts: u32) -> MonteCarlo {
        MonteCarlo { playouts }
    }

    /// The move for the viewer, unless they have none. The same view and seed give the same move.
    #[must_use]
    pub fn choose(&self, view: &View, seed: u64) -> Option<Move> {
        let player = view.viewer().player()?;
        let mut rng = SplitMix::new(seed);
        let mut scores = Vec::from_iter(view.legal_moves().into_iter().map(|mv| (mv, 0)));
        // Sequential halving: each round gets an equal share, and drops the worse half of the moves.
        let rounds = scores.len().next_power_of_two().ilog2();
        for _ in 0..rounds {
            for _ in 0..(self.playouts / rounds / scores.len() as u32).max(1) {
                let (deal, luck) = (view.sample(|count| rng.below(count)), rng.next());
                for (mv, score) in &mut scores {
                    *score += try_move(deal, *mv, player, SplitMix::new(luck));
                }
            }
            scores.sort_by_key(|&(_, score)| Reverse(score));
            scores.truncate(scores.len().div_ceil(2));
        }
        scores.first().map(|&(mv, _)| mv)
    }
}

/// What one game after `mv` is worth to `player`. Everyone plays at random, but misses no plain win.
fn try_move(mut state: State, mv: Move, player: Player, mut rng: SplitMix) -> u64 {
    state.play_legal(mv);
    for length in 0..HORIZON {
        match state.outcome() {
            Some(Outcome::Won(winner)) if state.rules.is_opponent(player, winner) => return length,
            Some(Outcome::Won(_)) => return WIN - length,
            Some(Outcome::Stalemate) => break,
            None => {}
        }
        let next = plain_win(&state).or_else(|| state.nth_move(rng.below(state.move_count())));
        state.play_legal(next.expect("a game that is not over has a legal move"));
    }
    // A stalemate is worth an even chance: one in three alone, and one in two for a team.
    WIN / if state.rules.partner(player).is_some() { 2 } else { 3 }
}

/// A point card or a King with which the player on turn reaches their goal.
fn plain_win(state: &State) -> Option<Move> {
    let player = matches!(state.step, Step::Turn).then_some(state.turn)?;
    let (hand, total) = (state.hands[player] - state.frozen, state.total(player));
    let lacking = state.goal(player) - total;
    if let Some(card) = (hand & CardSet::NUMBERS).iter().find(|card| card.points() >= lacking) {
        return Some(Move(Action::Points { card }));
    }
    let card = hand.only(Rank::King).first()?;
    let kings = state.permanents[player].only(Rank::King).len();
    (total >= state.rules.goals()[kings + 1]).then_some(Move(Action::Permanent { card }))
}
