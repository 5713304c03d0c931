//! Keys and words as people type them, and the nearest known one to a miss.

use cuttle_rules::{Rank, RulesError};

use super::entry::Topic;
use super::error::Cause;
use super::likeness::{nearest, same_word};

const RANKS: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];

/// Keys for rules that people play and no rule set can have, each with what holds instead.
const UNSUPPORTED: [(&[&str], &str); 3] = [
    (
        &["players", "player_count", "num_players"],
        "house rules are for two players. For three or four, play `cutthroat` or `teams` \
         (`cuttle rules teams`, or the crate cuttle-multiplayer)",
    ),
    (
        &["jokers", "joker"],
        "the deck is always 52 cards in a game for two. `cutthroat` and `teams`, for three and four, \
         have Jokers (`cuttle rules teams`, or the crate cuttle-multiplayer)",
    ),
    (&["reshuffle", "reshuffle_scrap"], "the scrap is never reshuffled into the stock"),
];

/// The one of the `known` parts of `section` that `key` stands for.
pub(super) fn key(key: &str, section: Topic, known: &[Topic]) -> Result<Topic, Cause> {
    let among = |topics: &[Topic]| topics.iter().copied().find(|t| same_word(t.name(), key));
    if let Some(topic) = among(known) {
        return Ok(topic);
    }
    let is_asked = |(keys, _): &(&[&str], _)| keys.iter().any(|other| same_word(other, key));
    if let Some((_, always)) = UNSUPPORTED.into_iter().find(is_asked) {
        return Err(Cause::Unsupported { key: key.to_owned(), always });
    }
    let at_top = section == Topic::Table;
    if let Some(setting) = among(&Topic::Table.parts()).filter(|_| !at_top) {
        return Err(Cause::Misplaced { key: setting.name() });
    }
    match (section, rank(key, &[])) {
        (Topic::OneOffs, rank) => match rank? {
            rank if rank.is_number() => Ok(Topic::OneOff(rank)),
            rank => Err(Cause::Table(RulesError::FaceCardEffect { rank }.into())),
        },
        (_, Ok(_)) if at_top => Err(Cause::MisplacedRank { key: key.to_owned() }),
        _ => {
            let known = Vec::from_iter(known.iter().map(|topic| topic.name()));
            Err(Cause::UnknownKey { key: key.to_owned(), nearest: nearest(key, &known), known })
        }
    }
}

/// The place of `word` among the `known` values of `key`.
pub(super) fn word(key: &str, word: &str, known: &[&'static str]) -> Result<usize, Cause> {
    known.iter().position(|known| same_word(known, word)).ok_or_else(|| {
        let (key, nearest) = (key.to_owned(), nearest(word, known));
        Cause::UnknownWord { key, word: word.to_owned(), nearest, known: known.into() }
    })
}

/// A rank as in the notation, or by its name. A miss may be meant as one of the `others`.
pub(super) fn rank(word: &str, others: &[&'static str]) -> Result<Rank, Cause> {
    let named = Rank::ALL.into_iter().find(|rank| same_word(RANKS[rank.index()], word));
    named.or_else(|| word.parse().ok()).ok_or_else(|| {
        let nearest = nearest(word, &[&RANKS[..Rank::NUMBERS.len()], others].concat());
        Cause::UnknownRank { word: word.to_owned(), nearest }
    })
}
