//! `cuttle_rules._native`: the classes of the Python package, and the calls behind its other names.
//!
//! A doc comment on a class or a method is its Python docstring. `_native.pyi` has the types.

#![forbid(unsafe_code)]

mod arena;
mod arguments;
mod batch;
mod bot;
mod buffers;
mod card;
mod classes;
mod encoding;
mod error;
mod event;
mod function;
mod game;
mod guesser;
mod judge;
mod lock;
mod moves;
mod narrator;
mod network;
mod notebook;
mod playouts;
mod prover;
mod question;
mod record;
mod referee;
mod rules;
mod seats;
mod stored;
mod view;
mod worker;

use pyo3::prelude::*;
use pyo3::types::PyTuple;

/// The engine. Import its names from `cuttle_rules`.
#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    // The `numpy` crate would panic at its first use if this failed then.
    module.py().import("numpy")?;
    let names = cuttle_variants::ALL.iter().map(|rules| rules.name());
    module.add("RULE_SETS", PyTuple::new(module.py(), names)?)?;
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<batch::PyBatch>()?;
    module.add_class::<bot::PyBot>()?;
    module.add_class::<card::PyCard>()?;
    module.add_class::<classes::PyGame>()?;
    module.add_class::<classes::PyView>()?;
    module.add_class::<encoding::PyActionSpace>()?;
    module.add_class::<encoding::PyEncoder>()?;
    module.add_class::<event::PyNumberedEvent>()?;
    module.add_class::<guesser::PyGuess>()?;
    module.add_class::<guesser::PyGuesser>()?;
    module.add_class::<moves::PyLabelledMove>()?;
    module.add_class::<moves::PyMove>()?;
    module.add_class::<narrator::PyNarrator>()?;
    module.add_class::<network::PyNetwork>()?;
    module.add_class::<record::PyRecord>()?;
    module.add_class::<referee::PyReferee>()?;
    module.add_class::<rules::PyRules>()?;
    module.add_function(wrap_pyfunction!(arena::run_arena, module)?)?;
    module.add_function(wrap_pyfunction!(arguments::player_index, module)?)?;
    module.add_function(wrap_pyfunction!(judge::analyse, module)?)?;
    module.add_function(wrap_pyfunction!(judge::hint, module)?)?;
    module.add_function(wrap_pyfunction!(judge::rate, module)?)?;
    module.add_function(wrap_pyfunction!(judge::solve, module)?)?;
    module.add_function(wrap_pyfunction!(judge::tell_line, module)?)?;
    module.add_function(wrap_pyfunction!(judge::tell_reason, module)?)?;
    module.add_function(wrap_pyfunction!(playouts::play_randomly, module)?)?;
    module.add_function(wrap_pyfunction!(prover::defend, module)?)?;
    module.add_function(wrap_pyfunction!(prover::find_puzzle, module)?)?;
    module.add_function(wrap_pyfunction!(prover::prove, module)?)?;
    module.add_function(wrap_pyfunction!(prover::winning_line, module)?)?;
    module.add_function(wrap_pyfunction!(prover::winning_moves, module)?)?;
    module.add_function(wrap_pyfunction!(record::read_records, module)?)?;
    module.add_function(wrap_pyfunction!(seats::play_seats, module)?)?;
    module.add_function(wrap_pyfunction!(seats::show_seats, module)?)
}
