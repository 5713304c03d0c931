use cuttle_js::text::{self, Answer, json};
use cuttle_rules::{
    Actor, Card, Ending, Event, Move, Outcome, Player, Prompt, Refusal, State, Status, Viewer,
};
use cuttle_serde::{NumberedEvent, Record, RefereeView, Stored};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::indices;

#[wasm_bindgen]
#[derive(Debug)]
pub struct Game(cuttle_rules::Game);

impl From<State<'_>> for Game {
    fn from(start: State<'_>) -> Game {
        Game(cuttle_rules::Game::new(start))
    }
}

#[wasm_bindgen]
pub fn deal(rules: &str, seed: &str) -> Answer<Game> {
    Ok(State::deal(&text::rules(rules)?, text::seed(seed)?).into())
}

#[wasm_bindgen]
pub fn from_deck(rules: &str, deck: &str) -> Answer<Game> {
    let deck: Result<Vec<Card>, _> = deck.split_terminator(',').map(str::parse).collect();
    Ok(State::from_deck(&text::rules(rules)?, &deck?)?.into())
}

#[wasm_bindgen]
pub fn from_position(position: &str, rules: Option<String>) -> Answer<Game> {
    Ok(match rules {
        Some(rules) => State::parse(&text::rules(&rules)?, position)?.into(),
        None => cuttle_variants::parse(position)?.into(),
    })
}

#[wasm_bindgen]
pub fn from_record(record: &str) -> Answer<Game> {
    Ok(Game(text::record(record)?.to_game()))
}

/// Makes a game again from what JavaScript has kept of it.
#[wasm_bindgen]
pub fn replay(rules: &str, start: &str, moves: &[u16], ending: &str) -> Answer<Game> {
    let moves = moves.iter().filter_map(|&index| Move::from_index(index.into())).collect();
    let (rules, ending) = (text::rules(rules)?, text::value(ending, "an ending")?);
    Ok(Game(Record::new(State::parse(&rules, start)?, moves, ending)?.to_game()))
}

/// Reads a record and writes it, so that what comes out is sure to be readable.
#[wasm_bindgen]
pub fn rewrite_record(record: &str) -> Answer<String> {
    Ok(text::record(record)?.to_json()?)
}

/// What is public about a game and costs JavaScript no call to ask.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Standing {
    status: Status,
    to_move: Option<Actor>,
    prompt: Option<Prompt>,
    outcome: Option<Outcome>,
    ending: Option<Ending>,
    winner: Option<Player>,
}

#[wasm_bindgen]
impl Game {
    #[must_use]
    pub fn copy(&self) -> Game {
        Game(self.0.clone())
    }

    pub fn play(&mut self, mv: &str) -> Answer<()> {
        Ok(self.0.play(mv.parse()?)?)
    }

    pub fn play_as(&mut self, player: &str, mv: &str) -> Answer<()> {
        Ok(self.0.play_as(player.parse()?, mv.parse()?)?)
    }

    pub fn play_forced(&mut self) -> Answer<usize> {
        Ok(self.0.play_forced()?)
    }

    pub fn concede(&mut self, player: &str) -> Answer<()> {
        Ok(self.0.concede(player.parse()?)?)
    }

    pub fn time_out(&mut self, player: &str) -> Answer<()> {
        Ok(self.0.time_out(player.parse()?)?)
    }

    pub fn agree_stalemate(&mut self) -> Answer<()> {
        Ok(self.0.agree_stalemate()?)
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn take_back(&mut self, player: &str) -> Answer<usize> {
        Ok(self.0.take_back(player.parse()?)?)
    }

    pub fn rules(&self) -> Answer<String> {
        json(&Stored(self.0.rules()))
    }

    pub fn start(&self) -> String {
        self.0.start().to_string()
    }

    pub fn position(&self) -> String {
        self.0.state().to_string()
    }

    pub fn standing(&self) -> Answer<String> {
        let Game(game) = self;
        json(&Standing {
            status: game.status(),
            to_move: game.to_move(),
            prompt: game.prompt(),
            outcome: game.outcome(),
            ending: game.ending(),
            winner: game.outcome().and_then(Outcome::winner),
        })
    }

    pub fn move_count(&self) -> usize {
        self.0.moves().len()
    }

    pub fn moves_after(&self, count: usize) -> Vec<u16> {
        indices(self.0.moves().get(count..).unwrap_or_default())
    }

    pub fn legal_moves(&self) -> Vec<u16> {
        indices(&self.0.legal_moves())
    }

    pub fn record(&self) -> Answer<String> {
        Ok(Record::from(&self.0).to_json()?)
    }

    pub fn view(&self, viewer: &str) -> Answer<String> {
        json(&Stored(self.0.view(viewer.parse::<Viewer>()?)))
    }

    pub fn referee_view(&self) -> Answer<String> {
        json(&RefereeView::from(&self.0))
    }

    pub fn referee_events(&self) -> Answer<String> {
        numbered(self.0.referee_events().into_iter().enumerate())
    }

    pub fn events_after(&self, viewer: &str, bookmark: Option<String>) -> Answer<String> {
        numbered(self.0.events_after(viewer.parse::<Viewer>()?, text::bookmark(bookmark)?))
    }

    pub fn bookmark(&self, viewer: &str) -> Answer<String> {
        Ok(self.0.bookmark(viewer.parse::<Viewer>()?).to_string())
    }

    pub fn is_stale(&self, viewer: &str, bookmark: &str) -> Answer<bool> {
        Ok(self.0.is_stale(viewer.parse::<Viewer>()?, bookmark.parse()?))
    }

    pub fn options(&self, viewer: &str) -> Answer<String> {
        json(&self.0.view(viewer.parse::<Viewer>()?).options())
    }

    /// The JSON of the refusal, or `null`. A misspelt move is refused like any other.
    pub fn check(&self, viewer: &str, mv: &str) -> Answer<String> {
        let viewer: Viewer = viewer.parse()?;
        let check = || -> Result<(), Refusal> {
            match viewer.player() {
                Some(player) => Ok(self.0.check(player, mv.parse()?)?),
                None => Ok(self.0.view(viewer).check(mv.parse()?)?),
            }
        };
        json(&check().err())
    }

    pub fn sample(&self, viewer: &str, seed: &str) -> Answer<String> {
        let view = self.0.view(viewer.parse::<Viewer>()?);
        if view.ending().is_some_and(Ending::is_declared) {
            let why = "the game is over in a way that no position shows: use resample";
            return Err(Refusal::new("move.gameOver", why).into());
        }
        Ok(view.sample(text::generator(seed)?).to_string())
    }

    pub fn resample(&self, viewer: &str, seed: &str) -> Answer<Game> {
        Ok(Game(self.0.resample(viewer.parse::<Viewer>()?, text::generator(seed)?)))
    }
}

fn numbered(events: impl Iterator<Item = (usize, Event)>) -> Answer<String> {
    json(&Vec::from_iter(events.map(NumberedEvent::from)))
}
