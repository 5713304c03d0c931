//! The builder at its boundaries.

use cuttle_rules::HandLimit::{BarsDrawing, Trims};
use cuttle_rules::Rank::{Jack, Ten};
use cuttle_rules::{
    Destination, Effect, Picker, RulesBuilder, RulesError, Targets, Visibility, Whose,
};

use crate::tables::{CLASSIC, CUTTLE_CARDS};

fn classic() -> RulesBuilder {
    CLASSIC.to_builder("classic")
}

/// `table` takes `min` and `max`, and gives the two errors for the numbers just outside.
#[track_caller]
fn check_range(table: impl Fn(u8) -> RulesBuilder, (min, max): (u8, u8), errors: [RulesError; 2]) {
    assert_eq!([min, max].map(|value| table(value).build().err()), [None, None]);
    if let Some(below) = min.checked_sub(1) {
        assert_eq!(table(below).build(), Err(errors[0]));
    }
    assert_eq!(table(max + 1).build(), Err(errors[1]));
}

#[test]
fn a_name_is_1_to_32_plain_characters() {
    for name in ["a", "az-09", &"x".repeat(32)] {
        assert_eq!(CLASSIC.to_builder(name).build().unwrap().name(), name);
    }
    for name in ["", "A", "a b", "a_b", "é", &"x".repeat(33)] {
        assert_eq!(CLASSIC.to_builder(name).build(), Err(RulesError::Name), "{name}");
    }
}

#[test]
fn only_number_ranks_have_one_offs_or_counter() {
    assert!(classic().effect(Ten, Some(Effect::draw(1))).counter(Some(Ten)).build().is_ok());
    let with_effect = classic().effect(Jack, Some(Effect::draw(1)));
    assert_eq!(with_effect.build(), Err(RulesError::FaceCardEffect { rank: Jack }));
    assert_eq!(with_effect.effect(Jack, None).build(), Ok(CLASSIC));
    assert_eq!(
        classic().counter(Some(Jack)).build(),
        Err(RulesError::FaceCardCounter { rank: Jack })
    );
}

#[test]
fn an_effect_counts_up_to_eight_cards() {
    let check = |effect: fn(u8) -> Effect, min| {
        let error = RulesError::Count { rank: Ten, min };
        check_range(|count| classic().effect(Ten, Some(effect(count))), (min, 8), [error; 2]);
    };
    check(Effect::draw, 1);
    check(Effect::discard_and_draw, 1);
    check(|count| Effect::discard(count, Picker::Chance), 1);
    check(|count| Effect::discard_down_to(count, Picker::Chance, 5), 1);
    check(|count| Effect::play_from_stock(count, Visibility::Public), 1);
    check(Effect::sift, 2);
    let down_to =
        |size| classic().effect(Ten, Some(Effect::discard_down_to(1, Picker::Player, size)));
    check_range(down_to, (0, 52), [RulesError::DownTo { rank: Ten }; 2]);
}

#[test]
fn a_one_off_freezes_only_the_opponents_cards() {
    let freeze = |whose| Effect::remove(Targets::Any, whose, Destination::HandFrozen);
    assert!(classic().effect(Ten, Some(freeze(Whose::Opponent))).build().is_ok());
    let either = classic().effect(Ten, Some(freeze(Whose::Either)));
    assert_eq!(either.build(), Err(RulesError::FreezesOwnCard { rank: Ten }));
}

#[test]
fn goals_start_within_the_decks_points_and_never_rise() {
    check_range(|goal| classic().goals([goal; 5]), (1, 220), [RulesError::Goal; 2]);
    for kings in 1..5 {
        let mut goals = [10; 5];
        goals[kings] = 11;
        assert_eq!(classic().goals(goals).build(), Err(RulesError::RisingGoals));
    }
}

#[test]
fn the_deal_and_the_passes_have_limits() {
    check_range(|cards| classic().deal([cards, 0]), (0, 26), [RulesError::Deal; 2]);
    check_range(|cards| classic().deal([26, cards]), (0, 26), [RulesError::Deal; 2]);
    let errors = [RulesError::StalematePasses; 2];
    check_range(|passes| classic().stalemate_passes(passes), (1, 10), errors);
}

#[test]
fn a_hand_limit_leaves_a_playable_card() {
    let too_large = RulesError::HandLimit;
    check_range(|limit| classic().hand_limit(Some(Trims(limit))), (1, 52), [too_large; 2]);
    for (rules, min) in [(&CLASSIC, 5), (&CUTTLE_CARDS, 6)] {
        let table = |limit| rules.to_builder("house").hand_limit(Some(BarsDrawing(limit)));
        check_range(table, (min, 52), [RulesError::StuckHand { min }, too_large]);
    }
}

#[test]
fn tables_and_their_states_compare_by_value() {
    let (copy, other) = (classic().build().unwrap(), classic().glasses_pick(true).build().unwrap());
    assert_eq!(crate::under(&copy, "hand1=AC"), crate::position("hand1=AC"));
    assert_ne!(crate::under(&other, "hand1=AC"), crate::position("hand1=AC"));
}
