use super::{Destination, Effect, Picker, Rules, Targets, Visibility, Whose};
use crate::cards::Rank;

/// The traditional rules, on which the other rule sets build.
pub static CLASSIC: Rules = {
    let table = Rules::builder("classic")
        .effect(Rank::Ace, Some(Effect::scrap_points()))
        .effect(
            Rank::Two,
            Some(Effect::remove(Targets::Permanents, Whose::Either, Destination::Scrap)),
        )
        .effect(Rank::Three, Some(Effect::take_from_scrap()))
        .effect(Rank::Four, Some(Effect::discard(2, Picker::Opponent)))
        .effect(Rank::Five, Some(Effect::draw(2)))
        .effect(Rank::Six, Some(Effect::scrap_permanents()))
        .effect(Rank::Seven, Some(Effect::play_from_stock(1, Visibility::Public)))
        .effect(
            Rank::Nine,
            Some(Effect::remove(Targets::Permanents, Whose::Either, Destination::Hand)),
        );
    match table.build() {
        Ok(rules) => rules,
        Err(_) => panic!("the classic rule set is invalid"),
    }
};
