//! Scuttling goes by rank, and at equal rank by suit: clubs, diamonds, hearts, spades.

mod story;

use cuttle_rules::{MoveError, Player};
use story::{Story, cards};

fn main() {
    let mut story = Story::scene(
        "Four 7s",
        "hand1=6S,7D,7S,KC points1=3C points2=7C,7H permanents2=8D rest=stock",
    );
    let mut scuttles = story.list_moves();
    scuttles.retain(|mv| mv.starts_with("scuttle"));
    assert_eq!(scuttles, ["scuttle 7D 7C", "scuttle 7S 7C", "scuttle 7S 7H"]);

    println!("\nThe suit counts only between cards of one rank.");
    assert!(matches!(story.refuse("scuttle 7D 7H"), MoveError::TooLow { .. }));
    assert!(matches!(story.refuse("scuttle 6S 7C"), MoveError::TooLow { .. }));

    println!("\nIt takes a number card, and a point card of the opponent.");
    assert!(matches!(story.refuse("scuttle KC 7C"), MoveError::NotANumber { .. }));
    assert!(matches!(story.refuse("scuttle 7S 3C"), MoveError::OwnCard { .. }));
    assert!(matches!(story.refuse("scuttle 7S 8D"), MoveError::WrongTarget { .. }));

    println!("\nBoth cards are scrapped at once: a scuttle cannot be countered.");
    story.play("scuttle 7S 7H");
    story.show_table();
    assert_eq!(story.scrap(), cards("7H,7S"));
    assert_eq!(story.to_move(), Some(Player::Two.into()));
    assert!(matches!(story.refuse("resolve"), MoveError::WrongPhase { .. }));
}
