//! A client that knows no rule, and only applies its events.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::mem::discriminant;

use cuttle_rules::{Card, CardSet, Ending, Event, Player, View, Viewer, Zone};

use crate::games::{for_random_games, replay};

#[derive(Default)]
struct Client {
    /// Each zone's cards, the top one last. `None` is a hidden card.
    piles: HashMap<Zone, Vec<Option<Card>>>,
    turn: Option<Player>,
    targets: Vec<Card>,
    frozen: Option<Card>,
    ending: Option<Ending>,
    applied: usize,
}

impl Client {
    fn pile(&mut self, zone: Zone) -> &mut Vec<Option<Card>> {
        self.piles.entry(zone).or_default()
    }

    /// Removes `card` from `zone`, or else the topmost hidden card.
    fn lift(&mut self, card: Option<Card>, zone: Zone) {
        let pile = self.pile(zone);
        let find = |wanted| pile.iter().rposition(|&card| card == wanted);
        let place = find(card).or_else(|| find(None)).expect("the zone has the card");
        assert!(!matches!(zone, Zone::On(_)) || place + 1 == pile.len(), "Jacks leave top first");
        pile.remove(place);
    }

    fn apply(&mut self, event: Event) {
        assert_eq!(self.ending, None, "nothing follows the end");
        match event {
            Event::Started { hand_sizes, stock_size } => {
                assert_eq!(self.applied, 0);
                for player in Player::ALL {
                    *self.pile(Zone::Hand(player)) = vec![None; hand_sizes[player].into()];
                }
                *self.pile(Zone::Stock) = vec![None; stock_size.into()];
            }
            Event::Placed { card, zone } => self.pile(zone).push(Some(card)),
            Event::Moved { card, from, to } => {
                self.lift(card, from);
                self.pile(to).push(card);
                assert!(self.pile(Zone::OneOff).len() <= 1, "one one-off at a time");
            }
            Event::ControlChanged { card, to } => {
                let is_points = self.pile(Zone::Points(to.opponent())).contains(&Some(card));
                let row = if is_points { Zone::Points } else { Zone::Permanents };
                self.lift(Some(card), row(to.opponent()));
                self.pile(row(to)).push(Some(card));
            }
            Event::SeenInHand { card, player } => {
                self.lift(None, Zone::Hand(player));
                self.pile(Zone::Hand(player)).push(Some(card));
            }
            Event::SeenInStock { card, depth } => {
                let place = self.pile(Zone::Stock).iter_mut().nth_back(depth.into()).unwrap();
                assert_eq!(place.replace(card), None);
            }
            Event::Forgotten { card } => {
                let mut stock = self.pile(Zone::Stock).iter_mut();
                *stock.find(|place| **place == Some(card)).unwrap() = None;
            }
            Event::Targeted { target, .. } => self.targets.push(target),
            Event::Countered { .. } | Event::Resolved { .. } => self.targets.clear(),
            Event::Frozen { card } => self.frozen = Some(card),
            Event::Thawed { card } => assert_eq!(self.frozen.take(), Some(card)),
            Event::TurnBegan { player } => self.turn = Some(player),
            Event::Ended { ending } => self.ending = Some(ending),
            Event::LookedAt { oneoff, card, depth } => {
                assert_eq!(*self.pile(Zone::OneOff), [Some(oneoff)]);
                assert_eq!(self.pile(Zone::Stock).iter().nth_back(depth.into()), Some(&Some(card)));
            }
            Event::Played { .. } | Event::ReturnedUnseen { .. } => {}
            _ => panic!("the client does not know {event:?}"),
        }
        self.applied += 1;
    }

    fn assert_holds(&mut self, zone: Zone, known: CardSet, len: usize) {
        let pile = self.pile(zone);
        assert_eq!((pile.iter().flatten().copied().collect(), pile.len()), (known, len), "{zone}");
    }

    fn assert_shows(&mut self, view: &View) {
        let oneoff: CardSet = view.oneoff().into_iter().collect();
        let mut face_up = vec![
            (Zone::Scrap, view.scrap()),
            (Zone::OneOff, oneoff),
            (Zone::Counters, view.counters()),
        ];
        for player in Player::ALL {
            self.assert_holds(Zone::Hand(player), view.hand(player), view.hand_size(player));
            face_up.push((Zone::Points(player), view.points(player)));
            face_up.push((Zone::Permanents(player), view.permanents(player)));
            for host in view.points(player) | view.permanents(player) {
                let jacks = self.pile(Zone::On(host)).iter().copied();
                assert!(jacks.eq(view.jacks_on(host).map(Some)), "the Jacks on {host}");
            }
        }
        for (zone, cards) in face_up {
            self.assert_holds(zone, cards, cards.len());
        }
        assert!(self.pile(Zone::Stock).iter().rev().copied().eq(view.stock()), "the stock");
        assert_eq!(self.piles.values().map(Vec::len).sum::<usize>(), Card::COUNT);
        assert_eq!(
            self.targets,
            Vec::from_iter(view.target().into_iter().chain(view.second_target()))
        );
        assert_eq!(self.frozen, view.frozen());
        assert_eq!(self.ending, view.ending());
        assert!(self.ending.is_some() || self.turn == Some(view.turn()));
    }
}

#[test]
fn a_client_that_applies_its_events_has_the_cards_of_its_view() {
    let kinds_met = RefCell::new(HashSet::new());
    let follow = |game: &cuttle_rules::Game| {
        let mut clients = Viewer::ALL.map(|_| Client::default());
        replay(game, |game| {
            for (viewer, client) in Viewer::ALL.into_iter().zip(&mut clients) {
                for &event in &game.events(viewer)[client.applied..] {
                    client.apply(event);
                    kinds_met.borrow_mut().insert(discriminant(&event));
                }
                client.assert_shows(&game.view(viewer));
            }
        });
    };
    for_random_games(100, |game, _| follow(game));
    // Without the feature `arbitrary` all of those are dealt, so none starts with a card in play.
    follow(&crate::games::game("points1=7C+JS permanents2=QH", "draw"));
    assert_eq!(kinds_met.into_inner().len(), 17, "the games should bring every kind of event");
}
