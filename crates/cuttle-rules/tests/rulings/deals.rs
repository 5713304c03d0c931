//! New games, from a seed and from a deck.

use std::collections::HashSet;

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{Card, Prompt, Setup, SetupError, State};

use crate::tables::CLASSIC;
use crate::{card, cards, position};

#[test]
fn a_deck_is_dealt_from_the_top() {
    let state = State::from_deck(&CLASSIC, &Card::ALL).unwrap();
    assert_eq!(state, position("hand1=AC,AD,AH,AS,2C hand2=2D,2H,2S,3C,3D,3H"));
}

#[test]
fn a_deck_holds_each_card_once() {
    let short = State::from_deck(&CLASSIC, &Card::ALL[1..]);
    assert_eq!(short, Err(SetupError::MissingFromDeck { cards: cards("AC") }));
    let repeated = SetupError::RepeatedInDeck { card: card("AC") };
    let mut deck = Card::ALL.to_vec();
    deck.push(card("AC"));
    assert_eq!(State::from_deck(&CLASSIC, &deck), Err(repeated.clone()));
    deck.swap_remove(1);
    assert_eq!(State::from_deck(&CLASSIC, &deck), Err(repeated));
}

#[test]
fn a_table_deals_from_nothing_to_the_whole_deck() {
    for deal in [[0, 0], [6, 6], [0, 26], [26, 26]] {
        let rules = CLASSIC.to_builder("house").deal(deal).build().unwrap();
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
    let edges = [
        (
            0,
            "hand1=2C,4S,5C,6S,QC hand2=AC,AD,AH,7S,8D,JC stock=AS,3C,JS,9C,8H,TC,KH,KD,KS,6D,JH,\
             3D,5S,5H,TS,KC,3H,9H,8C,TH,2H,8S,4H,2S,QH,4D,5D,2D,4C,QD,JD,7D,TD,9S,6C,6H,7C,9D,3S,\
             QS,7H",
        ),
        (
            1,
            "hand1=AC,2C,9C,TH,JH hand2=3H,4S,7S,TD,TS,KC stock=KH,5D,9S,6D,7D,3C,4H,2D,TC,5S,8S,\
             7C,6H,QH,KS,3S,QC,8H,4D,JC,4C,5H,AS,2H,QS,6S,3D,9D,6C,8D,KD,9H,AH,JS,7H,8C,JD,5C,AD,\
             2S,QD",
        ),
        (
            u64::MAX,
            "hand1=5H,6D,7C,9H,JC hand2=2D,5S,6S,9S,TD,TS stock=JH,8S,8D,TH,QH,6H,9C,QD,TC,4H,7H,\
             2C,5D,3D,4C,2H,2S,4D,8C,JD,7D,KD,9D,3C,QC,8H,5C,KS,3S,KH,AH,AC,7S,3H,AD,JS,AS,QS,KC,\
             6C,4S",
        ),
    ];
    for (seed, dealt) in edges {
        assert_eq!(State::deal(&CLASSIC, seed), position(dealt));
    }
}

#[test]
fn seeds_put_every_card_in_every_place() {
    let rules = CLASSIC.to_builder("house").deal([0, 0]).build().unwrap();
    let mut seen = HashSet::new();
    for seed in 0..1000 {
        seen.extend(State::deal(&rules, seed).stock().enumerate());
    }
    assert_eq!(seen.len(), 52 * 52);
}
