//! What a server sends to a client, with the words that save it the rules.

pub(crate) mod described_rules;
pub(crate) mod message;
pub(crate) mod numbered_event;
