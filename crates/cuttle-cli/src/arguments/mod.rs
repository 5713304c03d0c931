//! The options that several commands share.

pub(crate) mod bots;
pub(crate) mod rules;
pub(crate) mod threads;
