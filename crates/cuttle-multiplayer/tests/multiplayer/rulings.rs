//! The rulings of `docs/multiplayer.md`, and the reason for each refusal.

use cuttle_multiplayer::{CUTTHROAT, Game, Player, Rules, State, TEAMS};
use cuttle_rules::Refusal;

use crate::{mv, played};

/// Holds the position after `moves` to each `key=value` of `fields`. `key=` says that it is empty.
#[track_caller]
fn leads(rules: &'static Rules, position: &str, moves: &str, fields: &str) {
    let state = played(rules, position, moves).state();
    let text = format!("{state} status={}", state.status().to_string().replace(' ', "-"));
    for field in fields.split(' ') {
        let key = field.split_inclusive('=').next().unwrap();
        let found = text.split(' ').find(|field| field.starts_with(key));
        assert_eq!(found.unwrap_or(key), field, "{state}");
    }
}

#[track_caller]
fn refuses(rules: &'static Rules, position: &str, moves: &str, refused: &str, code: &str) {
    let error = played(rules, position, moves).state().apply(mv(refused)).unwrap_err();
    assert_eq!(Refusal::from(error).code(), format!("move.{code}"), "{refused}: {error}");
}

#[test]
fn a_stack_goes_back_the_way_it_came() {
    let start = "hand1=8D,2S hand2=JH,2D hand3=XR";
    let taken = "points 8D, jack JH 8D, joker XR JH";
    leads(&CUTTHROAT, start, taken, "points3=8D@1+JH@2+XR");
    refuses(&CUTTHROAT, start, taken, "oneoff 2S JH", "covered");
    let undone = format!("{taken}, oneoff 2S XR, resolve, resolve");
    leads(&CUTTHROAT, start, &undone, "points2=8D@1+JH points3= scrap=2S,XR");
}

#[test]
fn what_is_above_a_bottom_card_is_scrapped_with_it() {
    let start = "hand1=9H,AC,TS points2=5D@3+JC permanents3=KS@2+XB";
    let nine = "oneoff 9H KS, resolve, resolve";
    leads(&CUTTHROAT, start, nine, "hand3=KS frozen=KS scrap=9H,XB");
    leads(&CUTTHROAT, start, "scuttle TS 5D", "points2= scrap=5D,TS,JC");
    leads(&CUTTHROAT, start, "oneoff AC, resolve, resolve", "scrap=AC,5D,JC permanents3=KS@2+XB");
}

#[test]
fn of_several_at_their_goals_the_first_clockwise_from_the_six_wins() {
    let both = "turn=2 hand2=6S points1=TC points3=TH points2=4D@1+JD,5H@3+JH";
    leads(&CUTTHROAT, both, "oneoff 6S, resolve, resolve", "status=won-3 turn=3 points1=4D,TC");
}

#[test]
fn a_counter_starts_the_asking_afresh() {
    let start = "hand1=AS hand2=2C hand3=2H points2=9D";
    leads(&CUTTHROAT, start, "oneoff AS, resolve, counter 2H", "by=3 asked=1");
    let chain = "oneoff AS, resolve, counter 2H, resolve";
    leads(&CUTTHROAT, start, &format!("{chain}, resolve"), "points2=9D turn=2 phase=");
    leads(&CUTTHROAT, start, &format!("{chain}, counter 2C, resolve, resolve"), "points2=");
    leads(&TEAMS, start, "oneoff AS, resolve", "asked=4");
}

#[test]
fn a_queen_guards_her_controller_alone() {
    let start = "hand1=XB,XR,6C,JS hand2=2D points2=3C permanents1=QC permanents2=QH";
    refuses(&CUTTHROAT, start, "", "jack JS 3C", "protected");
    refuses(&CUTTHROAT, start, "oneoff 6C", "counter 2D", "queenStopsCounter");
    leads(&CUTTHROAT, start, "joker XB QH", "permanents1=QC,QH@2+XB");
    refuses(&CUTTHROAT, "hand1=XB permanents3=QD,QS", "", "joker XB QS", "protected");
    refuses(&CUTTHROAT, "hand1=2C permanents3=QD@2+XR", "", "oneoff 2C XR", "protected");
    let partner = "hand1=JS points3=3C permanents3=QH permanents2=QD";
    leads(&TEAMS, partner, "jack JS 3C 2, resolve, resolve", "points2=3C@3+JS");
}

#[test]
fn a_frozen_card_thaws_with_its_holders_next_turn_move() {
    let start = "hand1=9C hand2=6H points3=2S";
    let nine = "oneoff 9C 2S, resolve, resolve";
    refuses(&CUTTHROAT, start, &format!("{nine}, oneoff 6H"), "counter 2S", "frozen");
    refuses(&CUTTHROAT, start, &format!("{nine}, draw"), "points 2S", "frozen");
    leads(&CUTTHROAT, start, &format!("{nine}, draw, draw"), "frozen=");
}

