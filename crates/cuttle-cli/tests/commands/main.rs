//! Runs the `cuttle` binary as a user does.

mod arena;
mod docs;
mod examples;
mod files;
mod perft;
mod play;
mod protocol;
mod rules;
mod study;
mod version_1;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

/// The top of the repository, where every command runs.
fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cuttle"));
    command.args(args).current_dir(root());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(mut child: Child, input: &[u8]) -> Output {
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The command may end before it has read everything.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// What a command that succeeds prints.
#[track_caller]
fn answer(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = finish(command(args).spawn().unwrap(), input.as_ref());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn cuttle(args: &[&str]) -> String {
    answer(args, "")
}

/// Checks that a command fails, prints nothing, and complains with these `words`.
#[track_caller]
fn assert_refused(args: &[&str], words: &str) {
    let output = finish(command(args).spawn().unwrap(), b"");
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{message}");
    assert_eq!(output.stdout, b"");
    assert!(message.starts_with("error: ") && message.contains(words), "{message}");
}

/// Writes a file that belongs to one test, and gives its path.
fn file(name: &str, contents: impl AsRef<[u8]>) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, contents).unwrap();
    path.into_os_string().into_string().unwrap()
}

/// Checks a session, in which each command follows `> ` and each other line is a reply.
#[track_caller]
fn assert_session(args: &[&str], session: &str) {
    let lines = session.lines().map(str::trim).filter(|line| !line.is_empty());
    let (commands, replies): (Vec<_>, Vec<_>) =
        lines.filter(|line| !line.starts_with('#')).partition(|line| line.starts_with("> "));
    let output =
        answer(args, String::from_iter(commands.iter().flat_map(|line| [&line[2..], "\n"])));
    for ((command, expected), reply) in commands.iter().zip(&replies).zip(output.lines()) {
        assert_eq!(reply, *expected, "{command}");
    }
    assert_eq!(output.lines().count(), replies.len());
}

#[test]
fn a_closed_output_pipe_is_a_quiet_exit() {
    for args in [
        &["engine"][..],
        &["play"],
        &["arena", "random", "random"],
        &["perft", "2"],
        &["rules"],
        &["completions", "bash"],
        &["rules", "beamer", "--toml"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = finish(command(args).stdout(writer).spawn().unwrap(), b"deal classic 1\n");
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert!(output.status.success(), "{args:?}");
    }
}

#[test]
fn a_refused_argument_cannot_steer_the_terminal() {
    let word = "a\u{1b}]0;title\u{7}\u{202e}b";
    for args in [&[word][..], &["rules", word], &["perft", word], &["perft", "1", word]] {
        let output = finish(command(args).env("CLICOLOR_FORCE", "1").spawn().unwrap(), b"");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.starts_with("error: "), "{message:?}");
        assert!(!message.contains(['\u{1b}', '\u{7}', '\u{202e}']), "{message:?}");
    }
}

#[test]
fn every_help_has_an_example_and_every_command_completes() {
    let (help, script) = (cuttle(&["--help"]), cuttle(&["completions", "bash"]));
    let list = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|it| !it.is_empty());
    let names = Vec::from_iter(list.filter_map(|line| line[2..].split(' ').next()));
    let names = Vec::from_iter(names.into_iter().filter(|name| !["", "help"].contains(name)));
    assert!(names.len() >= 14, "{help}");
    for name in names {
        let help = cuttle(&[name, "--help"]);
        let examples = help.split("\nExample").nth(1).unwrap_or_default();
        assert!(examples.contains(&format!("cuttle {name}")), "{help}");
        assert!(help.lines().all(|line| line.chars().count() <= 80), "{help}");
        assert!(script.contains(&format!("cuttle,{name})")), "{name}");
    }
    assert_eq!(cuttle(&["--version"]), format!("cuttle {}\n", env!("CARGO_PKG_VERSION")));
}
