use std::path::Path;

use boon::{Compiler, Schemas};
use cuttle_rules::{Card, Move, Position, State, Viewer};
use cuttle_serde::{DescribedRules, NumberedEvent, Record, RefereeView, Stored, json_schema};
use serde::Serialize;
use serde_json::{Value, json};

use crate::client::{bookmark, options, refusals};
use crate::games::random_game;
use crate::house_rules;
use crate::version_1::{one_event_of_each_kind, records};

#[test]
fn the_committed_schema_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("cuttle.schema.json");
    if std::env::var_os("CUTTLE_WRITE_SCHEMA").is_some() {
        std::fs::write(&path, json_schema()).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap();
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
    let [position, view, referee, event, numbered, record] =
        ["Position", "View", "RefereeView", "Event", "NumberedEvent", "Record"].map(validator);
    let random = cuttle_variants::ALL.iter().map(|rules| random_game(State::deal(rules, 8), 8));
    for mut game in records().iter().map(Record::to_game).chain(random).chain(house_rules::games())
    {
        record(&value(Stored(&game))).unwrap();
        referee(&value(RefereeView::from(&game))).unwrap();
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

#[test]
fn what_a_client_is_sent_fits_the_schema() {
    let [option, refusal, mark, rules] =
        ["LabelledMove", "Refusal", "Bookmark", "DescribedRules"].map(validator);
    options().iter().for_each(|labelled| option(&value(labelled)).unwrap());
    refusals().iter().for_each(|refused| refusal(&value(refused)).unwrap());
    mark(&value(bookmark())).unwrap();
    let [stored, message] = ["Referee", "Message"].map(validator);
    for referee in crate::referee::referees() {
        stored(&value(Stored(&referee))).unwrap();
        for viewer in Viewer::ALL {
            message(&value(Stored(referee.message(viewer, Default::default())))).unwrap();
        }
    }
    for &&table in cuttle_variants::ALL {
        rules(&value(DescribedRules::from(table))).unwrap();
    }
}

/// `schema` and all the schemas within it.
fn subschemas(schema: &Value) -> Vec<&Value> {
    let named = ["$defs", "properties"].into_iter().filter_map(|key| schema[key].as_object());
    let listed = ["allOf", "anyOf", "oneOf"].into_iter().filter_map(|key| schema[key].as_array());
    let single = ["items", "additionalProperties"].map(|key| &schema[key]);
    let parts = named.flat_map(|map| map.values()).chain(listed.flatten()).chain(single);
    parts.filter(|part| part.is_object()).flat_map(subschemas).chain([schema]).collect()
}

/// Ajv's strict mode refuses an unknown keyword or format, and warns of a keyword without its type.
#[test]
fn a_strict_validator_knows_every_keyword() {
    let whole: Value = json_schema().parse().unwrap();
    let all = subschemas(&whole);
    assert!(all.len() > 300);
    for (keyword, schema) in
        all.iter().flat_map(|s| s.as_object().unwrap().keys().map(move |k| (k, s)))
    {
        let needed = match &**keyword {
            "$schema" | "$defs" | "$ref" | "title" | "description" | "readOnly" => continue,
            "type" | "enum" | "const" | "allOf" | "anyOf" | "oneOf" => continue,
            "properties" | "required" | "additionalProperties" => "object",
            "items" | "minItems" | "maxItems" | "uniqueItems" => "array",
            "minimum" | "maximum" => "integer",
            "pattern" => "string",
            _ => panic!("`{keyword}` in {schema}"),
        };
        assert_eq!(schema["type"], needed, "`{keyword}` in {schema}");
    }
}

/// A generator of types makes a union only of an `enum` or a `const`.
#[test]
fn generated_types_are_tight() {
    let whole: Value = json_schema().parse().unwrap();
    let definitions = whole["$defs"].as_object().unwrap();
    assert_eq!(definitions["Card"]["enum"], value(Card::ALL.as_slice()));
    assert_eq!(definitions["Move"]["enum"], value(Vec::from_iter(Move::all())));

    let is_any_string = |schema: &&Value| {
        schema["type"] == "string" && schema["enum"].is_null() && schema["const"].is_null()
    };
    let strings = |(name, schema)| {
        let count = subschemas(schema).into_iter().filter(is_any_string).count();
        (count > 0).then(|| format!("{name} {count}"))
    };
    // Positions, names, tags, sentences, and the code and the fields of a refusal.
    let events = definitions["Event"]["oneOf"].as_array().unwrap().len();
    assert_eq!(
        Vec::from_iter(definitions.iter().filter_map(strings)).join(", "),
        format!(
            "Bookmark 1, Detail 2, LabelledMove 1, NumberedEvent {events}, Position 1, \
             PositionWithRules 1, Record 2, Refusal 2, RuleCardEntry 2, Table 1"
        )
    );

    for union in ["Event", "NumberedEvent"].map(|name| &definitions[name]) {
        assert!(union["properties"].is_null());
        for variant in union["oneOf"].as_array().unwrap() {
            assert!(variant["properties"]["type"]["const"].is_string(), "{variant}");
            assert!(variant["required"].as_array().unwrap().contains(&json!("type")), "{variant}");
        }
    }
}
