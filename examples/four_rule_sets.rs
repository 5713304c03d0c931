//! One position, one 9, and four different games.

mod story;

use cuttle_rules::{MoveError, Player};
use story::{Story, cards};

const POSITION: &str = "hand1=9C points2=6H permanents2=KH stock=AS,4D,QC rest=stock";

fn under(rules: &str, title: &str) -> Story<'static> {
    let story = Story::scene(&format!("{rules}: {title}"), &format!("rules={rules} {POSITION}"));
    story.list_moves();
    story
}

fn main() {
    let mut story = under("classic", "the 9 sends a permanent back to the hand");
    assert!(matches!(story.refuse("oneoff 9C 6H"), MoveError::WrongTarget { .. }));
    story.play("oneoff 9C KH, resolve, permanent KH");
    assert_eq!(story.goal(Player::Two), 14);

    let mut story = under("topdeck", "it goes on top of the stock");
    story.play("oneoff 9C KH, resolve");
    assert!(matches!(story.refuse("permanent KH"), MoveError::NotHeld { .. }));
    story.play("draw");
    assert_eq!(story.hand(Player::Two), cards("KH"));

    let mut story = under("beamer", "the 9 looks at three cards and keeps two");
    assert!(matches!(story.refuse("oneoff 9C KH"), MoveError::TargetUnwanted { .. }));
    story.play("oneoff 9C, resolve");
    assert_eq!(story.list_moves(), ["return AS", "return 4D", "return QC"]);
    story.play("return 4D");
    assert_eq!(story.hand(Player::One), cards("AS,QC"));

    let mut story = under("cuttle-cards", "it may hit a point card too, and freezes its target");
    story.play("oneoff 9C 6H, resolve");
    assert!(matches!(story.refuse("points 6H"), MoveError::Frozen { .. }));
    story.play("draw, draw, points 6H");
    assert_eq!(story.total(Player::Two), 6);
}
