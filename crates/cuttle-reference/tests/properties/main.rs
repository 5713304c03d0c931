//! Holds the engine to the model and to its own promises, under the shipped tables and arbitrary
//! ones, from deals and from arbitrary valid positions. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` say
//! how many games and which, and `CUTTLE_MOVES` how many moves the tests that count corners make.

mod core_data;
mod games;
mod generators;
mod long_run;
mod moves;
mod play;
mod refusals;
mod solver;
mod validator;
