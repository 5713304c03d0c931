//! `cuttle play`, with a script for the person.

use std::fs;
use std::path::{Path, PathBuf};

use cuttle_rules::{Card, Ending, Game, Player};
use cuttle_serde::Record;

use crate::{answer, assert_refused, command, file, finish};

fn folder(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&path);
    fs::create_dir(&path).unwrap();
    path
}

fn record(path: impl AsRef<Path>) -> Record {
    Record::from_json(&fs::read_to_string(path).unwrap()).unwrap()
}

/// What is printed at the start, and then after each of the `lines`.
pub(crate) fn screens(args: &[&str], lines: &[&str]) -> Vec<String> {
    let input = String::from_iter(lines.iter().flat_map(|line| [line, "\n"]));
    let output = answer(&[&["play"], args].concat(), input);
    assert!(!output.contains('\u{1b}'));
    // A command to copy is never wrapped.
    let fits = |line: &str| line.chars().count() <= 80 || line.starts_with("  cuttle play");
    assert!(output.lines().all(fits), "{output}");
    output.split("> \n").map(String::from).collect()
}

/// Plays as player 1 from `position`.
fn from_position(name: &str, position: &str, lines: &[&str]) -> Vec<String> {
    let game = Game::new(cuttle_variants::parse(position).unwrap());
    let path = file(name, Record::from(&game).to_json().unwrap());
    screens(&["--resume", &path, "--bot", "greedy", "--seed", "0"], lines)
}

#[track_caller]
pub(crate) fn assert_says(screen: &str, words: &str) {
    assert!(screen.contains(words), "no `{words}` in:\n{screen}");
}

#[test]
fn a_second_target_a_forced_jack_and_a_head_start_are_told() {
    let table = "name = 'x'\nhead_start = [0, 3]\nforced_jack = true\nbase = 'classic'\n\
                 oneoffs.9 = { count = 2, targets = 'any' }";
    let rules = cuttle_serde::house_rules::from_toml(table).unwrap();
    let told = |position: &str, lines: &[&str]| {
        let game = Game::new(cuttle_rules::State::parse(&rules, position).unwrap());
        let path = file("house-rules.json", Record::from(&game).to_json().unwrap());
        screens(&["--resume", &path, "--bot", "greedy", "--seed", "0"], lines).concat()
    };
    let nine = told("hand1=9C points2=4D,5S,6H rest=stock", &["oneoff 9C 5S", "take 4D"]);
    assert_says(&nine, "You win with 21 points, and the bot with 18.");
    assert_says(&nine, "Aim the one-off at the opponent's 6♥ too.");
    assert_says(&nine, "You aim it at 4♦ too.");
    let seven = told("points1=4D,5S phase=choose oneoff=7C stock=JC rest=stock", &["jack JC 4D"]);
    assert_says(&seven, "You give 4♦ away with J♣ from the stock.");
}

#[test]
fn no_hidden_card_is_ever_shown() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (seed, rules) in (0..12).zip(cuttle_variants::MAIN.iter().cycle()) {
        let (saves, person) = (folder("hidden"), Player::ALL[seed / 4 % 2]);
        let save = |step: usize| saves.join(format!("{step}.json"));
        let mut lines = Vec::new();
        for step in 0..40 {
            lines.push(format!("save {}", save(step).display()));
            lines.push(if step == 2 { "hint".into() } else { rng.u8(1..6).to_string() });
        }
        let (seed, seat) = (seed.to_string(), person.to_string());
        let args = ["--rules", rules.name(), "--bot", "random", "--seed", &seed, "--seat", &seat];
        let screens = screens(&args, &Vec::from_iter(lines.iter().map(String::as_str)));
        let mut told = 0;
        for (step, screen) in screens.iter().step_by(2).take(40).enumerate() {
            let game = record(save(step)).to_game();
            // A card may have been seen, and lost track of, since the last screen.
            let news = format!("{:?}", &game.events(person)[told..]);
            told = game.events(person).len();
            let unseen = |card: &Card| !news.contains(&card.to_string());
            // The bot's hand is shown once the game is over.
            let open = game.ending().map(|_| game.state().hand(person.opponent()));
            for card in
                (game.view(person).hidden() - open.unwrap_or_default()).iter().filter(unseen)
            {
                let shown =
                    [format!("{card}"), format!("{card:#}")].map(|name| screen.contains(&name));
                assert_eq!(shown, [false; 2], "{card} in:\n{screen}");
            }
            if step == 0 {
                game.view(person)
                    .hand(person)
                    .iter()
                    .for_each(|card| assert_says(screen, &format!("{card:#}")));
            }
        }
    }
}

