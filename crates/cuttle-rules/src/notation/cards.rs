//! Reading cards, lists of cards and players.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{ParseError, admit};
use crate::cards::{Card, CardSet, Player, Rank, Suit};
use crate::setup::Stack;
use crate::text::padded;
use crate::view::Viewer;

fn rank(text: &str) -> Option<Rank> {
    match text.as_bytes() {
        b"10" => Some(Rank::Ten),
        [letter] => {
            let letter = char::from(letter.to_ascii_uppercase());
            Rank::ALL.into_iter().find(|rank| rank.letter() == letter)
        }
        _ => None,
    }
}

fn suit(sign: char) -> Option<Suit> {
    match sign.to_ascii_uppercase() {
        'C' | '♣' | '♧' => Some(Suit::Clubs),
        'D' | '♦' | '♢' => Some(Suit::Diamonds),
        'H' | '♥' | '♡' => Some(Suit::Hearts),
        'S' | '♠' | '♤' => Some(Suit::Spades),
        _ => None,
    }
}

/// The suit that ends `text`, and what stands before it.
fn last_suit(text: &str) -> Option<(&str, Suit)> {
    // Keyboards put a variation selector after a suit sign, to ask for text or for an emoji.
    let mut chars = text.strip_suffix(['\u{fe0e}', '\u{fe0f}']).unwrap_or(text).chars();
    let suit = suit(chars.next_back()?)?;
    Some((chars.as_str(), suit))
}

fn card(text: &str) -> Option<Card> {
    let (before, suit) = last_suit(text)?;
    Some(Card::new(rank(before)?, suit))
}

/// Reads items separated by commas. An empty text has none.
pub(super) fn list<T: FromStr<Err = ParseError>>(text: &str) -> Result<Vec<T>, ParseError> {
    match admit(text)? {
        "" => Ok(Vec::new()),
        items => items.split(',').map(str::parse).collect(),
    }
}

/// One of `A23456789TJQK` in either case, or `10`.
impl FromStr for Rank {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Rank, ParseError> {
        let text = admit(text)?;
        rank(text).ok_or_else(|| ParseError::hinted(text, "a rank", "one of A23456789TJQK"))
    }
}

/// One of `CDHS` in either case, or a suit's sign.
impl FromStr for Suit {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Suit, ParseError> {
        let text = admit(text)?;
        let suit = last_suit(text).and_then(|(before, suit)| before.is_empty().then_some(suit));
        suit.ok_or_else(|| ParseError::hinted(text, "a suit", "one of CDHS"))
    }
}

/// A rank, then a suit as a letter or a sign: `TH`, `th`, `10♥`.
impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Card, ParseError> {
        let text = admit(text)?;
        card(text).ok_or_else(|| {
            let hint = match text.contains(char::is_whitespace) {
                true => "commas part the cards of a list",
                false => "one of A23456789TJQK, then one of CDHS",
            };
            ParseError::hinted(text, "a card", hint)
        })
    }
}

/// Cards separated by commas, in any order, each at most once.
impl FromStr for CardSet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<CardSet, ParseError> {
        let mut set = CardSet::EMPTY;
        match list(text)?.into_iter().find(|&card| !set.insert(card)) {
            Some(card) => Err(ParseError::RepeatedCard { card }),
            None => Ok(set),
        }
    }
}

/// A card, then its Jacks from the bottom up: `TH+JS+JC`.
impl FromStr for Stack {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Stack, ParseError> {
        let mut cards = admit(text)?.split('+');
        let card = cards.next().unwrap_or_default().parse()?;
        Ok(Stack { card, jacks: cards.map(str::parse).collect::<Result<_, _>>()? })
    }
}

/// A card, then its Jacks from the bottom up: `TH+JS+JC`.
impl fmt::Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(self, f, |f| {
            self.card.fmt(f)?;
            self.jacks.iter().try_for_each(|jack| f.write_str("+").and_then(|()| jack.fmt(f)))
        })
    }
}

/// `1` or `2`.
impl FromStr for Player {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Player, ParseError> {
        match admit(text)? {
            "1" => Ok(Player::One),
            "2" => Ok(Player::Two),
            other => Err(ParseError::hinted(other, "a player", "1 or 2")),
        }
    }
}

/// `1`, `2` or `spectator`.
impl FromStr for Viewer {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Viewer, ParseError> {
        match admit(text)? {
            word if word.eq_ignore_ascii_case("spectator") => Ok(Viewer::Spectator),
            word => word
                .parse()
                .map(Viewer::Player)
                .map_err(|_| ParseError::hinted(word, "a player", "1 or 2, or the word spectator")),
        }
    }
}
