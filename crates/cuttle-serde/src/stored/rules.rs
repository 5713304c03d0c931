//! A rule set as part of a stored value: a name or a code if it is shipped, and otherwise in full.

use std::fmt;
use std::str::FromStr;

use cuttle_rules::text::Quoted;
use cuttle_rules::{Refusal, Rules};
use cuttle_variants::ALL;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Stored;
use crate::error::{MAX_ITEM_LEN, ReadError};
use crate::json::words_of;
use crate::rule_set::Table;
use crate::rule_set::codes::refusal_of;

/// Each shipped rule set, with its code in binary formats.
fn shipped() -> impl Iterator<Item = (u8, &'static Rules)> {
    (1..).zip(ALL.iter().copied())
}

/// The code that all the settings follow.
const WRITTEN_OUT: u8 = 0;

/// The code of `rules`, if it equals a shipped rule set in every setting. A name is not enough.
pub(crate) fn shipped_code(rules: &Rules) -> Option<u8> {
    shipped().find(|(_, shipped)| *shipped == rules).map(|(code, _)| code)
}

#[derive(Clone, Copy)]
pub(crate) struct RulesForm(pub(crate) Rules);

impl RulesForm {
    /// A stored rule set may have any shipped name: a later release may ship any name, and the value
    /// must still open as what it was.
    fn from_table<E: Error>(table: Table) -> Result<RulesForm, E> {
        table.to_rules().map(RulesForm).map_err(E::custom)
    }
}

impl Serialize for RulesForm {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (shipped_code(&self.0), serializer.is_human_readable()) {
            (Some(_), true) => serializer.serialize_str(self.0.name()),
            (None, true) => Table::from(&self.0).serialize(serializer),
            (Some(code), false) => (code, None::<Table>).serialize(serializer),
            (None, false) => (WRITTEN_OUT, Some(Table::from(&self.0))).serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for RulesForm {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<RulesForm, D::Error> {
        if deserializer.is_human_readable() {
            return deserializer.deserialize_any(NameOrTable);
        }
        let (code, table) = <(u8, Option<Table>)>::deserialize(deserializer)?;
        match (shipped().find(|shipped| shipped.0 == code), table) {
            (Some((_, rules)), None) => Ok(RulesForm(*rules)),
            (_, Some(table)) if code == WRITTEN_OUT => RulesForm::from_table(table),
            _ => Err(D::Error::custom(format_args!("{code} is not the code of a rule set"))),
        }
    }
}

struct NameOrTable;

impl<'de> Visitor<'de> for NameOrTable {
    type Value = RulesForm;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of a shipped rule set, or an object of settings")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<RulesForm, E> {
        let rules = cuttle_variants::by_name(name.trim()).ok_or_else(|| {
            let names: Vec<&str> = ALL.iter().map(|rules| rules.name()).collect();
            E::custom(format!("{} is not a shipped rule set ({})", Quoted(name), names.join(", ")))
        })?;
        Ok(RulesForm(*rules))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<RulesForm, A::Error> {
        RulesForm::from_table(Table::deserialize(MapAccessDeserializer::new(map))?)
    }
}

/// Reads the JSON of a rule set: a shipped name in quotes, or an object.
///
/// ```
/// use cuttle_rules::Rules;
/// use cuttle_serde::Stored;
///
/// let refusal = r#"{"name":"mine","deal":[5,60]}"#.parse::<Stored<Rules>>().unwrap_err();
/// assert_eq!(refusal.code(), "rules.deal");
/// ```
impl FromStr for Stored<Rules> {
    type Err = Refusal;

    fn from_str(json: &str) -> Result<Stored<Rules>, Refusal> {
        if json.len() > MAX_ITEM_LEN {
            return Err(ReadError::TooLarge { line: 1 }.into());
        }
        let json = json.trim_start_matches('\u{feff}');
        serde_json::from_str(json).map_err(|error| {
            let malformed = || ReadError::malformed(error.line().max(1) as u64, words_of(&error));
            json.parse().ok().as_ref().and_then(refusal_of).unwrap_or_else(|| malformed().into())
        })
    }
}

#[test]
fn the_code_of_a_shipped_table_never_changes() {
    let names = "classic topdeck beamer cuttle-cards cuttle-cards-1-0-0 cuttle-cards-1-0-1 \
                 cuttle-cards-2-0-0";
    for (code, name) in (1..).zip(names.split(' ')) {
        assert_eq!(cuttle_variants::by_name(name).and_then(shipped_code), Some(code));
    }
}
