use std::fmt;

use super::MAX_FILE_LEN;
use super::text::MAX_DEPTH;
use crate::message::quoted;
use crate::table::TableError;

/// Why a file is no table of house rules. `Display` gives the line and the cause, and escapes
/// control characters.
///
/// ```
/// use cuttle_serde::house_rules::from_toml;
///
/// let error = from_toml("name = 'mine'\nbase = 'clasic'").unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// assert!(error.to_string().contains("did you mean `classic`?"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TomlError {
    line: Option<u64>,
    cause: Cause,
}

impl TomlError {
    pub(super) fn new(line: Option<u64>, cause: Cause) -> TomlError {
        TomlError { line, cause }
    }

    /// The line at fault, counted from 1, unless the fault is in the file as a whole.
    #[must_use]
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// What is wrong.
    #[must_use]
    pub fn cause(&self) -> &Cause {
        &self.cause
    }
}

impl fmt::Display for TomlError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl std::error::Error for TomlError {}

/// What is wrong with a house-rule file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum Cause {
    /// The file is longer than [`MAX_FILE_LEN`].
    #[error("the file is past the limit of {} KiB", MAX_FILE_LEN >> 10)]
    TooLarge,
    /// Brackets or dotted keys go deeper than any table needs.
    #[error("the nesting is past the limit of {MAX_DEPTH} levels")]
    TooDeep,
    /// The file is binary, or in an encoding that is not read.
    #[error("the file is not text in UTF-8 or UTF-16")]
    NotText,
    /// The file is not TOML, as `message` explains.
    #[error("this is not TOML: {}", message.replace(char::is_control, " "))]
    Syntax { message: String },
    /// `key` means nothing here. `nearest` is the known key that is most like it.
    #[error("{} is not a key here: did you mean `{nearest}`?", quoted(key))]
    #[non_exhaustive]
    UnknownKey { key: String, nearest: &'static str },
    /// `word` is none of the `known` values of `key`, of which `nearest` is the most like it.
    #[error(
        "{} is not a value of {}: did you mean `{nearest}`? The choices are {}",
        quoted(word), quoted(key), known.join(", ")
    )]
    #[non_exhaustive]
    UnknownWord { key: String, word: String, nearest: &'static str, known: Vec<&'static str> },
    /// `word` stands where a rank should. `nearest` is the rank that is most like it.
    #[error("{} is not a rank (A, 2 to 9 or T): did you mean `{nearest}`?", quoted(word))]
    #[non_exhaustive]
    UnknownRank { word: String, nearest: &'static str },
    /// `key` is a setting of the whole table, and stands inside a section.
    #[error("`{key}` belongs at the top of the file, above the first [section]")]
    Misplaced { key: &'static str },
    /// The rank `key` stands at the top of the file.
    #[error("{} is a rank: it belongs under [oneoffs]", quoted(key))]
    MisplacedRank { key: String },
    /// The file takes `name` from a shipped rule set.
    #[error("`{name}` is a shipped rule set: give the table a name of its own")]
    ShippedName { name: String },
    /// `key` is another spelling of a key that came before.
    #[error("{} is given twice", quoted(key))]
    Repeated { key: String },
    /// The value of `key` is not of the `expected` form.
    #[error("{} must be {expected}", quoted(key))]
    WrongForm { key: String, expected: &'static str },
    /// The file was read, and describes no rule set.
    #[error(transparent)]
    Table(#[from] TableError),
}
