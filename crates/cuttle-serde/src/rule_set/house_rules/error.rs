use crate::rule_set::error::Cause;

/// Why a file is no rule set. `Display` gives the line and the cause, and escapes
/// control characters.
///
/// ```
/// use cuttle_serde::house_rules::from_toml;
///
/// let error = from_toml("name = 'mine'\nbase = 'clasic'").unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// assert!(error.to_string().contains("did you mean `classic`?"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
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
