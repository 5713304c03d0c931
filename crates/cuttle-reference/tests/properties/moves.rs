//! The ways to ask for the legal moves.

use cuttle_rules::{Action, Move, Outcome, Prompt};

use crate::games::{for_all_games, for_some_games};

/// A move's place in the order that `State::legal_moves` documents.
fn place(mv: Move) -> (u8, usize, usize) {
    match mv.action() {
        Action::Draw | Action::Pass | Action::Resolve => (0, 0, 0),
        Action::OneOff { card } => (2, card.index(), 0),
        Action::Permanent { card } => (3, card.index(), 0),
        Action::Scuttle { card, target } => (4, target.index(), card.index()),
        Action::Jack { card, target } => (5, card.index(), target.index()),
        Action::OneOffAt { card, target } => (6, card.index(), target.index()),
        _ => (1, mv.card().unwrap().index(), 0),
    }
}

#[test]
fn list_count_and_index_agree() {
    for_all_games(|game| {
        for state in game.states() {
            let moves = state.legal_moves();
            assert_eq!(state.move_count(), moves.len(), "{state}");
            for n in (0..moves.len() + 2).chain([usize::MAX]) {
                assert_eq!(state.nth_move(n), moves.get(n).copied(), "move {n} of {state}");
            }
        }
    });
}

#[test]
fn the_list_is_in_its_documented_order_with_no_duplicate() {
    for_all_games(|game| {
        for state in game.states() {
            let moves = state.legal_moves();
            assert!(moves.is_sorted_by(|&a, &b| place(a) < place(b)), "{moves:?} in {state}");
        }
    });
}

#[test]
fn a_game_has_a_move_until_it_is_over() {
    for_all_games(|game| {
        for state in game.states() {
            assert_eq!(state.legal_moves().is_empty(), state.outcome().is_some(), "{state}");
        }
    });
}

#[test]
fn possible_moves_cover_every_legal_move() {
    for_some_games(2, |game| {
        let possible: Vec<Move> = game.start().rules().possible_moves().collect();
        for state in game.states() {
            for mv in state.legal_moves() {
                assert!(possible.binary_search(&mv).is_ok(), "`{mv}` in {state}");
            }
        }
    });
}

#[test]
fn a_player_could_win_just_when_points_a_king_or_a_jack_would_end_the_game() {
    for_some_games(2, |game| {
        for state in game.states().filter(|state| state.prompt() == Some(Prompt::Turn)) {
            let player = state.turn();
            let wins =
                |&mv: &Move| state.apply(mv).unwrap().outcome() == Some(Outcome::Won(player));
            let can_win = state.legal_moves().iter().any(wins);
            assert_eq!(state.could_win_with(player, state.hand(player)), can_win, "{state}");
        }
    });
}
