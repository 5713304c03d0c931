//! The rule sets that a command can name.

use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use cuttle_rules::text::Quoted;
use cuttle_rules::{CLASSIC, Position, Rules, Setup};
use cuttle_serde::house_rules::{MAX_FILE_LEN, from_toml};
use cuttle_variants::{ALL, MAIN};

use crate::input;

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
            match tables.owner(rules.name()) {
                Some(known) if *known == rules => {}
                Some(_) => bail!("two different tables are named {}", Quoted(rules.name())),
                None => tables.added.push(rules),
            }
        }
        Ok(tables)
    }

    /// The table that keeps any other from having this name. The later shipped ones give way.
    fn owner(&self, name: &str) -> Option<&Rules> {
        self.added.iter().chain(MAIN.iter().copied()).find(|rules| rules.name() == name)
    }

    pub(crate) fn find(&self, name: &str) -> Result<&Rules> {
        let is_free = |shipped: &&Rules| self.added.iter().all(|own| own.name() != shipped.name());
        let all = || self.added.iter().chain(ALL.iter().copied().filter(is_free));
        all().find(|rules| rules.name().eq_ignore_ascii_case(name)).with_context(|| {
            let names: Vec<&str> = all().map(Rules::name).collect();
            format!("rules: {} is not a known rule set ({})", Quoted(name), names.join(", "))
        })
    }

    /// These tables and `other`, unless its name is taken.
    pub(crate) fn and(&self, other: Option<&Rules>) -> Tables {
        let free = other.filter(|rules| self.owner(rules.name()).is_none());
        Tables { added: self.added.iter().chain(free).copied().collect() }
    }

    /// Reads a position under the table that it names, or else under `classic`.
    pub(crate) fn position(&self, text: &str) -> Result<Position> {
        self.build(&text.parse()?)
    }

    pub(crate) fn build(&self, setup: &Setup) -> Result<Position> {
        let rules = setup.rules.as_deref().map_or(Ok(&CLASSIC), |name| self.find(name))?;
        Ok(setup.build(rules)?.into())
    }
}

/// Reads the value of a `--rules` option: a shipped rule set, or a file of house rules. A file
/// comes before a rule set of its name, but for the first four.
pub(crate) fn rules_option(value: &str) -> Result<Rules> {
    if let Some(shipped) = cuttle_variants::by_name(&value.replace('_', "-"))
        && (MAIN.contains(&shipped) || !Path::new(value).is_file())
    {
        return Ok(*shipped);
    }
    // One byte past the limit is enough for the reader to refuse the file.
    let mut bytes = Vec::new();
    let limit = MAX_FILE_LEN as u64 + 1;
    match input::open(value).and_then(|file| file.take(limit).read_to_end(&mut bytes)) {
        Ok(_) => Ok(from_toml(bytes)?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let file = format!("{value}.toml");
            ensure!(!Path::new(&file).is_file(), "a file needs its whole name: {}", Quoted(&file));
            let names = Vec::from_iter(ALL.iter().map(|rules| rules.name()));
            Err(anyhow!("it is neither a file nor a rule set ({})", names.join(", ")))
        }
        Err(error) => Err(anyhow!("the file cannot be read: {error}")),
    }
}
