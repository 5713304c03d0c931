//! The dense numbering of moves.

use core::cmp::Ordering;

use super::{Kind, Move};
use crate::Card;

const FIRST_WITH_CARD: usize = Kind::Points as usize;
const FIRST_WITH_TARGET: usize = FIRST_WITH_CARD + 7 * Card::COUNT;
const PAIRS: usize = Card::COUNT * Card::COUNT;

impl Move {
    /// How many values the type has: 8,479. Many are never legal, such as `points KS`;
    /// [`Rules::possible_moves`](crate::Rules::possible_moves) lists the others.
    pub const COUNT: usize = FIRST_WITH_TARGET + 3 * PAIRS;

    /// The move's number, below [`Move::COUNT`] and the same under every table.
    ///
    /// `draw`, `pass` and `resolve` are 0 to 2. Then come 52 each of `points`, `permanent`,
    /// `oneoff`, `counter`, `take`, `discard` and `return`, by card. Last are 52 × 52 each of
    /// `scuttle`, `jack` and the targeted `oneoff`, by card and then by target.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        let kind = self.kind() as usize;
        match (self.card(), self.target()) {
            (Some(card), Some(target)) => {
                let pair = card.index() * Card::COUNT + target.index();
                FIRST_WITH_TARGET + (kind - Kind::Scuttle as usize) * PAIRS + pair
            }
            (Some(card), None) => {
                FIRST_WITH_CARD + (kind - Kind::Points as usize) * Card::COUNT + card.index()
            }
            (None, _) => kind,
        }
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
