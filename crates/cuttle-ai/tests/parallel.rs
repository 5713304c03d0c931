//! Bulk work gives the same answer on any number of threads.

use cuttle_ai::{Playouts, parallel_perft};
use cuttle_rules::State;

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

#[test]
fn parallel_perft_equals_perft() {
    for rules in cuttle_variants::ALL {
        let state = State::deal(rules, 3);
        for depth in [0, 1, 4, 5, 6] {
            assert_eq!(on_threads(3, || parallel_perft(&state, depth)), state.perft(depth));
        }
    }
}

#[test]
fn playouts_depend_on_the_seed_and_not_on_the_threads() {
    for rules in cuttle_variants::ALL {
        let run = |threads, seed| on_threads(threads, || Playouts::of_deals(rules, 500, seed));
        let tally = run(1, 7);
        assert_eq!(tally.wins[0] + tally.wins[1] + tally.stalemates + tally.cut_off, 500);
        assert_eq!(tally, run(5, 7));
        assert_ne!(tally, run(1, 8));
    }
}

#[test]
fn playouts_of_a_position_count_its_moves_and_its_ending() {
    let only_passes = cuttle_variants::parse("rest=scrap").unwrap();
    let tally = Playouts::of_position(&only_passes, 10, 0);
    assert_eq!((tally.wins, tally.stalemates, tally.moves), ([0, 0], 10, 30));
}
