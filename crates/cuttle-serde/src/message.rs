//! Users' text inside what we write.

/// Whether a terminal might obey `character` and not show it: a control character, a line or
/// paragraph separator, or a mark that reorders text.
pub(crate) fn steers(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The first `max_chars` of `text`, unable to steer a terminal.
pub(crate) fn tamed(text: &str, max_chars: usize) -> String {
    let mut safe = String::new();
    let mut characters = text.chars();
    for character in characters.by_ref().take(max_chars) {
        if steers(character) {
            safe.extend(character.escape_default())
        } else {
            safe.push(character)
        }
    }
    safe.extend(characters.next().map(|_| '…'));
    safe
}

/// The start of a user's word, quoted for a message.
pub(crate) fn quoted(word: &str) -> String {
    format!("`{}`", tamed(word, 40))
}
