use core::fmt;

use super::{Rank, Suit};
use crate::text::padded;

/// One of the 52 cards. Cards compare in *card order*: by rank, then by suit.
///
/// ```
/// use cuttle_rules::{Card, Rank, Suit};
///
/// let ten: Card = "10♥".parse()?;
/// assert_eq!(ten, Card::new(Rank::Ten, Suit::Hearts));
/// assert_eq!(ten.to_string(), "TH");
/// assert!(ten > "TD".parse()?);
/// # Ok::<(), cuttle_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub(crate) u8);

impl Card {
    /// The number of cards in the deck.
    pub const COUNT: usize = 52;

    /// The deck in card order.
    pub const ALL: [Card; Card::COUNT] = {
        let mut deck = [Card(0); Card::COUNT];
        let mut index = 0;
        while index < Card::COUNT {
            deck[index] = Card(index as u8);
            index += 1;
        }
        deck
    };

    /// The card of this rank and suit.
    #[inline]
    #[must_use]
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card(rank as u8 * 4 + suit as u8)
    }

    /// The card with this [index](Card::index), if it is below [`Card::COUNT`].
    #[inline]
    #[must_use]
    pub const fn from_index(index: usize) -> Option<Card> {
        if index < Card::COUNT { Some(Card(index as u8)) } else { None }
    }

    /// The place in card order: four times the rank's index, plus the suit's.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The card's rank.
    #[inline]
    #[must_use]
    pub const fn rank(self) -> Rank {
        Rank::ALL[self.index() / 4]
    }

    /// The card's suit.
    #[inline]
    #[must_use]
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.index() % 4]
    }

    /// The points of a card that is known to be a number card.
    #[inline]
    pub(crate) const fn worth(self) -> u8 {
        self.0 / 4 + 1
    }
}

/// Rank, then suit: `TH`. The alternate form, `{:#}`, has the suit's sign: `T♥`.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(self, f, |f| {
            let suit = if f.alternate() { self.suit().sign() } else { self.suit().letter() };
            write!(f, "{}{suit}", self.rank())
        })
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
