use arbitrary::Unstructured;
use cuttle_rules::{Game, Rules, Viewer};
use fastrand::Rng;

use super::*;
use crate::network::encoding;
use crate::seed::below;

/// Calls `visit` at each player's move of random games, under shipped and arbitrary rule sets.
fn each_choice(mut visit: impl FnMut(&Game, &World<'_>, Player, Memory)) {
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
                let mut memory = Memory::default();
                memory.follow(game.events(player));
                visit(&game, &world, player, memory);
            }
            game.play(mv).unwrap();
            world.play(mv);
        }
    }
}

#[test]
fn a_players_events_leave_the_trails_that_the_moves_do() {
    each_choice(|game, world, _, memory| {
        // The card of the opponent's `return` is not told, and leaves no history either way.
        assert_eq!(memory.histories, world.histories, "{game:?}");
        assert_eq!(world.knowledge.of(Viewer::Spectator), game.knowledge().of(Viewer::Spectator));
    });
}

#[test]
fn a_player_can_tell_which_of_their_cards_the_opponent_has_seen() {
    let mut seen_cards = 0;
    each_choice(|game, world, player, memory| {
        // A private look at a card that was once face up can hide it again, unknown to others.
        if game.rules().name() == "beamer" || !cuttle_variants::ALL.contains(&game.rules()) {
            return;
        }
        let imagined = memory.world(&game.view(player), player, world.state);
        let seen = |world: &World<'_>| world.known(player.opponent()) & world.state.hand(player);
        assert_eq!(seen(&imagined), seen(world), "{game:?}");
        seen_cards += seen(world).len();
    });
    assert!(seen_cards > 500, "{seen_cards}");
}

#[test]
fn the_policy_reads_no_hidden_card() {
    let mut rng = Rng::with_seed(2);
    each_choice(|game, _, player, memory| {
        let view = game.view(player);
        let [one, other] = [(); 2].map(|()| {
            let world = memory.world(&view, player, view.sample(below(&mut rng)));
            let moves =
                view.legal_moves().into_iter().map(|mv| encoding::of_move(&world, player, mv));
            (encoding::for_policy(&world, player), Vec::from_iter(moves))
        });
        assert_eq!(one, other, "{game:?}");
    });
}
