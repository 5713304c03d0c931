//! A match or a training that is stopped, or whose output fails, keeps its work and costs no file.

use std::fs;
use std::process::{Child, Stdio};
use std::time::Duration;

use cuttle_ai::{Network, Training};
use serde_json::Value;

use crate::outputs::{Desk, send};

/// Starts a line, and waits until a file whose name starts with `prefix` has something in it.
pub(crate) fn start_until(desk: &Desk, line: &str, prefix: &str) -> Child {
    let mut child = desk.shell(line);
    let mut child =
        child.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let is_awaited = |file: fs::DirEntry| {
        file.file_name().to_str().unwrap().starts_with(prefix)
            && file.metadata().is_ok_and(|about| about.len() > 0)
    };
    while !fs::read_dir(desk.path("")).unwrap().flatten().any(is_awaited) {
        assert_eq!(child.try_wait().unwrap(), None, "{line}");
        std::thread::sleep(Duration::from_millis(5));
    }
    child
}

/// The exit status and the standard error of `child`, after a `signal`.
pub(crate) fn stop(desk: &Desk, signal: i32, mut child: Child) -> (Option<i32>, String) {
    let _open_input = child.stdin.take();
    send(desk, signal, &child);
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

/// The names of the files that a new desk lacks.
fn new_files(desk: &Desk) -> Vec<String> {
    let names = |desk: &Desk| {
        Vec::from_iter(
            desk.files().keys().map(|path| path.file_name().unwrap().display().to_string()),
        )
    };
    let old = names(&Desk::new());
    names(desk).into_iter().filter(|name| !old.contains(name)).collect()
}

#[test]
fn a_stopped_match_replaces_no_file_and_says_where_its_work_is() {
    let desk = Desk::new();
    for (outputs, result, records) in [
        ("-o one --records two", "one.partial", "two.partial"),
        ("-o one --records two", "one.partial-2", "two.partial-2"),
        ("-o new-1 --records new-2", "new-1", "new-2"),
    ] {
        let line =
            format!("cuttle arena random random --pairs 999999999 --threads 1 --json {outputs}");
        let (status, told) = stop(&desk, 15, start_until(&desk, &line, ".cuttle-"));
        assert_eq!(
            (status, desk.read("one"), desk.read("two")),
            (Some(1), "old\n".into(), "old\n".into())
        );
        assert_eq!(
            [result, records].map(|name| told.contains(name)),
            [result != "new-1"; 2],
            "{told}"
        );
        let result: Value = desk.read(result).parse().unwrap();
        assert_eq!(result["complete"], false);
        assert_eq!(
            desk.read(records).lines().count() as u64,
            2 * result["pairs"].as_u64().unwrap()
        );
    }
    assert_eq!(new_files(&desk).len(), 6);
}

#[test]
fn a_match_whose_records_fail_still_gives_its_whole_result() {
    let (desk, line) = (Desk::new(), "cuttle arena random random --pairs 300");
    let whole = desk.assert_works(line);
    let (_, printed, told) = desk.run(&format!("({line} --records - -o one) | head -n 1"));
    assert_eq!((printed.lines().count(), desk.read("one")), (1, whole.clone()));
    assert!(
        told.starts_with("The match goes on without records") && !told.contains("error:"),
        "{told}"
    );

    let full = format!("ulimit -f 8; {line} --records two");
    assert_eq!(desk.assert_harmless(&full, "error: cannot write two"), whole);
    let both_full = format!("ulimit -f 0; {line} --records two -o one");
    for name in ["one", "two"] {
        assert_eq!(desk.assert_harmless(&both_full, &format!("error: cannot write {name}")), whole);
    }
}

/// A desk whose table gives games of a move or two, and a training on it.
fn training_desk() -> (Desk, &'static str) {
    let desk = Desk::new();
    fs::write(desk.path("table"), "name = 'sprint'\ndeal = [2, 2]\ngoals = [1, 1, 1, 1, 1]")
        .unwrap();
    (desk, "cuttle train --rules table --threads 1")
}

fn weights(desk: &Desk, name: &str) -> Network {
    Network::from_bytes(&fs::read(desk.path(name)).unwrap()).unwrap()
}

#[test]
fn a_stopped_training_leaves_weights_and_a_checkpoint_that_no_other_takes() {
    let (desk, train) = training_desk();
    for (signal, output, so_far) in [(15, "one", "one.partial"), (9, "new", "new")] {
        let line = format!("{train} --games 999999999 -o {output}");
        let (status, told) =
            stop(&desk, signal, start_until(&desk, &line, &format!("{output}.checkpoint")));
        assert_ne!(weights(&desk, so_far), Network::shipped());
        assert_eq!(desk.read("one"), "old\n");
        assert!(
            signal == 9 || (status == Some(1) && told.contains("are in one.partial,")),
            "{told}"
        );
        desk.assert_harmless(
            &format!("{line} --seed 1"),
            "of a training with other rules, games or seed",
        );
    }
}

#[test]
fn a_training_goes_on_from_its_checkpoint_to_the_same_weights_and_tidies_up() {
    let (desk, train) = training_desk();
    let rules = cuttle_serde::house_rules::from_toml(desk.read("table")).unwrap();
    let training = Training::for_rules(&rules).games(3000);
    let mut run = training.start();
    run.advance();
    fs::write(desk.path("one.checkpoint"), run.checkpoint()).unwrap();
    fs::write(desk.path("one.partial"), "another run's").unwrap();
    fs::write(desk.path("one.partial-2"), run.network().to_bytes()).unwrap();
    let (status, _, told) = desk.run(&format!("{train} --games 3000 -o one"));
    assert_eq!((status, &*told), (Some(0), "Going on from one.checkpoint, after 1000 games.\n"));
    assert_eq!(weights(&desk, "one"), training.run());
    assert_eq!(new_files(&desk), ["one.partial"]);
    assert_eq!(desk.read("one.partial"), "another run's");
}

#[test]
fn a_disk_that_is_too_full_for_a_checkpoint_is_told_and_keeps_the_weights() {
    let (desk, train) = training_desk();
    // A block is 512 or 1,024 bytes, by the shell.
    let blocks = Network::shipped().to_bytes().len() / 512 + 1;
    let (status, _, told) = desk.run(&format!("ulimit -f {blocks}; {train} -o new"));
    assert!(status == Some(1) && told.contains("cannot write new.checkpoint"), "{told}");
    assert_ne!(weights(&desk, "new"), Network::shipped());
    assert_eq!(new_files(&desk), ["new"]);
}

#[test]
fn an_output_that_leads_nowhere_is_refused_before_any_work() {
    let (desk, train) = training_desk();
    for job in [format!("{train} --games 1000"), "cuttle arena random random --pairs 1".into()] {
        for (output, words) in [("new/", "no such folder"), ("/dev/fd/9 9>&-", "it is not open")] {
            assert_eq!(desk.assert_harmless(&format!("{job} -o {output}"), words), "");
        }
    }
    desk.assert_harmless("cuttle merge shard1 shard2 -o shard2", "error: the output would replace");
}

#[test]
fn a_stopped_study_says_so_and_leaves_no_hidden_file() {
    let desk = Desk::new();
    let line = "mkdir new; cd new; cuttle study . --rules classic --question thumb --size 100";
    let mut child = desk.shell(line).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    while !desk.path("new/data/classic").exists() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(5));
    }
    let (status, told) = stop(&desk, 15, child);
    assert!(status == Some(1) && told.contains("the study was interrupted"), "{told}");
    assert!(!new_files(&desk).iter().any(|name| name.starts_with('.')));
}
