//! `Batch`.

use cuttle_ai::{Bot, derive_seed};
use cuttle_batch::{Batch, BatchError, Buffers};
use cuttle_rules::{Actor, Game, Refusal};
use numpy::PyArray1;
use pyo3::exceptions::{PyIndexError, PyOSError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arguments::{Seed, ViewerArg, or_fresh, within};
use crate::bot::{BotArg, is_quick};
use crate::buffers::{Outputs, flags, integers};
use crate::classes::PyView;
use crate::encoding::{PyActionSpace, PyEncoder};
use crate::error::illegal;
use crate::lock::Lock;
use crate::rules::{PyRules, RulesArg};
use crate::worker;

/// `size` games under one rule set, for reinforcement learning. `step` makes a move in each. With no
/// `seed`, the system gives one.
///
/// **Each step overwrites the arrays**, so copy what you keep. Pass an array of your own under its
/// name, such as `observations=`, to have the batch fill that one.
///
/// The batch makes the moves of chance, and with `skip_forced` each move that is the only legal one.
/// A game that ends, or is cut off at `max_moves`, is dealt again in the same step: the rewards and
/// the flags then tell of the old game, and the other arrays show the new one.
#[pyclass(name = "Batch", module = "cuttle_rules", frozen)]
pub(crate) struct PyBatch {
    batch: Lock<Batch>,
    threads: usize,
    outputs: Outputs,
    /// The numbering of the actions and of the masks.
    #[pyo3(get)]
    actions: Py<PyActionSpace>,
}

#[pymethods]
impl PyBatch {
    #[new]
    #[pyo3(
        signature = (
            rules = RulesArg::classic(), size = 1024, seed = None, threads = 1, *,
            skip_forced = false, max_moves = 1000, observations = None, masks = None,
            players = None, rewards = None, terminated = None, truncated = None,
        ),
        text_signature = "(rules='classic', size=1024, seed=None, threads=1, *, skip_forced=False, \
            max_moves=1000, observations=None, masks=None, players=None, rewards=None, \
            terminated=None, truncated=None)"
    )]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        py: Python<'_>,
        rules: RulesArg,
        size: i128,
        seed: Option<Seed>,
        threads: i128,
        skip_forced: bool,
        max_moves: i128,
        observations: Option<Py<PyAny>>,
        masks: Option<Py<PyAny>>,
        players: Option<Py<PyAny>>,
        rewards: Option<Py<PyAny>>,
        terminated: Option<Py<PyAny>>,
        truncated: Option<Py<PyAny>>,
    ) -> PyResult<PyBatch> {
        let threads = within("threads", threads, 1..=Batch::MAX_THREADS)?;
        let builder = Batch::builder(&rules.0, within("size", size, 1..=Batch::MAX_SIZE)?)
            .seed(or_fresh(seed)?)
            .threads(threads)
            .skip_forced(skip_forced)
            .max_moves(within("max_moves", max_moves, 1..=u32::MAX)?);
        let batch = py.detach(|| builder.build()).map_err(raise)?;
        let given = [observations, masks, players, rewards, terminated, truncated];
        PyBatch::around(py, batch, threads, given)
    }

    /// Makes the move of one action in each game, and overwrites the arrays.
    ///
    /// An action that is not in its game's mask raises `IllegalMove`, and then nothing has changed.
    fn step(&self, py: Python<'_>, actions: &Bound<'_, PyAny>) -> PyResult<()> {
        let actions = integers("actions", actions, self.size())?;
        self.change(py, |batch, out| batch.step(&actions, out))
    }

    /// As `step`, but only in the games where `moving` is true. The others get rewards of 0.
    fn step_where(
        &self,
        py: Python<'_>,
        moving: &Bound<'_, PyAny>,
        actions: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        let moving = flags("moving", moving, self.size())?;
        let actions = integers("actions", actions, self.size())?;
        self.change(py, |batch, out| batch.step_where(&moving, &actions, out))
    }

    /// Deals every game anew, as a new batch with this `seed` would.
    #[pyo3(signature = (seed = None))]
    fn reset(&self, py: Python<'_>, seed: Option<Seed>) -> PyResult<()> {
        let seed = or_fresh(seed)?;
        self.change(py, |batch, out| {
            batch.reset(seed);
            batch.observe(out)
        })
    }

    /// Gives one `game` the deal of `seed`. Its moves of chance and its later deals follow from it.
    fn reset_game(&self, py: Python<'_>, game: i128, seed: Seed) -> PyResult<()> {
        let game = self.place(game)?;
        self.change(py, |batch, out| {
            batch.reset_game(game, seed.0)?;
            batch.observe(out)
        })
    }

    /// A new array with the action of `bot` in each game, or with -1 where `moving` is false.
    ///
    /// A batch keeps no events, so `search` judges by the view alone.
    #[pyo3(signature = (bot, seed = None, *, moving = None))]
    fn choose<'py>(
        &self,
        py: Python<'py>,
        bot: BotArg,
        seed: Option<Seed>,
        moving: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let (BotArg(bot), seed, size) = (bot, or_fresh(seed)?, self.size());
        let moving = moving.map_or(Ok(vec![true; size]), |it| flags("moving", it, size))?;
        let quick = is_quick(&bot) && size <= worker::FEW_JOBS;
        let choose = move |batch: &Batch, game: usize| {
            let action = moving[game].then(|| action_of(&bot, batch, game, seed)).flatten();
            action.map_or(-1, |action| action as i64)
        };
        let actions: Vec<i64> = if quick {
            self.batch.with(|batch| py.detach(|| (0..size).map(|it| choose(batch, it)).collect()))
        } else {
            let (batch, games) = (self.batch.copied(), (0..size).collect());
            worker::map(py, self.threads, games, move |game| choose(&batch, game))?
        };
        Ok(PyArray1::from_vec(py, actions))
    }

    /// What `viewer` knows of `game`, by default the player to move. Games count from 0.
    ///
    /// A viewer is 1, 2 or `"spectator"`: a player is one more than their entry in `players`.
    #[pyo3(signature = (game, viewer = None))]
    fn view(&self, game: i128, viewer: Option<ViewerArg>) -> PyResult<Option<PyView>> {
        let game = self.place(game)?;
        Ok(self.batch.with(|batch| {
            let mover = || Some(batch.state(game)?.to_move()?.player()?.into());
            batch.view(game, viewer.map(|viewer| viewer.0).or_else(mover)?).map(PyView::from)
        }))
    }

    /// If the last step ended `game` or cut it off, what `viewer` knew before it was dealt again.
    fn final_view(&self, game: i128, viewer: ViewerArg) -> PyResult<Option<PyView>> {
        let game = self.place(game)?;
        Ok(self.batch.with(|batch| batch.final_view(game, viewer.0)).map(PyView::from))
    }

    /// The text of the position of `game`, with every card.
    fn position(&self, game: i128) -> PyResult<Option<String>> {
        let game = self.place(game)?;
        Ok(self.batch.with(|batch| batch.state(game).map(|state| state.to_string())))
    }

    /// The seed from which `Game` deals the start of `game`.
    fn seed(&self, game: i128) -> PyResult<Option<u64>> {
        let game = self.place(game)?;
        Ok(self.batch.with(|batch| batch.seed(game)))
    }

    /// How many games there are.
    #[getter]
    fn size(&self) -> usize {
        self.batch.with(|batch| batch.size())
    }

    /// The rule set that the games are played by.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.batch.with(|batch| *batch.rules()))
    }

    /// The layout of the observations.
    #[getter]
    fn encoder(&self) -> PyEncoder {
        PyEncoder(self.batch.with(|batch| batch.encoder()))
    }

    /// `uint8`, of shape `(size, encoder.size)`: what the player to move knows.
    #[getter]
    fn observations(&self) -> &Py<PyAny> {
        &self.outputs.observations.array
    }

    /// `bool`, of shape `(size, actions.count)`: which actions are legal. At least one is.
    #[getter]
    fn masks(&self) -> &Py<PyAny> {
        &self.outputs.masks.array
    }

    /// `uint8`, of shape `(size,)`: who is to move. It is 0 for player 1, and 1 for player 2.
    #[getter]
    fn players(&self) -> &Py<PyAny> {
        &self.outputs.players.array
    }

    /// `float32`, of shape `(size, 2)`, by seat: 1 for a win in the last step, -1 for a loss, or 0.
    #[getter]
    fn rewards(&self) -> &Py<PyAny> {
        &self.outputs.rewards.array
    }

    /// `bool`, of shape `(size,)`: whether the last step ended the game, in a win or a stalemate.
    #[getter]
    fn terminated(&self) -> &Py<PyAny> {
        &self.outputs.terminated.array
    }

    /// `bool`, of shape `(size,)`: whether the last step cut the game off instead.
    #[getter]
    fn truncated(&self) -> &Py<PyAny> {
        &self.outputs.truncated.array
    }

    fn __repr__(&self) -> String {
        format!("<Batch of {}: size {}>", self.rules().0.name(), self.size())
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<PyBatch> {
        PyBatch::around(py, self.batch.copied(), self.threads, Default::default())
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> PyResult<PyBatch> {
        self.__copy__(_memo.py())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let saved = self.batch.with(|batch| py.detach(|| batch.save()));
        let restore = py.get_type::<PyBatch>().getattr("_restore")?;
        (restore, (self.rules(), saved, self.threads)).into_pyobject(py)
    }

    /// Pickles call it by this name. The `saved` text has its own version.
    #[staticmethod]
    fn _restore(py: Python<'_>, rules: RulesArg, saved: &str, threads: usize) -> PyResult<PyBatch> {
        let batch = py.detach(|| Batch::restore(&rules.0, saved, threads)).map_err(raise)?;
        PyBatch::around(py, batch, threads, Default::default())
    }
}

impl PyBatch {
    /// Lends the games and the arrays to `change`, once no other thread has them.
    fn change(
        &self,
        py: Python<'_>,
        change: impl FnOnce(&mut Batch, Buffers<'_>) -> Result<(), BatchError> + Send,
    ) -> PyResult<()> {
        self.batch.with(|batch| self.outputs.fill(py, |out| change(batch, out)))?.map_err(raise)
    }

    fn around(
        py: Python<'_>,
        batch: Batch,
        threads: usize,
        given: [Option<Py<PyAny>>; 6],
    ) -> PyResult<PyBatch> {
        let outputs = Outputs::new(py, &batch, given)?;
        outputs.fill(py, |out| batch.observe(out))?.map_err(raise)?;
        let actions = Py::new(py, PyActionSpace::new(py, RulesArg(*batch.rules()))?)?;
        Ok(PyBatch { batch: batch.into(), threads, outputs, actions })
    }

    fn place(&self, game: i128) -> PyResult<usize> {
        let size = self.size();
        game.try_into().ok().filter(|&game| game < size).ok_or_else(|| {
            PyIndexError::new_err(format!("game must be from 0 to {}, not {game}", size - 1))
        })
    }
}

fn action_of(bot: &Bot, batch: &Batch, game: usize, seed: u64) -> Option<usize> {
    let state = batch.state(game)?;
    let (player, seed) = (state.to_move().and_then(Actor::player)?, derive_seed(seed, game as u64));
    let mv = match bot.agent() {
        Some(mut agent) => agent.choose(&batch.view(game, player)?, seed),
        None => bot.seat(player).choose(&Game::new(state), seed),
    };
    batch.actions().action(mv?)
}

fn raise(error: BatchError) -> PyErr {
    match error {
        BatchError::IllegalAction { game, action, reason, .. } => {
            let reason = Refusal::from(reason);
            let placed = Refusal::new(reason.code(), &error);
            let placed =
                reason.fields().fold(placed, |it, (name, value)| it.with(name, value.clone()));
            illegal(placed.with("game", game).with("action", action))
        }
        BatchError::NoSuchAction { game, count } => {
            illegal(Refusal::new("action.unknown", &error).with("game", game).with("count", count))
        }
        BatchError::Spawn { .. } => PyOSError::new_err(error.to_string()),
        _ => PyValueError::new_err(error.to_string()),
    }
}
