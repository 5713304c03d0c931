//! Games and hidden information: views, events, samples and undo, on every kind of table.

mod client;
mod cost;
mod diagram;
mod events;
mod game;
mod games;
mod guesses;
mod keys;
mod knowledge;
mod labels;
mod model;
mod narration;
mod referee;
mod refusals;
mod remembered;
mod resampling;
mod sampling;
#[path = "../tables/mod.rs"]
mod tables;
mod takebacks;
mod twins;
mod view_setup;
