//! Users' text on its way to a terminal.

use cuttle_rules::text::Escaped;

pub(crate) fn printable(text: &str) -> String {
    Escaped(text).to_string()
}
