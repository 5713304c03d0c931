//! The counter chain, from one counter to four: an odd number stops the one-off.

mod story;

use cuttle_rules::{MoveError, Player};
use story::{Story, cards};

fn main() {
    let mut opened = Story::scene(
        "An Ace against 19 points, with all four 2s in hand",
        "hand1=AC,2D,2S hand2=2C,2H,5C points2=9C,TD rest=stock",
    );
    opened.play("oneoff AC");
    assert_eq!(opened.list_moves(), ["resolve", "counter 2C", "counter 2H"]);
    assert!(matches!(opened.refuse("counter 5C"), MoveError::NotACounter { .. }));
    assert!(matches!(opened.refuse("draw"), MoveError::WrongPhase { .. }));

    let chain = ["counter 2C", "counter 2D", "counter 2H", "counter 2S"];
    for (length, points_left) in [(1, 19), (2, 0), (3, 19), (4, 0)] {
        println!("\nA chain of {length} leaves player 2 with {points_left} points.");
        let mut story = opened;
        story.play(&chain[..length].join(","));
        story.play("resolve");
        assert_eq!(story.total(Player::Two), points_left);
        assert_eq!(story.turn(), Player::Two, "countering uses up no turn");
    }

    let mut story = Story::scene(
        "The counters reach the scrap before the effect happens",
        "hand1=2D,3C hand2=2C scrap=5H rest=stock",
    );
    story.play("oneoff 3C, counter 2C, counter 2D");
    println!(
        "Player 2 holds nothing, and is asked all the same: skipping them would give that away."
    );
    assert_eq!(story.list_moves(), ["resolve"]);
    story.play("resolve");
    assert_eq!(story.list_moves(), ["take 2C", "take 2D", "take 5H"]);
    story.play("take 2C");
    assert_eq!(story.hand(Player::One), cards("2C"));
}
