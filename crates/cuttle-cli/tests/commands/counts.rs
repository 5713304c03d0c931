//! The protocol's `events P SEEN` gives the right events or an error.

use cuttle_rules::{CLASSIC, Game, Move, Player, State};
use cuttle_serde::{NumberedEvent, Record};
use fastrand::Rng;

use crate::answer;

/// Whether the last of these `commands` is answered. `N` in it is how many events a deal and a draw give.
fn is_answered(commands: &str) -> bool {
    let mut game = Game::new(State::deal(&CLASSIC, 1));
    game.play(Move::DRAW).unwrap();
    let commands =
        commands.replace(", ", "\n").replace('N', &game.events(Player::One).len().to_string());
    let commands =
        commands.replace("load", &format!("load {}", Record::from(&game).to_json().unwrap()));
    let replies = answer(&["engine"], &commands);
    let (earlier, last) = replies.trim_end().rsplit_once('\n').unwrap();
    assert!(earlier.lines().all(|reply| reply.starts_with("ok")), "{replies}");
    last.starts_with("ok ")
}

#[test]
fn a_count_works_just_where_the_session_can_tell_that_it_is_right() {
    let points = State::deal(&CLASSIC, 1).legal_moves()[1];
    for (between, works) in [
        ("play draw", true),
        ("play draw, undo", true),
        ("undo, play draw", true),
        ("load", true),
        ("deal classic 1, play draw", true),
        ("undo", false),
        ("undo, play OTHER", false),
        ("takeback 1, play OTHER, play draw", false),
        ("undo, play OTHER, play draw, events 1", false),
        ("deal classic 2, play draw, play draw", false),
        ("deal classic 2, play draw, events 1", true),
    ] {
        let between = between.replace("OTHER", &points.to_string());
        let session = format!("deal classic 1, play draw, events 1, {between}, events 1 N");
        assert_eq!(is_answered(&session), works, "{between}");
    }
    let twice = "position hand1=5C,6C rest=stock, play points 5C, events 2, undo, play points 6C";
    assert!(!is_answered(&format!("{twice}, events 2, events 2 5")));
    // These counts come from elsewhere, such as an earlier session.
    assert!(is_answered("deal classic 1, play draw, events 1 N"));
    assert!(is_answered("deal classic 1, play draw, play draw, undo, events 1 N"));
    assert!(!is_answered("deal classic 1, play draw, undo, play draw, events 1 N"));
    assert!(!is_answered("load, events 1 N"));
}

#[test]
fn a_client_that_counts_and_starts_again_at_an_error_always_has_the_games_events() {
    use std::io::{BufRead, BufReader, Write};

    let mut engine = crate::command(&["engine"]).spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    let mut replies = BufReader::new(engine.stdout.take().unwrap()).lines();
    let mut ask = move |command: &str| {
        writeln!(input, "{command}").unwrap();
        replies.next().unwrap().unwrap().strip_prefix("ok").map(|answer| answer.trim().to_owned())
    };
    let (mut rng, mut held, mut restarts) = (Rng::with_seed(1), [vec![], vec![]], 0);
    ask("deal beamer 0");
    let mut earlier = ask("record").unwrap();
    for _ in 0..1500 {
        let moves = ask("moves").unwrap();
        ask(&match rng.u8(..20) {
            0 => format!("deal beamer {}", rng.u8(..2)),
            1 => format!("load {earlier}"),
            2 => "takeback 1".into(),
            3 => format!("{} 2", ["concede", "timeout"][rng.usize(..2)]),
            4..9 => "undo".into(),
            _ => format!("play {}", rng.choice(Vec::from_iter(moves.split(','))).unwrap()),
        });
        let Some((viewer, held)) = ["2", "referee"].into_iter().zip(&mut held).nth(rng.usize(..4))
        else {
            continue;
        };
        let news = ask(&format!("events {viewer} {}", held.len())).unwrap_or_else(|| {
            restarts += 1;
            held.clear();
            ask(&format!("events {viewer}")).unwrap()
        });
        held.extend(
            serde_json::from_str::<Vec<NumberedEvent>>(&news).unwrap().iter().map(|it| it.event()),
        );
        earlier = ask("record").unwrap();
        let game = Record::from_json(&earlier).unwrap().to_game();
        assert_eq!(
            *held,
            if viewer == "2" { game.events(Player::Two).to_vec() } else { game.referee_events() }
        );
    }
    assert!((50..500).contains(&restarts), "{restarts}");
    drop(ask);
    assert!(engine.wait().unwrap().success());
}
