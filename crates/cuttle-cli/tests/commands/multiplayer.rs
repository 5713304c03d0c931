//! The commands that know the games of three and four players, and those that say what they are.

use serde_json::{Value, json};

use crate::{answer, assert_refused, assert_session, cuttle, file};

const RECORD: &str = r#"{"version":1,"players":3,"rules":"cutthroat","start":"hand1=XB hand2=2C permanents3=KD stock=7H rest=stock","moves":["joker XB KD","draw"],"ending":"unfinished","tags":{"event":"a\u001bb"}}"#;

fn replies(commands: &str) -> Vec<String> {
    let output = answer(&["engine"], commands);
    output.lines().map(|line| line.trim_start_matches("ok ").into()).collect()
}

#[test]
fn the_protocol_serves_both_kinds_of_game_in_turn() {
    let session = "
        > position hand1=JC points1=TC points3=TD,5D RULES = teams rest=scrap
        ok
        > moves
        ok pass,jack JC TC 2,jack JC TC 3,jack JC TC 4,jack JC 5D 1,jack JC 5D 2,jack JC 5D 4,jack JC TD 1,jack JC TD 2,jack JC TD 4
        > go search 1
        ok jack JC TC 3
        > play jack JC TC 3
        ok
        > deal cutthroat x
        error `x` is not a seed (0 to 18446744073709551615)
        > play resolve
        ok
        > status
        ok move 4
        > perft 1
        ok 1
        > play resolve
        ok
        > status
        ok won 3
        > go random 1
        error the game is over
        > undo
        ok
        > status
        ok move 4
        > deal cutthroat secure
        ok
        > view 4
        error cutthroat has no player 4
        > deal classic 1
        ok
        > concede 1
        ok";
    assert_session(&["engine"], session);
    assert!(
        replies("deal teams 1\nconcede 1\n")[1].starts_with("error `concede` is not a command in")
    );
}

#[test]
fn the_protocol_loads_views_checks_and_records() {
    let said =
        replies(&format!("load {RECORD}\nview 3\nview referee\ncheck 3 points 7H\nrecord\n"));
    let [view, referee, check, record] = [1, 2, 3, 4].map(|at| said[at].parse::<Value>().unwrap());
    assert_eq!(
        view["players"][0]["permanents"],
        json!([{"card": "KD", "jacks": ["XB"], "from": [3]}])
    );
    assert_eq!([&view["players"][1]["hand"], &view["legalMoves"]], [&json!([]), &json!(["draw"])]);
    assert_eq!(referee["players"][1]["hand"], json!(["2C", "7H"]));
    assert_eq!([&referee["viewer"], &referee["legalMoves"]], [&json!("referee"), &json!(["draw"])]);
    assert_eq!([&check["legal"], &check["code"]], [&json!(false), &json!("move.notHeld")]);
    assert_eq!(record["tags"], json!({"event": "a\u{1b}b"}));
    assert_eq!(replies(&format!("load {record}\nrecord\n"))[1], said[4]);
}

#[test]
fn replay_tells_each_viewer_their_part_in_a_file_of_both_kinds() {
    let for_two = &replies("deal classic 1\nrecord\n")[1];
    let games = file("both-kinds.jsonl", format!("{for_two}\r\n{RECORD}\r\n"));
    let told = cuttle(&["replay", &games]);
    assert!(told.contains("Game 1, by the rules `classic`") && told.contains(r"event: a\u{1b}b"));
    assert!(told.contains("  2. Player 2 draws 7H.\n"), "{told}");
    let told = cuttle(&["replay", &games, "--game=2", "--as=3"]);
    assert!(told.contains("plays XB on your KD") && !told.contains("7H") && !told.contains("2C"));
    assert_refused(&["replay", &games, "--game=2", "--as=4"], "cutthroat has no player 4");
    let illegal = file("illegal-for-three.json", RECORD.replace("draw", "pass"));
    assert_refused(&["replay", &illegal], "move 2, `pass`, is illegal");
    let comma = file("comma-for-three.json", RECORD.replace("}}", "},}"));
    assert_refused(&["replay", &comma], "trailing comma");
    let blank = file("blank-for-three.json", RECORD.replace(":3,", ":null,"));
    assert_refused(&["replay", &blank], "players: ");
}

#[test]
fn a_command_for_two_says_what_it_was_given() {
    let record = file("for-three.json", RECORD);
    assert_refused(&["analyse", &record], "a record of a game for 3 players");
    assert_refused(&["export", &record], "a record of a game for 3 players");
    assert_refused(&["arena", "random", "random", "--rules=teams"], "for four players");
    for (name, key) in [("players.toml", "players = 3"), ("jokers.toml", "jokers = true")] {
        let rules = file(name, format!("name = 'mine'\nbase = 'classic'\n{key}\n"));
        assert_refused(&["rules", &rules], "`cutthroat`");
    }
}

