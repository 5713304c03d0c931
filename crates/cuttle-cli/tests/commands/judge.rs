//! The judge in the terminal: `analyse`, `hint`, `review` and `solve`.

use cuttle_rules::{Game, Player};
use cuttle_serde::Record;
use serde_json::Value;

use crate::play::{assert_says, screens};
use crate::{answer, assert_refused, assert_session, cuttle, file};

fn rated(position: &str) -> Value {
    let args = ["analyse", "--iterations", "2000", "--json", "--position", position];
    serde_json::from_str::<Value>(&cuttle(&args)).unwrap()["moves"].take()
}

fn score(moves: &Value, mv: &str) -> f64 {
    moves.as_array().unwrap().iter().find(|it| it["move"] == mv).unwrap()["score"].as_f64().unwrap()
}

#[test]
fn a_dead_stalemate_is_shown_as_proven() {
    let shown = cuttle(&["analyse", "--position", "hand1=3S,3C hand2=KD rest=scrap"]);
    assert_says(&shown, "50.0%  pass  (proven stalemate)");
}

#[test]
fn question_marks_are_unknown_cards_and_the_others_beside_them_are_known() {
    let with = |hand| rated(&format!("hand1=4C,9S hand2={hand} points2=7C,7D rest=stock"));
    assert_eq!(with("??,??"), with("TS,3D"));
    assert!(score(&with("??,??"), "draw") > 0.01 && score(&with("TS,??"), "draw") < 0.01);
    for (position, words) in [
        ("hand1=?? hand2=3C rest=stock", "player 1 can see"),
        ("hand1=3C hand2=?? permanents1=8C rest=stock", "player 1 can see"),
        ("hand1=3C hand2=??? rest=stock", "write each unknown card as"),
        ("hand1=3C scrap=?? rest=stock", "only in a hand or in the stock"),
        ("hand1=3C hand2=?? rest=scrap", "name every card of the scrap"),
        (&format!("hand1=3C hand2={}", ["??"; 52].join(",")), "more `??` than cards"),
    ] {
        assert_refused(&["analyse", "--position", position], words);
    }
}

#[test]
fn one_move_of_a_game_is_shown_and_rated_as_its_review_rates_it() {
    let mut game = Game::new(cuttle_variants::parse("hand1=7S,4C hand2=TS,5D rest=stock").unwrap());
    ["points 7S", "points 5D", "draw"]
        .iter()
        .for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    let path = file("one-move.json", Record::from(&game).to_json().unwrap());
    let run = |more: &[&str]| cuttle(&[&["analyse", &path, "--iterations", "500"], more].concat());
    let shown = run(&["--move", "2"]);
    for words in ["Before move 2:", "points      7S", "turn=2 hand1=4C", "points 5D  (played)"] {
        assert_says(&shown, words);
    }
    let [one, all]: [Value; 2] =
        [run(&["--move", "2", "--json"]), run(&["--json"])].map(|it| it.parse().unwrap());
    assert_eq!(all["moves"][1], one["rated"]);
    assert_eq!(all["course"].as_array().unwrap().len(), 3);
    assert!(all["players"][1]["accuracy"].is_f64() && all["moves"][1]["verdict"].is_string());
    assert_refused(&["analyse", &path, "--move", "5"], "the game has only 3 moves");
}

#[test]
fn a_list_of_no_costly_moves_has_no_heading() {
    let position = "hand1=7S hand2=TS points1=7C,7D points2=TC,9C rest=stock";
    let mut game = Game::new(cuttle_variants::parse(position).unwrap());
    game.play("draw".parse().unwrap()).unwrap();
    let path = file("missed-win.json", Record::from(&game).to_json().unwrap());
    let top = |top| cuttle(&["analyse", &path, "--iterations", "200", "--top", top]);
    assert_says(&top("1"), "The costliest");
    assert!(!top("0").contains("The costliest"));
}

fn from(position: &str, lines: &[&str]) -> Vec<String> {
    screens(&["--position", position, "--bot", "level:1", "--seed", "0"], lines)
}

#[test]
fn a_hint_gives_chances_and_a_finished_game_can_be_reviewed() {
    let position = "hand1=7S,7H hand2=TS,QD points1=7C,7D points2=TC,9C rest=stock";
    let screens = from(position, &["hint", "review", "draw", "review"]);
    assert_says(&screens[1], "The adviser would play (win in 1):");
    assert_says(&screens[1], "for points wins at once.");
    assert_says(&screens[1], "% to win):");
    assert_says(&screens[2], "finish the game first");
    assert_says(&screens[3], "The bot holds Q♦.");
    assert_says(&screens[4], "Move 1, blunder: you played draw (");
    assert_says(&screens[4], "For you: accuracy 0%");
    assert_says(&screens[4], "\n    Drawing misses a win in 1.");
    assert_says(&screens[4], "\"Gave away\" adds up");
    assert_says(&screens[4], "\"Luck\" is the");
}

const WIN_IN_2: &str =
    "rules=cuttle-cards hand1=KD,5C,7H points1=9S permanents1=8C hand2=6D,5H rest=stock";

