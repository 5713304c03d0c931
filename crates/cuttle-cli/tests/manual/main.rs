//! The repository's docs and examples say what the program does.

#![allow(clippy::disallowed_methods, reason = "tests set up files of their own")]

mod docs;
mod errors;
mod examples;
#[allow(dead_code, reason = "the tests of the commands use the rest")]
#[path = "../commands/run.rs"]
mod run;

use std::path::{Path, PathBuf};

/// The top of the repository.
fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}
