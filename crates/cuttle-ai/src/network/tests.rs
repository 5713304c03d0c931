use cuttle_rules::{Actor, State};
use fastrand::Rng;
use fearless_simd::{Level, dispatch};

use super::forward::{Accumulator, Folded, Links};
use super::layers::POLICY;
use super::*;
use crate::network::encoding;
use crate::network::world::World;

/// A block of a file of version 2.
fn block(name: &str, rows: u16, width: u16, weight: impl Fn(u64) -> i16) -> Vec<u8> {
    let weights = (0..u64::from(rows) * u64::from(width)).flat_map(|it| weight(it).to_le_bytes());
    let head = [&[name.len() as u8], name.as_bytes(), &rows.to_le_bytes(), &width.to_le_bytes()];
    head.concat().into_iter().chain(weights).collect()
}

fn file(blocks: &[Vec<u8>]) -> Result<Network, NetworkError> {
    Network::from_bytes(&format::seal(2, &blocks.concat()))
}

/// Calls `visit` at each player's move of some games, whose moves follow from the seed alone.
fn each_choice(mut visit: impl FnMut(&World<'_>, cuttle_rules::Player)) {
    for (seed, rules) in (0..21).zip(cuttle_variants::ALL[..7].iter().cycle()) {
        let mut world = World::new(State::deal(rules, seed));
        for step in 0..200 {
            let Some(actor) = world.state.to_move() else { break };
            if let Actor::Player(player) = actor {
                visit(&world, player);
            }
            let moves = world.state.legal_moves();
            world.play(moves[(seed as usize + 7 * step) % moves.len()]);
        }
    }
}

/// Stored weights mean something only while each feature keeps its name and its row. The bits are
/// pinned too, since they must be the same on every processor.
#[test]
fn a_file_of_version_2_gives_the_same_outputs_for_ever() {
    let blocks =
        include_str!("../../tests/fixtures/network-v2.txt").lines().zip(1..).map(|(line, n)| {
            let [name, rows, width] = Vec::from_iter(line.split(' '))[..] else { panic!("{line}") };
            let weight = |index: u64| ((index + n) * (index + n) % 1009) as i16 / 4 - 126;
            block(name, rows.parse().unwrap(), width.parse().unwrap(), weight)
        });
    let (network, mut bits) = (file(&Vec::from_iter(blocks)).unwrap(), crc32fast::Hasher::new());
    each_choice(|world, player| {
        let (mut evaluator, moves) =
            (network.evaluator(world.state.rules()), world.state.legal_moves());
        let mut outputs = vec![0.0; moves.len()];
        evaluator.advantages(world, player, &moves, &mut outputs);
        outputs
            .extend(evaluator.beliefs(world, player).into_iter().chain(evaluator.value(world).0));
        assert!(outputs.iter().all(|output| output.is_finite()) && outputs[0] != 0.0);
        outputs.iter().for_each(|output| bits.update(&output.to_le_bytes()));
    });
    assert_eq!(bits.finalize(), 3_377_821_749);
}

#[test]
fn what_a_file_lacks_is_zero_and_what_it_has_too_much_of_is_refused() {
    let ones = |name, rows, width| block(name, rows, width, |_| 2048);
    let network = file(&[ones("policy.input.hand", 3, 2)]).unwrap();
    assert_eq!(network.weights().unwrap().rows().flatten().sum::<f32>(), 6.0);
    assert_eq!(Network::from_bytes(&network.to_bytes()), Ok(network));
    for larger in [
        ones("policy.input.jokers", 1, 1),
        ones("policy.input.glasses", 3, 1),
        ones("value.layer.third", 1, 65),
    ] {
        assert_eq!(file(&[larger]), Err(NetworkError::Larger));
    }
    assert_eq!(file(&[]), Err(NetworkError::Damaged));
    let hand = ones("policy.input.hand", 1, 1);
    for damaged in [[hand.clone(), hand.clone()], [hand.clone(), hand[..9].into()]] {
        assert_eq!(file(&damaged), Err(NetworkError::Damaged));
    }
    assert_eq!(file(&[ones("policy.input.hand", 1, 0)]), Err(NetworkError::Damaged));
}

#[test]
fn an_updated_layer_on_the_widest_vectors_equals_a_fresh_one_on_the_narrowest() {
    let weights = Weights::random(&mut Rng::with_seed(1));
    let network = Folded::new(&weights.policy, &Links::new(POLICY, &cuttle_rules::CLASSIC));
    let mut kept = Accumulator::EMPTY;
    each_choice(|world, player| {
        let (slots, mut fresh) = (encoding::for_policy(world, player), Accumulator::EMPTY);
        let updated =
            dispatch!(Level::new(), simd => network.activations(simd, &mut kept, &slots).top);
        let summed =
            dispatch!(Level::baseline(), simd => network.activations(simd, &mut fresh, &slots).top);
        assert!(updated == summed && updated.0.iter().any(|&unit| unit > 0.0));
    });
}

#[test]
fn the_shipped_weights_are_at_most_two_megabytes() {
    assert!(Network::shipped().to_bytes().len() <= 2_000_000);
}
