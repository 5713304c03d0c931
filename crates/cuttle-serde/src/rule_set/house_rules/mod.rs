//! House rules: a rule set as a TOML file.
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
//! assert_eq!(from_toml(to_toml(&rules)?)?, rules);
//! # Ok::<(), cuttle_serde::house_rules::TomlError>(())
//! ```

mod error;
mod text;

use cuttle_rules::declared::Value;
use cuttle_rules::{Rank, Rules, RulesError};
use cuttle_variants::MAIN;

pub use super::error::{Cause, MAX_FILE_LEN, TableError};
pub use error::TomlError;

use super::Table;
use super::entry::{Content, Entry, Topic};
use super::read_text::{self, Syntax};

/// Reads a house-rule file, from its text or its bytes: UTF-8, or UTF-16 with a byte-order mark.
///
/// A file with `[oneoffs]` needs a `base`, which may be `"none"`, unless it has all ten ranks or
/// all settings. One with neither starts from `classic`.
///
/// # Errors
/// If the file is past [`MAX_FILE_LEN`], is not TOML, has an unknown key or word, takes the name
/// of one of [`MAIN`] for other rules, or describes no playable game.
pub fn from_toml(file: impl AsRef<[u8]>) -> Result<Rules, TomlError> {
    let text = text::prepare(file.as_ref())?;
    let refusal = |cause, offset: Option<usize>| {
        TomlError::new(offset.map(|offset| text::line_at(&text, offset)), cause)
    };
    let file = toml::Deserializer::parse(&text).map_err(|error| (error, None));
    let file = file.and_then(|file| read_text::read(Syntax::Toml, file));
    let table = file.map(Table).map_err(|(error, fault)| {
        let at = error.span().map(|span| span.start);
        let syntax = || (syntax(error.message(), &text, at.unwrap_or(0)), None);
        let (cause, key) = fault.map_or_else(syntax, |fault| *fault);
        refusal(cause, key.or(at))
    })?;

    let rules = table.to_rules().map_err(|error| {
        let offset = at_fault(&error, &table).map(|entry| entry.offset);
        refusal(error.into(), offset)
    })?;
    check_name(&rules).map_err(|cause| refusal(cause, table.0.part("name").map(|it| it.offset)))?;
    Ok(rules)
}

/// A position names its rule set, so these names keep their meaning. They never grow, or a release
/// could spoil a file.
fn check_name(rules: &Rules) -> Result<(), Cause> {
    match MAIN.iter().any(|&shipped| shipped.name() == rules.name() && shipped != rules) {
        true => Err(Cause::ShippedName { name: rules.name().to_owned() }),
        false => Ok(()),
    }
}

/// The parser's `message` about the byte `at`, or plainer words for the commonest slips.
fn syntax(message: &str, text: &str, at: usize) -> Cause {
    let (before, after) = text.split_at_checked(at).unwrap_or_default();
    let before = before.rsplit('\n').next().unwrap_or_default();
    let line = [before, after.lines().next().unwrap_or_default()].concat();
    let key = line.split(['=', '[', '#']).next().unwrap_or_default().trim();
    let message = if before.trim_end().ends_with('=') && after.starts_with(char::is_alphabetic) {
        "string values must be quoted, and a yes or a no is `true` or `false`"
    } else if key.contains([' ', ':', '/']) && !key.contains(',') {
        "write `key = value`, with `_` for a space in the key, and start a comment with `#`"
    } else {
        message
    };
    Cause::Syntax { message: message.to_owned() }
}

/// The key that `error` is about, if the file has it.
#[deny(clippy::wildcard_enum_match_arm)]
fn at_fault<'t>(error: &TableError, table: &'t Table) -> Option<&'t Entry> {
    let oneoff = |rank, key| table.oneoff(rank).map(|oneoff| oneoff.part(key).unwrap_or(oneoff));
    table.0.part(match *error {
        TableError::MissingParameter { rank, key }
        | TableError::StrayParameter { rank, key, .. } => return oneoff(rank, key),
        TableError::MissingName => "name",
        TableError::MissingBase => "oneoffs",
        TableError::Rules(error) => match error {
            RulesError::Count { rank, .. }
            | RulesError::TargetCount { rank }
            | RulesError::FreezesTwoCards { rank }
            | RulesError::TwoWinners { rank } => return oneoff(rank, "count"),
            RulesError::DownTo { rank } => return oneoff(rank, "down_to"),
            RulesError::FreezesOwnCard { rank } => return oneoff(rank, "to"),
            RulesError::Name => "name",
            RulesError::Goal | RulesError::RisingGoals => "goals",
            RulesError::Deal => "deal",
            RulesError::StalematePasses => "stalemate_passes",
            RulesError::HandLimit | RulesError::StuckHand { .. } => "hand_limit",
            RulesError::HeadStart => "head_start",
            // The reader refuses these where it meets them.
            RulesError::FaceCardEffect { .. } | RulesError::FaceCardCounter { .. } => return None,
            _ => return None,
        },
    })
}

/// Writes the whole rule set, so that it needs no `base`.
///
/// # Errors
/// If `rules` has the name of one of [`MAIN`] and other settings, which [`from_toml`] would refuse.
pub fn to_toml(rules: &Rules) -> Result<String, TomlError> {
    check_name(rules).map_err(|cause| TomlError::new(None, cause))?;
    let table = Table::from(rules);
    let settings = table.0.parts().iter().filter(|entry| entry.topic != Topic::OneOffs);
    let mut lines = Vec::from_iter(settings.map(assignment));
    lines.push("\n[oneoffs]".to_owned());
    for rank in Rank::NUMBERS {
        lines.push(table.oneoff(rank).map_or(format!("{rank} = \"none\""), assignment));
    }
    Ok(lines.join("\n") + "\n")
}

/// `key = value`, on one line.
fn assignment(entry: &Entry) -> String {
    let word = |place: u8| entry.topic.words()[usize::from(place)];
    let value = match entry.content {
        Content::Name(ref name) => format!("\"{name}\""),
        Content::Value(Value::Switch(on)) => on.to_string(),
        Content::Value(Value::Number(number)) => number.to_string(),
        Content::Value(Value::Pair(pair)) => format!("{pair:?}"),
        Content::Value(Value::Goals(goals)) => format!("{goals:?}"),
        Content::Value(Value::Word(place) | Value::Limit(place @ 0, _)) => {
            format!("\"{}\"", word(place))
        }
        Content::Value(Value::Limit(place, size)) => format!("{{ {} = {size} }}", word(place)),
        Content::Parts(ref parts) => {
            format!("{{ {} }}", Vec::from_iter(parts.iter().map(assignment)).join(", "))
        }
    };
    format!("{} = {value}", entry.topic.name())
}
