//! The corner cases of the 7, which plays the top card of the stock.

mod story;

use cuttle_rules::{MoveError, Need, Phase, Player};
use story::{Story, cards};

fn main() {
    let mut story = Story::scene("The card must be played", "hand1=7C,TC stock=KD rest=stock");
    story.play("oneoff 7C, resolve");
    assert_eq!(story.list_moves(), ["permanent KD"]);
    assert!(matches!(story.refuse("discard KD"), MoveError::MustPlay { .. }));
    assert!(matches!(story.refuse("points TC"), MoveError::NotLookedAt { .. }));

    let mut story =
        Story::scene("A Jack with no target", "hand1=7C points1=9C stock=JD rest=stock");
    story.play("oneoff 7C, resolve");
    assert!(matches!(story.refuse("jack JD 9C"), MoveError::OwnCard { .. }));
    assert_eq!(story.list_moves(), ["discard JD"]);
    story.play("discard JD");
    assert_eq!(story.scrap(), cards("7C,JD"));

    let mut story = Story::scene("A 5 that is the last card", "hand1=7C stock=5D rest=scrap");
    story.play("oneoff 7C, resolve");
    assert!(matches!(
        story.refuse("oneoff 5D"),
        MoveError::NothingToActOn { need: Need::Stock, .. }
    ));
    assert_eq!(story.list_moves(), ["points 5D"]);

    let mut story = Story::scene("A 3 while the scrap is empty", "hand1=7C stock=3D rest=stock");
    story.play("oneoff 7C, resolve");
    println!("The 7 is not in the scrap until the 3 is played, so it does not meet the 3's need.");
    assert!(matches!(
        story.refuse("oneoff 3D"),
        MoveError::NothingToActOn { need: Need::Scrap, .. }
    ));

    let mut story = Story::scene(
        "A 7 into a 7 into an Ace",
        "hand1=7C hand2=2H points2=TS stock=7D,AD rest=stock",
    );
    story.play("oneoff 7C, resolve, oneoff 7D, resolve, oneoff AD");
    println!("Each one-off opens a chain of its own, so player 2 could wait to see this one.");
    assert_eq!(story.phase(), Phase::Respond);
    story.play("counter 2H, resolve");
    assert_eq!(story.total(Player::Two), 10);
    assert_eq!(story.scrap(), cards("AD,2H,7C,7D"));
}
