use cuttle_js::text::{self, Answer, json};
use cuttle_rules::{Ending, Knowledge, Position, Refusal, Viewer};
use cuttle_serde::Stored;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::indices;

#[wasm_bindgen]
#[derive(Debug)]
pub struct Guesser(cuttle_rules::Guesser);

#[wasm_bindgen]
pub fn guesser(view: &str, events: &str) -> Answer<Guesser> {
    let view = text::view(view)?;
    if view.ending().is_some_and(Ending::is_declared) {
        let why = "the game is over in a way that no position shows, so a guess would go on";
        return Err(Refusal::new("move.gameOver", why).into());
    }
    Ok(Guesser(cuttle_rules::Guesser::new(&view, &text::events(events)?)))
}

#[wasm_bindgen]
impl Guesser {
    /// The `odds` are by `Card::index`.
    pub fn with_odds(&self, player: &str, odds: &[f32]) -> Answer<Guesser> {
        Ok(Guesser(self.0.clone().with_odds(player.parse()?, |card| odds[card.index()])?))
    }

    pub fn guess(&self, seed: &str) -> Answer<Guess> {
        let (state, knowledge) = self.0.guess(text::generator(seed)?);
        Ok(Guess { position: state.into(), knowledge })
    }
}

#[wasm_bindgen]
#[derive(Clone, Debug)]
pub struct Guess {
    position: Position,
    knowledge: Knowledge,
}

#[wasm_bindgen]
impl Guess {
    #[must_use]
    pub fn copy(&self) -> Guess {
        self.clone()
    }

    pub fn play(&mut self, mv: &str) -> Answer<()> {
        let mut state = self.position.state();
        self.knowledge.play(&mut state, mv.parse()?)?;
        self.position = state.into();
        Ok(())
    }

    pub fn position(&self) -> String {
        self.position.state().to_string()
    }

    pub fn status(&self) -> String {
        self.position.state().status().to_string()
    }

    pub fn to_move(&self) -> Answer<String> {
        json(&self.position.state().to_move())
    }

    pub fn outcome(&self) -> Answer<String> {
        json(&self.position.state().outcome())
    }

    pub fn legal_moves(&self) -> Vec<u16> {
        indices(&self.position.state().legal_moves())
    }

    pub fn view(&self, viewer: &str) -> Answer<String> {
        json(&Stored(self.knowledge.view(&self.position.state(), viewer.parse::<Viewer>()?)))
    }
}
