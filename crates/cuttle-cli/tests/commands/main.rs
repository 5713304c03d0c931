//! Runs the `cuttle` binary as a user does.

#![allow(clippy::disallowed_methods, reason = "tests set up files of their own")]

mod arena;
mod client;
mod compare;
mod counts;
mod files;
mod friends;
mod judge;
mod leaving;
#[cfg(unix)]
mod long_jobs;
mod multiplayer;
#[cfg(unix)]
mod outputs;
#[cfg(unix)]
mod outside_bots;
mod perft;
mod play;
mod proofs;
mod protocol;
mod rules;
mod run;
mod seeds;
mod site;
mod study;
mod version_1;

use run::{answer, assert_refused, assert_session, command, cuttle, file, finish};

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

/// The subcommands, as the help lists them.
fn command_names() -> Vec<String> {
    let help = cuttle(&["--help"]);
    let list = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|it| !it.is_empty());
    let names = list.filter_map(|line| line[2..].split(' ').next());
    let names = Vec::from_iter(names.filter(|name| !["", "help"].contains(name)).map(String::from));
    assert!(names.len() >= 14, "{help}");
    names
}

#[test]
fn every_help_has_an_example_and_every_command_completes() {
    let script = cuttle(&["completions", "bash"]);
    for name in command_names() {
        let help = cuttle(&[&name, "--help"]);
        let examples = help.split("\nExample").nth(1).unwrap_or_default();
        assert!(examples.contains(&format!("cuttle {name}")), "{help}");
        assert!(help.lines().all(|line| line.chars().count() <= 80), "{help}");
        assert!(script.contains(&format!("cuttle,{name})")), "{name}");
    }
    assert_eq!(cuttle(&["--version"]), format!("cuttle {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn bench_times_the_steps_of_a_batch() {
    let table = answer(&["bench", "--rules", "beamer", "--games", "1", "--depth", "1"], "");
    let [.., heading, row] = table.lines().collect::<Vec<_>>()[..] else { panic!("{table}") };
    assert!(heading.ends_with("batch steps/s") && row.len() == heading.len(), "{table}");
    assert!(row.rsplit(' ').next().unwrap().parse::<u64>().unwrap() > 0, "{table}");
}

#[test]
fn bench_times_the_lanes_where_they_are_used() {
    for games in [1, 300] {
        let command = format!("bench --rules classic --threads 1 --depth 1 --games {games}");
        let table = answer(&Vec::from_iter(command.split(' ')), "");
        let figure = table.lines().last().unwrap().split_whitespace().nth(3).unwrap();
        match cuttle_batch::Way::of(&cuttle_rules::CLASSIC, games) {
            cuttle_batch::Way::Lanes => assert!(figure.parse::<u64>().unwrap() > 0, "{table}"),
            _ => assert_eq!(figure, "-"),
        }
    }
}
