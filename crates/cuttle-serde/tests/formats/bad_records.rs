use std::io::Read;

use cuttle_rules::{CLASSIC, Game, Move, Player, Position, State, View};
use cuttle_serde::{MAX_ITEM_LEN, ReadError, Record, RecordError, RecordReader, Stored};
use serde_json::{Value, json};

use crate::games::{bytes, utf16};
use crate::version_1::records;

fn read(file: impl Read) -> Result<Vec<Record>, ReadError> {
    RecordReader::new(file)?.collect()
}

#[test]
fn a_file_as_people_save_it_gives_the_same_records() {
    let records = records();
    let clean = String::from_iter(records.iter().map(|record| record.to_json().unwrap() + "\n"));
    let texts = [
        format!("\u{feff}{clean}"),
        format!("\n\n{}", clean.replace('\n', "\r\n \r\n\u{feff}")),
        clean.trim_end().to_owned(),
        clean.replace(r#""version":1"#, r#""note":[{}],"version":1.0"#),
        clean.replace(r#""gameId":"7""#, r#""gameId":7"#),
        format!("{:#}", serde_json::to_value(&records).unwrap()),
    ];
    for file in texts.map(String::into_bytes).into_iter().chain(utf16(&clean)) {
        assert_eq!(read(&*file).unwrap(), records);
    }
}

/// The error for a file whose second line is a record with `wrong` at `pointer`.
fn refusal(pointer: &str, wrong: Value) -> String {
    let mut record = serde_json::to_value(&records()[0]).unwrap();
    let first = record.to_string();
    *record.pointer_mut(pointer).unwrap() = wrong;
    assert!(serde_json::from_value::<Stored<Game>>(record.clone()).is_err());
    read(format!("{first}\n{record}\n").as_bytes()).unwrap_err().to_string()
}

#[test]
fn an_error_names_the_line_and_the_move_or_field() {
    let cases = [
        ("/moves/2", json!("pass"), "line 2: move 3, `pass`, is illegal"),
        ("/moves/2", json!("fold"), "line 2: moves: move 3: `fold` is not a move"),
        ("/moves/2", json!(7), "line 2: moves: move 3: `7` is not a move"),
        ("/start", json!("hand1=AC,AC"), "line 2: start: hand1: AC is named twice"),
        ("/rules", json!("beamer"), "line 2: start: rules: the position is for `classic`"),
        ("/rules", json!("mine"), "line 2: rules: `mine` is not a shipped rule set"),
        ("/rules", json!({"name": "mine", "deal": [40, 40]}), "line 2: rules: "),
        ("/ending", json!("unfinished"), "line 2: ending: it is given as `unfinished`, but"),
        ("/ending", json!("conceded by 1"), "line 2: ending: it is given as `conceded by 1`"),
        ("/moves", json!([]), "line 2: ending: it is given as `won"),
        ("/tags", json!({"\u{1b}[2J": []}), "line 2: tags: invalid type"),
        ("/version", json!(0), "line 2: version: there is no version 0"),
    ];
    for (pointer, wrong, start) in cases {
        let message = refusal(pointer, wrong);
        assert!(message.starts_with(start) && !message.contains(char::is_control), "{message}");
    }
}

#[test]
fn a_newer_version_is_refused_by_name_whatever_else_has_changed() {
    let error = Record::from_json(r#"{"moves": {"new": true}, "version": 2}"#).unwrap_err();
    let newer = RecordError::NewerVersion { version: 2 };
    assert!(matches!(&error, ReadError::Record { line: 1, cause } if *cause == newer), "{error}");
    assert!(error.to_string().contains("version 2"));
    #[cfg(feature = "postcard")]
    assert_eq!(Record::from_bytes(b"\x89CUT\x02\0\0\0\x02\xff"), Err(newer));
}

#[test]
fn a_record_that_is_cut_off_anywhere_is_refused() {
    let json = records()[0].to_json().unwrap();
    for len in 1..json.len() {
        let file = [json.as_bytes(), b"\n", &json.as_bytes()[..len]].concat();
        assert!(matches!(read(&*file), Err(ReadError::CutOff { line: 2 })), "{len}");
    }
    assert!(matches!(read(format!("[{json}").as_bytes()), Err(ReadError::CutOff { line: 1 })));
    assert!(matches!(Record::from_json(" "), Err(ReadError::Empty)));
    assert!(Record::from_json(&json.repeat(2)).is_err());
}

#[test]
#[cfg(feature = "postcard")]
fn a_binary_record_that_is_cut_off_anywhere_is_refused() {
    let binary = records()[0].to_bytes().unwrap();
    for len in 1..binary.len() {
        let error = read(&*[&binary, &binary[..len]].concat()).unwrap_err();
        assert_eq!(error.to_string(), "record 2: it is cut off");
    }
    assert_eq!(Record::from_bytes(&binary.repeat(2)), Err(RecordError::Damaged));
}

#[test]
fn deep_nesting_overflows_no_stack() {
    let (open, close) = ("[".repeat(100_000), "]".repeat(100_000));
    for file in [open.clone(), format!(r#"{{"tags":{open}{close}}}"#), format!(r#"{{"a":{open}"#)] {
        assert!(read(file.as_bytes()).is_err());
    }
    let json = records()[0].to_json().unwrap();
    let skipped = json.replacen('{', &format!(r#"{{"note":{open}{close},"#), 1);
    assert_eq!(read(skipped.as_bytes()).unwrap(), records()[..1]);
}

/// Each record of `file` as `ok`, and each error as its message.
fn outcomes(file: impl AsRef<[u8]>) -> Vec<String> {
    let told = |record: Result<Record, ReadError>| match record {
        Ok(_) => "ok".into(),
        Err(error) if error.is_recoverable() => error.to_string(),
        Err(error) => format!("stops: {error}"),
    };
    RecordReader::new(file.as_ref()).unwrap().map(told).collect()
}

#[test]
fn a_line_that_is_cut_off_anywhere_spoils_no_other() {
    let json = records()[0].to_json().unwrap();
    let (whole, pretty) = (json.as_bytes(), serde_json::to_vec_pretty(&records()[0]).unwrap());
    for end in [&b"\n"[..], b"\r\n", b"\r"] {
        for cut in (1..whole.len()).map(|len| &whole[..len]).chain([&pretty[..pretty.len() / 2]]) {
            let file = [cut, whole, &pretty].join(end);
            assert_eq!(outcomes(file), ["line 1: it is cut off", "ok", "ok"]);
        }
        let file = [whole, &whole[..50], b"", whole].join(end);
        assert_eq!(outcomes(file), ["ok", "line 2: it is cut off", "ok"]);
    }
    // The next record follows on the same line, or is indented.
    for (len, joint) in (2..json.len()).flat_map(|len| [(len, ""), (len, "\n ")]) {
        let file = [&whole[..len], joint.as_bytes(), whole, b"\n ", whole].concat();
        assert_eq!(outcomes(file), ["line 1: it is cut off", "ok", "ok"], "{len}");
    }
}

#[test]
fn the_reader_goes_on_after_any_bad_record() {
    let good = Record::new(State::deal(&CLASSIC, 1), vec![Move::DRAW], None).unwrap();
    let good = good.to_json().unwrap();
    let edits = [("draw", "pass"), ("draw", "fold"), ("classic", "mine"), (":1,", ":2,")];
    for bad in edits.map(|(from, to)| good.replace(from, to)) {
        for file in [format!("{good}\n{bad}\n{good}"), format!("[{good},\n{bad},\n{good}]")] {
            let told = outcomes(file);
            assert!(
                told[1].starts_with("line 2: ") && [&told[0], &told[2]] == ["ok"; 2],
                "{told:?}"
            );
        }
    }
    let junk = "line 2: expected a JSON object, but found `two`";
    assert_eq!(outcomes(format!("{good}\ntwo\nlines\n{good}{good}")), ["ok", junk, "ok", "ok"]);
    let broken = outcomes(format!("[{good},\n{{],\n{good}]"));
    assert!(broken.len() == 2 && broken[1].starts_with("stops: line 2: "), "{broken:?}");
}

#[test]
fn a_file_in_another_encoding_is_told_so() {
    let json = records()[0].to_json().unwrap();
    let latin_1 = Vec::from_iter(json.chars().map(|character| character as u8));
    for file in [latin_1, utf16(&json)[0][2..].to_vec(), utf16(&json)[1][2..].to_vec()] {
        assert!(read(&*file).unwrap_err().to_string().ends_with("save it as UTF-8"));
    }
}

#[test]
#[ignore = "slow"]
fn the_limit_on_bytes_is_exact_and_stops_endless_input() {
    let mut record = records().remove(0);
    let room = MAX_ITEM_LEN - record.to_json().unwrap().len();
    record.tags_mut().get_mut("event").unwrap().push_str(&"x".repeat(room));
    let full = record.to_json().unwrap();
    assert_eq!(Record::from_json(&full).unwrap(), record);
    assert_eq!(outcomes(format!("{full}\r\n")), ["ok"]);
    let past = full.replacen('x', "xx", 1);
    assert!(matches!(Record::from_json(&past), Err(ReadError::TooLarge { line: 1 })));
    for file in [format!("[{past}]"), past] {
        assert!(matches!(read(file.as_bytes()), Err(ReadError::TooLarge { line: 1 })));
    }

    record.tags_mut().get_mut("event").unwrap().push('x');
    assert_eq!(record.to_json(), Err(RecordError::TooLarge));
    *record.tags_mut().get_mut("event").unwrap() = "\0".repeat(MAX_ITEM_LEN / 6);
    assert!(serde_json::to_string(&record).is_err());

    for start in ["{\"note\":\"", "[{\"note\":\""] {
        let endless = start.as_bytes().chain(std::io::repeat(b'x'));
        assert!(matches!(read(endless), Err(ReadError::TooLarge { line: 1 })));
    }
    #[cfg(feature = "postcard")]
    assert_eq!(Record::from_bytes(b"\x89CUT\0\0\0\x01"), Err(RecordError::TooLarge));
}

#[test]
fn the_limit_on_moves_is_exact() {
    let start = State::parse(&CLASSIC, "hand1=3C hand2=3D scrap=3H rest=stock").unwrap();
    let threes = ["3C", "3D", "3H"].map(|card| card.parse().unwrap());
    let turn =
        |n: usize| [Move::oneoff(threes[n % 3]), Move::RESOLVE, Move::take(threes[(n + 2) % 3])];
    let moves = |count| Vec::from_iter((0..).flat_map(turn).take(count));
    let json = Record::new(start, moves(Game::MAX_MOVES), None).unwrap().to_json().unwrap();
    assert_eq!(Record::from_json(&json).unwrap().moves().len(), Game::MAX_MOVES);

    assert_eq!(
        Record::new(start, moves(Game::MAX_MOVES + 1), None),
        Err(RecordError::TooManyMoves)
    );
    let error = Record::from_json(&json.replace(r#""],"ending""#, r#"","resolve"],"ending""#));
    assert!(error.unwrap_err().to_string().contains("limit of 100,000 moves"));
}

#[test]
fn json_holds_no_character_that_steers_a_terminal() {
    let mut record = records().remove(0);
    record.tags_mut().insert("\u{9b}2J".into(), "\u{1b}[2J\u{7f}\u{202e}\u{2028}".into());
    assert!(record.to_json().unwrap().replace('é', "").chars().all(|c| matches!(c, ' '..='~')));
    assert_eq!(Record::from_json(&record.to_json().unwrap()).unwrap(), record);
}

#[test]
fn no_value_gets_past_the_validator() {
    let two_winners = json!("points1=TC,TD,AC points2=TH,TS,AD rest=stock");
    assert!(serde_json::from_value::<Stored<Position>>(two_winners).is_err());

    let game = records()[2].to_game();
    let view = serde_json::to_value(Stored(game.view(Player::One))).unwrap();
    let edits = [
        ("/players/1/handSize", json!(30)),
        ("/viewer", json!(2)),
        ("/oneoff", json!(null)),
        ("/ending", json!("won 1")),
        ("/stock", json!([{"depth": 60, "card": "AC"}])),
    ];
    for (pointer, wrong) in edits {
        let mut view = view.clone();
        *view.pointer_mut(pointer).unwrap() = wrong;
        assert!(serde_json::from_value::<Stored<View>>(view).is_err(), "{pointer}");
    }
}

#[test]
fn a_damaged_byte_gives_an_error_or_another_valid_position() {
    let clean = bytes(&Stored(records()[2].to_game().state()));
    let mut refused = 0;
    for (index, bit) in (0..clean.len()).flat_map(|index| (0..8).map(move |bit| (index, bit))) {
        let mut damaged = clean.clone();
        damaged[index] ^= 1 << bit;
        match postcard::from_bytes::<Stored<Position>>(&damaged) {
            Ok(read) => assert_eq!(cuttle_variants::parse(&read.to_string()), Ok(read.state())),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > clean.len() * 7);
}

#[test]
fn a_tag_is_kept_whole_or_refused() {
    let with = |tags: &str| {
        let rest = r#""version":1,"rules":"classic","start":"rest=stock","ending":"unfinished""#;
        let record = Record::from_json(&format!(r#"{{{rest},"moves":[],"tags":{tags}}}"#));
        record.map_or_else(|error| error.to_string(), |record| json!(record.tags()).to_string())
    };
    assert_eq!(with("null"), "{}");
    assert_eq!(with(r#"{"id":18446744073709551615}"#), r#"{"id":"18446744073709551615"}"#);
    assert_eq!(with(r#"{"rating":1500.5}"#), r#"{"rating":"1500.5"}"#);
    assert!(with(r#"{"id":18446744073709551617}"#).starts_with("line 1: tags: a number this long"));
    assert_eq!(with(r#"{"by":"north","by":"south"}"#), "line 1: tags: `by` is given twice");
}

#[test]
fn a_row_of_an_export_is_named_as_such() {
    let error = Record::from_json(r#"{"id":1,"moveType":"deal"}"#).unwrap_err();
    assert!(error.to_string().starts_with("line 1: this is a row of cuttle.cards"), "{error}");
}

#[test]
#[cfg(feature = "postcard")]
fn an_illegal_binary_game_hides_none_after_it() {
    let good = Record::new(State::deal(&CLASSIC, 1), vec![Move::DRAW], None).unwrap();
    let whole = |file: &[u8]| Vec::from_iter(RecordReader::new(file).unwrap().map(|it| it.is_ok()));
    // A binary record of one move ends in that move's two bytes, its ending and no tags.
    let mut bad = good.to_bytes().unwrap();
    let last_move = bad.len() - 4;
    bad[last_move] = Move::PASS.index() as u8;
    assert!(matches!(Record::from_bytes(&bad), Err(RecordError::IllegalMove { .. })));
    assert_eq!(whole(&[bad, good.to_bytes().unwrap()].concat()), [false, true]);
}

#[test]
#[cfg(feature = "postcard")]
fn a_binary_record_that_would_be_refused_is_not_written() {
    let with_tag = |len: usize| {
        let mut record = crate::games::site_game("rest=stock", "draw", None);
        record.tags_mut().insert("note".into(), "x".repeat(len));
        record
    };
    let (most, too_large) = (cuttle_serde::MAX_ITEM_LEN, Some(cuttle_serde::RecordError::TooLarge));
    // The tag's length takes three more bytes than it does when it is 0.
    let room = most - with_tag(0).to_bytes().unwrap().len() - 3;
    assert_eq!(Record::from_bytes(&with_tag(room).to_bytes().unwrap()), Ok(with_tag(room)));
    assert_eq!(with_tag(room + 1).to_bytes().err(), too_large);
}
