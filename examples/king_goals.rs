//! Kings lower the goal, and a goal can be met on either player's move.

mod story;

use cuttle_rules::{MoveError, Outcome, Player};
use story::Story;

fn main() {
    let mut story =
        Story::scene("Five points and four Kings", "hand1=KC,KD,KH,KS points1=5C rest=stock");
    for (king, goal) in [("KC", 14), ("KD", 10), ("KH", 7), ("KS", 5)] {
        story.play(&format!("permanent {king}"));
        println!("  player 1's goal is now {}", story.goal(Player::One));
        assert_eq!(story.goal(Player::One), goal);
        if story.outcome().is_none() {
            story.play("draw");
        }
    }
    assert_eq!(story.outcome(), Some(Outcome::Won(Player::One)));
    assert_eq!(story.refuse("draw"), MoveError::GameOver);

    let mut story = Story::scene(
        "A 6 that hands the opponent the win",
        "hand1=6C points1=TS+JC points2=4D,9H permanents2=KH rest=stock",
    );
    println!("Player 2 is one point short of 14. A 6 would scrap their King, and make it 21.");
    story.list_moves();
    println!("But it scraps player 1's Jack too, and the stolen ten goes home.");
    story.play("oneoff 6C, resolve");
    story.show_table();
    assert_eq!((story.total(Player::Two), story.goal(Player::Two)), (23, 21));
    assert_eq!(story.outcome(), Some(Outcome::Won(Player::Two)));
}
