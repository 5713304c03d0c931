//! The 54 cards, and sets of them.

use core::fmt;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use cuttle_rules::{Rank, Suit};

/// One of the 52 cards of `cuttle-rules`, in their order, or one of the two Jokers after them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub(crate) u8);

impl Card {
    /// How many cards there are.
    pub const COUNT: usize = 54;
    /// `XB`.
    pub const BLACK_JOKER: Card = Card(52);
    /// `XR`.
    pub const RED_JOKER: Card = Card(53);

    /// The card of this rank and suit.
    #[must_use]
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card(cuttle_rules::Card::new(rank, suit).index() as u8)
    }

    /// The place in card order, below [`Card::COUNT`].
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The rank. A Joker has none.
    #[inline]
    #[must_use]
    pub fn rank(self) -> Option<Rank> {
        self.plain().map(cuttle_rules::Card::rank)
    }

    /// The suit. A Joker has none.
    #[must_use]
    pub fn suit(self) -> Option<Suit> {
        self.plain().map(cuttle_rules::Card::suit)
    }

    /// The same card in the game for two.
    #[inline]
    pub(crate) const fn plain(self) -> Option<cuttle_rules::Card> {
        cuttle_rules::Card::from_index(self.index())
    }

    /// What a number card is worth.
    pub(crate) const fn points(self) -> u8 {
        self.0 / 4 + 1
    }
}

impl From<cuttle_rules::Card> for Card {
    fn from(card: cuttle_rules::Card) -> Card {
        Card(card.index() as u8)
    }
}

/// A set of cards, which iterates in card order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

impl CardSet {
    /// No card.
    pub const EMPTY: CardSet = CardSet(0);
    /// Every card.
    pub const ALL: CardSet = CardSet((1 << Card::COUNT) - 1);
    /// The Aces to the 10s.
    pub const NUMBERS: CardSet = CardSet(cuttle_rules::CardSet::NUMBERS.bits());
    /// Both Jokers.
    pub const JOKERS: CardSet = CardSet(0b11 << Card::BLACK_JOKER.0);
    /// What `permanent` plays.
    pub(crate) const PERMANENTS: CardSet =
        CardSet::of_ranks(&[Rank::Eight, Rank::Queen, Rank::King]);

    /// The four cards of a rank.
    #[inline]
    #[must_use]
    pub const fn of_rank(rank: Rank) -> CardSet {
        CardSet(cuttle_rules::CardSet::of_rank(rank).bits())
    }

    pub(crate) const fn of_ranks(ranks: &[Rank]) -> CardSet {
        match ranks {
            [] => CardSet::EMPTY,
            [rank, rest @ ..] => CardSet(CardSet::of_rank(*rank).0 | CardSet::of_ranks(rest).0),
        }
    }

    /// The cards before `card` in card order.
    #[must_use]
    pub const fn below(card: Card) -> CardSet {
        CardSet((1 << card.0) - 1)
    }

    /// How many cards it has.
    #[inline]
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has no card.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has `card`.
    #[must_use]
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.0 & 1 != 0
    }

    /// Its lowest card.
    #[inline]
    #[must_use]
    pub const fn first(self) -> Option<Card> {
        if self.is_empty() { None } else { Some(Card(self.0.trailing_zeros() as u8)) }
    }

    /// Its cards, in card order.
    #[must_use]
    pub const fn iter(self) -> Cards {
        Cards(self)
    }

    /// Its cards of one rank.
    #[inline]
    pub(crate) fn only(self, rank: Rank) -> CardSet {
        self & CardSet::of_rank(rank)
    }
}

/// An operator whose right side is a set, or a single card.
macro_rules! operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, |$left:ident, $right:ident| $bits:expr) => {
        impl<T: Into<CardSet>> $Op<T> for CardSet {
            type Output = CardSet;

            #[inline]
            fn $op(self, other: T) -> CardSet {
                let ($left, $right) = (self.0, other.into().0);
                CardSet($bits)
            }
        }

        impl<T: Into<CardSet>> $Assign<T> for CardSet {
            #[inline]
            fn $assign(&mut self, other: T) {
                *self = self.$op(other);
            }
        }
    };
}

operator!(BitOr::bitor, BitOrAssign::bitor_assign, |left, right| left | right);
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |left, right| left & right);
operator!(Sub::sub, SubAssign::sub_assign, |left, right| left & !right);

impl From<Card> for CardSet {
    #[inline]
    fn from(card: Card) -> CardSet {
        CardSet(1 << card.0)
    }
}

impl<T: Into<CardSet>> FromIterator<T> for CardSet {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> CardSet {
        parts.into_iter().fold(CardSet::EMPTY, |set, part| set | part)
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Cards;

    fn into_iter(self) -> Cards {
        self.iter()
    }
}

/// The cards of a [`CardSet`], in card order.
#[derive(Clone, Debug)]
pub struct Cards(CardSet);

impl Iterator for Cards {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(card)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}
