//! `cuttle study` and `cuttle analyse`.

use std::fs;
use std::path::Path;

use cuttle_rules::{CLASSIC, Ending, Player, State};
use cuttle_serde::Record;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::version_1::{copy, json, old_figures};
use crate::{answer, assert_refused, cuttle, file};

const HOSTILE: &str = "<b>|\u{1b}[31m&";

fn record(moves: &[&str], ending: Option<Ending>, tags: &[(&str, &str)]) -> String {
    let start = "hand1=7S hand2=TS points1=7C,7D points2=TC,9C rest=stock";
    let moves = moves.iter().map(|mv| mv.parse().unwrap()).collect();
    let mut record = Record::new(State::parse(&CLASSIC, start).unwrap(), moves, ending).unwrap();
    record.tags_mut().extend(tags.iter().map(|&(key, value)| (key.into(), value.into())));
    record.to_json().unwrap() + "\n"
}

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

#[test]
fn a_study_in_parts_gathers_its_figures_in_one_folder() {
    let folder = tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    let kitchen = cuttle(&["rules", "classic", "--toml"]).replace("classic", "kitchen");
    let kitchen = file("study-kitchen.toml", kitchen);
    for (rules, question) in [(&*kitchen, "bots"), ("topdeck", "thumb")] {
        let told =
            cuttle(&["study", path, "--size", "0.01", "--rules", rules, "--question", question]);
        assert!(told.starts_with("The tables and plots are in "), "{told}");
    }
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let figures = parsed(&read("figures.json"));
    let [_, bots, _, thumb] = &figures["figures"].as_array().unwrap()[..] else {
        panic!("{figures}")
    };
    assert_eq!(bots["columns"], json!(["topdeck", "kitchen"]));
    assert_eq!(bots["rows"][1]["label"], "peeker (cheats)");
    assert_eq!(bots["rows"][1]["cells"][0], Value::Null);
    assert_eq!(thumb["rows"][0]["cells"][0]["n"], 40);
    assert!(read("figures.md").contains("](plots/bots.svg)"));
    assert!(read("plots/bots.svg").contains("kitchen"));
    assert_refused(&["study", path], "holds a study of seed 1 and size 0.01");

    fs::remove_file(folder.path().join("data/topdeck/thumb-v-random.json")).unwrap();
    assert!(cuttle(&["study", path, "--redraw"]).starts_with("15 of the 16 series"));
}

#[test]
fn a_study_of_version_2_is_drawn_again_from_its_data() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/study-v2");
    let folder = tempdir().unwrap();
    copy(&fixture, folder.path());
    let figures = folder.path().join("figures.json");
    fs::remove_file(&figures).unwrap();
    assert!(cuttle(&["study", folder.path().to_str().unwrap(), "--redraw"]).starts_with("The "));
    let claim = "the smallest lead is with deal 6–6, head start 0–0.";
    assert_eq!(json(&figures), old_figures(&fixture, claim));
}

#[test]
fn a_study_refuses_bad_settings() {
    let folder = tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    for size in ["--size=0", "--size=-1", "--size=NaN", "--size=101"] {
        assert_refused(&["study", path, size], "the size must be");
    }
    assert_refused(&["study", path, "--redraw"], "holds no study");
    assert_refused(&["study", "beamer"], "add --rules beamer");
    assert_refused(&["study", path, "--json"], "--people");
    assert_refused(&["study", &file("study-file", "")], "study-file");
    assert_eq!(fs::read_dir(path).unwrap().count(), 0);
}

#[test]
fn peoples_games_are_scored_from_their_side() {
    let folder = tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    let first = [("player1", "human"), ("player2", "greedy")];
    let second = [("player1", "greedy"), ("player2", "human")];
    let files = [
        ("won.json", record(&["points 7S"], None, &first)),
        ("won2.json", record(&["points 7S"], None, &first)),
        ("lost.json", record(&["points 7S"], None, &second)),
        ("conceded.json", record(&[], Some(Ending::Conceded(Player::One)), &second)),
        ("left.json", record(&["draw"], None, &first)),
        ("hinted.json", record(&["points 7S"], None, &[first[0], first[1], ("assisted", "true")])),
        ("odd.json", record(&[], Some(Ending::Agreed), &[first[0], ("player2", HOSTILE)])),
        ("bots.json", record(&[], None, &[second[0], first[1]])),
        ("torn.json", "{\"version\":".into()),
    ];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());

    let report = cuttle(&["study", path, "--people"]);
    assert!(report.contains("| greedy | classic | no | 2 | 1 | 0 | 1 | 66.7 ("), "{report}");
    assert!(report.contains("| greedy | classic | yes | 1 | 0 | 0 | 0 | 100.0 ("), "{report}");
    assert!(report.contains("- bots.json: ") && report.contains("- torn.json: "), "{report}");
    assert!(report.contains("- won2.json: game 1 repeats one in won.json"), "{report}");
    assert!(report.contains(r"\<b\>\|") && !report.contains('\u{1b}'), "{report}");
    let report = parsed(&cuttle(&["study", path, "--people", "--json"]));
    assert_eq!(report["groups"][1]["wins"], 2);
    assert_eq!(report["groups"][1]["score"]["value"], 2.0 / 3.0);
    assert_eq!(report["skipped"][1]["file"], "torn.json");
    assert_refused(&["study", path], "holds other files");
}

