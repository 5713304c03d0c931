//! Times the lanes beside `playout`, and the listing of moves beside their count, in one process.
//!
//! Valgrind hides AVX-512, and no count of instructions shows a stall. With `-- --check`, a ratio
//! over its limit is a failure. The two sides take turns and each keeps its best time, so that a
//! busy machine slows both.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod workload;

use std::hint::black_box;
use std::process::ExitCode;
use std::thread::sleep;
use std::time::{Duration, Instant};

use cuttle_batch::{Way, play_from, play_from_view};
use cuttle_rules::{CLASSIC, Game, Rules, State};
use fastrand::Rng;
use workload::{Round, deals_in_lanes, each, games, playout, positions, rounds};

/// How many positions from the middle of a game the batches start at.
const STARTS: usize = 20;
/// No size of batch may be more than a tenth slower than one game at a time.
const NO_SLOWER: f64 = 1.1;
/// The wait before a second and a third try. A busy spell of a shared machine lasts for seconds.
const PAUSE: Duration = Duration::from_secs(20);

struct Comparison<'a> {
    name: String,
    /// The work that is judged, and its baseline.
    sides: [Round<'a>; 2],
    limit: f64,
}

fn main() -> ExitCode {
    if Way::of(&CLASSIC, u64::MAX) != Way::Lanes {
        println!("Skipped: the timing of lanes, since this processor has no vectors for them");
        return ExitCode::SUCCESS;
    }
    #[cfg(target_arch = "x86_64")]
    let avx512 = is_x86_feature_detected!("avx512vbmi2");
    #[cfg(not(target_arch = "x86_64"))]
    let avx512 = false;
    let sample = positions(&CLASSIC);
    let mut all = Vec::new();
    if avx512 {
        let list = each(&sample, |(state, _)| state.legal_moves());
        let count = each(&sample, |(state, _)| state.move_count());
        let name = "legal_moves, to move_count".into();
        all.push(Comparison { name, sides: [list, count], limit: 1.65 });
    }
    // The limits of a full batch, and of 256 games. NEON has yet to be timed.
    let (full, some) = match cfg!(target_arch = "x86_64") {
        true => (if avx512 { 0.45 } else { 0.6 }, 0.5),
        false => (NO_SLOWER, NO_SLOWER),
    };
    for rules in cuttle_variants::MAIN {
        let sides = [deals_in_lanes(rules), games(rules, playout)];
        let name = format!("play_deals, {}", rules.name());
        all.push(Comparison { name, sides, limit: full });
    }
    for size in [1, 16, 32, 48, 64, 128, 256, 1000] {
        let limit = match size {
            1000 => full,
            256 => some,
            _ => NO_SLOWER,
        };
        let name = format!("play_from, {size} games");
        all.push(Comparison { name, sides: from_states(&CLASSIC, size), limit });
    }
    let name = "play_from_view, 1000 games".into();
    all.push(Comparison { name, sides: from_views(&CLASSIC, 1000), limit: full });

    println!(
        "{:<28}{:>8}{:>10}{:>8}{:>8}",
        "ns a call or a move", "time", "baseline", "ratio", "limit"
    );
    let check = std::env::args().any(|argument| argument == "--check");
    let mut over = false;
    for Comparison { name, sides, limit } in all {
        // A real loss shows every time, and a busy spell of the machine does not.
        let [mut time, mut baseline] = best_times(&sides);
        for _ in 0..2 {
            if check && time / baseline > limit {
                sleep(PAUSE);
                [time, baseline] = best_times(&sides);
            }
        }
        println!("{name:<28}{time:>8.1}{baseline:>10.1}{:>8.2}{limit:>8.2}", time / baseline);
        over |= time / baseline > limit;
    }
    if over && check { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn best_times(sides: &[Round<'_>; 2]) -> [f64; 2] {
    let mut best = [f64::INFINITY; 2];
    for _ in 0..rounds(60) {
        for (round, best) in sides.iter().zip(&mut best) {
            let start = Instant::now();
            let units = black_box(round());
            *best = best.min(start.elapsed().as_nanos() as f64 / units as f64);
        }
    }
    best
}

/// Unfinished games after 10 to 40 random moves.
fn middles(rules: &Rules) -> Vec<State<'_>> {
    let mut rng = Rng::with_seed(7);
    let middle = |seed| State::deal(rules, seed).playout(rng.u32(10..=40), |n| rng.usize(..n));
    (0..).map(middle).filter(|state| state.outcome().is_none()).take(STARTS).collect()
}

/// Batches of `size` games. Small ones are repeated, or the processor would learn their branches.
fn from_states(rules: &Rules, size: u64) -> [Round<'_>; 2] {
    let (starts, repeats) = (middles(rules), 128u64.div_ceil(size));
    let batches = Vec::from_iter((0..repeats).flat_map(|_| starts.iter().copied()).zip(0..));
    let same = batches.clone();
    let one_at_a_time = move |&(start, seed): &(State<'_>, u64)| {
        let mut rng = Rng::with_seed(seed);
        (0..size).map(|_| playout(start, &mut rng)).sum::<u64>()
    };
    [
        Box::new(move || batches.iter().map(|(at, seed)| play_from(at, size, *seed).moves()).sum()),
        Box::new(move || same.iter().map(one_at_a_time).sum()),
    ]
}

fn from_views(rules: &Rules, size: u64) -> [Round<'_>; 2] {
    let view = |state: State<'_>| Game::new(state).view(state.turn());
    let views = Vec::from_iter(middles(rules).into_iter().map(view));
    let same = views.clone();
    let one_at_a_time = move || {
        let mut rng = Rng::with_seed(8);
        let starts = same.iter().flat_map(|view| (0..size).map(move |_| view));
        starts.map(|view| playout(view.sample(|n| rng.usize(..n)), &mut rng)).sum()
    };
    [
        Box::new(move || views.iter().map(|view| play_from_view(view, size, 8).moves()).sum()),
        Box::new(one_at_a_time),
    ]
}
