//! Every stored form: that it round-trips, that it never changes, and that bad input is refused.

mod games;
mod round_trips;
