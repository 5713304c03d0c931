//! `cuttle arena`, `cuttle merge`, `cuttle train`, and the protocol's `go`.

use cuttle_rules::Outcome;
use cuttle_serde::RecordReader;
use serde_json::{Value, json};

use crate::run::outcome;
use crate::version_1::assert_same_result;
use crate::{answer, assert_refused, assert_session, cuttle, file};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn result(line: &str) -> Value {
    serde_json::from_str(&cuttle(&words(line))).unwrap()
}

#[test]
fn merged_shards_print_what_one_run_prints() {
    let game = "arena greedy peeker:1 --rules tests/tables/random-four.toml --pairs 11 --seed 9";
    let run = |more: &str| cuttle(&words(&format!("{game} {more}")));
    let shards = ["3/3", "1/3", "2/3"].map(|shard| run(&format!("--json --shard {shard}")));
    assert_eq!(answer(&["merge", "-", "--json"], shards.concat()), run("--json --threads 3"));
    let files = [0, 1, 2].map(|index| file(&format!("shard-{index}.json"), &shards[index]));
    let text = cuttle(&["merge", &files[0], &files[1], &files[2]]);
    assert_eq!(text, run("--threads 1"));
    assert!(text.starts_with("greedy against peeker:1 (cheats), random-four, seed 9\n"), "{text}");
    let terms = &serde_json::from_str::<Value>(&shards[0]).unwrap()["match"];
    assert_eq!([&terms["first"]["cheats"], &terms["second"]["cheats"]], [false, true]);
    assert!(terms["rules"].is_object());
}

#[test]
fn a_merge_takes_only_every_shard_of_one_match() {
    let [one, two] = ["1/2", "2/2"]
        .map(|shard| result(&format!("arena random random --pairs 6 --json --shard {shard}")));
    let first = file("first-shard.json", one.to_string());
    assert_refused(&["merge", &first], "shards are missing, 1 of 2: 2");
    assert_refused(&["merge", &first, &first], "shard 1/2 is there twice");
    for (field, value, complaint) in [
        ("/match/seed", json!(1), "differ in `seed`"),
        ("/match/rules", json!("beamer"), "differ in `rules`"),
        ("/match/max_moves", json!(999), "differ in `max_moves`"),
        ("/match/release", json!("0.0.1"), "differ in `release`"),
        ("/match/first/name", json!("greedy"), "differ in `first`"),
        ("/match/second/weights_crc32", json!(7), "differ in `second`"),
        ("/match/sprt", json!([0, 5]), "cannot run in shards"),
        ("/shard", json!("3/2"), "K from 1 to N"),
        ("/version", json!(2), "version 2"),
        ("/wins", json!(40), "do not fit"),
        ("/games/seat_wins/0", json!(u64::MAX), "games: "),
        ("/games/moves", json!(0), "games: "),
        ("/complete", json!(false), "complete: "),
    ] {
        let mut changed = two.clone();
        *changed.pointer_mut(field).unwrap() = value;
        assert_refused(&["merge", &first, &file("changed.json", changed.to_string())], complaint);
    }
    let third = cuttle(&words("arena random random --pairs 6 --json --shard 2/3"));
    assert_refused(&["merge", &first, &file("third.json", third)], "is shard 2/3");
    assert_refused(&["merge", &file("no-shard.json", "")], "no result");
}

