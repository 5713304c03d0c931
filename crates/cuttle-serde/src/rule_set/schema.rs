//! The JSON Schema of a rule set, from the declarations.

use std::borrow::Cow;

use cuttle_rules::Rules;
use cuttle_rules::declared::{self, Bounds, EFFECTS, Field, Key, Presence, Range};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value, json};

use super::Table;
use super::entry::Topic;

impl JsonSchema for Table {
    fn schema_name() -> Cow<'static, str> {
        "Table".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let oneoff = generator.subschema_for::<OneOff>();
        let ranks = Topic::OneOffs.parts().into_iter().map(|rank| (rank.name(), json!(oneoff)));
        let mut keys = described(declared::settings(&mut Rules::builder("")));
        keys.push(("name", json!({ "type": "string", "pattern": "^[a-z0-9-]{1,32}$" })));
        keys.push(("base", json!({ "type": "string", "enum": super::bases() })));
        keys.push(("oneoffs", object(ranks.collect(), &[])));
        json_schema!({
            "description": "A rule set. What is left out is as in its `base`, or else as in \
                            `classic`. One with `oneoffs` needs a `base`, unless it has all ten \
                            ranks or all settings: a rank that is left out then has no one-off.",
            "type": "object",
            "properties": (object(keys, &[])["properties"]),
            "required": ["name"],
            "additionalProperties": false,
        })
    }
}

struct OneOff;

impl JsonSchema for OneOff {
    fn schema_name() -> Cow<'static, str> {
        "OneOff".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let effects = EFFECTS.map(|(word, mut oneoff)| {
            let fields = declared::parameters(&mut oneoff);
            let required = fields.iter().filter(|field| field.key.presence == Presence::Required);
            let required =
                Vec::from_iter(["effect"].into_iter().chain(required.map(|f| f.key.name)));
            let mut keys = described(fields);
            keys.push(("effect", json!({ "type": "string", "const": word })));
            object(keys, &required)
        });
        json_schema!({ "description": "An effect, with its parameters.", "oneOf": effects })
    }
}

fn object(keys: Vec<(&str, Value)>, required: &[&str]) -> Value {
    let keys = Map::from_iter(keys.into_iter().map(|(name, schema)| (name.to_owned(), schema)));
    json!({ "type": "object", "properties": keys, "required": required, "additionalProperties": false })
}

fn described(fields: Vec<Field<'_>>) -> Vec<(&'static str, Value)> {
    let describe = |Field { key, .. }| {
        let mut schema = values(key);
        schema["description"] = key.meaning.into();
        (key.name, schema)
    };
    fields.into_iter().map(describe).collect()
}

fn values(key: Key) -> Value {
    let number = |Bounds { min, max }| json!({ "type": "integer", "minimum": min, "maximum": max });
    let list = |len: u8, bounds| json!({ "type": "array", "items": number(bounds), "minItems": len, "maxItems": len });
    let words = Topic::Declared(key).words();
    match key.range {
        Range::Switch => json!({ "type": "boolean" }),
        Range::Number(bounds) => number(bounds),
        Range::Pair(bounds) => list(2, bounds),
        Range::Goals(first) => list(5, Bounds { min: 0, ..first }),
        Range::Word(_) | Range::Counter => json!({ "type": "string", "enum": words }),
        Range::Limit(bounds) => {
            let limits =
                words[1..].iter().map(|&word| object(vec![(word, number(bounds))], &[word]));
            let none = json!({ "type": "string", "const": words[0] });
            json!({ "oneOf": Vec::from_iter([none].into_iter().chain(limits)) })
        }
    }
}
