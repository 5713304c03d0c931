//! Which events a move brings, their numbers, and their sentences.

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{Event, Game, Move, MoveError, Viewer};

use crate::games::{for_random_games, game, play, replay};

fn sentences(events: &[Event]) -> String {
    events.iter().map(Event::to_string).collect::<Vec<_>>().join(" ")
}

/// Asserts what player 2 is told of the last of `moves`.
#[track_caller]
fn assert_told(position: &str, moves: &str, expected: &str) {
    let (earlier, last) = moves.rsplit_once(',').unwrap_or(("", moves));
    let mut game = game(position, earlier);
    let seen = game.events(Two).len();
    play(&mut game, last);
    assert_eq!(sentences(&game.events(Two)[seen..]), expected);
}

#[test]
fn the_start_is_told() {
    let position = "hand1=4C hand2=KS points1=7C+JS permanents2=KH scrap=AC phase=respond \
                    oneoff=9C target=KH counters=2C";
    assert_eq!(
        sentences(game(position, "").events(Two)),
        "The game starts with hands of 1 and 1, and a stock of 44. AC starts in the scrap. \
         2C starts in the counter chain. 7C starts in player 1's points. \
         JS starts in the stack on 7C. 9C starts in the middle of the table. \
         KH starts in player 2's permanents. Player 2 holds KS. 9C is aimed at KH. \
         It is player 1's turn."
    );
}

#[test]
fn turn_moves_are_told() {
    let told = |position, mv, expected| {
        assert_told(position, mv, &format!("Player 1 {expected} It is player 2's turn."));
    };
    told("", "draw", "draws. A card goes from the stock to player 1's hand.");
    told("rest=scrap", "pass", "passes.");
    told(
        "hand1=8C,KS",
        "permanent 8C",
        "plays 8C as a permanent. 8C goes from player 1's hand to player 1's permanents.",
    );
    told(
        "hand1=JC points2=7C",
        "jack JC 7C",
        "plays JC on 7C. JC goes from player 1's hand to the stack on 7C. \
         Player 1 now controls 7C.",
    );
    told(
        "hand1=9C points2=7C+JS",
        "scuttle 9C 7C",
        "scuttles 7C with 9C. 9C goes from player 1's hand to the scrap. \
         JS goes from the stack on 7C to the scrap. 7C goes from player 2's points to the scrap.",
    );
}

#[test]
fn a_chain_is_told() {
    let position = "hand1=9C hand2=2D permanents2=KH";
    assert_told(
        position,
        "oneoff 9C KH",
        "Player 1 plays 9C as a one-off. 9C goes from player 1's hand to the middle of the table. \
         9C is aimed at KH.",
    );
    assert_told(
        position,
        "oneoff 9C KH,counter 2D",
        "Player 2 counters with 2D. 2D goes from player 2's hand to the counter chain.",
    );
    assert_told(
        position,
        "oneoff 9C KH,counter 2D,resolve",
        "Player 1 does not counter. 9C is countered, and has no effect. \
         2D goes from the counter chain to the scrap. \
         9C goes from the middle of the table to the scrap. It is player 2's turn.",
    );
}

#[test]
fn freezing_and_thawing_are_told() {
    let position = "rules=cuttle-cards hand1=9C points2=5S stock=4H";
    assert_told(
        position,
        "oneoff 9C 5S,resolve",
        "Player 2 does not counter. 9C takes effect. \
         5S goes from player 2's points to player 2's hand. \
         9C goes from the middle of the table to the scrap. 5S is frozen. It is player 2's turn.",
    );
    assert_told(
        position,
        "oneoff 9C 5S,resolve,draw",
        "Player 2 draws. 4H goes from the stock to player 2's hand. 5S thaws. \
         It is player 1's turn.",
    );
}

#[test]
fn looks_and_returns_are_told() {
    assert_told(
        "rules=cuttle-cards hand1=7C stock=4H,5H",
        "oneoff 7C,resolve",
        "Player 2 does not counter. 7C takes effect. 4H is on top of the stock. \
         5H is card 2 of the stock. 7C shows 4H. 7C shows 5H.",
    );
    let end = "9C goes from the middle of the table to the scrap. It is player 2's turn.";
    assert_told(
        "rules=beamer turn=2 hand1=9C hand2=4C permanents1=KS",
        "oneoff 4C KS,resolve,oneoff 9C,resolve,return KS",
        &format!(
            "Player 1 leaves a card on top of the stock. The place of KS is no longer known. \
             A card goes from the stock to player 1's hand. \
             A card goes from the stock to player 1's hand. {end}"
        ),
    );
    assert_told(
        "rules=beamer hand1=9C permanents2=8C stock=4H,5H,6H",
        "oneoff 9C,resolve,return 5H",
        &format!(
            "Player 1 leaves 5H on top of the stock. 4H goes from the stock to player 1's hand. \
             6H goes from the stock to player 1's hand. {end}"
        ),
    );
}

