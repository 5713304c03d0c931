//! `Bot`.

use std::hash::{Hash, Hasher};

use cuttle_ai::Bot;
use cuttle_rules::text::Excerpt;
use cuttle_rules::{Actor, Game, Move, Refusal};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::{Seed, or_fresh};
use crate::error::{refused, wrong_type};
use crate::event::Events;
use crate::moves::PyMove;
use crate::question::Question;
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

    /// The next move of `game`, or `None` if it is over. The move is not played.
    ///
    /// A fair bot is shown only the view and the events of the player to move. When chance is to
    /// move, each of its moves is equally likely. `game` may also be a view, with or without its
    /// viewer's `events`, and then there is no move unless it is the viewer's.
    #[pyo3(signature = (game, seed = None, *, events = None))]
    fn choose(
        &self,
        py: Python<'_>,
        game: &Bound<'_, PyAny>,
        seed: Option<Seed>,
        events: Option<Events>,
    ) -> PyResult<Option<PyMove>> {
        let (bot, question, seed) = (self.0.clone(), Question::new(game, events)?, or_fresh(seed)?);
        if bot.cheats() && matches!(question, Question::View(..)) {
            return Err(PyValueError::new_err("a bot that cheats needs a Game, not a View"));
        }
        let choose = move || match question {
            Question::Game(game) => match game.to_move()? {
                Actor::Chance => chances_move(&game, seed),
                Actor::Player(player) => bot.seat(player).choose(&game, seed),
            },
            Question::View(view, events) => {
                let mut agent = bot.agent()?;
                agent.observe(&events);
                agent.choose(&view, seed)
            }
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

/// One of the legal moves of `game`, each being equally likely.
pub(crate) fn chances_move(game: &Game, seed: u64) -> Option<Move> {
    let moves = game.legal_moves();
    (!moves.is_empty()).then(|| moves[cuttle_ai::generator(seed)(moves.len())])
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
