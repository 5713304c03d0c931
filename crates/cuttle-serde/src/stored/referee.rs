//! A stored referee is the record of its game, and the offers that have been made.

use std::str::FromStr;

use cuttle_rules::{Offer, Referee, Refusal};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::Stored;
use crate::record::Record;
use crate::record::form::RecordForm;
use crate::{codes, json};

/// The newest version of a stored referee. Its record has a version of its own.
const VERSION: u64 = 1;

/// A game between two people, with their offers. It names every card, so it is for the server alone.
// Binary formats write the fields in this order.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema), schemars(rename = "Referee"))]
#[serde(rename = "Referee", expecting = "a stored referee")]
pub(crate) struct RefereeForm {
    #[cfg_attr(feature = "schemars1", schemars(extend("const" = VERSION)))]
    #[serde(deserialize_with = "known_version")]
    version: u64,
    game: RecordForm,
    /// The offers that were not accepted, oldest first.
    offers: Vec<Offer>,
}

impl RefereeForm {
    fn restore(self) -> Result<Referee, Refusal> {
        Ok(Referee::restore(self.game.replay()?.to_game(), self.offers)?)
    }
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    match u64::deserialize(deserializer)? {
        0 => Err(D::Error::custom("there is no version 0")),
        version => refuse_newer(version).map(|()| version).map_err(D::Error::custom),
    }
}

fn refuse_newer(version: u64) -> Result<(), Refusal> {
    if version > VERSION { Err(codes::newer_referee(version, VERSION)) } else { Ok(()) }
}

impl Serialize for Stored<&Referee> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let game = RecordForm::new(&Record::from(self.game()), serializer.is_human_readable());
        RefereeForm { version: VERSION, game, offers: self.offers().into() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Stored<Referee> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        RefereeForm::deserialize(deserializer)?.restore().map(Stored).map_err(D::Error::custom)
    }
}

/// Reads the JSON of a referee. Its game is replayed, and its offers must be possible in that game.
///
/// ```
/// use cuttle_rules::{CLASSIC, Game, Player, Referee, State};
/// use cuttle_serde::{Stored, to_json};
///
/// let mut referee = Referee::new(Game::new(State::deal(&CLASSIC, 42)))?;
/// referee.request_with(Player::Two, "offer stalemate".parse()?, |_| 0)?;
/// let Stored(restored): Stored<Referee> = to_json(&Stored(&referee))?.parse()?;
/// assert_eq!(restored.open_offer().map(|offer| offer.by()), Some(Player::Two));
/// # Ok::<(), cuttle_rules::Refusal>(())
/// ```
impl FromStr for Stored<Referee> {
    type Err = Refusal;

    fn from_str(json: &str) -> Result<Stored<Referee>, Refusal> {
        let (object, line) = json::only_object(json)?;
        let form: RefereeForm = json::parse(object, line).map_err(|error| {
            // A newer referee may differ in any field, and may have its version last.
            let version = serde_json::from_slice::<Value>(object).ok();
            let version = version.and_then(|referee| referee["version"].as_u64());
            version.and_then(|version| refuse_newer(version).err()).unwrap_or_else(|| error.into())
        })?;
        form.restore().map(Stored)
    }
}
