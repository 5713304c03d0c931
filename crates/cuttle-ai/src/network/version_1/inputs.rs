//! Which rows of the first layer each feature switches on, under a given rule set.
//!
//! A feature has a row of its own. One that names a playable rank also has a row for each *trait*
//! of that rank in the rule set, such as "draws cards" or "counters". The rule set's other settings
//! switch on rows that are part of every position.

use cuttle_rules::{
    Destination, Effect, HandLimit, Picker, Rank, Rules, Targets, Visibility, Whose,
};

use super::groups;

const TRAITS: usize = 26;
const SETTINGS: usize = 12;
const FIRST_TRAIT: usize = groups::COUNT;
const FIRST_SETTING: usize = FIRST_TRAIT + groups::PLAYABLE.len() * TRAITS;
/// The rows for the traits that some rank of the rule set has.
const FIRST_IN_TABLE: usize = FIRST_SETTING + SETTINGS;
pub(super) const ROWS: usize = FIRST_IN_TABLE + TRAITS;

pub(super) struct Inputs {
    pub(super) of_feature: Vec<Vec<u16>>,
    pub(super) of_table: Vec<u16>,
}

impl Inputs {
    pub(super) fn of(rules: &Rules) -> Inputs {
        let mut of_feature: Vec<Vec<u16>> =
            (0..groups::COUNT).map(|row| vec![row as u16]).collect();
        let mut in_table = [false; TRAITS];
        for rank in Rank::ALL {
            let traits = traits(rules, rank);
            for (first_trait, group) in (FIRST_TRAIT..).step_by(TRAITS).zip(groups::PLAYABLE) {
                let (one, traits) = (group.start + rank.index(), rows(first_trait, traits));
                of_feature[one].extend(traits.clone());
                // Several cards of a rank have the rows of one card fewer, and those of one more.
                for more in (one..group.end()).step_by(Rank::ALL.len()).skip(1) {
                    let fewer = of_feature[more - Rank::ALL.len()].clone();
                    of_feature[more].extend(fewer.into_iter().chain(traits.clone()));
                }
            }
            in_table = std::array::from_fn(|index| in_table[index] || traits[index]);
        }
        let of_table = rows(FIRST_SETTING, settings(rules)).chain(rows(FIRST_IN_TABLE, in_table));
        Inputs { of_feature, of_table: of_table.collect() }
    }
}

fn rows<const N: usize>(first: usize, switches: [bool; N]) -> impl Iterator<Item = u16> + Clone {
    (first as u16..).zip(switches).filter_map(|(row, on)| on.then_some(row))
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
    ]
}

fn settings(rules: &Rules) -> [bool; SETTINGS] {
    [
        // The first layer's bias.
        true,
        rules.counter_costs_turn(),
        rules.jacks_take_permanents(),
        rules.queens_stop_counters(),
        rules.queens_protect_themselves(),
        rules.queens_protect_queens(),
        rules.glasses_pick(),
        rules.empty_stock_shows_hands(),
        matches!(rules.hand_limit(), Some(HandLimit::BarsDrawing(_))),
        matches!(rules.hand_limit(), Some(HandLimit::Trims(_))),
        rules.goals()[0] < 18,
        rules.goals()[0] > 24,
    ]
}
