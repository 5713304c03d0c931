//! A series' watched games in JSON, as a field with `#[serde(flatten, with = "watched")]`. Each seed
//! is there twice, for the reason that [`wide_seed`] gives.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Number;

use crate::results::wide_seed;

#[derive(Serialize, Deserialize)]
struct Fields {
    watched: Vec<(Number, char)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    watched_seed_texts: Vec<String>,
}

pub(super) fn serialize<S: Serializer>(games: &[(u64, char)], to: S) -> Result<S::Ok, S::Error> {
    let both = games.iter().map(|&(seed, letter)| ((seed.into(), letter), seed.to_string()));
    let (watched, watched_seed_texts) = both.unzip();
    Fields { watched, watched_seed_texts }.serialize(to)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<Vec<(u64, char)>, D::Error> {
    let Fields { watched, watched_seed_texts: texts } = Fields::deserialize(from)?;
    if !texts.is_empty() && texts.len() != watched.len() {
        return Err(D::Error::custom("`watched` and `watched_seed_texts` differ in length"));
    }
    let game = |(index, (number, letter)): (usize, &(Number, char))| {
        let seed = wide_seed::read(number, texts.get(index).map(String::as_str));
        Ok((seed.map_err(D::Error::custom)?, *letter))
    };
    watched.iter().enumerate().map(game).collect()
}
