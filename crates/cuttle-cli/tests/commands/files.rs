//! `import`, `export` and `replay`, and the protocol's commands that answer in JSON.

use std::fs;
use std::path::Path;

use cuttle_rules::{Ending, Player};
use cuttle_serde::Record;
use serde_json::{Value, json};

use crate::run::outcome;
use crate::{answer, assert_refused, command, cuttle, file, finish};

/// A record in which player 1 draws the King of spades, and player 2 concedes.
fn record(id: u32) -> String {
    let start = "rules=cuttle-cards hand1=AC hand2=7D stock=KS rest=stock";
    let (start, moves) = (cuttle_variants::parse(start).unwrap(), vec!["draw".parse().unwrap()]);
    let mut record = Record::new(start, moves, Some(Ending::Conceded(Player::Two))).unwrap();
    record.tags_mut().insert("gameId".into(), id.to_string());
    record.to_json().unwrap() + "\n"
}

#[test]
fn an_export_without_rows_replaces_no_file() {
    let (rows, records) = (file("no-rows.json", "[]"), file("kept.jsonl", "old"));
    assert_refused(&["import", &rows, "-o", &records], "there is no row in it");
    assert_eq!(fs::read_to_string(records).unwrap(), "old");
}

#[test]
fn import_undoes_export_in_every_format() {
    let records = record(1) + &record(2);
    for (format, start) in [("jsonl", "{"), ("json", "["), ("csv", "createdAt,")] {
        let rows = answer(&["export", "-", "--format", format], &records);
        assert!(rows.starts_with(start));
        assert_eq!(answer(&["import", "-"], &rows), records);

        let path = file(&format!("exported.{format}"), "old");
        assert_eq!(answer(&["export", "-", "-o", &path], &records), "");
        assert_eq!(fs::read_to_string(&path).unwrap(), rows);

        let binary = file("imported.bin", "");
        cuttle(&["import", &path, "--binary", "-o", &binary]);
        assert_eq!(cuttle(&["export", &binary, "--format", format]), rows);
    }
}

#[test]
fn a_game_that_is_left_out_is_reported_and_the_others_are_written() {
    let rows = answer(&["export", "-"], record(1) + &record(2)).replacen("draw", "pass", 1);
    let output = finish(command(&["import", "-"]).spawn().unwrap(), rows.as_bytes());
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(String::from_utf8(output.stdout).unwrap(), record(2));
    let report = String::from_utf8(output.stderr).unwrap();
    assert!(report.starts_with("left out: game 1, row 2 (line 2): `pass` is illegal"), "{report}");
    assert!(report.contains("left out 1 of 2 games"), "{report}");
}

#[test]
fn a_failed_command_leaves_its_output_file_as_it_was() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("whole-or-nothing");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    let (old, new) = (file("whole-or-nothing/old", "old"), folder.join("new"));
    let cut_off = file("cut-off.jsonl", &record(2)[..50]);
    for output in [&old, new.to_str().unwrap()] {
        assert_refused(&["export", &cut_off, "-o", output], "cut off");
        assert_refused(&["replay", &cut_off, "-o", output], "cut off");
        assert_refused(&["import", &cut_off, "-o", output], "line 1: ");
    }
    assert_refused(&["export", &old, "-o", &old], "would replace the input");
    assert_refused(&["export", &cut_off, "-o", folder.to_str().unwrap()], "it is a folder");
    assert_refused(&["import", "no-such-file"], "cannot read no-such-file");
    assert_eq!(fs::read_to_string(old).unwrap(), "old");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn an_output_file_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let real = file("private.jsonl", "old");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    let link = format!("{real}.link");
    _ = fs::remove_file(&link);
    symlink(&real, &link).unwrap();
    answer(&["export", "-", "-o", &link], record(1));
    assert!(fs::read_to_string(&real).unwrap().contains("concede"));
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn export_refuses_other_rules() {
    let classic = file("classic.json", record(1).replace("cuttle-cards", "classic"));
    assert_refused(&["export", &classic], "game 1: its rules are `classic`");
}

#[test]
fn a_replay_tells_each_viewer_only_what_they_saw() {
    for (who, sees_draw, sees_other_hand) in [
        ("referee", true, true),
        ("1", true, false),
        ("2", false, true),
        ("spectator", false, false),
    ] {
        let story = answer(&["replay", "-", "--as", who, "--diagrams"], record(1));
        assert_eq!((story.contains("KS"), story.contains("7D")), (sees_draw, sees_other_hand));
        assert!(story.contains("  1. Player 1 draws.\n"), "{story}");
        assert!(story.ends_with("Player 2 concedes, and player 1 wins.\n"), "{story}");
    }
}

