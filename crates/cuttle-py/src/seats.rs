//! The calls behind Gymnasium's environments: games in which a learner has one seat, and an opponent
//! the other.

use cuttle_ai::{Bot, derive_seed};
use cuttle_rules::{Actor, Game, Move, Player};
use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;

use crate::arguments::{PlayerArg, Seed};
use crate::bot::{BotArg, chances_move, is_quick};
use crate::classes::PyGame;
use crate::encoding::{PyActionSpace, PyEncoder};
use crate::function::Side;
use crate::moves::MoveArg;
use crate::worker;

/// A game, the learner's player in it, and the seed of its opponent and of chance.
type SeatArg<'py> = (Bound<'py, PyGame>, PlayerArg, Seed);

/// One step at one seat.
struct Step {
    learner: Player,
    seed: u64,
    mv: Option<Move>,
}

impl Step {
    /// Makes the learner's move, or concedes if it is illegal. Then has chance and `opponent` move
    /// until the learner is to.
    fn run(
        &self,
        game: &mut Game,
        mut opponent: impl FnMut(&Game, Player, u64) -> PyResult<Option<Move>>,
    ) -> PyResult<()> {
        if self.mv.is_some_and(|mv| game.play_as(self.learner, mv).is_err()) {
            _ = game.concede(self.learner);
        }
        while game.moves().len() < Game::MAX_MOVES {
            let seed = derive_seed(self.seed, game.moves().len() as u64);
            let mv = match game.to_move() {
                Some(Actor::Chance) => chances_move(game, seed),
                Some(Actor::Player(player)) if player != self.learner => {
                    opponent(game, player, seed)?
                }
                _ => None,
            };
            if mv.is_none_or(|mv| game.play(mv).is_err()) {
                break;
            }
        }
        Ok(())
    }
}

/// Makes the learner's move at each seat that has one in `moves`, and plays on until the learner is
/// to move. After an exception no game has changed.
#[pyfunction]
pub(crate) fn play_seats(
    py: Python<'_>,
    seats: Vec<SeatArg<'_>>,
    moves: Vec<Option<MoveArg>>,
    opponent: Side<'_>,
    threads: usize,
) -> PyResult<()> {
    let steps = seats.iter().zip(moves).map(|((game, learner, seed), mv)| {
        (&game.get().0, Step { learner: learner.0, seed: seed.0, mv: mv.map(|mv| mv.0) })
    });
    let against = |bot: &Bot, step: &Step, game: &mut Game| {
        step.run(game, |game, player, seed| Ok(bot.seat(player).choose(game, seed)))
    };
    // All that can raise an exception or be interrupted plays in copies of the games.
    let played: PyResult<Vec<Game>> = match opponent {
        Side::BuiltIn(BotArg(bot))
            if is_quick(&bot) && threads == 1 && seats.len() <= worker::FEW_JOBS =>
        {
            let steps: Vec<_> = steps.collect();
            return py.detach(|| {
                let mut steps = steps.iter();
                steps.try_for_each(|(game, step)| game.with_detached(|it| against(&bot, step, it)))
            });
        }
        Side::BuiltIn(BotArg(bot)) => {
            let copies = steps.map(|(game, step)| (game.copied(), step)).collect();
            let play = move |(mut game, step)| against(&bot, &step, &mut game).map(|()| game);
            worker::map(py, threads, copies, play)?.into_iter().collect()
        }
        Side::Function(function) => {
            let choose = |game: &Game, player: Player, seed| {
                function.choose(&game.view(player), game.events(player), seed).map(Some)
            };
            let copies = steps.map(|(game, step)| (game.copied(), step));
            copies.map(|(mut game, step)| step.run(&mut game, choose).map(|()| game)).collect()
        }
    };
    for ((game, ..), played) in seats.iter().zip(played?) {
        game.get().0.with(|game| *game = played);
    }
    Ok(())
}

/// What the learner is shown, with a row for each seat.
#[derive(IntoPyObject)]
pub(crate) struct Shown<'py>(
    Bound<'py, PyArray2<u8>>,
    Bound<'py, PyArray2<bool>>,
    Bound<'py, PyArray1<f64>>,
    Bound<'py, PyArray1<bool>>,
    Bound<'py, PyArray1<bool>>,
);

/// New arrays of the learner's observations, masks and rewards, of whether each game has ended, and
/// of whether it is cut off instead.
#[pyfunction]
pub(crate) fn show_seats<'py>(
    py: Python<'py>,
    seats: Vec<SeatArg<'py>>,
    actions: &PyActionSpace,
    max_moves: usize,
) -> PyResult<Shown<'py>> {
    let (size, encoder, count) = (seats.len(), PyEncoder::V1.0, actions.actions.count());
    let mut observations = Vec::with_capacity(size * encoder.size());
    let mut masks = vec![false; size * count];
    let (mut rewards, mut terminated, mut truncated) = (Vec::new(), Vec::new(), Vec::new());
    for ((game, PlayerArg(learner), _), mask) in seats.iter().zip(masks.chunks_mut(count)) {
        let (view, moves) = game.get().0.with(|game| (game.view(*learner), game.moves().len()));
        observations.extend_from_slice(&encoder.encode(&view));
        actions.mark(&view, mask)?;
        let winner = view.outcome().and_then(|outcome| outcome.winner());
        rewards.push(winner.map_or(0.0, |winner| if winner == *learner { 1.0 } else { -1.0 }));
        terminated.push(view.outcome().is_some());
        truncated.push(view.outcome().is_none() && moves >= max_moves);
    }
    Ok(Shown(
        PyArray1::from_vec(py, observations).reshape([size, encoder.size()])?,
        PyArray1::from_vec(py, masks).reshape([size, count])?,
        PyArray1::from_vec(py, rewards),
        PyArray1::from_vec(py, terminated),
        PyArray1::from_vec(py, truncated),
    ))
}
