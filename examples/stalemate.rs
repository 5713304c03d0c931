//! The stock runs out, and three passes in a row end the game.

mod story;

use cuttle_rules::{MoveError, Outcome, Player};
use story::{Story, cards};

fn main() {
    let mut story = Story::scene("One card left", "hand1=5C,5D hand2=7H stock=JS rest=scrap");
    assert_eq!(story.refuse("pass"), MoveError::StockNotEmpty);
    println!("A 5 draws two cards, or what there is.");
    story.play("oneoff 5C, resolve");
    assert_eq!(story.hand(Player::One), cards("5D,JS"));

    println!("\nNow `pass` stands in for `draw`, and a 5 or a 7 has no one-off.");
    assert_eq!(story.list_moves(), ["pass", "points 7H"]);
    assert_eq!(story.refuse("draw"), MoveError::StockEmpty);
    assert!(matches!(story.refuse("oneoff 7H"), MoveError::NothingToActOn { .. }));

    println!("\nAny other move starts the count of passes again.");
    story.play("pass, pass");
    assert_eq!(story.passes(), 2);
    story.play("points 7H");
    assert_eq!(story.passes(), 0);

    println!("\nThe third in a row is a stalemate, whoever has more points.");
    story.play("pass, pass, pass");
    story.show_table();
    assert_eq!(story.outcome(), Some(Outcome::Stalemate));
}
