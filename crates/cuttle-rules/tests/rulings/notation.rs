//! Text and numbers for cards, moves and positions.

use cuttle_rules::{Card, CardSet, MAX_TEXT_LEN, Move, ParseError, SetupError};

use crate::tables::parse;
use crate::{card, position};

#[test]
fn every_move_round_trips_by_index_text_and_action() {
    assert_eq!(Move::all().count(), 8479);
    for (index, mv) in Move::all().enumerate() {
        assert_eq!((mv.index(), Move::from_index(index)), (index, Some(mv)));
        assert_eq!(mv.to_string().parse(), Ok(mv));
        assert_eq!(format!("{mv:#}").parse(), Ok(mv));
        assert_eq!(Move::from(mv.action()), mv);
    }
    assert!(Move::all().is_sorted_by(|a, b| a < b));
    assert_eq!((Move::from_index(Move::COUNT), Move::from_index(usize::MAX)), (None, None));
}

#[test]
fn move_indices_never_change() {
    for (index, text) in [
        (0, "draw"),
        (1, "pass"),
        (2, "resolve"),
        (3, "points AC"),
        (55, "permanent AC"),
        (107, "oneoff AC"),
        (159, "counter AC"),
        (211, "take AC"),
        (263, "discard AC"),
        (366, "return KS"),
        (368, "scuttle AC AD"),
        (3123, "jack AD AC"),
        (8478, "oneoff KS KS"),
    ] {
        assert_eq!(Move::from_index(index).unwrap().to_string(), text);
    }
}

#[test]
fn a_position_is_written_in_one_form() {
    let typed = "\u{feff} COUNTERS=2s,2♦\ttarget=jc  oneoff=9c phase=Respond passes=0 frozen= \
                 Points2=10♥\u{fe0f}+js+jc, 3♢ hand1=KS, ac stock=5H,4H rest=SCRAP\r\n";
    let state = parse(typed).unwrap();
    let canonical = format!(
        "rules=classic turn=1 hand1=AC,KS points2=3D,TH+JS+JC scrap={} stock=5H,4H phase=respond \
         oneoff=9C target=JC counters=2D,2S",
        state.scrap()
    );
    assert_eq!(state.to_string(), canonical);
}

#[test]
fn the_rest_goes_under_the_named_stock_in_card_order() {
    let top: Vec<Card> = position("hand1=AD stock=KS,5H").stock().take(4).collect();
    assert_eq!(top, ["KS", "5H", "AC", "AH"].map(card));
}

#[test]
fn a_move_is_read_as_people_type_it() {
    assert_eq!(" One-Off\t9♧  10♠ ".parse(), Ok(Move::oneoff_at(card("9C"), card("TS"))));
}

#[test]
fn a_bad_move_names_the_word_or_the_usage() {
    for (text, start) in [
        ("", "an empty text is not a move"),
        ("play 7H", "`play` is not a move"),
        ("points 1H", "`1H` is not a card"),
        ("draw 7H", "`draw` takes no card"),
        ("points", "`points` takes one card"),
        ("points 7H 5C", "`points` takes one card"),
        ("scuttle 7H", "`scuttle` takes a card and its target"),
        ("jack JC 7H 5C", "`jack` takes a card and its target"),
        ("oneoff 2C KD KH", "`oneoff` takes a card, and its target if it has one"),
    ] {
        let error = text.parse::<Move>().unwrap_err().to_string();
        assert!(error.starts_with(start), "{text}: {error}");
    }
}

#[test]
fn a_bad_position_names_the_field() {
    for (text, start) in [
        ("hand1", "`hand1` is not a field"),
        ("hand3=AC", "`hand3` is not a key"),
        ("turn=1 TURN=1", "turn is given twice"),
        ("turn=3", "turn: `3` is not a player"),
        ("hand1=AC,ac", "hand1: AC is named twice"),
        ("hand1=AC,", "hand1: an empty text is not a card"),
        ("points1=5C+", "points1: an empty text is not a card"),
        ("passes=256", "passes: `256` is not a small whole number"),
        ("left=+1", "left: `+1` is not a small whole number"),
        ("phase=end", "phase: `end` is not a phase"),
        ("rest=hand", "rest: `hand` is not stock or scrap"),
        ("rules=my_rules", "rules: `my_rules` is not a name"),
        ("rules=other", "rules: `other` is not a known rule set"),
        ("hand1=2H 7D", "hand1: `2H 7D` is not a card (commas"),
    ] {
        let error = parse(text).unwrap_err().to_string();
        assert!(error.starts_with(start), "{text}: {error}");
    }
    assert_eq!(parse(""), Err(SetupError::Missing { cards: CardSet::ALL }.into()));
}

#[test]
fn text_is_read_up_to_its_limit() {
    let padded = |text: &str, len: usize| format!("{text:len$}");
    assert_eq!(MAX_TEXT_LEN, 4096);
    assert_eq!(padded("draw", 4096).parse(), Ok(Move::DRAW));
    assert_eq!(padded("draw", 4097).parse::<Move>(), Err(ParseError::TooLong));
    assert_eq!(parse(&padded("rest=stock", 4096)), Ok(position("")));
    assert_eq!(parse(&padded("rest=stock", 4097)), Err(ParseError::TooLong));
}

#[test]
fn an_error_quotes_at_most_40_characters_and_no_control_code() {
    let error = |text: &str| text.parse::<Card>().unwrap_err().to_string();
    assert!(error(&"é".repeat(40)).starts_with(&format!("`{}` is", "é".repeat(40))));
    assert!(error(&"é".repeat(41)).starts_with(&format!("`{}…` is", "é".repeat(40))));
    assert!(error("\x1b[2J").starts_with("`\\u{1b}[2J` is"));
}

#[test]
fn a_width_pads_the_whole_value() {
    let mv: cuttle_rules::Move = "scuttle 7H 5C".parse().unwrap();
    let (card, cards) = (crate::card("TH"), crate::cards("AC,2C"));
    assert_eq!(format!("{card:>4}|{cards:7}|{mv:#15}|"), "  TH|AC,2C  |scuttle 7♥ 5♣  |");
    let status = crate::position("").status();
    assert_eq!(format!("{:2}|{:2}|{status:>7}", card.rank(), card.suit()), "T |H | move 1");
}

#[test]
fn a_suit_is_read_as_in_a_card() {
    use cuttle_rules::Suit;
    assert_eq!(["h", "♥\u{fe0f}", " H "].map(|text| text.parse().ok()), [Some(Suit::Hearts); 3]);
    assert!(["", "7H", "HH"].iter().all(|text| text.parse::<Suit>().is_err()));
}

#[test]
fn the_indices_of_cards_and_the_bits_of_sets_never_change() {
    let cards = crate::cards("AC,AS,2C,KS");
    assert_eq!(Vec::from_iter(cards.iter().map(|card| card.index())), [0, 3, 4, 51]);
    assert_eq!(cards.bits(), 1 << 51 | 0b1_1001);
    assert_eq!([cards.bits(), 1 << 52].map(CardSet::from_bits), [Some(cards), None]);
}
