//! What a player believes of the hidden cards, and the worlds that they guess from it.

mod reading;
mod scene;
#[cfg(test)]
mod tests;

use cuttle_rules::{CardSet, Event, Guesser, Player, View};
use fastrand::Rng;

use super::encoding::rank_counts;
use super::evaluator::Evaluator;
use super::policy::Policy;
use super::world::{Histories, World};
use crate::seed::below;
use reading::GuessedHand;

/// The opponent may not play as the network would, so its log-odds are shrunk, and capped.
const TRUST: f32 = 0.9;
/// The network's odds come partly from the moves that are read. So that those do not count twice,
/// this power of the odds is divided out.
const OVERLAP: f32 = 0.5;

/// A [`Guesser`], with the one other thing that the networks read from events: the latest plays.
pub(crate) struct Belief {
    guesser: Guesser,
    histories: Histories,
    /// Once the opponent's moves are read: their hands to guess from, each with the running total of
    /// the weights.
    hands: Option<(Player, Vec<(CardSet, f64)>)>,
}

impl Belief {
    /// Every hand that fits the view is as likely as any other.
    pub(crate) fn new(view: &View, events: &[Event]) -> Belief {
        let (guesser, histories) = (Guesser::new(view, events), Histories::of_events(events));
        Belief { guesser, histories, hands: None }
    }

    /// By rank, how many times likelier than by chance `player` should think it that an unseen
    /// card is in the opponent's hand.
    pub(crate) fn odds(&self, evaluator: &mut dyn Evaluator, player: Player) -> [f32; 13] {
        let log_odds = evaluator.beliefs(&self.any_world(), player);
        log_odds.map(|it| libm::expf((TRUST * it).clamp(-4.0, 4.0)))
    }

    /// Each hand of the opponent's is as likely as the network's odds make it.
    pub(crate) fn weighed(self, evaluator: &mut dyn Evaluator, player: Player) -> Belief {
        let odds = self.odds(evaluator, player);
        let guesser = self.guesser.with_odds(player.opponent(), |card| odds[card.rank().index()]);
        Belief { guesser: guesser.expect("the odds are capped above 0"), ..self }
    }

    /// Guesses so many `hands` of the opponent's by the network's odds, and weighs each by how well
    /// it explains their moves in `player`'s `events`. It takes up to a quarter of the policy's budget.
    pub(crate) fn read(
        self,
        (player, events): (Player, &[Event]),
        hands: usize,
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Belief {
        let belief = self.weighed(&mut *policy.evaluator, player);
        let (view, opponent) = (belief.guesser.view(), player.opponent());
        let hidden = view.hand_size(opponent) - view.hand(opponent).len();
        let has_moved =
            |it: &Event| matches!(it, Event::Played { actor, .. } if *actor == opponent.into());
        if hands == 0 || [0, view.hidden().len()].contains(&hidden) || !events.iter().any(has_moved)
        {
            return belief;
        }
        let log_odds = belief.odds(&mut *policy.evaluator, player).map(libm::logf);
        let guess = |_| {
            let cards = belief.guesser.guess(below(rng)).0.hand(opponent);
            let sum: f32 =
                (cards & view.hidden()).iter().map(|it| log_odds[it.rank().index()]).sum();
            GuessedHand::new(cards, -OVERLAP * sum)
        };
        let mut hands = Vec::from_iter((0..hands).map(guess));
        let rest = policy.budget.split_off_most();
        reading::read(&mut hands, (view.rules(), player, events), policy, rng);
        policy.budget = rest;
        // With like hands side by side, guesses that are spread evenly meet every kind.
        hands.sort_by_key(|hand| rank_counts(hand.cards));
        Belief { hands: Some((opponent, running_totals(&hands))), ..belief }
    }

    pub(crate) fn guess(&self, mut below: impl FnMut(usize) -> usize) -> World<'_> {
        const GRAINS: usize = 1 << 30;
        self.guess_at(below(GRAINS) as f64 / GRAINS as f64, below)
    }

    /// A guess. Once the opponent's moves are read, it has the hand that lies this `share` of the way
    /// through their weights.
    pub(crate) fn guess_at(&self, share: f64, below: impl FnMut(usize) -> usize) -> World<'_> {
        let Some((opponent, hands)) = &self.hands else {
            let (state, knowledge) = self.guesser.guess(below);
            return World::resume(state, self.histories, knowledge);
        };
        let (hand, _) = hands[hands.partition_point(|it| it.1 <= share).min(hands.len() - 1)];
        let holding = self.guesser.clone().with_odds(*opponent, |it| hand.contains(it).into());
        let holding = holding.expect("the hand was guessed from this view");
        let (state, knowledge) = holding.guess(below);
        let state =
            state.with_rules(self.guesser.view().rules()).expect("a clone has the same rules");
        World::resume(state, self.histories, knowledge)
    }

    /// A world for the policy, which reads none of its hidden cards.
    pub(crate) fn any_world(&self) -> World<'_> {
        self.guess(|_| 0)
    }
}

/// Each of the `hands`, with the share of the weight that it and those before it have.
fn running_totals(hands: &[GuessedHand]) -> Vec<(CardSet, f64)> {
    let highest = hands.iter().map(|hand| hand.log_weight).fold(f32::MIN, f32::max);
    let weight = |hand: &GuessedHand| f64::from(libm::expf(hand.log_weight - highest));
    let (all, mut so_far) = (hands.iter().map(weight).sum::<f64>(), 0.0);
    let add = |hand: &GuessedHand| {
        so_far += weight(hand);
        (hand.cards, so_far / all)
    };
    hands.iter().map(add).collect()
}
