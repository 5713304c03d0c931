//! The stored forms of two targets, a forced Jack and a head start. The files in
//! `fixtures/house-rules` stand for users' data. Never change them to make a test pass.

use cuttle_rules::{
    Destination, Effect, Game, Player, Position, Prompt, Rank, Rules, State, Targets, Whose,
};
use cuttle_serde::Stored;
use cuttle_variants::CUTTLE_CARDS;

use crate::version_1::Pinned;

fn table() -> Rules {
    let nine = Effect::remove_two(Targets::Any, Whose::Opponent, Destination::Hand);
    let table = CUTTLE_CARDS.to_builder("all-three").effect(Rank::Nine, Some(nine));
    table.head_start([0, 3]).forced_jack(true).build().unwrap()
}

/// One game: while a second target is awaited, once it is named, and after a forced Jack.
pub(crate) fn games() -> [Game; 3] {
    let start = "hand1=9C hand2=7C points2=4D,5S permanents2=KH stock=JC,JD rest=stock";
    let mut game = Game::new(State::parse(&table(), start).unwrap());
    ["oneoff 9C KH", "take 4D", "resolve,oneoff 7C,resolve,jack JD 5S"].map(|moves| {
        moves.split(',').for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
        game.clone()
    })
}

#[test]
fn every_value_keeps_both_its_forms() {
    let mut pinned = Pinned(include_str!("../fixtures/house-rules/values.tsv").lines());
    pinned.check([Prompt::SecondTarget]);
    pinned.check([Stored(table())]);
    let [awaited, named, whole] = games();
    for game in [awaited, named] {
        pinned.check([Stored(Position::from(game.state()))]);
        pinned.check([Stored(game.view(Player::Two))]);
    }
    pinned.check([Stored(whole)]);
    assert_eq!(pinned.0.next(), None);
}

#[test]
#[cfg(feature = "toml")]
fn the_file_opens_and_only_a_table_with_these_rules_writes_their_keys() {
    use cuttle_serde::house_rules::{from_toml, to_toml};

    assert_eq!(from_toml(include_str!("../fixtures/house-rules/table.toml")), Ok(table()));
    let (with, without) = (to_toml(&table()).unwrap(), to_toml(&CUTTLE_CARDS).unwrap());
    assert_eq!(from_toml(&with), Ok(table()));
    for key in ["head_start", "forced_jack", "\"hand\", count = 2"] {
        assert!(with.contains(key) && !without.contains(key), "{key}");
    }
}
