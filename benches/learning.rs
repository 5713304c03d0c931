//! Times a step of a `Batch` beside a move of `playout`, and two threads beside one.
//!
//! Its results are ratios, on a machine whose speed may swing. So the timings take turns, many
//! times over. Each is cut into laps that do the same work every time, and a lap's best time counts.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod workload;

use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

use cuttle_batch::Batch;
use cuttle_rules::{CLASSIC, Rules, State};
use fastrand::Rng;

/// Games times steps in a round: too many for the processor to learn their branches by heart.
const GAME_STEPS: usize = 1 << 16;

/// One round of work. It returns each lap's share of the nanoseconds of a game's step, or a move.
type Timing<'a> = Box<dyn FnMut() -> Vec<f64> + 'a>;

fn main() {
    println!(
        "| rule set | games | skips forced | `playout` move | step | in moves | on two threads | gain | gain of `playout` |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    let classic = &CLASSIC;
    let shipped = cuttle_variants::MAIN.iter().map(|&rules| (rules, 1024, false));
    let others = [(classic, 1024, true), (classic, 64, false), (classic, 16_384, false)];
    for (rules, size, skip_forced) in shipped.chain(others) {
        let steps = |threads| {
            let builder = Batch::builder(rules, size).skip_forced(skip_forced).threads(threads);
            steps(builder.build().expect("the size is within the limit"))
        };
        let [playout, playouts, one, two] =
            fastest([playouts(rules, 1), playouts(rules, 2), steps(1), steps(2)]);
        println!(
            "| `{}` | {size} | {} | {playout:.1} | {one:.0} | {:.1} | {two:.0} | {:.2} | {:.2} |",
            rules.name(),
            if skip_forced { "yes" } else { "no" },
            one / playout,
            one / two,
            playout / playouts,
        );
    }
}

fn fastest<const N: usize>(mut timings: [Timing<'_>; N]) -> [f64; N] {
    let mut best = timings.each_mut().map(|timing| timing());
    for _ in 1..workload::rounds(100) {
        for (laps, timing) in best.iter_mut().zip(&mut timings) {
            laps.iter_mut().zip(timing()).for_each(|(best, lap)| *best = best.min(lap));
        }
    }
    best.map(|laps| laps.iter().sum())
}

/// The nanoseconds that `work` takes, over the `total` of steps or moves in its round.
fn lap(total: usize, work: impl FnOnce()) -> f64 {
    let clock = Instant::now();
    work();
    clock.elapsed().as_nanos() as f64 / total as f64
}

/// Steps through random actions, which are chosen beforehand, from a batch that is in mid-flow.
fn steps(mut batch: Batch) -> Timing<'static> {
    let (mut out, mut rng) = (batch.arrays(), Rng::with_seed(1));
    let mut random_step = |batch: &mut Batch| {
        let pick = |game| {
            let mv = rng.choice(batch.state(game)?.legal_moves())?;
            batch.actions().action(mv)
        };
        let actions: Vec<usize> = (0..batch.size()).filter_map(pick).collect();
        batch.step(&actions, &mut out).expect("each game has a legal action");
        actions
    };
    (0..100).for_each(|_| drop(random_step(&mut batch)));
    let start = batch.clone();
    let script: Vec<_> = (0..GAME_STEPS / batch.size()).map(|_| random_step(&mut batch)).collect();
    Box::new(move || {
        let mut batch = start.clone();
        let mut step =
            |actions: &[usize]| batch.step(actions, &mut out).expect("they were legal before");
        script.iter().map(|actions| lap(GAME_STEPS, || step(actions))).collect()
    })
}

/// Random games on threads that only meet after each lap, which is about as long as a step. Their
/// gain is what the machine gives to plain computing.
fn playouts(rules: &Rules, threads: usize) -> Timing<'_> {
    const LAPS: usize = 32;
    const LAP_MOVES: usize = 6000;
    Box::new(move || {
        let arrivals = AtomicUsize::new(0);
        let laps = |thread: usize| -> Vec<f64> {
            let mut rng = Rng::with_seed(thread as u64);
            let meet = |time: usize| {
                arrivals.fetch_add(1, Ordering::Relaxed);
                while arrivals.load(Ordering::Relaxed) < time * threads {
                    thread::yield_now();
                }
            };
            // The first meeting keeps the other threads from starting before the clock does.
            let mut work = |index: usize| {
                meet(2 * index + 1);
                play(rules, LAP_MOVES / threads, &mut rng);
                meet(2 * index + 2);
            };
            (0..LAPS).map(|index| lap(LAPS * LAP_MOVES, || work(index))).collect()
        };
        thread::scope(|scope| {
            (1..threads).for_each(|thread| drop(scope.spawn(move || laps(thread))));
            laps(0)
        })
    })
}

fn play(rules: &Rules, mut moves: usize, rng: &mut Rng) {
    while moves > 0 {
        black_box(State::deal(rules, rng.u64(..)).playout(moves as u32, |count| {
            moves -= 1;
            rng.usize(..count)
        }));
    }
}
