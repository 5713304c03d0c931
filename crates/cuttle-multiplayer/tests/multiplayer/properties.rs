//! What holds of every position that random play reaches, and of any text.

use std::collections::HashSet;

use cuttle_multiplayer::{ALL, Action, Card, CardSet, Move, Player, State};
use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{random_game, random_games, states};

/// Each of the 54 cards is in exactly one place, and there is a move unless the game is over.
#[track_caller]
fn assert_sound(state: &State) {
    let (mut all, mut count) = (CardSet::EMPTY, 0);
    let mut add = |cards: CardSet| (all, count) = (all | cards, count + cards.len());
    for &player in state.rules().players() {
        for cards in [state.hand(player), state.points(player), state.permanents(player)] {
            add(cards);
        }
        for bottom in state.points(player) | state.permanents(player) {
            state.stack(bottom).covers().iter().for_each(|&(cover, _)| add(cover.into()));
        }
    }
    add(state.scrap());
    add(state.counters());
    add(state.oneoff().into_iter().collect());
    let (all, count) = (all | CardSet::from_iter(state.stock()), count + state.stock().len());
    assert_eq!((all, count), (CardSet::ALL, Card::COUNT), "{state}");
    assert_eq!(state.nth_move(0).is_none(), state.outcome().is_some(), "{state}");
}

#[track_caller]
fn assert_valid(state: &State) {
    assert_eq!(state.to_string().parse(), Ok(*state));
}

/// Every move with this card, legal or not.
fn moves_with(card: Card) -> Vec<Move> {
    use Action::*;
    let mut all = vec![Draw, Pass, Resolve, Points { card }, Permanent { card }, OneOff { card }];
    all.extend([Counter { card }, Take { card }, Discard { card }]);
    all.extend(Player::ALL.map(|seat| OneOffAgainst { card, seat }));
    for target in CardSet::ALL {
        all.extend([Scuttle { card, target }, OneOffAt { card, target }]);
        for seat in Player::ALL.map(Some).into_iter().chain([None]) {
            all.extend([Jack { card, target, seat }, Joker { card, target, seat }]);
        }
    }
    all.into_iter().map(Move::from).collect()
}

#[test]
fn every_position_of_random_play_is_sound_and_valid() {
    for state in random_games(150).flat_map(|game| states(&game)) {
        assert_sound(&state);
        assert_valid(&state);
        let moves = state.legal_moves();
        assert!((0..=moves.len()).all(|n| state.nth_move(n) == moves.get(n).copied()));
        assert_eq!(state.move_count(), HashSet::<&Move>::from_iter(&moves).len());
    }
}

/// The text of a position costs far more than its move, so only some go through the validator.
#[test]
#[ignore = "takes minutes, even with --release"]
fn measure_a_million_random_games_of_each_rule_set_are_sound() {
    let mut rng = Rng::with_seed(1);
    for rules in ALL {
        let (mut moves, mut validated) = (0u64, 0u64);
        for seed in 0..1_000_000 {
            let mut state = State::deal(rules, seed);
            while state.outcome().is_none() {
                state.play(state.nth_move(rng.usize(..state.move_count())).unwrap()).unwrap();
                assert_sound(&state);
                moves += 1;
                if state.outcome().is_some() || rng.u8(..50) == 0 {
                    assert_valid(&state);
                    validated += 1;
                }
            }
        }
        println!("{}: {moves} positions, {validated} of them validated", rules.name());
    }
}

#[test]
fn every_move_reads_back() {
    for mv in [Card::RED_JOKER, crate::card("4D")].into_iter().flat_map(moves_with) {
        assert_eq!(mv.to_string().parse(), Ok(mv));
    }
}

#[test]
fn a_playout_makes_the_moves_that_it_picks() {
    for game in random_games(10) {
        let mut steps = states(&game).into_iter().zip(game.moves());
        let end = game.start().playout(u32::MAX, |_| {
            let (state, mv) = steps.next().unwrap();
            state.legal_moves().iter().position(|legal| legal == mv).unwrap()
        });
        assert_eq!(end, game.state());
        assert_eq!(game.start().playout(9, |count| count), game.start());
    }
}

fn any_state() -> impl Strategy<Value = State> {
    (0..ALL.len(), any::<u64>(), any::<prop::sample::Index>())
        .prop_map(|(rules, seed, place)| *place.get(&states(&random_game(ALL[rules], seed))))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    })]

    #[test]
    fn apply_takes_just_the_legal_moves(state in any_state(), other in 0..Card::COUNT) {
        let legal = state.legal_moves();
        let usable = state.to_move().map_or(CardSet::EMPTY, |player| state.hand(player));
        let others = CardSet::ALL.iter().nth(other).into_iter().chain(state.scrap().first());
        for mv in (usable | state.looked_at()).iter().chain(others).flat_map(moves_with) {
            prop_assert_eq!(state.apply(mv).is_ok(), legal.contains(&mv), "{}", mv);
        }
    }

    #[test]
    fn a_position_with_fields_of_another_is_refused_or_can_be_played_on(
        state in any_state(),
        other in any_state(),
        seed: u64,
    ) {
        let (mut rng, ours, theirs) = (Rng::with_seed(seed), state.to_string(), other.to_string());
        let keep = |field: &&str| !field.starts_with("s") || field.starts_with("seat");
        for _ in 0..20 {
            let mut fields = Vec::from_iter(ours.split(' ').filter(keep).filter(|_| rng.u8(..8) > 0));
            fields.extend(theirs.split(' ').filter(keep).filter(|_| rng.u8(..8) == 0));
            fields.push(if rng.bool() { "rest=stock" } else { "rest=scrap" });
            let Ok(mixed) = fields.join(" ").parse::<State>() else { continue };
            assert_sound(&mixed);
            for mv in mixed.legal_moves() {
                assert_valid(&mixed.apply(mv).unwrap());
            }
        }
    }
}