#[test]
fn house_rules_named_teams_still_win() {
    let rules = file("own-teams.toml", "name = 'teams'\nbase = 'classic'\n");
    let said = answer(&["engine", "--rules", &rules], "deal teams 1\nshow\nrecord\n");
    let [_, position, record] = Vec::from_iter(said.lines().map(|line| &line[2..]))[..] else {
        panic!("{said}")
    };
    assert!(position.starts_with(" rules=teams") && !position.contains("hand3"));
    assert_eq!(replies(&format!("load {record}\nposition {position}\nconcede 1\n")), ["ok"; 3]);
    assert!(cuttle(&["perft", "1", position, "--rules", &rules]).contains("total: "));
}

#[test]
fn a_mistyped_name_is_answered_with_both_games_among_the_rule_sets() {
    assert!(replies("deal team 1\n")[0].ends_with(", cutthroat, teams)"));
    assert_refused(&["perft", "1", "--rules=team"], "cutthroat, teams)");
    let rules = file("listed-teams.toml", "name = 'teams'\nbase = 'classic'\n");
    assert_eq!(answer(&["engine", "--rules", &rules], "deal team 1\n").matches("teams").count(), 1);
}

#[test]
fn rules_and_perft_know_both_games() {
    assert!(cuttle(&["rules"]).contains("cutthroat           for three players"));
    assert!(cuttle(&["rules", "cutthroat"]).contains("your goal is 9, 5, 0 or 0"));
    let diff = cuttle(&["rules", "cutthroat", "--diff", "teams"]);
    assert!(diff.contains("+ You may pass. 5 passes") && !diff.contains("Hand limit"));
    assert_eq!(cuttle(&["rules", "teams", "--json"]).parse::<Value>().unwrap()["players"], 4);
    let counts = cuttle(&["perft", "2", "rules=cutthroat hand1=KC hand2=TC rest=scrap"]);
    assert_eq!(counts, "pass: 2\npermanent KC: 2\ntotal: 4\n");
    let total = &replies("deal teams 7\nperft 3\n")[1];
    assert!(
        cuttle(&["perft", "3", "--rules=teams", "--seed=7"]).ends_with(&format!(": {total}\n"))
    );
}

#[test]
fn a_person_plays_a_whole_game_and_sees_no_other_hand() {
    let position =
        "--position=rules=teams hand1=JC hand2=KS hand3=QS points1=TC points3=TD,5D rest=stock";
    let screen = answer(&["play", position, "--seed=1"], "points jc\nhint\njack jc tc 3\nquit\n");
    assert!(screen.contains("Sorry, J♣ cannot score"), "{screen}");
    assert!(screen.contains("jack J♣ T♣ 3    Give your T♣ to player 3. That wins."), "{screen}");
    assert!(
        screen.contains("Player 3 wins with 25 of 21")
            && !screen.contains("K♠")
            && !screen.contains("Q♠")
    );
    let screen =
        answer(&["play", "--rules=cutthroat", "--seed=1", "--bot=search:20"], "1\n".repeat(200));
    assert!(
        screen.contains("The game is over.")
            && screen.lines().all(|line| line.chars().count() <= 80)
    );
    assert_refused(&["play", "--rules=cutthroat", "--seat=4"], "3 players");
    assert_refused(&["play", "--rules=teams", "--bot=greedy"], "does not play with three or four");
}

#[test]
fn a_saved_game_goes_on_as_if_it_had_not_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let [half, whole] = ["half.json", "whole.json"].map(|name| folder.path().join(name));
    let start = ["play", "--rules=teams", "--seed=4", "--seat=3", "--bot=search:20"];
    answer(&start, format!("1\n1\n1\nsave {}\nquit\n", whole.display()));
    answer(&start, format!("1\nsave {}\nquit\n", half.display()));
    let screen = answer(&["play", "--seed=4", "--resume", half.to_str().unwrap()], "1\n1\nsave\n");
    assert!(screen.contains("You are player 3, and the bot search:20"), "{screen}");
    let [half, whole] =
        [half, whole].map(|file| std::fs::read_to_string(file).unwrap().parse::<Value>().unwrap());
    assert_eq!(half["moves"], whole["moves"]);
    assert!(answer(&start, "1\n").contains("cuttle play --resume"), "the end of the input saves");
}

#[test]
fn the_rest_of_a_given_position_is_shuffled() {
    let drawn = |seed: u64| {
        let position = "--position=hand2=??,?? stock=XR rest=stock";
        let args =
            ["play", "--rules=cutthroat", position, "--bot=random", &format!("--seed={seed}")];
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("start.json");
        answer(&args, format!("save {}\n", file.display()));
        let record = std::fs::read_to_string(file).unwrap();
        record.split_once("stock=XR,").unwrap().1[..15].to_owned()
    };
    assert!(drawn(1) != drawn(2) && !drawn(1).starts_with("AC,AD"));
}
