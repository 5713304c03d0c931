//! The rulings of `classic`.

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{Outcome, Phase};

use crate::{Play, card, cards, position};

#[test]
fn a_draw_takes_the_top_card_and_ends_the_turn() {
    assert_eq!(position("stock=KH,3D").after("draw"), position("turn=2 hand1=KH stock=3D"));
}

#[test]
fn an_8_is_whichever_it_was_played_as() {
    let state = position("hand1=8C hand2=8D,2D,9D").after("points 8C, permanent 8D, draw");
    assert_eq!((state.total(One), state.total(Two)), (8, 0));
    assert!(state.allows("scuttle 9D 8C") && !state.allows("oneoff 2D 8C"));
    assert!(state.allows("oneoff 2D 8D"));
}

#[test]
fn a_scuttle_at_equal_rank_goes_by_suit() {
    let state = position("hand1=7D points2=7C,7H");
    assert!(state.allows("scuttle 7D 7C") && !state.allows("scuttle 7D 7H"));
}

#[test]
fn a_scuttle_passes_a_queen_and_scraps_the_jacks() {
    let state = position("hand1=TS points2=9S+JC+JD permanents2=QS").after("scuttle TS 9S");
    assert_eq!(state, position("turn=2 permanents2=QS scrap=9S,TS,JC,JD"));
}

#[test]
fn an_ace_scraps_both_players_points_and_spares_permanents() {
    let state = position("hand1=AC points1=5C+JC points2=9S permanents2=8D,QS");
    let end = position("turn=2 permanents2=8D,QS scrap=AC,5C,9S,JC");
    assert_eq!(state.after("oneoff AC, resolve"), end);
}

#[test]
fn a_2_or_a_9_may_target_its_own_side_past_its_own_queen() {
    let state = position("hand1=2C,9C permanents1=QS,KS");
    assert_eq!(state.after("oneoff 2C KS, resolve").scrap(), cards("2C,KS"));
    assert_eq!(state.after("oneoff 9C KS, resolve").hand(One), cards("2C,KS"));
}

#[test]
fn a_3_takes_another_3_but_not_itself() {
    let state = position("hand1=3C scrap=3D").after("oneoff 3C, resolve");
    assert_eq!(state.moves(), "take 3D");
    assert_eq!(state.after("take 3D"), position("turn=2 hand1=3D scrap=3C"));
}

#[test]
fn a_4_has_the_opponent_discard_two_or_what_they_hold() {
    let state = position("hand1=4C hand2=5D,6D,7D").after("oneoff 4C, resolve");
    assert_eq!((state.turn(), state.to_move(), state.discards_left()), (One, Some(Two.into()), 2));
    assert_eq!(state.after("discard 7D, discard 5D"), position("turn=2 hand2=6D scrap=4C,5D,7D"));
    let short = position("hand1=4C hand2=5D").after("oneoff 4C, resolve, discard 5D");
    assert_eq!(short.phase(), Phase::Main);
}

#[test]
fn a_4_does_nothing_to_a_hand_that_counters_emptied() {
    let state =
        position("hand1=2C,4C hand2=2D").after("oneoff 4C, counter 2D, counter 2C, resolve");
    assert_eq!(state, position("turn=2 scrap=2C,2D,4C"));
}

#[test]
fn a_5_draws_two_or_the_last_one() {
    for (stock, hand) in [("KH,3D,4D", "3D,KH"), ("KH", "KH")] {
        let state = position(&format!("hand1=5C stock={stock} rest=scrap"));
        assert_eq!(state.after("oneoff 5C, resolve").hand(One), cards(hand));
    }
}

#[test]
fn a_6_sends_each_point_card_back_to_whoever_played_it() {
    let state = position("hand1=6C points1=4D+JC,5D+JD+JH points2=7D+JS permanents2=8C,KC");
    let end = position("turn=2 points1=5D,7D points2=4D scrap=6C,8C,JC,JD,JH,JS,KC");
    assert_eq!(state.after("oneoff 6C, resolve"), end);
}

#[test]
fn a_player_can_win_on_the_other_players_move() {
    let state = position("hand1=2C,6C points1=TS+JC points2=AD,TD");
    for moves in ["oneoff 6C, resolve", "oneoff 2C JC, resolve"] {
        assert_eq!(state.after(moves).outcome(), Some(Outcome::Won(Two)));
    }
}

