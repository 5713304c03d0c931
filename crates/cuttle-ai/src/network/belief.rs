//! What a player believes of the hidden cards, and the worlds that they guess from it.

use cuttle_rules::{Event, Guesser, Player, View};

use super::evaluator::Evaluator;
use super::world::{Histories, World};

/// The opponent may not play as the network would, so its log-odds are shrunk, and capped.
const TRUST: f32 = 0.9;

/// A [`Guesser`], with the one other thing that the networks read from events: the latest plays.
pub(crate) struct Belief {
    guesser: Guesser,
    histories: Histories,
}

impl Belief {
    /// Every hand that fits the view is as likely as any other.
    pub(crate) fn new(view: &View, events: &[Event]) -> Belief {
        Belief { guesser: Guesser::new(view, events), histories: Histories::of_events(events) }
    }

    /// By rank, how many times likelier than by chance `player` should think it that an unseen
    /// card is in the opponent's hand.
    pub(crate) fn odds(&self, evaluator: &mut dyn Evaluator, player: Player) -> [f32; 13] {
        let log_odds = evaluator.beliefs(&self.any_world(), player);
        log_odds.map(|it| libm::expf((TRUST * it).clamp(-4.0, 4.0)))
    }

    /// Each hand of the opponent's is as likely as it explains their play.
    pub(crate) fn weighed(self, evaluator: &mut dyn Evaluator, player: Player) -> Belief {
        let odds = self.odds(evaluator, player);
        let guesser = self.guesser.with_odds(player.opponent(), |card| odds[card.rank().index()]);
        Belief { guesser: guesser.expect("the odds are capped above 0"), ..self }
    }

    pub(crate) fn guess(&self, below: impl FnMut(usize) -> usize) -> World<'_> {
        let (state, knowledge) = self.guesser.guess(below);
        World::resume(state, self.histories, knowledge)
    }

    /// A world for the policy, which reads none of its hidden cards.
    pub(crate) fn any_world(&self) -> World<'_> {
        self.guess(|_| 0)
    }
}
