//! Players, viewers, bookmarks, seeds and counts, between Python and Rust.

use std::fmt::Display;
use std::ops::RangeInclusive;

use cuttle_rules::{Actor, Bookmark, Player, Viewer};
use pyo3::exceptions::{PyOSError, PyOverflowError, PyValueError};
use pyo3::prelude::*;

use crate::error::{refused, wrong_type};

/// A player as Python names one: 1 or 2.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PlayerArg(pub(crate) Player);

impl FromPyObject<'_, '_> for PlayerArg {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<PlayerArg> {
        let number = within("a player", object.extract()?, 1..=2_usize)?;
        Ok(PlayerArg(Player::ALL[number - 1]))
    }
}

/// 1, 2 or `"spectator"`.
pub(crate) struct ViewerArg(pub(crate) Viewer);

impl FromPyObject<'_, '_> for ViewerArg {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<ViewerArg> {
        const WANTED: &str = "a viewer is 1, 2 or 'spectator'";
        match object.extract::<i64>() {
            Ok(1) => Ok(ViewerArg(Player::One.into())),
            Ok(2) => Ok(ViewerArg(Player::Two.into())),
            Ok(other) => Err(PyValueError::new_err(format!("{WANTED}, not {other}"))),
            Err(_) => match object.extract::<&str>() {
                Ok("spectator") => Ok(ViewerArg(Viewer::Spectator)),
                Ok(_) => Err(PyValueError::new_err(WANTED)),
                Err(_) => Err(wrong_type(WANTED, &object)),
            },
        }
    }
}

/// A player's number, or the word for one who is no player.
#[derive(IntoPyObject)]
pub(crate) enum Who {
    Player(usize),
    Other(&'static str),
}

impl From<Actor> for Who {
    fn from(actor: Actor) -> Who {
        actor.player().map_or(Who::Other("chance"), |player| Who::Player(number(player)))
    }
}

impl From<Viewer> for Who {
    fn from(viewer: Viewer) -> Who {
        viewer.player().map_or(Who::Other("spectator"), |player| Who::Player(number(player)))
    }
}

/// 1 or 2.
pub(crate) const fn number(player: Player) -> usize {
    player.index() + 1
}

/// The place of player 1 or 2 in a pair.
#[pyfunction]
pub(crate) fn player_index(player: PlayerArg) -> usize {
    player.0.index()
}

/// The text of a bookmark, or `None` from a client that has no events yet.
#[derive(Default)]
pub(crate) struct BookmarkArg(pub(crate) Bookmark);

impl FromPyObject<'_, '_> for BookmarkArg {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<BookmarkArg> {
        const WANTED: &str = "a bookmark is the str that Game.bookmark gives, or None";
        let text = object.extract::<Option<&str>>().map_err(|_| wrong_type(WANTED, &object))?;
        text.map_or(Ok(Bookmark::default()), str::parse).map(BookmarkArg).map_err(refused)
    }
}

/// A number of 64 bits.
#[derive(Clone, Copy)]
pub(crate) struct Seed(pub(crate) u64);

impl FromPyObject<'_, '_> for Seed {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Seed> {
        object.extract().map(Seed).map_err(|error: PyErr| {
            match error.is_instance_of::<PyOverflowError>(object.py()) {
                true => PyValueError::new_err("a seed is from 0 to 2**64 - 1"),
                false => error,
            }
        })
    }
}

/// The caller's seed, or else one from the system, which differs in a forked process too.
pub(crate) fn or_fresh(seed: Option<Seed>) -> PyResult<u64> {
    let fresh = || getrandom::u64().map_err(|error| PyOSError::new_err(error.to_string()));
    seed.map_or_else(fresh, |seed| Ok(seed.0))
}

/// `value`, or an error that gives its `name` and its `range`.
pub(crate) fn within<T: TryFrom<i128> + PartialOrd + Display>(
    name: &str,
    value: i128,
    range: RangeInclusive<T>,
) -> PyResult<T> {
    T::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(|| {
        let (low, high) = range.into_inner();
        PyValueError::new_err(format!("{name} must be from {low} to {high}, not {value}"))
    })
}
