//! Every stored form: that it round-trips, that it never changes, and that bad input is refused.

mod bad_records;
mod bad_rows;
mod conformance;
mod games;
mod round_trips;
mod rows;
mod schema;
mod text;
mod version_1;
