//! A labelled move is an object that takes the move apart, or else the move and its label.

use alloc::string::String;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::cards::Card;
use crate::moves::Move;
use crate::view::LabelledMove;

/// A legal move, with a sentence that says what it does.
// The fields that follow from the move are for clients, and are not read back.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
struct Readable {
    #[serde(rename = "move")]
    mv: Move,
    /// The move's verb.
    #[serde(skip_deserializing)]
    #[cfg_attr(feature = "schemars1", schemars(transform = list_the_verbs))]
    kind: String,
    /// The card that is played, taken, discarded or returned.
    #[serde(skip_deserializing)]
    card: Option<Card>,
    /// The card that it is aimed at.
    #[serde(skip_deserializing)]
    target: Option<Card>,
    /// What the move does, in English. The wording may change between releases.
    label: String,
}

impl Serialize for LabelledMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return (self.mv, &self.label).serialize(serializer);
        }
        let (kind, label) = (self.kind().into(), self.label.clone());
        Readable { mv: self.mv, kind, card: self.card(), target: self.target(), label }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for LabelledMove {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<LabelledMove, D::Error> {
        let (mv, label) = match deserializer.is_human_readable() {
            true => Readable::deserialize(deserializer).map(|form| (form.mv, form.label))?,
            false => Deserialize::deserialize(deserializer)?,
        };
        Ok(LabelledMove { mv, label })
    }
}

#[cfg(feature = "schemars1")]
super::schema::schema!(LabelledMove, |generator| Readable::json_schema(generator));

#[cfg(feature = "schemars1")]
fn list_the_verbs(schema: &mut schemars::Schema) {
    let verbs = alloc::collections::BTreeSet::from_iter(Move::all().map(|mv| mv.kind().verb()));
    schema.remove("default");
    schema.insert("enum".into(), verbs.into_iter().collect());
}
