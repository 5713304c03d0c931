//! The inside of the `cuttle` binary: arguments and printing.
//!
//! It is a library only so that tests and fuzz targets can reach it, and promises nothing.

#![doc(hidden)]
#![forbid(unsafe_code)]
#![allow(clippy::missing_errors_doc, reason = "no user reads these docs")]

mod arena;
mod audience;
mod bots;
mod children;
mod claims;
pub mod commands;
mod depth;
pub mod engine;
mod input;
mod interrupt;
mod output;
mod place;
mod play;
mod program;
mod progress;
mod ratings;
mod records;
pub mod sketch;
mod tables;
mod threads;
mod training;
