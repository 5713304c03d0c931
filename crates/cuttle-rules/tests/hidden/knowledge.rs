//! A view knows neither too much nor too little.

use cuttle_rules::{Actor, Knowledge, Move, Player, State, View, Viewer};

use crate::games::{for_random_games, replay};
use crate::model::Notes;

/// Asserts that all which `view` claims is true of `state`.
pub(crate) fn assert_fits(view: &View, state: &State<'_>) {
    macro_rules! same {
        ($($fact:ident($($argument:expr)?)),*) => {$(
            assert_eq!(view.$fact($($argument)?), state.$fact($($argument)?), stringify!($fact));
        )*};
    }
    same!(rules(), turn(), phase(), prompt(), to_move(), status(), outcome(), scrap(), passes());
    same!(frozen(), oneoff(), target(), counters(), discards_left());
    for player in Player::ALL {
        same!(points(player), permanents(player), total(player), goal(player));
        assert_eq!(view.hand(player), state.hand(player) - view.hidden());
        assert_eq!(view.hand_size(player), state.hand(player).len());
        for card in state.points(player) | state.permanents(player) {
            assert!(view.jacks_on(card).eq(state.jacks_on(card)));
        }
    }
    let known = |card| (!view.hidden().contains(card)).then_some(card);
    assert!(view.stock().eq(state.stock().map(known)));
    assert_eq!(view.looked_at(), state.looked_at() - view.hidden());
    match (view.viewer(), state.to_move()) {
        (Viewer::Player(viewer), Some(Actor::Player(mover))) if viewer == mover => {
            same!(legal_moves());
        }
        _ => assert!(view.legal_moves().is_empty()),
    }
}

#[test]
fn whatever_a_view_claims_is_true() {
    for_random_games(120, |game, _| {
        replay(game, |game| {
            for viewer in Viewer::ALL {
                assert_eq!(game.view(viewer).viewer(), viewer);
                assert_fits(&game.view(viewer), &game.state());
            }
        });
    });
}

#[test]
fn a_view_knows_exactly_what_the_model_knows() {
    for_random_games(400, |whole, _| {
        let mut all_notes = Viewer::ALL.map(|viewer| Notes::new(viewer, &whole.start()));
        replay(whole, |game| {
            for (viewer, notes) in Viewer::ALL.into_iter().zip(&mut all_notes) {
                let view = game.view(viewer);
                assert_eq!(Player::ALL.map(|player| view.hand(player)), notes.hands, "{viewer}");
                assert_eq!(view.stock().collect::<Vec<_>>(), notes.stock, "{viewer}");
                assert_eq!(view.hidden(), notes.unknown(&game.state()), "{viewer}");
                if let Some(&mv) = whole.moves().get(game.moves().len()) {
                    notes.watch(&game.state(), mv);
                }
            }
        });
    });
}

#[test]
fn knowledge_stepped_beside_a_state_gives_the_views_of_the_game() {
    for_random_games(40, |game, rng| {
        let mut state = game.start();
        let mut knowledge = Knowledge::new(&state);
        for &mv in game.moves() {
            let before = (state, knowledge);
            let illegal =
                Move::all().nth(rng.usize(..Move::COUNT)).filter(|&mv| state.apply(mv).is_err());
            assert!(illegal.is_none_or(|mv| knowledge.play(&mut state, mv).is_err()));
            assert_eq!((state, knowledge), before);
            knowledge.play(&mut state, mv).unwrap();
        }
        for viewer in Viewer::ALL {
            assert_eq!(knowledge.view(&state, viewer), game.view(viewer));
        }
    });
}

#[test]
fn the_knowledge_of_another_game_still_gives_a_valid_view() {
    let stranger = Knowledge::new(&State::deal(&cuttle_rules::CLASSIC, 1));
    for_random_games(10, |game, _| {
        for viewer in Viewer::ALL {
            assert_fits(&stranger.view(&game.state(), viewer), &game.state());
        }
    });
}

#[test]
fn a_spectator_knows_nothing_that_either_player_does_not() {
    for_random_games(120, |game, _| {
        replay(game, |game| {
            let [one, two, spectator] = Viewer::ALL.map(|viewer| game.view(viewer).hidden());
            assert!(((one | two) - spectator).is_empty());
        });
    });
}
