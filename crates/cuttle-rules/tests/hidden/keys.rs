//! A key stands for the view, and for nothing else.

use std::collections::{HashMap, HashSet};

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{Game, State, Viewer};

use crate::games::{for_random_games, game, game_under, house, replay};

#[test]
fn equal_views_have_equal_keys_whatever_led_to_them() {
    let position = "hand1=4C,5C hand2=KS,6D stock=AH";
    let game_a = game(position, "points 4C,draw,points 5C,points 6D");
    let game_b = game(position, "points 5C,points 6D,points 4C,draw");
    let no_history = Game::new(game_a.state());
    for viewer in Viewer::ALL {
        for other in [&game_b, &no_history] {
            assert_eq!(game_a.view(viewer), other.view(viewer));
            assert_eq!(game_a.view(viewer).key(), other.view(viewer).key());
        }
    }
}

#[test]
fn what_is_remembered_is_part_of_the_key() {
    let game = game("hand1=3C scrap=TS", "oneoff 3C,resolve,take TS");
    assert_ne!(game.view(Two).key(), Game::new(game.state()).view(Two).key());
}

#[test]
fn views_that_differ_in_one_fact_have_different_keys() {
    let positions = [
        "hand1=4C",
        "hand1=4C turn=2",
        "hand1=4C hand2=5C",
        "hand1=4C scrap=5C",
        "hand1=4C rules=cuttle-cards frozen=4C",
        "hand1=4C rest=scrap",
        "hand1=4C rest=scrap passes=1",
        "points1=8C",
        "points2=8C",
        "permanents1=8C",
        "points1=4C+JC+JD,5C",
        "points1=4C+JD+JC,5C",
        "points1=4C,5C+JC+JD",
        "permanents2=KC,KD phase=respond oneoff=2C target=KC",
        "permanents2=KC,KD phase=respond oneoff=2C target=KD",
        "permanents2=KC,KD phase=respond oneoff=2D target=KD",
        "permanents2=KC,KD phase=respond oneoff=2D target=KD counters=2H",
        "hand2=5C,6C phase=respond oneoff=4C",
        "hand2=5C,6C phase=choose oneoff=4C left=1",
        "hand2=5C,6C phase=choose oneoff=4C left=2",
        "rules=cuttle-cards phase=choose oneoff=7C stock=4H,5H",
        "rules=cuttle-cards phase=choose oneoff=7C stock=5H,4H",
    ];
    let mut games = Vec::from(positions.map(|position| game(position, "")));
    let mut ended = [(); 3].map(|()| games[0].clone());
    ended[0].concede(One).unwrap();
    ended[1].concede(Two).unwrap();
    ended[2].agree_stalemate().unwrap();
    games.extend(ended);
    let keys = games.iter().flat_map(|game| Viewer::ALL.map(|viewer| game.view(viewer).key()));
    assert_eq!(keys.collect::<HashSet<u64>>().len(), 3 * games.len());
}

#[test]
fn the_different_views_of_a_game_have_different_keys() {
    for_random_games(80, |game, _| {
        let mut views = HashMap::new();
        replay(game, |game| {
            for view in Viewer::ALL.map(|viewer| game.view(viewer)) {
                assert_eq!(*views.entry(view.key()).or_insert_with(|| view.clone()), view);
            }
        });
    });
}

/// Users store keys, so these values must never change.
#[test]
fn keys_are_the_same_in_every_release() {
    let mut conceded =
        game("points1=4C+JD+JC permanents2=KC phase=respond oneoff=2C target=KC", "");
    conceded.concede(One).unwrap();
    let views = [
        Game::new(State::deal(&cuttle_rules::CLASSIC, 42)).view(One),
        game("rules=cuttle-cards hand1=7C stock=4H,5H", "oneoff 7C,resolve").view(Two),
        game("rules=cuttle-cards hand1=4C frozen=4C passes=1 rest=scrap", "").view(One),
        game("hand2=5C,6C phase=choose oneoff=4C left=2", "").view(Two),
        conceded.view(Viewer::Spectator),
    ];
    let keys = [
        0x8bcb_0a24_152d_e21f,
        0x3f14_9ebb_761c_8e98,
        0x28db_d5f0_1acb_92f1,
        0x44ab_9905_321e_63f0,
        0x2673_cd6a_7465_135c,
    ];
    assert_eq!(views.map(|view| view.key()), keys);
}

#[test]
fn a_key_tells_two_targets_and_their_order_apart() {
    let position = "turn=2 hand2=9C points2=5C,2C permanents1=KS rest=stock";
    let aims = ["KS", "KS,take 5C", "KS,take 2C", "5C,take KS"];
    let keys = aims.map(|aim| {
        game_under(&house(), position, &format!("oneoff 9C {aim}")).view(Viewer::Spectator).key()
    });
    assert_eq!(HashSet::from(keys).len(), aims.len());
}
