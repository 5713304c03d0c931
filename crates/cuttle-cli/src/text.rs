//! Users' text on its way to a terminal.

use cuttle_rules::text::{Escaped, Quoted};

pub(crate) fn printable(text: &str) -> String {
    Escaped(text).to_string()
}

pub(crate) fn quoted(word: &str) -> String {
    Quoted(word).to_string()
}
