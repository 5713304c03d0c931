//! Any line gets at most one line in reply, an error or a question leaves the game as it was, and
//! `check` and `resample` keep their word.

#![no_main]

// The command has no library, so its source is included.
#[allow(dead_code, unused_imports, reason = "the command uses the rest")]
#[path = "../../crates/cuttle-cli/src/parse/mod.rs"]
mod parse;
#[allow(dead_code, reason = "the command uses the rest")]
#[path = "../../crates/cuttle-cli/src/protocol/mod.rs"]
mod protocol;

use libfuzzer_sys::fuzz_target;
use protocol::{Engine, serve};

fuzz_target!(|input: &[u8]| {
    let mut engine = Engine::default();
    for line in input.split(|&byte| byte == b'\n').filter(|line| !is_slow(line)) {
        let before = send(&mut engine, b"record");
        let reply = match line {
            // A fuzzer would hardly ever spell a legal move, so a line of one byte picks one.
            &[pick] => play_legal_move(&mut engine, pick),
            _ => send(&mut engine, line),
        };
        // Only a bare `ok` can stand for a change.
        if reply != "ok" {
            assert_eq!(send(&mut engine, b"record"), before, "{reply}");
        }
        if let Some(answer) = reply.strip_prefix("ok ") {
            verify(&mut engine, &words(line), answer);
        }
    }
});

fn verify(engine: &mut Engine, words: &[String], answer: &str) {
    match words {
        [command, player, mv @ ..] if command == "check" && answer == r#"{"legal":true}"# => {
            assert_eq!(send(engine, b"status"), format!("ok move {player}"));
            assert_eq!(send(engine, format!("play {}", mv.join(" ")).as_bytes()), "ok");
        }
        [command, viewer, _] if command == "resample" => {
            let (mut guess, events) = (Engine::default(), format!("events {viewer}"));
            assert_eq!(send(&mut guess, format!("load {answer}").as_bytes()), "ok");
            assert_eq!(send(&mut guess, events.as_bytes()), send(engine, events.as_bytes()));
        }
        _ => {}
    }
}

fn words(line: &[u8]) -> Vec<String> {
    let line = String::from_utf8_lossy(line).to_ascii_lowercase();
    line.trim_start_matches('\u{feff}').split_whitespace().map(String::from).collect()
}

/// The reply without its line end. It is empty for a blank line and for `quit`.
fn send(engine: &mut Engine, line: &[u8]) -> String {
    let mut output = Vec::new();
    serve(engine, line, &mut output).expect("memory can be read and written");
    let mut reply = String::from_utf8(output).expect("a reply is UTF-8");
    if let Some(end) = reply.pop() {
        assert!(end == '\n' && !reply.contains(char::is_control), "{reply:?}");
        assert!(
            reply == "ok" || reply.starts_with("ok ") || reply.starts_with("error "),
            "{reply}"
        );
    }
    reply
}

fn play_legal_move(engine: &mut Engine, pick: u8) -> String {
    let listed = send(engine, b"moves");
    let Some(moves) = listed.strip_prefix("ok ") else { return listed };
    let mv = moves.split(',').cycle().nth(pick.into()).expect("the list is not empty");
    let reply = send(engine, format!("play {mv}").as_bytes());
    assert_eq!(reply, "ok", "{mv}");
    reply
}

/// A deep `perft` or a search takes long by design, which the fuzzer would report as a hang.
fn is_slow(line: &[u8]) -> bool {
    match Vec::from_iter(words(line).iter().map(String::as_str))[..] {
        ["perft", depth] => depth.parse().is_ok_and(|depth: u32| (3..=12).contains(&depth)),
        ["go", agent, ..] => agent != "random",
        _ => false,
    }
}
