use super::Reach;
use crate::cards::{Card, CardSet};
use crate::moves::{Kind, Move, Writer};
use crate::state::State;

/// Every way in which the player on turn can play one of `cards`, from the hand or the stock.
///
/// The first block of methods is the rules, each as a set of cards. The second turns those sets
/// into moves.
#[derive(Clone, Copy)]
pub(crate) struct Plays<'a> {
    state: &'a State<'a>,
    cards: CardSet,
    /// Whether the stock holds a card besides the one that is played.
    stock_left: bool,
    /// If not, no one-off takes two targets.
    rare: bool,
}

impl<'a> Plays<'a> {
    #[inline(always)]
    pub(crate) fn new(
        state: &'a State<'a>,
        cards: CardSet,
        stock_left: bool,
        rare: bool,
    ) -> Plays<'a> {
        Plays { state, cards, stock_left, rare }
    }

    /// Number cards, which can be played for points or to scuttle.
    #[inline(always)]
    fn numbers(&self) -> CardSet {
        self.cards & CardSet::NUMBERS
    }

    #[inline(always)]
    fn permanents(&self) -> CardSet {
        self.cards & CardSet::PERMANENTS
    }

    /// Untargeted one-offs whose need is met.
    #[inline(always)]
    fn oneoffs(&self) -> CardSet {
        let (state, masks) = (self.state, &self.state.rules.masks);
        let (scrap, other_hand) = (state.scrap(), state.hand(state.turn().opponent()));
        let ready =
            self.cards & masks.ready(!scrap.is_empty(), !other_hand.is_empty(), self.stock_left);
        if masks.need_other_rank.is_empty() {
            return ready;
        }
        // A scrap of one rank alone leaves that rank's one-off with nothing else to take.
        let lowest_rank = scrap.lowest_rank();
        ready - (lowest_rank & masks.need_other_rank).only_if((scrap - lowest_rank).is_empty())
    }

    /// The opponent's point cards. A Queen never stops a scuttle.
    #[inline(always)]
    fn victims(&self) -> CardSet {
        self.state.points(self.state.turn().opponent())
    }

    #[inline(always)]
    fn jacks(&self) -> CardSet {
        self.cards & CardSet::JACKS
    }

    /// The cards, less each one-off that takes two targets and does not have them.
    #[inline(always)]
    fn not_short_of_targets(&self, mut cards: CardSet) -> CardSet {
        if self.rare {
            core::hint::cold_path();
            for card in cards & self.state.rules.masks.aim_twice {
                // If any first target leaves a second, all of them do.
                let targets = self.reach().of(card.into());
                let first = targets.first().map(|first| self.state.board.stack_of(first));
                cards -=
                    CardSet::of(card).only_if((targets - first.unwrap_or_default()).is_empty());
            }
        }
        cards
    }

    /// One-offs that take a target.
    #[inline(always)]
    fn aimers(&self) -> CardSet {
        let masks = &self.state.rules.masks;
        self.cards & (masks.aim_at_permanents | masks.aim_at_points)
    }

    #[inline(always)]
    fn reach(&self) -> Reach<'_> {
        Reach::new(self.state)
    }
}

impl Plays<'_> {
    /// Only a Jack can lack a play: every other card is a number or a permanent.
    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.cards == self.jacks() && (self.cards.is_empty() || self.reach().of_jacks().is_empty())
    }

    /// Whether `mv`, whose kind is `kind`, is among these plays.
    #[inline(always)]
    pub(crate) fn contains(&self, kind: Kind, mv: Move) -> bool {
        let (card, target) = (mv.card_field(), mv.target_field());
        match kind {
            Kind::Points => self.numbers().contains(card),
            Kind::Permanent => self.permanents().contains(card),
            Kind::OneOff => self.oneoffs().contains(card),
            Kind::Scuttle => {
                self.numbers().contains(card) && self.victims().contains(target) && card > target
            }
            Kind::Jack => self.jacks().contains(card) && self.reach().of_jacks().contains(target),
            Kind::OneOffAt => self
                .reach()
                .of(self.not_short_of_targets(self.cards & card.into()))
                .contains(target),
            _ => false,
        }
    }

    #[inline(always)]
    pub(super) fn count(&self) -> usize {
        let reach = self.reach();
        let mut count = self.numbers().len() + self.oneoffs().len() + self.permanents().len();
        self.for_each_victim::<2>(
            #[inline(always)]
            |scuttlers, _| count += scuttlers.len(),
        );
        count += self.jacks().len() * reach.of_jacks().len();
        count + reach.count_of_each(self.not_short_of_targets(self.cards))
    }

    #[inline(always)]
    pub(super) fn nth(&self, mut n: usize) -> Option<Move> {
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
    pub(super) fn write(&self, writer: &mut impl Writer) {
        writer.each::<5>(Kind::Points, self.numbers());
        writer.each::<3>(Kind::OneOff, self.oneoffs());
        writer.each::<2>(Kind::Permanent, self.permanents());
        self.for_each_victim::<1>(
            #[inline(always)]
            |scuttlers, victims| {
                writer.each_at_first::<4>(Kind::Scuttle, scuttlers, victims);
            },
        );
        let reach = self.reach();
        // Most positions have neither of these, so one well-predicted test skips each loop.
        if CardSet::neither_empty(self.jacks(), reach.of_jacks()) {
            for card in self.jacks() {
                writer.at_each::<3>(Kind::Jack, card, reach.of_jacks());
            }
        }
        if CardSet::neither_empty(self.aimers(), reach.of(self.aimers())) {
            for card in self.not_short_of_targets(self.aimers()) {
                writer.at_each::<4>(Kind::OneOffAt, card, reach.of(card.into()));
            }
        }
    }

    /// For each victim, calls `visit` with the cards that outrank it and a set whose lowest card
    /// it is. The first `USUAL` calls are made even with no cards, which costs less than
    /// a mispredicted loop.
    #[inline(always)]
    fn for_each_victim<const USUAL: usize>(&self, mut visit: impl FnMut(CardSet, CardSet)) {
        let mut victims = self.victims();
        for _ in 0..USUAL {
            visit(self.numbers().above_first(victims), victims);
            victims = victims.without_first();
        }
        while !self.numbers().above_first(victims).is_empty() {
            visit(self.numbers().above_first(victims), victims);
            victims = victims.without_first();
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
