//! A guess fits the view, and gives the opponent the memory that they really have.

use std::cell::Cell;

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{
    Card, CardSet, Effect, Game, Guesser, Knowledge, OddsError, Player, Rank, Viewer, Visibility,
};
use fastrand::Rng;

use crate::games::{card, cards, for_random_games, game, replay};
use crate::knowledge::assert_fits;

fn guesser(game: &Game, viewer: impl Into<Viewer> + Copy) -> Guesser {
    Guesser::new(&game.view(viewer), game.events(viewer))
}

fn has_private_looks(game: &Game) -> bool {
    Rank::NUMBERS.into_iter().filter_map(|rank| game.rules().effect(rank)).any(|effect| {
        matches!(
            effect,
            Effect::Sift { .. } | Effect::PlayFromStock { visibility: Visibility::Private, .. }
        )
    })
}

#[test]
fn a_guess_never_overstates_what_a_player_knows_and_is_exact_without_private_looks() {
    let remembered = Cell::new(0);
    for_random_games(150, |whole, rng| {
        replay(whole, |game| {
            for viewer in Viewer::ALL {
                let (guesser, view) = (guesser(game, viewer), game.view(viewer));
                let (state, knowledge) = guesser.guess(|n| rng.usize(..n));
                assert_fits(&view, &state);
                assert_eq!(knowledge.view(&state, viewer), view);
                for player in Player::ALL {
                    let guessed = knowledge.of(player) - view.hidden();
                    let truth = game.knowledge().of(player) - view.hidden();
                    assert_eq!(guessed - truth, CardSet::EMPTY, "{viewer} of {player}");
                    assert!(guessed == truth || has_private_looks(game), "{viewer} of {player}");
                    let is_other = viewer.player() == Some(player.opponent());
                    let from_memory = guessed - Knowledge::new(&state).of(player);
                    remembered
                        .set(remembered.get() + usize::from(is_other && !from_memory.is_empty()));
                }
            }
        });
    });
    assert!(remembered.get() > 1000, "{remembered:?}");
}

#[test]
fn the_opponent_loses_track_of_a_card_in_a_look_that_they_are_not_shown() {
    let start = "rules=beamer hand1=4C,9C points1=7H hand2=5D,6D stock=2C,3C";
    let knows_the_seven = |moves| {
        let guesser = guesser(&game(start, moves), One);
        guesser.guess(|_| 0).1.of(Two).contains(card("7H"))
    };
    assert!(knows_the_seven("oneoff 4C 7H,resolve,points 5D,oneoff 9C,resolve"));
    assert!(!knows_the_seven("oneoff 4C 7H,resolve,points 5D,oneoff 9C,resolve,return 2C"));
}

#[test]
fn with_no_events_or_the_wrong_ones_a_guess_still_fits() {
    for_random_games(20, |game, rng| {
        let view = game.view(One);
        let bare = Guesser::new(&view, &[]);
        let (state, knowledge) = bare.guess(|n| rng.usize(..n));
        assert_eq!(knowledge.of(Two), Knowledge::new(&state).of(Two));

        let mut jumbled = game.referee_events();
        rng.shuffle(&mut jumbled);
        let confused =
            Guesser::new(&view, &jumbled).with_odds(Two, |card| 1.0 + card.index() as f32).unwrap();
        let (state, knowledge) = confused.guess(|_| rng.usize(..));
        assert_fits(&view, &state);
        assert_eq!(knowledge.view(&state, One), view);
    });
}

#[test]
fn a_hand_is_as_likely_as_the_product_of_its_odds() {
    let game = game("hand1=2C hand2=AC,KC stock=5C,KD rest=scrap", "");
    // So large a scale would overflow a product of the odds.
    let odds = |card: Card| if card.rank() == Rank::King { 3e37 } else { 1e37 };
    let (guesser, mut rng) = (guesser(&game, One).with_odds(Two, odds).unwrap(), Rng::with_seed(1));
    // Two Kings have odds of 9, four hands with one have 3 each, and the last has 1.
    let mut by_kings = [0_u32; 3];
    for _ in 0..22_000 {
        let hand = guesser.guess(|n| rng.usize(..n)).0.hand(Two);
        by_kings[(hand & CardSet::of_rank(Rank::King)).len()] += 1;
    }
    let is_near = |(count, expected): (&u32, u32)| count.abs_diff(expected) < 250;
    assert!(by_kings.iter().zip([1000, 12_000, 9000]).all(is_near), "{by_kings:?}");
}

#[test]
fn odds_of_zero_rule_a_card_out_and_impossible_odds_are_refused() {
    let game = game("hand1=2C,3C hand2=AC,KC", "");
    let only = |allowed: CardSet| move |card| f32::from(allowed.contains(card));
    let pair = cards("7H,9S");
    let sure = guesser(&game, Viewer::Spectator).with_odds(Two, only(pair)).unwrap();
    for draw in [0, usize::MAX] {
        let (state, _) = sure.guess(|_| draw);
        assert_eq!(state.hand(Two), pair);
        assert_fits(sure.view(), &state);
    }
    let refusal =
        |odds: &dyn Fn(Card) -> f32| guesser(&game, One).with_odds(Two, odds).unwrap_err();
    assert_eq!(refusal(&only(cards("2C,7H"))), OddsError::TooFewCards { places: 2, cards: 1 });
    for odds in [-1.0, f32::NAN, f32::INFINITY] {
        assert_eq!(refusal(&|_| odds), OddsError::OutOfRange { card: card("AC") });
    }
}

#[test]
fn a_sampled_game_has_ended_as_the_real_one_has() {
    let mut game = game("hand1=2C hand2=AC", "");
    game.time_out(One).unwrap();
    assert_eq!(game.view(Two).sample_game(|_| 0).view(Two), game.view(Two));
}

#[test]
fn only_face_down_cards_are_swapped() {
    let before = game("rules=cuttle-cards hand1=2C,3C hand2=4C frozen=2C stock=5C rest=scrap", "");
    let after = game("rules=cuttle-cards hand1=2C,5C hand2=3C frozen=2C stock=4C rest=scrap", "");
    let swapped = before.state().with_swapped(card("3C"), card("4C")).unwrap();
    assert_eq!(swapped.with_swapped(card("4C"), card("5C")), Some(after.state()));
    for fixed in ["2C", "KS"] {
        assert_eq!(swapped.with_swapped(card("3C"), card(fixed)), None);
    }
}

#[test]
fn a_trade_with_the_stock_leaves_a_frozen_card_in_the_hand() {
    let game = game("rules=cuttle-cards hand1=2C,3C frozen=2C", "");
    assert_eq!(game.state().with_hand(One, cards("7H,9S")).hand(One), cards("2C,9S"));
}
