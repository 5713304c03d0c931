//! Users' text inside what we write.

/// The start of a user's word, quoted for a message.
pub(crate) fn quoted(word: &str) -> String {
    cuttle_rules::text::Quoted(word).to_string()
}
