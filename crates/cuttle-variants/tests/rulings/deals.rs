//! New games, from a seed and from a deck.

use std::collections::HashSet;

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{Card, Field, Prompt, Setup, SetupError, State};
use cuttle_variants::CLASSIC;

use crate::{card, cards, position};

#[test]
fn a_deck_is_dealt_from_the_top() {
    let state = State::from_deck(&CLASSIC, &Card::ALL).unwrap();
    assert_eq!(state, position("hand1=AC,AD,AH,AS,2C hand2=2D,2H,2S,3C,3D,3H"));
}

#[test]
fn a_deck_holds_each_card_once() {
    let short = State::from_deck(&CLASSIC, &Card::ALL[1..]);
    assert_eq!(short, Err(SetupError::Missing { cards: cards("AC") }));
    let repeated =
        SetupError::Repeated { card: card("AC"), first: Field::Stock, second: Field::Stock };
    let mut deck = Card::ALL.to_vec();
    deck.push(card("AC"));
    assert_eq!(State::from_deck(&CLASSIC, &deck), Err(repeated.clone()));
    deck.swap_remove(1);
    assert_eq!(State::from_deck(&CLASSIC, &deck), Err(repeated));
}

#[test]
fn a_table_deals_from_nothing_to_the_whole_deck() {
    for deal in [[0, 0], [6, 6], [0, 26], [26, 26]] {
        let rules = CLASSIC.to_builder().deal(deal).build().unwrap();
        for state in [State::deal(&rules, 3), State::from_deck(&rules, &Card::ALL).unwrap()] {
            assert_eq!([One, Two].map(|player| state.hand(player).len() as u8), deal);
            assert_eq!((state.turn(), state.prompt()), (One, Some(Prompt::Turn)));
            assert_eq!(Setup::from(state).build(&rules), Ok(state));
        }
    }
}

#[test]
fn a_seed_gives_the_same_deal_for_ever() {
    let dealt = position(
        "hand1=5S,7H,8C,QS,KH hand2=2C,3D,5C,6H,7C,KC stock=QD,QC,4C,8H,6S,4S,8S,AC,7D,JC,TH,3S,6C,\
         4H,3C,9C,AH,TS,AD,QH,6D,2D,AS,9H,JH,KS,JD,8D,5D,7S,3H,TC,4D,2H,JS,2S,KD,9D,5H,9S,TD",
    );
    assert_eq!(State::deal(&CLASSIC, 42), dealt);
}

#[test]
fn seeds_put_every_card_in_every_place() {
    let rules = CLASSIC.to_builder().deal([0, 0]).build().unwrap();
    let mut seen = HashSet::new();
    for seed in 0..1000 {
        seen.extend(State::deal(&rules, seed).stock().enumerate());
    }
    assert_eq!(seen.len(), 52 * 52);
}
