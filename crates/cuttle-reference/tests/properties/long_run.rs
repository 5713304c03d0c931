//! Engine against model for a set number of moves, with a count of the corners that were met.

use std::collections::BTreeMap;

use cuttle_rules::{Actor, Outcome, Player, State};

use crate::games::{Game, tables};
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

/// `CUTTLE_MOVES` raises the number of moves under each table.
#[test]
fn engine_and_model_agree_in_the_corners() {
    let wanted =
        std::env::var("CUTTLE_MOVES").map_or(0, |text| text.parse().expect("CUTTLE_MOVES"));
    for rules in tables() {
        let (mut moves, mut games, mut by_chance) = (0u64, 0, 0);
        let mut met = BTreeMap::from(CORNERS.map(|(name, _)| (name, 0u64)));
        while moves < u64::max(wanted, 20_000) {
            replay_in_model(&Game::new(rules, games), |state, mv| {
                moves += u64::from(mv.is_some());
                by_chance += u64::from(state.to_move() == Some(Actor::Chance));
                for (name, _) in CORNERS.iter().filter(|(_, holds)| holds(state)) {
                    *met.entry(name).or_default() += 1;
                }
            });
            games += 1;
            assert!(moves >= games / 100, "games end before their first move");
        }
        let name = rules.map_or("arbitrary tables", |rules| rules.name());
        println!("{name}: {moves} moves ({by_chance} by chance) in {games} games, with {met:?}");
        assert!(met.values().all(|&positions| positions >= 10), "{name}: {met:?}");
    }
}
