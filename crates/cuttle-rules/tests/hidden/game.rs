//! Who may move, the ways to end, the helpers that move, and undo.

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{
    Actor, CLASSIC, Ending, Event, Game, GameError, Move, MoveError, Outcome, Position, State,
    Status, View, Viewer,
};

use crate::games::{cards, for_random_games, game, play, replay};

const OVER: Result<(), GameError> = Err(GameError::Illegal(MoveError::GameOver));

#[test]
fn a_game_a_view_and_a_position_outlive_their_table_and_cross_threads() {
    fn shareable<T: Send + Sync + 'static>(value: T) -> T {
        value
    }
    let (game, view, position): (Game, View, Position) = {
        let rules = CLASSIC.to_builder("short").deal([3, 3]).build().unwrap();
        let game = Game::new(State::deal(&rules, 1));
        shareable((game.clone(), game.view(One), game.state().into()))
    };
    let there = std::thread::spawn(move || (game.view(One), Position::from(game.state())));
    assert_eq!(there.join().unwrap(), (view, position));
}

#[test]
fn the_wrong_player_is_refused() {
    let mut game = game("rules=topdeck hand1=4C hand2=KS,QS", "oneoff 4C");
    let before = game.clone();
    let refusal = game.play_as(One, Move::RESOLVE).unwrap_err();
    assert_eq!(refusal.to_string(), "it is not player 1's move: the game waits for player 2");
    assert!(matches!(game.play_as(Two, Move::DRAW), Err(GameError::Illegal(_))));
    assert_eq!(game, before);

    game.play_as(Two, Move::RESOLVE).unwrap();
    for player in [One, Two] {
        let refusal = game.play_as(player, "discard KS".parse().unwrap());
        assert_eq!(refusal, Err(GameError::NotYourMove { player, to_move: Actor::Chance }));
    }
}

#[test]
fn a_concession_or_an_agreement_ends_the_game_until_it_is_undone() {
    let before = game("hand1=4C hand2=KS", "oneoff 4C");
    let endings = [
        (Ending::Conceded(One), Outcome::Won(Two)),
        (Ending::Conceded(Two), Outcome::Won(One)),
        (Ending::Agreed, Outcome::Stalemate),
    ];
    for (ending, outcome) in endings {
        let mut game = before.clone();
        match ending {
            Ending::Conceded(player) => game.concede(player).unwrap(),
            _ => game.agree_stalemate().unwrap(),
        }
        assert_eq!((game.state(), game.moves()), (before.state(), before.moves()));
        let over = (Some(ending), Some(outcome), Status::Over(outcome), None);
        assert_eq!((game.ending(), game.outcome(), game.status(), game.to_move()), over);
        for viewer in Viewer::ALL {
            let view = game.view(viewer);
            assert_eq!((view.ending(), view.outcome(), view.status(), view.to_move()), over);
            assert!(view.prompt().is_none() && view.legal_moves().is_empty());
            assert_eq!(view.hidden(), before.view(viewer).hidden());
            let told = [before.events(viewer), &[Event::Ended { ending }]].concat();
            assert_eq!(game.events(viewer), told);
        }
        assert!(game.legal_moves().is_empty());
        assert_eq!([game.play(Move::RESOLVE), game.play_as(One, Move::RESOLVE)], [OVER; 2]);
        assert_eq!([game.concede(One), game.agree_stalemate()], [OVER; 2]);
        assert_eq!([game.play_forced(), game.settle_chance(|_| 0)], [Ok(0); 2]);
        assert!(game.undo());
        assert_eq!(game, before);
    }
}

#[test]
fn a_finished_game_cannot_be_conceded() {
    let mut won = game("hand1=AC points1=TC,TD", "points AC");
    assert_eq!([won.concede(One), won.agree_stalemate()], [OVER; 2]);
    assert_eq!(won.ending(), Some(Ending::Goal(One)));
    assert_eq!(game("rest=scrap", "pass,pass,pass").ending(), Some(Ending::Passes));
}

#[test]
fn one_call_settles_all_of_chance_and_no_more() {
    let mut game = game("rules=topdeck hand1=4C hand2=QS,KH,KS", "oneoff 4C");
    assert_eq!(game.settle_chance(|_| panic!("a player is to move")), Ok(0));
    play(&mut game, "resolve");
    let mut asked = Vec::new();
    let past_the_end = |n| {
        asked.push(n);
        n + 1
    };
    assert_eq!(game.settle_chance(past_the_end), Ok(2));
    assert_eq!(asked, [3, 2]);
    assert_eq!((game.state().hand(Two), game.to_move()), (cards("QS"), Some(Two.into())));
}

#[test]
fn chance_stops_where_a_player_must_choose() {
    let position = "rules=beamer hand1=5C hand2=QC,QD,QH,QS,KC,KD,KH,KS";
    let mut game = game(position, "oneoff 5C,resolve");
    assert_eq!(game.settle_chance(|_| 0), Ok(2));
    assert_eq!((game.state().turn(), game.to_move()), (One, Some(Two.into())));
}

#[test]
fn forced_moves_are_made_up_to_the_next_choice() {
    let mut forced = game("hand1=3C hand2=KS scrap=TS", "oneoff 3C");
    assert_eq!(forced.play_forced(), Ok(2));
    assert_eq!(forced.moves()[1..], [Move::RESOLVE, "take TS".parse().unwrap()]);
    assert_eq!(game("hand1=3C hand2=2S scrap=TS", "oneoff 3C").play_forced(), Ok(0));
    assert_eq!(game("rest=scrap", "").play_forced(), Ok(3));
}

#[test]
fn undo_restores_state_and_knowledge_exactly() {
    for_random_games(80, |whole, _| {
        let mut history = Vec::new();
        replay(whole, |game| history.push(game.clone()));
        let mut game = whole.clone();
        while let Some(earlier) = history.pop() {
            assert_eq!((game.state(), game.start()), (earlier.state(), whole.start()));
            assert_eq!(game.moves(), earlier.moves());
            for viewer in Viewer::ALL {
                assert_eq!(game.view(viewer), earlier.view(viewer));
                assert_eq!(game.events(viewer), earlier.events(viewer));
            }
            assert_eq!(game.undo(), !history.is_empty());
        }
        whole.moves().iter().for_each(|&mv| game.play(mv).unwrap());
        assert_eq!(&game, whole);
    });
}