#[cfg(unix)]
#[test]
fn an_interrupted_match_prints_its_result_so_far_which_no_merge_takes() {
    use std::io::{BufRead, BufReader};

    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("interrupted.json").display().to_string();
    let mut args = words("arena random random --pairs 1000000000 --threads 1 --json --records -");
    args.extend(["-o", &out]);
    let mut child = crate::command(&args).spawn().unwrap();
    let mut records = BufReader::new(child.stdout.take().unwrap()).lines();
    records.next().unwrap().unwrap();
    // Two signals at once, as `timeout` sends them, are one request.
    let kill = format!("kill -INT {0}; kill -TERM {0}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let games = 1 + records.count();
    assert_eq!(child.wait().unwrap().code(), Some(1));
    let so_far: Value = serde_json::from_slice(&std::fs::read(&out).unwrap()).unwrap();
    assert_eq!((&so_far["complete"], &so_far["pairs"]), (&json!(false), &json!(games / 2)));
    assert_refused(&["merge", &out], "was interrupted after");
}

#[test]
fn a_test_stops_the_match_and_infinite_elo_is_null() {
    let tested = result("arena greedy random --pairs 9999 --sprt -10,50 --json");
    assert_eq!((&tested["verdict"], &tested["complete"]), (&json!("upper"), &json!(true)));
    assert!(tested["pairs"].as_u64().unwrap() < 50);
    let pair = |seed| result(&format!("arena random random --pairs 1 --json --seed {seed}"));
    let sweep = (0..99).map(pair).find(|result| result["wins"] == 2).unwrap();
    assert!(sweep["elo"]["value"].is_null() && sweep["elo"]["low"].is_f64());
}

#[test]
fn a_match_tells_each_seats_wins_and_the_length_of_its_games() {
    let path = file("lengths.jsonl", "");
    let line = ["arena", "thumb", "random", "--pairs=9", "--json", "--records", &path];
    let games = &cuttle(&line).parse::<Value>().unwrap()["games"];
    let (mut wins, mut moves) = ([0; 2], 0);
    for record in RecordReader::new(std::fs::File::open(&path).unwrap()).unwrap() {
        let game = record.unwrap().to_game();
        game.outcome().and_then(Outcome::winner).into_iter().for_each(|seat| wins[seat] += 1);
        moves += game.moves().len();
    }
    assert_eq!([&games["seat_wins"], &games["moves"]], [&json!(wins), &json!(moves)]);
    let cut_short = result("arena thumb thumb --pairs 9 --max-moves 1 --json");
    assert_eq!(cut_short["games"], json!({ "seat_wins": [0, 0], "turns": 18, "moves": 18 }));

    let stored = "tests/fixtures/match-with-seats.json";
    let merged = cuttle(&["merge", stored, "--json"]);
    assert_same_result(&merged, &std::fs::read_to_string(stored).unwrap());
    assert!(cuttle(&["merge", stored]).contains("  seats       player 1 won "));
}

#[test]
fn records_name_the_bots_in_their_seats() {
    let path = file("arena.jsonl", "");
    cuttle(&["arena", "peeker:1", "random", "--pairs", "2", "--records", &path]);
    let records = RecordReader::new(std::fs::File::open(&path).unwrap()).unwrap();
    let tags =
        records.map(|record| Vec::from_iter(record.unwrap().tags().values().cloned()).join("|"));
    let seats = ["peeker:1 (cheats)|random", "random|peeker:1 (cheats)"];
    assert!(
        tags.eq([1, 2].into_iter().flat_map(|pair| seats.map(|seats| format!("{pair}|{seats}"))))
    );
    let (new, roundabout) =
        (path.clone() + ".new", path.replace("arena.", "../tmp/arena.") + ".new");
    for (records, result) in [(&path, &path), (&new, &roundabout)] {
        assert_refused(
            &["arena", "random", "random", "--records", records, "-o", result],
            "same place",
        );
    }
}

#[test]
#[ignore = "slow"]
fn trained_weights_enter_the_arena() {
    let path = file("Trained.network", "");
    cuttle(&["train", "--rules", "topdeck", "--games", "1", "--output", &path]);
    let name = format!("search:5@{path}");
    let json = cuttle(&["arena", &name, "search:5", "--pairs", "1", "--json"]);
    let terms = &serde_json::from_str::<Value>(&json).unwrap()["match"];
    assert_eq!(terms["first"]["name"], name);
    assert_ne!(terms["first"]["weights_crc32"], terms["second"]["weights_crc32"]);
    assert_refused(&["arena", "search@Cargo.toml", "random"], "not a file of network weights");
    assert_refused(&["arena", &format!("greedy@{path}"), "random"], "only `search`");
}

#[test]
fn go_names_a_move_and_does_not_make_it() {
    let session = "
        > position hand1=3C,8D points1=6C,7D rest=stock
        ok
        > go search:50 1
        ok points 8D
        > go search@weights 1
        error `search@weights` is not a bot (random, greedy, thumb, level:N, search, search:N, or the cheats peeker and peeker:N)
        > play points 8D
        ok
        > go greedy 1
        error the game is over
        > position rules=topdeck hand2=2C,3C phase=choose oneoff=4C left=2 rest=stock
        ok
        > go random 1
        error chance is to move: pick one of `moves` at random";
    assert_session(&["engine"], session);
}

#[test]
fn a_test_on_games_that_were_cut_off_says_so_and_gives_no_verdict() {
    let line = "arena random random --sprt 0,20 --max-moves 1";
    let told = cuttle(&words(line));
    assert!(
        told.contains("SPRT        no verdict: over a tenth of the games were cut off"),
        "{told}"
    );
    let mut json = result(&format!("{line} --json"));
    assert_eq!((&json["verdict"], &json["complete"]), (&Value::Null, &json!(true)));
    // The first release wrote a verdict.
    json["verdict"] = json!("lower");
    assert_eq!(answer(&["merge", "-"], json.to_string()), told);
}

#[test]
fn shards_merge_only_if_their_bots_can_be_shown_to_play_alike() {
    let shard = |shard| result(&format!("arena thumb random --pairs 2 --json --shard {shard}"));
    let [one, two] = ["1/2", "2/2"].map(shard);
    let without = |shard: &Value| {
        let mut old = shard.clone();
        old["match"].as_object_mut().unwrap().remove("fingerprint").unwrap();
        old
    };
    for (shards, merges) in [([without(&one), without(&two)], true), ([without(&one), two], false)]
    {
        let (status, _, told) = outcome(&["merge", "-"], &format!("{}\n{}", shards[0], shards[1]));
        assert_eq!((status == Some(0), told.contains("fingerprint")), (merges, !merges), "{told}");
    }
}

#[test]
fn with_fixed_seats_the_first_bot_is_always_player_1() {
    let (line, path) = ("arena thumb random --pairs 4 --fixed-seats", file("fixed.jsonl", ""));
    let told = cuttle(&[&words(line)[..], &["--records", &path]].concat());
    assert!(told.starts_with("thumb as player 1 against random, classic"), "{told}");
    let records = RecordReader::new(std::fs::File::open(&path).unwrap()).unwrap();
    let records = Vec::from_iter(records.map(Result::unwrap));
    assert!(records.len() == 8 && records.iter().all(|record| record.tags()["player1"] == "thumb"));
    assert_ne!(records[0].start(), records[1].start());
    let shards =
        ["1/2", "2/2"].map(|shard| cuttle(&words(&format!("{line} --json --shard {shard}"))));
    assert_eq!(answer(&["merge", "-"], shards.concat()), told);
}
