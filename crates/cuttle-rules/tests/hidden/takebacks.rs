//! Going back to a player's choice, and finding one's place in the events afterwards.

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{Bookmark, Event, Game, GameError, Player, Viewer};

use crate::games::{for_random_games, game, play};

#[test]
fn a_takeback_passes_over_the_opponent_chance_and_forced_moves() {
    let start = game("rules=topdeck hand1=5C,KS,QS hand2=4D,6D", "");
    let mut game = start.clone();
    play(&mut game, "points 5C,oneoff 4D,resolve,discard KS,discard QS");
    game.concede(Two).unwrap();
    assert_eq!(game.clone().take_back(Two), Ok(5));
    assert_eq!(game.take_back(One), Ok(6));
    assert_eq!(game, start);
}

#[test]
fn declining_to_counter_is_a_choice_for_a_player_who_could() {
    let mut game = game("hand1=5C,2C hand2=5D", "points 5C,oneoff 5D,resolve");
    assert_eq!(game.take_back(One), Ok(1));
}

#[test]
fn a_player_who_has_not_chosen_has_nothing_to_take_back() {
    let mut game = game("hand1=5C hand2=4D", "oneoff 5C,resolve");
    let before = game.clone();
    assert_eq!(game.take_back(Two), Err(GameError::NothingToTakeBack { player: Two }));
    assert_eq!(game, before);
}

#[test]
fn a_client_catches_up_whatever_was_taken_back_while_it_was_away() {
    for_random_games(40, |game, rng| {
        let mut later = game.clone();
        for _ in 0..rng.usize(..3) {
            let _no_choice_yet = later.take_back(Player::ALL[rng.usize(..2)]);
        }
        for _ in 0..rng.usize(..8) {
            if let Some(mv) = rng.choice(later.legal_moves().to_vec()) {
                later.play(mv).unwrap();
            }
        }
        // The server keeps nothing but the start and the moves.
        let mut restarted = Game::new(later.start());
        later.moves().iter().for_each(|&mv| restarted.play(mv).unwrap());

        for viewer in Viewer::ALL {
            let bookmark: Bookmark = game.bookmark(viewer).to_string().parse().unwrap();
            let mut held: Vec<Event> = game.events(viewer).to_vec();
            let stale = !later.events(viewer).starts_with(&held);
            assert_eq!(restarted.is_stale(viewer, bookmark), stale);
            let news = restarted.events_after(viewer, bookmark);
            assert_eq!(news.len(), later.events(viewer).len() - if stale { 0 } else { held.len() });
            for (number, event) in news {
                held.truncate(number);
                held.push(event);
            }
            assert_eq!(held, later.events(viewer));
            assert!(!restarted.is_stale(viewer, Bookmark::default()));
        }
    });
}

#[test]
fn another_unseen_return_makes_only_its_own_player_s_events_stale() {
    let mut game = game("rules=beamer hand1=9C stock=AH,2H,3H", "oneoff 9C,resolve,return AH");
    let [one, two] = Player::ALL.map(|player| game.bookmark(player));
    game.take_back(One).unwrap();
    play(&mut game, "return 2H");
    assert!(game.is_stale(One, one));
    assert_eq!(game.bookmark(Two), two);
}

#[test]
fn a_text_that_is_no_bookmark_is_refused() {
    for text in ["", "12", "-1-0", "4294967296-0", "1-xyz", "1-00000000000000000f0000000000000000"]
    {
        assert!(text.parse::<Bookmark>().unwrap_err().to_string().ends_with("is not a bookmark"));
    }
    let forged = "4294967295-ffffffffffffffff".parse().unwrap();
    assert!(game("hand1=5C", "").is_stale(One, forged));
}
