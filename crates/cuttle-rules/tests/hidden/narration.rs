//! What the narrator says, and to whom.

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{Ending, Event, Game, Narrator, Player, Viewer};

use crate::games::{card, for_random_games, game, game_under, house};

fn against_the_bot(you: Player) -> Narrator {
    Narrator::new(you).calling(you.opponent(), "the bot")
}

fn last_passage(game: &Game, reader: Player) -> String {
    against_the_bot(reader).story(game.events(reader)).pop().unwrap().to_string()
}

#[test]
fn each_move_is_told_with_what_came_of_it() {
    let sift = ("rules=beamer hand1=9C stock=AH,2H,3H", "oneoff 9C,resolve,return 2H");
    let cases = [
        (("stock=7H", "draw"), One, "You draw 7H."),
        (("stock=7H", "draw"), Two, "The bot draws a card."),
        (("rest=scrap", "pass"), Two, "The bot passes."),
        (("hand1=8C", "permanent 8C"), One, "You play 8C as glasses."),
        (
            ("hand1=9C points2=5C+JD+JH", "scuttle 9C 5C"),
            One,
            "You scuttle 5C with 9C. JH and JD go to the scrap.",
        ),
        (("hand1=JC points2=5C", "jack JC 5C"), Two, "The bot steals 5C with JC."),
        (("hand1=5C", "oneoff 5C,resolve"), Two, "5C takes effect. The bot draws 2 cards."),
        (
            ("hand1=5C hand2=2D", "oneoff 5C,counter 2D,resolve"),
            One,
            "5C is countered, and has no effect.",
        ),
        (
            ("hand1=2C points2=5C+JD", "oneoff 2C JD,resolve"),
            One,
            "2C takes effect. JD goes to the scrap. You now control 5C.",
        ),
        (
            ("hand1=3C scrap=KS", "oneoff 3C,resolve,take KS"),
            Two,
            "The bot takes KS from the scrap.",
        ),
        (
            ("rules=topdeck hand1=4C hand2=KS", "oneoff 4C,resolve,discard KS"),
            Two,
            "Chance picks a card. You discard KS.",
        ),
        (
            ("hand1=7C stock=9H", "oneoff 7C,resolve,points 9H"),
            One,
            "You play 9H from the stock for points.",
        ),
        (sift, One, "You leave 2H on top of the stock. You draw AH and 3H."),
        (sift, Two, "The bot leaves a card on top of the stock. The bot draws 2 cards."),
    ];
    for ((position, moves), reader, expected) in cases {
        assert_eq!(last_passage(&game(position, moves), reader), expected);
    }
    let forced = "turn=2 hand2=7C points2=5C stock=JC rest=stock";
    let game = game_under(&house(), forced, "oneoff 7C,resolve,jack JC 5C");
    assert_eq!(last_passage(&game, Two), "You give 5C away with JC from the stock.");
}

#[test]
fn a_look_names_a_card_that_was_known_already_and_only_to_those_who_see_it() {
    let start = "rules=beamer hand1=4C hand2=6D points1=7H stock=KS";
    let game = game(start, "oneoff 4C 7H,resolve,oneoff 6D,resolve");
    let look = |card, depth| Event::LookedAt { oneoff: crate::games::card("6D"), card, depth };
    assert!(game.events(Two).ends_with(&[look(card("7H"), 0), look(card("KS"), 1)]));
    assert_eq!(last_passage(&game, Two), "6D shows 7H and KS.");
    assert_eq!(last_passage(&game, One), "6D takes effect.");
}

