//! Times the tools of a search: a guess at the hidden cards, and the proof of a win in 3.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cuttle_ai::{Prover, Puzzles};
use cuttle_rules::{Game, Guesser, Player, State};
use cuttle_variants::MAIN;
use fastrand::Rng;

const GUESSES: u32 = 1000;

fn main() {
    // `cargo test --benches` passes no `--bench`, and wants only to see that it works.
    let is_timed = std::env::args().any(|argument| argument == "--bench");
    let (rule_sets, puzzles_each) = if is_timed { (MAIN, 8) } else { (&MAIN[..1], 1) };

    // Most cards are hidden at the deal, so a guess is dearest there.
    let game = Game::new(State::deal(MAIN[0], 1));
    let even = Guesser::new(&game.view(Player::One), game.events(Player::One));
    let odds = even.clone().with_odds(Player::Two, |card| card.rank().index() as f32 + 1.0);
    for (name, guesser) in [("guess", even), ("guess with odds", odds.expect("all are above 0"))] {
        let mut rng = Rng::with_seed(1);
        let round = fastest(50, || {
            (0..GUESSES).for_each(|_| _ = black_box(guesser.guess(|n| rng.usize(..n))))
        });
        println!("{name}: {:?}", round / GUESSES);
    }

    let puzzles = rule_sets.iter().flat_map(|rules| {
        Puzzles::new(rules, 3..=3, 1).expect("3 is within the limit").flatten().take(puzzles_each)
    });
    let mut times = Vec::from_iter(puzzles.map(|puzzle| {
        let view = Game::new(puzzle.state()).view(puzzle.player());
        fastest(3, || _ = black_box(Prover::default().prove(&view, 3)))
    }));
    times.sort();
    println!("win in 3: {:?} at the median of {} puzzles", times[times.len() / 2], times.len());
}

fn fastest(rounds: usize, mut work: impl FnMut()) -> Duration {
    let timed = |_| {
        let started = Instant::now();
        work();
        started.elapsed()
    };
    (0..rounds).map(timed).min().unwrap_or_default()
}
