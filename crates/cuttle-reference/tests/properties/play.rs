//! What moves do.

use std::hash::{BuildHasher, RandomState};

use cuttle_reference::{Model, assert_agree};
use cuttle_rules::{Move, Position, Setup, State};

use crate::games::{Game, arbitrary, for_all_games, for_some_games};

/// Plays `game` in the engine and in the model side by side, and shows `visit` each step.
pub(crate) fn replay_in_model(game: &Game, mut visit: impl FnMut(&State<'_>, Option<Move>)) {
    let mut model = Model::from(game.start());
    for (state, mv) in game.steps() {
        assert_agree(&state, &model);
        visit(&state, mv);
        if let Some(mv) = mv {
            model.play(mv);
        }
    }
}

#[test]
fn engine_and_model_agree_throughout_a_game() {
    for_all_games(|game| replay_in_model(game, |_, _| {}));
}

#[test]
fn engine_and_model_agree_after_every_legal_move() {
    for_all_games(|game| {
        let (state, model) = (game.start(), Model::from(game.start()));
        for mv in state.legal_moves() {
            let mut next = model.clone();
            next.play(mv);
            assert_agree(&state.apply(mv).unwrap(), &next);
        }
    });
}

/// Both validators also check that each of the 52 cards is in one place.
#[test]
fn a_position_reached_is_valid_and_the_same_as_one_built() {
    let hasher = RandomState::new();
    for_all_games(|game| {
        for state in game.states() {
            let setup = Setup::from(state);
            assert_eq!(Model::new(state.rules(), &setup).err(), None, "{state}");
            let built =
                setup.build(state.rules()).unwrap_or_else(|error| panic!("{error}: {state}"));
            assert_eq!(built, state);
            assert_eq!(hasher.hash_one(built), hasher.hash_one(state), "{state}");
        }
    });
}

#[test]
fn a_move_changes_the_position_and_its_hash() {
    let hasher = RandomState::new();
    for_some_games(4, |game| {
        for (state, next) in game.states().zip(game.states().skip(1)) {
            assert_ne!(state, next);
            assert_ne!(hasher.hash_one(state), hasher.hash_one(next), "{state}");
        }
    });
}

#[test]
fn text_round_trips() {
    for_some_games(4, |game| {
        for state in game.states() {
            assert_eq!(State::parse(state.rules(), &state.to_string()), Ok(state));
        }
    });
}

#[test]
fn a_position_that_owns_its_rules_plays_as_a_state() {
    for_some_games(4, |game| {
        let (mut position, mut rng) = (Position::from(game.start()), game.rng());
        for (state, mv) in game.steps() {
            let wild: Move = arbitrary(&mut rng);
            if let Err(error) = state.apply(wild) {
                assert_eq!(position.play(wild), Err(error));
            }
            assert_eq!(position.state(), state);
            assert_eq!(mv.map(|mv| position.play(mv)), mv.map(|_| Ok(())));
        }
    });
}

#[test]
fn perft_counts_what_the_model_counts() {
    for_some_games(2, |game| {
        let (state, model) = (game.start(), Model::from(game.start()));
        for depth in 0..=6 {
            let leaves = model.perft(depth);
            assert_eq!(state.perft(depth), leaves, "depth {depth} of {state}");
            if leaves > 150 {
                break;
            }
        }
    });
}

#[test]
fn playouts_end_where_the_model_does() {
    for_some_games(2, |game| {
        let (start, mut rng) = (game.start(), game.rng());
        let max_moves = rng.u32(..60);
        let mut picks = Vec::new();
        let end = start.playout(max_moves, |count| {
            picks.push((rng.usize(..count), count));
            picks[picks.len() - 1].0
        });
        assert!(picks.len() <= max_moves as usize);
        assert!(picks.len() == max_moves as usize || end.outcome().is_some());

        let (mut model, mut picks) = (Model::from(start), picks.into_iter());
        let replayed = start.playout_with(max_moves, |state| {
            let (index, count) = picks.next().expect("both playouts are as long");
            assert_eq!(count, model.legal_moves().len(), "{state}");
            let mv = state.legal_moves()[index];
            model.play(mv);
            mv
        });
        assert_eq!((replayed, picks.next()), (Ok(end), None));
        assert_agree(&end, &model);
    });
}

#[test]
fn a_playout_stops_at_an_index_past_the_end_or_an_illegal_move() {
    for_all_games(|game| {
        let start = game.start();
        assert_eq!(start.playout(10, |count| count), start);
        assert_eq!(start.playout(10, |_| usize::MAX), start);
        let wild: Move = arbitrary(&mut game.rng());
        let expected = if start.outcome().is_some() { Ok(start) } else { start.apply(wild) };
        assert_eq!(start.playout_with(1, |_| wild), expected);
    });
}