#[test]
fn a_replay_can_pick_one_game() {
    let path = file("two-games.jsonl", record(11) + &record(22));
    let story = cuttle(&["replay", &path, "--game", "2"]);
    assert!(story.contains("gameId: 22") && !story.contains("gameId: 11"), "{story}");
    assert_refused(&["replay", &path, "--game", "3"], "its last game is number 2");
}

#[test]
fn only_the_game_that_is_picked_must_be_legal() {
    let illegal = record(11).replace(r#""draw""#, r#""pass""#);
    let path = file("first-illegal.jsonl", illegal + &record(22));
    let broken = file("first-broken.jsonl", "{]\n".to_owned() + &record(22));
    for command in ["replay", "analyse"] {
        assert!(cuttle(&[command, &path, "--game", "2"]).starts_with("Game 2"));
        assert_refused(&[command, &path, "--game", "1"], "you may pass only");
        assert!(cuttle(&[command, &broken, "--game", "2"]).starts_with("Game 2"));
    }
}

#[test]
fn a_tag_cannot_steer_the_terminal() {
    let steering = record(1).replace(r#""gameId":"1""#, r#""\u001b[2J":"\u009b\r\u202e""#);
    for told in
        [answer(&["replay", "-"], &steering), answer(&["engine"], format!("load {steering}record"))]
    {
        assert!(told.contains("[2J"));
        assert!(told.chars().all(|c| matches!(c, '\n' | ' '..='~')), "{told:?}");
    }
}

/// The replies to these commands, which are sent after loading the record.
fn replies(commands: &str) -> Vec<String> {
    let output = answer(&["engine"], format!("load {}{commands}", record(1)));
    output.lines().skip(1).map(str::to_owned).collect()
}

fn json_of(reply: &str) -> Value {
    reply.strip_prefix("ok ").unwrap().parse().unwrap()
}

#[test]
fn a_loaded_record_is_the_game_until_another_starts() {
    let replies = replies("load {}\nrecord\nstatus\nundo\nstatus\ndeal classic 1\nrecord");
    assert!(replies[0].starts_with("error line 1: missing field"));
    assert_eq!(replies[1], format!("ok {}", record(1).trim_end()));
    assert_eq!(replies[2..5], ["ok won 1", "ok", "ok move 2"]);
    assert_eq!(json_of(&replies[6])["tags"], json!({}));
}

#[test]
fn views_and_events_are_json_that_leaks_nothing() {
    let replies = replies("view 2\nevents 2\nevents 2 4\nevents 2 7\nevents 2 8\nview 3\nevents");
    assert!(!replies.concat().contains("KS") && !replies.concat().contains("AC"));
    let view = json_of(&replies[0]);
    assert_eq!(
        (&view["players"][0]["handSize"], &view["ending"]),
        (&json!(2), &json!("conceded by 2"))
    );

    let events = json_of(&replies[1]);
    let drawn = json!({
        "number": 4, "type": "moved", "card": null, "from": "stock", "to": "hand1",
        "sentence": "A card goes from the stock to player 1's hand.",
    });
    assert_eq!(events[4], drawn);
    assert_eq!(json_of(&replies[2]).as_array().unwrap()[..], events.as_array().unwrap()[4..]);
    assert_eq!(replies[3], "ok []");
    assert!(replies[4..].iter().all(|reply| reply.starts_with("error ")), "{replies:?}");
}

#[test]
fn names_in_any_script_reach_a_terminal_or_a_plot_as_they_are() {
    for name in ["प्रिया", "น้ำ", "می\u{200c}نا", "Zoe\u{308}", "श्रीमती प्रियदर्शिनी चट्टोपाध्याय"]
    {
        // Only a costly move is told with its player's name.
        let position = "hand1=TC hand2=TD points1=9C,8C points2=9D,8D rest=stock";
        let start = cuttle_variants::parse(position).unwrap();
        let mut record = Record::new(start, vec!["draw".parse().unwrap()], None).unwrap();
        record.tags_mut().insert("player1".into(), name.into());
        record.tags_mut().insert("player2".into(), "human".into());
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
        let (game, plot) = (path("game.json"), path("plot.svg"));
        std::fs::write(&game, record.to_json().unwrap()).unwrap();
        let texts = [
            cuttle(&["study", &path(""), "--people"]),
            cuttle(&["replay", &game]),
            cuttle(&["analyse", &game, "--iterations", "200", "--plot", &plot]),
            std::fs::read_to_string(&plot).unwrap(),
            answer(&["engine"], format!("load {}\nrecord", record.to_json().unwrap())),
            answer(&["engine"], name.replace(' ', "")),
        ];
        for text in texts {
            assert!(text.replace(' ', "").contains(&name.replace(' ', "")), "{text}");
        }
    }
}

#[test]
fn a_finished_game_that_is_opened_again_stays_unassisted() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let (kept, save) = (path("kept"), path("save.json"));
    let play = |args: &[&str], typed: &str| {
        answer(&[&["play", "--keep", kept.as_str()][..], args].concat(), typed)
    };
    play(&["--bot", "random", "--seed", "3"], &format!("1\nsave {save}\n1\nconcede\n"));
    let first = fs::read_dir(&kept).unwrap().next().unwrap().unwrap().path();
    let before = fs::read_to_string(&first).unwrap();
    assert!(play(&["--resume", save.as_str()], "concede\n").contains("counts as assisted"));
    play(&["--resume", first.to_str().unwrap()], "quit\n");
    assert_eq!(fs::read_to_string(&first).unwrap(), before);
}

#[test]
fn a_studys_files_open_as_windows_saves_them_and_an_impossible_series_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (path, data) = (folder.path().to_str().unwrap(), folder.path().join("data/classic"));
    fs::create_dir_all(&data).unwrap();
    let settings = "\u{feff}{\"version\": 1, \"seed\": 1, \"size\": 1}\r\n";
    fs::write(folder.path().join("settings.json"), settings).unwrap();
    let rules = "\u{feff}\"classic\"\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(data.join("rules.json"), Vec::from_iter(rules)).unwrap();
    let save = |letters: &str, deals: u64| {
        let series = json!({
            "bots": "0", "planned": deals, "deals": deals, "results": {letters: deals},
            "watched": [], "habits": {},
        });
        fs::write(data.join("self-random.json"), series.to_string()).unwrap();
    };
    save("12", 20);
    assert!(cuttle(&["study", path, "--redraw"]).starts_with("1 of the "));
    for (letters, deals) in [("12", 0), ("", 20), ("11", u64::MAX)] {
        save(letters, deals);
        assert_refused(&["study", path, "--redraw"], "its numbers of deals do not agree");
    }
}

