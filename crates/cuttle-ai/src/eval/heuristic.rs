use cuttle_rules::{CardSet, Effect, Player, Rank, Rules, State};

use super::value::{Evaluation, for_player, from_log_odds};

/// The evaluation of `greedy` and `peeker`. Its weights are set by judgement, in log-odds of a win.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Heuristic {
    /// What a card in hand is worth, by rank.
    in_hand: [f32; 13],
}

const POINT: f32 = 0.1;
/// How much of a point in play a point off the goal is worth.
const GOAL_POINT: f32 = 0.085;
const QUEEN: f32 = 0.55;
const GLASSES: f32 = 0.2;
const ON_TURN: f32 = 0.25;
/// Cards past this many are seldom played before the game ends, and count for less.
const USEFUL_CARDS: usize = 7;
const SPARE_CARD: f32 = -0.15;

impl Evaluation for Heuristic {
    fn value(&self, state: &State<'_>) -> f32 {
        let player = state.turn();
        let lead = self.strength(state, player) - self.strength(state, player.opponent());
        for_player(player, from_log_odds(lead + ON_TURN))
    }
}

impl Heuristic {
    pub(crate) fn new(rules: &Rules) -> Heuristic {
        Heuristic { in_hand: Rank::ALL.map(|rank| in_hand(rules, rank)) }
    }

    fn strength(&self, state: &State<'_>, player: Player) -> f32 {
        let hand = state.hand(player);
        let controls =
            |rank| f32::from(!(state.permanents(player) & CardSet::of_rank(rank)).is_empty());
        POINT * f32::from(state.total(player)) - GOAL_POINT * f32::from(state.goal(player))
            + QUEEN * controls(Rank::Queen)
            + GLASSES * controls(Rank::Eight)
            + hand.iter().map(|card| self.in_hand[card.rank().index()]).sum::<f32>()
            + SPARE_CARD * hand.len().saturating_sub(USEFUL_CARDS) as f32
    }
}

/// A card in hand is worth its best use.
fn in_hand(rules: &Rules, rank: Rank) -> f32 {
    let as_played = match rank {
        Rank::Jack => 0.6,
        Rank::Queen => 0.35,
        Rank::King => 0.4,
        _ => 0.2 + 0.025 * f32::from(rank.points()),
    };
    let as_oneoff = rules.effect(rank).map_or(0.0, as_oneoff);
    f32::max(as_played, if rules.counter() == Some(rank) { 0.5 } else { as_oneoff })
}

#[deny(clippy::wildcard_enum_match_arm)]
fn as_oneoff(effect: Effect) -> f32 {
    use Effect::*;
    match effect {
        ScrapPoints { .. } => 0.5,
        ScrapPermanents { .. } | Remove { .. } | Discard { .. } | Steal { .. } => 0.35,
        TakeFromScrap { .. } | Draw { .. } | PlayFromStock { .. } | Sift { .. } => 0.35,
        _ => 0.0,
    }
}
