use cuttle_variants::CUTTLE_CARDS;

use super::words::Word;
use super::*;

fn from_json(json: &str) -> Result<Rules, TableError> {
    serde_json::from_str::<Table>(json).unwrap().try_into()
}

#[test]
fn shipped_tables_survive_both_forms() {
    for &rules in cuttle_variants::ALL {
        let table = Table::from(rules);
        assert_eq!(from_json(&serde_json::to_string(&table).unwrap()).as_ref(), Ok(rules));
        let bytes = postcard::to_allocvec(&table).unwrap();
        assert_eq!(postcard::from_bytes::<Table>(&bytes).unwrap(), table);
    }
}

#[test]
fn a_table_stored_before_a_setting_existed_still_opens() {
    // Two entries: the name, and the passes to a stalemate.
    let table: Table = postcard::from_bytes(b"\x02\x00\x03old\x03\x02").unwrap();
    assert_eq!(table.try_into(), Ok(Rules::builder("old").stalemate_passes(2).build().unwrap()));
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
        from_json(r#"{"name":"a","oneoffs":{"5":{"effect":"draw"}}}"#),
        Err(TableError::MissingParameter { rank: Rank::Five, key: "count" })
    );
    assert_eq!(
        from_json(r#"{"name":"a","oneoffs":{"A":{"effect":"scrap-points","count":1}}}"#),
        Err(TableError::StrayParameter { rank: Rank::Ace, effect: "scrap-points", key: "count" })
    );
}

#[test]
fn a_rank_given_twice_is_refused() {
    let json = r#"{"name":"a","oneoffs":{"A":{"effect":"scrap-points"},"A":{"effect":"none"}}}"#;
    let error = serde_json::from_str::<Table>(json).unwrap_err().to_string();
    assert!(error.starts_with("oneoffs: the rank A is given twice"), "{error}");
}

/// A binary format stores a word as its place in its list, and a key as its place in its struct.
#[test]
fn stored_places_never_change() {
    fn spellings<W: Word>() -> String {
        Vec::from_iter(W::ALL.iter().map(|&(spelling, _)| spelling)).join(" ")
    }
    let effects = "none scrap-points scrap-permanents remove take-from-scrap discard draw \
                   play-from-stock sift steal";
    assert!(spellings::<words::EffectKind>().starts_with(effects));
    assert!(spellings::<words::Targets>().starts_with("permanents points any"));
    assert!(spellings::<words::Whose>().starts_with("either opponent"));
    assert!(spellings::<words::Destination>().starts_with("scrap hand hand-frozen stock"));
    assert!(spellings::<words::Picker>().starts_with("opponent chance player"));
    assert!(spellings::<words::Visibility>().starts_with("public private"));
    assert!(spellings::<NumberRank>().starts_with("A 2 3 4 5 6 7 8 9 T"));
    assert!(spellings::<Counter>().starts_with("none A 2 3 4 5 6 7 8 9 T"));

    let keys = Vec::from_iter(Table::from(&CUTTLE_CARDS).keys()).join(" ");
    assert!(keys.starts_with(
        "name deal goals stalemate_passes hand_limit empty_stock_shows_hands counter \
         counter_costs_turn jacks_take_permanents queens_stop_counters queens_protect_themselves \
         queens_protect_queens glasses_show_looks glasses_pick oneoffs"
    ));
    let every_parameter = [10, 0, 1, 1, 7, 2, 1, 3, 1, 4, 3, 5, 2, 6, 9, 7, 0, 8, 1, 9, 1];
    let json = r#"{"effect":"scrap-points","count":7,"targets":"points","whose":"opponent",
        "to":"stock","picker":"player","down_to":9,"own_rank":false,"discard_first":true,
        "visibility":"private"}"#;
    let oneoff: OneOff = postcard::from_bytes(&every_parameter).unwrap();
    assert_eq!(oneoff, serde_json::from_str(json).unwrap());
    assert_eq!(postcard::from_bytes(&[1, 8]), Ok(HandLimit::BarsDrawing(8)));
    assert_eq!(postcard::from_bytes(&[2, 8]), Ok(HandLimit::Trims(8)));
}
