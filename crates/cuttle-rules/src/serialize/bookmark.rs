//! A bookmark is its text, in every format.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::read_text;
use crate::game::Bookmark;

impl Serialize for Bookmark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Bookmark {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Bookmark, D::Error> {
        read_text(deserializer, "a bookmark", str::parse)
    }
}

#[cfg(feature = "schemars1")]
super::schema::schema!(Bookmark, {
    "description": "Stands for the events that a client has. It hands this back as it is.",
    "type": "string",
    "pattern": "^[0-9]+-[0-9a-f]{16}$",
});
