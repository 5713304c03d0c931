//! What is seen, remembered and forgotten, one ruling at a time.

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{CLASSIC, Effect, Game, Rank, State, View, Viewer, Visibility};

use crate::games::{cards, game, play};

/// The top three places of the stock, with `??` for a hidden card.
fn top(view: &View) -> String {
    let places = view.stock().take(3).map(|card| card.map_or("??".into(), |c| c.to_string()));
    places.collect::<Vec<String>>().join(" ")
}

#[test]
fn a_card_taken_from_the_scrap_is_known_until_it_leaves_the_hand() {
    let mut game = game("hand1=3C,4C scrap=TS", "oneoff 3C,resolve,take TS,draw,draw,draw");
    assert_eq!(game.view(Two).hand(One), cards("TS"));
    assert_eq!(game.view(Viewer::Spectator).hand(One), cards("TS"));
    play(&mut game, "points TS");
    assert!(game.view(Two).hand(One).is_empty());
}

#[test]
fn a_card_returned_by_a_nine_stays_known() {
    let game = game("hand1=9C hand2=4D permanents2=KS", "oneoff 9C KS,resolve,draw");
    assert_eq!(game.view(One).hand(Two), cards("KS"));
}

#[test]
fn a_returned_card_stays_known_after_it_thaws() {
    let game = game("rules=cuttle-cards hand1=9C points2=5S", "oneoff 9C 5S,resolve,draw");
    assert_eq!((game.view(One).frozen(), game.view(One).hand(Two)), (None, cards("5S")));
}

#[test]
fn a_card_taken_from_ones_own_hand_stays_known() {
    let game = game("rules=beamer hand1=TC,4D hand2=KS,QS", "oneoff TC,resolve,take KS");
    assert_eq!(game.view(Two).hand(One), cards("KS"));
    assert!(game.view(One).hand(Two).is_empty());
}

#[test]
fn cards_seen_through_lost_glasses_stay_known_but_later_ones_are_not() {
    let position = "turn=2 hand2=2C,KS permanents1=8C stock=4H,5H";
    let game = game(position, "oneoff 2C 8C,resolve,draw,draw");
    assert_eq!((game.view(One).hand(Two), game.view(One).hand_size(Two)), (cards("KS"), 2));
    assert!(game.view(Viewer::Spectator).hand(Two).is_empty());
}

#[test]
fn an_eight_played_for_points_shows_nothing() {
    assert!(game("hand1=8C hand2=KS", "points 8C").view(One).hand(Two).is_empty());
    assert_eq!(game("hand1=8C hand2=KS", "permanent 8C").view(One).hand(Two), cards("KS"));
}

#[test]
fn stolen_glasses_work_for_their_new_controller() {
    let game = game("rules=beamer hand1=JC,4D hand2=KS permanents2=8C", "jack JC 8C,draw");
    assert_eq!(game.view(One).hand(Two), game.state().hand(Two));
    assert_eq!(game.view(Two).hand(One), cards("4D"));
}

#[test]
fn a_card_put_on_the_stock_is_known_there_and_in_the_hand_that_draws_it() {
    let mut game = game("rules=topdeck hand1=9C permanents2=KS", "oneoff 9C KS,resolve");
    assert_eq!(top(&game.view(One)), "KS ?? ??");
    play(&mut game, "draw");
    assert_eq!(game.view(One).hand(Two), cards("KS"));
}

#[test]
fn a_card_seen_in_the_stock_is_known_in_the_hand_that_draws_it() {
    let mut game = game("rules=cuttle-cards hand1=7C stock=4H,5H", "oneoff 7C");
    assert_eq!(top(&game.view(One)), "?? ?? ??", "nothing is shown before resolve");
    play(&mut game, "resolve");
    assert_eq!(top(&game.view(Viewer::Spectator)), "4H 5H ??");
    play(&mut game, "points 5H,draw");
    assert_eq!(game.view(One).hand(Two), cards("4H"));
}

