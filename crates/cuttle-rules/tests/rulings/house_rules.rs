//! Rulings for the settings that no shipped table has, alone or in that combination.

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{Effect, HandLimit, Move, Outcome, Phase, Picker, Rank, RulesBuilder};

use crate::tables::{BEAMER, CLASSIC, CUTTLE_CARDS};
use crate::{Play, cards, under};

fn classic() -> RulesBuilder {
    CLASSIC.to_builder("house")
}

#[test]
fn a_full_hand_cannot_draw_and_passes_only_on_an_empty_stock() {
    let rules = classic().hand_limit(Some(HandLimit::BarsDrawing(5))).build().unwrap();
    assert_eq!(under(&rules, "hand1=JC,JD,JH,JS").moves(), "draw");
    let full = under(&rules, "hand1=JC,JD,JH,JS,KC");
    assert_eq!(full.moves(), "permanent KC");
    assert_eq!(full.refusal("draw"), "you cannot draw while you hold 5 cards or more: play a card");
    assert_eq!(under(&rules, "hand1=JC,JD,JH,JS,KC rest=scrap").moves(), "pass, permanent KC");
}

#[test]
fn a_limit_stops_a_draw_effect_but_not_a_sift() {
    let rules = classic().effect(Rank::Ten, Some(Effect::sift(3)));
    let rules = rules.hand_limit(Some(HandLimit::BarsDrawing(5))).build().unwrap();
    let state = under(&rules, "hand1=5C,TC,JC,JD,JH stock=KC,KD,KH");
    assert_eq!(state.after("oneoff 5C, resolve").hand(One).len(), 5);
    assert_eq!(state.after("oneoff TC, resolve, return KC").hand(One).len(), 6);
}

#[test]
fn a_limit_stops_the_draw_after_a_discard_too() {
    let rules = classic().effect(Rank::Five, Some(Effect::discard_and_draw(3)));
    let rules = rules.hand_limit(Some(HandLimit::BarsDrawing(5))).build().unwrap();
    let state = under(&rules, "hand1=5C,TC,JC,JD,JH").after("oneoff 5C, resolve, discard TC");
    assert_eq!(state.hand(One), cards("AC,AD,JC,JD,JH"));
}

#[test]
fn a_player_who_keeps_the_turn_trims_only_when_it_ends() {
    let rules = classic().counter_costs_turn(true).hand_limit(Some(HandLimit::Trims(1)));
    let rules = rules.build().unwrap();
    let state = under(&rules, "hand1=AC,KC,KD,KH hand2=2D").after("oneoff AC, counter 2D, resolve");
    assert_eq!((state.turn(), state.phase()), (One, Phase::Main));
    assert_eq!(state.after("permanent KC").phase(), Phase::Trim);
}

#[test]
fn an_opponent_who_picks_the_stolen_card_makes_the_take() {
    let rules = classic().effect(Rank::Ten, Some(Effect::steal(Picker::Opponent))).build().unwrap();
    let state = under(&rules, "hand1=TC hand2=3D,KD").after("oneoff TC, resolve");
    assert_eq!(state.to_move(), Some(Two.into()));
    assert_eq!(state.after("take 3D").hand(One), cards("3D"));
}

#[test]
fn a_queen_who_protects_herself_protects_a_jack_on_her() {
    let rules = BEAMER.to_builder("house").queens_protect_themselves(true).build().unwrap();
    let state = under(&rules, "hand1=AC,JC permanents2=QC+JD");
    assert_eq!(state.moves(), "draw, points AC");
    assert_eq!(state.refusal("oneoff AC JD"), "JD is protected by the Queen QC");
}

#[test]
fn counters_can_pass_a_queen_or_be_left_out() {
    let text = "phase=respond oneoff=AC hand2=2D permanents1=QC";
    let rules = classic().queens_stop_counters(false).build().unwrap();
    assert_eq!(under(&rules, text).moves(), "resolve, counter 2D");
    let rules = classic().counter(None).build().unwrap();
    let refusal = under(&rules, text).refusal("counter 2D");
    assert_eq!(refusal, "2D cannot counter: these rules have no counters");
}

#[test]
fn a_table_sets_the_passes_to_a_stalemate() {
    let rules = classic().stalemate_passes(1).build().unwrap();
    assert_eq!(under(&rules, "rest=scrap").after("pass").outcome(), Some(Outcome::Stalemate));
}

#[test]
fn an_8_with_a_one_off_has_three_uses() {
    let rules = classic().effect(Rank::Eight, Some(Effect::draw(1))).build().unwrap();
    assert_eq!(under(&rules, "hand1=8C").moves(), "draw, points 8C, oneoff 8C, permanent 8C");
}

