//! The limit of eight cards in `cuttle-cards`, which never bars a draw but trims the hand after it.

mod story;

use cuttle_rules::{MoveError, Outcome, Phase, Player};
use story::Story;

fn main() {
    let mut story = Story::scene(
        "A 5 with a full hand",
        "rules=cuttle-cards hand1=3C,4C,5C,6C,7C,8C,9C,TC stock=JD,QD,KD rest=stock",
    );
    println!("The 5 costs a discard and draws three, which makes nine cards.");
    story.play("oneoff 5C, resolve, discard 3C");
    story.show_table();
    assert_eq!((story.phase(), story.hand(Player::One).len()), (Phase::Trim, 9));
    assert!(matches!(story.refuse("permanent KD"), MoveError::WrongPhase { .. }));
    assert_eq!(story.list_moves().len(), 9);
    story.play("discard 4C");
    assert_eq!((story.phase(), story.turn()), (Phase::Main, Player::Two));

    let mut story = Story::scene(
        "A winner does not trim",
        "rules=cuttle-cards hand1=AC,2C,3C,4C,5C,6C,7C,8C,9C,TC points1=TD,TH rest=stock",
    );
    story.play("points AC");
    assert_eq!(story.outcome(), Some(Outcome::Won(Player::One)));
    assert_eq!(story.hand(Player::One).len(), 9);
}
