//! A 9 with two targets: how they are named, what bars it, and the order in which they leave.

mod story;

use cuttle_rules::{Destination, Effect, MoveError, Outcome, Player, Rank, Rules, Targets, Whose};
use cuttle_serde::house_rules::from_toml;
use story::{Story, cards};

fn main() {
    let double_nines = from_toml(include_str!("double-nines.toml")).expect("a valid file");
    naming(&double_nines);
    queens(&double_nines);
    jacks(&double_nines);

    let nine = Effect::remove_two(Targets::Any, Whose::Either, Destination::Stock);
    let either = double_nines.to_builder("either-side").effect(Rank::Nine, Some(nine)).build();
    either_side(&either.expect("a valid rule set"));
}

fn naming(rules: &Rules) {
    let mut story = Story::scene_under(
        rules,
        "Two moves name the targets",
        "hand1=9C hand2=2H points2=4D,6S permanents2=KH rest=stock",
    );
    story.play("oneoff 9C KH");
    assert_eq!(story.list_moves(), ["take 4D", "take 6S"]);
    println!("Nobody may counter until the second is named.");
    assert!(matches!(story.refuse("counter 2H"), MoveError::WrongPhase { .. }));
    story.play("take 6S");

    println!("\nBoth go back to the hand, and neither is frozen.");
    let mut resolved = story;
    resolved.play("resolve");
    assert_eq!((resolved.hand(Player::Two), resolved.frozen()), (cards("2H,6S,KH"), None));

    println!("\nOr one counter saves both.");
    story.play("counter 2H, resolve");
    assert_eq!((story.total(Player::Two), story.goal(Player::Two)), (10, 14));

    let story = Story::scene_under(rules, "One is not enough", "hand1=9C points2=TS rest=stock");
    assert!(matches!(story.refuse("oneoff 9C TS"), MoveError::NoSecondTarget { .. }));
}

fn queens(rules: &Rules) {
    let position = "hand1=9C points2=4D,6S permanents2=QH rest=stock";
    let story = Story::scene_under(rules, "One Queen bars it", position);
    println!("Both targets are judged while she is still in play, so she cannot be lifted first.");
    assert!(matches!(story.refuse("oneoff 9C QH"), MoveError::NoSecondTarget { .. }));
    assert!(matches!(story.refuse("oneoff 9C 4D"), MoveError::Protected { .. }));
}

fn jacks(rules: &Rules) {
    let mut story = Story::scene_under(
        rules,
        "One target from each stack",
        "hand1=9C points1=5C points2=7D+JH,9S+JC+JD rest=stock",
    );
    story.play("oneoff 9C JD");
    println!("Neither the card under that Jack nor the Jack below it can be the second.");
    for mv in ["take 9S", "take JC"] {
        assert!(matches!(story.refuse(mv), MoveError::SameStack { .. }));
    }

    println!("\nA card that leaves has its Jack scrapped.");
    let mut the_card = story;
    the_card.play("take 7D, resolve");
    assert_eq!((the_card.hand(Player::Two), the_card.scrap()), (cards("7D,JD"), cards("9C,JH")));

    println!("\nTwo Jacks that leave let go of two cards, which here wins.");
    story.play("take JH, resolve");
    assert_eq!(story.outcome(), Some(Outcome::Won(Player::One)));
}

/// A rule set of our own, whose 9 puts two cards of either player on the stock.
fn either_side(rules: &Rules) {
    let position = "hand1=9C points1=3C permanents2=QH rest=stock";
    let mut story = Story::scene_under(rules, "A card of one's own as the second", position);
    println!(
        "A Queen no longer bars it. The first target leaves first, so the second ends on top."
    );
    story.play("oneoff 9C QH, take 3C, resolve");
    assert_eq!(story.stock().next(), "3C".parse().ok());

    let position = "hand1=9C points1=6C+JD,7C points2=9D+JC rest=stock";
    let mut story = Story::scene_under(rules, "The win is judged after both", position);
    println!(
        "The first Jack alone would bring player 1 to 22, but the second gives 6 points away."
    );
    story.play("oneoff 9C JC, take JD, resolve");
    assert_eq!((story.total(Player::One), story.outcome()), (16, None));
}
