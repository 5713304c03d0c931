//! Users' text on its way to a terminal.

use std::path::Path;

/// `text` on one line, with every character that could steer a terminal written as an escape.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        // Control characters, line and paragraph separators, and the marks that reorder text.
        let steers = character.is_control()
            || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if steers { safe.extend(character.escape_default()) } else { safe.push(character) }
    }
    safe
}

/// The start of a user's word, quoted for a message.
pub(crate) fn quoted(word: &str) -> String {
    const MAX_CHARS: usize = 40;
    match word.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("`{}…`", printable(&word[..end])),
        None => format!("`{}`", printable(word)),
    }
}

/// `path` as one word of a POSIX shell.
pub(crate) fn for_shell(path: &Path) -> String {
    let path = path.to_string_lossy();
    let plain = |character: char| character.is_alphanumeric() || "/._-".contains(character);
    if path.chars().all(plain) { path.into() } else { format!("'{}'", path.replace('\'', r"'\''")) }
}
