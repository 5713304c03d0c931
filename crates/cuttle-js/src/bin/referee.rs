//! The module behind `cuttle-rules`: games, views, events and tables. It holds no bot.

#![allow(missing_docs, clippy::missing_errors_doc, reason = "`lib/` documents what it calls")]

use cuttle_js::text::{self, Answer};
use cuttle_rules::{Card, Move, Outcome, Refusal, State, Viewer};
use cuttle_serde::{DescribedRules, NumberedEvent, Record, RefereeView, Stored, to_json_line};
use wasm_bindgen::prelude::wasm_bindgen;

fn main() {}

#[wasm_bindgen]
pub fn describe_rules(rules: &str) -> Answer<String> {
    Ok(to_json_line(&DescribedRules::from(text::rules(rules)?)))
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct Game(cuttle_rules::Game);

#[wasm_bindgen]
impl Game {
    pub fn deal(rules: &str, seed: &str) -> Answer<Game> {
        Ok(Game::new(State::deal(&text::rules(rules)?, text::seed(seed)?)))
    }

    pub fn from_deck(rules: &str, deck: &str) -> Answer<Game> {
        let deck: Result<Vec<Card>, _> = deck.split_terminator(',').map(str::parse).collect();
        Ok(Game::new(State::from_deck(&text::rules(rules)?, &deck?)?))
    }

    pub fn from_position(position: &str, rules: Option<String>) -> Answer<Game> {
        Ok(match rules {
            Some(rules) => Game::new(State::parse(&text::rules(&rules)?, position)?),
            None => Game::new(cuttle_variants::parse(position)?),
        })
    }

    pub fn from_record(record: &str) -> Answer<Game> {
        Ok(Game(text::game(record)?))
    }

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

    pub fn agree_stalemate(&mut self) -> Answer<()> {
        Ok(self.0.agree_stalemate()?)
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn take_back(&mut self, player: &str) -> Answer<usize> {
        Ok(self.0.take_back(player.parse()?)?)
    }

    pub fn rules(&self) -> String {
        to_json_line(&Stored(self.0.rules()))
    }

    pub fn start(&self) -> String {
        self.0.start().to_string()
    }

    pub fn position(&self) -> String {
        self.0.state().to_string()
    }

    pub fn status(&self) -> String {
        self.0.status().to_string()
    }

    pub fn to_move(&self) -> String {
        to_json_line(&self.0.to_move())
    }

    pub fn prompt(&self) -> String {
        to_json_line(&self.0.prompt())
    }

    pub fn outcome(&self) -> String {
        to_json_line(&self.0.outcome())
    }

    pub fn ending(&self) -> String {
        to_json_line(&self.0.ending())
    }

    pub fn winner(&self) -> String {
        to_json_line(&self.0.outcome().and_then(Outcome::winner))
    }

    pub fn moves(&self) -> Vec<u16> {
        indices(self.0.moves())
    }

    pub fn legal_moves(&self) -> Vec<u16> {
        indices(&self.0.legal_moves())
    }

    pub fn record(&self) -> String {
        Record::from(&self.0).to_json()
    }

    pub fn view(&self, viewer: &str) -> Answer<String> {
        Ok(to_json_line(&Stored(self.0.view(viewer.parse::<Viewer>()?))))
    }

    pub fn referee_view(&self) -> String {
        to_json_line(&RefereeView::from(&self.0))
    }

    pub fn events(&self, viewer: &str, seen: &str) -> Answer<String> {
        let viewer: Viewer = viewer.parse()?;
        let seen = text::number(seen, "a count of events seen", 0..=self.0.events(viewer).len())?;
        Ok(numbered(self.0.events_since(viewer, seen)))
    }

    pub fn referee_events(&self) -> String {
        numbered(self.0.referee_events().into_iter().enumerate())
    }

    pub fn events_after(&self, viewer: &str, bookmark: &str) -> Answer<String> {
        Ok(numbered(self.0.events_after(viewer.parse::<Viewer>()?, bookmark.parse()?)))
    }

    pub fn bookmark(&self, viewer: &str) -> Answer<String> {
        Ok(self.0.bookmark(viewer.parse::<Viewer>()?).to_string())
    }

    pub fn is_stale(&self, viewer: &str, bookmark: &str) -> Answer<bool> {
        Ok(self.0.is_stale(viewer.parse::<Viewer>()?, bookmark.parse()?))
    }

    pub fn options(&self, viewer: &str) -> Answer<String> {
        Ok(to_json_line(&self.0.view(viewer.parse::<Viewer>()?).options()))
    }

    /// The JSON of the refusal, or `null`. A misspelt move is refused like any other.
    pub fn check(&self, viewer: &str, mv: &str) -> Answer<String> {
        let view = self.0.view(viewer.parse::<Viewer>()?);
        let check = || Ok::<(), Refusal>(view.check(mv.parse()?)?);
        Ok(to_json_line(&check().err()))
    }

    pub fn sample(&self, viewer: &str, seed: &str) -> Answer<String> {
        Ok(self.0.view(viewer.parse::<Viewer>()?).sample(generator(seed)?).to_string())
    }

    pub fn resample(&self, viewer: &str, seed: &str) -> Answer<Game> {
        Ok(Game(self.0.resample(viewer.parse::<Viewer>()?, generator(seed)?)))
    }
}

impl Game {
    fn new(start: State<'_>) -> Game {
        Game(cuttle_rules::Game::new(start))
    }
}

/// Lists of moves cross as numbers, so that JavaScript makes the text of each move only once.
fn indices(moves: &[Move]) -> Vec<u16> {
    moves.iter().map(|mv| mv.index() as u16).collect()
}

#[wasm_bindgen]
pub fn move_text(index: usize) -> Option<String> {
    Move::from_index(index).map(|mv| mv.to_string())
}

fn numbered(events: impl Iterator<Item = (usize, cuttle_rules::Event)>) -> String {
    to_json_line(&Vec::from_iter(events.map(NumberedEvent::from)))
}

/// The protocol's generator, so that a seed gives the same sample there and here.
fn generator(seed: &str) -> Result<impl FnMut(usize) -> usize, Refusal> {
    let mut rng = fastrand::Rng::with_seed(text::seed(seed)?);
    Ok(move |count| rng.u32(..count as u32) as usize)
}
