//! What a view says of its legal moves.

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{CLASSIC, Move, Viewer};

use crate::games::{card, for_random_games, game, game_under, house};

#[test]
fn each_kind_of_move_says_what_it_does() {
    let chain = "hand1=5C,2C hand2=2D";
    let cases = [
        ("hand1=5C", "", "draw", "Take the top card of the stock."),
        ("rest=scrap", "", "pass", "Do nothing."),
        ("passes=2 rest=scrap", "", "pass", "End the game in a stalemate."),
        ("hand1=TH points1=5C", "", "points TH", "Go up to 15 of 21 points."),
        ("hand1=TH points1=5C,6C", "", "points TH", "Go up to 21 of 21 points, and win."),
        ("hand1=KH", "", "permanent KH", "Make your goal 14 points."),
        (
            "hand1=KH points1=TC permanents1=KC",
            "",
            "permanent KH",
            "Make your goal 10 points, and win.",
        ),
        ("hand1=8H", "", "permanent 8H", "Put on glasses. You see the opponent's hand."),
        (
            "hand1=7H points2=5C",
            "",
            "scuttle 7H 5C",
            "Scrap the opponent's 5C along with this card.",
        ),
        ("hand1=JH points2=5C", "", "jack JH 5C", "Steal the opponent's 5C."),
        (
            "hand1=JH points1=TC,6C points2=5C",
            "",
            "jack JH 5C",
            "Steal the opponent's 5C, and win.",
        ),
        ("hand1=5C", "", "oneoff 5C", "Draw 2 cards."),
        (chain, "oneoff 5C", "counter 2D", "Stop the opponent's one-off."),
        (chain, "oneoff 5C", "resolve", "Let it happen."),
        (chain, "oneoff 5C,counter 2D", "counter 2C", "Stop the opponent's counter."),
        (chain, "oneoff 5C,counter 2D", "resolve", "Let your one-off be stopped."),
        ("hand1=3C scrap=KS", "oneoff 3C,resolve", "take KS", "Put it in your hand."),
        ("hand1=4C hand2=KS", "oneoff 4C,resolve", "discard KS", "Put it on the scrap."),
        (
            "rules=beamer hand1=9C stock=AH",
            "oneoff 9C,resolve",
            "return AH",
            "Leave it on top of the stock.",
        ),
    ];
    for (position, moves, mv, label) in cases {
        let game = game(position, moves);
        let view = game.view(game.to_move().unwrap().player().unwrap());
        assert_eq!(view.label(mv.parse().unwrap()).unwrap().to_string(), label);
    }
}

#[test]
fn a_label_follows_the_house_rules() {
    let two = "turn=2 hand2=9C points2=5C permanents1=KS rest=stock";
    let forced = "turn=2 hand2=7C points2=5C stock=JC rest=stock";
    let cases = [
        ("hand1=AC rest=stock", "", "points AC", "Go up to 1 of 1 point, and win."),
        ("turn=2 hand2=KC rest=stock", "", "permanent KC", "Make your goal 8 points."),
        (two, "", "oneoff 9C KS", "At the opponent's KS, and one more: "),
        (two, "oneoff 9C KS", "take 5C", "Aim the one-off at your own 5C too."),
        (forced, "oneoff 7C,resolve", "jack JC 5C", "Give your own 5C to the opponent, and lose."),
    ];
    for (position, moves, mv, start) in cases {
        let game = game_under(&house(), position, moves);
        let label = game.view(game.state().turn()).label(mv.parse().unwrap()).unwrap().to_string();
        assert!(label.starts_with(start), "{label}");
    }
}

#[test]
fn the_label_of_a_permanent_or_a_counter_follows_the_rule_set() {
    let lax = CLASSIC.to_builder("lax").queens_protect_themselves(true).queens_stop_counters(false);
    let (lax, beamer) = (lax.build().unwrap(), *game("rules=beamer", "").rules());
    let cases = [
        (&CLASSIC, "", "permanent QH", "each other. The opponent cannot counter your cards."),
        (&beamer, "", "permanent QH", "Queens. The opponent cannot counter your cards."),
        (&lax, "", "permanent QH", "the Queen included. The opponent can still counter."),
        (&beamer, "", "permanent 8H", "When you pick from their hand, you pick face up."),
        (&beamer, "oneoff 6H", "counter AD", "They then move again."),
        (&beamer, "oneoff 6H,counter AD", "resolve", "be stopped, and move again."),
    ];
    for (rules, moves, mv, end) in cases {
        let game = game_under(rules, "hand1=QH,8H,6H hand2=AD rest=stock", moves);
        let view = game.view(game.to_move().unwrap().player().unwrap());
        let label = view.label(mv.parse().unwrap()).unwrap().to_string();
        assert!(label.ends_with(end), "{label}");
    }
}

#[test]
fn a_target_is_named_with_its_controller_and_on_request_with_its_sign() {
    let view = game("hand1=2C points1=5C+JD permanents2=KS", "").view(One);
    let label = |target| view.label(Move::oneoff_at(card("2C"), card(target))).unwrap();
    assert!(label("JD").to_string().starts_with("At your own JD: "));
    assert!(format!("{:#}", label("KS")).starts_with("At the opponent's K♠: "));
}

#[test]
fn the_options_are_the_legal_moves_taken_apart() {
    for_random_games(40, |game, _| {
        for view in Viewer::ALL.map(|viewer| game.view(viewer)) {
            assert!(view.options().iter().map(|option| option.mv()).eq(view.legal_moves()));
            for option in view.options() {
                let cards = option.card().into_iter().chain(option.target());
                let text = cards.fold(option.kind().into(), |text, card| format!("{text} {card}"));
                assert_eq!(text, option.mv().to_string());
                assert!(option.label().ends_with('.'), "{option:?}");
            }
        }
    });
}

#[test]
fn a_game_that_was_conceded_has_no_options() {
    let mut game = game("hand1=5C", "");
    game.concede(Two).unwrap();
    assert!(game.view(One).options().is_empty() && game.view(One).label(Move::DRAW).is_none());
}
