//! The JSON Schema, generated from the types that do the writing.

use std::borrow::Cow;

use cuttle_rules::{Ending, Game, Outcome, Position, Rules, View};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use crate::error::UNFINISHED;
use crate::numbered::{NumberedEvent, NumberedForm};
use crate::record::Record;
use crate::record::form::{EndingForm, RecordForm, Version};
use crate::stored::Stored;
use crate::stored::position::PositionWithRules;
use crate::stored::rules::RulesForm;
use crate::stored::view::ViewForm;
use crate::table::Table;

/// The JSON Schema (draft 2020-12) of what this crate writes: a position, a view, an event or a
/// record. Each has a definition of its name under `$defs`.
#[must_use]
pub fn json_schema() -> String {
    let mut generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    let mut schema = json_schema!({
        "$schema": (generator.settings().meta_schema.as_deref()),
        "title": "Cuttle",
        "anyOf": [
            (generator.subschema_for::<Stored<Position>>()),
            (generator.subschema_for::<Stored<View>>()),
            (generator.subschema_for::<cuttle_rules::Event>()),
            (generator.subschema_for::<NumberedEvent>()),
            (generator.subschema_for::<Record>()),
            (generator.subschema_for::<Outcome>()),
        ],
    });
    schema.insert("$defs".into(), generator.take_definitions(true).into());
    let mut json = schema.to_value();
    json.sort_all_objects();
    format!("{json:#}\n")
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
    NumberedEvent => NumberedForm,
    Record => RecordForm,
    Stored<Game> => RecordForm,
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
    "description": "A whole position in the notation, with its table unless that is shipped.",
    "anyOf": [
        { "type": "string", "pattern": "^rules=[a-z0-9-]+ turn=[12]( [a-z12]+=[^ ]+)+$" },
        (generator.subschema_for::<PositionWithRules>()),
    ],
});

schema!(RulesForm, "Rules", |generator| {
    "description": "The name of a shipped rule set, or a whole table.",
    "anyOf": [
        { "type": "string", "enum": (Vec::from_iter(cuttle_variants::ALL.iter().map(|r| r.name()))) },
        (table(generator)),
    ],
});

/// A table leaves out the keys that it has no value for, which only its schema for reading allows.
fn table(generator: &mut SchemaGenerator) -> Schema {
    let mut reading = generator.settings().clone().for_deserialize().into_generator();
    let table = reading.subschema_for::<Table>();
    generator.definitions_mut().extend(reading.take_definitions(false));
    table
}

schema!(EndingForm, "RecordEnding", |generator| {
    "anyOf": [(generator.subschema_for::<Ending>()), { "type": "string", "const": UNFINISHED }],
});

schema!(Version, "Version", |_| { "type": "integer", "const": (Record::VERSION) });
