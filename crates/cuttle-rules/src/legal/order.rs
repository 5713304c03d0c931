//! Turns the sets of cards that the rules allow into moves, in the order of
//! [`legal_moves`](crate::State::legal_moves).

use super::{CardChoices, Choices, Plays};
use crate::cards::{Card, CardSet};
use crate::moves::{Kind, Move, Writer};

impl Choices<'_> {
    #[inline(always)]
    pub(crate) fn count(&self) -> usize {
        usize::from(self.idle.is_some())
            + match &self.cards {
                CardChoices::Play(plays) => plays.count(),
                CardChoices::Pick(_, cards) => cards.len(),
                CardChoices::ForcedJack { jacks, own } => jacks.len() * own.len(),
            }
    }

    #[inline(always)]
    pub(crate) fn nth(&self, n: usize) -> Option<Move> {
        let Some(n) = n.checked_sub(self.idle.is_some().into()) else {
            return self.idle;
        };
        match &self.cards {
            CardChoices::Play(plays) => plays.nth(n),
            CardChoices::Pick(kind, cards) => (n < cards.len()).then(|| kind.of(cards.nth(n))),
            CardChoices::ForcedJack { jacks, own } => {
                let (jack, target) = (n.checked_div(own.len())?, n % own.len());
                (jack < jacks.len()).then(|| Move::jack(jacks.nth(jack), own.nth(target)))
            }
        }
    }

    #[inline(always)]
    pub(crate) fn write(&self, writer: &mut impl Writer) {
        writer.one(self.idle);
        match &self.cards {
            CardChoices::Play(plays) => plays.write(writer),
            CardChoices::Pick(kind, cards) => writer.each::<4>(*kind, *cards),
            CardChoices::ForcedJack { jacks, own } => {
                for jack in *jacks {
                    writer.at_each::<1>(Kind::Jack, jack, *own);
                }
            }
        }
    }
}

impl Plays<'_> {
    #[inline(always)]
    fn count(&self) -> usize {
        let reach = self.reach();
        let mut count = self.numbers().len() + self.oneoffs().len() + self.permanents().len();
        // Two victims are counted even if there are none, which costs less than a mispredicted loop.
        let (first, second) = (self.victims(), self.victims().without_first());
        count += self.scuttlers(first).len() + self.scuttlers(second).len();
        let mut victims = second.without_first();
        while !self.scuttlers(victims).is_empty() {
            count += self.scuttlers(victims).len();
            victims = victims.without_first();
        }
        count += self.jacks().len() * reach.of_jacks().len();
        count + reach.count_of_each(self.not_short_of_targets(self.cards))
    }

    #[inline(always)]
    fn nth(&self, mut n: usize) -> Option<Move> {
        if let Some(card) = find(&mut n, self.numbers()) {
            return Some(Move::points(card));
        }
        if let Some(card) = find(&mut n, self.oneoffs()) {
            return Some(Move::oneoff(card));
        }
        if let Some(card) = find(&mut n, self.permanents()) {
            return Some(Move::permanent(card));
        }
        for target in self.victims() {
            if let Some(card) = find(&mut n, self.numbers() - CardSet::below(target)) {
                return Some(Move::scuttle(card, target));
            }
        }
        let reach = self.reach();
        for card in self.jacks() {
            if let Some(target) = find(&mut n, reach.of_jacks()) {
                return Some(Move::jack(card, target));
            }
        }
        for card in self.not_short_of_targets(self.aimers()) {
            if let Some(target) = find(&mut n, reach.of(card.into())) {
                return Some(Move::oneoff_at(card, target));
            }
        }
        None
    }

    #[inline(always)]
    fn write(&self, writer: &mut impl Writer) {
        writer.points(self.numbers());
        writer.each::<3>(Kind::OneOff, self.oneoffs());
        writer.each::<2>(Kind::Permanent, self.permanents());
        let mut victims = self.victims();
        writer.scuttles(self.scuttlers(victims), victims);
        victims = victims.without_first();
        while !self.scuttlers(victims).is_empty() {
            writer.scuttles(self.scuttlers(victims), victims);
            victims = victims.without_first();
        }
        let reach = self.reach();
        // Most positions have neither of these, so one well-predicted test skips each loop.
        if CardSet::neither_empty(self.jacks(), reach.of_jacks()) {
            for card in self.jacks() {
                writer.at_each::<3>(Kind::Jack, card, reach.of_jacks());
            }
        }
        if CardSet::neither_empty(self.aimers(), reach.of_any_oneoff()) {
            for card in self.not_short_of_targets(self.aimers()) {
                writer.at_each::<4>(Kind::OneOffAt, card, reach.of(card.into()));
            }
        }
    }
}

/// Card `n` of `cards`. If they are too few, their number is taken off `n` instead.
#[inline(always)]
fn find(n: &mut usize, cards: CardSet) -> Option<Card> {
    let Some(rest) = n.checked_sub(cards.len()) else { return Some(cards.nth(*n)) };
    *n = rest;
    None
}
