//! `Referee`.

use cuttle_rules::{Referee, Request};
use cuttle_serde::{Stored, to_json};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::{BookmarkArg, PlayerArg, Seed, ViewerArg};
use crate::classes::PyGame;
use crate::error::{illegal, refused, wrong_type};
use crate::game::summary;
use crate::lock::Lock;
use crate::moves::PyMove;
use crate::rules::RulesArg;
use crate::stored::{Reduced, by_method, to_python};

/// Holds a copy of `game`, and all that happens between its two players: moves, concessions, and
/// offers of a stalemate or a takeback. It makes the moves of chance, and always asks about a counter.
///
/// `Referee.deal` starts a new game. Send players only their `message`.
#[pyclass(name = "Referee", module = "cuttle_rules", frozen, eq)]
#[derive(PartialEq)]
pub(crate) struct PyReferee(Lock<Referee>);

#[pymethods]
impl PyReferee {
    #[new]
    fn new(game: &PyGame) -> PyResult<PyReferee> {
        Ok(PyReferee(Referee::new(game.0.copied()).map_err(refused)?.into()))
    }

    /// A new game under `rules`, shuffled by the system's secure generator.
    #[staticmethod]
    #[pyo3(signature = (rules = RulesArg::classic()), text_signature = "(rules='classic')")]
    fn deal(rules: RulesArg) -> PyResult<PyReferee> {
        let dealt = Referee::deal(&rules.0).map_err(|error| PyOSError::new_err(error.to_string()));
        Ok(PyReferee(dealt?.into()))
    }

    /// Reads what `to_json` wrote.
    #[staticmethod]
    fn from_json(py: Python<'_>, json: &str) -> PyResult<PyReferee> {
        let Stored(referee) = py.detach(|| json.parse::<Stored<Referee>>()).map_err(refused)?;
        Ok(PyReferee(referee.into()))
    }

    /// The game and its offers as one line of JSON, for your store. It names every card.
    fn to_json(&self) -> PyResult<String> {
        self.0.with(|referee| to_json(&Stored(&*referee))).map_err(refused)
    }

    /// Carries out what `player` sent, or raises `IllegalMove`, which tells them nothing hidden.
    ///
    /// A `request` is a move, `"concede"`, or `"offer"`, `"accept"` or `"decline"` followed by
    /// `"stalemate"` or `"takeback"`. Chance uses the system's secure generator, or in a test `seed`.
    #[pyo3(signature = (player, request, seed = None))]
    fn request(&self, player: PlayerArg, request: RequestArg, seed: Option<Seed>) -> PyResult<()> {
        let done = self.0.with(|referee| match seed {
            Some(seed) => referee.request_with(player.0, request.0, cuttle_ai::generator(seed.0)),
            None => referee.request(player.0, request.0),
        });
        done.map_err(illegal)
    }

    /// Raises what `request` would, and changes nothing.
    fn check(&self, player: PlayerArg, request: RequestArg) -> PyResult<()> {
        self.0.with(|referee| referee.check(player.0, request.0)).map_err(illegal)
    }

    /// Ends the game with a loss for `player`, who has run out of time. The clock is yours.
    fn time_out(&self, player: PlayerArg) -> PyResult<()> {
        self.0.with(|referee| referee.time_out(player.0)).map_err(illegal)
    }

    /// All that to send `viewer`, ready for `json.dumps`: their `view`, their `options` of moves and
    /// their other `requests`, the `events` after their last `bookmark`, a new `bookmark`, and the
    /// open `offer`. If the events start at number 0, the client starts afresh.
    #[pyo3(signature = (viewer, bookmark = None))]
    fn message<'py>(
        &self,
        py: Python<'py>,
        viewer: ViewerArg,
        bookmark: Option<BookmarkArg>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let BookmarkArg(bookmark) = bookmark.unwrap_or_default();
        to_python(py, &Stored(&self.0.with(|referee| referee.message(viewer.0, bookmark))))
    }

    /// A copy of the game, as for its record or for a bot. It knows every card.
    fn game(&self) -> PyGame {
        self.0.with(|referee| referee.game().clone()).into()
    }

    /// The offers that were not accepted, each with its `by`, `kind` and `state`.
    fn offers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.with(|referee| referee.offers().to_vec()))
    }

    /// The offer that waits for an answer, or `None`.
    fn open_offer<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.with(|referee| referee.open_offer()))
    }

    fn __repr__(&self) -> String {
        format!("<Referee of {}>", self.0.with(|referee| summary(referee.game())))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        by_method::<PyReferee>(py, "from_json", self.to_json()?)
    }
}

/// A `Move`, or the text of a request.
struct RequestArg(Request);

impl FromPyObject<'_, '_> for RequestArg {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<RequestArg> {
        if let Ok(mv) = object.cast::<PyMove>() {
            return Ok(RequestArg(Request::Play(mv.get().0)));
        }
        let text = object.cast::<PyString>();
        let text = text.map_err(|_| wrong_type("a request is a Move or a str", &object))?;
        // Half an emoji from a client's JSON is refused as any other text that is no request.
        text.to_string_lossy().parse().map(RequestArg).map_err(illegal)
    }
}