#[test]
fn a_story_has_one_passage_for_each_move_and_a_question_only_for_the_mover() {
    for_random_games(30, |game, _| {
        for viewer in Viewer::ALL {
            let (narrator, view) = (Narrator::new(viewer), game.view(viewer));
            let story = narrator.story(game.events(viewer));
            assert_eq!(story.len(), game.moves().len());
            for (passage, &mv) in story.iter().zip(game.moves()) {
                assert!(passage.mv().is_none_or(|told| told == mv));
                let text = passage.to_string();
                assert!(text.ends_with('.') && !text.starts_with(char::is_lowercase), "{text}");
            }
            assert_eq!(narrator.question(&view).is_some(), !view.legal_moves().is_empty());
        }
    });
}

#[test]
fn a_question_offers_only_what_is_legal() {
    let full = "rules=cuttle-cards-1-0-1 hand1=AC,2C,3C,4C,5C,6C,7C,8C";
    let site = cuttle_rules::CLASSIC.to_builder("cuttle-cards-1-0-1");
    let site = site.hand_limit(Some(cuttle_rules::HandLimit::BarsDrawing(8))).build().unwrap();
    let cases = [
        (game("hand1=5C", ""), "Your turn. Play a card, or draw."),
        (game("hand1=JC rest=scrap", ""), "Your turn. You have no card to play, so you must pass."),
        (game_under(&site, &format!("{full} rest=stock"), ""), "Your turn. Your hand is full"),
        (game("hand1=7C stock=9H", "oneoff 7C,resolve"), "Play a card from the stock."),
        (game("hand1=7C stock=JH", "oneoff 7C,resolve"), "Discard a card from the stock."),
        (
            game("hand1=5C hand2=2D", "oneoff 5C"),
            "The bot plays 5C. Counter it? With 5C, the bot draws 2 cards.",
        ),
        (
            game("hand1=4C hand2=2D", "oneoff 4C"),
            "The bot plays 4C. Counter it? With 4C, you discard 2 cards of your choice.",
        ),
        (game("hand1=5C", "oneoff 5C"), "The bot plays 5C. You hold no counter."),
        (
            game("hand1=5C hand2=2D permanents1=QH", "oneoff 5C"),
            "The bot plays 5C. Their Queen stops",
        ),
        (
            game("hand1=5C,2C hand2=2D", "oneoff 5C,counter 2D"),
            "The bot counters your 5C. Counter back?",
        ),
    ];
    for (game, start) in cases {
        let you = game.to_move().unwrap().player().unwrap();
        let question = against_the_bot(you).question(&game.view(you)).unwrap();
        let words = format!("{} {}", question.ask(), question.help());
        assert!(words.starts_with(start), "{words}");
    }
}

#[test]
fn a_card_is_explained_by_where_it_lies() {
    let view = game("hand1=5C,TC points1=AD points2=5H,8S permanents2=8C,KH", "").view(One);
    for (name, expected) in [
        ("5C", "5C is worth 5 points. As a one-off: “Draw 2 cards.”"),
        ("TC", "TC is worth 10 points, and has no one-off."),
        ("AD", "AD scores 1 point for you."),
        ("5H", "5H scores 5 points for the bot."),
        ("8S", "8S scores 8 points for the bot."),
        ("8C", "8C tells its player: “You see the opponent's hand.”"),
        ("KH", "KH tells its player: “With 1, 2, 3 or 4 Kings your goal is 14, 10, 7 or 5.”"),
    ] {
        assert_eq!(against_the_bot(One).role(&view, card(name)), expected);
    }
}

#[test]
fn an_ending_is_told_to_each_side_with_the_names_as_text() {
    let narrator = Narrator::new(One).calling(Two, "éva\u{1b}");
    for (ending, expected) in [
        (Ending::Goal(One), "You reach your goal and win."),
        (Ending::Conceded(One), r"You concede, and éva\u{1b} wins."),
        (Ending::Timeout(Two), r"Éva\u{1b} runs out of time, and you win."),
    ] {
        assert_eq!(narrator.event(Event::Ended { ending }), expected);
    }
    let title = narrator.with_suit_signs().title("scuttle 9C 5D".parse().unwrap());
    assert_eq!(title, "Scuttle 5♦ with 9♣");
}
