//! How alike two words are, as people type them.

/// A word without its letter case and without the marks that join its parts.
fn letters(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|mark| !matches!(mark, '-' | '_' | ' ')).map(|c| c.to_ascii_lowercase())
}

pub(super) fn same_word(one: &str, other: &str) -> bool {
    letters(one).eq(letters(other))
}

/// The first of the `known` words that are most like `word`.
pub(super) fn nearest(word: &str, known: &[&'static str]) -> &'static str {
    let by_likeness =
        |one: &&&str, other: &&&str| likeness(word, one).total_cmp(&likeness(word, other));
    known.iter().rev().max_by(by_likeness).copied().unwrap_or_default()
}

/// How a sentence about `word` ends: with a guess, if `nearest` is near enough to have been meant.
pub(super) fn guess(word: &str, nearest: &str) -> String {
    if is_near(word, nearest) { format!(": did you mean `{nearest}`?") } else { ".".into() }
}

pub(super) fn is_near(word: &str, known: &str) -> bool {
    likeness(word, known) > 0.5
}

/// 0 for words with nothing in common, and 1 or more for the same word.
fn likeness(word: &str, known: &str) -> f64 {
    const MAX_CHARS: usize = 64;
    let word: String = letters(word).take(MAX_CHARS).collect();
    let known: String = letters(known).collect();
    // A part of a longer name, such as `passes`, is a better clue than a few shared letters.
    let part = if word.len() > 3 && known.contains(&word) { 0.5 } else { 0.0 };
    strsim::normalized_damerau_levenshtein(&word, &known) + part
}
