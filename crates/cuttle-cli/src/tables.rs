//! The rule sets that a command can name.

use std::fs::File;
use std::io::{self, Read};

use anyhow::{Context, Result, anyhow, bail};
use cuttle_rules::text::Quoted;
use cuttle_rules::{CLASSIC, Position, Rules, Setup};
use cuttle_serde::house_rules::{MAX_FILE_LEN, from_toml};

/// The shipped rule sets, and any that the user has added.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tables {
    added: Vec<Rules>,
}

impl Tables {
    /// Adds these tables. A name can stand for only one.
    pub(crate) fn with(added: Vec<Rules>) -> Result<Tables> {
        let mut tables = Tables::default();
        for rules in added {
            match tables.find(rules.name()) {
                Ok(known) if *known == rules => {}
                Ok(_) => bail!("two different tables are named {}", Quoted(rules.name())),
                Err(_) => tables.added.push(rules),
            }
        }
        Ok(tables)
    }

    pub(crate) fn find(&self, name: &str) -> Result<&Rules> {
        let all = || self.added.iter().chain(cuttle_variants::ALL.iter().copied());
        all().find(|rules| rules.name().eq_ignore_ascii_case(name)).with_context(|| {
            let names: Vec<&str> = all().map(Rules::name).collect();
            format!("rules: {} is not a known rule set ({})", Quoted(name), names.join(", "))
        })
    }

    /// These tables and `other`, unless its name is taken.
    pub(crate) fn and(&self, other: Option<&Rules>) -> Tables {
        let free = other.filter(|rules| self.find(rules.name()).is_err());
        Tables { added: self.added.iter().chain(free).copied().collect() }
    }

    /// Reads a position under the table that it names, or else under `classic`.
    pub(crate) fn position(&self, text: &str) -> Result<Position> {
        let setup: Setup = text.parse()?;
        let rules = setup.rules.as_deref().map_or(Ok(&CLASSIC), |name| self.find(name))?;
        Ok(setup.build(rules)?.into())
    }
}

/// Reads the value of a `--rules` option: a shipped rule set, or else a file of house rules.
pub(crate) fn rules_option(value: &str) -> Result<Rules> {
    if let Some(shipped) = cuttle_variants::by_name(&value.replace('_', "-")) {
        return Ok(*shipped);
    }
    // One byte past the limit is enough for the reader to refuse the file.
    let mut bytes = Vec::new();
    let limit = MAX_FILE_LEN as u64 + 1;
    match File::open(value).and_then(|file| file.take(limit).read_to_end(&mut bytes)) {
        Ok(_) => Ok(from_toml(bytes)?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let names = Vec::from_iter(cuttle_variants::ALL.iter().map(|rules| rules.name()));
            Err(anyhow!("it is neither a file nor a rule set ({})", names.join(", ")))
        }
        Err(error) => Err(anyhow!("the file cannot be read: {error}")),
    }
}
