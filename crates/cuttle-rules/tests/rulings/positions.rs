//! The validator at its boundaries: each row has a valid position, and a refused one next to it.

use cuttle_rules::{Field, Player, Rules, Setup, SetupError};

use crate::tables::{BEAMER, CLASSIC, CUTTLE_CARDS};
use crate::{build, card, cards};

/// Each row is the text that both share, what the valid one adds, what the other adds, and how its
/// refusal starts.
#[track_caller]
fn check(rules: &Rules, rows: &[[&str; 4]]) {
    for [shared, valid, invalid, refusal] in rows {
        assert_eq!(build(rules, &format!("{shared} {valid}")).err(), None, "{shared} {valid}");
        let error = build(rules, &format!("{shared} {invalid}")).expect_err(refusal).to_string();
        assert!(error.starts_with(refusal), "{shared} {invalid}: {error}");
    }
}

#[test]
fn each_card_is_in_one_place() {
    let missing = "hand1=AC".parse::<Setup>().unwrap().build(&CLASSIC);
    assert_eq!(missing, Err(SetupError::Missing { cards: !cards("AC") }));
    for (text, second) in [
        ("hand2=JC", Field::Hand(Player::Two)),
        ("points1=JC", Field::Points(Player::One)),
        ("points2=5C+JC", Field::Points(Player::Two)),
        ("permanents2=JC", Field::Permanents(Player::Two)),
        ("scrap=JC", Field::Scrap),
        ("stock=JC", Field::Stock),
        ("oneoff=JC", Field::OneOff),
        ("counters=JC", Field::Counters),
    ] {
        let repeated =
            SetupError::Repeated { card: card("JC"), first: Field::Hand(Player::One), second };
        assert_eq!(build(&CLASSIC, &format!("hand1=JC {text}")), Err(repeated));
    }
}

#[test]
fn a_card_is_where_its_rank_may_be() {
    #[rustfmt::skip]
    check(&CLASSIC, &[
        ["", "rules=classic", "rules=beamer", "rules: the position is for `beamer`, but the rule"],
        ["", "stock=AC,2C", "stock=AC,AC", "stock: AC is already in stock"],
        ["", "points1=TS", "points1=JC", "points1: JC cannot be there: point cards are A to T"],
        ["", "permanents2=8S", "permanents2=9C", "permanents2: 9C cannot be there: permanents are"],
        ["", "permanents2=QC", "permanents2=JS", "permanents2: JS cannot be there"],
        ["", "points1=5C+JS", "points1=5C+QC", "points1: QC is on another card"],
        ["", "points1=8C+JS", "permanents1=8C+JS", "permanents1: JS is on 8C, but in these rules"],
    ]);
    assert!(build(&BEAMER, "permanents1=8C+JS").is_ok());
}

#[test]
fn a_game_ends_for_one_reason_and_in_main() {
    #[rustfmt::skip]
    check(&CLASSIC, &[
        ["points1=AC,TC,TD", "points2=TH,TS", "points2=AD,TH,TS", "points1 and points2: both"],
        ["phase=respond oneoff=AH", "points2=TH,TS", "points2=AD,TH,TS", "phase: the game is over"],
        ["rest=scrap", "passes=3", "passes=4", "passes: there can be at most 3"],
        ["rest=scrap passes=1", "", "stock=AC", "passes: a pass needs"],
        ["rest=scrap passes=1", "points1=TC,TD", "points1=AC,TC,TD", "passes: a pass needs"],
        ["rest=scrap phase=respond oneoff=AC", "", "passes=1", "passes: a pass needs"],
    ]);
}

#[test]
fn a_chain_holds_a_one_off_that_could_have_been_played() {
    #[rustfmt::skip]
    check(&CLASSIC, &[
        ["oneoff=AC", "phase=respond", "", "oneoff: it has no place in the main phase"],
        ["phase=respond", "oneoff=AC", "", "oneoff: the respond phase of this position needs one"],
        ["phase=respond", "oneoff=6C", "oneoff=8C", "oneoff: 8C has no one-off effect"],
        ["permanents2=KC", "", "target=KC", "target: it has no place in the main phase"],
        ["phase=respond permanents2=KC oneoff=2C", "target=KC", "", "target: the respond phase"],
        ["phase=respond permanents2=KC oneoff=AC", "", "target=KC", "target: the one-off of AC takes no"],
        ["phase=respond permanents2=QC,KC oneoff=2C", "target=QC", "target=KC", "target: KC is protected"],
        ["phase=respond oneoff=AC", "counters=2S", "counters=3C", "counters: 3C cannot be there: it is"],
        ["oneoff=7C counters=2S", "phase=respond", "phase=choose", "counters: it has no place"],
        ["phase=respond oneoff=3C", "scrap=AC", "counters=2C", "oneoff: 3C has nothing to act on"],
        ["phase=respond oneoff=4C", "counters=2C", "", "oneoff: 4C has nothing to act on"],
        ["phase=respond oneoff=5C rest=scrap", "stock=AC", "", "oneoff: 5C has nothing to act on"],
    ]);
}

#[test]
fn a_choice_has_something_to_choose() {
    #[rustfmt::skip]
    check(&CLASSIC, &[
        ["phase=choose hand1=KC", "oneoff=7C", "oneoff=5C", "oneoff: 5C asks for no move here"],
        ["phase=choose oneoff=3C", "scrap=AC", "", "oneoff: 3C asks for no move here"],
        ["phase=choose oneoff=7C", "", "left=1", "left: it has no place in the choose phase"],
        ["oneoff=4C hand2=AD left=1", "phase=choose", "phase=respond", "left: it has no place"],
        ["phase=choose oneoff=4C hand2=AD", "left=1", "left=2", "left: it must be 1 here"],
        ["phase=choose oneoff=4C hand2=AD,2D,3D", "left=2", "left=3", "left: it must be 1 to 2"],
        ["phase=choose oneoff=4C hand2=AD,2D,3D", "left=1", "", "left: it must be 1 to 2"],
    ]);
    #[rustfmt::skip]
    check(&BEAMER, &[
        ["phase=choose oneoff=5C", "hand2=AD,2D,3D,4D,5D,6D", "hand2=AD,2D,3D,4D,5D", "left: it must be 1"],
        ["phase=choose oneoff=9C rest=scrap", "stock=AD,2D,3D", "stock=AD,2D", "oneoff: 9C asks for no"],
    ]);
}

#[test]
fn freezing_and_trimming_need_a_table_that_has_them() {
    let (eight, nine) = ("hand1=AC,2C,3C,4C,5C,6C,7C,8C", "hand1=AC,2C,3C,4C,5C,6C,7C,8C,9C");
    #[rustfmt::skip]
    check(&CLASSIC, &[
        ["hand1=KC", "", "frozen=KC", "frozen: KC cannot be frozen"],
        [nine, "", "phase=trim", "phase: trim needs a hand limit"],
    ]);
    let trimming = &format!("{nine} hand2=KD phase=trim");
    #[rustfmt::skip]
    check(&CUTTLE_CARDS, &[
        ["phase=trim", nine, eight, "phase: trim needs a hand limit"],
        ["hand1=KC hand2=KD", "frozen=KC", "frozen=KD", "frozen: KD must be in the hand of player 1"],
        [trimming, "frozen=KD", "frozen=AC", "frozen: AC must be in the hand of player 2"],
        [trimming, "rest=scrap passes=2", "rest=scrap passes=3", "phase: the game is over"],
        ["hand1=KC phase=respond oneoff=AC", "", "frozen=KC", "frozen: it has no place"],
    ]);
}
