//! A refusal is an object with its cause inside it, or else a list of itself and its causes.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::iter::successors;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::refusal::{Detail, Refusal};

/// The longest chain of a refusal and its causes that is read. Ours are four at most.
const MAX_CHAIN: usize = 16;

/// Why a move, a position, a rule set or a record was refused.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
struct Readable {
    /// What was refused and why, such as `move.tooLow`. It is the same in every release.
    code: String,
    /// The reason in English. Its wording may change between releases.
    message: String,
    /// The cards, places and limits that the reason names. Each code has its own.
    fields: BTreeMap<String, Detail>,
    /// The refusal of a part that led to this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<Box<Refusal>>,
}

/// One link of the chain. A binary format has no limit on nesting, so the links are not nested.
type Link = (String, String, BTreeMap<String, Detail>);

impl Serialize for Refusal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let link = |refusal: &Refusal| -> Link {
            let Refusal { code, message, fields, .. } = refusal.clone();
            (code, message, fields.into_iter().collect())
        };
        if !serializer.is_human_readable() {
            let chain = successors(Some(self), |refusal| refusal.cause());
            return Vec::from_iter(chain.map(link)).serialize(serializer);
        }
        let (code, message, fields) = link(self);
        Readable { code, message, fields, cause: self.cause.clone() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Refusal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Refusal, D::Error> {
        let join = |(code, message, fields): Link, cause| Refusal {
            code,
            message,
            fields: fields.into_iter().collect(),
            cause,
        };
        if deserializer.is_human_readable() {
            let Readable { code, message, fields, cause } = Readable::deserialize(deserializer)?;
            return Ok(join((code, message, fields), cause));
        }
        let links = Vec::<Link>::deserialize(deserializer)?;
        let wrong_length = D::Error::invalid_length(links.len(), &"a refusal and a few causes");
        if links.len() > MAX_CHAIN {
            return Err(wrong_length);
        }
        let chain = links.into_iter().rfold(None, |cause, link| Some(Box::new(join(link, cause))));
        chain.map(|refusal| *refusal).ok_or(wrong_length)
    }
}

/// A number, a text or a list of texts.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Detail", untagged)]
enum Untagged {
    Number(u64),
    Text(String),
    List(Vec<String>),
}

/// The same behind its number in this list, which is stored: add variants at the end.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Detail")]
enum Tagged {
    Number(u64),
    Text(String),
    List(Vec<String>),
}

impl Serialize for Detail {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => Untagged::serialize(self, serializer),
            false => Tagged::serialize(self, serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Detail {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Detail, D::Error> {
        match deserializer.is_human_readable() {
            true => Untagged::deserialize(deserializer),
            false => Tagged::deserialize(deserializer),
        }
    }
}

#[cfg(feature = "schemars1")]
super::schema::schema!(Refusal, |generator| Readable::json_schema(generator));

#[cfg(feature = "schemars1")]
super::schema::schema!(Detail, {
    "description": "The value of a field of a refusal.",
    "anyOf": [
        { "type": "integer", "minimum": 0 },
        { "type": "string" },
        { "type": "array", "items": { "type": "string" } },
    ],
});
