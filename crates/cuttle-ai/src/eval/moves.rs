//! Moves that differ only in the suit of their card are as good as the same, and are searched once.

use cuttle_rules::{Card, Move};

/// Equal for moves that differ only in the suit of their card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Likeness(u16);

/// By a move's index, the index of the same move with the club of its card's rank.
static WITH_CLUB: [u16; Move::COUNT] = {
    let mut table = [0; Move::COUNT];
    let mut index = 0;
    while let Some(mv) = Move::from_index(index) {
        // A step to the next suit moves the index by one, or by a whole row of targets.
        let step = if mv.target().is_some() { Card::COUNT } else { 1 };
        let steps = match mv.card() {
            Some(card) => card.suit().index(),
            None => 0,
        };
        table[index] = (index - steps * step) as u16;
        index += 1;
    }
    table
};

#[inline]
pub(crate) fn likeness(mv: Move) -> Likeness {
    Likeness(WITH_CLUB[mv.index()])
}

/// The `moves` without their likes, each with its lowest suit: the higher one may yet scuttle.
pub(crate) fn distinct_moves(moves: &[Move]) -> impl Iterator<Item = Move> {
    // Likes are neighbours in the list, or one run of targets apart, so the search back is short.
    moves.iter().enumerate().filter_map(|(index, &mv)| {
        let rank = |mv: &Move| mv.card().map(Card::rank);
        let mut same_rank =
            moves[..index].iter().rev().take_while(|other| rank(other) == rank(&mv));
        same_rank.all(|&other| likeness(other) != likeness(mv)).then_some(mv)
    })
}
