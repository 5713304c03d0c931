//! Labels, passages and diagrams.

use cuttle_multiplayer::Player::{One, Three, Two};
use cuttle_multiplayer::{CUTTHROAT, Game, Narrator, Player, TEAMS};

use crate::{mv, played, random_games};

fn story(whole: &Game, reader: Player) -> String {
    let mut game = Game::new(whole.start());
    let passages = whole.moves().iter().map(|&mv| {
        let before = game.view(reader);
        game.play(mv).unwrap();
        Narrator::new(reader).passage(&before, mv, &game.view(reader))
    });
    Vec::from_iter(passages.filter(|passage| !passage.is_empty())).join("|")
}

#[test]
fn a_draw_is_named_only_to_whoever_sees_it() {
    let game =
        played(&CUTTHROAT, "hand2=5C stock=XB,2D,3D,4D", "draw, oneoff 5C, resolve, resolve");
    let five = "as a one-off.|5C takes effect.";
    assert_eq!(
        story(&game, One),
        format!("You draw XB.|Player 2 plays 5C {five} Player 2 draws 3 cards.")
    );
    assert_eq!(
        story(&game, Two),
        format!("Player 1 draws a card.|You play 5C {five} You draw 2D, 3D and 4D.")
    );
}

#[test]
fn what_comes_of_a_chain_is_told() {
    let nine =
        played(&TEAMS, "hand1=9C points2=TD@3+JC points3=TS,AS", "oneoff 9C JC, resolve, resolve");
    let told = "You play 9C as a one-off at player 2's JC.|9C takes effect. JC goes to player 2's \
                hand, frozen. TD goes to player 3. Player 3 wins with 21 of 21 points, together with you.";
    assert_eq!(story(&nine, One), told);
    let king = played(&TEAMS, "hand1=KC hand2=9D", "permanent KC, counter 9D, resolve, resolve");
    let told = "Player 1 plays KC as a permanent.|You counter with 9D.|KC is stopped. KC goes to \
                player 1's hand.";
    assert_eq!(story(&king, Two), told);
}

#[test]
fn a_label_says_when_a_move_ends_the_game() {
    let view = played(&TEAMS, "hand1=JC points1=TC points2=TD,AD points3=TH,AH", "").view(One);
    assert_eq!(view.label(mv("jack JC TC 3")).unwrap(), "Give your TC to player 3. That wins.");
    assert_eq!(view.label(mv("jack JC TC 2")).unwrap(), "Give your TC to player 2. That loses.");
    assert_eq!(view.label(mv("jack JC AD 1")).unwrap(), "Take player 2's AD.");
}

#[test]
fn a_diagram_puts_the_viewer_last() {
    let start = "hand1=2C,3C hand3=XB hand4=9D frozen=9D points2=7H@1+JC stock=AS rest=stock";
    let lines = [
        "Stock         48 cards",
        "Player 4: 0 of 21 points",
        "  hand        9D(frozen)",
        "Player 1 (your partner): 0 of 21 points",
        "  hand        ?? ??",
        "Player 2: 7 of 21 points",
        "  points      7H@1+JC",
        "Player 3 (you): 0 of 21 points",
        "  hand        XB",
    ];
    assert_eq!(Vec::from_iter(played(&TEAMS, start, "").view(Three).diagram().lines()), lines);
}

#[test]
fn every_choice_has_a_question_labels_and_a_diagram_that_fits() {
    for whole in random_games(15) {
        let mut game = Game::new(whole.start());
        for &next in whole.moves() {
            let view = game.view(game.state().to_move().unwrap());
            assert!(Narrator::new(view.viewer()).question(&view).is_some());
            assert!(view.legal_moves().iter().all(|&mv| view.label(mv).unwrap().ends_with('.')));
            assert!(view.diagram().lines().all(|line| line.len() <= 80));
            game.play(next).unwrap();
        }
    }
}
