//! A record as it is written, before its moves are replayed.

use cuttle_rules::text::Quoted;
use cuttle_rules::{Ending, Game, Move, Setup};
use serde::de::{Error, IntoDeserializer};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Record;
use super::tags::{Tag, Tags};
use crate::error::{MAX_ITEM_LEN, RecordError, UNFINISHED};
use crate::stored::Stored;
use crate::stored::packed::Packed;
use crate::stored::rules::RulesForm;

/// Starts a binary record. No text starts with the first byte.
pub(super) const MAGIC: [u8; 4] = *b"\x89CUT";

/// A whole game.
// Binary formats write the fields in this order.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema), schemars(rename = "Record"))]
#[serde(rename = "Record", expecting = "a record")]
pub(crate) struct RecordForm {
    version: Version,
    rules: RulesForm,
    /// The first position, in the notation.
    #[cfg_attr(feature = "schemars1", schemars(with = "String"))]
    start: Start,
    /// The moves, those of chance included.
    #[cfg_attr(feature = "schemars1", schemars(with = "Vec<Move>", length(max = Game::MAX_MOVES)))]
    #[serde(deserialize_with = "read_moves")]
    moves: Vec<Move>,
    ending: EndingForm,
    /// Free text, such as names and a date.
    #[cfg_attr(
        feature = "schemars1",
        schemars(with = "std::collections::BTreeMap<String, String>")
    )]
    #[serde(default)]
    tags: Tags,
}

impl RecordForm {
    pub(crate) fn new(record: &Record, readable: bool) -> RecordForm {
        RecordForm {
            version: Version(Record::VERSION.into()),
            rules: RulesForm(*record.rules()),
            start: match readable {
                true => Start::Text(record.start.to_string()),
                false => Start::Packed(Packed::from_position(record.start().into())),
            },
            moves: record.moves.clone(),
            ending: EndingForm(record.ending),
            tags: Tags(record.tags.clone()),
        }
    }

    pub(crate) fn replay(self) -> Result<Record, RecordError> {
        let setup = match self.start {
            Start::Text(text) => text.parse().map_err(|cause| RecordError::Start { cause })?,
            Start::Packed(packed) => packed.to_position().map_err(|_| RecordError::Damaged)?,
        };
        let start = Setup::build(&setup, &self.rules.0)
            .map_err(|cause| RecordError::Start { cause: cause.into() })?;
        let mut record = Record::new(start, self.moves, self.ending.0)?;
        if record.ending != self.ending.0 {
            return Err(RecordError::WrongEnding { stated: self.ending.0, by_rule: record.ending });
        }
        record.tags = self.tags.0;
        Ok(record)
    }
}

/// A readable format refuses what [`Record::to_json`] refuses.
impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let readable = serializer.is_human_readable();
        // Only tags can bring a record past the limit, and JSON takes at most six bytes for one.
        let tag_bytes: usize = self.tags.iter().map(|(key, text)| key.len() + text.len() + 1).sum();
        if readable && tag_bytes > MAX_ITEM_LEN / 12 {
            self.to_json().map_err(serde::ser::Error::custom)?;
        }
        RecordForm::new(self, readable).serialize(serializer)
    }
}

/// Replays every move.
impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
        RecordForm::deserialize(deserializer)?.replay().map_err(D::Error::custom)
    }
}

/// A game is stored as a [`Record`] without tags.
impl Serialize for Stored<&Game> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Record::from(self.0).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Stored<Game> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Stored(Record::deserialize(deserializer)?.to_game()))
    }
}

/// A version that this release reads.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct Version(u64);

pub(super) fn refuse_newer(version: u64) -> Result<(), RecordError> {
    match version > Record::VERSION.into() {
        true => Err(RecordError::NewerVersion { version }),
        false => Ok(()),
    }
}

/// A number, which another program may have rewritten as `1.0` or `"1"`.
pub(super) fn read_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    if !deserializer.is_human_readable() {
        return u64::deserialize(deserializer);
    }
    let Tag(text) = Tag::deserialize(deserializer)?;
    text.parse().map_err(|_| D::Error::custom(format!("{} is not a version", Quoted(&text))))
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Version, D::Error> {
        match read_version(deserializer)? {
            0 => Err(D::Error::custom("there is no version 0")),
            version => refuse_newer(version).map(|()| Version(version)).map_err(D::Error::custom),
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Start {
    Text(String),
    Packed(Packed),
}

impl<'de> Deserialize<'de> for Start {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Start, D::Error> {
        match deserializer.is_human_readable() {
            true => String::deserialize(deserializer).map(Start::Text),
            false => Packed::deserialize(deserializer).map(Start::Packed),
        }
    }
}

fn read_moves<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Move>, D::Error> {
    let moves = Some(Vec::deserialize(deserializer)?).filter(|it| it.len() <= Game::MAX_MOVES);
    moves.ok_or_else(|| D::Error::custom(RecordError::TooManyMoves))
}

/// An ending, or the word `unfinished`. As it cannot be left out, a misspelt key cannot lose a
/// concession.
pub(crate) struct EndingForm(Option<Ending>);

impl Serialize for EndingForm {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            _ if !serializer.is_human_readable() => self.0.serialize(serializer),
            Some(ending) => ending.serialize(serializer),
            None => serializer.serialize_str(UNFINISHED),
        }
    }
}

impl<'de> Deserialize<'de> for EndingForm {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<EndingForm, D::Error> {
        if !deserializer.is_human_readable() {
            return Option::deserialize(deserializer).map(EndingForm);
        }
        match String::deserialize(deserializer)? {
            word if word.trim().eq_ignore_ascii_case(UNFINISHED) => Ok(EndingForm(None)),
            word => Ending::deserialize(word.into_deserializer()).map(Some).map(EndingForm),
        }
    }
}