fn unwrapped(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn a_forced_win_is_named_with_its_reason_and_its_line() {
    let hint = unwrapped(&from(WIN_IN_2, &["hint"])[1]);
    for words in
        ["(win in 2):", "wins in 2, whatever the bot holds or plays.", "It may go: You play"]
    {
        assert_says(&hint, words);
    }
    let args = ["analyse", "--iterations=500", "--position", WIN_IN_2];
    let shown = unwrapped(&cuttle(&args));
    for words in ["100.0% points 7H (win in 2)", "wins in 2, whatever player 2 holds or plays."] {
        assert_says(&shown, words);
    }
    let json: Value = cuttle(&[&args[..], &["--json"]].concat()).parse().unwrap();
    assert_eq!(json["reason"]["chosen"]["rating"], json["moves"][0]);
    assert_says(json["reason"]["text"].as_str().unwrap(), "wins in 2");
}

#[test]
fn a_missed_win_is_listed_however_little_it_cost() {
    let mut game = Game::new(cuttle_variants::parse(WIN_IN_2).unwrap());
    // Player 1 puts the win off, and then throws away a second one.
    ["permanent KD", "draw", "draw"].iter().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    let path = file("slow-win.json", Record::from(&game).to_json().unwrap());
    let run = |more: &[&str]| cuttle(&[&["analyse", &path, "--iterations=500"], more].concat());
    for shown in [run(&["--top=1"]), run(&["--move=1"])].map(|it| unwrapped(&it)) {
        for words in
            ["Move 1, inaccuracy: player 1 played permanent KD", "(win in 2)", "Better: Player 1"]
        {
            assert_says(&shown, words);
        }
    }
    let [all, one]: [Value; 2] =
        [run(&["--json"]), run(&["--move=1", "--json"])].map(|it| it.parse().unwrap());
    assert_eq!((&all["moves"][0]["missedWin"], &all["moves"][0]), (&2.into(), &one["rated"]));
    assert_eq!(one["rated"]["reason"]["chosen"]["line"][0]["move"], "permanent KD");
}

#[test]
fn a_hint_has_the_chance_that_analyse_gives_and_two_different_moves() {
    let position = "hand1=2C,9S,KS hand2=4D,5H points2=7C,7D rest=stock";
    let game = Game::new(cuttle_variants::parse(position).unwrap());
    let path = file("to-be-hinted.json", Record::from(&game).to_json().unwrap());
    let hint = screens(&["--resume", &path, "--bot", "greedy"], &["hint"]).remove(1);
    let rated: Value = cuttle(&["analyse", &path, "--move", "1", "--json"]).parse().unwrap();
    let best = rated["moves"][0]["score"].as_f64().unwrap();
    assert_says(&hint, &format!("would play ({:.0}% to win)", 100.0 * best));
    assert_says(&hint, "The next best");
    assert_says(&hint, "Why: ");
    assert!(hint.matches("scuttle 9♠").count() < 2, "{hint}");
}

#[test]
fn a_game_starts_anywhere_with_the_open_cards_shuffled() {
    let start = |seed| {
        let args = ["--position", "turn=2 hand1=??,?? hand2=??,??,?? rest=stock", "--seed", seed];
        screens(&args, &[]).remove(0)
    };
    assert_says(&start("1"), "You are player 2");
    assert!(start("1") == start("1") && start("1") != start("2"));
}

#[test]
fn a_7_names_every_card_that_it_shows() {
    // The second 7, played from the stock, shows the King, which was known already.
    let position = "rules=cuttle-cards hand1=7S hand2=QC stock=7H,KD,5H,6H rest=stock";
    let screens = from(position, &["oneoff 7S", "oneoff 7H"]);
    assert_says(&screens[1], "7♠ shows 7♥ and K♦.");
    assert_says(&screens[2], "7♥ shows K♦ and 5♥.");
}

#[test]
fn solve_answers_for_the_player_to_move() {
    let session = "
        > position hand1=4C hand2=TS points2=TC,TD permanents2=QC phase=respond oneoff=5C stock=3C rest=scrap
        ok
        > solve
        ok win resolve
        > position rules=topdeck hand2=KD,QC,QD phase=choose oneoff=4D left=2 rest=scrap
        ok
        > solve
        ok unknown";
    assert_session(&["engine"], session);
}

#[test]
fn named_cards_that_the_mover_cannot_see_are_said_to_be_hidden() {
    let run = |position: &str, more: &[&str]| {
        cuttle(&[&["analyse", "--iterations=10", "--position", position], more].concat())
    };
    let position = "hand1=4C hand2=TS,3D stock=KH rest=stock";
    for words in ["Taken as hidden", "3D, TS in player 2's hand.", "KH in the stock."] {
        assert_says(&run(position, &[]).replace('\n', " "), words);
    }
    assert_says(&run(position, &["--json"]), r#""hidden":["3D","TS","KH"]"#);
    for seen in ["hand1=4C hand2=TS,?? rest=stock", "hand1=4C hand2=TS permanents1=8C rest=stock"] {
        assert!(!run(seen, &[]).contains("hidden"), "{seen}");
    }
}

#[test]
fn a_review_tells_who_conceded_and_its_luck_agrees() {
    for (loser, words) in Player::ALL.into_iter().zip(["Player 1 concedes", "Player 2 concedes"]) {
        let mut game = Game::new(cuttle_variants::parse("hand1=7S hand2=TS rest=stock").unwrap());
        ["points 7S", "points TS"].iter().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
        game.concede(loser).unwrap();
        let record = Record::from(&game).to_json().unwrap();
        assert_says(&answer(&["analyse", "-", "--iterations=200"], &record), words);
        let review: Value =
            answer(&["analyse", "-", "--iterations=200", "--json"], &record).parse().unwrap();
        assert_eq!(review["ending"], format!("conceded by {loser}"));
        assert!(review["players"][loser.index()]["luck"].as_f64().unwrap() < -0.25, "{review}");
    }
}

#[test]
fn after_a_7_the_prompt_offers_a_discard_only_if_that_is_legal() {
    for (top, must_discard) in [("5H", false), ("JC", true)] {
        let position = format!("hand2=QC phase=choose oneoff=7S stock={top} rest=stock");
        let screen = from(&position, &[]).remove(0).to_lowercase();
        assert_eq!(screen.contains("discard"), must_discard, "{screen}");
    }
}
