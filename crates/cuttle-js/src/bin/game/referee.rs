use cuttle_js::text::{self, Answer, json};
use cuttle_rules::{Refusal, Viewer};
use cuttle_serde::{Record, Stored};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The generator that JavaScript lends for chance's moves.
    #[wasm_bindgen(typescript_type = "{ below(count: number): number }")]
    pub type Chance;

    #[wasm_bindgen(method)]
    fn below(this: &Chance, count: usize) -> usize;
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct Referee(cuttle_rules::Referee);

#[wasm_bindgen]
pub fn new_referee(record: &str) -> Answer<Referee> {
    Ok(Referee(cuttle_rules::Referee::new(text::record(record)?.to_game())?))
}

#[wasm_bindgen]
pub fn restore_referee(stored: &str) -> Answer<Referee> {
    Ok(stored.parse().map(|Stored(referee)| Referee(referee))?)
}

#[wasm_bindgen]
impl Referee {
    pub fn request(&mut self, player: &str, request: &str, chance: &Chance) -> Answer<()> {
        Ok(self.0.request_with(player.parse()?, request.parse()?, |count| chance.below(count))?)
    }

    pub fn check(&self, player: &str, request: &str) -> Answer<String> {
        let player = player.parse()?;
        let check = || Ok::<(), Refusal>(self.0.check(player, request.parse()?)?);
        json(&check().err())
    }

    pub fn time_out(&mut self, player: &str) -> Answer<()> {
        Ok(self.0.time_out(player.parse()?)?)
    }

    pub fn message(&self, viewer: &str, bookmark: Option<String>) -> Answer<String> {
        json(&Stored(&self.0.message(viewer.parse::<Viewer>()?, text::bookmark(bookmark)?)))
    }

    pub fn open_offer(&self) -> Answer<String> {
        json(&self.0.open_offer())
    }

    pub fn record(&self) -> Answer<String> {
        Ok(Record::from(self.0.game()).to_json()?)
    }

    pub fn stored(&self) -> Answer<String> {
        json(&Stored(&self.0))
    }
}
