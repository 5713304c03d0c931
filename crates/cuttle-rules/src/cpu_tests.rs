//! The paths that [`crate::cpu`] chooses among give the same answers.

use crate::moves::MoveList;
use crate::rules::CLASSIC;
use crate::state::State;

/// The public calls take the tuned path where there is one. What they inline, called from here,
/// is compiled portably.
#[test]
fn the_tuned_path_agrees_with_the_portable_one() {
    for seed in 0..200 {
        let (mut rng, start) = (fastrand::Rng::with_seed(seed), State::deal(&CLASSIC, seed));
        let mut state = start;
        while state.outcome().is_none() {
            let mut moves = MoveList::blank();
            state.list_into(&mut moves);
            assert_eq!(state.legal_moves(), moves);
            assert_eq!(state.move_count(), state.choices().count());
            assert_eq!(state.perft(2), state.count_leaves(2));
            let index = rng.usize(..moves.len());
            assert_eq!(state.nth_move(index), state.choices().nth(index));
            state.play(moves[index]);
        }
        let mut rng = fastrand::Rng::with_seed(seed);
        assert_eq!(start.playout(u32::MAX, |count| rng.usize(..count)), state);
    }
}
