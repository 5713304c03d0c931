//! The methods of `Game`.

use std::collections::BTreeMap;

use cuttle_rules::{Card, Event, Game, State};
use cuttle_serde::Record;
use pyo3::prelude::*;

use crate::arguments::{PlayerArg, Seed, ViewerArg, Who, below, number, within};
use crate::card::{CardArg, shuffled};
use crate::classes::{PyGame, PyView};
use crate::error::{illegal, refused};
use crate::event::{PyNumberedEvent, events};
use crate::moves::{MoveArg, PyMove, moves};
use crate::notebook::html;
use crate::record::PyRecord;
use crate::rules::{PyRules, RulesArg};
use crate::stored::{Reduced, by_method, word};

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(
        signature = (rules = RulesArg::classic(), seed = None),
        text_signature = "(rules='classic', seed=None)"
    )]
    fn new(rules: RulesArg, seed: Option<Seed>) -> PyResult<PyGame> {
        let start = match seed {
            Some(seed) => State::deal(&rules.0, seed.0),
            None => State::from_deck(&rules.0, &shuffled()?).map_err(refused)?,
        };
        Ok(PyGame(Game::new(start)))
    }

    /// A game from the `text` of a position: under `rules`, or else under the shipped table that
    /// the text names, or else under `classic`.
    #[staticmethod]
    #[pyo3(signature = (text, rules = None))]
    fn from_position(text: &str, rules: Option<RulesArg>) -> PyResult<PyGame> {
        let start = match &rules {
            Some(rules) => State::parse(&rules.0, text),
            None => cuttle_variants::parse(text),
        };
        Ok(PyGame(Game::new(start.map_err(refused)?)))
    }

    /// Deals from a `deck` of your own shuffling, top card first: player 1's hand, then player 2's.
    #[staticmethod]
    fn from_deck(rules: RulesArg, deck: &Bound<'_, PyAny>) -> PyResult<PyGame> {
        // One card too many is a repeated one, so an endless deck is refused too.
        let cards = deck.try_iter()?.take(Card::COUNT + 1);
        let cards = cards.map(|card| Ok(card?.extract::<CardArg>()?.0));
        let deck = cards.collect::<PyResult<Vec<Card>>>()?;
        Ok(PyGame(Game::new(State::from_deck(&rules.0, &deck).map_err(refused)?)))
    }

    /// Plays the game of `record` again.
    #[staticmethod]
    fn from_record(py: Python<'_>, record: &PyRecord) -> PyGame {
        PyGame(py.detach(|| record.0.to_game()))
    }

    /// The game so far as a `Record`, with `tags` such as names and a date.
    #[pyo3(signature = (tags = None))]
    fn to_record(&self, tags: Option<BTreeMap<String, String>>) -> PyRecord {
        let mut record = Record::from(&self.0);
        *record.tags_mut() = tags.unwrap_or_default();
        PyRecord(record)
    }

    /// The table that the game is played by.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(*self.0.rules())
    }

    /// The text of the position that the game started from.
    #[getter]
    fn start(&self) -> String {
        self.0.start().to_string()
    }

    /// The moves so far, those of chance included.
    #[getter]
    fn moves(&self) -> Vec<PyMove> {
        moves(self.0.moves())
    }

    /// The text of the position now, with every card.
    fn position(&self) -> String {
        self.0.state().to_string()
    }

    /// `"move 1"`, `"move 2"`, `"chance"`, `"won 1"`, `"won 2"` or `"stalemate"`.
    fn status(&self) -> String {
        self.0.status().to_string()
    }

    /// Who makes the next move: 1, 2 or `"chance"`. It is `None` once the game has ended.
    #[getter]
    fn to_move(&self) -> Option<Who> {
        self.0.to_move().map(Who::from)
    }

    /// What the next move is for, such as `"turn"` or `"respond"`, until the game has ended.
    #[getter]
    fn prompt(&self) -> Option<String> {
        self.0.prompt().map(word)
    }

    /// `"won 1"`, `"won 2"` or `"stalemate"`, and `None` while the game goes on.
    #[getter]
    fn outcome(&self) -> Option<String> {
        self.0.outcome().map(word)
    }

    /// As `outcome`, but it tells apart `"conceded by 1"`, `"conceded by 2"` and `"agreed stalemate"`.
    #[getter]
    fn ending(&self) -> Option<String> {
        self.0.ending().map(word)
    }

    /// The player who has won, if one has.
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.outcome()?.winner().map(number)
    }

    /// The legal moves of whoever is to move. Those of chance are all equally likely.
    fn legal_moves(&self) -> Vec<PyMove> {
        moves(&self.0.legal_moves())
    }

    /// Makes `move` for whoever is to move, be that chance, or raises `IllegalMove`.
    fn play(&mut self, r#move: MoveArg) -> PyResult<()> {
        self.0.play(r#move.0).map_err(illegal)
    }

    /// Makes a `move` that `player` sent. Its `IllegalMove` tells them nothing that is hidden.
    fn play_as(&mut self, player: PlayerArg, r#move: MoveArg) -> PyResult<()> {
        self.0.play_as(player.0, r#move.0).map_err(illegal)
    }

    /// Makes all moves of chance that are due, and returns how many.
    #[pyo3(signature = (seed = None))]
    fn settle_chance(&mut self, seed: Option<Seed>) -> PyResult<usize> {
        self.0.settle_chance(below(seed)?).map_err(illegal)
    }

    /// Makes moves for as long as only one is legal, and returns how many.
    ///
    /// An opponent who sees this happen learns that there was no choice, such as no counter in hand.
    fn play_forced(&mut self) -> PyResult<usize> {
        self.0.play_forced().map_err(illegal)
    }

    /// Ends the game with a win for `player`'s opponent, whoever is to move.
    fn concede(&mut self, player: PlayerArg) -> PyResult<()> {
        self.0.concede(player.0).map_err(illegal)
    }

    /// Ends the game in a stalemate that both players have agreed to.
    fn agree_stalemate(&mut self) -> PyResult<()> {
        self.0.agree_stalemate().map_err(illegal)
    }

    /// Takes back the last move, concession or agreed stalemate, and says whether there was one.
    fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Goes back to `player`'s previous choice, and returns how many times it had to `undo`.
    fn take_back(&mut self, player: PlayerArg) -> PyResult<usize> {
        self.0.take_back(player.0).map_err(refused)
    }

    /// All that `viewer` knows now. A viewer is 1, 2 or `"spectator"`.
    fn view(&self, viewer: ViewerArg) -> PyView {
        PyView(self.0.view(viewer.0))
    }

    /// What `viewer` has seen happen, after the first `seen` events.
    #[pyo3(signature = (viewer, seen = 0))]
    fn events(&self, viewer: ViewerArg, seen: i128) -> PyResult<Vec<PyNumberedEvent>> {
        Ok(events(self.0.events_since(viewer.0, within("seen", seen, 0..=usize::MAX)?)))
    }

    /// All that has happened, with every card named.
    fn referee_events(&self) -> Vec<PyNumberedEvent> {
        events(self.0.referee_events().into_iter().enumerate())
    }

    /// A whole game in which `viewer` has seen just what they have seen in this one, each such game
    /// being equally likely. It depends on nothing that is hidden from them.
    #[pyo3(signature = (viewer, seed = None))]
    fn resample(&self, py: Python<'_>, viewer: ViewerArg, seed: Option<Seed>) -> PyResult<PyGame> {
        let below = below(seed)?;
        Ok(PyGame(py.detach(|| self.0.resample(viewer.0, below))))
    }

    fn __str__(&self) -> String {
        self.with_ending(self.0.state().diagram().to_string())
    }

    fn __repr__(&self) -> String {
        let (name, moves) = (self.0.rules().name(), self.0.moves().len());
        let plural = if moves == 1 { "" } else { "s" };
        format!("<Game of {name} after {moves} move{plural}: {}>", self.0.status())
    }

    fn _repr_html_(&self) -> String {
        html(&self.with_ending(format!("{:#}", self.0.state().diagram())))
    }

    fn __copy__(&self) -> PyGame {
        PyGame(self.0.clone())
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> PyGame {
        self.__copy__()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        by_method::<PyGame>(py, "from_record", self.to_record(None))
    }
}

impl PyGame {
    /// A position does not show a declared ending, so that replaces its `diagram`'s last line.
    fn with_ending(&self, diagram: String) -> String {
        match (self.0.ending(), diagram.rsplit_once('\n')) {
            (Some(ending), Some((cards, _))) => format!("{cards}\n{}", Event::Ended { ending }),
            _ => diagram,
        }
    }
}
