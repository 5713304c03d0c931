use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::arena::ArenaError;

/// Part K of the N parts of a match, written `K/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    pub(super) number: u64,
    pub(super) count: u64,
}

impl Shard {
    /// The match in one part.
    pub const WHOLE: Shard = Shard { number: 1, count: 1 };

    /// K, which counts from 1.
    #[must_use]
    pub const fn number(self) -> u64 {
        self.number
    }

    /// N.
    #[must_use]
    pub const fn count(self) -> u64 {
        self.count
    }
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
