//! A seed in JSON, as a field with `#[serde(flatten, with = "wide_seed")]`.
//!
//! JavaScript rounds a number past 2^53. So `seed_text` stands beside such a `seed`, and is read in
//! its place.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Number;

#[derive(Serialize, Deserialize)]
struct Fields {
    seed: Number,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed_text: Option<String>,
}

pub(crate) fn serialize<S: Serializer>(&seed: &u64, to: S) -> Result<S::Ok, S::Error> {
    let seed_text = (seed >> f64::MANTISSA_DIGITS > 0).then(|| seed.to_string());
    Fields { seed: seed.into(), seed_text }.serialize(to)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    let Fields { seed, seed_text } = Fields::deserialize(from)?;
    read(&seed, seed_text.as_deref()).map_err(D::Error::custom)
}

/// The seed of `text` if there is one, since `number` may have been rounded, even past 64 bits.
pub(crate) fn read(number: &Number, text: Option<&str>) -> Result<u64, String> {
    let seed = text.map_or(number.as_u64(), |digits| digits.parse().ok());
    seed.ok_or_else(|| format!("a seed is a whole number from 0 to {}", u64::MAX))
}
