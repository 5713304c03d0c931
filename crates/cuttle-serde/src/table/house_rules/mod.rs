//! House rules: a rule table as a TOML file.
//!
//! A file has a `name`, perhaps a shipped rule set as its `base`, and what it changes.
//!
//! ```
//! use cuttle_rules::{Effect, Rank};
//! use cuttle_serde::house_rules::{from_toml, to_toml};
//!
//! let rules = from_toml(
//!     r#"
//!     name = "big-five"
//!     base = "classic"
//!
//!     [oneoffs]
//!     5 = { count = 3 }
//!     "#,
//! )?;
//! assert_eq!(rules.effect(Rank::Five), Some(Effect::draw(3)));
//! assert_eq!(from_toml(to_toml(&rules))?, rules);
//! # Ok::<(), cuttle_serde::house_rules::TomlError>(())
//! ```

mod error;
mod node;
mod text;
mod value;

use cuttle_rules::{CLASSIC, Rank, Rules, RulesError};
use toml::de::{DeTable, DeValue};

pub use super::TableError;
pub use error::{Cause, TomlError};
pub(super) use node::Node;
pub(super) use value::{Keyed, Value};

use super::words::{NumberRank, Word};
use super::{OneOff, Table};

/// The most bytes that a house-rule file may have.
pub const MAX_FILE_LEN: usize = 64 << 10;

/// Reads a house-rule file, from its text or from its bytes in UTF-8 or UTF-16.
///
/// Without a `base`, the file starts from `classic`, and its `[oneoffs]`, if it has them, are the
/// only ones.
///
/// # Errors
/// If the file is past [`MAX_FILE_LEN`], is not TOML, has an unknown key or word, takes the name
/// of a shipped rule set, or describes no playable game.
pub fn from_toml(file: impl AsRef<[u8]>) -> Result<Rules, TomlError> {
    let text = text::prepare(file.as_ref())?;
    let document = DeTable::parse(&text).map_err(|error| {
        let line = error.span().map(|span| text::line_at(&text, span.start));
        // The parser takes a bare `none` for a misspelt `nan`.
        let message = match error.message() {
            message if message.contains("`nan`") => "string values must be quoted",
            message => message,
        };
        TomlError::new(line, Cause::Syntax { message: message.to_owned() })
    })?;
    let document = DeValue::Table(document.into_inner());
    let root = Node::root(&text, &document);

    let mut table = Table::default();
    let mut base = None;
    for (key, node) in root.fields(&[&["base"], Table::KEYS].concat())? {
        match key {
            "base" => base = Some(read_base(&node)?),
            _ => table.set(key, &node)?,
        }
    }
    // A position names its table, so a shipped name must always mean the shipped rules.
    if let Some(name) = table.name.take_if(|name| cuttle_variants::by_name(name).is_some()) {
        let line = root.get("name").map(|node| node.line());
        return Err(TomlError::new(line, Cause::ShippedName { name }));
    }
    build(table, base).map_err(|error| TomlError::new(line_of(&error, &root), error.into()))
}

/// Writes the whole table, with no `base`. A shipped table must be renamed before it is read back.
#[must_use]
pub fn to_toml(rules: &Rules) -> String {
    let mut lines = Table { oneoffs: None, ..rules.into() }.assignments();
    lines.push("\n[oneoffs]".to_owned());
    for &(key, rank) in NumberRank::ALL {
        let oneoff = rules.effect(rank.into()).map(|effect| OneOff::from(effect).write());
        lines.push(format!("{key} = {}", oneoff.as_deref().unwrap_or("\"none\"")));
    }
    lines.join("\n") + "\n"
}

fn read_base(node: &Node<'_>) -> Result<&'static Rules, TomlError> {
    let shipped = cuttle_variants::ALL.iter().map(|&rules| (rules.name(), rules));
    node.word(&Vec::from_iter(shipped))
}

fn build(mut table: Table, base: Option<&Rules>) -> Result<Rules, TableError> {
    // A file that says nothing of one-offs does not mean a game without any.
    let base = base.or(table.oneoffs.is_none().then_some(&CLASSIC));
    let Some(base) = base else { return table.try_into() };
    // A one-off that names no effect changes the parameters of the base's.
    for (&rank, oneoff) in table.oneoffs.iter_mut().flatten() {
        if let (None, Some(effect)) = (oneoff.effect, base.effect(rank.into())) {
            *oneoff = std::mem::take(oneoff).or(effect.into());
        }
    }
    table.over(Some(base))
}

/// The line of the setting that `error` is about, if the file has it.
fn line_of(error: &TableError, root: &Node<'_>) -> Option<u64> {
    let oneoff = |rank: Rank, key| {
        let ranks = root.get("oneoffs")?.entries().ok()?;
        let node = ranks.into_iter().find(|node| value::rank(node.key()) == Some(rank))?;
        Some(node.get(key).unwrap_or(node).line())
    };
    let key = match *error {
        TableError::MissingParameter { rank, key }
        | TableError::StrayParameter { rank, key, .. } => return oneoff(rank, key),
        TableError::MissingName => "name",
        TableError::Rules(error) => match error {
            RulesError::Count { rank, .. } => return oneoff(rank, "count"),
            RulesError::DownTo { rank } => return oneoff(rank, "down_to"),
            RulesError::FreezesOwnCard { rank } => return oneoff(rank, "to"),
            RulesError::Name => "name",
            RulesError::Goal | RulesError::RisingGoals => "goals",
            RulesError::Deal => "deal",
            RulesError::StalematePasses => "stalemate_passes",
            RulesError::HandLimit | RulesError::StuckHand { .. } => "hand_limit",
            _ => return None,
        },
    };
    root.get(key).map(|node| node.line())
}
