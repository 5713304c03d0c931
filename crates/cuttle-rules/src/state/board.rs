use super::{Jacks, Prompt, Stock};
use crate::cards::{Card, CardSet, Player};
use crate::moves::Move;

/// A position without its rules. Each position has exactly one value, so `==` and `Hash` derive.
///
/// The fields are laid out as written, so that `cpu` can treat all but the stock's cards as words.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Board {
    pub(crate) hands: [CardSet; 2],
    /// The cards in play, by controller. Of each stack of Jacks only the top one is here.
    pub(crate) layouts: [CardSet; 2],
    /// The cards of both layouts that are permanents. It tells glasses from 8s played for points.
    pub(crate) permanents: CardSet,
    pub(crate) scrap: CardSet,
    pub(crate) jacks: Jacks,
    /// The sum of each player's point cards.
    pub(crate) totals: [u8; 2],
    /// The move that played the one-off under way, or [`Board::NO_ONEOFF`].
    pub(crate) oneoff: Move,
    /// Its second target, once that is named.
    pub(crate) second_target: MaybeCard,
    /// The suits of the counters in the chain, a bit each.
    pub(crate) counters: u8,
    /// How many of an effect's fixed number of discards are still to come.
    pub(crate) left: u8,
    pub(crate) passes: u8,
    pub(crate) frozen: MaybeCard,
    pub(crate) turn: Player,
    /// `None` once the game is over.
    pub(crate) prompt: Option<Prompt>,
    pub(crate) stock: Stock,
}

impl Board {
    /// A move that has neither card nor target.
    pub(crate) const NO_ONEOFF: Move = Move::DRAW;

    pub(crate) const EMPTY: Board = Board {
        hands: [CardSet::EMPTY; 2],
        layouts: [CardSet::EMPTY; 2],
        permanents: CardSet::EMPTY,
        scrap: CardSet::EMPTY,
        stock: Stock::EMPTY,
        jacks: Jacks::NONE,
        totals: [0; 2],
        oneoff: Board::NO_ONEOFF,
        second_target: MaybeCard::NONE,
        counters: 0,
        left: 0,
        passes: 0,
        frozen: MaybeCard::NONE,
        turn: Player::One,
        prompt: Some(Prompt::Turn),
    };

    #[inline(always)]
    pub(crate) fn points(&self, player: Player) -> CardSet {
        self.layouts[player] - self.permanents
    }

    /// Whether the chain so far stops the one-off, which an odd number of counters does.
    #[inline(always)]
    pub(crate) fn countered(&self) -> bool {
        const ODD_SUITS: u16 = 0b0110_1001_1001_0110;
        ODD_SUITS >> (self.counters & 0b1111) & 1 == 1
    }

    /// The player whose answer the chain waits for.
    #[inline(always)]
    pub(crate) fn responder(&self) -> Player {
        self.turn.opponent_if(!self.countered())
    }

    /// The cards of the stack that `card` is in: a card in play, and the Jacks on it.
    #[inline(always)]
    pub(crate) fn stack_of(&self, card: Card) -> CardSet {
        let host = self.jacks.host(card).unwrap_or(card);
        self.jacks.on(host) | host.into()
    }

    /// Who controls `card`, which is in a layout.
    #[inline(always)]
    pub(crate) fn controller(&self, card: Card) -> Player {
        Player::One.opponent_if(self.layouts[1].contains(card))
    }
}

/// A card or none, in one byte.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct MaybeCard(Card);

impl MaybeCard {
    /// An index past the deck, whose bit is in no hand.
    pub(crate) const NONE: MaybeCard = MaybeCard(Card(63));

    #[inline(always)]
    pub(crate) const fn new(card: Card) -> MaybeCard {
        MaybeCard(card)
    }

    #[inline(always)]
    pub(crate) const fn card(self) -> Option<Card> {
        Card::from_index(self.0.index())
    }

    /// `cards` without this one.
    #[inline(always)]
    pub(crate) fn taken_from(self, cards: CardSet) -> CardSet {
        cards - CardSet::of(self.0)
    }
}