#[test]
fn peoples_games_under_two_tables_of_one_name_are_told_apart() {
    let folder = tempdir().unwrap();
    for cards in [3, 4] {
        let rules = CLASSIC.to_builder("kitchen").deal([cards; 2]).build().unwrap();
        let mut record = Record::new(State::deal(&rules, 0), Vec::new(), None).unwrap();
        let tags = [("player1", "human"), ("player2", "greedy")];
        record.tags_mut().extend(tags.map(|(key, value)| (key.into(), value.into())));
        fs::write(folder.path().join(format!("{cards}.json")), record.to_json().unwrap()).unwrap();
    }
    let report = cuttle(&["study", folder.path().to_str().unwrap(), "--people"]);
    assert!(report.contains("| kitchen, as in 3.json |"), "{report}");
    assert!(report.contains("| kitchen, as in 4.json |"), "{report}");
    let report = parsed(&cuttle(&["study", folder.path().to_str().unwrap(), "--people", "--json"]));
    let group = &report["groups"][1];
    assert_eq!([&group["rules"], &group["first_file"]], ["kitchen", "4.json"]);
}

#[test]
fn a_position_is_rated_from_the_movers_view() {
    let rate = |hidden: &str| {
        let position = format!("turn=2 hand1={hidden} hand2=2C,KS points2=7C,7D rest=stock");
        parsed(&cuttle(&["analyse", "--position", &position, "--iterations=300", "--json"]))
    };
    let rated = rate("AS");
    assert_eq!(rated["player"], 2);
    let win = json!({ "move": "permanent KS", "score": 1.0, "proven": true, "winIn": 1 });
    assert_eq!(rated["moves"][0], win);
    assert_eq!(rated["reason"], rate("4H")["reason"]);
    assert_eq!(rated["moves"], rate("4H")["moves"]);
    assert_refused(&["analyse", "--position", "points1=TC,TD,AC rest=stock"], "the game is over");
}

#[test]
fn a_missed_win_is_the_costliest_move() {
    let game = record(&["draw", "points TS"], None, &[("player1", HOSTILE)]);
    let plot = file("analysis.svg", "");
    let told = answer(&["analyse", "-", "--iterations=300", "--plot", &plot], &game);
    assert!(told.contains("), not points 7S (win in 1)\n") && !told.contains('\u{1b}'), "{told}");
    assert!(told.contains("Move 1, blunder: player 1 (<b>"), "{told}");
    let svg = fs::read_to_string(&plot).unwrap();
    assert!(svg.contains("1. draw") && svg.contains("&lt;b&gt;"), "{svg}");
    assert!(!svg.contains('\u{1b}'));

    let two = file("analysis.jsonl", record(&[], None, &[]) + &game);
    let lines = cuttle(&["analyse", &two, "--iterations=300", "--json"]);
    let games = Vec::from_iter(lines.lines().map(parsed));
    assert_eq!((&games[0]["moves"], &games[1]["costliest"]), (&json!([]), &json!([1])));
    assert_refused(&["analyse", &two, "--plot", &plot], "pick one with --game");
    assert_refused(&["analyse", &two, "--game=3"], "its last game is number 2");
    assert_refused(&["analyse", &two, "--game=1", "--plot", "plot.png"], "the plot is SVG");
    assert_refused(&["analyse", &plot, "--plot", &plot], "would replace the input");
}

#[test]
fn peoples_report_keeps_names_in_any_script() {
    let folder = tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    let names = ["प्रिया", "น้ำ", "می\u{200c}نا", "Zoe\u{308}", "İΣ"];
    for name in names {
        let game = record(&["points 7S"], None, &[("player1", "Human"), ("player2", name)]);
        fs::write(folder.path().join(format!("{name}.json")), game).unwrap();
        fs::write(folder.path().join(format!("{name}.txt")), "").unwrap();
    }
    let [page, json] =
        [&[][..], &["--json"]].map(|more| cuttle(&[&["study", path, "--people"], more].concat()));
    for name in names {
        assert!(page.contains(&format!("| {name} | classic |")), "{page}");
        assert!(page.contains(&format!("- {name}.txt: ")), "{page}");
        assert!(json.contains(&format!(r#""bot":"{name}""#)), "{json}");
    }
}
