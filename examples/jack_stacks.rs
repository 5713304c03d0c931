//! Four Jacks pile up on one card, and come off again. Each one moves the card across the table.

mod story;

use cuttle_rules::{MoveError, Player};
use story::{Story, cards};

fn main() {
    let mut story = Story::scene(
        "A fight over a ten",
        "hand1=2C,6C,JC,JH hand2=9D,JD,JS points2=TH rest=stock",
    );
    for (mv, controller) in [
        ("jack JC TH", Player::One),
        ("jack JD TH", Player::Two),
        ("jack JH TH", Player::One),
        ("jack JS TH", Player::Two),
    ] {
        story.play(mv);
        assert_eq!(story.total(controller), 10);
    }
    story.show_table();

    println!("Only the top Jack can be targeted. Without it, the ten changes sides.");
    assert!(matches!(story.refuse("oneoff 2C JD"), MoveError::Covered { .. }));
    story.play("oneoff 2C JS, resolve");
    assert_eq!(story.total(Player::One), 10);

    println!("\nA 9 returns the next Jack to whoever controls the stack, and then the ten moves.");
    story.play("oneoff 9D JH, resolve");
    assert_eq!(story.hand(Player::One), cards("6C,JH"));
    assert_eq!(story.total(Player::Two), 10);
    story.show_table();

    println!("A 6 scraps the last two. The ten stays with player 2, who played it.");
    story.play("oneoff 6C, resolve");
    assert_eq!(story.points(Player::Two), cards("TH"));
    assert_eq!(story.scrap(), cards("2C,6C,9D,JC,JD,JS"));

    let mut story = Story::scene(
        "Jacks leave the table with their card",
        "hand1=TS,JD points1=4C points2=TH+JC rest=stock",
    );
    assert!(matches!(story.refuse("jack JD 4C"), MoveError::OwnCard { .. }));
    assert!(matches!(story.refuse("jack JD JC"), MoveError::JackOnJack { .. }));
    story.play("scuttle TS TH");
    assert_eq!(story.scrap(), cards("TH,TS,JC"));
}
