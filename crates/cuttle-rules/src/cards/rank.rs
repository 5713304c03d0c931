use core::fmt::{self, Write};

use crate::text::padded;

/// A card's rank. The Ace is the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Rank {
    Ace,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Rank {
    /// Every rank, from the Ace up.
    pub const ALL: [Rank; 13] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    /// The ranks that score points and may carry a one-off: Ace to 10.
    pub const NUMBERS: [Rank; 10] = *Rank::ALL.first_chunk().unwrap();

    /// The place in [`Rank::ALL`].
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Whether this is one of [`Rank::NUMBERS`].
    #[inline]
    #[must_use]
    pub const fn is_number(self) -> bool {
        self.index() < Rank::NUMBERS.len()
    }

    /// What a point card of this rank is worth: 1 to 10, and 0 for a face card.
    #[inline]
    #[must_use]
    pub const fn points(self) -> u8 {
        if self.is_number() { self as u8 + 1 } else { 0 }
    }

    /// The rank as a sentence names it: `Ace`, `2` to `10`, `Jack`, `Queen` or `King`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"][self.index()]
    }

    pub(crate) const fn letter(self) -> char {
        b"A23456789TJQK"[self.index()] as char
    }
}

/// One of `A23456789TJQK`.
impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(self, f, |f| f.write_char(self.letter()))
    }
}
