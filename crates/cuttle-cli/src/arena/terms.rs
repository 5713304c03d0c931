//! What makes a match the match that it is.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use cuttle_ai::{Arena, Sprt};
use cuttle_rules::Rules;
use cuttle_serde::Stored;
use serde::{Deserialize, Serialize};

use crate::bots::Entrant;

/// All that a match's games depend on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Terms {
    /// The release of `cuttle`, since a bot may play otherwise in the next.
    pub(crate) release: String,
    pub(crate) rules: Stored<Rules>,
    pub(crate) first: Contestant,
    pub(crate) second: Contestant,
    pub(crate) pairs: u64,
    pub(crate) seed: u64,
    pub(crate) max_moves: u32,
    #[serde(with = "bounds")]
    pub(crate) sprt: Option<Sprt>,
}

impl Terms {
    pub(crate) fn arena(&self, shard: Shard) -> Arena {
        let arena = Arena::new(&self.rules).pairs(self.pairs).seed(self.seed);
        let arena = arena.max_moves(self.max_moves as usize).shard(shard.number, shard.count);
        self.sprt.into_iter().fold(arena, Arena::sprt)
    }

    /// The first field of the JSON in which `other` differs.
    pub(super) fn difference(&self, other: &Terms) -> Option<&'static str> {
        let Terms { release, rules, first, second, pairs, seed, max_moves, sprt } = other;
        let fields = [
            ("release", self.release == *release),
            ("rules", self.rules == *rules),
            ("first", self.first == *first),
            ("second", self.second == *second),
            ("pairs", self.pairs == *pairs),
            ("seed", self.seed == *seed),
            ("max_moves", self.max_moves == *max_moves),
            ("sprt", self.sprt == *sprt),
        ];
        fields.into_iter().find(|(_, same)| !same).map(|(field, _)| field)
    }
}

/// A test is stored as `[LOWER, UPPER]`.
mod bounds {
    use cuttle_ai::Sprt;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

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
pub(crate) struct Contestant {
    name: String,
    cheats: bool,
    weights_crc32: Option<u32>,
}

impl From<&Entrant> for Contestant {
    fn from(Entrant { bot, weights }: &Entrant) -> Contestant {
        Contestant { name: bot.name().into(), cheats: bot.cheats(), weights_crc32: *weights }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.name, if self.cheats { " (cheats)" } else { "" })
    }
}

/// Part `number` of `count`, written `K/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Shard {
    pub(super) number: u64,
    pub(super) count: u64,
}

impl Shard {
    pub(super) const WHOLE: Shard = Shard { number: 1, count: 1 };
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Shard> {
        const FORM: &str = "a shard is K/N, with K from 1 to N";
        let (number, count) = text.split_once('/').context(FORM)?;
        let [number, count] = [number, count].map(|digits| digits.trim().parse().ok());
        let (number, count) = number.zip(count).context(FORM)?;
        ensure!((1..=count).contains(&number), FORM);
        Ok(Shard { number, count })
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

impl TryFrom<String> for Shard {
    type Error = Error;

    fn try_from(text: String) -> Result<Shard> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> String {
        shard.to_string()
    }
}