#[test]
fn a_refusal_gives_its_reason_and_changes_nothing() {
    let long = "x".repeat(9000);
    let cases = [
        ("scuttle 7d 7h", "7♦ cannot scuttle 7♥: at equal rank the higher suit wins"),
        ("points", "one card"),
        ("points 9c", "9♣ is not in player 1's hand"),
        ("resolve", "`resolve` is not possible in"),
        ("play 99", "they are 1 to"),
        ("0", "they are 1 to"),
        ("99999999999999999999999", "they are 1 to"),
        ("ks", "no move with K♠"),
        ("\u{1b}[2J", "is no move or command"),
        ("undo", "no choice to take back"),
        ("new", "not over"),
        ("save -", "saved to a file"),
        ("save Cargo.toml", "exists already"),
        (&long, "past the limit"),
    ];
    let lines = [&cases.map(|(line, _)| line)[..], &["table"]].concat();
    let screens = from_position("refusals.json", "hand1=7D points2=7H rest=stock", &lines);
    cases.iter().zip(&screens[1..]).for_each(|((_, reason), screen)| assert_says(screen, reason));
    assert!(screens[0].ends_with(&screens[lines.len()]));
}

#[test]
fn moves_are_described_and_narrated() {
    let position = "hand1=5C,TS hand2=9D points1=9C points2=6D,6H stock=KC,QC rest=stock";
    let screens = from_position("story.json", position, &["10s", "oneoff 5c"]);
    assert_says(&screens[0], "You have 9 of 21 points, and the bot 12 of 21. Your turn.");
    assert_says(&screens[1], "points T♠      Go up to 19 of 21 points.");
    assert!(!screens[1].contains("5♣"));
    let story = "You play 5♣ as a one-off.\n5♣ takes effect. You draw K♣ and Q♣.\n\
                 The bot plays 9♦ for points.\nThe bot holds no card.\nThe bot reaches ";
    assert_says(&screens[2], story);
}

#[test]
fn a_long_list_of_picks_is_a_grid() {
    let position = "phase=choose oneoff=3C stock=KS rest=scrap";
    let screen = &from_position("grid.json", position, &[])[0];
    let row = "  1  take A♣      2  take A♦      3  take A♥      4  take A♠      5  take 2♣\n";
    assert_says(screen, row);
}

#[test]
fn undo_goes_back_to_the_persons_previous_choice() {
    for seed in ["1", "2", "3"] {
        let args = ["--bot", "random", "--rules", "beamer", "--seed", seed, "--seat", "2"];
        let screens =
            screens(&args, &["", "1", "", "1", "concede", "undo", "undo", "", "undo", ""]);
        assert_says(&screens[5], "You concede");
        assert_eq!((&screens[8], &screens[10]), (&screens[3], &screens[1]));
    }
}

