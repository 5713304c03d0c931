//! The start of a past turn, rebuilt from one player's events.

use cuttle_rules::{Card, CardSet, Event, Knowledge, Player, Rules, Setup, Stack, View, Zone};

/// Where the cards lie, as far as the events tell.
#[derive(Default)]
pub(super) struct Scene {
    /// The cards that are seen outside the stock, in the order in which they came to their zones.
    seen: Vec<(Card, Zone)>,
    /// From the top down.
    stock: Vec<Option<Card>>,
    turn: Player,
    frozen: Option<Card>,
    hand_sizes: [usize; 2],
}

impl Scene {
    pub(super) fn after(events: &[Event]) -> Scene {
        let mut scene = Scene::default();
        events.iter().for_each(|&event| scene.follow(event));
        scene
    }

    fn follow(&mut self, event: Event) {
        match event {
            Event::Started { hand_sizes, stock_size } => {
                let (hand_sizes, stock) =
                    (hand_sizes.map(usize::from), vec![None; stock_size.into()]);
                *self = Scene { stock, hand_sizes, ..Scene::default() };
            }
            Event::Placed { card, zone } => self.seen.push((card, zone)),
            Event::SeenInHand { card, player } => self.seen.push((card, Zone::Hand(player))),
            Event::SeenInStock { card, depth } => {
                self.stock.get_mut(usize::from(depth)).into_iter().for_each(|it| *it = Some(card));
            }
            Event::Forgotten { card } => {
                self.stock.iter_mut().for_each(|it| *it = it.filter(|&it| it != card));
            }
            Event::Moved { card, from, to } => {
                self.take(card, from);
                self.put(card, to);
            }
            Event::ControlChanged { card, to } => {
                for (_, zone) in self.seen.iter_mut().filter(|it| it.0 == card) {
                    let is_points = matches!(zone, Zone::Points(_));
                    *zone = if is_points { Zone::Points(to) } else { Zone::Permanents(to) };
                }
            }
            Event::Frozen { card } => self.frozen = Some(card),
            Event::Thawed { .. } => self.frozen = None,
            Event::TurnBegan { player } => self.turn = player,
            _ => {}
        }
    }

    fn take(&mut self, card: Option<Card>, from: Zone) {
        self.seen.retain(|it| Some(it.0) != card);
        match from {
            Zone::Hand(player) => {
                self.hand_sizes[player] = self.hand_sizes[player].saturating_sub(1);
            }
            Zone::Stock => {
                let depth_of = |card| self.stock.iter().position(|&it| it == card);
                if let Some(depth) = depth_of(card).or_else(|| depth_of(None)) {
                    self.stock.remove(depth);
                }
            }
            _ => {}
        }
    }

    fn put(&mut self, card: Option<Card>, to: Zone) {
        if let Zone::Hand(player) = to {
            self.hand_sizes[player] += 1;
        }
        match to {
            Zone::Stock => self.stock.insert(0, card),
            _ => self.seen.extend(card.map(|card| (card, to))),
        }
    }

    /// The cards that are seen in `zone`. Jacks come from the bottom up.
    pub(super) fn cards_in(&self, zone: Zone) -> impl Iterator<Item = Card> {
        self.seen.iter().filter(move |it| it.1 == zone).map(|it| it.0)
    }

    /// The view of the `player` whose events these are, at the start of a turn, but for the count of
    /// passes. It is `None` if no game of these `rules` has such events.
    pub(super) fn view(&self, rules: &Rules, player: Player) -> Option<View> {
        let in_stock = self.stock.iter().flatten();
        let known: CardSet = self.seen.iter().map(|it| it.0).chain(in_stock.copied()).collect();
        let mut hidden = (!known).iter();
        let stacks = |zone| {
            let stack = |card| Stack { card, jacks: self.cards_in(Zone::On(card)).collect() };
            self.cards_in(zone).map(stack).collect()
        };
        let mut setup = Setup::default();
        (setup.turn, setup.frozen) = (self.turn, self.frozen);
        setup.points = Player::ALL.map(Zone::Points).map(stacks);
        setup.permanents = Player::ALL.map(Zone::Permanents).map(stacks);
        setup.scrap = self.cards_in(Zone::Scrap).collect();
        setup.hands = Player::ALL.map(|holder| {
            let seen = self.cards_in(Zone::Hand(holder));
            seen.chain(&mut hidden).take(self.hand_sizes[holder]).collect()
        });
        setup.stock = self.stock.iter().filter_map(|it| it.or_else(|| hidden.next())).collect();
        let state = setup.build(rules).ok()?;
        let mut knowledge = Knowledge::new(&state);
        knowledge.remember(player, known);
        Some(knowledge.view(&state, player))
    }
}
