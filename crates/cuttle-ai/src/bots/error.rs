use std::error::Error;
use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

/// Why an [`Agent`](crate::Agent) could not choose: any error of its own. Two are equal if they
/// display the same.
#[derive(Clone, Debug)]
pub struct AgentError(Arc<AssertUnwindSafe<Box<dyn Error + Send + Sync>>>);

impl AgentError {
    /// Wraps an error, or a message.
    pub fn new(cause: impl Into<Box<dyn Error + Send + Sync>>) -> AgentError {
        AgentError(Arc::new(AssertUnwindSafe(cause.into())))
    }

    /// The wrapped error, if it is an `E`.
    #[must_use]
    pub fn downcast_ref<E: Error + 'static>(&self) -> Option<&E> {
        self.0.downcast_ref()
    }
}

impl fmt::Display for AgentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&**self.0, f)
    }
}

impl Error for AgentError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        self.0.0.source()
    }
}

impl PartialEq for AgentError {
    fn eq(&self, other: &AgentError) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for AgentError {}
