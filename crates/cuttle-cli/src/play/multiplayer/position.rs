//! The start that `--position` lays out.

use anyhow::{Context, Result, ensure};
use cuttle_multiplayer::{Card, CardSet, Player, Rules, State};
use cuttle_rules::{MAX_TEXT_LEN, ParseError};

use crate::play::randomness::Randomness;

/// Reads `text`, and deals the cards that it does not name to each `??` and to `rest=stock`.
pub(crate) fn fill_position(
    rules: &'static Rules,
    text: &str,
    randomness: Randomness,
) -> Result<State> {
    ensure!(text.len() <= MAX_TEXT_LEN, ParseError::TooLong);
    let words = text.split(|it: char| it.is_whitespace() || "=,+@".contains(it));
    let named: CardSet = words.filter_map(|word| word.parse::<Card>().ok()).collect();
    let mut spare = Vec::from_iter(CardSet::ALL - named);
    randomness.shuffle(&mut spare)?;

    let (mut filled, mut unknown) = (text.to_owned(), CardSet::EMPTY);
    while let Some(place) = filled.find("??") {
        let card = spare.pop().context("there are more `??` than cards left to stand for")?;
        filled.replace_range(place..place + 2, &card.to_string());
        unknown |= card;
    }
    let state = State::parse(rules, &filled)?;
    let hands = CardSet::from_iter(Player::ALL.map(|player| state.hand(player)));
    let stock = CardSet::from_iter(state.stock());
    ensure!((unknown - hands - stock).is_empty(), "only a hand or the stock can hold a `??`");

    // The reader has put the rest under the stock in card order, which the person would know.
    let given = state.stock().filter(|card| !spare.contains(card));
    let shuffled = given.chain(spare.iter().copied().filter(|&card| stock.contains(card)));
    let field = |cards: Vec<Card>| {
        format!("stock={}", Vec::from_iter(cards.iter().map(Card::to_string)).join(","))
    };
    let (old, new) = (field(state.stock().collect()), field(shuffled.collect()));
    Ok(state.to_string().replace(&old, &new).parse()?)
}
