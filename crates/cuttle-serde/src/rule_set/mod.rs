//! A rule set as a table of keys: what a stored value carries, and what a house-rule file
//! says. Its keys are those that `cuttle-rules` declares.

pub(crate) mod codes;
mod entry;
#[cfg_attr(not(feature = "toml"), allow(dead_code, unreachable_pub, reason = "no file is read"))]
mod error;
#[cfg(feature = "toml")]
pub mod house_rules;
mod likeness;
mod read_binary;
mod read_text;
#[cfg(feature = "schemars1")]
mod schema;
mod spelling;
#[cfg(test)]
mod tests;
mod write;

use cuttle_rules::declared::{self, Field, Presence};
use cuttle_rules::{CLASSIC, Effect, Rank, Rules};
use serde::de::DeserializeSeed;
use serde::{Deserialize, Deserializer, Serialize};

use entry::{Content, Entry, Topic};
use error::TableError;
use read_text::Syntax;

/// The values of `base`: the shipped rule sets, and the word for a start without one-offs.
fn bases() -> Vec<&'static str> {
    cuttle_variants::ALL.iter().map(|rules| rules.name()).chain(["none"]).collect()
}

/// A rule set as it is written, which may be wrong, or incomplete.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub(crate) struct Table(Entry);

impl From<&Rules> for Table {
    fn from(rules: &Rules) -> Table {
        let mut parts = vec![Entry::new(Topic::Name, Content::Name(rules.name().to_owned()))];
        let (mut table, mut defaults) = (rules.to_builder(""), Rules::builder(""));
        parts.extend(written(declared::settings(&mut table), declared::settings(&mut defaults)));
        let oneoffs = Rank::NUMBERS.into_iter().filter_map(|rank| {
            let mut oneoff = Some(rules.effect(rank)?);
            let (_, mut defaults) = declared::defaults(oneoff);
            let kind = Vec::from_iter(Entry::of(&declared::kind(&mut oneoff)));
            let rest =
                written(declared::parameters(&mut oneoff), declared::parameters(&mut defaults));
            Some(Entry::new(Topic::OneOff(rank), Content::Parts([kind, rest].concat())))
        });
        parts.push(Entry::new(Topic::OneOffs, Content::Parts(oneoffs.collect())));
        Table(Entry::new(Topic::Table, Content::Parts(parts)))
    }
}

/// An entry for each of `fields`, but the optional ones that are as in `defaults`.
fn written(fields: Vec<Field<'_>>, defaults: Vec<Field<'_>>) -> Vec<Entry> {
    let wanted = fields.iter().zip(defaults).filter(|(field, default)| {
        field.key.presence != Presence::Optional || field.get() != default.get()
    });
    wanted.filter_map(|(field, _)| Entry::of(field)).collect()
}

impl Table {
    /// Lays these settings over their base, and checks the result.
    pub(crate) fn to_rules(&self) -> Result<Rules, TableError> {
        let name = self.0.text("name").ok_or(TableError::MissingName)?;
        let base = self.base()?;
        let mut table = base.map_or(Rules::builder(name), |base| base.to_builder(name));
        for mut field in declared::settings(&mut table) {
            self.0.fill(&mut field);
        }
        for rank in Rank::NUMBERS {
            if let Some(entry) = self.oneoff(rank) {
                let base = base.and_then(|base| base.effect(rank));
                table = table.effect(rank, effect(entry, rank, base)?);
            }
        }
        Ok(table.build()?)
    }

    /// The rule set to start from, or `None` for `classic`'s settings without any one-off.
    fn base(&self) -> Result<Option<&'static Rules>, TableError> {
        if let Some(name) = self.0.text("base") {
            return Ok(cuttle_variants::by_name(name));
        }
        if self.0.part("oneoffs").is_none() {
            return Ok(Some(&CLASSIC));
        }
        // A rank that is left out could mean either, unless the rule set is plainly whole, as those
        // that we write are.
        let has_all_ranks = Rank::NUMBERS.into_iter().all(|rank| self.oneoff(rank).is_some());
        let has_all_settings = declared::settings(&mut Rules::builder("")).iter().all(|field| {
            field.key.presence == Presence::Optional || self.0.part(field.key.name).is_some()
        });
        if has_all_ranks || has_all_settings { Ok(None) } else { Err(TableError::MissingBase) }
    }

    fn oneoff(&self, rank: Rank) -> Option<&Entry> {
        self.0.part("oneoffs")?.part(Topic::OneOff(rank).name())
    }
}

/// The one-off that `entry` gives to `rank`. Without an `effect`, it changes the base's.
fn effect(entry: &Entry, rank: Rank, base: Option<Effect>) -> Result<Option<Effect>, TableError> {
    let mut oneoff = base;
    let replaces = entry.fill(&mut declared::kind(&mut oneoff));
    if !replaces && base.is_none() {
        return Err(TableError::MissingParameter { rank, key: "effect" });
    }
    let mut taken = vec!["effect"];
    for mut field in declared::parameters(&mut oneoff) {
        if !entry.fill(&mut field) && replaces && field.key.presence == Presence::Required {
            return Err(TableError::MissingParameter { rank, key: field.key.name });
        }
        taken.push(field.key.name);
    }
    let (effect, _) = declared::defaults(oneoff);
    let stray = entry.parts().iter().map(|part| part.topic.name()).find(|key| !taken.contains(key));
    stray.map_or(Ok(oneoff), |key| Err(TableError::StrayParameter { rank, effect, key }))
}

impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Table, D::Error> {
        match deserializer.is_human_readable() {
            true => read_text::read(Syntax::Other, deserializer).map_err(|(error, _)| error),
            false => read_binary::Reader(Topic::Table).deserialize(deserializer),
        }
        .map(Table)
    }
}