#[test]
fn a_line_that_is_cut_off_is_reported_and_the_other_games_are_read() {
    let records = format!("{}{}\n{}", record(11), &record(22)[..50], record(33));
    for command in [&["replay", "-"][..], &["export", "-"], &["analyse", "-", "--iterations=1"]] {
        let (status, printed, told) = outcome(command, &records);
        let whole = answer(command, record(11) + &record(33));
        assert_eq!((status, printed.replace("Game 3", "Game 2")), (Some(1), whole));
        assert!(told.contains("game 2: line 2: ") && told.contains("cut off"), "{told}");
    }
}

#[test]
fn an_input_is_known_through_a_redirection_a_hard_link_and_another_case() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let (rows, contents) = (path("rows.csv"), answer(&["export", "-"], record(1)));
    fs::write(&rows, &contents).unwrap();
    let mut redirected = command(&["import", "-", "-o", &rows]);
    let told = redirected.stdin(fs::File::open(&rows).unwrap()).output().unwrap().stderr;
    assert!(String::from_utf8(told).unwrap().contains("would replace the input"));
    // Where case matters, a link stands in for the other spelling.
    _ = fs::hard_link(&rows, path("Rows.csv"));
    assert_refused(&["import", &path("Rows.csv"), "-o", &rows], "would replace the input");
    assert_eq!(fs::read_to_string(&rows).unwrap(), contents);
    answer(&["import", "-", "-o", if cfg!(windows) { "NUL" } else { "/dev/null" }], contents);
}

#[test]
fn a_timeout_is_recorded_and_told_by_every_command() {
    let replies = answer(
        &["engine"],
        "deal classic 1\nplay draw\ntimeout 1\ntimeout 2\nstatus\nsample 1 1\nrecord",
    );
    let replies = Vec::from_iter(replies.lines());
    assert_eq!(replies[2..5], ["ok", "error the game is over", "ok won 2"]);
    assert!(replies[5].starts_with("error the game is over"));
    assert_eq!(json_of(replies[6])["ending"], "timeout by 1");
    let path = file("timeout.json", json_of(replies[6]).to_string());
    for command in [
        &["replay", &path][..],
        &["analyse", &path, "--iterations=1"],
        &["play", "--resume", &path],
    ] {
        assert!(cuttle(command).contains(" out of time, and "), "{command:?}");
    }
}
