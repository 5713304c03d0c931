//! Every file format of the Cuttle crates.

#![forbid(unsafe_code)]

mod table;

pub use table::TableError;
