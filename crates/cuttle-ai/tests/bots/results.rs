//! Stored results: reading, writing and merging.

use std::ops::ControlFlow;

use cuttle_ai::results::{MatchResult, ResultError};
use cuttle_ai::{Agent, Arena, ArenaError, Bot, Greedy, Random, Sprt};
use cuttle_rules::{CLASSIC, Move, View};
use serde_json::Value;

use crate::bot;

fn halves(arena: &Arena, bots: [&Bot; 2]) -> [MatchResult; 2] {
    let play = |k: u64| arena.clone().shard(k, 2);
    [1, 2].map(|k| MatchResult::play(&play(k), bots[k as usize - 1], &bot("random")).unwrap())
}

fn merge([one, two]: [MatchResult; 2]) -> Result<MatchResult, ResultError> {
    MatchResult::merge(&[("one".into(), one), ("two".into(), two)])
}

/// The result as it is read back, once `change` has been made to the `match` of its JSON.
fn edited(
    result: &MatchResult,
    change: impl Fn(&mut serde_json::Map<String, Value>),
) -> MatchResult {
    let mut json: Value = result.to_json().parse().unwrap();
    change(json["match"].as_object_mut().unwrap());
    MatchResult::read_all(json.to_string().as_bytes()).unwrap().remove(0)
}

#[test]
fn stored_shards_merge_to_one_run_with_either_seating() {
    let thumb = bot("thumb");
    let [swapped, fixed] = [false, true].map(|fixed_seats| {
        let arena = Arena::new(&CLASSIC).pairs(9).seed(u64::MAX).fixed_seats(fixed_seats);
        let shards = halves(&arena, [&thumb; 2]).map(|shard| edited(&shard, |_| ()));
        let whole = MatchResult::play(&arena, &thumb, &bot("random")).unwrap();
        assert_eq!(merge(shards.clone()).unwrap(), whole);
        assert_eq!(whole.has_fixed_seats(), fixed_seats);
        shards
    });
    for mixed in [[swapped[0].clone(), fixed[1].clone()], [fixed[0].clone(), swapped[1].clone()]] {
        let refusal = merge(mixed).unwrap_err();
        assert!(matches!(refusal, ResultError::OtherMatch { field, .. } if field == "fixed_seats"));
    }
}

#[test]
#[ignore = "slow"]
fn namesakes_that_play_differently_do_not_merge_unless_they_are_outside_bots() {
    let arena = Arena::new(&CLASSIC).pairs(2);
    let own = [Bot::new("mine", || Random), Bot::new("mine", || Greedy)];
    let searches = ["search:400", "search:500"].map(|name| bot(name).named("search"));
    let levels = ["level:3", "level:4"].map(|name| bot(name).named("level"));
    for namesakes in [own, searches, levels] {
        let refusal = merge(halves(&arena, namesakes.each_ref())).unwrap_err();
        assert!(matches!(refusal, ResultError::OtherBots { .. }), "{refusal}");
    }
    let outside = [Bot::outside("exec:a", || Random), Bot::outside("exec:a", || Greedy)];
    assert!(merge(halves(&arena, outside.each_ref())).unwrap().is_complete());
    let refusal = merge(halves(&arena, [&outside[0], &Bot::outside("exec:b", || Random)]));
    assert!(matches!(refusal, Err(ResultError::OtherMatch { field, .. }) if field == "first"));
}

#[test]
fn an_outside_bot_is_asked_nothing_for_a_fingerprint() {
    struct Untouchable;
    impl Agent for Untouchable {
        fn choose(&mut self, _: &View, _: u64) -> Option<Move> {
            None
        }
    }
    let begin = |bot: Bot| MatchResult::new(&Arena::new(&CLASSIC), &bot, &bot);
    assert!(begin(Bot::outside("mute", || Untouchable)).is_ok());
    assert!(matches!(begin(Bot::new("mute", || Untouchable)), Err(ArenaError::NoMove { .. })));
}

#[test]
fn shards_without_a_fingerprint_merge_only_with_each_other() {
    let new = halves(&Arena::new(&CLASSIC).pairs(4), [&bot("thumb"); 2]);
    let old = new.each_ref().map(|shard| edited(shard, |json| _ = json.remove("fingerprint")));
    assert!(!merge(old.clone()).unwrap().to_json().contains("fingerprint"));
    for (mixed, lacking) in [([&old[0], &new[1]], "one"), ([&new[0], &old[1]], "two")] {
        let refusal = merge(mixed.map(MatchResult::clone)).unwrap_err();
        assert!(matches!(refusal, ResultError::NoFingerprint { file, .. } if file == lacking));
    }
}

#[test]
fn no_result_can_be_made_that_would_not_read_back() {
    let (random, arena) = (bot("random"), Arena::new(&CLASSIC).pairs(2));
    let tested = arena.clone().sprt(Sprt::new(0.0, 5.0).unwrap());
    for unsound in [arena.clone().shard(3, 2), tested.shard(1, 2)] {
        assert!(MatchResult::new(&unsound, &random, &random).is_err());
    }
    let (mut result, mut added) = (MatchResult::new(&arena, &random, &random).unwrap(), Vec::new());
    let add_twice = |pair: &_, _: &_| {
        added.push([result.add(pair), result.add(pair)]);
        ControlFlow::Continue(())
    };
    arena.pairs(3).run_with(&random, &random, add_twice).unwrap();
    assert_eq!(added, [[true, false], [true, false], [false, false]]);
    assert_eq!(edited(&result, |_| ()), result);
}

#[test]
fn the_stored_form_of_fixed_seats_and_a_fingerprint_opens() {
    let stored = include_str!("../fixtures/fixed-seats.jsonl");
    let [one, two, whole] = MatchResult::read_all(stored.as_bytes()).unwrap().try_into().unwrap();
    assert!(whole.has_fixed_seats());
    assert_eq!(whole.totals().unwrap().seat_wins, [whole.report().wins(), whole.report().losses()]);
    assert_eq!(merge([one, two]).unwrap().to_json(), stored.lines().last().unwrap());
}
