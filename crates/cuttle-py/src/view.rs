//! The methods of `View`.

use cuttle_rules::{Game, View};
use cuttle_serde::{Stored, to_json_line};
use pyo3::prelude::*;

use crate::arguments::{PlayerArg, Seed, Who, below, number};
use crate::card::{CardArg, PyCard, cards};
use crate::classes::{PyGame, PyView};
use crate::error::{illegal, refused};
use crate::moves::{MoveArg, PyLabelledMove, PyMove, moves};
use crate::notebook::html;
use crate::rules::PyRules;
use crate::stored::{Reduced, by_method, from_json, word};

#[pymethods]
impl PyView {
    /// Reads what `to_json` wrote.
    #[staticmethod]
    fn from_json(json: &str) -> PyResult<PyView> {
        from_json::<Stored<View>>(json).map(|stored| PyView(stored.0)).map_err(refused)
    }

    /// One line of JSON, as the protocol's `view` gives it.
    fn to_json(&self) -> String {
        to_json_line(&Stored(&self.0))
    }

    /// Whose knowledge this is: 1, 2 or `"spectator"`.
    #[getter]
    fn viewer(&self) -> Who {
        self.0.viewer().into()
    }

    /// The table that the game is played by.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(*self.0.rules())
    }

    /// The viewer's legal moves. There are none unless it is their move.
    fn legal_moves(&self) -> Vec<PyMove> {
        moves(&self.0.legal_moves())
    }

    /// The legal moves, in their order, each with its label.
    fn options(&self) -> Vec<PyLabelledMove> {
        self.0.options().into_iter().map(PyLabelledMove).collect()
    }

    /// Raises `IllegalMove` unless the viewer may make `move` now. It tells nothing hidden.
    fn check(&self, r#move: MoveArg) -> PyResult<()> {
        self.0.check(r#move.0).map_err(illegal)
    }

    /// As `Game.status`.
    fn status(&self) -> String {
        self.0.status().to_string()
    }

    /// As `Game.to_move`.
    #[getter]
    fn to_move(&self) -> Option<Who> {
        self.0.to_move().map(Who::from)
    }

    /// As `Game.prompt`.
    #[getter]
    fn prompt(&self) -> Option<String> {
        self.0.prompt().map(word)
    }

    /// As `Game.outcome`.
    #[getter]
    fn outcome(&self) -> Option<String> {
        self.0.outcome().map(word)
    }

    /// As `Game.ending`.
    #[getter]
    fn ending(&self) -> Option<String> {
        self.0.ending().map(word)
    }

    /// As `Game.winner`.
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.outcome()?.winner().map(number)
    }

    /// The player whose turn it is. A turn lasts while the opponent answers.
    #[getter]
    fn turn(&self) -> usize {
        number(self.0.turn())
    }

    /// The part of the turn: `"main"`, `"respond"`, `"choose"` or `"trim"`.
    #[getter]
    fn phase(&self) -> String {
        word(self.0.phase())
    }

    /// The cards that the viewer knows `player` to hold, whether seen now or remembered.
    fn hand(&self, player: PlayerArg) -> Vec<PyCard> {
        cards(self.0.hand(player.0))
    }

    /// How many cards `player` holds, known or not.
    fn hand_size(&self, player: PlayerArg) -> usize {
        self.0.hand_size(player.0)
    }

    /// The point cards that `player` controls.
    fn points(&self, player: PlayerArg) -> Vec<PyCard> {
        cards(self.0.points(player.0))
    }

    /// The glasses, Queens and Kings that `player` controls.
    fn permanents(&self, player: PlayerArg) -> Vec<PyCard> {
        cards(self.0.permanents(player.0))
    }

    /// The Jacks that sit on `card`, from the bottom up.
    fn jacks_on(&self, card: CardArg) -> Vec<PyCard> {
        cards(self.0.jacks_on(card.0))
    }

    /// The sum of `player`'s points.
    fn total(&self, player: PlayerArg) -> u8 {
        self.0.total(player.0)
    }

    /// The points with which `player` wins, given their Kings.
    fn goal(&self, player: PlayerArg) -> u8 {
        self.0.goal(player.0)
    }

    /// The cards of the scrap.
    #[getter]
    fn scrap(&self) -> Vec<PyCard> {
        cards(self.0.scrap())
    }

    /// The stock from the top down, with `None` for each card that the viewer does not know.
    #[getter]
    fn stock(&self) -> Vec<Option<PyCard>> {
        self.0.stock().map(|card| card.map(PyCard)).collect()
    }

    /// The cards whose place the viewer does not know. Each is in a hand or in the stock.
    #[getter]
    fn hidden(&self) -> Vec<PyCard> {
        cards(self.0.hidden())
    }

    /// The known cards among those that the one-off under way looks at.
    #[getter]
    fn looked_at(&self) -> Vec<PyCard> {
        cards(self.0.looked_at())
    }

    /// The passes in a row so far.
    #[getter]
    fn passes(&self) -> u8 {
        self.0.passes()
    }

    /// The card that cannot be played as its holder's next turn move.
    #[getter]
    fn frozen(&self) -> Option<PyCard> {
        self.0.frozen().map(PyCard)
    }

    /// The one-off under way.
    #[getter]
    fn oneoff(&self) -> Option<PyCard> {
        self.0.oneoff().map(PyCard)
    }

    /// The target of the one-off under way.
    #[getter]
    fn target(&self) -> Option<PyCard> {
        self.0.target().map(PyCard)
    }

    /// Its second target, if the table gives it two.
    #[getter]
    fn second_target(&self) -> Option<PyCard> {
        self.0.second_target().map(PyCard)
    }

    /// The counters in the open chain.
    #[getter]
    fn counters(&self) -> Vec<PyCard> {
        cards(self.0.counters())
    }

    /// How many of an effect's fixed number of discards are still to come.
    #[getter]
    fn discards_left(&self) -> u8 {
        self.0.discards_left()
    }

    /// A number for what the view shows, without the table. Unlike `hash`, it can be stored.
    #[getter]
    fn key(&self) -> u64 {
        self.0.key()
    }

    /// A new game that starts from a position which fits the view, each being equally likely.
    ///
    /// Nobody in it remembers a card. `Game.resample` keeps the past.
    #[pyo3(signature = (seed = None))]
    fn sample(&self, seed: Option<Seed>) -> PyResult<PyGame> {
        Ok(PyGame(Game::new(self.0.sample(below(seed)?))))
    }

    fn __str__(&self) -> String {
        self.0.diagram().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<View of {}: {}, {}>", self.0.viewer(), self.0.rules().name(), self.0.status())
    }

    fn _repr_html_(&self) -> String {
        html(&format!("{:#}", self.0.diagram()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        by_method::<PyView>(py, "from_json", self.to_json())
    }
}
