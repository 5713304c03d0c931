use core::fmt::{self, Write};

use crate::text::padded;

/// A card's suit. At equal rank, the later suit scuttles the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// Every suit, from the lowest up.
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    /// The place in [`Suit::ALL`].
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// One of `♣♦♥♠`.
    #[must_use]
    pub const fn sign(self) -> char {
        ['♣', '♦', '♥', '♠'][self.index()]
    }

    pub(crate) const fn letter(self) -> char {
        b"CDHS"[self.index()] as char
    }
}

/// One of `CDHS`.
impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(self, f, |f| f.write_char(self.letter()))
    }
}
