//! Command lines, as the user's shell writes them.

use std::env;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shell {
    /// `sh`, bash, zsh or fish.
    Unix,
    Cmd,
    /// PowerShell, in any edition.
    Pwsh,
}

impl Shell {
    pub(crate) fn of_user() -> Shell {
        Shell::of(cfg!(windows), |name| env::var_os(name).is_some())
    }

    /// On Windows, Git Bash sets `SHELL`, cmd sets `PROMPT`, and PowerShell sets neither.
    fn of(is_windows: bool, is_set: impl Fn(&str) -> bool) -> Shell {
        match (!is_windows || is_set("SHELL"), is_set("PROMPT")) {
            (true, _) => Shell::Unix,
            (false, true) => Shell::Cmd,
            (false, false) => Shell::Pwsh,
        }
    }

    /// `text` as one word.
    pub(crate) fn quote(self, text: &str) -> String {
        let marks = if self == Shell::Unix { "/._-" } else { r"/._-:\" };
        if text.chars().all(|it| it.is_alphanumeric() || marks.contains(it)) {
            return text.into();
        }
        // PowerShell takes curly quotes for straight ones.
        let is_inert = !text.contains(['"', '“', '”', '„', '$', '`', '%']) && !text.ends_with('\\');
        match self {
            // Inside quotes, fish reads a backslash as an escape and the others do not.
            Shell::Unix => format!("'{}'", text.replace('\\', "\0").replace('\'', r"'\''"))
                .replace('\0', r"'\\'"),
            // Both read this form alike, which matters when one was started from the other.
            Shell::Cmd | Shell::Pwsh if is_inert => format!("\"{text}\""),
            Shell::Pwsh => {
                let doubled = |it| vec![it; 1 + usize::from("'‘’‚‛".contains(it))];
                format!("'{}'", String::from_iter(text.chars().flat_map(doubled)))
            }
            Shell::Cmd => {
                let mut word = String::from('"');
                for part in text.split_inclusive(['"', '%']).chain([""]) {
                    let (plain, mark) = part.split_at(part.trim_end_matches(['"', '%']).len());
                    word += plain;
                    if !mark.is_empty() || part.is_empty() {
                        // A quote comes next, so the backslashes before it must be doubled.
                        word += &"\\".repeat(word.len() - word.trim_end_matches('\\').len());
                    }
                    word += match mark {
                        "\"" => "\"\"",
                        "%" => "\"^%\"",
                        _ => "",
                    };
                }
                word + "\""
            }
        }
    }
}

/// The words of a command, or `None` if a quote is not closed. On Windows a backslash is a part of
/// a path, and escapes nothing.
pub(crate) fn split(command: &str, is_windows: bool) -> Option<Vec<String>> {
    if !is_windows {
        return shlex::split(command);
    }
    // No argument can hold a NUL, so that can stand in for the backslash.
    let words = shlex::split(&command.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

#[cfg(test)]
mod tests {
    use super::Shell::{Cmd, Pwsh, Unix};
    use super::*;

    #[test]
    fn the_shell_is_told_by_the_system_and_its_variables() {
        let with = |is_windows, set: &[&str]| Shell::of(is_windows, |name| set.contains(&name));
        assert_eq!([with(false, &["PROMPT"]), with(true, &["SHELL", "PROMPT"])], [Unix; 2]);
        assert_eq!([with(true, &["PROMPT"]), with(true, &[])], [Cmd, Pwsh]);
    }

    #[test]
    fn a_word_is_quoted_for_each_shell() {
        for (text, words) in [
            ("Zoë/1.json", ["Zoë/1.json"; 3]),
            (r"C:\a", [r"'C:'\\'a'", r"C:\a", r"C:\a"]),
            ("O'Neil & co", [r"'O'\''Neil & co'", r#""O'Neil & co""#, r#""O'Neil & co""#]),
            ("$a’s", ["'$a’s'", "\"$a’s\"", "'$a’’s'"]),
            (r"a\%b%", [r"'a'\\'%b%'", r#""a\\"^%"b"^%"""#, r"'a\%b%'"]),
            (r#"a "b" \"#, [r#"'a "b" '\\''"#, r#""a ""b"" \\""#, r#"'a "b" \'"#]),
        ] {
            assert_eq!([Unix, Cmd, Pwsh].map(|shell| shell.quote(text)), words);
            assert_eq!(split(words[0], false).unwrap(), [text]);
        }
    }

    #[test]
    fn a_command_keeps_its_backslashes_on_windows_alone() {
        let command = r#"py examples\bot.py "C:\My Bots\" '\\host\a b'"#;
        let words = ["py", r"examples\bot.py", r"C:\My Bots\", r"\\host\a b"];
        assert_eq!(split(command, true).unwrap(), words);
        assert_eq!(split(r"sh my\ bot", false).unwrap(), ["sh", "my bot"]);
        assert_eq!(split("py 'bot", true), None);
    }
}
