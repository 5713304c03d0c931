//! Two people at one terminal.

use crate::{answer, cuttle};

const START: &str = "hand1=5C,KS hand2=9D,QH stock=7S rest=stock";

/// What stands on the screen between one wipe and the next.
fn screens(args: &[&str], typed: &str) -> Vec<String> {
    let output = answer(&[&["play"], args].concat(), typed.replace(',', "\n") + "\n");
    let (before, game) = output.split_once("\x1b[?1049h").unwrap();
    let (game, after) = game.split_once("\x1b[?1049l").unwrap();
    assert!(before.is_empty() && !after.contains(['♣', '♦', '♥', '♠']), "{output}");
    game.split("\x1b[H\x1b[2J").skip(1).map(String::from).collect()
}

fn from_the_start(typed: &str) -> Vec<String> {
    screens(&["--friend", "--names", "Ann", "Bo", "--position", START], typed)
}

#[test]
fn each_hand_is_hidden_until_its_player_is_ready_even_with_no_counter() {
    let screens = from_the_start("ready,oneoff 5C,,,1,ready,resolve,quit");
    let shows = |card| Vec::from_iter(screens.iter().map(|screen| screen.contains(card)));
    assert_eq!(shows("K♠"), [false, true, true, false, false, false, false, false]);
    assert_eq!(shows("Q♥"), [false, false, false, false, false, true, true, false]);
    assert!(screens[3].starts_with("Pass the keyboard to Bo."), "{}", screens[3]);
    assert!(screens[5].contains("Ann plays 5♣. You hold no counter."), "{}", screens[5]);
    assert!(screens[6].contains("Ann draws 2 cards.") && !screens.concat().contains("7♠"));
}

#[test]
fn a_takeback_and_a_stalemate_need_the_other_player() {
    let typed = "ready,points 5C,undo,accept takeback,,ready,accept takeback,,ready,\
                 offer stalemate,,ready,accept stalemate,quit";
    let text = from_the_start(typed).concat();
    assert!(text.contains("Sorry, the opponent has no open offer of a takeback."), "{text}");
    assert!(text.contains("Ann asks to take back their last move."), "{text}");
    let end = text.rsplit("Player 1 (Ann)").next().unwrap();
    assert!(end.starts_with(": 0 of 21") && end.contains("agree to a stalemate"), "{text}");
}

#[test]
fn a_saved_game_resumes_behind_the_screen_and_is_reviewed_only_once_it_is_over() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("ours.json").into_os_string().into_string().unwrap();
    from_the_start(&format!("ready,points 5C,save {file},quit"));
    assert!(cuttle(&["replay", &file]).contains("Ann"));
    let screens = screens(&["--resume", &file], "review,ready,concede,review,quit");
    assert!(
        screens[0].starts_with("Pass the keyboard to Bo.")
            && screens[0].contains("finish the game")
    );
    assert!(screens[2].contains("Bo concedes, and Ann wins."), "{screens:?}");
    assert!(screens[3].contains("accuracy"), "{screens:?}");
}
