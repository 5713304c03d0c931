//! A rule set, as it is named to a player.

use cuttle_rules::Rules;
use textwrap::Options;

/// Completes "by the …". A record's own rule set may bear a shipped name.
pub(crate) fn name(rules: &Rules) -> String {
    let kind = if cuttle_variants::ALL.contains(&rules) { "rules" } else { "house rules" };
    format!("{kind} `{}`", rules.name())
}

/// Whole lines that say what a shipped rule set is, beside `label`. House rules have none.
pub(crate) fn description(label: &str, rules: &Rules) -> String {
    cuttle_variants::description(rules).map(|text| beside(label, text)).unwrap_or_default()
}

/// Whole lines of 80 columns, with `text` wrapped beside `label`.
pub(crate) fn beside(label: &str, text: &str) -> String {
    let indent = " ".repeat(label.len());
    textwrap::fill(text, Options::new(80).initial_indent(label).subsequent_indent(&indent)) + "\n"
}
