//! Runs the programs of the README and of the manual as doctests.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("bots.md")]
#[doc = include_str!("errors.md")]
#[doc = include_str!("hidden-information.md")]
#[doc = include_str!("house-rules.md")]
struct Manual;
