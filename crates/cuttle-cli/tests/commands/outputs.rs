//! No command loses a file. Each test runs over every command, and the list is held to the help.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use cuttle_ai::Network;
use cuttle_rules::{Ending, Player, State};
use cuttle_serde::Record;
use cuttle_variants::CUTTLE_CARDS;
use tempfile::TempDir;

use crate::{answer, cuttle};

/// Every way in which a command takes a file. `<` marks an input, `>` an output, and `+` a folder.
/// A last word `<<FILE` is standard input, and `>>` says that the command prints.
const USES: &[&str] = &[
    "analyse <game --iterations 1 --plot >one >>",
    "analyse - --iterations 1 --plot >one >> <<game",
    "analyse --position rest=stock --rules <table --iterations 1 >>",
    "arena search:1@<weights random --pairs 1 --rules <table --output >one --records >two",
    "arena random search:1@<weights --pairs 1 --records >one >>",
    "bench --games 1 --depth 1 --rules <table >>",
    "compare <table <other --bot search:1@<weights --games 100 --plot >one >>",
    "completions bash >>",
    "engine --rules <table >> <<commands",
    "export <game --output >one",
    "export - --output >one <<game",
    "export <game >>",
    "import <rows --rules <table --output >one",
    "import - --output >one <<rows",
    "import <rows >>",
    "merge <shard1 <shard2 --output >one",
    "merge <shard1 - >> <<shard2",
    "perft 1 --rules <table >>",
    "play --rules <table --bot search:1@<weights --keep +kept >> <<commands",
    "play --resume <game >>",
    "puzzles --rules <table --turns 1 --count 1 --output >one",
    "replay <game --output >one",
    "replay - >> <<game",
    "rules <table --diff <other >>",
    "study +kept --people >>",
    "train --rules <table --games 1 --output >one --plot >two",
];

fn record() -> String {
    let ending = Some(Ending::Conceded(Player::One));
    let moves = ["draw"; 2].map(|mv| mv.parse().unwrap()).into();
    Record::new(State::deal(&CUTTLE_CARDS, 1), moves, ending).unwrap().to_json().unwrap() + "\n"
}

/// A folder with all the files that [`USES`] names, in which commands run.
pub(crate) struct Desk(TempDir);

impl Desk {
    pub(crate) fn new() -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        let shard =
            |shard| cuttle(&["arena", "random", "random", "--pairs=2", "--json", "--shard", shard]);
        fs::create_dir(desk.path("kept")).unwrap();
        for (name, contents) in [
            ("game", record().into_bytes()),
            ("kept/game.json", record().into()),
            ("rows", answer(&["export", "-"], record()).into()),
            ("table", "name = 'kitchen'".into()),
            ("other", "name = 'porch'".into()),
            ("weights", Network::shipped().to_bytes()),
            ("shard1", shard("1/2").into()),
            ("shard2", shard("2/2").into()),
            ("commands", "deal classic 1\n".into()),
            ("one", "old\n".into()),
            ("two", "old\n".into()),
        ] {
            fs::write(desk.path(name), contents).unwrap();
        }
        desk
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into()
    }

    /// Every file, hidden ones included.
    pub(crate) fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let (mut files, mut paths) = (BTreeMap::new(), vec![self.path("")]);
        while let Some(path) = paths.pop() {
            match fs::read_dir(&path) {
                Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
                Err(_) => _ = files.insert(path.clone(), fs::read(path).unwrap_or_default()),
            }
        }
        files
    }

    /// A line of the shell, in which `cuttle` replaces the shell by the binary.
    pub(crate) fn shell(&self, line: &str) -> Command {
        let mut shell = Command::new("sh");
        let line = format!(r#"cuttle() {{ exec "$0" "$@"; }}; {line}"#);
        shell.args(["-c", &line, env!("CARGO_BIN_EXE_cuttle")]).current_dir(self.0.path());
        crate::run::with_data_folder(&mut shell, Path::new(env!("CARGO_TARGET_TMPDIR")));
        shell
    }

    /// The exit status, standard output and standard error.
    pub(crate) fn run(&self, line: &str) -> (Option<i32>, String, String) {
        let output = self.shell(line).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into();
        (output.status.code(), text(&output.stdout), text(&output.stderr))
    }

    #[track_caller]
    pub(crate) fn assert_works(&self, line: &str) -> String {
        let (status, printed, told) = self.run(line);
        assert_eq!((status, &*told), (Some(0), ""), "{line}");
        printed
    }

    /// Checks that a line fails with these `words`, and that no file has changed.
    #[track_caller]
    pub(crate) fn assert_harmless(&self, line: &str, words: &str) -> String {
        let before = self.files();
        let (status, printed, told) = self.run(line);
        assert!(status == Some(1) && told.contains(words), "{line}: {status:?}, {told}");
        assert!(self.files() == before, "{line}");
        printed
    }
}

