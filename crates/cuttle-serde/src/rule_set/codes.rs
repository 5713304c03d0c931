//! The code and the fields of each error of a rule set. Clients rely on them, so none may ever change.

use cuttle_rules::text::Excerpt;
use cuttle_rules::{Detail, Refusal};
use serde::Deserialize;
use serde_json::Value;

use super::error::{Cause, MAX_DEPTH, MAX_FILE_LEN, TableError};
#[cfg(feature = "toml")]
use super::house_rules::TomlError;
use super::read_text::Syntax;
use super::{Table, read_text};
use crate::codes::by_value;
use crate::stored::rules::RulesForm;

by_value!(Cause, TableError);
#[cfg(feature = "toml")]
by_value!(TomlError);

/// Why `json` is no rule set, if it is none. Serde's own error keeps only the words.
pub(crate) fn refusal_of(json: &Value) -> Option<Refusal> {
    if let Value::String(name) = json {
        let error = RulesForm::deserialize(json).err()?;
        let refusal = Refusal::new("table.unknownName", error);
        return Some(refusal.with("name", Excerpt(name, 40).to_string()));
    }
    match read_text::read(Syntax::Other, json) {
        Ok(entry) => Table(entry).to_rules().err().map(Refusal::from),
        Err((_, fault)) => Some(fault?.0.into()),
    }
}

#[cfg(feature = "toml")]
impl From<&TomlError> for Refusal {
    fn from(error: &TomlError) -> Refusal {
        use crate::codes::{WithAny, placed};
        placed(error.cause(), error).with_any("line", error.line().map(Detail::Number))
    }
}

impl From<&TableError> for Refusal {
    fn from(error: &TableError) -> Refusal {
        use TableError as E;
        let code = |code| Refusal::new(code, error);
        match *error {
            E::MissingName => code("table.missingName"),
            E::MissingBase => code("table.missingBase"),
            E::MissingParameter { rank, key } => {
                code("table.missingParameter").with("rank", rank).with("key", key)
            }
            E::StrayParameter { rank, effect, key } => code("table.strayParameter")
                .with("rank", rank)
                .with("effect", effect)
                .with("key", key),
            E::Rules(error) => error.into(),
        }
    }
}

impl From<&Cause> for Refusal {
    fn from(error: &Cause) -> Refusal {
        use Cause as E;
        let list = |words: &[&str]| Detail::List(words.iter().map(|&word| word.into()).collect());
        let code = |code| Refusal::new(code, error);
        match error {
            E::TooLarge => code("table.tooLarge").with("limit", MAX_FILE_LEN),
            E::TooDeep => code("table.tooDeep").with("limit", MAX_DEPTH),
            E::NotText => code("table.notText"),
            E::Syntax { .. } => code("table.syntax"),
            E::UnknownKey { key, nearest, known } => code("table.unknownKey")
                .with("key", &**key)
                .with("nearest", *nearest)
                .with("known", list(known)),
            E::UnknownWord { key, word, nearest, known } => code("table.unknownWord")
                .with("key", &**key)
                .with("word", &**word)
                .with("nearest", *nearest)
                .with("known", list(known)),
            E::UnknownRank { word, nearest } => {
                code("table.unknownRank").with("word", &**word).with("nearest", *nearest)
            }
            E::Unsupported { key, .. } => code("table.unsupported").with("key", &**key),
            E::Misplaced { key } => code("table.misplaced").with("key", *key),
            E::MisplacedRank { key } => code("table.misplacedRank").with("key", &**key),
            E::ShippedName { name } => code("table.shippedName").with("name", &**name),
            E::Repeated { key } => code("table.repeated").with("key", &**key),
            E::WrongForm { key, .. } => code("table.wrongForm").with("key", &**key),
            E::Table(error) => error.into(),
        }
    }
}
