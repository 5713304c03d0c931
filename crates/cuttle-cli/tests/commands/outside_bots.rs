//! Bots in other programs. They are scripts of the shell, so that the tests need nothing else.

use std::collections::BTreeSet;
use std::fs;

use cuttle_ai::{Agent, Arena, Bot};
use cuttle_rules::{Actor, CLASSIC, Game, Move, Player, State, View};
use cuttle_serde::{NumberedEvent, Record, RecordReader, Stored};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::assert_refused;
use crate::long_jobs::{start_until, stop};
use crate::outputs::Desk;

/// Makes the first legal move. It runs its first argument before each answer, with `$n` answers
/// given, and its second when its input ends.
const SCRIPT: &str = r#"
echo $$ >> started
n=0
while read -r line; do
    eval "$1"
    moves=${line#*'"moves":["'}
    echo "${moves%%\"*}"
    n=$((n + 1))
done
eval "$2"
"#;

struct FirstMove;

impl Agent for FirstMove {
    fn choose(&mut self, view: &View, _seed: u64) -> Option<Move> {
        view.legal_moves().first().copied()
    }
}

fn desk() -> Desk {
    let desk = Desk::new();
    fs::write(desk.path("my bot"), SCRIPT).unwrap();
    desk
}

/// The bot of [`SCRIPT`] as a word for the shell, with this to do before each answer.
fn bot(desk: &Desk, before_each: &str) -> &'static str {
    fs::write(desk.path("each"), before_each).unwrap();
    r#"'exec:sh "my bot" ". ./each"'"#
}

fn games(desk: &Desk, name: &str) -> Vec<Record> {
    let file = fs::File::open(desk.path(name)).unwrap();
    RecordReader::new(file).unwrap().map(Result::unwrap).collect()
}

