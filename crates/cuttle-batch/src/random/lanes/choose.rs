//! Picks a move, with each legal one equally likely.
//!
//! A group is picked with a chance in step with its size, and then a card and a target of it. If
//! that move is illegal, the lane waits and picks again in the next step, which keeps the legal
//! moves level.

use super::cards::{Cards, NO_CARD};
use super::dice::Dice;
use super::games::Games;
use super::list::{Choices, Groups};
use super::row::{LANES, Row, select};
use super::table::Table;

/// The group that a move comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    /// No move in this step.
    Wait,
    /// `draw`, `pass` or `resolve`.
    Idle,
    /// `points`, or the `counter`, `take`, `discard` or `return` that the prompt asks for.
    Pick,
    OneOff,
    Permanent,
    Scuttle,
    Jack,
    OneOffAtPermanent,
    OneOffAtPoints,
}

impl Verb {
    #[inline(always)]
    pub(super) fn opens_chain(self) -> bool {
        (self == Verb::OneOff) | (self as u8 >= Verb::OneOffAtPermanent as u8)
    }
}

/// A move for each lane. A card or a target that it lacks is [`NO_CARD`].
pub(super) struct Moves {
    pub(super) verb: Row<Verb>,
    pub(super) card: Row,
    pub(super) target: Row,
    /// Whether the move is a one-off, and the forced `resolve` follows it in the same step.
    pub(super) then_resolves: Row<bool>,
}

impl Moves {
    pub(super) const NONE: Moves = Moves {
        verb: Row::all(Verb::Wait),
        card: Row::all(NO_CARD),
        target: Row::all(NO_CARD),
        then_resolves: Row::all(false),
    };
}

#[inline(always)]
pub(super) fn choose(
    table: &Table,
    games: &Games,
    choices: &Choices,
    dice: &mut Dice,
    moves: &mut Moves,
) {
    dice.roll();
    // There can be more moves than a byte counts, so this loop is apart: it is of 16-bit numbers.
    for lane in 0..LANES {
        pick_numbers(choices, dice, moves, lane);
    }
    for lane in 0..LANES {
        find_cards(&choices.groups(table, games, lane), moves, lane);
    }
    // All lanes share the table, so a branch on it costs nothing.
    if table.aims_differ {
        for lane in 0..LANES {
            spare_own_cards(table, games, moves, lane);
        }
    }
    for lane in 0..LANES {
        moves.then_resolves[lane] = moves.verb[lane].opens_chain() & choices.unopposed[lane];
    }
}

/// Picks the verb, and for now gives the card and the target as their numbers in the group.
#[inline(always)]
fn pick_numbers(choices: &Choices, dice: &Dice, moves: &mut Moves, lane: usize) {
    let cards = |group: usize| u16::from(choices.cards[group][lane]);
    let targets = |group: usize| u16::from(choices.targets[group][lane]);
    let groups = [
        (Verb::Idle, u16::from(choices.idle[lane]), 1),
        (Verb::Pick, cards(0), 1),
        (Verb::OneOff, cards(1), 1),
        (Verb::Permanent, cards(2), 1),
        (Verb::Scuttle, cards(3), targets(0)),
        (Verb::Jack, cards(4), targets(1)),
        (Verb::OneOffAtPermanent, cards(5), targets(2)),
        (Verb::OneOffAtPoints, cards(6), targets(3)),
    ];
    let mut total = 0u16;
    for &(_, cards, targets) in &groups {
        total = total.wrapping_add(cards.wrapping_mul(targets));
    }
    // Past its own group the number wraps around to a large one, so at most one group has it.
    let mut number = dice.fraction(0, lane).below(total);
    let mut picked = (Verb::Wait, 0, 0);
    for &(verb, cards, targets) in &groups {
        let size = cards.wrapping_mul(targets);
        let here = number < size;
        picked = (
            select(here, verb, picked.0),
            select(here, cards, picked.1),
            select(here, targets, picked.2),
        );
        number = number.wrapping_sub(size);
    }
    let mut fraction = dice.fraction(1, lane);
    moves.verb[lane] = picked.0;
    moves.card[lane] = fraction.below(picked.1) as u8;
    moves.target[lane] = fraction.below(picked.2) as u8;
}

/// Turns the numbers into cards, and turns down a scuttle that is too low.
#[inline(always)]
fn find_cards(groups: &Groups, moves: &mut Moves, lane: usize) {
    let verb = moves.verb[lane];
    let cards = groups.cards[0]
        .or_if(verb == Verb::OneOff, groups.cards[1])
        .or_if(verb == Verb::Permanent, groups.cards[2])
        .or_if(verb == Verb::Scuttle, groups.cards[3])
        .or_if(verb == Verb::Jack, groups.cards[4])
        .or_if(verb == Verb::OneOffAtPermanent, groups.cards[5])
        .or_if(verb == Verb::OneOffAtPoints, groups.cards[6]);
    let targets = groups.targets[0]
        .or_if(verb == Verb::Jack, groups.targets[1])
        .or_if(verb == Verb::OneOffAtPermanent, groups.targets[2])
        .or_if(verb == Verb::OneOffAtPoints, groups.targets[3]);
    let (card, target) = (cards.nth(moves.card[lane]), targets.nth(moves.target[lane]));

    let verb = select((verb == Verb::Scuttle) & (card < target), Verb::Wait, verb);
    moves.verb[lane] = verb;
    moves.card[lane] = select(verb as u8 >= Verb::Pick as u8, card, NO_CARD);
    moves.target[lane] = select(verb as u8 >= Verb::Scuttle as u8, target, NO_CARD);
}

/// Turns down a one-off that is aimed at its player's own card, if only other ranks may be.
#[inline(always)]
fn spare_own_cards(table: &Table, games: &Games, moves: &mut Moves, lane: usize) {
    let at_own = (Cards::of(moves.target[lane]) & games.layout.get(lane)).any();
    let illegal = at_own & !(Cards::of(moves.card[lane]) & table.aim_at_own).any();
    moves.verb.set_if(lane, illegal, Verb::Wait);
    moves.card.set_if(lane, illegal, NO_CARD);
    moves.target.set_if(lane, illegal, NO_CARD);
}
