use arbitrary::Unstructured;
use cuttle_rules::{CLASSIC, Game, Rank, Rules, State};

use super::scene::Scene;
use super::*;
use crate::network::Network;
use crate::network::encoding::count;
use crate::network::policy::TEMPERATURE;

fn policy(rules: &Rules) -> Policy {
    Policy::new(Network::shipped().evaluator(rules))
}

/// Calls `visit` after each move of random games, under shipped and arbitrary rule sets.
fn each_position(games: usize, mut visit: impl FnMut(&Game, &mut Rng)) {
    let mut rng = Rng::with_seed(1);
    for seed in 0..games {
        let bytes = Vec::from_iter((0..200).map(|_| rng.u8(..)));
        let shipped = cuttle_variants::ALL.get(seed % 12).map(|&&rules| rules);
        let rules: Rules =
            shipped.unwrap_or_else(|| Unstructured::new(&bytes).arbitrary().unwrap());
        let mut game = Game::new(State::deal(&rules, seed as u64));
        while let Some(mv) = rng.choice(game.legal_moves()).filter(|_| game.moves().len() < 80) {
            game.play(mv).unwrap();
            visit(&game, &mut rng);
        }
    }
}

#[test]
fn the_events_rebuild_the_view_of_every_turn() {
    each_position(240, |game, _| {
        if game.state().prompt() == Some(cuttle_rules::Prompt::Turn) && game.state().passes() == 0 {
            for player in Player::ALL {
                let rebuilt = Scene::after(game.events(player)).view(game.rules(), player);
                assert_eq!(rebuilt, Some(game.view(player)), "{game:?}");
            }
        }
    });
}

#[test]
fn a_guess_fits_the_view_even_if_the_events_are_cut_or_of_another_game() {
    let mut others = Vec::new();
    each_position(24, |game, rng| {
        let (view, events) = (game.view(Player::One), game.events(Player::One));
        let mut shuffled = events.to_vec();
        rng.shuffle(&mut shuffled[1..]);
        for events in [events, &events[events.len() / 2..], &shuffled, &others] {
            let policy = &mut policy(game.rules());
            let belief = Belief::new(&view, events).read((Player::One, events), 5, policy, rng);
            let world = belief.guess(below(rng));
            let mut knowledge = cuttle_rules::Knowledge::new(&world.state);
            knowledge.remember(Player::One, !world.hidden(Player::One));
            assert_eq!(knowledge.view(&world.state, Player::One), view);
        }
        if game.outcome().is_some() {
            others = events.to_vec();
        }
    });
}

/// The mean number of cards of each rank in player 2's hand, as player 1 guesses with so many `hands`.
fn expected_hand(game: &Game, hands: usize, rng: &mut Rng) -> [f32; 13] {
    const GUESSES: u16 = 500;
    let (view, events) = (game.view(Player::One), game.events(Player::One));
    let policy = &mut policy(game.rules());
    let belief = Belief::new(&view, events).read((Player::One, events), hands, policy, rng);
    let guess = |_| belief.guess(below(rng)).state.hand(Player::Two);
    let guesses = Vec::from_iter((0..GUESSES).map(guess));
    let all = |rank| guesses.iter().map(|&hand| count(hand, rank)).sum::<usize>();
    Rank::ALL.map(|rank| all(rank) as f32 / f32::from(GUESSES))
}

#[test]
fn an_opponent_who_played_on_did_not_hold_a_winning_card() {
    let start = "turn=2 hand1=3C,4C hand2=QC,3D,4D points2=TC,3H rest=stock";
    let mut game = Game::new(State::parse(&CLASSIC, start).unwrap());
    game.play("permanent QC".parse().unwrap()).unwrap();
    let held = expected_hand(&game, 1000, &mut Rng::with_seed(1));
    let winners = [Rank::Eight, Rank::Nine, Rank::Ten].map(|rank| held[rank.index()]);
    assert!(winners.iter().sum::<f32>() < 0.03, "{held:?}");
}

#[test]
fn reading_the_moves_guesses_better_than_the_odds_alone() {
    let (mut rng, mut errors) = (Rng::with_seed(3), [0.0; 2]);
    for (seed, rules) in (0..120).zip(cuttle_variants::MAIN.iter().cycle()) {
        let (mut world, mut policy) = (World::new(State::deal(rules, seed)), policy(rules));
        let mut game = Game::new(world.state);
        for _ in 0..12 {
            let Some(mv) = policy.pick(&world, TEMPERATURE, &mut rng) else { break };
            world.play(mv);
            game.play(mv).unwrap();
        }
        for (error, hands) in errors.iter_mut().zip([0, 500]).filter(|_| game.outcome().is_none()) {
            let held = expected_hand(&game, hands, &mut rng);
            let miss = |rank: Rank| {
                held[rank.index()] - count(game.state().hand(Player::Two), rank) as f32
            };
            *error += Rank::ALL.map(|rank| miss(rank) * miss(rank)).iter().sum::<f32>();
        }
    }
    assert!(errors[1] < 0.97 * errors[0], "{errors:?}");
}
