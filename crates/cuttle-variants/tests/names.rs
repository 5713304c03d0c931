//! Finding a shipped rule set by its name.

use cuttle_rules::ParseError;
use cuttle_variants::{ALL, CLASSIC, by_name, parse};

#[test]
fn each_rule_set_is_found_in_any_letter_case() {
    for &rules in ALL {
        let name = rules.name().to_uppercase();
        assert_eq!(by_name(&name), Some(rules));
        assert_eq!(parse(&format!("rules={name} rest=stock")).unwrap().rules(), rules);
    }
}

#[test]
fn a_position_that_names_no_rule_set_is_classic() {
    assert_eq!(parse("rest=stock").unwrap().rules(), &CLASSIC);
}

#[test]
fn an_unknown_rule_set_has_its_own_error() {
    let unknown = ParseError::UnknownRules { name: "mine".into() };
    assert_eq!(parse("rules=mine rest=stock"), Err(unknown));
}