#[test]
#[ignore = "slow"]
fn a_program_plays_as_the_same_agent_does_in_shards_and_tests_too() {
    let desk = desk();
    let arena = format!("cuttle arena {} random --json --pairs 6 --seed 0", bot(&desk, ""));
    let whole = desk.assert_works(&format!("{arena} --threads 2 --records one"));
    assert!(desk.read("started").lines().count() <= 4, "one for each thread and seat");
    let (mut expected, agent) = (Vec::new(), Bot::new("first", || FirstMove));
    let played =
        Arena::new(&CLASSIC).pairs(6).run_with(&agent, &"random".parse().unwrap(), |pair, _| {
            expected.extend(pair.games.clone());
            std::ops::ControlFlow::Continue(())
        });
    let (records, result) = (games(&desk, "one"), whole.parse::<Value>().unwrap());
    assert!(records.iter().map(Record::to_game).eq(expected));
    assert_eq!(result["pair_scores"], json!(played.unwrap().pair_scores()));
    assert_eq!(records[1].tags()["player2"], r#"exec:sh "my bot" ". ./each""#);

    let shards = format!("({arena} --shard 1/2); ({arena} --shard 2/2)");
    assert_eq!(desk.assert_works(&format!("({shards}) | cuttle merge - --json")), whole);
    let tested =
        desk.assert_works(&format!("cuttle arena thumb {} --sprt 0,200 --seed 0", bot(&desk, "")));
    assert!(tested.contains("passed"), "{tested}");
}

#[test]
fn a_program_is_sent_its_view_its_new_events_and_its_moves() {
    let desk = desk();
    let bot = bot(&desk, r#"printf '%s\n' "$line" >> lines"#);
    desk.assert_works(&format!(
        "cuttle arena {bot} random --rules beamer --pairs 2 --threads 1 --records one --seed 0"
    ));
    assert_eq!(desk.read("started").lines().count(), 2, "no copy holds both hands of a deal");
    let (lines, mut seeds) = (desk.read("lines"), BTreeSet::new());
    let mut lines = lines.lines().map(|line| line.parse::<Value>().unwrap());
    for (index, record) in games(&desk, "one").iter().enumerate() {
        let (whole, me) = (record.to_game(), Player::ALL[index % 2]);
        let (mut game, mut seen) = (Game::new(whole.start()), 0);
        for &mv in whole.moves() {
            if game.to_move() == Some(me.into()) {
                let line = lines.next().unwrap();
                let events = Vec::from_iter(
                    game.events(me).iter().copied().enumerate().skip(seen).map(NumberedEvent::from),
                );
                let seed = line["seed"].as_str().unwrap();
                let expected = json!({
                    "game": index + 1, "view": Stored(game.view(me)), "events": events,
                    "moves": game.legal_moves().to_vec(), "seed": seed,
                });
                assert_eq!(line, expected);
                assert!(seeds.insert(seed.parse::<u64>().unwrap()));
                seen += events.len();
            }
            game.play(mv).unwrap();
        }
    }
    assert!(lines.next().is_none() && seeds.len() > 20);
}

#[test]
fn twin_games_send_a_program_the_same_line() {
    let (desk, mut rng, mut twins) = (desk(), Rng::with_seed(1), 0);
    let line_for = |game: &Game, bot: Player| {
        fs::write(desk.path("twin"), Record::from(game).to_json().unwrap()).unwrap();
        let play = format!("cuttle play --resume twin --seed 1 --seat {}", bot.opponent());
        desk.run(&format!(r#"{play} --bot 'exec:sh -c "head -n 1 > line"'"#));
        desk.read("line").parse::<Value>().unwrap()
    };
    for rules in cuttle_variants::ALL.iter().cycle().take(28) {
        let mut game = Game::new(State::deal(rules, rng.u64(..)));
        for _ in 0..rng.u32(..30) {
            rng.choice(game.legal_moves().to_vec()).inspect(|&mv| game.play(mv).unwrap());
        }
        let Some(Actor::Player(bot)) = game.to_move() else { continue };
        let twin = game.resample(bot, |count| rng.usize(..count));
        twins += u32::from(twin.state().hand(bot.opponent()) != game.state().hand(bot.opponent()));
        let line = line_for(&game, bot);
        assert_eq!(line["events"].as_array().unwrap().len(), game.events(bot).len());
        assert_eq!(line, line_for(&twin, bot));
    }
    assert!(twins >= 10);
}

#[test]
#[ignore = "slow"]
fn a_failure_names_the_bot_the_position_and_its_last_words_and_keeps_the_games() {
    for (misdeed, complaint, time) in [
        ("exit 3", "it ended without an answer (exit status: 3)", 600),
        ("kill -9 $$", "it ended without an answer (signal: 9", 600),
        ("sleep 600 & exit 4", "it ended without an answer (exit status: 4)", 600),
        ("sleep 600", "it gave no answer in 2s", 2),
        ("echo take AC", "it made the illegal move `take AC`", 600),
        (r"printf 'hello\033\n'", r"it wrote `hello\u{1b}`, which is no move", 600),
        ("cat /dev/zero", "its line is past the limit of 16 MiB", 600),
    ] {
        let desk = desk();
        let chatter = r"yes early | head -n 50000 >&2; printf 'last\033 words\n' >&2";
        let bot =
            bot(&desk, &format!(r#"case $line in '{{"game":5,'*) {chatter}; {misdeed}; esac"#));
        let arena = format!(
            "cuttle arena random {bot} --threads 1 --records two --seed 0 --move-time {time}"
        );
        let (status, printed, told) = desk.run(&arena);
        let blame = format!(r#"error: exec:sh "my bot" ". ./each" failed: {complaint}"#);
        for words in [&*blame, "The position was rules=classic", "  early\n  last\\u{1b} words\n"] {
            assert!(told.contains(words) && told.lines().count() < 25, "{told}");
        }
        assert!(status == Some(1) && printed.contains("pairs       2 of 500"), "{printed}");
        assert_eq!((games(&desk, "two.partial").len(), &*desk.read("two")), (4, "old\n"));
    }
}

#[test]
fn a_line_too_many_is_named_as_the_cause() {
    for (lines, ahead) in [("draw\ntake AC\n", true), ("draw\n\n", true), ("take AC\n", false)] {
        let desk = desk();
        fs::write(desk.path("lines"), lines).unwrap();
        let bot = bot(&desk, "cat lines; sleep 600");
        let (status, _, told) =
            desk.run(&format!("cuttle arena {bot} random --pairs 1 --seed 0 --move-time 600"));
        assert_eq!(status, Some(1));
        assert_eq!(told.contains("came before its question"), ahead, "{told}");
    }
}

#[test]
fn an_answer_may_be_written_as_on_windows() {
    let desk = desk();
    let windows = r#"echo() { printf '\357\273\277 %s \r\n' "$1"; }"#;
    let line = |each| format!("cuttle arena {} random --pairs 2 --seed 0", bot(&desk, each));
    assert_eq!(desk.assert_works(&line(windows)), desk.assert_works(&line("")));
}

#[test]
fn no_child_outlives_us() {
    let arena = "arena BOT random --threads 1 --move-time 600";
    let play = "play --bot BOT --seat 2 --move-time 600";
    for (command, then, signal) in [
        (arena, "wait", Some(2)),
        (play, "wait", Some(15)),
        (arena, "exit", None),
        ("arena BOT random --pairs 1", ":", None),
    ] {
        let desk = desk();
        // The bot is deaf to signals, and starts a child. Both hold a pipe, which ends when they do.
        let start = "trap '' INT TERM HUP; exec 3> alive; sleep 600 >&3 2>&3 & echo > ready";
        let bot = bot(&desk, &format!("if [ $n = 0 ]; then {start}; {then}; fi"));
        desk.assert_works("mkfifo alive");
        let alive = desk.path("alive");
        let ended = std::thread::spawn(|| fs::read(alive).unwrap());
        let line = format!("cuttle {}", command.replace("BOT", bot));
        match signal {
            Some(signal) => _ = stop(&desk, signal, start_until(&desk, &line, "ready")),
            None => _ = desk.run(&line),
        }
        let waits = (0..6000).take_while(|_| !ended.is_finished());
        waits.for_each(|_| std::thread::sleep(std::time::Duration::from_millis(10)));
        assert!(ended.is_finished(), "{line}, signal {signal:?}");
    }
}

#[test]
fn a_program_has_time_to_finish_when_its_input_ends() {
    let desk = desk();
    desk.assert_works(
        r#"cuttle arena 'exec:sh "my bot" : "echo bye; echo $n > done"' random --pairs 1"#,
    );
    assert!(desk.read("done").trim().parse::<u32>().unwrap() > 0);
}

#[test]
fn a_game_whose_bot_fails_is_saved_and_only_the_command_line_brings_the_bot_back() {
    let desk = desk();
    let failing = bot(&desk, "echo oops >&2; exit 1");
    let (status, screen, told) =
        desk.run(&format!("echo draw | cuttle play --seed 1 --bot {failing}"));
    assert!(
        status == Some(1) && told.contains("  oops\n") && told.contains("failed: it ended"),
        "{told}"
    );
    assert!(!told.contains("stock="), "{told}");
    let resume = format!("cuttle play --resume cuttle-game-1.json --bot {}", bot(&desk, ""));
    assert!(screen.contains(&resume), "{screen}");

    fs::remove_file(desk.path("started")).unwrap();
    fs::copy(desk.path("cuttle-game-1.json"), desk.path("kept/game.json")).unwrap();
    desk.assert_harmless("cuttle play --resume cuttle-game-1.json", "only the command line");
    assert!(desk.assert_works("cuttle study kept --people").contains("| exec:sh "));
    fs::write(desk.path("commands"), "deal classic 1\ngo exec:sh 1\n").unwrap();
    assert!(desk.assert_works("cuttle engine < commands").contains("is not a bot"));
    assert!(!desk.path("started").exists());

    desk.assert_works(&format!("printf 'save\\nquit\\n' | {resume}"));
    let saved = &games(&desk, "cuttle-game-1.json")[0];
    assert!(saved.to_game().moves().len() == 2 && !saved.tags().contains_key("assisted"));
}

#[test]
fn a_wrong_command_or_time_is_refused_before_any_game() {
    for (bot, words) in [
        ("exec:", "needs a command"),
        ("exec:sh 'bot", "quote that is not closed"),
        ("exec:./no-such-bot --at me@home", "cannot start exec:./no-such-bot --at me@home: "),
    ] {
        assert_refused(&["arena", "random", bot], words);
        assert_refused(&["play", "--bot", bot], words);
    }
    for time in ["--move-time=0", "--move-time=-1", "--move-time=NaN", "--move-time=soon"] {
        assert_refused(&["arena", "random", "random", time], "a time above 0");
    }
    let line = r#"cuttle arena 'exec:sh "my bot"' random -o 'my bot'"#;
    desk().assert_harmless(line, "would replace the input");
}

#[test]
fn a_match_with_a_program_draws_its_seed_and_reports_it() {
    let desk = desk();
    let arena = format!("cuttle arena random {} --pairs 2", bot(&desk, ""));
    let seed = |result: &str| result.lines().next().unwrap().rsplit(' ').next().unwrap().to_owned();
    let [first, second] =
        ["one", "two"].map(|to| desk.assert_works(&format!("{arena} --records {to}")));
    assert!(seed(&first) != seed(&second) && desk.read("one") != desk.read("two"));
    desk.assert_works(&format!("{arena} --records two --seed {}", seed(&first)));
    assert_eq!(desk.read("one"), desk.read("two"));
    let (status, _, told) = desk.run(&format!("{arena} --shard 1/2"));
    assert!(status == Some(2) && told.contains("--shard needs --seed"), "{told}");
    assert!(desk.run("cuttle arena exec:true random").2.contains("The match had the seed "));
}

#[test]
fn a_program_is_not_sent_a_seed_that_leads_back_to_the_deal() {
    let desk = desk();
    desk.run(r#"cuttle play --seed 7 --seat 2 --bot 'exec:sh -c "head -n 1 > line"'"#);
    let sent: u64 =
        desk.read("line").parse::<Value>().unwrap()["seed"].as_str().unwrap().parse().unwrap();
    let own = cuttle_ai::derive_seed(7, 0);
    assert_eq!(sent, siphasher::sip::SipHasher24::new_with_keys(own, 0).hash(&[]));
}

#[test]
fn after_an_undo_a_program_is_sent_a_new_game_from_its_first_event() {
    let desk = desk();
    let bot = bot(&desk, r#"printf '%s\n' "$line" >> lines"#);
    let play = format!("cuttle play --position 'hand1=9C,TC hand2=KD rest=stock' --bot {bot}");
    desk.assert_works(&format!(r"printf 'points 9C\nundo\npoints TC\ndraw\nquit\n' | {play}"));
    let lines = Vec::from_iter(desk.read("lines").lines().map(|line| {
        let line: Value = line.parse().unwrap();
        (line["game"].as_u64().unwrap(), line["events"][0]["number"] == 0)
    }));
    assert_eq!(lines, [(1, true), (2, true), (2, false)]);
}
