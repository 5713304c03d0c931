//! Samples are valid, fit their view, and are uniform.

use std::collections::HashMap;
use std::hash::Hash;

use cuttle_rules::{Card, Game, Player, Setup, State, View, Viewer};
use fastrand::Rng;

use crate::games::{for_random_games, game};
use crate::knowledge::assert_fits;

#[test]
fn a_sample_is_a_valid_position_that_fits_the_view() {
    for_random_games(240, |game, rng| {
        for view in Viewer::ALL.map(|viewer| game.view(viewer)) {
            let fair = view.sample(|n| rng.usize(..n));
            for sample in [fair, view.sample(|_| usize::MAX), view.sample(|n| n)] {
                assert_fits(&view, &sample);
                assert_eq!(Setup::from(sample).build(view.rules()), Ok(sample));
            }
        }
    });
}

/// Endgames with few hidden cards, and with remembered ones in a hand or in the stock.
pub(crate) fn small_games() -> [Game; 4] {
    [
        ("hand1=3C,4C hand2=5D,KD stock=AH,2H", "oneoff 3C,resolve,take TS"),
        (
            "rules=topdeck hand1=9C,4C hand2=5D,KD permanents2=KS stock=AH,2H",
            "oneoff 9C KS,resolve",
        ),
        ("rules=beamer hand1=6C,4C hand2=5D stock=AH,2H,3H", "oneoff 6C,resolve"),
        ("rules=cuttle-cards hand1=7C,4C,6C hand2=5D stock=AH,2H,3H,4H", "oneoff 7C,resolve"),
    ]
    .map(|(position, moves)| game(&format!("{position} rest=scrap"), moves))
}

/// Every position that fits `view`: all that swaps of two hidden cards reach from the true one.
pub(crate) fn all_that_fit<'r>(view: &View, truth: State<'r>) -> Vec<State<'r>> {
    let mut found = vec![truth];
    let mut done = 0;
    let pivot = view.hidden().first().unwrap();
    while let Some(&state) = found.get(done) {
        for other in view.hidden() {
            let swap = |card: Card| match card {
                _ if card == pivot => other,
                _ if card == other => pivot,
                _ => card,
            };
            let mut setup = Setup::from(state);
            setup.hands = setup.hands.map(|hand| hand.iter().map(swap).collect());
            setup.stock = setup.stock.into_iter().map(swap).collect();
            let swapped = setup.build(truth.rules()).unwrap();
            if !found.contains(&swapped) {
                found.push(swapped);
            }
        }
        done += 1;
    }
    found
}

/// Pearson's test against the uniform distribution on `possible`, at the level 0.0001.
pub(crate) fn looks_uniform<T: Clone + Eq + Hash>(
    possible: &[T],
    mut sample: impl FnMut() -> T,
) -> bool {
    const EXPECTED: u32 = 100;
    let mut counts: HashMap<T, u32> = possible.iter().map(|value| (value.clone(), 0)).collect();
    for _ in 0..possible.len() * EXPECTED as usize {
        *counts.get_mut(&sample()).expect("a position that fits") += 1;
    }
    let squares: u32 = counts.values().map(|count| count.abs_diff(EXPECTED).pow(2)).sum();
    // The critical value, by the approximation of Wilson and Hilferty.
    let freedom = (possible.len() - 1) as f64;
    let variance = 2.0 / (9.0 * freedom);
    let critical = freedom * (1.0 - variance + 3.719 * variance.sqrt()).powi(3);
    f64::from(squares) / f64::from(EXPECTED) < critical
}

#[test]
fn samples_pass_a_chi_square_test_that_cheats_fail() {
    let mut rng = Rng::with_seed(4);
    let mut sizes = Vec::new();
    for game in small_games() {
        for view in [game.view(Player::Two), game.view(Viewer::Spectator)] {
            let (truth, possible) = (game.state(), all_that_fit(&view, game.state()));
            sizes.push(possible.len());
            assert!(looks_uniform(&possible, || view.sample(|n| rng.usize(..n))), "{view:?}");
            assert!(!looks_uniform(&possible, || truth));
            let peeks_at_times = || match rng.u8(..4) {
                0 => truth,
                _ => view.sample(|n| rng.usize(..n)),
            };
            assert!(!looks_uniform(&possible, peeks_at_times));
        }
    }
    // The orders of the hidden cards, over the orders within each hand.
    assert_eq!(sizes, [6, 120 / 2, 6, 120 / 2, 24, 120, 24 / 2, 120 / 2]);
}

#[test]
fn every_fitting_position_comes_from_equally_many_answers_of_the_generator() {
    for game in small_games() {
        let view = game.view(Viewer::Spectator);
        let possible = all_that_fit(&view, game.state());
        let answers: usize = (1..=view.hidden().len()).product();
        let mut counts = HashMap::new();
        for mut digits in 0..answers {
            let sample = view.sample(|n| {
                let digit = digits % n;
                digits /= n;
                digit
            });
            *counts.entry(sample).or_insert(0) += 1;
        }
        assert!(possible.iter().all(|state| counts[state] * possible.len() == answers));
    }
}
