//! Picks one of each lane's choices, all equally likely.

use fastrand::Rng;

use super::dice::Dice;
use super::list::{Choices, Verb};
use super::row::{Row, Vector, each_lane};

/// For each lane: a verb, and the numbers of one of its cards and one of its targets.
#[inline(always)]
pub(super) fn choose<V: Vector>(
    choices: &Choices<V>,
    dice: &mut Dice<V>,
    rng: &mut Rng,
) -> [Row<V>; 3] {
    let (cards, targets) = (choices.cards, choices.targets);
    let zero = Row::all(cards[0].level(), 0);
    let (mut sizes, mut factors) = (cards, zero);
    let mut total = cards[0] + cards[1] + cards[2] + cards[3];
    for (size, targets) in sizes[4..].iter_mut().zip(targets) {
        factors = factors | *size | targets;
        *size = *size * targets;
        total = total.saturating_add(*size);
    }

    // Once `n` has gone below zero it is a large byte, so the least `n` is the last before that.
    // With no choice at all it never does, and the lane waits.
    let mut n = dice.below(total);
    let (mut verb, mut rest) = (Row::all(n.level(), Verb::Wait), n);
    for size in sizes {
        n = n - size;
        (verb, rest) = (verb - n.is_negative(), rest.min(n));
    }
    let mut divisor = zero;
    for (&aimed, targets) in Verb::ALL[4..].iter().zip(targets) {
        divisor = divisor | targets.only_if(verb.is(aimed));
    }
    let (nth_card, nth_target) = divide(rest, divisor);
    let picks = [verb, divisor.is(0).select(rest, nth_card), nth_target];

    match (total.is_negative() | factors.exceeds(15)).bits() {
        0 => picks,
        too_wide => choose_in_words(too_wide, cards, targets, rng, picks),
    }
}

/// Long division, for a quotient and a divisor below 16.
#[inline(always)]
fn divide<V: Vector>(mut remainder: Row<V>, once: Row<V>) -> (Row<V>, Row<V>) {
    let twice = once + once;
    let four_times = twice + twice;
    let mut quotient = Row::all(once.level(), 15);
    for (bit, multiple) in [(8, four_times + four_times), (4, four_times), (2, twice), (1, once)] {
        let less = remainder - multiple;
        quotient = quotient - less.is_negative().then(bit);
        remainder = remainder.min(less);
    }
    (quotient, remainder)
}

/// Picks again, one at a time, in the rare `lanes` whose numbers are too large for bytes.
#[cold]
#[inline(never)]
fn choose_in_words<V: Vector>(
    lanes: u64,
    cards: [Row<V>; 8],
    targets: [Row<V>; 4],
    rng: &mut Rng,
    mut picks: [Row<V>; 3],
) -> [Row<V>; 3] {
    for lane in each_lane(lanes) {
        let per_card =
            |verb: usize| verb.checked_sub(4).map_or(1, |it| u32::from(targets[it][lane]));
        let size = |verb: usize| u32::from(cards[verb][lane]) * per_card(verb);
        let Some(mut n) = rng.choice(0..(0..8).map(size).sum()) else { continue };
        let mut verb = 0;
        while n >= size(verb) {
            (n, verb) = (n - size(verb), verb + 1);
        }
        let pick = [verb as u32, n / per_card(verb), n % per_card(verb)];
        picks.iter_mut().zip(pick).for_each(|(row, number)| row[lane] = number as u8);
    }
    picks
}
