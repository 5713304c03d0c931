//! Finding a shipped rule set by its name.

use cuttle_rules::ParseError;
use cuttle_variants::{ALL, CLASSIC, CUTTLE_CARDS, by_name, description, parse, title};

#[test]
fn each_rule_set_is_found_in_any_letter_case() {
    for &rules in ALL {
        let name = rules.name().to_uppercase();
        assert_eq!(by_name(&name), Some(rules));
        assert_eq!(parse(&format!("rules={name} rest=stock")).unwrap().rules(), rules);
    }
}

#[test]
fn each_shipped_rule_set_is_described_and_no_namesake_is() {
    assert!(ALL.iter().all(|rules| title(rules).and(description(rules)).is_some()));
    assert!(description(&CUTTLE_CARDS).unwrap().contains("version 1.0.2"));
    let namesake = CLASSIC.to_builder("cuttle-cards-2-0-0").build().unwrap();
    assert_eq!((title(&namesake), description(&namesake)), (None, None));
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

#[test]
fn a_version_of_the_site_differs_from_cuttle_cards_in_its_own_rules() {
    let changed = |name| {
        let (card, base) = (by_name(name).unwrap().rule_card(), CUTTLE_CARDS.rule_card());
        let changes = card.entries().zip(base.entries()).filter(|(ours, theirs)| ours != theirs);
        Vec::from_iter(changes.map(|((topic, rule), _)| format!("{topic}: {rule}")))
    };
    let limit = "Hand limit: You cannot draw while you hold 8 cards or more.";
    assert_eq!(changed("cuttle-cards-1-0-0"), ["3: Take any card from the scrap.", limit]);
    assert_eq!(changed("cuttle-cards-1-0-1"), [limit]);
    let nine = "9: Put an opponent's point card or permanent on top of the stock.";
    assert_eq!(changed("cuttle-cards-2-0-0"), [nine]);
}
