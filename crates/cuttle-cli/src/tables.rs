//! The rule sets that a command can name.

use anyhow::{Context, Result};
use cuttle_rules::{CLASSIC, Position, Rules, Setup};

use crate::text::quoted;

/// The shipped rule sets, and any that the user has added.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tables {
    added: Vec<Rules>,
}

impl Tables {
    pub(crate) fn find(&self, name: &str) -> Result<&Rules> {
        let all = || self.added.iter().chain(cuttle_variants::ALL.iter().copied());
        all().find(|rules| rules.name().eq_ignore_ascii_case(name)).with_context(|| {
            let names: Vec<&str> = all().map(Rules::name).collect();
            format!("rules: {} is not a known rule set ({})", quoted(name), names.join(", "))
        })
    }

    /// Reads a position under the table that it names, or else under `classic`.
    pub(crate) fn position(&self, text: &str) -> Result<Position> {
        let setup: Setup = text.parse()?;
        let rules = setup.rules.as_deref().map_or(Ok(&CLASSIC), |name| self.find(name))?;
        Ok(setup.build(rules)?.into())
    }
}

/// Reads the value of a `--rules` option.
pub(crate) fn rules_option(value: &str) -> Result<Rules> {
    Tables::default().find(value).copied()
}
