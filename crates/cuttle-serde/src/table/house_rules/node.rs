//! A value of the file that knows its key and its line, and the matching of words.

use toml::de::DeValue;

use super::text::line_at;
use super::value::rank;
use super::{Cause, Keyed, TomlError};
use crate::table::Table;

/// A key of the file, with its value.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    text: &'a str,
    /// Where the key stands in `text`.
    offset: usize,
    key: &'a str,
    value: &'a DeValue<'a>,
}

impl<'a> Node<'a> {
    pub(super) fn root(text: &'a str, value: &'a DeValue<'a>) -> Node<'a> {
        Node { text, offset: 0, key: "", value }
    }

    pub(super) fn key(&self) -> &'a str {
        self.key
    }

    pub(super) fn value(&self) -> &'a DeValue<'a> {
        self.value
    }

    pub(super) fn line(&self) -> u64 {
        line_at(self.text, self.offset)
    }

    pub(super) fn error(&self, cause: Cause) -> TomlError {
        TomlError::new(Some(self.line()), cause)
    }

    pub(super) fn must_be(&self, expected: &'static str) -> TomlError {
        self.error(Cause::WrongForm { key: self.key.to_owned(), expected })
    }

    pub(super) fn repeated(&self) -> TomlError {
        self.error(Cause::Repeated { key: self.key.to_owned() })
    }

    /// The error for a key of the whole table that has slipped under a section's header.
    pub(super) fn misplaced(&self) -> Option<TomlError> {
        let key = Table::KEYS.iter().chain(&["base"]).find(|key| same_word(key, self.key))?;
        Some(self.error(Cause::Misplaced { key }))
    }

    /// The items of an array, each under the array's key.
    pub(super) fn items(&self) -> Option<impl Iterator<Item = Node<'a>>> {
        let items = self.value.as_array()?.iter();
        Some(items.map(|item| Node { offset: item.span().start, value: item.get_ref(), ..*self }))
    }

    /// The entries of a table, in the order of the file.
    pub(super) fn entries(&self) -> Result<Vec<Node<'a>>, TomlError> {
        let table = self.value.as_table().ok_or_else(|| self.must_be("a table of keys"))?;
        let mut entries = Vec::from_iter(table.iter().map(|(key, value)| Node {
            text: self.text,
            offset: key.span().start,
            key: key.get_ref(),
            value: value.get_ref(),
        }));
        entries.sort_by_key(|entry| entry.offset);
        Ok(entries)
    }

    pub(super) fn get(&self, key: &str) -> Option<Node<'a>> {
        self.entries().ok()?.into_iter().find(|entry| same_word(entry.key, key))
    }

    /// The entries of a table that may hold each of the `known` keys once.
    pub(super) fn fields(
        &self,
        known: &[&'static str],
    ) -> Result<Vec<(&'static str, Node<'a>)>, TomlError> {
        let mut fields = Vec::new();
        for entry in self.entries()? {
            let Some(&key) = known.iter().find(|key| same_word(key, entry.key)) else {
                if self.key.is_empty() && rank(entry.key).is_some() {
                    return Err(entry.error(Cause::MisplacedRank { key: entry.key.to_owned() }));
                }
                let nearest = nearest(entry.key, known);
                let unknown = Cause::UnknownKey { key: entry.key.to_owned(), nearest };
                return Err(entry.misplaced().unwrap_or_else(|| entry.error(unknown)));
            };
            if fields.iter().any(|&(seen, _)| seen == key) {
                return Err(entry.repeated());
            }
            fields.push((key, entry));
        }
        Ok(fields)
    }

    /// The meaning of this value, which is one of the `choices`.
    pub(super) fn word<T: Copy>(&self, choices: &[(&'static str, T)]) -> Result<T, TomlError> {
        let word = self.value.as_str().ok_or_else(|| self.must_be("a word in quotes"))?;
        let choice = choices.iter().find(|(spelling, _)| same_word(spelling, word));
        choice.map(|&(_, meaning)| meaning).ok_or_else(|| {
            let known = Vec::from_iter(choices.iter().map(|&(spelling, _)| spelling));
            let (key, nearest) = (self.key.to_owned(), nearest(word, &known));
            self.error(Cause::UnknownWord { key, word: word.to_owned(), nearest, known })
        })
    }
}

/// A word without its letter case and without the marks that join its parts.
fn letters(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|mark| !matches!(mark, '-' | '_' | ' ')).map(|c| c.to_ascii_lowercase())
}

pub(super) fn same_word(one: &str, other: &str) -> bool {
    letters(one).eq(letters(other))
}

/// The first of the `known` words that are most like `word`.
pub(super) fn nearest(word: &str, known: &[&'static str]) -> &'static str {
    const MAX_CHARS: usize = 64;
    let word: String = letters(word).take(MAX_CHARS).collect();
    let likeness = |known: &str| {
        let known: String = letters(known).collect();
        // A part of a longer name, such as `passes`, is a better clue than a few shared letters.
        let part = if word.len() > 3 && known.contains(&word) { 0.5 } else { 0.0 };
        strsim::normalized_damerau_levenshtein(&word, &known) + part
    };
    let best = known.iter().rev().max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    best.copied().unwrap_or_default()
}
