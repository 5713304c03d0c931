//! What a client is sent. `fixtures/client.tsv` stands for users' data: never change a line of it.

use cuttle_rules::{Bookmark, CLASSIC, Game, LabelledMove, Player, Refusal, State};
use cuttle_serde::{DescribedRules, Record};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::games::{bytes, round_trip};

/// A line for each value: its JSON, a tab, and its postcard bytes in hexadecimal.
const VALUES: &str = include_str!("../fixtures/client.tsv");

fn game() -> Game {
    Game::new(State::parse(&CLASSIC, "hand1=TD points2=7H rest=stock").unwrap())
}

pub(crate) fn options() -> Vec<LabelledMove> {
    game().view(Player::One).options()
}

/// With a field of each kind, and with a cause.
pub(crate) fn refusals() -> [Refusal; 2] {
    let short_deck = State::from_deck(&CLASSIC, &cuttle_rules::Card::ALL[2..]).unwrap_err();
    let illegal = Record::new(game().state(), vec!["points 9S".parse().unwrap()], None);
    [short_deck.into(), illegal.unwrap_err().into()]
}

pub(crate) fn bookmark() -> Bookmark {
    game().bookmark(Player::One)
}

/// `value` as JSON, less the English, which may be reworded.
pub(crate) fn facts(value: &impl Serialize) -> Value {
    fn without_words(json: &mut Value) {
        const WORDS: [&str; 6] =
            ["description", "label", "message", "ruleCard", "sentence", "title"];
        if let Value::Object(fields) = json {
            fields.retain(|key, _| !WORDS.contains(&&**key));
            fields.values_mut().for_each(without_words);
        }
        json.as_array_mut().into_iter().flatten().for_each(without_words);
    }
    let mut json = json!(value);
    without_words(&mut json);
    json
}

#[track_caller]
fn check<T>(lines: &mut std::str::Lines<'_>, values: impl IntoIterator<Item = T>)
where
    T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug,
{
    let hex = |value: &T| String::from_iter(bytes(value).iter().map(|byte| format!("{byte:02x}")));
    for value in values {
        round_trip(&value);
        let (json, binary) = lines.next().unwrap().split_once('\t').unwrap();
        let stored: T = serde_json::from_str(json).unwrap();
        assert_eq!(facts(&json.parse::<Value>().unwrap()), facts(&value));
        assert_eq!((facts(&stored), &*hex(&stored)), (facts(&value), binary));
    }
}

#[test]
fn every_value_for_a_client_keeps_both_its_forms() {
    let lines = &mut VALUES.lines();
    check(lines, options());
    check(lines, refusals());
    check(lines, [bookmark()]);
    let kitchen = CLASSIC.to_builder("kitchen").build().unwrap();
    check(lines, [CLASSIC, kitchen].map(DescribedRules::from));
    assert_eq!(lines.next(), None);
}

#[test]
fn only_a_shipped_rule_set_has_a_title_and_a_description() {
    let site = json!(DescribedRules::from(cuttle_variants::CUTTLE_CARDS));
    assert!(["title", "description"].iter().all(|&key| site[key].to_string().contains("1.0.2")));
    let house = CLASSIC.to_builder("classic").deal([6, 6]).build().unwrap();
    let house = json!(DescribedRules::from(house));
    assert!(house["title"].is_null() && house["description"].is_null());
}
