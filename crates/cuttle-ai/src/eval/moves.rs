//! Moves that differ only in the suit of their card are as good as the same, and are searched once.

use cuttle_rules::{Card, Move, Suit};

/// Equal for moves that differ only in the suit of their card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Likeness(u32);

pub(crate) fn likeness(mv: Move) -> Likeness {
    // A step to the next suit moves the index by one, or by a whole row of targets.
    let step = if mv.target().is_some() { Card::COUNT } else { 1 };
    let suit = mv.card().map_or(Suit::Clubs, Card::suit);
    Likeness((mv.index() - suit.index() * step) as u32)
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
