use core::fmt;
use core::iter::FusedIterator;
use core::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use super::{Card, Rank};
use crate::text::padded;

/// A set of cards, in one `u64`. The operators `&`, `|`, `^`, `-` and `!` are those of sets.
///
/// ```
/// use cuttle_rules::{CardSet, Rank};
///
/// let hand: CardSet = "KS, 2H, 7D".parse()?;
/// assert_eq!((hand & CardSet::NUMBERS).to_string(), "2H,7D");
/// assert_eq!((hand - CardSet::of_rank(Rank::Two)).len(), 2);
/// # Ok::<(), cuttle_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

impl CardSet {
    /// No card.
    pub const EMPTY: CardSet = CardSet(0);
    /// The whole deck.
    pub const ALL: CardSet = CardSet((1 << Card::COUNT) - 1);
    /// Every card from Ace to 10.
    pub const NUMBERS: CardSet = CardSet((1 << (4 * Rank::NUMBERS.len())) - 1);

    pub(crate) const EIGHTS: CardSet = CardSet::of_rank(Rank::Eight);
    pub(crate) const JACKS: CardSet = CardSet::of_rank(Rank::Jack);
    pub(crate) const QUEENS: CardSet = CardSet::of_rank(Rank::Queen);
    pub(crate) const KINGS: CardSet = CardSet::of_rank(Rank::King);
    /// The cards that `permanent` plays.
    pub(crate) const PERMANENTS: CardSet = Self::EIGHTS.union(Self::QUEENS).union(Self::KINGS);

    /// The set of this card alone.
    #[inline]
    #[must_use]
    pub const fn of(card: Card) -> CardSet {
        CardSet(1u64.wrapping_shl(card.0 as u32))
    }

    /// The four cards of a rank.
    #[inline]
    #[must_use]
    pub const fn of_rank(rank: Rank) -> CardSet {
        CardSet::of_suits(rank, 0b1111)
    }

    /// The cards that come before `card` in card order.
    #[inline]
    #[must_use]
    pub const fn below(card: Card) -> CardSet {
        CardSet(CardSet::of(card).0 - 1)
    }

    /// The set with these [bits](CardSet::bits), unless one of the top twelve is set.
    #[inline]
    #[must_use]
    pub const fn from_bits(bits: u64) -> Option<CardSet> {
        if bits <= CardSet::ALL.0 { Some(CardSet(bits)) } else { None }
    }

    /// Bit `n` is set when the card with [index](Card::index) `n` is in the set.
    #[inline]
    #[must_use]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The number of cards.
    #[inline]
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no card.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `card` is in the set.
    #[inline]
    #[must_use]
    pub const fn contains(self, card: Card) -> bool {
        self.0 & CardSet::of(card).0 != 0
    }

    /// Adds `card`, and says whether it is new.
    #[inline]
    pub const fn insert(&mut self, card: Card) -> bool {
        let new = !self.contains(card);
        self.0 |= CardSet::of(card).0;
        new
    }

    /// Takes `card` out, and says whether it was there.
    #[inline]
    pub const fn remove(&mut self, card: Card) -> bool {
        let present = self.contains(card);
        self.0 &= !CardSet::of(card).0;
        present
    }

    /// The lowest card.
    #[inline]
    #[must_use]
    pub const fn first(self) -> Option<Card> {
        if self.is_empty() { None } else { Some(Card(self.0.trailing_zeros() as u8)) }
    }

    /// The highest card.
    #[inline]
    #[must_use]
    pub const fn last(self) -> Option<Card> {
        if self.is_empty() { None } else { Some(Card(self.0.ilog2() as u8)) }
    }

    /// The cards in card order.
    #[inline]
    pub const fn iter(self) -> Cards {
        Cards(self)
    }

    /// `|` for constant contexts.
    #[inline]
    pub(crate) const fn union(self, other: CardSet) -> CardSet {
        CardSet(self.0 | other.0)
    }

