//! The methods of `View`.

use cuttle_rules::{GameError, View};
use cuttle_serde::Stored;
use pyo3::prelude::*;

use crate::arguments::{PlayerArg, Seed, Who, number, or_fresh};
use crate::card::{CardArg, PyCard, cards};
use crate::classes::{PyGame, PyView};
use crate::error::{illegal, refused};
use crate::moves::{MoveArg, PyLabelledMove, PyMove, moves};
use crate::notebook::html;
use crate::rules::PyRules;
use crate::stored::{Reduced, by_method, from_json, json, word};

#[pymethods]
impl PyView {
    /// Reads what `to_json` wrote.
    #[staticmethod]
    fn from_json(json: &str) -> PyResult<PyView> {
        from_json::<Stored<View>>(json).map(|stored| stored.0.into()).map_err(refused)
    }

    /// One line of JSON, as the protocol's `view` gives it.
    fn to_json(&self) -> PyResult<String> {
        json(&Stored(&self.view))
    }

    /// Whose knowledge this is: 1, 2 or `"spectator"`.
    #[getter]
    fn viewer(&self) -> Who {
        self.view.viewer().into()
    }

    /// The rule set that the game is played by.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(*self.view.rules())
    }

    /// The viewer's legal moves. There are none unless it is their move.
    fn legal_moves(&self) -> Vec<PyMove> {
        moves(&self.view.legal_moves())
    }

    /// The legal moves, in their order, each with its label.
    fn options(&self) -> Vec<PyLabelledMove> {
        self.view.options().into_iter().map(PyLabelledMove).collect()
    }

    /// Raises `IllegalMove` unless the viewer may make `move` now. It tells nothing hidden.
    fn check(&self, r#move: MoveArg) -> PyResult<()> {
        if self.at_move_limit && !self.view.legal_moves().is_empty() {
            return Err(illegal(GameError::TooManyMoves));
        }
        self.view.check(r#move.0).map_err(illegal)
    }

    /// As `Game.status`.
    fn status(&self) -> String {
        self.view.status().to_string()
    }

    /// As `Game.to_move`.
    #[getter]
    fn to_move(&self) -> Option<Who> {
        self.view.to_move().map(Who::from)
    }

    /// As `Game.prompt`.
    #[getter]
    fn prompt(&self) -> Option<String> {
        self.view.prompt().map(word)
    }

    /// As `Game.outcome`.
    #[getter]
    fn outcome(&self) -> Option<String> {
        self.view.outcome().map(word)
    }

    /// As `Game.ending`.
    #[getter]
    fn ending(&self) -> Option<String> {
        self.view.ending().map(word)
    }

    /// As `Game.winner`.
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.view.outcome()?.winner().map(number)
    }

    /// The player whose turn it is. A turn lasts while the opponent answers.
    #[getter]
    fn turn(&self) -> usize {
        number(self.view.turn())
    }

    /// The part of the turn: `"main"`, `"respond"`, `"choose"` or `"trim"`.
    #[getter]
    fn phase(&self) -> String {
        word(self.view.phase())
    }

    /// The cards that the viewer knows `player` to hold, whether seen now or remembered.
    fn hand(&self, player: PlayerArg) -> Vec<PyCard> {
        cards(self.view.hand(player.0))
    }

    /// How many cards `player` holds, known or not.
    fn hand_size(&self, player: PlayerArg) -> usize {
        self.view.hand_size(player.0)
    }

    /// The point cards that `player` controls.
    fn points(&self, player: PlayerArg) -> Vec<PyCard> {
        cards(self.view.points(player.0))
    }

    /// The glasses, Queens and Kings that `player` controls.
    fn permanents(&self, player: PlayerArg) -> Vec<PyCard> {
        cards(self.view.permanents(player.0))
    }

    /// The Jacks that sit on `card`, from the bottom up.
    fn jacks_on(&self, card: CardArg) -> Vec<PyCard> {
        cards(self.view.jacks_on(card.0))
    }

    /// The sum of `player`'s points.
    fn total(&self, player: PlayerArg) -> u8 {
        self.view.total(player.0)
    }

    /// The points with which `player` wins, given their Kings.
    fn goal(&self, player: PlayerArg) -> u8 {
        self.view.goal(player.0)
    }

    /// The cards of the scrap.
    #[getter]
    fn scrap(&self) -> Vec<PyCard> {
        cards(self.view.scrap())
    }

    /// The stock from the top down, with `None` for each card that the viewer does not know.
    #[getter]
    fn stock(&self) -> Vec<Option<PyCard>> {
        self.view.stock().map(|card| card.map(PyCard)).collect()
    }

    /// The cards whose place the viewer does not know. Each is in a hand or in the stock.
    #[getter]
    fn hidden(&self) -> Vec<PyCard> {
        cards(self.view.hidden())
    }

    /// The known cards among those that the one-off under way looks at.
    #[getter]
    fn looked_at(&self) -> Vec<PyCard> {
        cards(self.view.looked_at())
    }

    /// The passes in a row so far.
    #[getter]
    fn passes(&self) -> u8 {
        self.view.passes()
    }

    /// The card that cannot be played as its holder's next turn move.
    #[getter]
    fn frozen(&self) -> Option<PyCard> {
        self.view.frozen().map(PyCard)
    }

    /// The one-off under way.
    #[getter]
    fn oneoff(&self) -> Option<PyCard> {
        self.view.oneoff().map(PyCard)
    }

    /// The target of the one-off under way.
    #[getter]
    fn target(&self) -> Option<PyCard> {
        self.view.target().map(PyCard)
    }

    /// Its second target, if the rule set gives it two.
    #[getter]
    fn second_target(&self) -> Option<PyCard> {
        self.view.second_target().map(PyCard)
    }

    /// The counters in the open chain.
    #[getter]
    fn counters(&self) -> Vec<PyCard> {
        cards(self.view.counters())
    }

    /// How many of an effect's fixed number of discards are still to come.
    #[getter]
    fn discards_left(&self) -> u8 {
        self.view.discards_left()
    }

    /// A number for what the view shows, without the rule set. Unlike `hash`, it can be stored.
    #[getter]
    fn key(&self) -> u64 {
        self.view.key()
    }

    /// A new game that starts from a position which fits the view, each being equally likely.
    ///
    /// It has ended if the view's game has. Nobody in it remembers a card, as they do in a `Guess`.
    #[pyo3(signature = (seed = None))]
    fn sample(&self, seed: Option<Seed>) -> PyResult<PyGame> {
        Ok(self.view.sample_game(cuttle_ai::generator(or_fresh(seed)?)).into())
    }

    fn __str__(&self) -> String {
        self.view.diagram().to_string()
    }

    fn __repr__(&self) -> String {
        format!(
            "<View of {}: {}, {}>",
            self.view.viewer(),
            self.view.rules().name(),
            self.view.status()
        )
    }

    fn _repr_html_(&self) -> String {
        html(&format!("{:#}", self.view.diagram()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        let method = if self.at_move_limit { "_at_move_limit" } else { "from_json" };
        by_method::<PyView>(py, method, self.to_json()?)
    }

    #[staticmethod]
    fn _at_move_limit(json: &str) -> PyResult<PyView> {
        Ok(PyView { at_move_limit: true, ..PyView::from_json(json)? })
    }
}
