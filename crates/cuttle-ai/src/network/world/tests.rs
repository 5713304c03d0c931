use arbitrary::Unstructured;
use cuttle_rules::{Game, Rules};
use fastrand::Rng;

use super::*;
use crate::network::belief::Belief;
use crate::network::encoding;
use crate::seed::below;

/// Calls `visit` at each player's move of random games, under shipped and arbitrary rule sets.
fn each_choice(mut visit: impl FnMut(&Game, &World<'_>, Player)) {
    let mut rng = Rng::with_seed(1);
    for seed in 0..120 {
        let bytes = Vec::from_iter((0..200).map(|_| rng.u8(..)));
        let shipped = cuttle_variants::ALL.get(seed % 12).map(|&&rules| rules);
        let rules: Rules =
            shipped.unwrap_or_else(|| Unstructured::new(&bytes).arbitrary().unwrap());
        let mut world = World::new(State::deal(&rules, seed as u64));
        let mut game = Game::new(world.state);
        while let Some(mv) = rng.choice(game.legal_moves()).filter(|_| game.moves().len() < 80) {
            if let Some(player) = game.to_move().and_then(|actor| actor.player()) {
                visit(&game, &world, player);
            }
            game.play(mv).unwrap();
            world.play(mv);
        }
    }
}

#[test]
fn a_players_events_leave_the_histories_that_the_moves_do() {
    each_choice(|game, world, player| {
        assert_eq!(Histories::of_events(game.events(player)), world.histories, "{game:?}");
        assert_eq!(world.knowledge, game.knowledge());
    });
}

/// The networks are trained in true worlds, and play in guessed ones.
#[test]
fn the_policy_sees_in_any_guess_what_it_sees_in_the_true_world() {
    let (mut rng, mut same, mut all) = (Rng::with_seed(2), 0, 0);
    each_choice(|game, world, player| {
        let view = game.view(player);
        let features = |world: &World<'_>| {
            let moves =
                view.legal_moves().into_iter().map(|mv| encoding::of_move(world, player, mv));
            (encoding::for_policy(world, player), Vec::from_iter(moves))
        };
        let belief = Belief::new(&view, game.events(player));
        let [one, other] = [(); 2].map(|()| features(&belief.guess(below(&mut rng))));
        assert_eq!(one, other, "{game:?}");
        // What the opponent saw of the stock in private is all that a guess can miss.
        let is_same = one == features(world);
        assert!(is_same || game.rules() != &cuttle_rules::CLASSIC, "{game:?}");
        (same, all) = (same + u32::from(is_same), all + 1);
    });
    assert!(100 * same > 97 * all, "{same} of {all}");
}