#[test]
fn a_move_that_a_table_rules_out_is_not_possible() {
    let bare = || cuttle_rules::Rules::builder("bare");
    let only = |effect| bare().effect(Rank::Three, Some(effect));
    let any_card = CUTTLE_CARDS.effect(Rank::Nine).unwrap();
    for (table, possible, impossible) in [
        (bare(), "pass", "resolve, counter 2C, take 3C, discard 3C, return 3C, oneoff 3C"),
        (bare().hand_limit(Some(HandLimit::Trims(51))), "discard 3C", "take 3C"),
        (bare().hand_limit(Some(HandLimit::Trims(52))), "draw", "discard 3C"),
        (only(Effect::take_other_rank_from_scrap()), "take 4C", "take 3C"),
        (only(Effect::take_from_scrap()), "take 3C", "discard 3C"),
        (only(Effect::steal(Picker::Chance)), "take 3C", "return 3C"),
        (only(Effect::discard_and_draw(1)), "discard 4C", "take 4C"),
        (only(Effect::draw(1)), "resolve, counter 2C", "discard 4C, counter 3C"),
        (only(CLASSIC.effect(Rank::Seven).unwrap()), "discard JC", "discard QC"),
        (bare().goals([9, 9, 9, 9, 9]), "jack JC 8S, scuttle TC 8S", "jack JC 9C, scuttle TC 9C"),
        (only(any_card).goals([9, 0, 0, 0, 0]), "oneoff 3C QC", "oneoff 3C KC, oneoff 3C 9C"),
        (only(any_card).goals([1; 5]), "oneoff 3C KC", "oneoff 3C JC"),
        (only(any_card).queens_protect_themselves(true), "oneoff 3C KC", "oneoff 3C QC"),
        (BEAMER.to_builder("house").queens_protect_themselves(true), "oneoff AC QC", "jack JC QC"),
    ] {
        let rules = table.build().unwrap();
        let listed: Vec<Move> = rules.possible_moves().collect();
        let is_listed = |mv: &str| listed.contains(&mv.parse().unwrap());
        assert!(possible.split(',').all(is_listed), "{possible}");
        assert!(!impossible.split(',').any(is_listed), "{impossible}");
    }
}

#[test]
fn a_head_start_lowers_each_goal_of_its_player_but_never_to_nothing() {
    let rules = CUTTLE_CARDS.to_builder("house").head_start([3, 12]).build().unwrap();
    assert_eq!([One, Two].map(|who| rules.goals_of(who)), [[18, 11, 7, 2, 0], [9, 2, 1, 1, 0]]);
    assert_eq!(rules.goals(), CUTTLE_CARDS.goals());
    let state = under(&rules, "hand1=9C hand2=9D,KH permanents2=KC");
    assert_eq!([One, Two].map(|player| state.goal(player)), [18, 2]);
    assert_eq!(state.after("points 9C, permanent KH").outcome(), None);
    assert_eq!(state.after("points 9C, points 9D").outcome(), Some(Outcome::Won(Two)));

    let card = rules.rule_card().to_string();
    let card = Vec::from_iter(card.split_whitespace()).join(" ");
    assert!(card.contains("it is 18 for player 1 and 9 for player 2."), "{card}");
    assert!(card.contains("goal is 11, 7, 2 or 0, and player 2's is 2, 1, 1 or 0."), "{card}");
}

#[test]
fn nobody_has_won_at_the_deal_by_a_head_start() {
    let rules = classic().goals([5; 5]).head_start([20, 5]).build().unwrap();
    assert_eq!(under(&rules, "hand1=AC").outcome(), None);
    assert_eq!(under(&rules, "hand1=AC").after("points AC").outcome(), Some(Outcome::Won(One)));
}

#[test]
fn a_forced_jack_gives_away_a_point_card_of_its_players_choice() {
    let rules = CUTTLE_CARDS.to_builder("house").forced_jack(true).build().unwrap();
    let shown = "phase=choose oneoff=7C stock=JC,JD permanents2=QH points2=TC,TD";
    let state = under(&rules, &format!("{shown} points1=AH,5H+JS permanents1=QS"));
    assert_eq!(state.moves(), "jack JC AH, jack JC 5H, jack JD AH, jack JD 5H");
    assert!(state.refusal("discard JD").starts_with("you may discard only if"));
    assert_eq!(state.refusal("jack JC TC"), "TC is protected by the Queen QH");
    assert!(state.refusal("jack JC QS").ends_with("the target must be a point card"));
    let next = state.after("jack JD 5H");
    assert_eq!((next.points(One), next.points(Two)), (cards("AH"), cards("5H,TC,TD")));
    assert_eq!(next.outcome(), Some(Outcome::Won(Two)));
    assert_eq!(under(&rules, shown).moves(), "discard JC, discard JD");
}

#[test]
fn a_jack_is_forced_only_from_the_stock_and_when_nothing_else_can_be_played() {
    let rules = CUTTLE_CARDS.to_builder("house").forced_jack(true).build().unwrap();
    let moves = |position: &str| under(&rules, &format!("points1=5H {position}")).moves();
    assert_eq!(moves("hand1=JC"), "draw");
    assert_eq!(moves("phase=choose oneoff=7C stock=JC,KC"), "permanent KC");
    assert_eq!(moves("phase=choose oneoff=7C stock=JC,JD points2=AS"), "jack JC AS, jack JD AS");
}
