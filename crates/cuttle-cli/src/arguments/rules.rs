//! The `--rules` option.

use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use cuttle_rules::Rules;
use cuttle_rules::text::Quoted;
use cuttle_serde::house_rules::{MAX_FILE_LEN, from_toml};
use cuttle_variants::{ALL, MAIN};

use crate::files::input;

/// Reads the value of a `--rules` option: a shipped rule set, or a file of house rules. A file
/// comes before a rule set of its name, unless that name is barred to house rules.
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
            Err(anyhow!(
                "it is neither a file nor a rule set ({}): `cuttle rules` says what each is",
                names.join(", ")
            ))
        }
        Err(error) => Err(anyhow!("the file cannot be read: {error}")),
    }
}
