//! A bookmark or a request is its text, in every format.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::read_text;
use crate::game::Bookmark;
use crate::referee::Request;

macro_rules! as_text {
    ($($Type:ident, $expected:literal;)+) => {$(
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$Type, D::Error> {
                read_text(deserializer, $expected, str::parse)
            }
        }
    )+};
}

as_text! {
    Bookmark, "a bookmark";
    Request, "a request";
}

#[cfg(feature = "schemars1")]
super::schema::schema!(Bookmark, {
    "description": "Stands for the events that a client has. It hands this back as it is.",
    "type": "string",
    "pattern": "^[0-9]+-[0-9a-f]{16}$",
});

#[cfg(feature = "schemars1")]
super::schema::schema!(Request, |generator| schemars::json_schema!({
    "description": "What a player asks of the referee.",
    "anyOf": [
        (generator.subschema_for::<crate::moves::Move>()),
        { "type": "string", "enum": (Request::BESIDES_MOVES) },
    ],
}));
