use std::io::{BufRead, BufReader, Write};

use cuttle_rules::{Player, State};
use cuttle_variants::{BEAMER, CLASSIC};

use crate::{answer, assert_session, command};

const MAX_LINE: usize = 16 << 20;

fn replies(input: impl AsRef<[u8]>) -> Vec<String> {
    answer(&["engine"], input).split_terminator('\n').map(String::from).collect()
}

#[test]
fn the_transcript() {
    assert_session(&["engine"], include_str!("transcript.txt"));
}

#[test]
fn a_deal_is_the_librarys() {
    let deal = format!("ok {}", State::deal(&BEAMER, u64::MAX));
    assert_eq!(replies(format!("deal beamer {}\nshow\n", u64::MAX)), ["ok", &deal]);
}

#[test]
fn a_sample_keeps_what_the_player_sees_and_guesses_the_rest() {
    let replies = replies("deal classic 3\nsample 1 5\nsample 1 5\nsample 1 6\nshow\n");
    let [first, again, other, shown] =
        [1, 2, 3, 4].map(|line| State::parse(&CLASSIC, &replies[line][3..]).unwrap());
    assert_eq!(shown, State::deal(&CLASSIC, 3));
    assert_eq!(first, again);
    assert_ne!(first, other);
    assert_eq!(first.hand(Player::One), shown.hand(Player::One));
    assert_eq!(first.hand(Player::Two).len(), 6);
    assert_ne!(first.hand(Player::Two), shown.hand(Player::Two));
}

#[test]
fn an_error_is_one_line_and_leaves_the_game_as_it_was() {
    let long_move = format!("play {}", "draw ".repeat(1000));
    let bad: [&[u8]; 22] = [
        b"jump",
        b"play pass",
        b"play",
        b"play \xff\xfe",
        b"play draw\0",
        b"play \x1b[2J\rdraw",
        long_move.as_bytes(),
        b"position hand1=AC",
        b"position",
        b"deal classic -1",
        b"deal tests/tables/two-passes.toml 1",
        b"undo 2",
        b"perft 13",
        b"sample 3 1",
        b"quit now",
        b"concede spectator",
        b"takeback 2",
        b"check 1",
        b"check referee draw",
        b"options referee",
        b"resample referee 1",
        b"rules classic",
    ];
    let (start, end) = (&b"deal classic 1\nplay draw\n"[..], &b"\nshow\nundo\nshow\n"[..]);
    let expected = replies([start, end].concat());
    for line in bad {
        let mut replies = replies([start, line, end].concat());
        let error = replies.remove(2);
        assert!(error.starts_with("error ") && !error.contains(char::is_control), "{error:?}");
        assert_eq!(replies, expected, "{error}");
    }
}

#[test]
fn bytes_that_are_not_utf8_are_named() {
    assert_eq!(replies(b"sh\xe9w\n"), ["error the line is not UTF-8: byte 3 is invalid"]);
}

#[test]
fn line_endings_marks_case_and_blank_lines_make_no_difference() {
    let typed = "\u{feff}DEAL\tClassic  1\r\n\r\n \t\n  Play Draw \r\nshow";
    assert_eq!(replies(typed), replies("deal classic 1\nplay draw\nshow\n"));
}

#[test]
fn a_line_past_the_limit_gets_one_error_and_the_next_is_read() {
    let refusal = "error the line is past the limit of 16 MiB";
    for (len, ending, reply) in [
        (MAX_LINE, "\r\n", "ok move 1"),
        (MAX_LINE + 1, "\n", refusal),
        (MAX_LINE + 1, "\r\n", refusal),
        (MAX_LINE + 9000, "\n", refusal),
    ] {
        let line = format!("{}status", " ".repeat(len - "status".len()));
        let input = format!("deal classic 1\n{line}{ending}status\n");
        assert_eq!(replies(input), ["ok", reply, "ok move 1"]);
    }
}

#[test]
fn each_reply_comes_before_the_next_command_and_quit_ends_the_engine() {
    let mut engine = command(&["engine"]).spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    let mut output = BufReader::new(engine.stdout.take().unwrap()).lines();
    for (command, reply) in [("?", "error"), ("deal classic 1", "ok"), ("status", "ok move 1")] {
        writeln!(input, "{command}").unwrap();
        assert!(output.next().unwrap().unwrap().starts_with(reply));
    }
    input.write_all(b"quit\nstatus\n").unwrap();
    assert!(output.next().is_none());
    assert!(engine.wait().unwrap().success());
}

#[test]
fn utf16_is_read_in_the_order_that_its_mark_gives() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = "\u{feff}deal classic 1\r\nstatus\r\n";
        assert_eq!(
            replies(Vec::from_iter(text.encode_utf16().flat_map(unit))),
            ["ok", "ok move 1"]
        );
    }
}

#[test]
fn a_secure_deal_is_never_the_same() {
    let replies = replies("deal beamer secure\nshow\ndeal beamer Secure\nshow\n");
    assert!(replies[1].starts_with("ok rules=beamer") && replies[1] != replies[3], "{replies:?}");
}
