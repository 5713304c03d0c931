//! What a player is told of each kind of illegal move.

use crate::tables::{BEAMER, CLASSIC, CUTTLE_CARDS};
use crate::{Play, position, under};

#[test]
fn a_refused_turn_move_names_its_rule() {
    let state = position("hand1=2C,3C,7D,TC,JC,KC points1=4C points2=7H+JD+JH,5S permanents2=KD");
    for (mv, sentence) in [
        ("pass", "you may pass only when the stock is empty"),
        ("points 9S", "9S is not in player 1's hand"),
        ("points KC", "KC is not a number card: only A to T score points and scuttle"),
        ("permanent JC", "JC cannot be played as a permanent: only an 8, a Queen or a King can"),
        ("jack KC 7H", "KC is not a Jack"),
        ("jack JC JH", "a Jack cannot take the Jack JH: aim it at the card below, 7H"),
        ("jack JC 4C", "JC cannot be aimed at 4C: that is your own card"),
        ("jack JC KD", "JC cannot be aimed at KD: the target must be a point card"),
        ("scuttle 7D 7H", "7D cannot scuttle 7H: at equal rank the higher suit wins"),
        ("scuttle 3C 5S", "3C cannot scuttle 5S: its rank is lower"),
        ("oneoff TC", "TC has no one-off effect in these rules"),
        ("oneoff 3C", "3C has nothing to act on: its one-off needs a card in the scrap"),
        ("oneoff 2C", "the one-off of 2C takes a target: play `oneoff 2C TARGET`"),
        ("oneoff 7D KD", "the one-off of 7D takes no target: play `oneoff 7D`"),
        ("oneoff 2C KS", "KS cannot be targeted: it is not in play"),
        ("oneoff 2C 5S", "2C cannot be aimed at 5S: the target must be a permanent"),
        ("oneoff 2C JD", "JD is covered: only the top Jack of a stack, JH, can be targeted"),
    ] {
        assert_eq!(state.refusal(mv), sentence);
    }
}

#[test]
fn a_refusal_elsewhere_names_its_rule() {
    let chain = "phase=respond oneoff=AC hand2=2D,5D permanents1=QC";
    let (seven, three) =
        ("phase=choose oneoff=7C stock=JD,KD", "phase=choose oneoff=3C scrap=3D,4D");
    for (text, mv, sentence) in [
        ("passes=3 rest=scrap", "pass", "the game is over"),
        (
            "rest=scrap",
            "draw",
            "the stock is empty, so there is nothing to draw: pass or play a card",
        ),
        ("hand1=2C permanents2=QC,QD", "oneoff 2C QC", "QC is protected by the Queen QD"),
        ("hand1=2C", "oneoff 2C", "2C has nothing to act on: its one-off needs a target"),
        (
            "hand1=KC frozen=KC",
            "permanent KC",
            "KC is frozen: it was just returned to your hand, and thaws after your next move",
        ),
        (chain, "draw", "`draw` is not possible in the respond phase: counter or resolve"),
        (chain, "counter 5D", "5D cannot counter: only the rank 2 can"),
        (chain, "counter 2D", "you cannot counter while the other player controls the Queen QC"),
        (seven, "points AC", "AC is not among the cards looked at on top of the stock"),
        (
            seven,
            "discard JD",
            "you may discard only if no card looked at can be played, and KD can",
        ),
        (three, "take 5D", "5D is not in the scrap"),
        (three, "take 3D", "3D cannot be taken: this one-off cannot take a card of its own rank"),
    ] {
        assert_eq!(under(&CUTTLE_CARDS, text).refusal(mv), sentence);
    }
}

#[test]
fn only_a_card_that_is_looked_at_can_be_returned() {
    let state = under(&BEAMER, "phase=choose oneoff=9C stock=2D,3D,4D,5D");
    let sentence = "5D is not among the cards looked at on top of the stock";
    assert_eq!(state.refusal("return 5D"), sentence);
}

#[test]
fn a_queen_that_only_protects_herself_is_named_beside_another() {
    let table = CLASSIC.to_builder("proud").queens_protect_themselves(true);
    let rules = table.queens_protect_queens(false).build().unwrap();
    let state = under(&rules, "hand1=2C permanents2=QC,QD");
    assert_eq!(state.refusal("oneoff 2C QC"), "QC is protected by the Queen QC");
}
