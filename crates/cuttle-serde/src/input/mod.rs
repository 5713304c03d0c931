//! What all readers of files share.

pub(crate) mod json;
pub(crate) mod window;
