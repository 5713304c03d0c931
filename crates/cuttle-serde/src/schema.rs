//! The JSON Schema, generated from the types that do the writing.

use std::borrow::Cow;

use cuttle_rules::{
    Bookmark, Ending, Event, Game, LabelledMove, Message, Outcome, Position, Referee, Refusal,
    Rules, View,
};
use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, RemoveRefSiblings};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::Value;

use crate::client::described_rules::{DescribedForm, DescribedRules};
use crate::client::message::MessageForm;
use crate::client::numbered_event::{NumberedEvent, NumberedForm};
use crate::error::UNFINISHED;
use crate::record::Record;
use crate::record::form::{EndingForm, RecordForm, Version};
use crate::rule_set::Table;
use crate::stored::Stored;
use crate::stored::position::PositionWithRules;
use crate::stored::referee::RefereeForm;
use crate::stored::rules::RulesForm;
use crate::stored::view::{RefereeView, ViewForm};

/// The JSON Schema (draft 2020-12) of what this crate writes: a position, a view, an event, a
/// record, a labelled move, a refusal, a bookmark, a rule set, a referee or its message. Each has
/// a definition of its name under `$defs`.
#[must_use]
pub fn json_schema() -> String {
    let settings = SchemaSettings::draft2020_12().for_serialize();
    // Generators of types copy a definition whose reference has a description beside it.
    let settings = settings
        .with_transform(RecursiveTransform(tidy))
        .with_transform(RemoveRefSiblings::default());
    let mut generator = settings.into_generator();
    let mut schema = json_schema!({
        "$schema": (generator.settings().meta_schema.as_deref()),
        "title": "Cuttle",
        "anyOf": [
            (generator.subschema_for::<Stored<Position>>()),
            (generator.subschema_for::<Stored<View>>()),
            (generator.subschema_for::<RefereeView<'_>>()),
            (generator.subschema_for::<Event>()),
            (generator.subschema_for::<NumberedEvent>()),
            (generator.subschema_for::<Record>()),
            (generator.subschema_for::<Outcome>()),
            (generator.subschema_for::<LabelledMove>()),
            (generator.subschema_for::<Refusal>()),
            (generator.subschema_for::<Bookmark>()),
            (generator.subschema_for::<DescribedRules>()),
            (generator.subschema_for::<Stored<Referee>>()),
            (generator.subschema_for::<Stored<Message>>()),
        ],
    });
    schema.insert("$defs".into(), generator.take_definitions(true).into());
    let mut json = schema.to_value();
    json.sort_all_objects();
    with_each_enum_on_one_line(&format!("{json:#}\n"))
}

/// Takes out what schemars says of Rust and of reading, and makes each union a plain one.
fn tidy(schema: &mut Schema) {
    // `uint8` and its like are no formats of JSON Schema, and strict validators refuse them.
    schema.remove("format");
    schema.remove("default");
    if schema.get("oneOf").is_none() {
        return;
    }
    // A flattened enum has the other fields beside its variants. Give them to each.
    let (Some(Value::Object(fields)), Some(Value::Array(required))) =
        (schema.remove("properties"), schema.remove("required"))
    else {
        return;
    };
    schema.remove("type");
    for variant in schema.get_mut("oneOf").and_then(Value::as_array_mut).into_iter().flatten() {
        variant["properties"].as_object_mut().expect("a variant is tagged").extend(fields.clone());
        variant["required"].as_array_mut().expect("a variant is tagged").extend(required.clone());
    }
}

/// There are thousands of moves.
fn with_each_enum_on_one_line(json: &str) -> String {
    let mut parts = json.split("\"enum\": [");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |joined, part| {
        let (values, rest) = part.split_once(']').expect("a list has an end");
        let values = String::from_iter(values.lines().map(str::trim));
        format!("{joined}\"enum\": [{values}]{rest}")
    })
}

/// Gives a public type the schema of the form in which it is written.
macro_rules! written_as {
    ($($Type:ty => $Form:ty,)+) => {$(
        impl JsonSchema for $Type {
            fn schema_name() -> Cow<'static, str> {
                <$Form>::schema_name()
            }

            fn schema_id() -> Cow<'static, str> {
                <$Form>::schema_id()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                <$Form>::json_schema(generator)
            }
        }
    )+};
}

written_as! {
    DescribedRules => DescribedForm,
    NumberedEvent => NumberedForm,
    Record => RecordForm,
    Stored<Game> => RecordForm,
    Stored<Message> => MessageForm<'static>,
    Stored<Referee> => RefereeForm,
    Stored<Rules> => RulesForm,
    Stored<View> => ViewForm,
}

macro_rules! schema {
    ($Type:ty, $name:literal, |$generator:pat_param| $json:tt) => {
        impl JsonSchema for $Type {
            fn schema_name() -> Cow<'static, str> {
                $name.into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                json_schema!($json)
            }
        }
    };
}

schema!(Stored<Position>, "Position", |generator| {
    "description": "A whole position in the notation, with its rule set unless that is shipped.",
    "anyOf": [
        { "type": "string", "pattern": "^rules=[a-z0-9-]+ turn=[12]( [a-z12]+=[^ ]+)+$" },
        (generator.subschema_for::<PositionWithRules>()),
    ],
});

schema!(RefereeView<'_>, "RefereeView", |generator| {
    "description": "A view with every card.",
    "type": "object",
    "properties": (referees(generator)["properties"]),
    "required": (referees(generator)["required"]),
});

fn referees(generator: &mut SchemaGenerator) -> Value {
    let mut view = Stored::<View>::json_schema(generator).to_value();
    view["properties"]["viewer"] = serde_json::json!({ "type": "string", "const": "referee" });
    view
}

schema!(RulesForm, "Rules", |generator| {
    "description": "The name of a shipped rule set, or all the settings of any other.",
    "anyOf": [
        { "type": "string", "enum": (Vec::from_iter(cuttle_variants::ALL.iter().map(|r| r.name()))) },
        (generator.subschema_for::<Table>()),
    ],
});

schema!(EndingForm, "RecordEnding", |generator| {
    "anyOf": [(generator.subschema_for::<Ending>()), { "type": "string", "const": UNFINISHED }],
});

schema!(Version, "Version", |_| { "type": "integer", "const": (Record::VERSION) });
