//! What makes a match the match that it is.

use std::fmt;
use std::str::FromStr;

use cuttle_rules::Rules;
use cuttle_serde::Stored;
use serde::{Deserialize, Serialize};

use super::course::Course;
use crate::arena::{Arena, ArenaError, Report, Sprt};

/// What one run of `cuttle arena` played, and how it came out.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchResult {
    pub terms: Terms,
    pub shard: Shard,
    pub report: Report,
    /// The results of the first release have none.
    pub course: Option<Course>,
}

impl MatchResult {
    pub fn planned_pairs(&self) -> u64 {
        self.terms.arena(self.shard).planned_pairs()
    }

    /// Whether the run came to its end, by the last pair or by its sequential test.
    pub fn is_complete(&self) -> bool {
        self.report.pairs() == self.planned_pairs() || self.report.has_stopped_test()
    }

    /// Whether so many games were cut off that a sequential test gives no verdict.
    pub fn is_too_often_cut_off(&self) -> bool {
        self.report.is_too_often_cut_off()
    }
}

/// All that a match's games depend on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    /// The release of `cuttle`, since a bot may play otherwise in the next.
    pub release: String,
    pub rules: Stored<Rules>,
    pub first: BotId,
    pub second: BotId,
    pub pairs: u64,
    #[serde(flatten, with = "crate::wide_seed")]
    pub seed: u64,
    pub max_moves: u32,
    #[serde(with = "bounds")]
    pub sprt: Option<Sprt>,
}

impl Terms {
    pub fn arena(&self, shard: Shard) -> Arena {
        let arena = Arena::new(&self.rules).pairs(self.pairs).seed(self.seed);
        let arena = arena.max_moves(self.max_moves as usize).shard(shard.number, shard.count);
        self.sprt.into_iter().fold(arena, Arena::sprt)
    }

    /// The first field of the JSON in which `other` differs.
    pub(super) fn difference(&self, other: &Terms) -> Option<String> {
        let [ours, theirs] = [self, other].map(|terms| serde_json::json!(terms));
        ours.as_object()?.keys().find(|&field| ours[field] != theirs[field]).cloned()
    }
}

/// A test is stored as `[LOWER, UPPER]`.
mod bounds {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::arena::Sprt;

    pub(super) fn serialize<S: Serializer>(sprt: &Option<Sprt>, to: S) -> Result<S::Ok, S::Error> {
        sprt.map(Sprt::bounds).serialize(to)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<Sprt>, D::Error> {
        let bounds = Option::<[f64; 2]>::deserialize(from)?;
        bounds.map(|[lower, upper]| Sprt::new(lower, upper).map_err(D::Error::custom)).transpose()
    }
}

/// A bot, as a result names it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotId {
    pub name: String,
    pub cheats: bool,
    /// Of a search's weights, shipped or from a file.
    pub weights_crc32: Option<u32>,
}

impl fmt::Display for BotId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.name, if self.cheats { " (cheats)" } else { "" })
    }
}

/// Part `number` of `count`, written `K/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    pub(super) number: u64,
    pub(super) count: u64,
}

impl Shard {
    pub const WHOLE: Shard = Shard { number: 1, count: 1 };
}

impl FromStr for Shard {
    type Err = ArenaError;

    fn from_str(text: &str) -> Result<Shard, ArenaError> {
        let (number, count) = text.split_once('/').ok_or(ArenaError::Shard)?;
        match [number, count].map(|digits| digits.trim().parse()) {
            [Ok(number @ 1..), Ok(count)] if number <= count => Ok(Shard { number, count }),
            _ => Err(ArenaError::Shard),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

impl TryFrom<String> for Shard {
    type Error = ArenaError;

    fn try_from(text: String) -> Result<Shard, ArenaError> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> String {
        shard.to_string()
    }
}