    /// This set or the empty one, chosen without a branch.
    #[inline(always)]
    pub(crate) fn only_if(self, wanted: bool) -> CardSet {
        core::hint::select_unpredictable(wanted, self, CardSet::EMPTY)
    }

    /// One test where `&&` would make two, each harder to predict. Negation sets the top bit of any
    /// set but the empty one.
    #[inline(always)]
    pub(crate) const fn neither_empty(a: CardSet, b: CardSet) -> bool {
        (a.0.wrapping_neg() & b.0.wrapping_neg()).cast_signed() < 0
    }

    /// The cards of `rank` whose suits are set in the low four bits of `suits`.
    #[inline]
    pub(crate) const fn of_suits(rank: Rank, suits: u8) -> CardSet {
        CardSet((suits as u64) << (4 * rank.index()))
    }

    /// A bit for each suit in which the set holds `rank`.
    #[inline]
    pub(crate) const fn suits(self, rank: Rank) -> usize {
        (self.0 >> (4 * rank.index())) as usize & 0b1111
    }

    /// The four cards of the lowest card's rank. For the empty set, the answer means nothing.
    #[inline]
    pub(crate) const fn lowest_rank(self) -> CardSet {
        CardSet(0b1111u64.wrapping_shl(self.0.trailing_zeros() & !0b11))
    }

    #[inline]
    pub(crate) const fn without_first(self) -> CardSet {
        CardSet(self.0 & self.0.wrapping_sub(1))
    }

    /// The cards of this set from the lowest card of `floor` up, that card left out.
    /// None if `floor` is empty.
    #[inline]
    pub(crate) const fn above_first(self, floor: CardSet) -> CardSet {
        CardSet(self.0 & (floor.0 ^ floor.0.wrapping_neg()))
    }

    /// Card number `n`, which must be below the set's length.
    #[inline]
    pub(crate) fn nth(self, n: usize) -> Card {
        let mut bits = self.0;
        // Most sets are small, and a few idle steps cost less than a mispredicted loop.
        for step in 0..3 {
            bits &= bits.wrapping_sub(u64::from(n > step));
        }
        for _ in 3..n {
            bits &= bits.wrapping_sub(1);
        }
        Card(bits.trailing_zeros() as u8)
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident, $OpAssign:ident $op_assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for CardSet {
            type Output = CardSet;

            #[inline]
            fn $op(self, other: CardSet) -> CardSet {
                let ($a, $b) = (self.0, other.0);
                CardSet($bits)
            }
        }

        impl $OpAssign for CardSet {
            #[inline]
            fn $op_assign(&mut self, other: CardSet) {
                *self = self.$op(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl Not for CardSet {
    type Output = CardSet;

    #[inline]
    fn not(self) -> CardSet {
        CardSet::ALL - self
    }
}

impl From<Card> for CardSet {
    #[inline]
    fn from(card: Card) -> CardSet {
        CardSet::of(card)
    }
}

impl FromIterator<Card> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> CardSet {
        cards.into_iter().fold(CardSet::EMPTY, |set, card| set | CardSet::of(card))
    }
}

impl Extend<Card> for CardSet {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        *self |= cards.into_iter().collect();
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Cards;

    #[inline]
    fn into_iter(self) -> Cards {
        self.iter()
    }
}

/// The cards in card order, separated by commas.
impl fmt::Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(self, f, |f| {
            self.iter().try_for_each(|card| {
                f.write_str(if self.first() == Some(card) { "" } else { "," })?;
                card.fmt(f)
            })
        })
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}

/// The cards of a [`CardSet`], in card order.
#[derive(Clone, Debug)]
#[must_use]
pub struct Cards(CardSet);

impl Iterator for Cards {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = self.0.first()?;
        self.0 = self.0.without_first();
        Some(card)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Cards {
    #[inline]
    fn next_back(&mut self) -> Option<Card> {
        let card = self.0.last()?;
        self.0.remove(card);
        Some(card)
    }
}

impl ExactSizeIterator for Cards {}
impl FusedIterator for Cards {}
