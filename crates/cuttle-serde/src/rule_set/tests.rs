use cuttle_rules::declared::{EFFECTS, Range, Value};
use cuttle_rules::{HandLimit, RulesError};

use super::*;

fn from_json(json: &str) -> Result<Rules, TableError> {
    serde_json::from_str::<Table>(json).unwrap().to_rules()
}

#[test]
fn shipped_tables_survive_both_forms() {
    for &rules in cuttle_variants::ALL {
        let table = Table::from(rules);
        assert_eq!(from_json(&serde_json::to_string(&table).unwrap()).as_ref(), Ok(rules));
        let bytes = postcard::to_allocvec(&table).unwrap();
        assert_eq!(postcard::from_bytes::<Table>(&bytes).unwrap().to_rules().as_ref(), Ok(rules));
    }
}

#[test]
fn a_table_stored_before_a_setting_existed_still_opens() {
    // Two entries: the name, and the passes to a stalemate.
    let table: Table = postcard::from_bytes(b"\x02\x00\x03old\x03\x02").unwrap();
    assert_eq!(
        table.to_rules(),
        Ok(CLASSIC.to_builder("old").stalemate_passes(2).build().unwrap())
    );
}

#[test]
fn a_repeated_setting_is_refused() {
    assert!(postcard::from_bytes::<Table>(b"\x02\x03\x02\x03\x02").is_err());
    assert!(serde_json::from_str::<Table>(r#"{"name":"a","name":"b"}"#).is_err());
}

#[test]
fn a_stored_table_is_validated() {
    assert_eq!(from_json("{}"), Err(TableError::MissingName));
    assert_eq!(from_json(r#"{"name":"a","deal":[27,0]}"#), Err(RulesError::Deal.into()));
    assert_eq!(
        from_json(r#"{"name":"a","base":"none","oneoffs":{"5":{"effect":"draw"}}}"#),
        Err(TableError::MissingParameter { rank: Rank::Five, key: "count" })
    );
    assert_eq!(
        from_json(
            r#"{"name":"a","base":"none","oneoffs":{"A":{"effect":"scrap-points","count":1}}}"#
        ),
        Err(TableError::StrayParameter { rank: Rank::Ace, effect: "scrap-points", key: "count" })
    );
}

#[test]
fn a_rank_given_twice_is_refused() {
    let json = r#"{"name":"a","oneoffs":{"A":{"effect":"scrap-points"},"A":{"effect":"none"}}}"#;
    let error = serde_json::from_str::<Table>(json).unwrap_err().to_string();
    assert!(error.starts_with("`A` is given twice"), "{error}");
}

/// A binary format stores a word as its place in its list, and a key as its code.
#[test]
fn stored_places_never_change() {
    let list = |topic: Topic| {
        let mut parts = topic.parts();
        parts.retain(|&part| part != Topic::Base);
        parts.sort_by_key(|&part| part.code());
        assert!(parts.iter().zip(0..).all(|(&part, code)| part.code() == code));
        let words = |part: &Topic| [&[part.name()], part.words()].concat().join(" ");
        Vec::from_iter(parts.iter().map(words))
    };
    let settings = "name, deal, goals, stalemate_passes, hand_limit none bars_drawing trims, \
        empty_stock_shows_hands, counter none A 2 3 4 5 6 7 8 9 T, counter_costs_turn, \
        jacks_take_permanents, queens_stop_counters, queens_protect_themselves, \
        queens_protect_queens, glasses_show_looks, glasses_pick, oneoffs, head_start, forced_jack";
    let parameters = "effect none scrap-points scrap-permanents remove take-from-scrap discard \
        draw play-from-stock sift steal, count, targets permanents points any, whose either \
        opponent, to scrap hand hand-frozen stock, picker opponent chance player, down_to, \
        own_rank, discard_first, visibility public private";
    for (topic, frozen) in [(Topic::Table, settings), (Topic::OneOff(Rank::Ace), parameters)] {
        let today = list(topic);
        for (code, frozen) in frozen.split(", ").enumerate() {
            assert!(today[code].starts_with(frozen), "{code} was `{frozen}`");
        }
    }
    let table: Table = postcard::from_bytes(b"\x02\x00\x01a\x04\x01\x08").unwrap();
    assert_eq!(table.to_rules().unwrap().hand_limit(), Some(HandLimit::BarsDrawing(8)));
}

#[test]
fn the_builder_takes_just_the_numbers_that_are_declared() {
    /// The values at and beyond each end of a range, and whether they are in it.
    fn ends(range: Range) -> Vec<(Value, bool)> {
        let (bounds, value): (_, fn(u8) -> Value) = match range {
            Range::Number(bounds) => (bounds, Value::Number),
            Range::Pair(bounds) => (bounds, |number| Value::Pair([0, number])),
            Range::Goals(bounds) => (bounds, |number| Value::Goals([number, 0, 0, 0, 0])),
            Range::Limit(bounds) => (bounds, |number| Value::Limit(2, number)),
            Range::Switch | Range::Word(_) | Range::Counter => return Vec::new(),
        };
        let numbers = [bounds.min.wrapping_sub(1), bounds.min, bounds.max, bounds.max + 1];
        numbers.map(value).into_iter().zip([false, true, true, false]).collect()
    }
    let blank = Rules::builder("ends");
    for (place, field) in declared::settings(&mut { blank }).iter().enumerate() {
        for (value, fits) in ends(field.key.range) {
            let mut table = blank;
            declared::settings(&mut table)[place].set(value);
            assert_eq!(table.build().is_ok(), fits, "{} = {value:?}", field.key.name);
        }
    }
    for (word, defaults) in EFFECTS {
        assert_eq!(declared::defaults(defaults), (word, defaults));
        for (place, field) in declared::parameters(&mut { defaults }).iter().enumerate() {
            for (value, fits) in ends(field.key.range) {
                let mut oneoff = defaults;
                declared::parameters(&mut oneoff)[place].set(value);
                let table = blank.effect(Rank::Ace, oneoff).build();
                assert_eq!(table.is_ok(), fits, "{word}: {} = {value:?}", field.key.name);
            }
        }
    }
}
