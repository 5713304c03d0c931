//! The `arbitrary` feature reaches what it says it does. The other properties lean on that.

use std::collections::HashSet;
use std::hash::Hash;
use std::mem::discriminant;

use arbitrary::{Arbitrary, Unstructured};
use cuttle_rules::{
    Card, CardSet, Effect, HandLimit, Move, Outcome, Player, Position, Rank, Rules, Setup, State,
    Suit,
};
use cuttle_variants::CLASSIC;
use fastrand::Rng;

use crate::games::{arbitrary, bytes};

fn sample<T: for<'a> Arbitrary<'a>>(count: usize) -> Vec<T> {
    let mut rng = Rng::with_seed(1);
    (0..count).map(|_| arbitrary(&mut rng)).collect()
}

fn distinct<T: Eq + Hash>(values: impl IntoIterator<Item = T>) -> usize {
    values.into_iter().collect::<HashSet<_>>().len()
}

#[test]
fn every_card_and_verb_occurs() {
    assert_eq!(distinct(sample::<Card>(1000)), 52);
    assert_eq!(distinct(sample::<Rank>(200)), 13);
    assert_eq!(distinct(sample::<Suit>(50)), 4);
    assert_eq!(distinct(sample::<Player>(20)), 2);
    assert_eq!(distinct(sample::<CardSet>(20).into_iter().flatten()), 52);
    assert_eq!(distinct(sample::<Move>(200).iter().map(|mv| discriminant(&mv.action()))), 13);
}

#[test]
fn tables_reach_every_setting() {
    let tables = sample::<Rules>(10_000);
    let values = |setting: fn(&Rules) -> u8| distinct(tables.iter().map(setting));
    for switch in [
        Rules::counter_costs_turn,
        Rules::jacks_take_permanents,
        Rules::queens_stop_counters,
        Rules::queens_protect_themselves,
        Rules::queens_protect_queens,
        Rules::glasses_show_looks,
        Rules::glasses_pick,
        Rules::forced_jack,
        Rules::empty_stock_shows_hands,
    ] {
        assert_eq!(distinct(tables.iter().map(switch)), 2);
    }
    assert_eq!(distinct(tables.iter().map(Rules::counter)), 11);
    assert_eq!(values(|rules| rules.goals()[0]), 220);
    assert_eq!((values(|rules| rules.deal()[0]), values(|rules| rules.deal()[1])), (27, 27));
    assert_eq!(distinct(tables.iter().map(|rules| rules.head_start()[1])), 21);
    assert_eq!(values(Rules::stalemate_passes), 10);
    let limits: HashSet<_> = tables.iter().map(Rules::hand_limit).collect();
    assert!(limits.contains(&Some(HandLimit::BarsDrawing(5))));
    assert_eq!(limits.len(), 1 + 52 + 48);

    let effects = tables.iter().flat_map(|rules| Rank::NUMBERS.map(|rank| rules.effect(rank)));
    let (down_to, others): (Vec<_>, Vec<_>) = effects
        .partition(|effect| matches!(effect, Some(Effect::Discard { down_to: Some(_), .. })));
    // None, the two sweeps, removals, takes, discards, draws, plays from the stock, sifts, steals.
    assert_eq!(distinct(others), 1 + 2 + (21 + 18) + 2 + 24 + 16 + 16 + 7 + 3);
    assert!(distinct(down_to) > 300);
}

#[test]
fn positions_reach_every_prompt_and_corner() {
    let positions = sample::<Position>(5000);
    let states = || positions.iter().map(Position::state);
    assert_eq!(distinct(states().filter_map(|state| state.prompt())), 10);
    assert_eq!(distinct(states().map(|state| state.status())), 6);
    assert_eq!(distinct(states().map(|state| state.counters().len())), 5);
    assert_eq!(distinct(states().filter(|s| s.frozen().is_some()).map(|s| s.phase())), 2);
    let heights = |state: State<'_>| Card::ALL.map(|card| state.jacks_on(card).count());
    assert_eq!(distinct(states().flat_map(heights)), 5);
    assert!(states().any(|state| state.second_target().is_some()));
    assert!(states().any(|state| state.discards_left() > 2));
    assert!(states().any(|state| state.hand(state.turn()).len() > 40));
    assert!(states().any(|state| state.outcome() == Some(Outcome::Won(state.turn()))));
}

#[test]
fn any_bytes_give_a_valid_position() {
    let mut rng = Rng::with_seed(1);
    for len in 0..=256 {
        for input in [vec![0; len], vec![255; len], bytes(&mut rng)[..len].to_vec()] {
            let position = Position::arbitrary(&mut Unstructured::new(&input)).unwrap();
            let state = position.state();
            assert_eq!(Setup::from(state).build(state.rules()), Ok(state));
            let classic = State::arbitrary(&mut Unstructured::new(&input));
            assert_eq!(classic, Ok(State::arbitrary_under(&CLASSIC, &input)));
        }
    }
}
