//! A game that is left without `quit` is saved in the data folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Child;

use cuttle_serde::Record;
use tempfile::tempdir;

use crate::run::{command, finish, with_data_folder};

/// Starts `cuttle play` in `home`, which is also where its data folder is.
fn start(home: &Path, args: &[&str]) -> Child {
    let mut play = command(&[&["play", "--seed", "1"], args].concat());
    with_data_folder(&mut play, home).current_dir(home).spawn().unwrap()
}

/// The file that the last line of a screen resumes, if it is such a command.
fn resumed_file(screen: &[u8]) -> Option<PathBuf> {
    let word =
        str::from_utf8(screen).unwrap().lines().last()?.strip_prefix("  cuttle play --resume ")?;
    let path = word.split(" --bot ").next()?;
    Some(path.replace(['\'', '"'], "").replace(r"\\", r"\").into())
}

fn leave(home: &Path, args: &[&str], typed: &str) -> Option<PathBuf> {
    let output = finish(start(home, args), typed.as_bytes());
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    resumed_file(&output.stdout).map(|file| home.join(file))
}

fn moves(file: &Path) -> usize {
    Record::from_json(&fs::read_to_string(file).unwrap()).unwrap().moves().len()
}

#[test]
fn the_end_of_input_saves_a_game_under_way_and_it_goes_on_in_that_file() {
    let (home, new) = (tempdir().unwrap(), ["--bot", "greedy"]);
    let home = home.path();
    for typed in ["", "draw\nquit\n", "draw\nconcede\n"] {
        assert_eq!(leave(home, &new, typed), None, "{typed}");
    }
    assert_eq!(fs::read_dir(home).unwrap().count(), 0);

    let [first, second] = [(); 2].map(|()| leave(home, &new, "draw\n").unwrap());
    assert!(first != second && first.parent().unwrap().ends_with("cuttle"), "{first:?}");
    let before = moves(&first);
    assert_eq!(leave(home, &["--resume", first.to_str().unwrap()], "1\n").unwrap(), first);
    assert!(before >= 2 && moves(&first) > before);
}

#[test]
fn a_file_that_the_person_saved_is_named_if_it_is_current_and_never_replaced() {
    let home = tempdir().unwrap();
    let (home, own) = (home.path(), home.path().join("own.json"));
    assert_eq!(leave(home, &["--bot", "greedy"], "draw\nsave own.json\n").unwrap(), own);
    let before = moves(&own);
    let later = leave(home, &["--resume", "own.json"], "1\n").unwrap();
    assert!(moves(&own) == before && moves(&later) > before);
}

#[test]
fn without_a_data_folder_the_game_is_saved_in_the_current_one() {
    let home = tempdir().unwrap();
    // A file stands in the way of the folder, on each system.
    ["cuttle", "Library"].iter().for_each(|name| fs::write(home.path().join(name), "").unwrap());
    let saved = leave(home.path(), &["--bot", "greedy"], "draw\n").unwrap();
    assert!(saved.ends_with("cuttle-game-1.json") && moves(&saved) >= 2);
}

#[cfg(unix)]
#[test]
fn a_signal_saves_the_game_at_the_prompt_and_while_the_bot_thinks() {
    use std::io::{BufRead, BufReader, Read, Write};
    use std::os::unix::process::ExitStatusExt;

    use crate::outputs::{Desk, heard_signals, send};

    let desk = Desk::new();
    desk.assert_works("mkfifo asked");
    let thinker = "exec:sh -c 'read line; echo > asked; sleep 600'";
    for signal in heard_signals(&desk) {
        for bot in ["greedy", thinker] {
            let mut child = start(&desk.path(""), &["--bot", bot, "--move-time", "600"]);
            let mut keyboard = child.stdin.take().unwrap();
            let mut screen = BufReader::new(child.stdout.take().unwrap());
            keyboard.write_all(b"draw\n").unwrap();
            if bot == thinker {
                desk.read("asked");
            } else {
                screen.by_ref().lines().find(|line| line.as_ref().unwrap().starts_with("You draw"));
            }
            send(&desk, signal, &child);
            let mut rest = Vec::new();
            screen.read_to_end(&mut rest).unwrap();
            assert_eq!(child.wait().unwrap().signal(), Some(signal));
            assert_eq!(moves(&resumed_file(&rest).unwrap()) == 1, bot == thinker);
        }
    }
}
