//! Why a rule set is refused.

use cuttle_rules::text::{Escaped, Quoted};
use cuttle_rules::{Rank, RulesError};

use super::likeness::{guess, is_near};

/// The most bytes that a house-rule file may have.
pub const MAX_FILE_LEN: usize = 64 << 10;
/// Twice the nesting that a rule set needs.
pub(super) const MAX_DEPTH: usize = 6;

/// Why the settings describe no rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum TableError {
    /// There is no `name`.
    #[error("the rule set needs a `name`")]
    MissingName,
    /// Some one-offs are given, and nothing says whether the other ranks have any.
    #[error(
        "there is no `base`, so the other ranks' one-offs are unclear: add `base = \"classic\"` \
         to keep those of classic, or `base = \"none\"` to have only the ones that are listed"
    )]
    MissingBase,
    /// The one-off of `rank` lacks `key`.
    #[error("the {}'s one-off needs `{key}`", rank.name())]
    MissingParameter { rank: Rank, key: &'static str },
    /// The one-off of `rank` has `key`, which its `effect` does not take.
    #[error("the {}'s one-off is `{effect}`, which takes no `{key}`", rank.name())]
    StrayParameter { rank: Rank, effect: &'static str, key: &'static str },
    /// A setting is out of range, or has no clear meaning beside the others.
    #[error(transparent)]
    Rules(#[from] RulesError),
}

/// What is wrong with a house-rule file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum Cause {
    /// The file is longer than [`MAX_FILE_LEN`].
    #[error("the file is past the limit of {} KiB", MAX_FILE_LEN >> 10)]
    TooLarge,
    /// Brackets or dotted keys go deeper than any rule set needs.
    #[error("the nesting is past the limit of {MAX_DEPTH} levels")]
    TooDeep,
    /// The file is binary, or in an encoding that is not read.
    #[error("the file is no text in UTF-8: save it as UTF-8")]
    NotText,
    /// The file is not TOML, as `message` explains.
    #[error("this is not TOML: {}", Escaped(message))]
    Syntax { message: String },
    /// `key` is none of the `known` keys of its section, of which `nearest` is the most like it.
    #[error(
        "{} is not a key here{}{}",
        Quoted(key), guess(key, nearest),
        if is_near(key, nearest) { String::new() } else { format!(" The keys are {}", known.join(", ")) }
    )]
    #[non_exhaustive]
    UnknownKey { key: String, nearest: &'static str, known: Vec<&'static str> },
    /// `word` is none of the `known` values of `key`, of which `nearest` is the most like it.
    #[error(
        "{} is not a value of {}{} The choices are {}",
        Quoted(word), Quoted(key), guess(word, nearest), known.join(", ")
    )]
    #[non_exhaustive]
    UnknownWord { key: String, word: String, nearest: &'static str, known: Vec<&'static str> },
    /// `word` stands where a rank should. `nearest` is the rank that is most like it.
    #[error("{} is not a rank (A, 2 to 9 or T){}", Quoted(word), guess(word, nearest))]
    #[non_exhaustive]
    UnknownRank { word: String, nearest: &'static str },
    /// `key` asks for a rule that no rule set can have. Instead, `always` holds.
    #[error("{} is not supported: {always}", Quoted(key))]
    #[non_exhaustive]
    Unsupported { key: String, always: &'static str },
    /// `key` is a setting of the whole rule set, and stands inside a section.
    #[error("`{key}` belongs at the top of the file, above the first [section]")]
    Misplaced { key: &'static str },
    /// The rank `key` stands at the top of the file.
    #[error("{} is a rank: it belongs under [oneoffs]", Quoted(key))]
    MisplacedRank { key: String },
    /// The file has the `name` of a shipped rule set, and other rules.
    #[error("`{name}` is a shipped rule set with other rules: give this one a name of its own")]
    ShippedName { name: String },
    /// `key` is another spelling of a key that came before.
    #[error("{} is given twice", Quoted(key))]
    Repeated { key: String },
    /// The value of `key` is not of the `expected` form.
    #[error("{} must be {expected}", Quoted(key))]
    WrongForm { key: String, expected: &'static str },
    /// The file was read, and describes no rule set.
    #[error(transparent)]
    Table(#[from] TableError),
}
