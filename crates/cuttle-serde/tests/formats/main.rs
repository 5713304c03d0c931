//! Every stored form: that it round-trips, that it never changes, and that bad input is refused.

#![cfg_attr(not(feature = "csv"), allow(dead_code, unused_imports, reason = "fewer tests run"))]

mod bad_records;
#[cfg(feature = "csv")]
mod bad_rows;
mod client;
#[cfg(all(feature = "csv", feature = "postcard", feature = "toml"))]
mod codes;
#[cfg(feature = "csv")]
mod conformance;
mod games;
mod house_rules;
#[cfg(feature = "csv")]
mod postgres;
mod referee;
mod round_trips;
#[cfg(feature = "csv")]
mod rows;
#[cfg(feature = "schemars1")]
mod schema;
mod version_1;
#[cfg(feature = "csv")]
mod versions;
