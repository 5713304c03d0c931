//! The `cuttle` command.

#![forbid(unsafe_code)]

use std::process::ExitCode;

fn main() -> ExitCode {
    cuttle_cli::commands::main()
}
