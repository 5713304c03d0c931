//! Reads a table's one-offs. Serde's own map would keep the last of a repeated rank in silence.

use std::collections::BTreeMap;
use std::fmt;

use cuttle_rules::Rank;
use serde::Deserializer;
use serde::de::{Error, MapAccess, Visitor};

use super::{NumberRank, OneOff};

type OneOffs = BTreeMap<NumberRank, OneOff>;

pub(super) fn each_once<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<OneOffs>, D::Error> {
    deserializer.deserialize_map(EachOnce).map(Some)
}

struct EachOnce;

impl<'de> Visitor<'de> for EachOnce {
    type Value = OneOffs;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object of one-offs by rank")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<OneOffs, A::Error> {
        let mut oneoffs = OneOffs::new();
        while let Some((rank, oneoff)) = entries.next_entry::<NumberRank, OneOff>()? {
            if oneoffs.insert(rank, oneoff).is_some() {
                let rank: Rank = rank.into();
                return Err(A::Error::custom(format_args!(
                    "oneoffs: the rank {rank} is given twice"
                )));
            }
        }
        Ok(oneoffs)
    }
}
