//! Nothing that a learner calls at each step uses the heap.

use std::hint::black_box;

use allocation_counter::measure;
use cuttle_batch::Batch;
use cuttle_rules::Player;
use fastrand::Rng;

use crate::support::{random_actions, run, tables, wide};

/// The counter sees this thread alone. The others run the same code on other games.
#[test]
fn a_step_allocates_nothing() {
    let mut rng = Rng::with_seed(1);
    for rules in tables(4) {
        for (threads, skip_forced) in [(1, false), (2, true)] {
            let builder = Batch::builder(&rules, 20).threads(threads).skip_forced(skip_forced);
            let mut batch = builder.build().unwrap();
            let mut out = batch.arrays();
            for _ in 0..70 {
                let actions = random_actions(&batch, &out, &mut rng);
                assert_eq!(measure(|| batch.step(&actions, &mut out).unwrap()).count_total, 0);
            }
        }
    }
}

#[test]
fn nor_does_a_reset_or_the_encoding_of_a_view_with_many_moves() {
    let mut batch = Batch::builder(&wide(), 1).build().unwrap();
    let mut out = batch.arrays();
    let has_long_list = |_| {
        run(&mut batch, 1);
        measure(|| drop(black_box(batch.state(0).unwrap().legal_moves()))).count_total > 0
    };
    assert!((0..100).any(has_long_list));
    let calls = || {
        batch.observe(&mut out).unwrap();
        let view = batch.view(0, Player::ALL[usize::from(out.players[0])]).unwrap();
        batch.encoder().encode_into(&view, &mut out.observations).unwrap();
        batch.actions().mask(&view, &mut out.masks).unwrap();
        batch.reset(1);
    };
    assert_eq!(measure(calls).count_total, 0);
}
