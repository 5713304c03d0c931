//! The `cuttle` command: arguments, printing, and the care of files and processes.

mod arguments;
mod commands;
mod files;
mod outside_bot;
mod parse;
mod play;
mod print;
mod process;
mod protocol;

fn main() -> std::process::ExitCode {
    commands::run()
}
