//! `Batch`.

use std::sync::atomic::{AtomicBool, Ordering};

use cuttle_ai::Bot;
use cuttle_ai::seed::derive;
use cuttle_batch::{Batch, BatchError};
use cuttle_rules::{Actor, Refusal};
use numpy::PyArray1;
use pyo3::exceptions::{PyIndexError, PyOSError, PyValueError};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::arguments::{Seed, ViewerArg, or_fresh, within};
use crate::bot::{BotArg, is_quick};
use crate::buffers::{Outputs, flags, integers};
use crate::classes::PyView;
use crate::encoding::{PyActionSpace, PyEncoder};
use crate::error::illegal;
use crate::rules::{PyRules, RulesArg};
use crate::worker;

/// The most games for which a quick bot chooses on the caller's thread, where Ctrl-C must wait.
const FEW_GAMES: usize = 4096;

/// `size` games under one table, for reinforcement learning. `step` makes a move in each. With no
/// `seed`, the system gives one.
///
/// **Each step overwrites the arrays**, so copy what you keep. Pass an array of your own under its
/// name, such as `observations=`, to have the batch fill that one.
///
/// The batch makes the moves of chance, and with `skip_forced` each move that is the only legal one.
/// A game that ends, or is cut off at `max_moves`, is dealt again in the same step: the rewards and
/// the flags then tell of the old game, and the other arrays show the new one.
#[pyclass(name = "Batch", module = "cuttle_rules")]
pub(crate) struct PyBatch {
    batch: Batch,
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
    fn step(&mut self, py: Python<'_>, actions: &Bound<'_, PyAny>) -> PyResult<()> {
        let actions = integers("actions", actions, self.size())?;
        self.outputs.fill(py, |out| self.batch.step(&actions, out))?.map_err(raise)
    }

    /// As `step`, but only in the games where `moving` is true. The others get rewards of 0.
    fn step_where(
        &mut self,
        py: Python<'_>,
        moving: &Bound<'_, PyAny>,
        actions: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        let moving = flags("moving", moving, self.size())?;
        let actions = integers("actions", actions, self.size())?;
        self.outputs.fill(py, |out| self.batch.step_where(&moving, &actions, out))?.map_err(raise)
    }

    /// Deals every game anew, as a new batch with this `seed` would.
    #[pyo3(signature = (seed = None))]
    fn reset(&mut self, py: Python<'_>, seed: Option<Seed>) -> PyResult<()> {
        let seed = or_fresh(seed)?;
        let reset = self.outputs.fill(py, |out| {
            self.batch.reset(seed);
            self.batch.observe(out)
        });
        reset?.map_err(raise)
    }

    /// Gives one `game` the deal of `seed`. Its moves of chance and its later deals follow from it.
    fn reset_game(&mut self, py: Python<'_>, game: i128, seed: Seed) -> PyResult<()> {
        self._reset_games(py, vec![(self.place(game)?, seed)])
    }

    /// As `reset_game` for each of `deals`, with one writing of the arrays.
    fn _reset_games(&mut self, py: Python<'_>, deals: Vec<(usize, Seed)>) -> PyResult<()> {
        let reset = self.outputs.fill(py, |out| {
            let dealt = deals.iter().try_for_each(|(at, seed)| self.batch.reset_game(*at, seed.0));
            self.batch.observe(out).and(dealt)
        });
        reset?.map_err(raise)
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
        let quick = is_quick(&bot) && size <= FEW_GAMES;
        let choose = move |batch: &Batch, game: usize| {
            let action = moving[game].then(|| action_of(&bot, batch, game, seed)).flatten();
            action.map_or(-1, |action| action as i64)
        };
        let actions: Vec<i64> = if quick {
            py.detach(|| (0..size).map(|game| choose(&self.batch, game)).collect())
        } else {
            let batch = self.batch.clone();
            worker::run(py, self.threads, move |stop: &AtomicBool| {
                let wanted = |_: &usize| !stop.load(Ordering::Relaxed);
                (0..size).into_par_iter().filter(wanted).map(|game| choose(&batch, game)).collect()
            })?
        };
        Ok(PyArray1::from_vec(py, actions))
    }

    /// What `viewer` knows of `game`, by default the player to move. Games count from 0.
    ///
    /// A viewer is 1, 2 or `"spectator"`: a player is one more than their entry in `players`.
    #[pyo3(signature = (game, viewer = None))]
    fn view(&self, game: i128, viewer: Option<ViewerArg>) -> PyResult<Option<PyView>> {
        let game = self.place(game)?;
        let mover = || Some(self.batch.state(game)?.to_move()?.player()?.into());
        let viewer = viewer.map(|viewer| viewer.0).or_else(mover);
        Ok(viewer.and_then(|viewer| self.batch.view(game, viewer)).map(PyView))
    }

    /// If the last step ended `game` or cut it off, what `viewer` knew before it was dealt again.
    fn final_view(&self, game: i128, viewer: ViewerArg) -> PyResult<Option<PyView>> {
        Ok(self.batch.final_view(self.place(game)?, viewer.0).map(PyView))
    }

    /// The text of the position of `game`, with every card.
    fn position(&self, game: i128) -> PyResult<Option<String>> {
        Ok(self.batch.state(self.place(game)?).map(|state| state.to_string()))
    }

    /// The seed from which `Game` deals the start of `game`.
    fn seed(&self, game: i128) -> PyResult<Option<u64>> {
        Ok(self.batch.seed(self.place(game)?))
    }

    /// How many games there are.
    #[getter]
    fn size(&self) -> usize {
        self.batch.size()
    }

    /// The table that the games are played by.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(*self.batch.rules())
    }

    /// The layout of the observations.
    #[getter]
    fn encoder(&self) -> PyEncoder {
        PyEncoder(self.batch.encoder())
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
        format!("<Batch of {}: size {}>", self.batch.rules().name(), self.size())
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<PyBatch> {
        PyBatch::around(py, self.batch.clone(), self.threads, Default::default())
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> PyResult<PyBatch> {
        self.__copy__(_memo.py())
    }
}

impl PyBatch {
    fn around(
        py: Python<'_>,
        batch: Batch,
        threads: usize,
        given: [Option<Py<PyAny>>; 6],
    ) -> PyResult<PyBatch> {
        let outputs = Outputs::new(py, &batch, given)?;
        outputs.fill(py, |out| batch.observe(out))?.map_err(raise)?;
        let actions = Py::new(py, PyActionSpace::new(py, RulesArg(*batch.rules()))?)?;
        Ok(PyBatch { batch, threads, outputs, actions })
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
    let view = batch.view(game, state.to_move().and_then(Actor::player)?)?;
    batch.actions().action(bot.choose_unheard(&view, &state, derive(seed, game as u64))?)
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
