//! Errors as data.

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{CLASSIC, Card, Detail, Move, Refusal, State, ViewSetup, Viewer};

use crate::games::{game, game_under, house};

/// The code and the fields on one line, and then those of the cause.
fn data(refusal: impl Into<Refusal>) -> String {
    let refusal = refusal.into();
    let fields = refusal.fields().map(|(name, value)| match value {
        Detail::Number(number) => format!(" {name}={number}"),
        Detail::Text(text) => format!(" {name}='{text}'"),
        Detail::List(texts) => format!(" {name}=[{}]", texts.join(" ")),
        _ => unreachable!(),
    });
    let cause = refusal.cause().map(|cause| format!(" < {}", data(cause.clone())));
    [refusal.code().to_owned()].into_iter().chain(fields).chain(cause).collect()
}

#[test]
fn a_refused_move_has_a_code_and_names_its_cards() {
    let view = game("hand1=7D,3C,JC,2C points2=7H permanents2=QS", "").view(One);
    let cases = [
        ("scuttle 7D 7H", "move.tooLow card='7D' target='7H'"),
        ("jack JC 7H", "move.protected queen='QS' target='7H'"),
        ("points 9S", "move.notHeld card='9S' holder=1"),
        ("oneoff 3C", "move.nothingToActOn card='3C' need='scrap'"),
        ("oneoff 2C 7H", "move.wrongTarget card='2C' target='7H' wanted='permanents'"),
        ("resolve", "move.wrongPhase move='resolve' prompt='turn'"),
        ("pass", "move.stockNotEmpty"),
    ];
    for (mv, expected) in cases {
        let error = view.check(mv.parse().unwrap()).unwrap_err();
        assert_eq!(data(error), expected);
        assert_eq!(Refusal::from(error).to_string(), error.to_string());
    }
}

#[test]
fn a_move_that_a_house_rule_refuses_has_a_code() {
    let two = "turn=2 hand2=9C points2=5C+JC+JD permanents1=KS rest=stock";
    let forced = "turn=2 hand2=7C points2=5C stock=JC rest=stock";
    let cases = [
        (
            &*two.replace("permanents1", "scrap"),
            "",
            "oneoff 9C 5C",
            "move.noSecondTarget card='9C'",
        ),
        (two, "oneoff 9C 5C", "take JD", "move.sameStack first='5C' target='JD'"),
        (two, "oneoff 9C 5C", "draw", "move.wrongPhase move='draw' prompt='secondTarget'"),
        (forced, "oneoff 7C,resolve", "discard JC", "move.mustPlay card='JC'"),
    ];
    for (position, moves, mv, expected) in cases {
        let view = game_under(&house(), position, moves).view(Two);
        assert_eq!(data(view.check(mv.parse().unwrap()).unwrap_err()), expected);
    }
}

#[test]
fn a_check_refuses_a_viewer_who_cannot_move_before_it_looks_at_the_move() {
    let mut game = game("rules=topdeck hand1=4C hand2=KS", "oneoff 4C");
    let refusal = |game: &cuttle_rules::Game, viewer: Viewer| {
        data(game.view(viewer).check("discard KS".parse().unwrap()).unwrap_err())
    };
    assert_eq!(refusal(&game, One.into()), "game.notYourMove player=1 toMove=2");
    game.play(Move::RESOLVE).unwrap();
    assert_eq!(refusal(&game, Two.into()), "game.notYourMove player=2 toMove='chance'");
    assert_eq!(refusal(&game, Viewer::Spectator), "game.spectator");
    game.concede(One).unwrap();
    assert_eq!(refusal(&game, Two.into()), "move.gameOver");
}

#[test]
fn a_refused_position_names_its_field_and_its_cause() {
    let cases = [
        ("hand1=ZZ", "text.inField field='hand1' < text.unexpected expected='a card' text='ZZ'"),
        ("hand1=AC scrap=AC", "position.repeated card='AC' first='hand1' second='scrap'"),
        (
            "phase=respond oneoff=TC rest=stock",
            "position.unplayable field='oneoff' < move.noEffect card='TC'",
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(data(State::parse(&CLASSIC, text).unwrap_err()), expected);
    }
    let short_deck = State::from_deck(&CLASSIC, &Card::ALL[2..]).unwrap_err();
    assert_eq!(data(short_deck), "position.missingFromDeck cards=[AC AD]");
}

#[test]
fn a_refused_view_or_table_has_a_code_too() {
    let mut parts = ViewSetup::new(One);
    parts.hand_sizes = [usize::MAX, 0];
    let forged = parts.build(&CLASSIC).unwrap_err();
    let places = (usize::MAX as u64).min((1 << 53) - 1);
    assert_eq!(data(forged), format!("view.hiddenCount cards=52 places={places}"));
    assert_eq!(data(CLASSIC.to_builder("no name").build().unwrap_err()), "rules.name");
}
