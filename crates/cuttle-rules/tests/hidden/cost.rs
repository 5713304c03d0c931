//! What views, samples and long games allocate.

use std::hint::black_box;

use allocation_counter::measure;
use cuttle_rules::Player::One;
use cuttle_rules::{Game, GameError, Guesser, Move, Phase, Referee, Request, Viewer};

use crate::games::{for_random_games, game};

#[test]
fn a_view_its_key_a_sample_and_a_guess_allocate_nothing() {
    for_random_games(80, |game, rng| {
        let guesser = Guesser::new(&game.view(One), game.events(One));
        let guesser = guesser.with_odds(One.opponent(), |_| 2.0).unwrap();
        let allocated = measure(|| {
            black_box(guesser.guess(|n| rng.usize(..n)).1);
            for viewer in Viewer::ALL {
                let view = game.view(viewer);
                black_box((view.key(), view.sample(|n| rng.usize(..n))));
            }
        });
        assert_eq!(allocated.count_total, 0);
        assert!(measure(|| drop(black_box(game.clone()))).count_total > 0, "the counter counts");
    });
}

/// The next move of a game in which each player's 3 takes the 3 in the scrap.
fn three_takes_three(game: &Game) -> Move {
    let state = game.state();
    match state.phase() {
        Phase::Main => Move::oneoff(state.hand(state.turn()).first().unwrap()),
        Phase::Respond => Move::RESOLVE,
        _ => Move::take(state.scrap().first().unwrap()),
    }
}

#[test]
fn the_longest_game_costs_in_step_with_its_length_and_goes_no_further() {
    let start = game("hand1=3C hand2=3D scrap=3H", "");
    let mut game = start.clone();
    let mut bytes = 0;
    for len in [100, 1_000, 10_000, Game::MAX_MOVES] {
        let allocated = measure(|| {
            while game.moves().len() < len {
                game.play(three_takes_three(&game)).unwrap();
            }
        });
        // Freed bytes count too, so a copy of the history at each move would show.
        bytes += allocated.bytes_total;
        assert!(bytes < 1024 * len as u64, "{bytes} bytes for {len} moves");
    }
    assert_eq!(game.moves().len(), 100_000);

    let (next, told) = (three_takes_three(&game), game.events(One).len());
    let refusal = game.play(next).unwrap_err();
    assert_eq!(refusal.to_string(), "the game has reached the limit of 100000 moves");
    assert_eq!(game.play_forced(), Err(GameError::TooManyMoves));
    assert_eq!((game.moves().len(), game.events(One).len()), (Game::MAX_MOVES, told));

    let player = game.to_move().unwrap().player().unwrap();
    assert_eq!(game.check(player, three_takes_three(&game)), Err(GameError::TooManyMoves));
    let message = Referee::new(game.clone()).unwrap().message(player, game.bookmark(player));
    assert!(message.options().is_empty() && message.requests().contains(&Request::Concede));

    game.agree_stalemate().unwrap();
    let allocated = measure(|| {
        assert_eq!(game.events(One).len(), told + 1);
        while game.undo() {}
    });
    assert_eq!(allocated.count_total, 0);
    assert_eq!(game, start);
}
