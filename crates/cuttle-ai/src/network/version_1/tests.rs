use cuttle_rules::{Game, HandLimit};
use cuttle_variants::{CLASSIC, MAIN};

use super::*;
use crate::network::belief::Belief;
use crate::seed::generator;
use crate::{Arena, Bot, Network, Search};

/// The weights of a file of version 1, without its header.
fn body() -> Vec<u8> {
    let weight = |index: u64| ((index * index % 1009) as i16 - 504).to_le_bytes();
    (0..288_387).flat_map(weight).collect()
}

/// Calls `visit` at each player's move of 40 games, whose moves follow from the seed alone.
fn each_choice(weights: &Weights, mut visit: impl FnMut(&Prepared, &Game, Player)) {
    let house = || CLASSIC.to_builder("house");
    let short = house().goals([15, 12, 9, 6, 3]).hand_limit(Some(HandLimit::BarsDrawing(7)));
    let houses = [short, house().goals([30, 20, 15, 10, 5])].map(|table| table.build().unwrap());
    for (seed, rules) in (0..40).zip(MAIN.iter().copied().chain(&houses).cycle()) {
        let (prepared, mut game) =
            (Prepared::new(weights, rules), Game::new(State::deal(rules, seed)));
        while let Some(actor) = game.to_move().filter(|_| game.moves().len() < 200) {
            if let Some(player) = actor.player() {
                visit(&prepared, &game, player);
            }
            let moves = game.legal_moves();
            game.play(moves[(seed as usize + 7 * game.moves().len()) % moves.len()]).unwrap();
        }
    }
}

/// Stored weights mean something only while each feature keeps its row.
#[test]
fn a_file_of_version_1_gives_the_same_outputs_for_ever() {
    let mut sums = [0.0; 3];
    each_choice(&Weights::read(&body()).unwrap(), |prepared, game, player| {
        let (state, view) = (game.state(), game.view(player));
        let guesses = Belief::new(&view, game.events(player));
        let world = guesses.guess(generator(0));
        let belief = prepared.belief.run(&Active::of_guess(&state, player, &world.histories));
        let worth = prepared.worth(&world, player, view.legal_moves()[0], Rival::Cheat);
        let outputs = [prepared.score(&state), belief, worth];
        sums = std::array::from_fn(|index| sums[index] + f64::from(outputs[index]));
    });
    assert_eq!(format!("{sums:.1?}"), "[759.9, 183.9, 584.2]");
}

#[test]
fn a_file_of_version_1_reads_back_whole_and_plays() {
    let file = crate::network::format::seal(1, &body());
    let network = Network::from_bytes(&file).unwrap();
    assert_eq!(network.to_bytes(), file);
    let search = Search::new(20).with_network(network);
    let (old, random) = (Bot::new("old", move || search.clone()), "random".parse().unwrap());
    let report = Arena::new(&CLASSIC).pairs(3).run(&old, &random).unwrap();
    assert!(report.score().value > 0.0);
}
