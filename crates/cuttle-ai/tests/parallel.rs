//! Bulk work gives the same answer on any number of threads.

use cuttle_ai::{Agent, Bot, Playouts, parallel_perft};
use cuttle_rules::{CLASSIC, Move, Outcome, State, View};

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

#[test]
fn parallel_perft_equals_perft() {
    for rules in cuttle_variants::MAIN {
        let state = State::deal(rules, 3);
        for depth in [0, 1, 4, 5, 6] {
            assert_eq!(on_threads(3, || parallel_perft(&state, depth)), state.perft(depth));
        }
    }
}

#[test]
fn playouts_depend_on_the_seed_and_not_on_the_threads() {
    for rules in cuttle_variants::MAIN {
        let run = |threads, seed| on_threads(threads, || Playouts::random(rules, 500, seed));
        let tally = run(1, 7);
        assert_eq!(tally.games(), 500);
        assert_eq!(tally, run(5, 7));
        assert_ne!(tally, run(1, 8));
    }
}

#[test]
fn playouts_count_each_games_moves_and_ending() {
    // The whole deck is dealt and the goal is all its points, so the first pass ends every game.
    let table = CLASSIC.to_builder("hopeless").deal([26, 26]).goals([220; 5]).stalemate_passes(1);
    let passer = Bot::new("passer", || Passer);
    let tally = Playouts::of_bot(&table.build().unwrap(), &passer, 10, 0).unwrap();
    assert_eq!((tally.games(), tally.stalemates, tally.moves), (10, 10, 10));
    assert_eq!(tally.share(Outcome::Stalemate).value, 1.0);
    assert!(Playouts::of_bot(&CLASSIC, &passer, 10, 0).is_err());
}

#[test]
fn a_bot_that_never_varies_still_plays_each_deal_once() {
    let run = |threads| {
        on_threads(threads, || Playouts::of_bot(&CLASSIC, &"thumb".parse().unwrap(), 41, 3))
    };
    let tally = run(1).unwrap();
    assert!(tally.games() == 41 && tally.wins.iter().all(|&wins| wins > 5), "{tally:?}");
    assert_eq!(Ok(tally), run(3));
}

struct Passer;

impl Agent for Passer {
    fn choose(&mut self, _: &View, _: u64) -> Option<Move> {
        Some(Move::PASS)
    }
}
