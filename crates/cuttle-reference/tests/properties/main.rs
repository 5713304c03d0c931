//! Holds the engine to the model and to its own promises, under the shipped tables and arbitrary
//! ones, from deals and from arbitrary valid positions. `docs/testing.md` says how to run it longer.

mod core_data;
mod games;
mod generators;
mod long_run;
mod moves;
mod play;
mod refusals;
mod solver;
mod validator;
