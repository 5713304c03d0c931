//! What each viewer knows, and that they learn nothing else.

use std::collections::HashMap;

use cuttle_multiplayer::Player::{Four, One, Three, Two};
use cuttle_multiplayer::{
    CUTTHROAT, Card, CardSet, Game, GameError, Knowledge, MonteCarlo, Move, Narrator, Rank,
    RefereeView, State, TEAMS, Viewer,
};
use fastrand::Rng;

use crate::{card, cards, played, random_games, states, viewers};

/// The cards that `viewer` cannot see in `state`, by the words of the rules.
fn out_of_sight(state: &State, viewer: Viewer) -> CardSet {
    let sees = |holder| {
        viewer.player().is_some_and(|player| {
            let glasses = state.permanents(player).iter().any(|it| it.rank() == Some(Rank::Eight));
            player == holder || glasses && state.rules().opponents(player).contains(&holder)
        })
    };
    let hands = state.rules().players().iter().filter(|&&holder| !sees(holder));
    let held = CardSet::from_iter(hands.map(|&holder| state.hand(holder)));
    (held | CardSet::from_iter(state.stock())) - state.frozen() - state.looked_at()
}

/// `start` with the `unseen` cards in one another's places.
fn twin_of(start: State, unseen: CardSet, rng: &mut Rng) -> State {
    let mut others = Vec::from_iter(unseen);
    rng.shuffle(&mut others);
    let text = start.to_string();
    let words = text.split_inclusive(['=', ',', ' ']).map(|word| {
        match word.get(..2).and_then(|name| name.parse().ok()) {
            Some(card) if unseen.contains(card) => {
                format!("{}{}", others.pop().unwrap(), &word[2..])
            }
            _ => word.into(),
        }
    });
    String::from_iter(words).parse().unwrap()
}

/// Two games that differ only in cards that the viewer has never seen look the same to them.
#[test]
fn twin_games_cannot_be_told_apart() {
    let mut rng = Rng::with_seed(5);
    let mut real_twins = 0;
    for whole in random_games(25) {
        for viewer in viewers(whole.rules()) {
            let moves = &whole.moves()[..rng.usize(..=whole.moves().len())];
            let past = &states(&whole)[..=moves.len()];
            let unseen =
                past.iter().fold(CardSet::ALL, |all, state| all & out_of_sight(state, viewer));
            let mut games =
                [whole.start(), twin_of(whole.start(), unseen, &mut rng)].map(Game::new);
            real_twins += usize::from(games[0] != games[1]);
            for &mv in moves {
                let [ours, theirs] = games.each_mut().map(|game| {
                    let before = game.view(viewer);
                    game.play(mv).unwrap();
                    (Narrator::new(viewer).passage(&before, mv, &game.view(viewer)), before)
                });
                assert_eq!(ours, theirs);
            }
            let [ours, theirs] = games.each_mut().map(|game| {
                let view = game.view(viewer);
                let tries = unseen.iter().map(|card| crate::mv(&format!("discard {card}")));
                let refusals = Vec::from_iter(tries.filter_map(|mv| {
                    let refusal = game.play_as(viewer.player()?, mv).unwrap_err();
                    assert_eq!(view.check(mv), Err(refusal));
                    Some(refusal)
                }));
                let choice = MonteCarlo::new(8).choose(&view, 1);
                (serde_json::to_string(&view).unwrap(), view.sample(|_| 0), choice, refusals, view)
            });
            assert_eq!(ours, theirs);
            assert_eq!(ours.4.hidden(), unseen, "all that was seen is remembered");
        }
    }
    assert!(real_twins > 200);
}

#[test]
fn glasses_show_the_opponents_and_never_the_partner() {
    let start = "hand1=8C hand2=AS,2H hand3=KC hand4=XB";
    let waiting = played(&TEAMS, start, "permanent 8C, resolve");
    assert_eq!(waiting.view(One).hand(Two), CardSet::EMPTY);
    let lost = "permanent 8C, resolve, resolve, oneoff 2H 8C, resolve, resolve, draw, draw";
    let game = played(&TEAMS, start, lost);
    let view = game.view(One);
    assert_eq!([Two, Three, Four].map(|it| view.hand(it)), ["AS", "", "XB"].map(cards));
    assert_eq!((view.hand_size(Four), game.view(Three).hand(Two)), (2, CardSet::EMPTY));
}

