//! What a Queen stops, and what she does not.

mod story;

use cuttle_rules::{MoveError, Player};
use story::{Story, cards};

fn main() {
    let guarded = Story::scene(
        "One Queen",
        "hand1=AC,2C,9S,JC hand2=2H,5D points2=7H permanents2=QH,KH rest=stock",
    );
    println!("She shields her side's other cards from Jacks and from targeted one-offs.");
    for mv in ["jack JC 7H", "oneoff 2C KH", "oneoff 9S KH"] {
        assert!(matches!(guarded.refuse(mv), MoveError::Protected { .. }));
    }

    println!("\nShe does not stop a scuttle, or a one-off that takes no target.");
    for moves in ["scuttle 9S 7H", "oneoff AC, resolve"] {
        let mut story = guarded;
        story.play(moves);
        assert_eq!(story.total(Player::Two), 0);
    }

    println!("\nShe can be targeted herself. But if her player counters, there is no answer.");
    let mut story = guarded;
    story.play("oneoff 9S QH, counter 2H");
    assert!(matches!(story.refuse("counter 2C"), MoveError::QueenStopsCounter { .. }));
    story.play("resolve");
    assert_eq!(story.permanents(Player::Two), cards("QH,KH"));

    let mut story = Story::scene(
        "Her own player may aim at what she shields",
        "hand1=9C permanents1=QH,KH rest=stock",
    );
    story.play("oneoff 9C KH, resolve");
    assert_eq!(story.hand(Player::One), cards("KH"));

    let mut story = Story::scene("Two Queens", "hand1=2C,6C permanents2=QH,QS rest=stock");
    println!("Each shields the other, so only a 6 can shift them.");
    assert!(matches!(story.refuse("oneoff 2C QH"), MoveError::Protected { .. }));
    assert!(matches!(story.refuse("oneoff 2C QS"), MoveError::Protected { .. }));
    story.play("oneoff 6C, resolve");
    assert!(story.permanents(Player::Two).is_empty());
}
