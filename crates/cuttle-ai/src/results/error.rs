use crate::arena::ReportError;

/// Why results cannot be read, or make no whole match.
#[derive(Debug, thiserror::Error)]
pub enum ResultError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("it is not what `cuttle arena --json` writes")]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Counts(#[from] ReportError),
    #[error("{0}")]
    Refused(String),
}

/// Returns [`ResultError::Refused`] with these words, unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $($words:tt)*) => {
        $holds.then_some(()).ok_or_else(|| ResultError::Refused(format!($($words)*)))?
    };
}
pub(super) use ensure;
