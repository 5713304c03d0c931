//! The validator accepts what the model's plain list of rules accepts, and nothing else.

use std::collections::HashSet;
use std::mem::discriminant;

use cuttle_reference::{Model, assert_agree};
use cuttle_rules::{Card, CardSet, Phase, Player, Rank, Rest, Rules, Setup, SetupError, Stack};
use fastrand::Rng;

use crate::games::{Game, for_all_games};

#[test]
fn the_validator_and_the_model_accept_the_same_damaged_positions() {
    for_all_games(|game| judge_damaged(game, |_| {}));
}

#[test]
fn damage_meets_every_refusal_and_often_none() {
    let (mut refusals, mut accepted, mut total) = (HashSet::new(), 0, 0);
    for seed in 0..400 {
        judge_damaged(&Game::new(None, seed), |error| {
            accepted += usize::from(error.is_none());
            total += 1;
            refusals.extend(error.as_ref().map(discriminant));
        });
    }
    assert!(refusals.len() >= 19, "only {} kinds of `SetupError`", refusals.len());
    assert!((total / 5..total * 4 / 5).contains(&accepted), "{accepted} of {total} are valid");
}

/// Damages the first positions of `game`, and shows `visit` what the validator said of each.
fn judge_damaged(game: &Game, mut visit: impl FnMut(Option<SetupError>)) {
    let (rules, mut rng) = (*game.start().rules(), game.rng());
    for state in game.states().take(3).flat_map(|state| [state; 10]) {
        let mut setup = Setup::from(state);
        for _ in 0..rng.u8(1..=3) {
            damage(&mut setup, &rules, &mut rng);
        }
        let verdicts = (setup.build(&rules), Model::new(&rules, &setup));
        match &verdicts {
            (Ok(state), Ok(model)) => assert_agree(state, model),
            (Err(_), Err(_)) => {}
            (engine, model) => panic!("{engine:?}, but {:?} for {setup:?}", model.as_ref().err()),
        }
        visit(verdicts.0.err());
    }
}

/// Makes one small change. A card that gets a new place mostly leaves its old one, so that the
/// later rules get their turn.
fn damage(setup: &mut Setup, rules: &Rules, rng: &mut Rng) {
    let player = rng.choice(Player::ALL).unwrap();
    let card = rng.choice(Card::ALL).unwrap();
    let of_rank = |rank| Card::new(rank, card.suit());
    let maybe = rng.u8(..4) > 0;
    match rng.u8(..20) {
        0 => setup.turn = setup.turn.opponent(),
        1 | 2 => {
            let phases = [Phase::Main, Phase::Respond, Phase::Choose, Phase::Trim];
            setup.phase = rng.choice(phases).unwrap();
        }
        3 => setup.passes = rng.u8(..=rules.stalemate_passes() + 1),
        4 => setup.discards_left = rng.u8(..5),
        5 => setup.frozen = rng.choice(setup.hands[player]).filter(|_| maybe),
        6 => {
            let stacks = setup.points[player].iter().chain(&setup.permanents[player]);
            let cards: Vec<_> = stacks.flat_map(|s| s.jacks.iter().chain([&s.card])).collect();
            let target = if rng.u8(..3) > 0 { &mut setup.target } else { &mut setup.second_target };
            *target = rng.choice(cards).copied().or(Some(card)).filter(|_| maybe);
        }
        7 => {
            setup.scrap.extend(setup.oneoff.take());
            setup.oneoff = maybe.then(|| lift(setup, card));
        }
        8 => {
            let counter = lift(setup, rules.counter().filter(|_| maybe).map_or(card, of_rank));
            setup.counters.insert(counter);
        }
        9 => {
            let stack = Stack::from(lift(setup, card));
            setup.points[player].push(stack);
        }
        10 => {
            let rank = rng.choice([Rank::Eight, Rank::Queen, Rank::King, card.rank()]).unwrap();
            let stack = Stack::from(lift(setup, of_rank(rank)));
            setup.permanents[player].push(stack);
        }
        11 => {
            let jack = lift(setup, if maybe { of_rank(Rank::Jack) } else { card });
            let layouts = if rng.bool() { &mut setup.points } else { &mut setup.permanents };
            match rng.choice(&mut layouts[player]) {
                Some(stack) => stack.jacks.push(jack),
                None => setup.stock.push(jack),
            }
        }
        12 => setup.scrap |= std::mem::take(&mut setup.hands[player]),
        13 => setup.scrap.extend(setup.stock.drain(rng.usize(..4).min(setup.stock.len())..)),
        14 => setup.stock.extend(std::mem::take(&mut setup.scrap)),
        15 => {
            lift(setup, card);
            setup.rest = rng.choice([None, Some(Rest::Stock), Some(Rest::Scrap)]).unwrap();
        }
        16 if maybe => setup.stock.push(card),
        16 => setup.hands[player] |= CardSet::of(card),
        17 => setup.rules = maybe.then(|| "other".to_owned()),
        18 => {
            for ten in CardSet::of_rank(Rank::Ten) | CardSet::of_rank(Rank::Nine) {
                let stack = Stack::from(lift(setup, ten));
                setup.points[ten.index() % 2].push(stack);
            }
        }
        _ => {
            let card = lift(setup, card);
            setup.hands[player].insert(card);
        }
    }
}

/// Takes `card` out of wherever it is, and scraps any Jacks on it.
fn lift(setup: &mut Setup, card: Card) -> Card {
    for stacks in setup.points.iter_mut().chain(&mut setup.permanents) {
        setup.scrap.extend(stacks.extract_if(.., |s| s.card == card).flat_map(|s| s.jacks));
        stacks.iter_mut().for_each(|stack| stack.jacks.retain(|&jack| jack != card));
    }
    for set in setup.hands.iter_mut().chain([&mut setup.scrap, &mut setup.counters]) {
        set.remove(card);
    }
    setup.stock.retain(|&other| other != card);
    setup.oneoff.take_if(|oneoff| *oneoff == card);
    card
}
