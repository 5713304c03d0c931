//! Reading cards, seats, stacks and moves.

use alloc::vec::Vec;
use core::str::FromStr;

use cuttle_rules::{MAX_TEXT_LEN, ParseError};

use crate::cards::{Card, CardSet};
use crate::moves::{Action, Move};
use crate::player::{Player, Viewer};
use crate::stacks::Stack;

/// `text` without a byte-order mark or outer white space, unless it is past the limit.
pub(super) fn admit(text: &str) -> Result<&str, ParseError> {
    let short = (text.len() <= MAX_TEXT_LEN).then_some(text).ok_or(ParseError::TooLong)?;
    Ok(short.trim_start_matches('\u{feff}').trim())
}

pub(super) fn unexpected(text: &str, expected: &'static str, hint: &'static str) -> ParseError {
    ParseError::Unexpected { text: text.into(), expected, hint: Some(hint) }
}

/// Reads items separated by commas.
pub(super) fn list<T: FromStr<Err = ParseError>>(text: &str) -> Result<Vec<T>, ParseError> {
    admit(text)?.split(',').filter(|_| !text.trim().is_empty()).map(str::parse).collect()
}

/// A card of `cuttle-rules`, or `XB` or `XR` in either case.
impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Card, ParseError> {
        match admit(text)? {
            word if word.eq_ignore_ascii_case("XB") => Ok(Card::BLACK_JOKER),
            word if word.eq_ignore_ascii_case("XR") => Ok(Card::RED_JOKER),
            word => word.parse::<cuttle_rules::Card>().map(Card::from).map_err(|_| {
                unexpected(word, "a card", "one of A23456789TJQK and one of CDHS, or XB or XR")
            }),
        }
    }
}

/// Cards separated by commas, in any order.
impl FromStr for CardSet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<CardSet, ParseError> {
        let cards: Vec<Card> = list(text)?;
        let set = CardSet::from_iter(cards.iter().copied());
        let repeats = || unexpected(text, "a set of cards", "it names a card twice");
        (set.len() == cards.len()).then_some(set).ok_or_else(repeats)
    }
}

/// `1` to `4`.
impl FromStr for Player {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Player, ParseError> {
        match admit(text)?.as_bytes() {
            &[digit @ b'1'..=b'4'] => Ok(Player::ALL[usize::from(digit - b'1')]),
            _ => Err(unexpected(text.trim(), "a player", "1 to 4")),
        }
    }
}

/// `1` to `4`, or `spectator`.
impl FromStr for Viewer {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Viewer, ParseError> {
        if admit(text)?.eq_ignore_ascii_case("spectator") {
            return Ok(Viewer::Spectator);
        }
        let wrong = |_| unexpected(text.trim(), "a player", "1 to 4, or the word spectator");
        text.parse().map(Viewer::Player).map_err(wrong)
    }
}

/// From the bottom up, each covered card with a seat: `7H@1+JC@2+XB`.
impl FromStr for Stack {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Stack, ParseError> {
        let mut parts = admit(text)?.rsplit('+');
        let mut card = parts.next().unwrap_or_default().parse()?;
        let mut covers = Vec::new();
        for part in parts {
            let lacks_seat = || unexpected(part, "a covered card", "it has a seat, as in 7H@1+JC");
            let (below, seat) = part.split_once('@').ok_or_else(lacks_seat)?;
            covers.insert(0, (card, seat.parse()?));
            card = below.parse()?;
        }
        Ok(Stack { card, covers })
    }
}

/// Each verb, and what follows it.
const VERBS: [(&str, &str); 12] = [
    ("draw", "no card"),
    ("pass", "no card"),
    ("resolve", "no card"),
    ("points", "one card"),
    ("permanent", "one card"),
    ("scuttle", "a card and its target"),
    ("jack", "a card and its target, and in teams a seat"),
    ("joker", "a card and its target, and in teams a seat"),
    ("oneoff", "a card, and its target or seat if it has one"),
    ("counter", "one card"),
    ("take", "one card"),
    ("discard", "one card"),
];

/// As `Display` writes it, in any letter case and with any spacing. `one-off` is read too.
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Move, ParseError> {
        let mut words = admit(text)?.split_whitespace();
        let typed = words.next().unwrap_or_default();
        let word = if typed.eq_ignore_ascii_case("one-off") { "oneoff" } else { typed };
        let known = VERBS.into_iter().find(|(verb, _)| verb.eq_ignore_ascii_case(word));
        let (verb, usage) = known
            .ok_or_else(|| unexpected(word, "a move", "such as draw, points 7H or joker XB KD"))?;
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        Ok(Move(match (verb, &Vec::from_iter(words)[..]) {
            ("draw", []) => Action::Draw,
            ("pass", []) => Action::Pass,
            ("resolve", []) => Action::Resolve,
            ("points", [card]) => Action::Points { card: card.parse()? },
            ("permanent", [card]) => Action::Permanent { card: card.parse()? },
            ("scuttle", [card, target]) => {
                Action::Scuttle { card: card.parse()?, target: target.parse()? }
            }
            ("jack" | "joker", [card, target, seat @ ..]) if seat.len() <= 1 => {
                let (card, target) = (card.parse()?, target.parse()?);
                let seat = seat.first().map(|seat| seat.parse()).transpose()?;
                match verb {
                    "jack" => Action::Jack { card, target, seat },
                    _ => Action::Joker { card, target, seat },
                }
            }
            ("oneoff", [card]) => Action::OneOff { card: card.parse()? },
            ("oneoff", [card, seat]) if is_number(seat) => {
                Action::OneOffAgainst { card: card.parse()?, seat: seat.parse()? }
            }
            ("oneoff", [card, target]) => {
                Action::OneOffAt { card: card.parse()?, target: target.parse()? }
            }
            ("counter", [card]) => Action::Counter { card: card.parse()? },
            ("take", [card]) => Action::Take { card: card.parse()? },
            ("discard", [card]) => Action::Discard { card: card.parse()? },
            _ => return Err(ParseError::Arguments { verb, usage }),
        }))
    }
}
