//! Games and helpers that the tests share.

use std::fmt::Debug;

use cuttle_rules::{Ending, Game, Player, State};
use cuttle_serde::Record;
use cuttle_serde::rows::{Exporter, Format, import};
use cuttle_variants::CUTTLE_CARDS;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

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

/// A game under the rules of cuttle.cards, with the id 7. `moves` has commas between them.
pub(crate) fn site_game(start: &str, moves: &str, ending: Option<Ending>) -> Record {
    let moves = moves.split_terminator(',').map(|mv| mv.parse().unwrap()).collect();
    let mut record =
        Record::new(State::parse(&CUTTLE_CARDS, start).unwrap(), moves, ending).unwrap();
    record.tags_mut().insert("gameId".into(), "7".into());
    record
}

/// Random games under the rules of cuttle.cards, with ids from 1.
pub(crate) fn site_games(count: u64) -> Vec<Record> {
    let game = |id| {
        let mut record = Record::from(&random_game(State::deal(&CUTTLE_CARDS, id), id));
        record.tags_mut().insert("gameId".into(), id.to_string());
        record
    };
    (1..=count).map(game).collect()
}

pub(crate) fn export(records: &[Record], format: Format) -> String {
    let mut exporter = Exporter::new(Vec::new(), format).unwrap();
    records.iter().for_each(|record| _ = exporter.write(record).unwrap());
    String::from_utf8(exporter.finish().unwrap()).unwrap()
}

/// The games of an export from which none is left out.
#[track_caller]
pub(crate) fn import_all(file: impl AsRef<[u8]>) -> Vec<Record> {
    import(file.as_ref()).unwrap().collect::<Result<_, _>>().unwrap()
}

pub(crate) fn rows_of(record: &Record) -> Vec<Value> {
    serde_json::from_str(&export(std::slice::from_ref(record), Format::JsonArray)).unwrap()
}

pub(crate) fn json_lines(rows: &[Value]) -> String {
    rows.iter().map(|row| format!("{row}\n")).collect()
}

/// `text` as UTF-16 of both byte orders, each with its mark.
pub(crate) fn utf16(text: &str) -> [Vec<u8>; 2] {
    let marked = format!("\u{feff}{text}");
    [u16::to_le_bytes, u16::to_be_bytes]
        .map(|order| marked.encode_utf16().flat_map(order).collect())
}
