use cuttle_variants::CUTTLE_CARDS;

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
fn a_shipped_name_means_the_shipped_rules() {
    let other = CUTTLE_CARDS.to_builder().name("classic").build().unwrap();
    let error = TableError::ShippedName { name: "classic".into() };
    assert_eq!(Rules::try_from(Table::from(&other)), Err(error));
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
