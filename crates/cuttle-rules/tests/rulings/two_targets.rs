//! Rulings for a one-off that removes two targets.

use cuttle_rules::Destination::{self, Hand, Scrap, Stock};
use cuttle_rules::Player::{One, Two};
use cuttle_rules::Whose::{self, Either, Opponent};
use cuttle_rules::{
    Actor, Effect, Field, Outcome, Prompt, Rank, Rules, RulesBuilder, Setup, SetupError, Targets,
};

use crate::tables::CLASSIC;
use crate::{Play, build, card, cards, under};

fn table(whose: Whose, to: Destination) -> RulesBuilder {
    CLASSIC.to_builder("two").effect(Rank::Nine, Some(Effect::remove_two(Targets::Any, whose, to)))
}

fn nines(whose: Whose, to: Destination) -> Rules {
    table(whose, to).build().unwrap()
}

#[test]
fn the_chain_opens_once_both_are_named_and_one_counter_saves_both() {
    let rules = nines(Opponent, Hand);
    let start = under(&rules, "hand1=9C hand2=2C points2=3C,3D permanents2=KS");
    let waiting = start.after("oneoff 9C KS");
    assert_eq!(waiting.prompt(), Some(Prompt::SecondTarget));
    assert_eq!(waiting.to_move(), Some(Actor::Player(One)));
    assert_eq!(waiting.moves(), "take 3C, take 3D");
    assert!(waiting.to_string().ends_with(" phase=choose oneoff=9C target=KS"));

    let open = waiting.after("take 3C");
    assert_eq!((open.target(), open.second_target()), (Some(card("KS")), Some(card("3C"))));
    assert!(open.to_string().ends_with(" phase=respond oneoff=9C target=KS,3C"));
    assert_eq!(open.after("resolve").hand(Two), cards("2C,3C,KS"));
    let stopped = open.after("counter 2C, resolve");
    assert_eq!(stopped, under(&rules, "turn=2 points2=3C,3D permanents2=KS scrap=2C,9C"));
}

#[test]
fn one_queen_bars_it_unless_its_players_own_cards_are_targets() {
    let position = "hand1=9C points1=3C points2=4C permanents2=QS";
    let short = "the one-off of 9C takes two targets, and only one could be named";
    let rules = nines(Opponent, Hand);
    assert_eq!(under(&rules, position).refusal("oneoff 9C QS"), short);
    assert_eq!(under(&rules, position).refusal("oneoff 9C"), short);

    let rules = nines(Either, Hand);
    let waiting = under(&rules, position).after("oneoff 9C QS");
    assert_eq!(waiting.moves(), "take 3C");
    assert_eq!(waiting.refusal("take 4C"), "4C is protected by the Queen QS");
}

#[test]
fn the_two_are_of_two_stacks() {
    let rules = nines(Opponent, Scrap);
    assert_eq!(under(&rules, "hand1=9C points2=TC+JC+JD").moves(), "draw, points 9C");
    let waiting = under(&rules, "hand1=9C points2=4C,TC+JC+JD").after("oneoff 9C JD");
    assert_eq!(waiting.moves(), "take 4C");
    assert_eq!(waiting.refusal("take JD"), "JD cannot be the second target: it is the first");
    for mv in ["take TC", "take JC"] {
        assert!(waiting.refusal(mv).ends_with("it is in one stack with the first"));
    }
}

#[test]
fn the_first_leaves_first() {
    let rules = nines(Opponent, Stock);
    let start = under(&rules, "hand1=9C points2=4C+JH,5C+JC");
    let end = start.after("oneoff 9C 4C, take JC, resolve");
    assert_eq!(end, under(&rules, "turn=2 points1=5C scrap=9C,JH stock=JC,4C"));
}

#[test]
fn the_win_is_judged_after_both() {
    let rules = nines(Either, Scrap);
    let start = under(&rules, "hand1=9C points1=6C+JD,7C points2=AC,9D+JC,TC");
    let outcome = |moves: &str| start.after(moves).after("resolve").outcome();
    assert_eq!(outcome("oneoff 9C JC, take 7C"), None);
    assert_eq!(outcome("oneoff 9C JC, take JD"), None);
    assert_eq!(outcome("oneoff 9C JC, take AC"), Some(Outcome::Won(One)));
    assert_eq!(outcome("oneoff 9C 7C, take JD"), Some(Outcome::Won(Two)));
    assert_eq!(outcome("oneoff 9C AC, take JD"), Some(Outcome::Won(Two)));
}

