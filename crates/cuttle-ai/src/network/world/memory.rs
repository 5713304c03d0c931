//! What a player's events add to their view.

use cuttle_rules::{
    Card, CardSet, Effect, Event, Knowledge, Player, Rank, Rules, State, View, Visibility, Zone,
};

use super::World;
use super::history::Histories;

/// The histories, and which of the player's cards the opponent has seen. A view holds neither.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Memory {
    pub(crate) histories: Histories,
    /// The cards that have lain face up, or been named in a move.
    shown: CardSet,
    seen_in_stock: CardSet,
    /// The known cards of each hand.
    hands: [CardSet; 2],
    glasses: [CardSet; 2],
    /// The cards that each player's glasses have shown them.
    spied: [CardSet; 2],
}

impl Memory {
    pub(crate) fn follow(&mut self, events: &[Event]) {
        for &event in events {
            self.hear(event);
            for player in Player::ALL.into_iter().filter(|&it| !self.glasses[it].is_empty()) {
                self.spied[player] |= self.hands[player.opponent()];
            }
        }
    }

    fn hear(&mut self, event: Event) {
        match event {
            Event::Started { .. } => *self = Memory::default(),
            Event::Played { actor, mv } => self.histories.note(actor, mv),
            Event::Placed { card, zone } => self.put(card, zone),
            Event::SeenInHand { card, player } => self.put(card, Zone::Hand(player)),
            Event::SeenInStock { card, .. } => self.seen_in_stock |= card.into(),
            Event::Moved { card, from, to } => {
                match (from, to) {
                    (Zone::Stock, Zone::Hand(player)) => self.histories.drew(player, 1),
                    (Zone::Hand(_), Zone::Hand(_)) => self.shown.extend(card),
                    _ => {}
                }
                card.into_iter().for_each(|card| self.put(card, to));
            }
            Event::ControlChanged { card, to } if self.glasses[to.opponent()].contains(card) => {
                self.put(card, Zone::Permanents(to));
            }
            _ => {}
        }
    }

    fn put(&mut self, card: Card, zone: Zone) {
        self.hands.iter_mut().chain(&mut self.glasses).for_each(|cards| _ = cards.remove(card));
        match zone {
            Zone::Hand(player) => self.hands[player] |= card.into(),
            Zone::Stock => {}
            _ => self.shown |= card.into(),
        }
        if let (Zone::Permanents(player), Rank::Eight) = (zone, card.rank()) {
            self.glasses[player] |= card.into();
        }
    }

    /// The game as `player`, whose `view` this is, imagines it if the cards lie as in `guess`.
    pub(crate) fn world<'r>(&self, view: &View, player: Player, guess: State<'r>) -> World<'r> {
        let opponent = player.opponent();
        let mut theirs = self.shown | self.spied[opponent];
        if shows_the_stock(view.rules()) {
            theirs |= self.seen_in_stock;
        }
        let mut knowledge = Knowledge::new(&guess);
        knowledge.remember(player, !view.hidden());
        knowledge.remember(opponent, theirs - view.hidden());
        World::resume(guess, self.histories, knowledge)
    }
}

fn shows_the_stock(rules: &Rules) -> bool {
    Rank::NUMBERS.into_iter().any(|rank| {
        matches!(
            rules.effect(rank),
            Some(Effect::PlayFromStock { visibility: Visibility::Public, .. })
        )
    })
}
