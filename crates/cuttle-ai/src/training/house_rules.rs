//! Rule sets for the networks to train on, beside the four rule sets.

use cuttle_rules::{
    Destination, Effect, HandLimit, Picker, Rank, Rules, Targets, Visibility, Whose,
};
use cuttle_variants::{
    CUTTLE_CARDS, CUTTLE_CARDS_1_0_0, CUTTLE_CARDS_1_0_1, CUTTLE_CARDS_2_0_0, MAIN,
};
use fastrand::Rng;

fn any<T: Copy>(of: &[T], rng: &mut Rng) -> T {
    of[rng.u32(..of.len() as u32) as usize]
}

/// A shipped rule set with a few changes of the kind that players make.
pub(super) fn house_rules(rng: &mut Rng) -> Rules {
    if rng.u32(..4) == 0 {
        return site_rules(rng);
    }
    let mut rules = *any(MAIN, rng);
    for _ in 0..rng.u32(1..=4) {
        let (builder, rank) = (rules.to_builder("house"), any(&Rank::NUMBERS, rng));
        let changed = match rng.u32(..18) {
            0..=4 => builder.effect(rank, any(MAIN, rng).effect(any(&Rank::NUMBERS, rng))),
            5..=7 => builder.effect(rank, Some(new_effect(rng))),
            8 => builder.counter(Some(rank).filter(|_| rng.u32(..4) > 0)),
            9 => builder.counter_costs_turn(rng.bool()).forced_jack(rng.bool()),
            10 => builder.jacks_take_permanents(rng.bool()).queens_protect_queens(rng.bool()),
            11 => builder.queens_stop_counters(rng.bool()).queens_protect_themselves(rng.bool()),
            12 => builder.hand_limit(Some(HandLimit::BarsDrawing(rng.u8(6..=9)))),
            13 => builder.hand_limit(Some(HandLimit::Trims(rng.u8(5..=9))).filter(|_| rng.bool())),
            14 => builder.deal([rng.u8(4..=7), rng.u8(4..=7)]).stalemate_passes(rng.u8(2..=4)),
            15 | 16 => builder.head_start([rng.u8(..=5), rng.u8(..=2)]),
            _ => {
                let (goal, step) = (rng.u8(14..=30), rng.u8(3..=7));
                builder.goals(std::array::from_fn(|kings| goal.saturating_sub(kings as u8 * step)))
            }
        };
        rules = changed.build().unwrap_or(rules);
    }
    rules
}

/// Another version of cuttle.cards, or one of its trials.
fn site_rules(rng: &mut Rng) -> Rules {
    let trial =
        |rank, effect| CUTTLE_CARDS.to_builder("trial").effect(rank, Some(effect)).build().ok();
    let two_back = Effect::remove_two(Targets::Any, Whose::Opponent, Destination::Hand);
    let versions = [
        Some(any(&[CUTTLE_CARDS_1_0_0, CUTTLE_CARDS_1_0_1], rng)),
        Some(CUTTLE_CARDS_2_0_0),
        trial(Rank::Four, Effect::discard(2, Picker::Chance)),
        trial(Rank::Nine, two_back),
    ];
    any(&versions, rng).unwrap_or(CUTTLE_CARDS)
}

fn new_effect(rng: &mut Rng) -> Effect {
    use Destination::{Hand, HandFrozen, Scrap, Stock};
    let count = rng.u8(1..=3);
    let picker = any(&[Picker::Opponent, Picker::Chance, Picker::Player], rng);
    let targets = any(&[Targets::Permanents, Targets::Points, Targets::Any], rng);
    match rng.u32(..7) {
        0 => Effect::draw(count),
        1 => Effect::discard(count, picker),
        2 => Effect::play_from_stock(count, Visibility::Public),
        3 => Effect::steal(picker),
        4 => Effect::remove_two(targets, Whose::Opponent, any(&[Scrap, Hand, Stock], rng)),
        _ => Effect::remove(targets, Whose::Opponent, any(&[Scrap, Hand, HandFrozen, Stock], rng)),
    }
}
