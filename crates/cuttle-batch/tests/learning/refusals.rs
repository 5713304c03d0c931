//! Bad input gets an error, and changes nothing.

use cuttle_batch::{ActionSpace, Arrays, Batch, BatchError, Encoder};
use cuttle_rules::{CLASSIC, Move, Player};
use fastrand::Rng;

use crate::support::{random_actions, run};

/// Checks that `step` fails and leaves no trace, and returns its message.
fn refused(
    threads: usize,
    step: impl Fn(&mut Batch, Vec<i64>, &mut Arrays) -> BatchError,
) -> String {
    let mut batch = Batch::builder(&CLASSIC, 100).threads(threads).build().unwrap();
    let mut out = run(&mut batch, 20).pop().unwrap();
    let (mut untouched, last) = (batch.clone(), out.clone());
    let actions = random_actions(&batch, &out, &mut Rng::with_seed(1));
    let error = step(&mut batch, actions.into_iter().map(|n| n as i64).collect(), &mut out);
    assert!(out == last && batch.arrays() == last);
    assert!(run(&mut batch, 5) == run(&mut untouched, 5));
    error.to_string()
}

#[test]
fn an_illegal_action_names_the_first_such_game() {
    for threads in [1, 3] {
        let message = refused(threads, |batch, mut actions, out| {
            (actions[37], actions[99]) = (1, -1);
            let error = batch.step(&actions, out).unwrap_err();
            let reason = batch.state(37).unwrap().apply(Move::PASS).unwrap_err();
            assert!(matches!(&error,
                BatchError::IllegalAction { game: 37, action: 1, mv: Move::PASS, reason: given }
                    if *given == reason));
            error
        });
        assert!(message.starts_with("game 37: action 1, `pass`, is illegal: "), "{message}");
    }
}

#[test]
fn a_number_that_is_no_action_is_refused() {
    let count = ActionSpace::new(&CLASSIC).count() as i64;
    for number in [-1, count, 1 << 16, 1 << 32, i64::MIN, i64::MAX] {
        let message = refused(1, |batch, mut actions, out| {
            actions[99] = number;
            batch.step(&actions, out).unwrap_err()
        });
        assert_eq!(message, format!("game 99: an action is a number from 0 to {}", count - 1));
    }
}

#[test]
fn a_slice_of_the_wrong_length_is_named() {
    let short = refused(1, |batch, actions, out| batch.step(&actions[1..], out).unwrap_err());
    assert_eq!(short, "`actions` has 99 entries, and needs 100");
    let empty = refused(1, |batch, actions, out| batch.step_where(&[], &actions, out).unwrap_err());
    assert_eq!(empty, "`moving` has 0 entries, and needs 100");

    type Spoil = fn(&mut Arrays);
    let spoilers: [(&str, Spoil); 6] = [
        ("observations", |out| out.observations.push(0)),
        ("masks", |out| out.masks.clear()),
        ("players", |out| out.players.push(0)),
        ("rewards", |out| out.rewards.truncate(100)),
        ("terminated", |out| out.terminated.push(false)),
        ("truncated", |out| out.truncated.clear()),
    ];
    for (name, spoil) in spoilers {
        let message = refused(2, |batch, actions, out| {
            let mut out = out.clone();
            spoil(&mut out);
            let error = batch.step(&actions, &mut out).unwrap_err();
            assert_eq!(batch.observe(&mut out), Err(error.clone()));
            error
        });
        assert!(message.starts_with(&format!("`{name}` has ")), "{message}");
    }
}

#[test]
fn a_single_view_needs_buffers_of_the_right_length_too() {
    let batch = Batch::builder(&CLASSIC, 1).build().unwrap();
    let view = batch.view(0, Player::One).unwrap();
    let results = [Encoder::V1.encode_into(&view, &mut []), batch.actions().mask(&view, &mut [])];
    assert!(results.iter().all(|result| matches!(result, Err(BatchError::Length { .. }))));
}

#[test]
fn a_game_past_the_end_is_none_or_an_error() {
    let mut batch = Batch::builder(&CLASSIC, 3).build().unwrap();
    assert_eq!((batch.state(3), batch.seed(3)), (None, None));
    assert_eq!((batch.view(3, Player::One), batch.final_view(3, Player::One)), (None, None));
    assert_eq!(batch.reset_game(3, 0), Err(BatchError::NoSuchGame { game: 3, size: 3 }));
}

#[test]
fn a_limit_is_named_before_any_work() {
    let refusal = |size, threads| {
        let (builder, mut error) = (Batch::builder(&CLASSIC, size).threads(threads), None);
        assert_eq!(allocation_counter::measure(|| error = builder.build().err()).count_total, 0);
        error.unwrap().to_string()
    };
    for size in [0, Batch::MAX_SIZE + 1, usize::MAX] {
        assert_eq!(refusal(size, 2), format!("a batch holds 1 to 1048576 games, not {size}"));
    }
    for threads in [0, Batch::MAX_THREADS + 1] {
        assert_eq!(
            refusal(1, threads),
            format!("a batch runs on 1 to 1024 threads, not {threads}")
        );
    }
}

#[test]
#[ignore = "slow"]
fn the_largest_batch_is_made() {
    assert_eq!(Batch::builder(&CLASSIC, Batch::MAX_SIZE).build().unwrap().size(), 1_048_576);
}