#[test]
fn a_private_look_is_shown_to_its_player_and_to_glasses() {
    let blind = game("rules=beamer hand1=6C stock=4H,5H", "oneoff 6C,resolve");
    assert_eq!(blind.view(One).looked_at(), cards("4H,5H"));
    assert!(blind.view(Two).looked_at().is_empty());
    let glasses = game("rules=beamer hand1=6C permanents2=8C stock=4H,5H", "oneoff 6C,resolve");
    assert_eq!(glasses.view(Two).looked_at(), cards("4H,5H"));
    assert!(glasses.view(Viewer::Spectator).looked_at().is_empty());
}

#[test]
fn a_known_card_that_a_private_look_leaves_stays_known() {
    let moves = "oneoff 4C KS,resolve,oneoff 6C,resolve,points 5H";
    let game = game("rules=beamer hand1=4C hand2=6C permanents2=KS stock=5H", moves);
    assert_eq!(top(&game.view(One)), "KS ?? ??");
}

/// Player 1 puts KS on the stock, and player 2's 9 sifts it with 4H and 5H.
fn sifted(glasses: &str, returned: &str) -> Game {
    let position = "rules=beamer hand1=4C hand2=9C permanents2=KS stock=4H,5H";
    let moves = format!("oneoff 4C KS,resolve,oneoff 9C,resolve,return {returned}");
    game(&format!("{position} permanents1={glasses}"), &moves)
}

#[test]
fn a_player_without_glasses_forgets_the_cards_that_a_nine_sifts() {
    let game = sifted("", "KS");
    assert_eq!(top(&game.view(One)), "?? ?? ??");
    assert!(game.view(One).hand(Two).is_empty());
    assert_eq!(top(&game.view(Two)), "KS ?? ??");
}

#[test]
fn the_returned_card_leaves_no_trace_for_those_who_do_not_see_it() {
    let (game, other) = (sifted("", "KS"), sifted("", "5H"));
    for viewer in [One.into(), Viewer::Spectator] {
        assert_eq!(game.view(viewer), other.view(viewer));
        assert_eq!(game.events(viewer), other.events(viewer));
    }
}

#[test]
fn a_player_with_glasses_follows_the_cards_that_a_nine_sifts() {
    let view = sifted("8C", "4H").view(One);
    assert_eq!((top(&view).as_str(), view.hand(Two)), ("4H ?? ??", cards("5H,KS")));
}

#[test]
fn a_nine_that_returns_no_card_hides_none() {
    let position = "rules=beamer hand1=4C hand2=9C permanents2=KS stock=4H rest=scrap";
    let game = game(position, "oneoff 4C KS,resolve,oneoff 9C,resolve");
    assert_eq!(game.view(One).hand(Two), cards("KS"));
}

#[test]
fn a_known_card_between_hidden_ones_is_forgotten_when_one_of_those_is_played() {
    let rules = CLASSIC
        .to_builder("house")
        .effect(Rank::Six, Some(Effect::play_from_stock(4, Visibility::Public)))
        .effect(Rank::Seven, Some(Effect::play_from_stock(3, Visibility::Private)))
        .effect(Rank::Nine, Some(Effect::sift(2)));
    let rules = rules.build().unwrap();
    let position = "hand1=6C,7C hand2=9C stock=AH,2H,3H,4H,5H rest=stock";
    let mut game = Game::new(State::parse(&rules, position).unwrap());
    play(&mut game, "oneoff 6C,resolve,points AH,oneoff 9C,resolve,return 2H,oneoff 7C,resolve");
    assert_eq!(top(&game.view(Viewer::Spectator)), "?? 4H ??");
    play(&mut game, "points 5H");
    assert_eq!(top(&game.view(Viewer::Spectator)), "?? ?? ??");
}

#[test]
fn an_empty_stock_shows_the_hands_only_where_the_table_says_so() {
    let position = "hand1=4C hand2=KS stock=5H rest=scrap";
    let open = game(&format!("rules=cuttle-cards {position}"), "draw");
    assert!(open.view(Viewer::Spectator).hidden().is_empty());
    // One card is left over, but nothing is deduced by elimination.
    assert_eq!(game(position, "draw").view(One).hidden(), cards("KS"));
}
