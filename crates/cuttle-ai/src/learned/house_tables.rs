use cuttle_rules::{
    Destination, Effect, HandLimit, Picker, Rank, Rules, Targets, Visibility, Whose,
};
use fastrand::Rng;

/// A shipped table with a few changes of the kind that players make, for the network to train on.
pub(super) fn house_table(rng: &mut Rng) -> Rules {
    let shipped =
        |rng: &mut Rng| cuttle_variants::FIRST_FOUR[rng.usize(..cuttle_variants::FIRST_FOUR.len())];
    let rank = |rng: &mut Rng| Rank::NUMBERS[rng.usize(..Rank::NUMBERS.len())];
    let mut rules = *shipped(rng);
    for _ in 0..rng.u32(1..=5) {
        let table = rules.to_builder("house");
        let changed = match rng.u32(..16) {
            0..=4 => {
                let effect = shipped(rng).effect(rank(rng));
                table.effect(rank(rng), effect)
            }
            5..=7 => table.effect(rank(rng), Some(new_effect(rng))),
            8 => table.counter(Some(rank(rng)).filter(|_| rng.u32(..4) > 0)),
            9 => table.counter_costs_turn(rng.bool()),
            10 => table.jacks_take_permanents(rng.bool()).queens_protect_queens(rng.bool()),
            11 => table.queens_stop_counters(rng.bool()).queens_protect_themselves(rng.bool()),
            12 => table.hand_limit(Some(HandLimit::BarsDrawing(rng.u8(6..=9)))),
            13 => table.hand_limit(Some(HandLimit::Trims(rng.u8(5..=9))).filter(|_| rng.bool())),
            14 => table.deal([rng.u8(4..=7), rng.u8(4..=7)]).stalemate_passes(rng.u8(2..=4)),
            _ => {
                let (goal, step) = (rng.u8(14..=30), rng.u8(3..=7));
                table.goals(std::array::from_fn(|kings| goal.saturating_sub(kings as u8 * step)))
            }
        };
        rules = changed.build().unwrap_or(rules);
    }
    rules
}

fn new_effect(rng: &mut Rng) -> Effect {
    let count = rng.u8(1..=3);
    let picker = [Picker::Opponent, Picker::Chance, Picker::Player][rng.usize(..3)];
    match rng.u32(..6) {
        0 => Effect::draw(count),
        1 => Effect::discard(count, picker),
        2 => Effect::play_from_stock(count, Visibility::Public),
        3 => Effect::steal(picker),
        _ => {
            use Destination::{Hand, HandFrozen, Scrap, Stock};
            let targets = [Targets::Permanents, Targets::Points, Targets::Any][rng.usize(..3)];
            Effect::remove(
                targets,
                Whose::Opponent,
                [Scrap, Hand, HandFrozen, Stock][rng.usize(..4)],
            )
        }
    }
}
