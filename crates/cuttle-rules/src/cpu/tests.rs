//! The paths that [`cpu`](super) chooses among give the same answers.

use std::io::Write;
use std::vec::Vec;

use arbitrary::{Arbitrary, Unstructured};
use fastrand::Rng;

use super::list::list_without_vectors;
use super::list_inline;
use super::unchecked::{Avx512, detect};
use crate::cards::{Card, CardSet};
use crate::moves::Move;
use crate::rules::{CLASSIC, Rules};
use crate::setup::{Rest, Setup};
use crate::state::State;

/// The public calls take the best path. What they inline, called from here, is portable.
fn assert_paths_agree(state: &State<'_>, rng: &mut Rng) {
    let (choices, moves) = (state.choices(), list_inline(state));
    assert_eq!(state.legal_moves(), moves, "{state}");
    assert_eq!(list_without_vectors(state), moves, "{state}");
    assert_eq!((state.move_count(), choices.count()), (moves.len(), moves.len()), "{state}");
    assert_eq!(state.perft(2), state.count_leaves(2), "{state}");

    let wild = [0, 1, 2, rng.usize(..367), rng.usize(..Move::COUNT)].map(Move::from_index);
    for mv in moves.iter().copied().chain(wild.into_iter().flatten()) {
        let (mut next, mut in_place) = (*state, *state);
        let index = moves.iter().position(|&listed| listed == mv);
        if let Some(index) = index {
            next.play_legal(mv);
            assert_eq!(
                (state.nth_move(index), choices.nth(index)),
                (Some(mv), Some(mv)),
                "{state}"
            );
            assert_eq!(state.playout(1, |_| index), next, "`{mv}` in {state}");
        }
        assert_eq!(state.apply(mv).ok(), index.map(|_| next), "`{mv}` in {state}");
        assert_eq!(
            (in_place.play(mv).is_ok(), in_place),
            (index.is_some(), next),
            "`{mv}` in {state}"
        );
    }
}

fn follow(mut state: State<'_>, rng: &mut Rng) {
    detect();
    assert_paths_agree(&state, rng);
    while let Some(mv) = rng.choice(state.legal_moves()) {
        state.play_legal(mv);
        assert_paths_agree(&state, rng);
    }
}

#[test]
fn every_path_agrees_with_the_portable_one() {
    let rng = &mut Rng::with_seed(1);
    for seed in 0..100 {
        follow(State::deal(&CLASSIC, seed), rng);
        let bytes = Vec::from_iter((0..600).map(|_| rng.u8(..)));
        let rules = Rules::arbitrary(&mut Unstructured::new(&bytes)).expect("any bytes do");
        follow(State::deal(&rules, seed), rng);
        follow(State::arbitrary_under(&rules, &bytes[200..]), rng);
    }
    if cfg!(target_arch = "x86_64") && Avx512::get().is_none() {
        // Written past the capture of a test's output.
        let notice =
            b"Skipped: the listing of moves with AVX-512, since it is not to be had here\n";
        std::io::stderr().write_all(notice).expect("stderr is open");
    }
}

/// Sets of every size pass the width of a store, and lists of every length the inline room.
#[test]
fn the_paths_agree_on_large_hands() {
    let mut rng = Rng::with_seed(1);
    for size in 0..=Card::COUNT {
        let (mut setup, mut deck) = (Setup::default(), Card::ALL);
        rng.shuffle(&mut deck);
        setup.hands[0] = deck[..size].iter().copied().collect::<CardSet>();
        setup.rest = Some(if size % 2 == 0 { Rest::Stock } else { Rest::Scrap });
        follow(setup.build(&CLASSIC).expect("any hand is valid"), &mut rng);
    }
}
