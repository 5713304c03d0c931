//! What the readers forgive, and which positions the validator refuses.

use cuttle_multiplayer::{CUTTHROAT, Move, State, TEAMS};

use crate::{mv, played};

#[test]
fn readers_forgive_case_spacing_signs_and_order() {
    let typed = "\u{feff} Points3 = 10♥\u{fe0f}@1 + jc@2+xb ,  2c\tREST=Stock hand2=xr, as  \
                 turn=1 passes=0 left=0 frozen= Rules=TEAMS phase=Main\r\n";
    let clean = played(&TEAMS, "hand2=AS,XR points3=2C,TH@1+JC@2+XB", "").state();
    assert_eq!(typed.parse(), Ok(clean));
    assert_eq!(mv("  One-Off\t4♣  3 ").to_string(), "oneoff 4C 3");
    assert_eq!(mv("JOKER xb 10d 1").to_string(), "joker XB TD 1");
    for wrong in
        ["", "draw 2C", "joker XB", "jack JC 7H 5", "oneoff 4C 0", "points XC", "return 3C"]
    {
        assert!(wrong.parse::<Move>().is_err(), "{wrong}");
    }
}

#[test]
fn a_refusal_names_the_field_at_fault() {
    let respond = "rules=teams hand2=AD points2=5C phase=respond";
    for (start, text, named) in [
        ("", "hand1=AC", "rules: "),
        ("", "rules=classic", "rules: `classic`"),
        ("rules=cutthroat", "hand4=AC", "hand4: "),
        ("rules=cutthroat", "turn=4", "turn: "),
        ("rules=cutthroat", "points1=5C@4+JC", "points1: "),
        ("rules=cutthroat", "phase=respond oneoff=KC asked=2", "oneoff: "),
        ("rules=teams", "hand5=AC", "`hand5` is not a key"),
        ("rules=teams", "turn=1 turn=2", "turn: "),
        ("rules=teams", "hand1=XB scrap=XB", "scrap: XB is named twice"),
        ("rules=teams", "points1=KC", "points1: KC"),
        ("rules=teams", "points1=5C+JC", "points1: `5C`"),
        ("rules=teams", "points1=5C@2+XB", "points1: XB"),
        ("rules=teams", "points1=5C@1+JC", "points1: each"),
        ("rules=teams", "points1=5C@2+JC@2+JD", "points1: each"),
        ("rules=teams", "permanents1=XB", "permanents1: XB"),
        ("rules=teams", "permanents1=KC@2+JC", "permanents1: JC"),
        ("rules=teams", "passes=1", "passes: "),
        ("rules=teams", "frozen=AC", "frozen: "),
        ("rules=teams", "phase=trim", "phase: "),
        ("rules=teams", "oneoff=AC", "oneoff: "),
        ("rules=teams", "asked=2", "asked: "),
        ("rules=teams", "left=1", "left: "),
        ("rules=teams", "phase=choose oneoff=3C", "oneoff: "),
        ("rules=teams", "hand2=AC phase=choose oneoff=4C seat=2 left=2", "left: "),
        ("rules=teams", "hand3=AC phase=choose oneoff=4C seat=3 left=1", "seat: "),
        (respond, "asked=2", "oneoff: "),
        (respond, "oneoff=AC", "asked: "),
        (respond, "oneoff=AC asked=3", "asked: "),
        (respond, "oneoff=AC asked=2 by=1", "by: "),
        (respond, "oneoff=AC asked=2 counters=2C by=3", "by: "),
        (respond, "oneoff=AC asked=1 counters=9C by=2", "counters: "),
        (respond, "oneoff=KC asked=1 counters=2C by=2", "counters: "),
        (respond, "oneoff=KC asked=2 target=5C", "target: "),
        (respond, "oneoff=2C asked=2 target=5C", "target: "),
        (respond, "oneoff=JC asked=2 target=5C seat=2", "seat: "),
        (respond, "oneoff=4C asked=2 seat=4", "oneoff: "),
        (respond, "oneoff=AC asked=2 hand1=KS frozen=KS", "frozen: "),
        (respond, "oneoff=AC asked=2 points3=TC,TD,AH", "phase: "),
    ] {
        let error = format!("{start} {text} rest=stock").parse::<State>().unwrap_err().to_string();
        assert!(error.starts_with(named), "{text}: {error}");
    }
}

#[test]
fn a_position_has_all_54_cards_its_own_rules_and_a_limit() {
    let refusal = |text: &str| State::parse(&CUTTHROAT, text).unwrap_err().to_string();
    let deal = State::deal(&CUTTHROAT, 1).to_string();
    assert!(
        refusal(&deal[..deal.len() - 3]).contains(&format!("names {}:", &deal[deal.len() - 2..]))
    );
    assert!(refusal("rules=teams rest=stock").starts_with("rules: "));
    assert!(refusal("passes=5 rest=scrap").starts_with("passes: "));
    assert!(refusal(&(deal + &" ".repeat(4096))).contains("4 KiB"));
}
