//! The ways to play a card.

use super::Reach;
use crate::cards::CardSet;
use crate::cpu::cold_path;
use crate::moves::{Kind, Move};
use crate::state::State;

/// Every way in which the player on turn can play one of `cards`, from the hand or the stock.
/// Each rule gives a set of cards.
#[derive(Clone, Copy)]
pub(crate) struct Plays<'a> {
    state: &'a State<'a>,
    pub(super) cards: CardSet,
    /// Whether the stock holds a card besides the one that is played.
    stock_left: bool,
}

impl<'a> Plays<'a> {
    #[inline(always)]
    pub(crate) fn new(state: &'a State<'a>, cards: CardSet, stock_left: bool) -> Plays<'a> {
        Plays { state, cards, stock_left }
    }

    /// Number cards, which can be played for points or to scuttle.
    #[inline(always)]
    pub(super) fn numbers(&self) -> CardSet {
        self.cards & CardSet::NUMBERS
    }

    #[inline(always)]
    pub(super) fn permanents(&self) -> CardSet {
        self.cards & CardSet::PERMANENTS
    }

    /// Untargeted one-offs whose need is met.
    #[inline(always)]
    pub(super) fn oneoffs(&self) -> CardSet {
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
    pub(super) fn victims(&self) -> CardSet {
        self.state.points(self.state.turn().opponent())
    }

    /// The cards that outrank the lowest of `victims`.
    #[inline(always)]
    pub(super) fn scuttlers(&self, victims: CardSet) -> CardSet {
        self.numbers().above_first(victims)
    }

    #[inline(always)]
    pub(super) fn jacks(&self) -> CardSet {
        self.cards & CardSet::JACKS
    }

    /// The cards, less each one-off that takes two targets and does not have them.
    #[inline(always)]
    pub(super) fn not_short_of_targets(&self, mut cards: CardSet) -> CardSet {
        for card in cards & self.state.rules.masks.aim_twice {
            cold_path();
            // If any first target leaves a second, all of them do.
            let targets = self.reach().of(card.into());
            let first = targets.first().map(|first| self.state.board.stack_of(first));
            cards -= CardSet::of(card).only_if((targets - first.unwrap_or_default()).is_empty());
        }
        cards
    }

    /// One-offs that take a target.
    #[inline(always)]
    pub(super) fn aimers(&self) -> CardSet {
        let masks = &self.state.rules.masks;
        self.cards & (masks.aim_at_permanents | masks.aim_at_points)
    }

    #[inline(always)]
    pub(super) fn reach(&self) -> Reach<'_> {
        Reach::new(self.state)
    }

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
}
