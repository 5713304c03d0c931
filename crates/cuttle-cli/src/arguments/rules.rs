//! The `--rules` option.

use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use cuttle_rules::Rules;
use cuttle_rules::text::Quoted;
use cuttle_serde::house_rules::{MAX_FILE_LEN, from_toml};
use cuttle_variants::{ALL, MAIN};

use crate::files::input;
use crate::parse::multiplayer::rules_named_in;
use crate::parse::not_for_two;

/// A rule set for any number of players.
#[derive(Clone, Debug)]
pub(crate) enum AnyRules {
    ForTwo(Box<Rules>),
    Multiplayer(&'static cuttle_multiplayer::Rules),
}

impl AnyRules {
    /// The game for three or four that the option names, or without one the `position`.
    pub(crate) fn multiplayer(
        option: Option<&AnyRules>,
        position: &str,
    ) -> Option<&'static cuttle_multiplayer::Rules> {
        match option {
            Some(AnyRules::Multiplayer(rules)) => Some(rules),
            Some(AnyRules::ForTwo(_)) => None,
            None => cuttle_multiplayer::by_name(rules_named_in(position)?),
        }
    }

    pub(crate) fn for_two(self) -> Option<Rules> {
        if let AnyRules::ForTwo(rules) = self { Some(*rules) } else { None }
    }
}

/// As [`rules_option`], for a command that knows the games of three and four too.
pub(crate) fn any_rules_option(value: &str) -> Result<AnyRules> {
    match multiplayer(value) {
        Some(rules) => Ok(AnyRules::Multiplayer(rules)),
        None => Ok(AnyRules::ForTwo(rules_option(value)?.into())),
    }
}

fn multiplayer(value: &str) -> Option<&'static cuttle_multiplayer::Rules> {
    cuttle_multiplayer::by_name(value).filter(|_| !Path::new(value).is_file())
}

/// Reads the value of a `--rules` option: a shipped rule set, or a file of house rules. A file
/// comes before a rule set of its name, unless that name is barred to house rules.
pub(crate) fn rules_option(value: &str) -> Result<Rules> {
    if let Some(shipped) = cuttle_variants::by_name(&value.replace('_', "-"))
        && (MAIN.contains(&shipped) || !Path::new(value).is_file())
    {
        return Ok(*shipped);
    }
    if let Some(rules) = multiplayer(value) {
        bail!(not_for_two(rules));
    }
    // One byte past the limit is enough for the reader to refuse the file.
    let mut bytes = Vec::new();
    let limit = MAX_FILE_LEN as u64 + 1;
    match input::open(value).and_then(|file| file.take(limit).read_to_end(&mut bytes)) {
        Ok(_) => Ok(from_toml(bytes)?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let file = format!("{value}.toml");
            ensure!(!Path::new(&file).is_file(), "a file needs its whole name: {}", Quoted(&file));
            let mut names = Vec::from_iter(ALL.iter().map(|rules| rules.name()));
            names.extend(cuttle_multiplayer::ALL.map(cuttle_multiplayer::Rules::name));
            Err(anyhow!(
                "it is neither a file nor a rule set ({}): `cuttle rules` says what each is",
                names.join(", ")
            ))
        }
        Err(error) => Err(anyhow!("the file cannot be read: {error}")),
    }
}
