use std::path::Path;

use boon::{Compiler, Schemas};
use cuttle_rules::{Position, State, Viewer};
use cuttle_serde::{NumberedEvent, Record, Stored, json_schema};
use serde::Serialize;
use serde_json::{Value, json};

use crate::games::random_game;
use crate::version_1::{one_event_of_each_kind, records};

#[test]
fn the_committed_schema_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("cuttle.schema.json");
    if std::env::var_os("CUTTLE_WRITE_SCHEMA").is_some() {
        std::fs::write(&path, json_schema()).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(committed == json_schema(), "run this test again with CUTTLE_WRITE_SCHEMA=1");
}

/// Validates against one definition, and refuses a field that it does not describe.
fn validator(name: &str) -> impl Fn(&Value) -> Result<(), String> + use<> {
    let whole: Value = serde_json::from_str(&json_schema()).unwrap();
    let schema = json!({
        "$schema": whole["$schema"],
        "$defs": whole["$defs"],
        "$ref": format!("#/$defs/{name}"),
        "unevaluatedProperties": false,
    });
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler.add_resource("urn:cuttle", schema).unwrap();
    let index = compiler.compile("urn:cuttle", &mut schemas).unwrap();
    move |value| schemas.validate(value, index).map_err(|error| format!("{value}: {error:#}"))
}

fn value(of: impl Serialize) -> Value {
    serde_json::to_value(of).unwrap()
}

#[test]
fn real_output_fits_the_schema() {
    let [position, view, event, numbered, record] =
        ["Position", "View", "Event", "NumberedEvent", "Record"].map(validator);
    let random = cuttle_variants::ALL.iter().map(|rules| random_game(State::deal(rules, 8), 8));
    for mut game in records().iter().map(Record::to_game).chain(random) {
        record(&value(Stored(&game))).unwrap();
        loop {
            position(&value(Stored(game.state()))).unwrap();
            Viewer::ALL.iter().for_each(|&who| view(&value(Stored(game.view(who)))).unwrap());
            if !(game.undo() && game.undo()) {
                break;
            }
        }
    }
    for told in
        records()[2].to_game().events(Viewer::Spectator).iter().chain(&one_event_of_each_kind())
    {
        event(&value(told)).unwrap();
        numbered(&value(NumberedEvent::from((0, *told)))).unwrap();
    }
    records().iter().for_each(|stored| record(&value(stored)).unwrap());
}

#[test]
fn the_schema_refuses_what_is_never_written() {
    let game = records()[2].to_game();
    let cases = [
        ("View", value(Stored(game.view(Viewer::Spectator))), "/players/0/hand", json!(["1C"])),
        ("View", value(Stored(game.view(Viewer::Spectator))), "/status", json!(null)),
        ("Record", value(&records()[0]), "/moves/0", json!("points")),
        ("Record", value(&records()[0]), "/version", json!(2)),
        ("Event", value(one_event_of_each_kind()[4]), "/to", json!("hand3")),
        ("Position", value(Stored(Position::from(game.state()))), "", json!("hand1=AC")),
    ];
    for (name, mut output, pointer, wrong) in cases {
        *output.pointer_mut(pointer).unwrap() = wrong;
        assert!(validator(name)(&output).is_err(), "{name} {pointer}");
    }
}
