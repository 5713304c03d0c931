//! The table as text.

use cuttle_rules::Player::Two;
use cuttle_rules::{CardSet, Game, ViewSetup, Viewer};

use crate::games::{card, for_random_games, game};

fn assert_narrow(game: &Game) {
    let referees = game.state().diagram();
    let mut texts = vec![format!("{referees}"), format!("{referees:#}")];
    for diagram in Viewer::ALL.map(|viewer| game.view(viewer).diagram()) {
        texts.extend([format!("{diagram}"), format!("{diagram:#}")]);
    }
    for line in texts.iter().flat_map(|text| text.lines()) {
        assert!(line.chars().count() <= 80, "{line}");
    }
}

#[test]
fn no_line_is_wider_than_80_columns() {
    for_random_games(160, |game, _| assert_narrow(game));
    assert_narrow(&game(&format!("rules=cuttle-cards hand1={} frozen=6S", CardSet::ALL), ""));
    assert_narrow(&game("rest=scrap", ""));
}

#[test]
fn a_player_sits_at_the_bottom_and_sees_no_hidden_card() {
    let position = "hand1=9C,4D hand2=2D,5S points1=7C+JS permanents2=KH scrap=AC";
    let expected = "\
Player 1: 7 of 21 points
  hand        ??
  points      7C+JS
  permanents  -
--------------
  stock       44 cards
  scrap       AC
  one-off     9C by player 1 at KH
  counters    2D
--------------
Player 2 (you): 0 of 14 points
  hand        5S
  points      -
  permanents  KH
Player 1: counter or resolve.";
    let game = game(position, "oneoff 9C KH,counter 2D");
    assert_eq!(game.view(Two).diagram().to_string(), expected);
}

#[test]
fn a_known_card_is_drawn_however_deep_it_lies() {
    let game = game("", "");
    let mut parts = ViewSetup::from(&game.view(Two));
    parts.stock[40] = Some(card("KS"));
    assert!(parts.build(game.rules()).unwrap().diagram().to_string().contains("?? KS ..."));
}

#[test]
fn the_referee_is_shown_the_top_twelve_cards_of_the_stock() {
    let text = game("", "").state().diagram().to_string();
    assert!(text.contains("52 cards, from the top: AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 3S ...\n"));
}
