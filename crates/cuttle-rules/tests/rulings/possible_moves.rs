//! `Rules::possible_moves` lists no move that a shipped table never allows.

use cuttle_rules::{CardSet, Move, Rules};

use crate::build;
use crate::tables::{ALL, BEAMER, CLASSIC, CUTTLE_CARDS, TOPDECK};

#[test]
fn each_kind_has_the_count_that_the_rules_give() {
    // Targets: the 8s, Jacks, Queens and Kings; or any card but the one that is played.
    let (permanents, anything) = (16, 51);
    let classic = [4 * 40, 6 * 4, 2 * 4 * permanents, 52, 0];
    for (rules, [jack, untargeted, targeted, take, returns]) in [
        // A, 3, 4, 5, 6 and 7 have no target, and 2 and 9 aim at permanents.
        (&CLASSIC, classic),
        (&TOPDECK, classic),
        // The 9 aims at anything, and no 3 can be taken.
        (&CUTTLE_CARDS, [4 * 40, 6 * 4, 4 * permanents + 4 * anything, 52 - 4, 0]),
        // Jacks take Queens and Kings too. The A aims at permanents and the 4 at anything, the 8
        // has no one-off, and the 9 returns a card.
        (&BEAMER, [4 * 48, 7 * 4, 4 * permanents + 4 * anything, 52, 52]),
    ] {
        let kinds = [
            ("draw", false, 1),
            ("pass", false, 1),
            ("resolve", false, 1),
            ("points", false, 40),
            ("permanent", false, 12),
            ("counter", false, 4),
            ("discard", false, 52),
            ("scuttle", true, 40 * 39 / 2),
            ("jack", true, jack),
            ("oneoff", false, untargeted),
            ("oneoff", true, targeted),
            ("take", false, take),
            ("return", false, returns),
        ];
        for (verb, aimed, count) in kinds {
            let is_kind =
                |mv: &Move| mv.to_string().starts_with(verb) && mv.target().is_some() == aimed;
            let found = rules.possible_moves().filter(is_kind).count();
            assert_eq!(found, count, "{}: {verb}", rules.name());
        }
        assert_eq!(rules.possible_moves().count(), kinds.iter().map(|kind| kind.2).sum::<usize>());
    }
}

#[test]
fn every_possible_move_is_legal_in_some_position() {
    for rules in ALL {
        for mv in rules.possible_moves() {
            assert!(has_witness(rules, mv), "{}: {mv}", rules.name());
        }
    }
}

/// Looks among small positions for a valid one that allows `mv`.
fn has_witness(rules: &Rules, mv: Move) -> bool {
    let allows = |text: String| build(rules, &text).is_ok_and(|state| state.is_legal(mv));
    let named = CardSet::from_iter(mv.card().into_iter().chain(mv.target()));
    let spare = Vec::from_iter(CardSet::NUMBERS - named);
    let (one, other) = (spare[spare.len() - 1], spare[spare.len() - 2]);
    let card = mv.card().unwrap_or(spare[0]);
    if let Some(target) = mv.target() {
        let places = ["points2=".into(), "permanents2=".into(), format!("points2={one}+")];
        return places.iter().any(|place| allows(format!("hand1={card} {place}{target}")));
    }
    let waits = [
        format!("phase=respond hand2={card}"),
        format!("phase=choose scrap={card}"),
        format!("phase=choose stock={card}"),
        format!("phase=choose hand2={card}"),
        format!("phase=choose hand2={card} left=1"),
    ];
    allows("rest=scrap".into())
        || allows(format!("hand1={card} hand2={one} scrap={other}"))
        || spare
            .iter()
            .any(|oneoff| waits.iter().any(|wait| allows(format!("oneoff={oneoff} {wait}"))))
}
