//! Ways to run the binary, from the crate's folder.

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

pub(crate) fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cuttle"));
    command.args(args).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    with_data_folder(&mut command, Path::new(env!("CARGO_TARGET_TMPDIR")));
    command
}

/// Puts the data folder below `home`, so that no game is saved in the user's own.
pub(crate) fn with_data_folder<'a>(command: &'a mut Command, home: &Path) -> &'a mut Command {
    let variable = match std::env::consts::OS {
        "windows" => "APPDATA",
        "macos" => "HOME",
        _ => "XDG_DATA_HOME",
    };
    command.env(variable, home)
}

/// The exit status, standard output and standard error.
pub(crate) fn outcome(args: &[&str], input: &str) -> (Option<i32>, String, String) {
    let output = finish(command(args).spawn().unwrap(), input.as_bytes());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

pub(crate) fn finish(mut child: Child, input: &[u8]) -> Output {
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The command may end before it has read everything.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// What a command that succeeds prints.
#[track_caller]
pub(crate) fn answer(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = finish(command(args).spawn().unwrap(), input.as_ref());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub(crate) fn cuttle(args: &[&str]) -> String {
    answer(args, "")
}

/// Checks that a command fails, prints nothing, and complains with these `words`.
#[track_caller]
pub(crate) fn assert_refused(args: &[&str], words: &str) {
    let output = finish(command(args).spawn().unwrap(), b"");
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{message}");
    assert_eq!(output.stdout, b"");
    assert!(message.starts_with("error: ") && message.contains(words), "{message}");
}

/// Writes a file that belongs to one test, and gives its path.
pub(crate) fn file(name: &str, contents: impl AsRef<[u8]>) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, contents).unwrap();
    path.into_os_string().into_string().unwrap()
}

/// Checks a session, in which each command follows `> ` and each other line is a reply.
#[track_caller]
pub(crate) fn assert_session(args: &[&str], session: &str) {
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
