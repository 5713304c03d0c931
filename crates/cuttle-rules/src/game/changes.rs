//! What a move did, found by comparing the states before and after it. So events need no rule of
//! their own, and [`State::apply`] pays nothing for them.

use alloc::vec::Vec;

use super::{Event, Zone};
use crate::cards::{Card, CardSet, Player};
use crate::legal::MoveError;
use crate::moves::Move;
use crate::rules::Effect;
use crate::state::{Prompt, State};

impl State<'_> {
    /// What `mv` would do, as the referee sees it: every card is named.
    /// [`Game::events`](crate::Game::events) has the versions that may be sent to players.
    ///
    /// # Errors
    /// The rule that `mv` breaks, if it is illegal.
    pub fn events(&self, mv: Move) -> Result<Vec<Event>, MoveError> {
        let after = self.apply(mv)?;
        let mut events = Vec::new();
        self.changes(mv, &after, |event| events.push(event));
        events.extend(after.look());
        events.extend(after.next_up());
        Ok(events)
    }

    /// Tells the move, and all that it changed on the way to `after`.
    pub(super) fn changes(&self, mv: Move, after: &State<'_>, mut tell: impl FnMut(Event)) {
        if let Some(actor) = self.to_move() {
            tell(Event::Played { actor, mv });
        }
        if let Some(oneoff) = self.oneoff().filter(|_| mv == Move::RESOLVE) {
            tell(match self.board.countered() {
                true => Event::Countered { oneoff },
                false => Event::Resolved { oneoff },
            });
        }
        let mut crossed = CardSet::EMPTY;
        for card in self.displaced(mv, after) {
            match (self.zone(card), after.zone(card)) {
                (Zone::Points(_), Zone::Points(_)) | (Zone::Permanents(_), Zone::Permanents(_)) => {
                    crossed.insert(card);
                }
                (from, to) => tell(Event::Moved { card: Some(card), from, to }),
            }
        }
        for card in crossed {
            tell(Event::ControlChanged { card, to: after.board.controller(card) });
        }
        if let Some(card) = self.frozen().filter(|_| after.frozen() != self.frozen()) {
            tell(Event::Thawed { card });
        }
        after.marks(Some(self)).for_each(tell);
    }

    /// The targets and the frozen card, unless they were already so in `before`.
    pub(super) fn marks(&self, before: Option<&State<'_>>) -> impl Iterator<Item = Event> + use<> {
        let targets = self.targets().skip(before.map_or(0, |before| before.targets().count()));
        let frozen = self.frozen().filter(|_| before.and_then(State::frozen).is_none());
        let oneoff = self.board.oneoff.card_field();
        let aimed = targets.map(move |target| Event::Targeted { oneoff, target });
        aimed.chain(frozen.map(|card| Event::Frozen { card }))
    }

    /// The cards that the one-off under way looks at. A look lasts one move, so it has just begun.
    pub(super) fn look(&self) -> impl Iterator<Item = Event> {
        let oneoff = self.board.oneoff.card_field();
        let cards = self.stock().take(self.looked_at().len()).zip(0..);
        cards.map(move |(card, depth)| Event::LookedAt { oneoff, card, depth })
    }

    /// The end of the game or the start of a turn, if the move that led here brought either.
    pub(super) fn next_up(&self) -> Option<Event> {
        match self.ending() {
            Some(ending) => Some(Event::Ended { ending }),
            None => (self.prompt() == Some(Prompt::Turn))
                .then_some(Event::TurnBegan { player: self.turn() }),
        }
    }

    /// The cards that are elsewhere in `after`, in the order in which a dealer would move them.
    fn displaced(&self, mv: Move, after: &State<'_>) -> impl Iterator<Item = Card> {
        let differ = self.zones().into_iter().zip(after.zones()).map(|(old, new)| old ^ new);
        let mut waiting = differ.fold(CardSet::EMPTY, |all, cards| all | cards);
        // A one-off is scrapped after its effect, but before the card that it plays takes its place.
        let (early, late) = match self.prompt() {
            Some(Prompt::PlayFromStock) => (self.oneoff(), None),
            _ => (None, self.oneoff()),
        };
        let hosts =
            (waiting & CardSet::JACKS).iter().filter_map(|jack| self.board.jacks.host(jack));
        let jacks_top_down = |host| {
            let stack = self.board.jacks.stack(host);
            (0..4).rev().filter_map(move |level| stack.clone().nth(level))
        };
        let targets = self.targets().flat_map(move |target| jacks_top_down(target).chain([target]));
        let drawn = self.stock().take(Effect::MAX_COUNT.into());
        let others = waiting - late.into_iter().collect();
        let order = early.into_iter().chain(mv.card()).chain(self.counters()).chain(targets);
        let order = order.chain(hosts.flat_map(jacks_top_down));
        order.chain(drawn).chain(others).chain(late).filter(move |&card| waiting.remove(card))
    }

    /// Sets that tell every zone but the stock apart. A Jack never goes from stack to stack.
    fn zones(&self) -> [CardSet; 10] {
        let [one, two] = Player::ALL;
        [
            self.hand(one),
            self.hand(two),
            self.points(one),
            self.points(two),
            self.permanents(one),
            self.permanents(two),
            self.board.jacks.in_play(),
            self.scrap(),
            self.oneoff().into_iter().collect(),
            self.counters(),
        ]
    }

    /// Where `card` is.
    #[must_use]
    pub fn zone(&self, card: Card) -> Zone {
        for player in Player::ALL {
            if self.hand(player).contains(card) {
                return Zone::Hand(player);
            } else if self.points(player).contains(card) {
                return Zone::Points(player);
            } else if self.permanents(player).contains(card) {
                return Zone::Permanents(player);
            }
        }
        match self.board.jacks.host(card) {
            Some(host) => Zone::On(host),
            None if self.scrap().contains(card) => Zone::Scrap,
            None if self.oneoff() == Some(card) => Zone::OneOff,
            None if self.counters().contains(card) => Zone::Counters,
            None => Zone::Stock,
        }
    }
}
