//! Reading and writing, so that no command loses a file. See docs/files.md.

#![allow(clippy::disallowed_methods, reason = "these are the ways that the lint points to")]

pub(crate) mod draft;
pub(crate) mod guard;
pub(crate) mod input;
pub(crate) mod output;
pub(crate) mod place;
pub(crate) mod records;
pub(crate) mod training;
