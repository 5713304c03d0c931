//! What a player can tell from their own events that the opponent knows.
//!
//! The events say where the cards lie. Who sees them there is decided in `view/knowledge.rs`.

use alloc::vec::Vec;

use crate::cards::{Card, CardSet, Player};
use crate::game::{Event, Zone};
use crate::rules::Rules;
use crate::view::{after_a_pick, sees_hands, sees_look};

/// The cards whose place `opponent` surely knows, by the other player's `events`.
pub(super) fn cards_known(rules: &Rules, opponent: Player, events: &[Event]) -> CardSet {
    let mut watcher = Watcher { rules, opponent, scene: Scene::default(), known: CardSet::EMPTY };
    events.iter().for_each(|&event| watcher.follow(event));
    watcher.look_around();
    watcher.known
}

struct Watcher<'r> {
    rules: &'r Rules,
    opponent: Player,
    scene: Scene,
    known: CardSet,
}

/// As much of the position as decides what the opponent sees.
#[derive(Default)]
struct Scene {
    own_hand: CardSet,
    their_permanents: CardSet,
    /// The permanents of the player whose events these are.
    own_permanents: CardSet,
    stock_size: Option<u8>,
    turn: Option<Player>,
    /// The one-off that is showing this player cards of the stock, and those from the top down.
    look: Option<(Card, Vec<Card>)>,
}

impl Watcher<'_> {
    fn follow(&mut self, event: Event) {
        let scene = &mut self.scene;
        match event {
            Event::Started { stock_size, .. } => {
                *scene = Scene { stock_size: Some(stock_size), ..Scene::default() };
                self.known = CardSet::EMPTY;
            }
            Event::Played { mv, .. } => {
                let missed_look = !self.look_around();
                match self.scene.look.take().filter(|_| missed_look) {
                    Some((_, cards)) => {
                        self.known = after_a_pick(self.known, cards.into_iter(), mv)
                    }
                    None => self.known.extend(mv.card()),
                }
            }
            Event::ReturnedUnseen { .. } => _ = self.look_around(),
            Event::Placed { card, zone } => {
                self.known.insert(card);
                self.put(card, zone);
            }
            Event::Frozen { card } => _ = self.known.insert(card),
            Event::SeenInHand { card, player } => self.put(card, Zone::Hand(player)),
            Event::Moved { card, from, to } => {
                let [came, went] = [to, from].map(|zone| u8::from(zone == Zone::Stock));
                scene.stock_size =
                    scene.stock_size.and_then(|size| size.checked_add(came)?.checked_sub(went));
                card.into_iter().for_each(|card| self.put(card, to));
            }
            Event::ControlChanged { card, to }
                if (scene.own_permanents | scene.their_permanents).contains(card) =>
            {
                self.put(card, Zone::Permanents(to));
            }
            Event::TurnBegan { player } => scene.turn = Some(player),
            Event::LookedAt { oneoff, card, .. } => {
                scene.look.get_or_insert((oneoff, Vec::new())).1.push(card);
            }
            _ => {}
        }
    }

    fn put(&mut self, card: Card, zone: Zone) {
        let (scene, player) = (&mut self.scene, self.opponent.opponent());
        for (cards, their_zone) in [
            (&mut scene.own_hand, Zone::Hand(player)),
            (&mut scene.own_permanents, Zone::Permanents(player)),
            (&mut scene.their_permanents, Zone::Permanents(self.opponent)),
        ] {
            *cards = (*cards - card.into()) | CardSet::of(card).only_if(zone == their_zone);
        }
    }

    /// The opponent sees what the position between two moves shows them. Says whether that includes
    /// a look at the stock.
    fn look_around(&mut self) -> bool {
        let Watcher { rules, opponent, scene, known } = self;
        let has_glasses = !(scene.their_permanents & CardSet::EIGHTS).is_empty();
        *known |=
            scene.own_hand.only_if(sees_hands(rules, scene.stock_size == Some(0), has_glasses));
        let played_it = scene.turn == Some(*opponent);
        let look = scene.look.as_ref();
        let seen = look.filter(|(oneoff, _)| sees_look(rules, *oneoff, played_it, has_glasses));
        known.extend(seen.into_iter().flat_map(|(_, cards)| cards.iter().copied()));
        seen.is_some()
    }
}