#[test]
fn a_card_left_by_a_seven_is_followed_into_a_hand_but_an_empty_stock_shows_nothing() {
    let start = "hand1=7C hand3=AS stock=XR,5D rest=scrap";
    let game = played(&CUTTHROAT, start, "oneoff 7C, resolve, resolve, points 5D, draw");
    let view = game.view(Viewer::Spectator);
    assert_eq!((view.hand(Two), view.hidden()), (cards("XR"), cards("AS")));
}

#[test]
fn only_the_player_to_move_has_moves() {
    let game = played(&TEAMS, "hand1=AC", "oneoff AC");
    assert_eq!(*game.view(Two).legal_moves(), [Move::RESOLVE]);
    assert!(
        game.view(One).legal_moves().is_empty() && game.view(One).label(Move::RESOLVE).is_none()
    );
    assert_eq!(game.view(Viewer::Spectator).check(Move::RESOLVE), Err(GameError::Spectator));
}

#[test]
fn the_referee_sees_every_card_and_is_named_as_the_referee() {
    let mut game = played(&TEAMS, "hand2=KS stock=XB", "");
    let before = RefereeView::from(&game);
    let json = serde_json::to_value(&before).unwrap();
    assert_eq!([&json["viewer"], &json["legalMoves"][0]], ["referee", "draw"]);
    assert_eq!([&json["players"][1]["hand"][0], &json["stock"][0]["card"]], ["KS", "XB"]);
    let spectator = serde_json::to_string(&game.view(Viewer::Spectator)).unwrap();
    assert!(spectator.contains(r#""viewer":"spectator""#) && !spectator.contains("KS"));
    game.play(Move::DRAW).unwrap();
    assert_eq!(before.passage(Move::DRAW, &RefereeView::from(&game)), "Player 1 draws XB.");
}

#[test]
fn a_game_answers_as_its_position_and_its_views_do() {
    for whole in random_games(2) {
        let mut game = Game::new(whole.start());
        for &mv in whole.moves() {
            let state = game.state();
            assert_eq!((game.to_move(), game.status()), (state.to_move(), state.status()));
            assert_eq!((game.prompt(), game.outcome()), (state.prompt(), None));
            assert_eq!(game.legal_moves(), state.legal_moves());
            for &player in game.rules().players() {
                let view = game.knowledge().view(&state, player);
                assert_eq!(view, game.view(player));
                for tried in [mv, Move::PASS] {
                    assert_eq!(game.check(player, tried), view.check(tried));
                }
            }
            game.play(mv).unwrap();
        }
        assert!(game.outcome().is_some() && game.check(One, Move::PASS).is_err());
    }
}

#[test]
fn a_sample_is_valid_and_fits_its_view() {
    let mut rng = Rng::with_seed(2);
    for whole in random_games(10) {
        let mut state = whole.start();
        let mut knowledge = Knowledge::new(&state);
        for &mv in whole.moves() {
            knowledge.play(&mut state, mv).unwrap();
            let viewer = rng.choice(Vec::from_iter(viewers(whole.rules()))).unwrap();
            let view = knowledge.view(&state, viewer);
            let sample = view.sample(|count| rng.usize(..count));
            assert_eq!(sample.to_string().parse(), Ok(sample));
            assert_eq!(knowledge.view(&sample, viewer), view);
        }
    }
}

/// The generator's 24 possible runs give each of the 24 deals of four hidden cards once.
#[test]
fn samples_are_uniform() {
    let view = played(&TEAMS, "hand2=AC hand3=XB stock=5D,KS rest=scrap", "").view(One);
    let mut deals: HashMap<State, Option<Card>> = HashMap::new();
    for mut run in 0..24 {
        let sample = view.sample(|count| {
            let pick = run % count;
            run /= count;
            pick
        });
        deals.insert(sample, sample.hand(Three).first());
    }
    assert_eq!(deals.len(), 24);
    assert_eq!(deals.values().filter(|&&held| held == Some(card("XB"))).count(), 6);
}