#[test]
fn in_teams_a_nine_answers_a_royal() {
    let start = "hand1=KH,2C hand2=9D,2D hand4=9S points1=TC,5C";
    refuses(&TEAMS, start, "permanent KH", "counter 2D", "notACounter");
    let answered = "permanent KH, counter 9D, resolve";
    leads(&TEAMS, start, &format!("{answered}, resolve"), "hand1=2C,KH frozen= status=move-2");
    refuses(&TEAMS, start, &format!("{answered}, counter 2C"), "counter 9D", "notHeld");
    refuses(
        &TEAMS,
        start,
        &format!("{answered}, counter 2C, resolve"),
        "counter 9S",
        "notACounter",
    );
    leads(&TEAMS, start, &format!("{answered}, counter 2C, resolve, resolve"), "status=won-1");
    leads(&CUTTHROAT, "hand1=KH hand2=9D points1=9C", "permanent KH", "status=won-1");
}

#[test]
fn the_one_offs_that_ask_for_a_choice() {
    let four = "oneoff 4H 3, resolve, resolve";
    leads(&CUTTHROAT, "hand1=4H hand3=AC,AD,AH", four, "left=2 seat=3 status=move-3");
    leads(&CUTTHROAT, "hand1=4H hand3=AC", &format!("{four}, discard AC"), "turn=2 scrap=AC,4H");
    let five = "oneoff 5C, resolve, resolve, discard KS";
    leads(&TEAMS, "hand1=5C,KS stock=XB,XR,7D", five, "hand1=7D,XB,XR");
    leads(&TEAMS, "hand1=3C scrap=XR", "oneoff 3C, resolve, resolve, take XR", "hand1=XR scrap=3C");
    let seven = "oneoff 7C, resolve, resolve";
    leads(
        &CUTTHROAT,
        "hand1=7C stock=JD,XB rest=scrap",
        &format!("{seven}, discard XB"),
        "stock=JD",
    );
    refuses(&CUTTHROAT, "hand1=7C stock=JD,KC", seven, "discard JD", "mustPlay");
    refuses(&CUTTHROAT, "hand1=7C stock=5D rest=scrap", seven, "oneoff 5D", "nothingToActOn");
}

#[test]
fn the_hand_limit_trims_and_passes_end_the_game() {
    leads(&TEAMS, "hand1=AC,AD,AH,AS,KC,KD,KH", "draw", "phase=trim turn=1");
    leads(&CUTTHROAT, "rest=scrap", "pass, pass, pass", "status=move-1");
    leads(&CUTTHROAT, "rest=scrap", "pass, pass, pass, pass", "status=stalemate");
    leads(&TEAMS, "passes=3 rest=scrap", "pass", "status=move-2");
    leads(&TEAMS, "passes=4 rest=scrap", "pass", "status=stalemate");
}

#[test]
fn each_refusal_names_its_rule() {
    let start = "hand1=2C,3C,4C,6C,8C,JC,XB hand3=AS points1=AC points2=9D points3=AH";
    for (refused, code) in [
        ("pass", "stockNotEmpty"),
        ("resolve", "wrongPhase"),
        ("points KS", "notHeld"),
        ("points XB", "notANumber"),
        ("permanent JC", "notAPermanent"),
        ("jack XB 9D 1", "notAJack"),
        ("joker JC 9D 1", "notAJoker"),
        ("joker XB 9D 1", "wrongTarget"),
        ("jack JC 9D", "seatMissing"),
        ("jack JC 9D 2", "sameController"),
        ("jack JC TS 1", "notInPlay"),
        ("scuttle 8C 9D", "tooLow"),
        ("scuttle 8C AH", "ownCard"),
        ("oneoff 8C", "noEffect"),
        ("oneoff 2C", "targetMissing"),
        ("oneoff 3C", "nothingToActOn"),
        ("oneoff 4C 2", "nothingToActOn"),
        ("oneoff 4C 3", "notAnOpponent"),
        ("oneoff 6C 9D", "targetUnwanted"),
        ("oneoff 6C 2", "seatUnwanted"),
    ] {
        refuses(&TEAMS, start, "", refused, code);
    }
    refuses(&CUTTHROAT, start, "", "oneoff 4C 4", "noSuchSeat");
    refuses(&CUTTHROAT, start, "", "jack JC 9D 1", "seatUnwanted");
}

#[test]
fn a_secure_deal_is_a_new_valid_deal_each_time() {
    let [first, second] = [(); 2].map(|()| State::deal_secure(&TEAMS).unwrap());
    assert_ne!(first, second);
    assert_eq!(first.to_string().parse(), Ok(first));
    assert_eq!((first.hand(Player::Four).len(), first.stock().len()), (5, 34));
}

#[test]
fn undo_forgets_what_the_move_showed() {
    let mut game = played(&CUTTHROAT, "hand1=8S hand2=KC", "permanent 8S");
    assert!(game.undo());
    assert_eq!(game, Game::new(game.start()));
    assert!(!game.undo());
}
