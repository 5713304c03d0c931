//! The rulings of `topdeck`, `beamer` and `cuttle-cards`.

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{Actor, Outcome, Phase, State};

use crate::tables::{BEAMER, CUTTLE_CARDS, TOPDECK};
use crate::{Play, card, cards, under};

fn beamer(text: &str) -> State<'static> {
    under(&BEAMER, text)
}

fn online(text: &str) -> State<'static> {
    under(&CUTTLE_CARDS, text)
}

#[test]
fn topdeck_discards_by_chance_and_bounces_to_the_stock() {
    let state = under(&TOPDECK, "hand1=4C,9C hand2=5D permanents2=KD");
    assert_eq!(state.after("oneoff 4C, resolve").to_move(), Some(Actor::Chance));
    assert_eq!(state.after("oneoff 9C KD, resolve").stock().next(), Some(card("KD")));
}

#[test]
fn beamer_counters_with_aces_and_a_counter_is_a_turn() {
    let state = beamer("hand1=2C hand2=AD,2D points2=9C").after("oneoff 2C");
    assert_eq!(state.moves(), "resolve, counter AD");
    assert_eq!(state.after("counter AD, resolve"), beamer("hand2=2D points2=9C scrap=AD,2C"));
}

#[test]
fn beamer_sweeps_spare_the_other_kind_of_card() {
    let state = beamer("hand1=2C,3C points1=5C+JC permanents1=KC+JD");
    let swept = beamer("turn=2 hand1=3C permanents1=KC+JD scrap=2C,5C,JC");
    assert_eq!(state.after("oneoff 2C, resolve"), swept);
    let swept = beamer("turn=2 hand1=2C points2=5C scrap=3C,JC,JD,KC");
    assert_eq!(state.after("oneoff 3C, resolve"), swept);
}

#[test]
fn beamer_targets_a_permanent_under_jacks_or_the_top_jack() {
    let state = beamer("hand1=4C permanents2=KC+JD");
    assert_eq!(state.after("oneoff 4C KC, resolve"), beamer("turn=2 scrap=4C,JD stock=KC"));
    let freed = beamer("turn=2 permanents1=KC scrap=4C stock=JD");
    assert_eq!(state.after("oneoff 4C JD, resolve"), freed);
}

#[test]
fn beamers_5_picks_two_blind_and_then_the_opponent_discards_to_five() {
    let state = beamer("hand1=5C hand2=2D,3D,4D,5D,6D,7D,8D,9D").after("oneoff 5C, resolve");
    assert_eq!(state.after("discard 2D").to_move(), Some(Actor::Chance));
    let state = state.after("discard 2D, discard 3D");
    assert_eq!((state.to_move(), state.discards_left()), (Some(Two.into()), 0));
    assert_eq!(state.after("discard 4D").phase(), Phase::Main);
}

#[test]
fn beamers_pick_is_by_chance_even_of_one_card_unless_through_glasses() {
    for (layout, picker) in [("points1=8C", Actor::Chance), ("permanents1=8C", One.into())] {
        let state = beamer(&format!("hand1=TC hand2=KD {layout}")).after("oneoff TC, resolve");
        assert_eq!(state.to_move(), Some(picker));
        assert_eq!(state.after("take KD").hand(One), cards("KD"));
    }
}

#[test]
fn beamers_6_plays_one_of_two_and_leaves_the_other_on_top() {
    let state = beamer("hand1=6C stock=JD,KD,4H").after("oneoff 6C, resolve");
    assert_eq!(state.moves(), "permanent KD");
    assert_eq!(state.after("permanent KD"), beamer("turn=2 permanents1=KD scrap=6C stock=JD,4H"));
    assert_eq!(beamer("phase=choose oneoff=6C stock=JH,JD").moves(), "discard JD, discard JH");
}

