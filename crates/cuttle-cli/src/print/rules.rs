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
    let indent = " ".repeat(label.len());
    let options = Options::new(80).initial_indent(label).subsequent_indent(&indent);
    let lines = |text| textwrap::fill(text, options) + "\n";
    cuttle_variants::description(rules).map(lines).unwrap_or_default()
}
