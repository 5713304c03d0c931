//! The words of a command.

use anyhow::{Context, Result};
use cuttle_rules::text::Quoted;

use crate::parse::Audience;

/// The first word of `text`, and all that follows it.
pub(super) fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

/// The `N` words of `rest`.
pub(super) fn arguments<'a, const N: usize>(rest: &'a str, usage: &str) -> Result<[&'a str; N]> {
    let words: Vec<&str> = rest.split_whitespace().take(N + 1).collect();
    let hint = if rest.contains('\r') { ", and a line ends in LF or CRLF, not in CR" } else { "" };
    words.try_into().ok().with_context(|| format!("the command is `{usage}`{hint}"))
}

pub(super) fn parse_seed(word: &str) -> Result<u64> {
    word.parse().ok().with_context(|| format!("{} is not a seed (0 to {})", Quoted(word), u64::MAX))
}

pub(super) fn parse_audience(word: &str) -> Result<Audience> {
    word.parse().with_context(|| format!("{} is not a viewer", Quoted(word)))
}
