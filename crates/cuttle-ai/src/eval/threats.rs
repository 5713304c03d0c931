//! Wins that are one move away.

use cuttle_rules::{Card, CardSet, Move, Outcome, Player, Rank, State};

use super::{Evaluation, for_player};

/// Just short of a win, so that a bot prefers winning now to being able to win next turn.
const ABOUT_TO_WIN: f32 = 0.9999;

/// An evaluation that first checks whether the player on turn can win at once.
#[derive(Clone, Debug)]
pub(crate) struct Vigilant<E>(pub(crate) E);

impl<E: Evaluation> Evaluation for Vigilant<E> {
    const SHORTLISTS: bool = E::SHORTLISTS;

    fn value(&self, state: &State<'_>) -> f32 {
        if wins_now(state, state.turn()) {
            for_player(state.turn(), ABOUT_TO_WIN)
        } else {
            self.0.value(state)
        }
    }
}

/// Whether `player`, given a turn move, could reach their goal with points, a King or a Jack.
/// None of these can be countered.
pub(crate) fn wins_now(state: &State<'_>, player: Player) -> bool {
    wins_with(state, player, state.hand(player))
}

/// As [`wins_now`], if `player` held only `hand`.
pub(crate) fn wins_with(state: &State<'_>, player: Player, hand: CardSet) -> bool {
    let (rules, opponent) = (state.rules(), player.opponent());
    let hand = hand - state.frozen().into_iter().collect();
    let has = |cards: CardSet, rank| !(cards & CardSet::of_rank(rank)).is_empty();
    let highest = |cards: CardSet| cards.last().map_or(0, |card: Card| card.rank().points());
    let can_steal = has(hand, Rank::Jack) && !has(state.permanents(opponent), Rank::Queen);
    let stolen = if can_steal { state.points(opponent) } else { CardSet::EMPTY };
    if state.total(player) + highest((hand & CardSet::NUMBERS) | stolen) >= state.goal(player) {
        return true;
    }
    let steals_king =
        can_steal && rules.jacks_take_permanents() && has(state.permanents(opponent), Rank::King);
    (has(hand, Rank::King) || steals_king) && state.total(player) >= next_goal(state, player)
}

/// The goal of `player` with one more King.
pub(crate) fn next_goal(state: &State<'_>, player: Player) -> u8 {
    let kings = (state.permanents(player) & CardSet::of_rank(Rank::King)).len();
    state.rules().goals()[(kings + 1).min(4)]
}

/// A move with which the player to move wins on the spot.
pub(crate) fn winning_move(state: &State<'_>) -> Option<Move> {
    let player = state.to_move()?.player()?;
    let wins = |next: State<'_>| next.outcome() == Some(Outcome::Won(player));
    state.legal_moves().into_iter().find(|&mv| state.apply(mv).is_ok_and(wins))
}
