//! The files in `fixtures/v1` stand for users' data. Never change them to make a test pass.

use std::fmt::Debug;

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{
    Actor, Card, CardSet, Ending, Event, Move, Outcome, Phase, Player, Position, Prompt, Rank,
    Status, Suit, Viewer, Zone,
};
use cuttle_serde::{NumberedEvent, Record, RecordReader, Stored};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::games::bytes;

const JSON: &str = include_str!("../fixtures/v1/record.json");
const JSON_LINES: &str = include_str!("../fixtures/v1/records.jsonl");
/// A line for each value: its JSON, a tab, and its postcard bytes in hexadecimal.
const VALUES: &str = include_str!("../fixtures/v1/values.tsv");

pub(crate) fn records() -> Vec<Record> {
    RecordReader::new(JSON_LINES.as_bytes()).unwrap().collect::<Result<_, _>>().unwrap()
}

#[test]
fn each_form_of_record_opens() {
    let records = records();
    let told = records.iter().map(|record| (record.rules().name(), record.ending()));
    let expected = [
        ("classic", Some(Ending::Goal(Two))),
        ("topdeck", Some(Ending::Conceded(Two))),
        ("beamer", None),
        ("cuttle-cards", Some(Ending::Agreed)),
        ("cuttle-cards", None),
        ("two-passes", Some(Ending::Passes)),
    ];
    assert_eq!(Vec::from_iter(told), expected);
    assert_eq!(records[0].tags()["event"], "Café night");
    assert_eq!(records[5].rules().stalemate_passes(), 2);
    assert_eq!(Record::from_json(JSON).unwrap(), records[0]);
}

#[test]
fn records_are_still_written_the_same() {
    assert_eq!(
        String::from_iter(records().iter().map(|r| r.to_json().unwrap() + "\n")),
        JSON_LINES
    );
}

#[test]
#[cfg(feature = "postcard")]
fn binary_records_still_open_and_are_written_the_same() {
    const BINARY: &[u8] = include_bytes!("../fixtures/v1/records.bin");
    let binary: Result<Vec<_>, _> = RecordReader::new(BINARY).unwrap().collect();
    assert_eq!(binary.unwrap(), records());
    assert_eq!(Vec::from_iter(records().iter().flat_map(|r| r.to_bytes().unwrap())), BINARY);
}

/// The lines of a file like [`VALUES`] that have yet to be compared.
pub(crate) struct Pinned(pub(crate) std::str::Lines<'static>);

impl Pinned {
    #[track_caller]
    pub(crate) fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(
        &mut self,
        values: impl IntoIterator<Item = T>,
    ) {
        for value in values {
            let (json, binary) = (serde_json::to_string(&value).unwrap(), bytes(&value));
            let hex = String::from_iter(binary.iter().map(|byte| format!("{byte:02x}")));
            assert_eq!(self.0.next(), Some(&*format!("{json}\t{hex}")));
            assert_eq!(serde_json::from_str::<T>(&json).unwrap(), value);
            assert_eq!(postcard::from_bytes::<T>(&binary).unwrap(), value);
        }
    }
}

pub(crate) fn one_event_of_each_kind() -> [Event; 17] {
    let [card, other] = ["7H", "KD"].map(|text| text.parse::<Card>().unwrap());
    [
        Event::Started { hand_sizes: [5, 6], stock_size: 41 },
        Event::Placed { card, zone: Zone::Points(Two) },
        Event::Played { actor: Actor::Player(One), mv: Move::oneoff_at(card, other) },
        Event::ReturnedUnseen { player: Two },
        Event::Moved { card: Some(card), from: Zone::Hand(One), to: Zone::On(other) },
        Event::Moved { card: None, from: Zone::Stock, to: Zone::Hand(Two) },
        Event::ControlChanged { card, to: Two },
        Event::Targeted { oneoff: card, target: other },
        Event::Countered { oneoff: card },
        Event::Resolved { oneoff: card },
        Event::SeenInHand { card, player: One },
        Event::SeenInStock { card, depth: 2 },
        Event::Forgotten { card },
        Event::Frozen { card },
        Event::Thawed { card },
        Event::TurnBegan { player: Two },
        Event::Ended { ending: Ending::Conceded(One) },
    ]
}

#[test]
fn every_value_keeps_both_its_forms() {
    let mut pinned = Pinned(VALUES.lines());
    pinned.check(["AC", "AD", "7H", "KS"].map(|text| text.parse::<Card>().unwrap()));
    pinned.check(Rank::ALL);
    pinned.check(Suit::ALL);
    pinned.check(["", "AC,7H,KS"].map(|text| text.parse::<CardSet>().unwrap()));
    let moves = "draw,pass,resolve,points 7H,permanent KC,oneoff AC,counter 2H,take 9S,discard 4D,\
                 return 3C,scuttle 7H 5C,jack JC 7H,oneoff 2C KD";
    pinned.check(moves.split(',').map(|text| text.parse::<Move>().unwrap()));
    pinned.check(Player::ALL);
    pinned.check(Viewer::ALL);
    let actors = [Actor::Player(One), Actor::Player(Two), Actor::Chance];
    let outcomes = [Outcome::Won(One), Outcome::Won(Two), Outcome::Stalemate];
    pinned.check(actors);
    pinned.check(outcomes);
    pinned.check([actors.map(Status::ToMove), outcomes.map(Status::Over)].concat());
    pinned.check([Player::ALL.map(Ending::Goal), Player::ALL.map(Ending::Conceded)].concat());
    pinned.check([Ending::Passes, Ending::Agreed]);
    pinned.check([Phase::Main, Phase::Respond, Phase::Choose, Phase::Trim]);
    pinned.check([Prompt::Turn, Prompt::Respond, Prompt::PlayFromStock, Prompt::TakeFromScrap]);
    pinned.check([Prompt::Discard, Prompt::DiscardToDraw, Prompt::Return, Prompt::Steal]);
    pinned.check([Prompt::Trim]);
    pinned.check([Zone::Hand, Zone::Points, Zone::Permanents].map(|z| Player::ALL.map(z)).concat());
    pinned.check([Zone::Scrap, Zone::Stock, Zone::OneOff, Zone::Counters]);
    pinned.check(one_event_of_each_kind());
    for (record, viewer) in records().iter().zip(Viewer::ALL.into_iter().cycle()) {
        let game = record.to_game();
        pinned.check([Stored(Position::from(game.state()))]);
        pinned.check([Stored(game.view(viewer))]);
    }
    let trim = "rules=cuttle-cards hand1=AC,AD,AH,AS,2C,2D,2H,2S,3C passes=1 phase=trim rest=scrap";
    pinned.check([Stored(Position::from(cuttle_variants::parse(trim).unwrap()))]);
    pinned.check([Stored(records()[1].to_game())]);
    assert_eq!(pinned.0.next(), None);

    // The sentence may be reworded, so only these bytes are pinned.
    assert_eq!(
        bytes(&NumberedEvent::from((3, Event::TurnBegan { player: Two }))),
        [3, 14, 2, 0, 0]
    );
}
