//! A rule set as facts that are true or false. Each list may only grow at its end.

use cuttle_rules::{
    Destination, Effect, HandLimit, Picker, Rank, Rules, Targets, Visibility, Whose,
};

pub(super) const TRAITS: usize = 27;
const SETTINGS: usize = 16;
/// The settings alternate with the traits, so that both lists can grow.
pub(super) const TABLE_ROWS: usize = 2 * if TRAITS > SETTINGS { TRAITS } else { SETTINGS };

/// The numbers of the traits that `rank` has, such as "draws cards" or "counters".
pub(super) fn of_rank(rules: &Rules, rank: Rank) -> impl Iterator<Item = usize> {
    those_on(traits(rules, rank))
}

/// The rows for the settings that are on, and for the traits that some rank has.
pub(super) fn of_table(rules: &Rules) -> impl Iterator<Item = usize> {
    let by_rank = Rank::NUMBERS.map(|rank| traits(rules, rank));
    let in_table: [bool; TRAITS] = std::array::from_fn(|it| by_rank.iter().any(|rank| rank[it]));
    those_on(settings(rules)).map(|it| 2 * it).chain(those_on(in_table).map(|it| 2 * it + 1))
}

fn those_on<const N: usize>(facts: [bool; N]) -> impl Iterator<Item = usize> {
    (0..N).filter(move |&index| facts[index])
}

fn traits(rules: &Rules, rank: Rank) -> [bool; TRAITS] {
    macro_rules! effect_is {
        ($($pattern:pat,)*) => {
            [rules.counter() == Some(rank), $(matches!(rules.effect(rank), Some($pattern)),)*]
        };
    }
    effect_is![
        Effect::ScrapPoints { .. },
        Effect::ScrapPermanents { .. },
        Effect::Remove { targets: Targets::Permanents | Targets::Any, .. },
        Effect::Remove { targets: Targets::Points | Targets::Any, .. },
        Effect::Remove { whose: Whose::Either, .. },
        Effect::Remove { to: Destination::Scrap, .. },
        Effect::Remove { to: Destination::Hand, .. },
        Effect::Remove { to: Destination::HandFrozen, .. },
        Effect::Remove { to: Destination::Stock, .. },
        Effect::TakeFromScrap { .. },
        Effect::TakeFromScrap { own_rank: false, .. },
        Effect::Discard { picker: Picker::Opponent, .. },
        Effect::Discard { picker: Picker::Chance | Picker::Player, .. },
        Effect::Discard { count: 2.., .. },
        Effect::Discard { count: 3.., .. },
        Effect::Discard { down_to: Some(_), .. },
        Effect::Draw { .. },
        Effect::Draw { count: 2.., .. },
        Effect::Draw { count: 3.., .. },
        Effect::Draw { discard_first: true, .. },
        Effect::PlayFromStock { .. },
        Effect::PlayFromStock { count: 2.., .. },
        Effect::PlayFromStock { visibility: Visibility::Private, .. },
        Effect::Sift { .. },
        Effect::Steal { .. },
        Effect::Remove { count: 2.., .. },
    ]
}

fn settings(rules: &Rules) -> [bool; SETTINGS] {
    let goals = rules.goals();
    let limit = rules.hand_limit();
    [
        rules.counter_costs_turn(),
        rules.jacks_take_permanents(),
        rules.queens_stop_counters(),
        rules.queens_protect_themselves(),
        rules.queens_protect_queens(),
        rules.glasses_pick(),
        matches!(limit, Some(HandLimit::BarsDrawing(_))),
        matches!(limit, Some(HandLimit::Trims(_))),
        matches!(limit, Some(HandLimit::BarsDrawing(..=6) | HandLimit::Trims(..=6))),
        goals[0] < 18,
        goals[0] > 24,
        goals[0] - goals[1] < 6,
        goals[1] - goals[2] > 5,
        goals[2] - goals[3] > 4,
        rules.stalemate_passes() < 3,
        rules.forced_jack(),
    ]
}
