//! Random play as a user calls it. The crate's own tests follow the lanes move by move.

use cuttle_batch::{Tally, Way, play_deals, play_from, play_from_view};
use cuttle_rules::declared::{self, Presence, Range, Value};
use cuttle_rules::{
    CLASSIC, Destination, Effect, Game, Outcome, Player, Rank, Rules, State, Targets, Whose,
};

const MANY: u64 = 4000;

/// The same games in calls too small for the lanes.
fn one_by_one(play: impl Fn(u64, u64) -> Tally) -> Tally {
    assert_eq!(Way::of(&CLASSIC, 4), Way::OneAtATime);
    (0..MANY / 4).map(|seed| play(4, seed)).sum()
}

/// Scores within four standard errors, and lengths within a twentieth.
fn assert_alike(first: Tally, second: Tally) {
    assert_eq!((first.games(), second.games(), second.in_lanes()), (MANY, MANY, 0));
    assert_eq!(first.in_lanes() > MANY - 10, Way::of(&CLASSIC, MANY) == Way::Lanes);
    let gap = (first.score(Player::One) - second.score(Player::One)).abs();
    assert!(gap < 4.0 * (0.5 / MANY as f64).sqrt(), "{first:?} {second:?}");
    assert!(first.moves().abs_diff(second.moves()) < first.moves() / 20, "{first:?} {second:?}");
}

#[test]
fn both_ways_give_the_same_odds() {
    for rules in cuttle_variants::MAIN {
        let deals = |games, seed| play_deals(rules, games, seed);
        assert_alike(deals(MANY, 1), one_by_one(deals));
        let state = State::deal(rules, 5).playout(9, |count| count / 2);
        let from_state = |games, seed| play_from(&state, games, seed);
        assert_alike(from_state(MANY, 1), one_by_one(from_state));
        let view = Game::new(state).view(Player::Two);
        let from_view = |games, seed| play_from_view(&view, games, seed);
        assert_alike(from_view(MANY, 1), one_by_one(from_view));
    }
}

#[test]
fn any_number_of_games_is_played_and_a_seed_repeats_them() {
    for games in [0, 1, 31, 32, 63, 64, 65, 129, 256, 1000] {
        let tally = play_deals(&CLASSIC, games, 9);
        assert_eq!((tally.games(), tally), (games, play_deals(&CLASSIC, games, 9)));
        assert!(games < 10 || tally != play_deals(&CLASSIC, games, 10));
    }
    assert_eq!(Tally::default().score(Player::One), 0.5);
}

#[test]
fn a_game_that_has_ended_keeps_its_outcome() {
    let won = State::parse(&CLASSIC, "points2=TC,TD,AS rest=stock").unwrap();
    let mut conceded = Game::new(State::deal(&CLASSIC, 1));
    conceded.concede(Player::One).unwrap();
    for tally in [play_from(&won, MANY, 0), play_from_view(&conceded.view(Player::One), MANY, 0)] {
        assert_eq!((tally.count(Outcome::Won(Player::Two)), tally.moves()), (MANY, 0));
        assert_eq!((tally.score(Player::Two), tally.cut_off()), (1.0, 0));
    }
}

#[test]
fn a_view_gives_the_same_tally_whatever_is_hidden() {
    let tally = |hidden: &str| {
        let state = State::parse(&CLASSIC, &format!("hand1=5C,9D {hidden} rest=stock")).unwrap();
        play_from_view(&Game::new(state).view(Player::One), 500, 3)
    };
    assert_eq!(tally("hand2=TC,TD stock=KS"), tally("hand2=JC,AD stock=2S"));
}

#[test]
fn every_shipped_rule_set_is_played_as_classic_is() {
    for rules in cuttle_variants::ALL {
        assert_eq!(Way::of(rules, MANY), Way::of(&CLASSIC, MANY), "{}", rules.name());
    }
}

fn assert_falls_back(rules: &Rules) {
    assert_eq!(Way::of(rules, MANY), Way::OneAtATime, "{rules:?}");
    let tally = play_deals(rules, 300, 1);
    assert_eq!((tally.games(), tally.in_lanes()), (300, 0));
}

#[test]
fn effects_that_the_lanes_lack_are_played_one_at_a_time() {
    let with = |effect| CLASSIC.to_builder("house").effect(Rank::Ten, Some(effect));
    let picky = Effect::take_other_rank_from_scrap();
    assert_falls_back(&with(picky).effect(Rank::Three, Some(picky)).build().unwrap());
    let two = Effect::remove_two(Targets::Any, Whose::Opponent, Destination::Hand);
    assert_falls_back(&with(two).build().unwrap());
}

#[test]
fn games_that_end_at_once_are_played_one_at_a_time() {
    let last_pass = State::parse(&CLASSIC, "passes=2 rest=scrap").unwrap();
    let tally = play_from(&last_pass, MANY, 1);
    assert_eq!((tally.count(Outcome::Stalemate), tally.moves(), tally.in_lanes()), (MANY, MANY, 0));
}

/// A setting that is added after the lanes is declared optional, so this meets each new one. The
/// lanes have learnt `head_start` alone.
#[test]
fn later_settings_are_played_one_at_a_time() {
    let classic = CLASSIC.to_builder("later");
    for place in 0..declared::settings(&mut { classic }).len() {
        let mut table = classic;
        let mut field = declared::settings(&mut table).swap_remove(place);
        if field.key.presence == Presence::Optional {
            field.set(match field.key.range {
                Range::Switch => Value::Switch(true),
                Range::Pair(bounds) => Value::Pair([bounds.max, bounds.min]),
                other => panic!("give this test a value for {other:?}"),
            });
            match table.build().unwrap() {
                rules if rules.head_start() == [0, 0] => assert_falls_back(&rules),
                rules => assert_eq!(Way::of(&rules, MANY), Way::of(&CLASSIC, MANY)),
            }
        }
    }
}

#[test]
fn a_few_short_games_do_not_pay_for_the_lanes() {
    let three_passes = State::parse(&CLASSIC, "rest=scrap").unwrap();
    let tally = play_from(&three_passes, 300, 1);
    assert_eq!((tally.moves(), tally.in_lanes()), (900, 0));
}

#[test]
fn lanes_are_used_from_64_games_with_avx2_or_neon() {
    let fewest = (0..MANY).find(|&games| Way::of(&CLASSIC, games) == Way::Lanes);
    #[cfg(target_arch = "x86_64")]
    let has_lanes = is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    let has_lanes = cfg!(target_arch = "aarch64");
    assert_eq!(fewest, has_lanes.then_some(64));
    assert_eq!(format!("{}, or {}", Way::Lanes, Way::OneAtATime), "in lanes, or one at a time");
}