#[test]
fn a_7_is_scrapped_as_its_card_is_played() {
    let state = position("hand1=7C scrap=AD stock=3D").after("oneoff 7C, resolve");
    assert_eq!((state.looked_at(), state.scrap()), (cards("3D"), cards("AD")));
    assert_eq!(state.after("oneoff 3D, resolve").moves(), "take AD, take 7C");
}

#[test]
fn a_need_is_judged_without_the_7_or_its_card() {
    for (text, moves) in [
        ("stock=3D", "points 3D"),
        ("stock=5D rest=scrap", "points 5D"),
        ("stock=7D rest=scrap", "points 7D"),
        ("stock=5D,KC rest=scrap", "points 5D, oneoff 5D"),
    ] {
        assert_eq!(position(&format!("phase=choose oneoff=7C {text}")).moves(), moves);
    }
}

#[test]
fn a_7_discards_only_a_jack_with_no_target() {
    let shown = "phase=choose oneoff=7C stock=JD points1=4C points2=5C";
    assert_eq!(position(shown).moves(), "jack JD 5C");
    assert_eq!(position(&format!("{shown} permanents2=QC")).moves(), "discard JD");
}

#[test]
fn a_9_returns_a_jack_to_its_controller_and_then_the_card_changes_sides() {
    let state = position("hand1=9C points2=TH+JS+JC").after("oneoff 9C JC, resolve");
    assert_eq!(state, position("turn=2 hand2=JC points1=TH+JS scrap=9C"));
}

#[test]
fn an_odd_chain_stops_a_one_off_and_costs_no_turn() {
    let mut state = position("hand1=AC,2D,2S hand2=2C,2H points2=9C").after("oneoff AC");
    for (counter, total) in [("2C", 9), ("2D", 0), ("2H", 9), ("2S", 0)] {
        state = state.after(&format!("counter {counter}"));
        let end = state.after("resolve");
        assert_eq!((end.total(Two), end.turn()), (total, Two));
    }
}

#[test]
fn the_answer_is_asked_for_even_with_no_counter_in_hand() {
    let state = position("hand1=AC").after("oneoff AC");
    assert_eq!((state.to_move(), state.moves().as_str()), (Some(Two.into()), "resolve"));
}

#[test]
fn a_queen_bars_only_the_other_players_counters() {
    let state = position("hand1=AC,2C hand2=2D permanents2=QC").after("oneoff AC, counter 2D");
    assert_eq!(state.moves(), "resolve");
}

#[test]
fn a_lone_queen_can_be_targeted_and_two_protect_each_other() {
    let lone = position("hand1=2C,JC points2=5C+JD permanents2=QC,KC");
    assert_eq!(lone.moves(), "draw, points 2C, oneoff 2C QC");
    assert_eq!(position("hand1=2C permanents2=QC,QD").moves(), "draw, points 2C");
}

#[test]
fn a_jack_goes_on_top_and_can_win() {
    let state = position("hand1=JC points1=AC,TC points2=TH+JS").after("jack JC TH");
    assert_eq!(state.jacks_on(card("TH")).collect::<Vec<_>>(), [card("JS"), card("JC")]);
    assert_eq!(state.outcome(), Some(Outcome::Won(One)));
}

#[test]
fn each_king_lowers_the_goal() {
    let goals = ["", "KS", "KC,KH", "KC,KD,KS", "KC,KD,KH,KS"]
        .map(|kings| position(&format!("permanents1={kings}")).goal(One));
    assert_eq!(goals, [21, 14, 10, 7, 5]);
    let state = position("hand1=KC points1=4C,TC").after("permanent KC");
    assert_eq!((state.outcome(), state.turn()), (Some(Outcome::Won(One)), Two));
}

#[test]
fn only_three_passes_in_a_row_are_a_stalemate() {
    let state = position("hand1=5C rest=scrap").after("pass, pass, points 5C, pass, pass");
    assert_eq!(state.outcome(), None);
    assert_eq!(state.after("pass").outcome(), Some(Outcome::Stalemate));
}

#[test]
fn two_paths_to_one_position_are_equal() {
    let start = position("hand1=5C,JC,JD hand2=4D,6D points2=9H");
    let one_way = start.after("points 5C, points 4D, jack JC 9H, points 6D, jack JD 4D");
    let another = start.after("jack JC 9H, points 4D, jack JD 4D, points 6D, points 5C");
    assert_eq!(std::collections::HashSet::from([one_way, another]).len(), 1);
}
