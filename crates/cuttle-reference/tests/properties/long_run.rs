//! Engine against model for a set number of moves, with a count of the corners that were met.

use std::collections::BTreeMap;

use cuttle_rules::{Action, Actor, Card, Move, Outcome, Player, Rank, Rules, State};

use crate::games::{Game, HOUSE_TABLES};
use crate::play::replay_in_model;

type Corner = (&'static str, fn(&State<'_>) -> bool);

/// What uniform play from a deal hardly ever meets.
const CORNERS: [Corner; 7] = [
    ("empty stock", |state| state.stock().len() == 0),
    ("four Jacks on a card", |state| {
        let mut points = (state.points(Player::One) | state.points(Player::Two)).iter();
        points.any(|card| state.jacks_on(card).count() == 4)
    }),
    ("four counters", |state| state.counters().len() == 4),
    ("a hand of 15", |state| Player::ALL.iter().any(|&player| state.hand(player).len() >= 15)),
    ("more than 32 moves", |state| state.move_count() > 32),
    ("stalemate", |state| state.outcome() == Some(Outcome::Stalemate)),
    ("win", |state| matches!(state.outcome(), Some(Outcome::Won(_)))),
];

/// What only house rules bring.
const HOUSE_CORNERS: [Corner; 3] = [
    ("two targets", |state| state.second_target().is_some()),
    ("two Jacks as targets", |state| {
        let is_jack = |card: Option<Card>| card.is_some_and(|card| card.rank() == Rank::Jack);
        is_jack(state.target()) && is_jack(state.second_target())
    }),
    ("a forced Jack", |state| {
        let (first, own) = (state.nth_move(0).map(Move::action), state.points(state.turn()));
        matches!(first, Some(Action::Jack { target, .. }) if own.contains(target))
    }),
];

#[test]
fn engine_and_model_agree_in_the_corners() {
    for rules in cuttle_variants::MAIN.iter().copied().map(Some).chain([None]) {
        play_through(&[rules], &CORNERS, 20_000);
    }
}

#[test]
fn engine_and_model_agree_in_the_corners_of_house_rules() {
    let tables = HOUSE_TABLES.each_ref().map(Some);
    play_through(&tables, &[&CORNERS[..], &HOUSE_CORNERS].concat(), 100_000);
}

/// Each of the `corners` must be met ten times in the `least` number of moves, which `CUTTLE_MOVES`
/// raises. The `tables` take turns.
fn play_through(tables: &[Option<&Rules>], corners: &[Corner], least: u64) {
    let wanted =
        std::env::var("CUTTLE_MOVES").map_or(0, |text| text.parse().expect("CUTTLE_MOVES"));
    let (mut moves, mut games, mut by_chance) = (0u64, 0, 0);
    let mut met = BTreeMap::from_iter(corners.iter().map(|&(name, _)| (name, 0u64)));
    let names = tables.iter().map(|rules| rules.map_or("arbitrary tables", Rules::name));
    let name = Vec::from_iter(names).join(" and ");
    while moves < least.max(wanted) {
        let rules = tables[games as usize % tables.len()];
        replay_in_model(&Game::new(rules, games), |state, mv| {
            moves += u64::from(mv.is_some());
            by_chance += u64::from(state.to_move() == Some(Actor::Chance));
            for (name, _) in corners.iter().filter(|(_, holds)| holds(state)) {
                *met.entry(name).or_default() += 1;
            }
        });
        games += 1;
        assert!(moves >= games / 100, "games end before their first move");
    }
    println!("{name}: {moves} moves ({by_chance} by chance) in {games} games, with {met:?}");
    assert!(met.values().all(|&positions| positions >= 10), "{name}: {met:?}");
}
