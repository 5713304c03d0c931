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
fn a_resolve_is_final_only_if_nobody_else_can_counter() {
    let label = |rules, position: &str, moves| {
        let game = played(rules, position, moves);
        game.view(game.to_move().unwrap()).label(mv("resolve")).unwrap()
    };
    let king = "turn=4 hand1=9C points4=TH,5H phase=respond oneoff=KD asked=1";
    let with_partner = format!("{king} hand3=9D");
    assert_eq!(
        label(&TEAMS, &with_partner, ""),
        "Leave it to player 3. Unless they counter, KD takes effect, which loses."
    );
    let last_word = "Let KD take effect. That loses.";
    assert_eq!(label(&TEAMS, &with_partner, "resolve"), last_word);
    assert_eq!(label(&TEAMS, king, ""), last_word, "the partner holds no card");
    assert_eq!(label(&TEAMS, &format!("{with_partner} permanents4=QS"), ""), last_word);
    assert_eq!(
        label(&CUTTHROAT, "hand1=AC,5D hand2=2C", "oneoff AC, counter 2C"),
        "Leave it to player 1. Unless they counter, AC is stopped."
    );
}

#[test]
fn a_label_names_who_gets_a_stack_back() {
    let view = played(&CUTTHROAT, "hand1=2C,6C,9C points2=7H@3+JC,4D@1+JD", "").view(One);
    let label = |text| view.label(mv(text)).unwrap();
    assert_eq!(label("oneoff 2C JC"), "Scrap player 2's JC. 7H goes to player 3.");
    assert_eq!(
        label("oneoff 9C JD"),
        "Return player 2's JD to their hand, frozen. 4D goes to you."
    );
    assert_eq!(label("oneoff 9C 7H"), "Return player 2's 7H to their hand, frozen.");
    assert!(label("oneoff 6C").ends_with("Jokers. 4D goes to you. 7H goes to player 3."));
}

#[test]
fn a_player_gives_away_their_own_card() {
    let game = played(&TEAMS, "turn=2 hand2=JC points2=7H", "jack JC 7H 4");
    assert_eq!(story(&game, One), "Player 2 plays JC on their own 7H, for player 4.");
    assert_eq!(story(&game, Two), "You play JC on your 7H, for player 4.");
}

#[test]
fn the_rule_card_says_who_can_be_given_a_stack() {
    let card = TEAMS.rule_card();
    let giving = card.entries().filter(|(_, rule)| rule.ends_with("but the one that has it."));
    assert_eq!(Vec::from_iter(giving.map(|(topic, _)| topic)), ["Jack", "Joker"]);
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
            let view = game.view(game.to_move().unwrap());
            assert!(Narrator::new(view.viewer()).question(&view).is_some());
            assert!(view.legal_moves().iter().all(|&mv| view.label(mv).unwrap().ends_with('.')));
            assert!(view.diagram().lines().all(|line| line.len() <= 80));
            game.play(next).unwrap();
        }
    }
}