#[test]
fn beamers_9_returns_a_card_only_if_it_finds_three() {
    let three = beamer("hand1=9C stock=KC,KD,KH rest=scrap").after("oneoff 9C, resolve, return KD");
    assert_eq!(three, beamer("turn=2 hand1=KC,KH stock=KD rest=scrap"));
    let two = beamer("hand1=9C stock=KC,KD rest=scrap").after("oneoff 9C, resolve");
    assert_eq!(two, beamer("turn=2 hand1=KC,KD rest=scrap"));
}

#[test]
fn beamers_queens_are_never_protected_but_a_second_guards_a_jack_on_the_first() {
    let lone = beamer("hand1=AC permanents2=QC+JD");
    assert_eq!(lone.moves(), "draw, points AC, oneoff AC JD, oneoff AC QC");
    let two = beamer("hand1=AC permanents2=QC+JD,QD");
    assert_eq!(two.moves(), "draw, points AC, oneoff AC QC, oneoff AC QD");
}

#[test]
fn beamers_third_king_wins_with_no_points_even_if_stolen() {
    let state = beamer("hand1=JC permanents1=KC,KD permanents2=KH").after("jack JC KH");
    assert_eq!(state.outcome(), Some(Outcome::Won(One)));
}

#[test]
fn online_the_2_and_the_9_aim_only_at_the_opponent() {
    let state = online("hand1=2C,9C points2=TD permanents1=KC permanents2=KD");
    let aimed = "oneoff 2C KD, oneoff 9C TD, oneoff 9C KD";
    assert_eq!(state.moves(), format!("draw, points 2C, points 9C, {aimed}"));
}

#[test]
fn online_a_3_cannot_take_a_3() {
    assert!(!online("hand1=3C scrap=3D").allows("oneoff 3C"));
    assert_eq!(online("hand1=3C scrap=3D,4D").after("oneoff 3C, resolve").moves(), "take 4D");
}

#[test]
fn online_a_5_discards_first_unless_the_hand_is_empty() {
    for (hand, moves) in [("5C,TC", "oneoff 5C, resolve, discard TC"), ("5C", "oneoff 5C, resolve")]
    {
        let state = online(&format!("hand1={hand} stock=KC,KD,KH")).after(moves);
        assert_eq!((state.hand(One), state.turn()), (cards("KC,KD,KH"), Two));
    }
}

#[test]
fn online_the_7s_other_card_counts_as_stock() {
    assert!(online("phase=choose oneoff=7C stock=5D,KD rest=scrap").allows("oneoff 5D"));
}

#[test]
fn online_a_card_from_under_jacks_is_frozen_and_thaws_in_time_to_counter() {
    let state = online("hand1=2C,9C hand2=AD points2=2D+JC+JD").after("oneoff 9C 2D, resolve");
    assert_eq!(state.frozen(), Some(card("2D")));
    assert_eq!(state.moves(), "draw, points AD, oneoff AD");
    assert_eq!(state.after("oneoff AD, counter 2C").moves(), "resolve, counter 2D");
}

#[test]
fn online_a_card_stays_frozen_while_the_other_player_trims() {
    let state =
        online("hand1=AC,2C,3C,4C,5C,6C,7C,8C,9C,TC points2=5D").after("oneoff 9C 5D, resolve");
    assert_eq!(state.phase(), Phase::Trim);
    assert_eq!(state.after("discard AC").moves(), "draw");
}

#[test]
fn online_a_trim_resets_the_passes_but_the_third_pass_needs_none() {
    let full = "hand1=AC,2C,3C,4C,5C,6C,7C,8C,9C rest=scrap";
    let trimming = online(&format!("{full} passes=1")).after("pass");
    assert_eq!((trimming.passes(), trimming.after("discard AC").passes()), (2, 0));
    let last = online(&format!("{full} passes=2")).after("pass");
    assert_eq!(last.outcome(), Some(Outcome::Stalemate));
}

#[test]
fn online_a_fourth_king_wins_with_no_points() {
    let state = online("hand1=KS permanents1=KC,KD,KH");
    assert_eq!(state.goal(One), 5);
    assert_eq!(state.after("permanent KS").outcome(), Some(Outcome::Won(One)));
}
