use std::fmt;

use super::MAX_FILE_LEN;
use super::text::MAX_DEPTH;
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
    line: Option<usize>,
    cause: Cause,
}

impl TomlError {
    pub(super) fn new(line: Option<usize>, cause: Cause) -> TomlError {
        TomlError { line, cause }
    }

    /// The line at fault, counted from 1, unless the fault is in the file as a whole.
    #[must_use]
    pub fn line(&self) -> Option<usize> {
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
    TooLong,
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
    #[error("{} is not a key here: did you mean `{nearest}`?", Quoted(key))]
    UnknownKey { key: String, nearest: &'static str },
    /// `word` is none of the `known` values of `key`, of which `nearest` is the most like it.
    #[error(
        "{} is not a value of {}: did you mean `{nearest}`? The choices are {}",
        Quoted(word), Quoted(key), known.join(", ")
    )]
    UnknownWord { key: String, word: String, nearest: &'static str, known: Vec<&'static str> },
    /// `word` stands where a rank should. `nearest` is the rank that is most like it.
    #[error("{} is not a rank (A, 2 to 9 or T): did you mean `{nearest}`?", Quoted(word))]
    UnknownRank { word: String, nearest: &'static str },
    /// `key` is a setting of the whole table, and stands inside a section.
    #[error("`{key}` belongs at the top of the file, above the first [section]")]
    Misplaced { key: &'static str },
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

/// A word of the file inside a message: quoted, cut short, and unable to steer a terminal.
struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MAX_CHARS: usize = 40;
        match self.0.char_indices().nth(MAX_CHARS) {
            Some((end, _)) => write!(f, "`{}…`", self.0[..end].escape_debug()),
            None => write!(f, "`{}`", self.0.escape_debug()),
        }
    }
}
