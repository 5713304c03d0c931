use std::collections::HashMap;

use cuttle_rules::{CLASSIC, HandLimit, Rank};
use cuttle_variants::BEAMER;

use crate::arbitrary_tables;

#[test]
fn any_card_and_diff_fit_80_columns_and_lose_no_word() {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for card in arbitrary_tables().map(|rules| rules.rule_card()) {
        let text = format!("{card}\n{}", card.diff(&BEAMER.rule_card()));
        assert!(text.lines().all(|line| line.len() <= 80 && !line.ends_with(' ')), "{text}");
        let text = words(&text);
        assert!(card.entries().all(|(topic, rule)| text.contains(&format!("{topic} {rule}"))));
    }
}

#[test]
fn no_two_effects_read_alike() {
    let mut seen = HashMap::new();
    for rules in arbitrary_tables() {
        for effect in Rank::NUMBERS.into_iter().filter_map(|rank| rules.effect(rank)) {
            assert_eq!(*seen.entry(effect.to_string()).or_insert(effect), effect);
        }
    }
    assert!(seen.len() > 100);
}

#[test]
fn each_setting_changes_its_own_topic_alone() {
    let base = BEAMER.to_builder("house");
    let changes = [
        ("Goal", base.goals([22, 14, 7, 0, 0])),
        ("King", base.goals([21, 14, 7, 1, 0])),
        ("Deal", base.deal([5, 5])),
        ("10", base.effect(Rank::Ten, None)),
        ("Counter", base.counter(Some(Rank::Two))),
        ("Counter", base.counter_costs_turn(false)),
        ("Glasses (8)", base.glasses_show_looks(false)),
        ("Glasses (8)", base.glasses_pick(false)),
        ("Jack", base.jacks_take_permanents(false)),
        ("Jack", base.forced_jack(true)),
        ("Queen", base.queens_stop_counters(false)),
        ("Queen", base.queens_protect_themselves(true)),
        ("Queen", base.queens_protect_queens(true)),
        ("Hand limit", base.hand_limit(Some(HandLimit::Trims(8)))),
        ("Hand limit", base.hand_limit(Some(HandLimit::BarsDrawing(8)))),
        ("Empty stock", base.stalemate_passes(1)),
        ("Empty stock", base.empty_stock_shows_hands(true)),
    ];
    let before = BEAMER.rule_card();
    for (topic, table) in changes {
        let after = table.build().unwrap().rule_card();
        let changed = before.entries().zip(after.entries()).filter(|(old, new)| old != new);
        assert_eq!(Vec::from_iter(changed.map(|((topic, _), _)| topic)), [topic]);
    }
}

#[test]
fn a_setting_with_no_bearing_makes_no_difference() {
    let table = CLASSIC.to_builder("idle").glasses_pick(true).glasses_show_looks(true);
    let diff = CLASSIC.rule_card().diff(&table.build().unwrap().rule_card()).to_string();
    assert_eq!(diff, "- classic\n+ idle\n\nThey play alike.");
}