#[test]
fn a_resumed_game_goes_on_as_it_would_have_and_in_its_kept_file() {
    let (games, saves) = (folder("resumed"), folder("saves"));
    let (keep, saved) = (games.to_str().unwrap(), saves.join("My Game.json"));
    let args = ["--bot", "peeker:1", "--seat", "2", "--seed", "4", "--keep", keep];
    let unbroken = screens(&args[..6], &["1", "1"]);
    let told = screens(&args, &["1", &format!("save {}", saved.display())]);
    let words =
        told[2].lines().find_map(|line| line.strip_prefix("  cuttle play --resume ")).unwrap();
    let (words, folder) = words.split_once(" --keep ").unwrap();
    assert!(folder.contains(keep), "{folder}");
    assert!(
        words.starts_with(['\'', '"']) && words[..words.len() - 1].ends_with("My Game.json"),
        "{words}"
    );
    let resumed = screens(&[&["--resume", saved.to_str().unwrap()], &args[4..]].concat(), &["1"]);
    assert_says(&resumed[0], "You are player 2, against peeker:1 (cheats).");
    assert_eq!(resumed[1], unbroken[2]);
    let [kept] = &Vec::from_iter(fs::read_dir(&games).unwrap())[..] else { panic!("not one file") };
    assert!(record(kept.as_ref().unwrap().path()).moves().len() > record(&saved).moves().len());
    assert_refused(&["play", "--resume", "Cargo.toml"], "cannot resume Cargo.toml");
}

#[test]
fn each_game_is_kept_with_its_players_and_whether_it_was_assisted() {
    let games = folder("kept");
    let lines = ["concede", "new", "hint", "concede", "new", "1", "undo", "concede", "new"];
    screens(&["--bot", "greedy", "--seed", "1", "--keep", games.to_str().unwrap()], &lines);
    let mut paths =
        Vec::from_iter(fs::read_dir(&games).unwrap().map(|entry| entry.unwrap().path()));
    paths.sort();
    let summary = Vec::from_iter(paths.iter().map(record).map(|record| {
        let tag = |key: &str| record.tags().get(key).map_or("-", String::as_str);
        assert_eq!(tag("date").len(), "2000-01-01".len());
        assert!(matches!(record.ending(), Some(Ending::Conceded(_))));
        ["player1", "player2", "assisted"].map(tag).join(" ")
    }));
    assert_eq!(summary, ["human greedy -", "greedy human true", "human greedy true"]);
}

#[test]
fn without_a_seed_each_deal_is_new_and_help_has_the_rules() {
    let runs = [(); 3].map(|()| screens(&["--rules", "beamer"], &["help", "quit", "help"]));
    assert!(runs[0][0] != runs[1][0] || runs[1][0] != runs[2][0]);
    assert_says(&runs[0][1], "Look at the top 3 cards");
    assert_eq!(runs[0][2..], [""]);
}

#[test]
fn colour_obeys_the_environment() {
    let coloured = |no_color: &str| {
        let mut play = command(&["play"]);
        let child = play.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color).spawn().unwrap();
        finish(child, b"").stdout.contains(&0x1b)
    };
    assert_eq!([coloured(""), coloured("1")], [true, false]);
}

#[test]
fn a_game_that_is_played_again_counts_as_assisted() {
    let resume = |name: &str, first: &[&str], times: usize| {
        let (games, saved) = (folder(name), folder(&format!("{name}-save")).join("game.json"));
        let (keep, saved) = (games.to_str().unwrap(), saved.to_str().unwrap());
        let save = format!("save {saved}");
        screens(&["--bot", "random", "--keep", keep], &[&["draw", &save], first].concat());
        for _ in 0..times {
            screens(&["--resume", saved, "--keep", keep], &["concede"]);
        }
        let mut paths = Vec::from_iter(fs::read_dir(&games).unwrap().map(|it| it.unwrap().path()));
        paths.sort();
        Vec::from_iter(paths.iter().map(|path| record(path).tags().contains_key("assisted")))
    };
    assert_eq!(resume("paused", &[], 1), [false]);
    assert_eq!(resume("played-on", &["1", "concede"], 1), [false, true]);
    assert_eq!(resume("peeked", &["1"], 1), [false, true]);
    assert_eq!(resume("resumed-twice", &[], 2), [false, true]);

    let games = folder("same-deal");
    let args = ["--bot", "random", "--seed", "1", "--keep", games.to_str().unwrap()];
    let greetings = [(); 2].map(|()| screens(&args, &["1"])[0].contains("counts as assisted"));
    assert_eq!(greetings, [false, true]);
}
