//! Shows text that a user wrote, such as a player's name, so that it stays text.
//!
//! Such text may hold characters that clear a terminal or reverse a line. Every message of the
//! Cuttle crates writes it through these wrappers, and yours can too. They do not escape HTML.
//!
//! ```
//! use cuttle_rules::text::{Escaped, Excerpt, Quoted};
//!
//! assert_eq!(Escaped("Zoë\u{1b}[2J").to_string(), r"Zoë\u{1b}[2J");
//! assert_eq!(Excerpt("a long name", 6).to_string(), "a long…");
//! assert_eq!(Quoted("7\u{a0}H").to_string(), r"`7\u{a0}H`");
//! ```

use core::fmt::{self, Write};

/// Whether a terminal or a page might obey `character`, or choke on it: a control character, a
/// line or paragraph separator, a mark that reorders text, or what XML forbids.
#[must_use]
pub fn needs_escape(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{fffe}' | '\u{ffff}')
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text on one line, with each character that [needs it](needs_escape) written as an escape. Letters, marks and
/// joiners of every script stay as they are.
#[derive(Clone, Copy, Debug)]
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        escape(f, self.0, usize::MAX, needs_escape)
    }
}

/// As [`Escaped`], and cut short after so many characters.
#[derive(Clone, Copy, Debug)]
pub struct Excerpt<'a>(pub &'a str, pub usize);

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        escape(f, self.0, self.1, needs_escape)
    }
}

/// The start of a word that a message refuses, in backticks. Blanks that look like nothing or like
/// a space are escaped too, since they may be the cause.
#[derive(Clone, Copy, Debug)]
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MAX_CHARS: usize = 40;
        if self.0.is_empty() {
            return f.write_str("an empty text");
        }
        f.write_char('`')?;
        escape(f, self.0, MAX_CHARS, |character| needs_escape(character) || is_unseen(character))?;
        f.write_char('`')
    }
}

fn is_unseen(character: char) -> bool {
    (character.is_whitespace() && character != ' ')
        || matches!(character, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}')
}

fn escape(
    f: &mut fmt::Formatter<'_>,
    text: &str,
    max_chars: usize,
    is_escaped: fn(char) -> bool,
) -> fmt::Result {
    let mut characters = text.chars();
    for character in characters.by_ref().take(max_chars) {
        if is_escaped(character) {
            write!(f, "{}", character.escape_default())?;
        } else {
            f.write_char(character)?;
        }
    }
    characters.next().map_or(Ok(()), |_| f.write_char('…'))
}

/// Writes `value` by `write`, padded as a whole if `f` asks for a width.
pub(crate) fn padded(
    value: &impl fmt::Display,
    f: &mut fmt::Formatter<'_>,
    write: impl FnOnce(&mut fmt::Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    match (f.width(), f.alternate()) {
        (None, _) => write(f),
        (Some(_), false) => f.pad(&alloc::format!("{value}")),
        (Some(_), true) => f.pad(&alloc::format!("{value:#}")),
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::{Escaped, Excerpt, Quoted};

    #[test]
    fn names_in_any_script_stay_as_they_are() {
        for name in ["प्रिया", "น้ำ", "می\u{200c}نا", "Zoe\u{308}", "O'Neil \"\\\""]
        {
            assert_eq!(Escaped(name).to_string(), name);
        }
    }

    #[test]
    fn what_could_steer_a_terminal_is_escaped() {
        assert_eq!(Escaped("a\n\u{1b}[2J\u{202e}").to_string(), r"a\n\u{1b}[2J\u{202e}");
        assert_eq!(Excerpt("é\té", 2).to_string(), r"é\t…");
    }

    #[test]
    fn a_refused_word_shows_its_unseen_blanks() {
        assert_eq!(Quoted("7\u{200b}H\u{a0}").to_string(), r"`7\u{200b}H\u{a0}`");
    }
}
