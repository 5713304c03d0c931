//! `Bot`.

use std::hash::{Hash, Hasher};

use cuttle_ai::Bot;
use cuttle_rules::Refusal;
use cuttle_rules::text::Excerpt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::{Seed, or_fresh};
use crate::classes::Question;
use crate::error::{refused, wrong_type};
use crate::moves::PyMove;
use crate::stored::{Reduced, by_constructor};
use crate::worker;

/// A built-in bot, by its name: `random`, `greedy`, `thumb`, `level:1` to `level:5`, `search`,
/// `search:N` with N iterations, or the cheats `peeker` and `peeker:N`.
#[pyclass(name = "Bot", module = "cuttle_rules", frozen, eq, hash)]
pub(crate) struct PyBot(Bot);

#[pymethods]
impl PyBot {
    #[new]
    fn new(name: BotArg) -> PyBot {
        PyBot(name.0)
    }

    /// The name.
    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    /// Whether it sees hidden cards, as only `peeker` does.
    #[getter]
    fn cheats(&self) -> bool {
        self.0.cheats()
    }

    /// Its move for the player to move in `game`, or `None` if no player is. The move is not played.
    ///
    /// A fair bot is shown only that player's view and events. `game` may also be the view alone.
    #[pyo3(signature = (game, seed = None))]
    fn choose(
        &self,
        py: Python<'_>,
        game: Question,
        seed: Option<Seed>,
    ) -> PyResult<Option<PyMove>> {
        if self.0.cheats() && matches!(game, Question::View(_)) {
            return Err(PyValueError::new_err("a bot that cheats needs a Game, not a View"));
        }
        let (bot, seed) = (self.0.clone(), or_fresh(seed)?);
        let choose = move || match game {
            Question::Game(game) => bot.seat(game.to_move()?.player()?).choose(&game, seed),
            Question::View(view) => bot.choose_unheard(&view, &view.fixed_sample(), seed),
        };
        let mv = if is_quick(&self.0) { choose() } else { worker::run(py, 1, |_| choose())? };
        Ok(mv.map(PyMove))
    }

    fn __repr__(&self) -> String {
        format!("Bot('{}')", self.name())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        by_constructor::<PyBot>(py, self.name())
    }
}

impl PartialEq for PyBot {
    fn eq(&self, other: &PyBot) -> bool {
        self.0.name() == other.0.name()
    }
}

impl Hash for PyBot {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.name().hash(hasher);
    }
}

/// Whether `bot` chooses in less time than it takes to start a thread.
pub(crate) fn is_quick(bot: &Bot) -> bool {
    matches!(bot.name(), "random" | "greedy" | "thumb")
}

/// A `Bot`, or its name.
pub(crate) struct BotArg(pub(crate) Bot);

impl FromPyObject<'_, '_> for BotArg {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<BotArg> {
        if let Ok(bot) = object.cast::<PyBot>() {
            return Ok(BotArg(bot.get().0.clone()));
        }
        let name = object.cast::<PyString>();
        let name = name.map_err(|_| wrong_type("a bot is a Bot or its name", &object))?;
        let name = name.to_str()?;
        name.parse().map(BotArg).map_err(|error| {
            let refusal = Refusal::new("text.unexpected", error).with("expected", "a bot");
            refused(refusal.with("text", Excerpt(name, 40).to_string()))
        })
    }
}