/// One of [`USES`].
#[derive(Clone, Copy)]
struct Use(&'static str);

impl Use {
    fn all() -> impl Iterator<Item = Use> {
        USES.iter().copied().map(Use)
    }

    fn inputs(self) -> impl Iterator<Item = &'static str> {
        self.0.split(' ').filter_map(|word| Some(word.rsplit_once('<')?.1))
    }

    fn outputs(self) -> impl Iterator<Item = &'static str> {
        self.0.split(' ').filter_map(|word| word.strip_prefix('>')).filter(|&name| name != ">")
    }

    fn prints(self) -> bool {
        self.0.contains(">>")
    }

    /// The line for the shell, with these outputs at other paths.
    fn line(self, moved: &[(&str, &str)]) -> String {
        let word = |word: &str| match moved.iter().find(|(from, _)| word == format!(">{from}")) {
            Some((_, to)) => (*to).into(),
            None if word.starts_with("<<") => word[1..].into(),
            None => word.replace(['<', '>', '+'], ""),
        };
        format!("cuttle {}", Vec::from_iter(self.0.split(' ').map(word)).join(" "))
    }
}

#[test]
fn every_command_and_every_argument_that_names_a_file_is_listed() {
    let is_file = |word: &str| word.starts_with(['<', '>', '+']) && word != ">>";
    for name in crate::command_names() {
        let uses = USES.iter().map(|line| Vec::from_iter(line.split(' ')));
        let uses = Vec::from_iter(uses.filter(|words| words[0] == name));
        assert!(!uses.is_empty(), "add `{name}` to USES");
        let help = cuttle(&[&name, "--help"]);
        let arguments = help.lines().filter(|line| line.trim().starts_with(['-', '<', '[']));
        let arguments = arguments.filter_map(|line| line.trim().split("  ").next());
        for argument in
            arguments.filter(|it| ["FILE", "DIR", "FOLDER"].iter().any(|kind| it.contains(kind)))
        {
            let flag = argument.split(' ').find(|word| word.starts_with("--")).unwrap_or(&name);
            let mut pairs = uses.iter().flat_map(|words| words.windows(2));
            let listed = pairs.any(|pair| pair[0] == flag && is_file(pair[1]));
            // A study that plays takes too long to be run for every case, and has its own test.
            assert!(
                listed || (&*name, flag) == ("study", "--rules"),
                "add `{name} {flag}` to USES"
            );
        }
    }
}

#[test]
fn no_output_lands_on_an_input() {
    let desk = Desk::new();
    for usage in Use::all() {
        for input in usage.inputs() {
            let names = ["soft", "hard"].map(|kind| format!("{input}-{kind}"));
            _ = symlink(input, desk.path(&names[0]));
            _ = fs::hard_link(desk.path(input), desk.path(&names[1]));
            let mut lines = Vec::new();
            for output in usage.outputs() {
                lines.extend([input, &names[0], &names[1]].map(|to| usage.line(&[(output, to)])));
                lines.push(format!("{} >> {input}", usage.line(&[(output, "/dev/stdout")])));
                lines.push(format!("{} 3>> {input}", usage.line(&[(output, "/dev/fd/3")])));
            }
            lines.extend(usage.prints().then(|| format!("{} >> {}", usage.line(&[]), names[1])));
            for line in lines {
                assert_eq!(desk.assert_harmless(&line, "would replace the input"), "");
            }
        }
    }
}

