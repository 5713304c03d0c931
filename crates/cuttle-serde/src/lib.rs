//! Every file format of the Cuttle crates.

#![forbid(unsafe_code)]

mod table;

pub use table::TableError;
#[cfg(feature = "toml")]
pub use table::house_rules;