/// In card order, the place of KS in the list would tell something of the hidden card.
#[test]
fn draws_are_told_from_the_top_of_the_stock_down() {
    assert_told(
        "rules=topdeck turn=2 hand1=5C hand2=9C permanents1=KS stock=AC",
        "oneoff 9C KS,resolve,oneoff 5C,resolve",
        "Player 2 does not counter. 5C takes effect. KS goes from the stock to player 1's hand. \
         A card goes from the stock to player 1's hand. \
         5C goes from the middle of the table to the scrap. It is player 2's turn.",
    );
}

#[test]
fn picks_are_told() {
    let scrapped = "KS goes from player 2's hand to the scrap.";
    let (position, moves) = ("rules=beamer hand1=5C hand2=KS,QS", "oneoff 5C,resolve,discard KS");
    assert_told(position, moves, &format!("Chance picks KS. {scrapped}"));
    let glasses = format!("{position} permanents1=8C");
    assert_told(&glasses, moves, &format!("Player 1 picks KS to discard. {scrapped}"));
    assert_told(
        "hand1=3C scrap=KS",
        "oneoff 3C,resolve,take KS",
        "Player 1 picks KS. KS goes from the scrap to player 1's hand. \
         3C goes from the middle of the table to the scrap. It is player 2's turn.",
    );
}

#[test]
fn endings_are_told() {
    assert_told(
        "hand1=AC points1=TC,TD",
        "points AC",
        "Player 1 plays AC for points. AC goes from player 1's hand to player 1's points. \
         Player 1 reaches their goal and wins.",
    );
    let passes = "Player 1 passes. The passes end the game in a stalemate.";
    assert_told("passes=2 rest=scrap", "pass", passes);
    let last = |game: &Game| game.events(Viewer::Spectator).last().unwrap().to_string();
    let [mut conceded, mut agreed] = [game("", ""), game("", "")];
    conceded.concede(One).unwrap();
    agreed.agree_stalemate().unwrap();
    assert_eq!(last(&conceded), "Player 1 concedes, and player 2 wins.");
    assert_eq!(last(&agreed), "The players agree to a stalemate.");
}

#[test]
fn a_state_tells_no_events_of_an_illegal_move() {
    assert_eq!(game("", "").state().events(Move::PASS), Err(MoveError::StockNotEmpty));
}

#[test]
fn a_viewers_events_are_the_referees_with_cards_left_out_and_knowledge_added() {
    let is_knowledge = |event: &&Event| {
        matches!(
            event,
            Event::SeenInHand { .. }
                | Event::SeenInStock { .. }
                | Event::Forgotten { .. }
                | Event::LookedAt { .. }
        )
    };
    for_random_games(80, |whole, _| {
        let mut all_events = Vec::new();
        replay(whole, |game| {
            if let Some(&mv) = whole.moves().get(game.moves().len()) {
                all_events.extend(game.state().events(mv).unwrap());
            }
        });
        all_events.retain(|event| !is_knowledge(&event));
        for viewer in Viewer::ALL {
            let opening = Game::new(whole.start()).events(viewer).len();
            let told = whole.events(viewer)[opening..].iter().filter(|event| !is_knowledge(event));
            assert_eq!(told.clone().count(), all_events.len());
            for (&told, &event) in told.zip(&all_events) {
                match (told, event) {
                    (Event::Moved { card: None, from, to }, Event::Moved { card, .. }) => {
                        assert!(card.is_some() && event == Event::Moved { card, from, to });
                    }
                    (Event::ReturnedUnseen { player }, Event::Played { actor, mv }) => {
                        assert_eq!(
                            (actor, mv),
                            (player.into(), Move::return_card(mv.card().unwrap()))
                        );
                    }
                    _ => assert_eq!(told, event),
                }
            }
        }
    });
}