#[test]
fn no_two_outputs_share_a_place() {
    let desk = Desk::new();
    symlink("new", desk.path("dangling")).unwrap();
    fs::hard_link(desk.path("one"), desk.path("hard")).unwrap();
    for usage in Use::all() {
        let mut lines = Vec::new();
        if usage.outputs().count() == 2 {
            let pairs = [("one", "hard"), ("new", "kept/../new"), ("new", "dangling"), ("-", "-")];
            lines.extend(pairs.map(|(one, two)| usage.line(&[("one", one), ("two", two)])));
        }
        for output in usage.outputs() {
            if usage.prints() {
                lines.push(format!("{} >> {output}", usage.line(&[])));
                lines.push(usage.line(&[(output, "/dev/stdout")]));
            }
            assert_eq!(desk.run(&format!("{} 2>> {output}", usage.line(&[]))).0, Some(1));
            assert!(desk.read(output).starts_with("old\n"));
        }
        lines.iter().for_each(|line| _ = desk.assert_harmless(line, "the same place"));
    }
    desk.assert_works("cuttle arena random random --pairs 1 --records /dev/null > /dev/null");
}

#[test]
#[ignore = "slow"]
fn every_use_works_and_adds_to_an_open_file() {
    let desk = Desk::new();
    for usage in Use::all() {
        let printed = desk.assert_works(&usage.line(&[]));
        assert_eq!(printed.is_empty(), !usage.prints(), "{}", usage.0);
        let ways = [("/dev/stdout", ">>"), ("/dev/stderr", "2>>"), ("/dev/fd/3", "3>>")];
        // Training takes a second each time.
        let ways = if usage.0.starts_with("train") { &ways[..1] } else { &ways[1..] };
        let stdout = (!usage.prints() && ways.len() > 1).then_some(&("/dev/stdout", ">>"));
        for output in usage.outputs() {
            let expected = format!("log\n{}", desk.read(output));
            for (path, redirection) in ways.iter().chain(stdout) {
                fs::write(desk.path("log"), "log\n").unwrap();
                desk.assert_works(&format!("{} {redirection} log", usage.line(&[(output, path)])));
                assert!(desk.read("log") == expected, "{} to {path}", usage.0);
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_full_disk_is_told_with_the_files_name_and_leaves_no_trace() {
    let desk = Desk::new();
    for usage in Use::all() {
        if usage.outputs().count() > 0 {
            let line = usage.line(&[("one", "full-1"), ("two", "full-2")]);
            desk.assert_harmless(&format!("ulimit -f 0; {line}"), "cannot write full-");
            desk.assert_harmless(&format!("ulimit -f 0; {}", usage.line(&[])), "cannot write ");
        } else if Path::new("/dev/full").exists() {
            let line = format!("{} > /dev/full", usage.line(&[]));
            desk.assert_harmless(&line, "cannot write standard output: No space");
        }
    }
}

#[test]
fn a_full_disk_does_not_cost_a_match_its_result_or_leave_an_empty_record() {
    let desk = Desk::new();
    let line = "ulimit -f 0; cuttle arena random random --pairs 3 -o one";
    assert!(desk.assert_harmless(line, "cannot write one").contains("pairs       3\n"));

    let before = desk.files();
    let line =
        r"ulimit -f 0; printf '1\nsave\nsave new\nquit\n' | cuttle play --bot random --keep kept";
    let screen = desk.assert_works(line);
    for name in ["kept/game-", "cuttle-game-1.json", "new"] {
        assert!(screen.replace('\n', " ").contains(&format!("cannot write {name}")), "{screen}");
    }
    assert!(desk.files() == before);
    desk.assert_harmless(
        "ulimit -f 0; echo 1 | cuttle play --bot random",
        "the game was not saved",
    );
}

#[test]
fn a_studys_files_and_peoples_games_are_known() {
    let desk = Desk::new();
    let study = "cuttle study results --rules table --question bots --size 0.00001";
    desk.assert_works(study);
    for file in desk.files().keys().filter(|file| file.starts_with(desk.path("results"))) {
        let line = format!("cuttle study results --redraw >> '{}'", file.display());
        desk.assert_harmless(&line, "the same place");
    }
    desk.assert_works(&format!("{study} > results/log.txt"));
    fs::copy(desk.path("table"), desk.path("results/figures.md")).unwrap();
    desk.assert_harmless(&study.replace("table", "results/figures.md"), "would replace the input");

    desk.assert_harmless("cuttle study kept --people >> kept/game.json", "would replace the input");
    desk.assert_harmless("cuttle play --keep kept >> kept/game.json", "would replace the input");
    desk.assert_works("cuttle study kept --people > kept/report.md");
}

/// Starts a line that writes `one` from standard input, and waits until it is under way.
fn under_way(desk: &Desk, line: &str) -> Child {
    let mut child = desk.shell(line).stdin(Stdio::piped()).spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(record().repeat(400).as_bytes()).unwrap();
    let is_draft = |(path, bytes): (&PathBuf, &Vec<u8>)| {
        path.to_str().unwrap().contains("/.cuttle-") && !bytes.is_empty()
    };
    while !desk.files().iter().any(is_draft) {
        assert_eq!(child.try_wait().unwrap(), None, "{line}");
        std::thread::sleep(Duration::from_millis(5));
    }
    child
}

pub(crate) fn send(desk: &Desk, signal: i32, child: &Child) {
    desk.assert_works(&format!("kill -{signal} {}", child.id()));
}

/// SIGHUP, SIGINT and SIGTERM, less any that the tests were started deaf to, and so pass on.
pub(crate) fn heard_signals(desk: &Desk) -> impl Iterator<Item = i32> {
    [1, 2, 15].into_iter().filter(|signal| desk.run(&format!("kill -{signal} $$")).0.is_none())
}

#[test]
fn a_signal_leaves_no_draft_and_replaces_nothing() {
    let desk = Desk::new();
    let before = desk.files();
    for signal in heard_signals(&desk) {
        // In a pipeline, the same signal ends the input too.
        for (command, input_ends) in [("export", false), ("replay", true)] {
            let mut child = under_way(&desk, &format!("cuttle {command} - -o one"));
            send(&desk, signal, &child);
            let _open_input = child.stdin.take().filter(|_| !input_ends);
            assert_eq!(child.wait().unwrap().signal(), Some(signal));
            assert!(desk.files() == before, "{command}, signal {signal}");
        }
    }
}

#[test]
fn under_nohup_a_lost_terminal_stops_nothing() {
    let desk = Desk::new();
    let mut child = under_way(&desk, "trap '' HUP; cuttle replay - -o one 2> /dev/null");
    send(&desk, 1, &child);
    assert!(child.wait().unwrap().success());
    assert!(desk.read("one").contains("Game 400,"));

    // The other signals are still heard.
    let before = desk.files();
    let mut child = under_way(&desk, "trap '' HUP; cuttle export - -o one");
    [1, 15].into_iter().for_each(|signal| send(&desk, signal, &child));
    let _open_input = child.stdin.take();
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    assert!(desk.files() == before);
}

#[test]
fn an_illegal_record_is_reported_and_the_others_are_dealt_with() {
    let desk = Desk::new();
    let illegal = record().replace("draw", "pass");
    fs::write(desk.path("good"), record().repeat(2)).unwrap();
    fs::write(desk.path("middle"), record() + &illegal + &record()).unwrap();
    fs::write(
        desk.path("ends"),
        [&illegal, &record().repeat(2), &illegal].map(String::as_str).concat(),
    )
    .unwrap();
    fs::write(desk.path("bad"), illegal.repeat(2)).unwrap();
    for command in ["replay", "export", "analyse --iterations 1 --json"] {
        let lines = desk.assert_works(&format!("cuttle {command} good")).lines().count();
        for (file, first, count) in [("middle", 2, "1 of 3"), ("ends", 1, "2 of 4")] {
            let (status, printed, told) = desk.run(&format!("cuttle {command} {file}"));
            assert_eq!((status, printed.lines().count()), (Some(1), lines), "{command} {file}");
            assert!(
                told.starts_with(&format!("left out: {file}: game {first}: line {first}")),
                "{told}"
            );
            assert!(told.contains(&format!("error: left out {count} games")), "{told}");
        }
    }
    desk.assert_harmless("cuttle replay bad -o one", "all 2 games were left out");
}

#[test]
#[ignore = "slow"]
fn a_record_that_could_not_be_read_again_is_not_saved() {
    let desk = Desk::new();
    let mut full = Record::new(State::deal(&CUTTLE_CARDS, 1), Vec::new(), None).unwrap();
    let tags = [("player1", "human"), ("player2", "random"), ("date", "2000-01-01"), ("note", "")];
    full.tags_mut().extend(tags.map(|(key, value)| (key.into(), value.into())));
    let note = "x".repeat(cuttle_serde::MAX_ITEM_LEN - full.to_json().unwrap().len());
    full.tags_mut().insert("note".into(), note);
    File::create(desk.path("full")).unwrap().write_all(full.to_json().unwrap().as_bytes()).unwrap();
    let before = desk.files();
    let screen =
        desk.assert_works(r"printf 'draw\nsave\nquit\n' | cuttle play --resume full --keep kept");
    assert_eq!(screen.replace('\n', " ").matches("limit of 16 MiB").count(), 2, "{screen}");
    assert!(desk.files() == before);

    // A line of the protocol has the same limit, and must hold the command too.
    full.tags_mut().get_mut("note").unwrap().drain(.."load ".len());
    let replies =
        answer(&["engine"], format!("load {}\nplay draw\nrecord\n", full.to_json().unwrap()));
    assert_eq!(
        replies,
        "ok\nok\nerror the record cannot be written: it is past the limit of 16 MiB\n"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn too_many_threads_are_one_message_that_names_the_option() {
    let desk = Desk::new();
    let has_threads =
        |usage: &Use| cuttle(&["help", usage.0.split(' ').next().unwrap()]).contains("--threads <");
    let lines = Use::all().filter(has_threads).map(|usage| usage.line(&[]));
    let lines = Vec::from_iter(lines.map(|line| line.replace("kept --people", "results --quick")));
    // The limits step through one thread's stack, so that memory ends at each point of its start.
    for (limit, line) in (80_000..82_100).step_by(100).zip(lines.iter().cycle()) {
        let (status, _, told) = desk.run(&format!("ulimit -v {limit}; {line} --threads 1024"));
        assert_eq!((status, told.lines().count()), (Some(1), 1), "{line}: {told}");
        assert!(told.contains("--threads") && told.matches("os error").count() < 2, "{told}");
    }
}

#[test]
#[ignore = "slow"]
fn a_closed_pipe_costs_no_other_output_in_silence() {
    let desk = Desk::new();
    for usage in Use::all() {
        let piped = usage.outputs().map(|output| Some(output).filter(|_| !usage.prints()));
        for piped in piped {
            usage.outputs().for_each(|output| fs::write(desk.path(output), "old\n").unwrap());
            let line = usage.line(&Vec::from_iter(piped.map(|output| (output, "-"))));
            let (reader, writer) = std::io::pipe().unwrap();
            drop(reader);
            let ended = desk.shell(&line).stdout(writer).output().unwrap();
            let mut others = usage.outputs().filter(|&output| Some(output) != piped);
            let written = others.all(|output| desk.read(output) != "old\n");
            assert!(written || (!ended.status.success() && !ended.stderr.is_empty()), "{line}");
        }
    }
}
