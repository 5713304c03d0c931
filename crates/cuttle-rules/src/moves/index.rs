//! The dense numbering of moves.

use core::cmp::Ordering;

use super::{Kind, Move};
use crate::cards::Card;

const FIRST_WITH_CARD: usize = Kind::Points as usize;
const FIRST_WITH_TARGET: usize = FIRST_WITH_CARD + 7 * Card::COUNT;
const PAIRS: usize = Card::COUNT * Card::COUNT;

/// By the code of a kind, the index of its first move and how many moves it has for each card.
const NUMBERING: [(u16, u16); 16] = {
    let mut numbering = [(0, 0); 16];
    let (mut code, mut first) = (0, 0);
    while code < numbering.len() {
        let per_card = if code < Kind::Scuttle as usize { 1 } else { Card::COUNT };
        numbering[code] = (first as u16, per_card as u16);
        first += if code < Kind::Points as usize { 1 } else { Card::COUNT * per_card };
        code += 1;
    }
    numbering
};

impl Move {
    /// How many values the type has: 8,479. Many are never legal, such as `points KS`;
    /// [`Rules::possible_moves`](crate::Rules::possible_moves) lists the others.
    pub const COUNT: usize = FIRST_WITH_TARGET + 3 * PAIRS;

    /// The move's number, below [`Move::COUNT`] and the same under every rule set.
    ///
    /// `draw`, `pass` and `resolve` are 0 to 2. Then come 52 each of `points`, `permanent`,
    /// `oneoff`, `counter`, `take`, `discard` and `return`, by card. Last are 52 × 52 each of
    /// `scuttle`, `jack` and the targeted `oneoff`, by card and then by target.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        // A field that the kind does not use is zero, so it adds nothing.
        let (first, per_card) = NUMBERING[(self.0 >> Move::KIND_SHIFT) as usize];
        first as usize + self.card_field().index() * per_card as usize + self.target_field().index()
    }

    /// The move with this [index](Move::index), if it is below [`Move::COUNT`].
    #[inline]
    #[must_use]
    pub const fn from_index(index: usize) -> Option<Move> {
        let (kind, card, target) = if index >= Move::COUNT {
            return None;
        } else if let Some(n) = index.checked_sub(FIRST_WITH_TARGET) {
            (Kind::Scuttle as usize + n / PAIRS, n % PAIRS / Card::COUNT, n % Card::COUNT)
        } else if let Some(n) = index.checked_sub(FIRST_WITH_CARD) {
            (Kind::Points as usize + n / Card::COUNT, n % Card::COUNT, 0)
        } else {
            (index, 0, 0)
        };
        Some(Kind::from_code(kind as u16).at(Card(card as u8), Card(target as u8)))
    }

    /// Every value of the type, in the order of [`Move::index`].
    pub fn all() -> impl Iterator<Item = Move> + Clone {
        (0..Move::COUNT).filter_map(Move::from_index)
    }
}

/// The order of [`Move::index`].
impl Ord for Move {
    fn cmp(&self, other: &Move) -> Ordering {
        self.index().cmp(&other.index())
    }
}

impl PartialOrd for Move {
    fn partial_cmp(&self, other: &Move) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
