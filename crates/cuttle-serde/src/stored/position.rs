//! A stored position is its text, with the rule set beside it unless that is shipped.

use std::fmt;

use cuttle_rules::{Position, State};
use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Stored;
use super::packed::Packed;
use super::rules::{RulesForm, shipped_code};

/// A position under house rules.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
pub(crate) struct PositionWithRules {
    rules: RulesForm,
    /// The position in the notation.
    position: String,
}

impl Serialize for Stored<&State<'_>> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (state, rules) = (self.0, RulesForm(*self.rules()));
        if !serializer.is_human_readable() {
            (rules, Packed::from_position((*state).into())).serialize(serializer)
        } else if shipped_code(state.rules()).is_some() {
            serializer.collect_str(state)
        } else {
            PositionWithRules { rules, position: state.to_string() }.serialize(serializer)
        }
    }
}

impl Serialize for Stored<&Position> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored(self.state()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Stored<Position> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return deserializer.deserialize_any(TextOrObject).map(Stored);
        }
        let (RulesForm(rules), packed) = <(RulesForm, Packed)>::deserialize(deserializer)?;
        let setup = packed.to_position().map_err(D::Error::custom)?;
        Ok(Stored(setup.build(&rules).map_err(D::Error::custom)?.into()))
    }
}

struct TextOrObject;

impl<'de> Visitor<'de> for TextOrObject {
    type Value = Position;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the text of a position, or an object with its rules and that text")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Position, E> {
        cuttle_variants::parse(text).map(Position::from).map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Position, A::Error> {
        let form = PositionWithRules::deserialize(MapAccessDeserializer::new(map))?;
        State::parse(&form.rules.0, &form.position).map(Position::from).map_err(A::Error::custom)
    }
}
