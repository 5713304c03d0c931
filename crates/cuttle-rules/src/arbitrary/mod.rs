//! [`Arbitrary`] values, for fuzzers and property tests. Any bytes give a valid value, even none.

mod rules;
mod state;

use ::arbitrary::{Arbitrary, Result, Unstructured};

use crate::cards::{Card, CardSet, Player, Rank, Suit};
use crate::moves::Move;

macro_rules! one_of_all {
    ($($Type:ty),*) => {$(
        impl Arbitrary<'_> for $Type {
            fn arbitrary(u: &mut Unstructured<'_>) -> Result<$Type> {
                u.choose(&<$Type>::ALL).copied()
            }

            fn size_hint(_depth: usize) -> (usize, Option<usize>) {
                (1, Some(1))
            }
        }
    )*};
}

one_of_all!(Card, Rank, Suit, Player);

impl Arbitrary<'_> for CardSet {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<CardSet> {
        let bits = u64::arbitrary(u)? & CardSet::ALL.bits();
        Ok(CardSet::from_bits(bits).unwrap_or(CardSet::EMPTY))
    }

    fn size_hint(depth: usize) -> (usize, Option<usize>) {
        u64::size_hint(depth)
    }
}

/// Any value of the type, with each verb about as likely as any other. For a legal move, choose
/// from [`State::legal_moves`](crate::State::legal_moves).
impl Arbitrary<'_> for Move {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Move> {
        let (card, target) = u.arbitrary()?;
        let moves = [
            Move::DRAW,
            Move::PASS,
            Move::RESOLVE,
            Move::points(card),
            Move::permanent(card),
            Move::oneoff(card),
            Move::counter(card),
            Move::take(card),
            Move::discard(card),
            Move::return_card(card),
            Move::scuttle(card, target),
            Move::jack(card, target),
            Move::oneoff_at(card, target),
        ];
        u.choose(&moves).copied()
    }

    fn size_hint(_depth: usize) -> (usize, Option<usize>) {
        (3, Some(3))
    }
}

/// A number from `min` to `max`. Three times in four it is at most `usual`.
fn mostly_up_to(u: &mut Unstructured<'_>, min: u8, usual: u8, max: u8) -> Result<u8> {
    let max = if u.ratio(3, 4)? { usual } else { max };
    u.int_in_range(min..=max)
}
