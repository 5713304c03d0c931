//! Games and helpers that the tests share.

use std::fmt::Debug;

use cuttle_rules::{Game, Player, State};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Random play from `start`. Some games are cut short, and some of those conceded or agreed.
pub(crate) fn random_game(start: State<'_>, seed: u64) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(start);
    for _ in 0..rng.u32(..200) {
        let Some(&mv) = rng.choice(game.legal_moves().iter()) else { break };
        game.play(mv).unwrap();
    }
    match rng.u32(..4) {
        _ if game.ending().is_some() => {}
        0 => game.concede(Player::One).unwrap(),
        1 => game.concede(Player::Two).unwrap(),
        2 => game.agree_stalemate().unwrap(),
        _ => {}
    }
    game
}

#[track_caller]
pub(crate) fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value, "{json}");
    // A reader lends no strings, and a `Value` sorts the keys.
    assert_eq!(&serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), value);
    assert_eq!(&T::deserialize(serde_json::to_value(value).unwrap()).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&bytes(value)).unwrap(), value);
}

pub(crate) fn bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap()
}
