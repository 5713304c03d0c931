//! Times a step of a `Batch` beside a move of `playout`, and two threads beside one.
//!
//! Its results are ratios, on a machine whose speed may swing. So the timings take turns, many
//! times over, and the fastest round of each counts.

use std::hint::black_box;
use std::time::Instant;

use cuttle_batch::Batch;
use cuttle_rules::{CLASSIC, Rules, State};
use fastrand::Rng;

const ROUNDS: usize = 60;
/// Games times steps in a round: too many for the processor to learn their branches by heart.
const GAME_STEPS: usize = 1 << 16;

/// One round of work. It returns nanoseconds for each game's step, or for each move.
type Timing<'a> = Box<dyn FnMut() -> f64 + 'a>;

fn main() {
    println!(
        "| rule set | games | skips forced | `playout` move | step | in moves | on two threads | gain | gain of `playout` |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    let classic = &CLASSIC;
    let shipped = cuttle_variants::FIRST_FOUR.iter().map(|&rules| (rules, 1024, false));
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
    (0..ROUNDS).fold([f64::INFINITY; N], |best, _| {
        std::array::from_fn(|index| best[index].min(timings[index]()))
    })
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
        let clock = Instant::now();
        for actions in &script {
            batch.step(actions, black_box(&mut out)).expect("the actions were legal before");
        }
        clock.elapsed().as_nanos() as f64 / GAME_STEPS as f64
    })
}

/// Random games on threads that share nothing, so their gain is all that the machine can give.
fn playouts(rules: &Rules, threads: usize) -> Timing<'_> {
    const MOVES: usize = 4 * GAME_STEPS;
    let play = move || {
        let (mut rng, mut moves) = (Rng::with_seed(2), 0);
        while moves < MOVES / threads {
            black_box(State::deal(rules, rng.u64(..)).playout(1000, |count| {
                moves += 1;
                rng.usize(..count)
            }));
        }
    };
    Box::new(move || {
        let clock = Instant::now();
        std::thread::scope(|scope| {
            (1..threads).for_each(|_| drop(scope.spawn(play)));
            play();
        });
        clock.elapsed().as_nanos() as f64 / MOVES as f64
    })
}