#[test]
fn it_can_be_played_from_the_stock() {
    let rules = nines(Opponent, Hand);
    let start = under(&rules, "phase=choose oneoff=7C stock=9C points2=4C,5C");
    let end = start.after("oneoff 9C 5C, take 4C, resolve");
    assert_eq!(end, under(&rules, "turn=2 hand2=4C,5C scrap=7C,9C"));
}

#[test]
fn a_position_has_the_targets_that_its_phase_has() {
    let rules = nines(Opponent, Hand);
    for (fields, expected) in [
        ("phase=respond oneoff=9C target=KC", "target: 9C must have two targets here"),
        ("phase=choose oneoff=9C target=KC,KD", "target: 9C must have one target here"),
        ("phase=respond oneoff=2C target=KC,KD", "target: 2C must have one target here"),
        ("phase=choose oneoff=9C", "target: the choose phase of this position needs one"),
        ("phase=respond oneoff=9C target=KC,KC", "target: KC cannot be the second target"),
        ("phase=respond oneoff=9C target=KC,KS", "target: KS cannot be targeted"),
        ("phase=choose oneoff=9C target=KC counters=2C", "counters: it has no place"),
        ("phase=choose oneoff=9C target=KC left=1", "left: it has no place"),
    ] {
        let error = build(&rules, &format!("permanents2=KC,KD {fields}")).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{fields}: {error}");
    }
    let three = "target=KC,KD,KH".parse::<Setup>().unwrap_err().to_string();
    assert!(three.starts_with("target: ") && three.contains("one card or two"), "{three}");
}

#[test]
fn a_second_target_needs_a_first() {
    let mut setup: Setup = "phase=respond oneoff=AC points2=3C rest=stock".parse().unwrap();
    setup.second_target = Some(card("3C"));
    let error = setup.build(&nines(Opponent, Hand)).unwrap_err();
    assert!(matches!(error, SetupError::Needed { field: Field::Target, .. }), "{error}");
}

#[test]
fn a_queen_is_a_possible_target_only_where_a_second_can_stand_beside_her() {
    let can = |table: RulesBuilder, mv: &str| {
        table.build().unwrap().possible_moves().any(|possible| possible.to_string() == mv)
    };
    let only_nines = |whose| table(whose, Hand).effect(Rank::Three, None);
    for mv in ["oneoff 9C QS", "take QS"] {
        assert!(!can(only_nines(Opponent), mv) && can(only_nines(Either), mv));
        assert!(can(only_nines(Opponent).queens_protect_queens(false), mv));
    }
    assert!(can(only_nines(Opponent), "take 9C"));
}

/// With low goals, the first target may leave no room for a second in a game that goes on.
#[test]
fn a_first_target_is_possible_just_where_two_cards_in_play_allow_it() {
    let firsts = ["AD", "2D", "3D", "8D", "QD", "KD"];
    let in_play = |cards: &[&'static str]| {
        let places = ["points1", "points2", "permanents1", "permanents2"];
        Vec::from_iter(cards.iter().flat_map(|&card| places.map(|place| (place, card))))
    };
    let mut pairs = Vec::new();
    for (place, first) in in_play(&firsts) {
        for (other, second) in in_play(&["AH", "8H", "QH"]) {
            let between = if place == other { ",".into() } else { format!(" {other}=") };
            for turn in [1, 2] {
                let text = format!("turn={turn} hand{turn}=9C {place}={first}{between}{second}");
                pairs.push((first, text));
            }
        }
    }
    let aims = [Targets::Points, Targets::Permanents, Targets::Any];
    for (targets, whose) in aims.into_iter().flat_map(|it| [(it, Opponent), (it, Either)]) {
        for (goal, head_start) in (1..=4).flat_map(|it| [(it, [0, 0]), (it, [0, 2])]) {
            let nine = Some(Effect::remove_two(targets, whose, Hand));
            let table = CLASSIC.to_builder("low").effect(Rank::Nine, nine).goals([goal; 5]);
            let rules = table.head_start(head_start).build().unwrap();
            let possible = Vec::from_iter(rules.possible_moves());
            for first in firsts {
                let mv = format!("oneoff 9C {first}").parse().unwrap();
                let allows = |text| build(&rules, text).is_ok_and(|state| state.is_legal(mv));
                let found = pairs.iter().any(|(card, text)| *card == first && allows(text));
                let table = (targets, whose, goal, head_start);
                assert_eq!(possible.contains(&mv), found, "{mv} under {table:?}");
            }
        }
    }
}
