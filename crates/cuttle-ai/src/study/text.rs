//! Users' text on its way to a plot or a page.

/// `text` on one line, with every character that could steer a terminal or break XML escaped.
pub(super) fn plain(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        match character {
            '\\' | '\'' | '"' => safe.push(character),
            _ => safe.extend(character.escape_debug()),
        }
    }
    safe
}

/// As [`plain`], with no character left that Markdown would act on.
pub(super) fn markdown(text: &str) -> String {
    let mut safe = String::new();
    for character in plain(text).chars() {
        if "\\`*_[]<>|&~#!$".contains(character) {
            safe.push('\\');
        }
        safe.push(character);
    }
    safe
}
