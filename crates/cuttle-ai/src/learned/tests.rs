use cuttle_rules::{Game, HandLimit, Move, Player, State, View};
use cuttle_variants::{CLASSIC, FIRST_FOUR};
use fastrand::Rng;

use super::*;
use crate::eval::Evaluation;
use crate::seed::below;

fn mover<'v>(view: &'v View, game: &Game, rng: &mut Rng) -> Option<Mover<'v>> {
    let (player, mut trails) = (view.to_move()?.player()?, Trails::default());
    trails.follow(game.events(player));
    Some(Mover { player, sample: view.sample(below(rng)), hidden: view.hidden(), trails })
}

/// Calls `visit` at each player's move of 40 games, whose moves follow from the seed alone.
fn each_choice(network: &Network, mut visit: impl FnMut(&Learned, &Game, &View)) {
    let house = || CLASSIC.to_builder("house");
    let short = house().goals([15, 12, 9, 6, 3]).hand_limit(Some(HandLimit::BarsDrawing(7)));
    let houses = [short, house().goals([30, 20, 15, 10, 5])].map(|table| table.build().unwrap());
    for (seed, rules) in (0..40).zip(FIRST_FOUR.iter().copied().chain(&houses).cycle()) {
        let (learned, mut game) =
            (Learned::new(network, rules), Game::new(State::deal(rules, seed)));
        while let Some(actor) = game.to_move().filter(|_| game.moves().len() < 200) {
            if let Some(player) = actor.player() {
                visit(&learned, &game, &game.view(player));
            }
            let moves = game.legal_moves();
            game.play(moves[(seed as usize + 7 * game.moves().len()) % moves.len()]).unwrap();
        }
    }
}

/// Stored weights mean something only while each feature keeps its row.
#[test]
fn a_file_of_version_1_gives_the_same_outputs_for_ever() {
    let weight = |index: u64| ((index * index % 1009) as i16 - 504).to_le_bytes();
    let weights = Vec::from_iter((0..288_387).flat_map(weight));
    let file = [b"cuttle-network\x01\0", &crc32fast::hash(&weights).to_le_bytes()[..], &weights];
    let mut sums = [0.0; 3];
    each_choice(&Network::from_bytes(&file.concat()).unwrap(), |learned, game, view| {
        let (state, mover) = (game.state(), mover(view, game, &mut Rng::with_seed(0)).unwrap());
        let instinct = learned.instinct(&mover, view.legal_moves()[0], Rival::Cheat);
        let outputs = [learned.value(&state), learned.belief(&mover, &state), instinct];
        sums = std::array::from_fn(|index| sums[index] + f64::from(outputs[index]));
    });
    assert_eq!(format!("{sums:.1?}"), "[759.9, 183.9, 584.2]");
}

#[test]
fn instinct_reads_no_hidden_card() {
    let mut rng = Rng::with_seed(1);
    each_choice(&Network::shipped(), |learned, game, view| {
        let movers = [(); 2].map(|()| mover(view, game, &mut rng).unwrap());
        for mv in view.legal_moves() {
            let [one, other] = movers.map(|mover| learned.instinct(&mover, mv, Rival::Fair));
            assert_eq!(one, other, "{mv} in {}", game.state());
        }
    });
}

#[test]
fn an_opponent_who_did_not_win_is_less_often_guessed_to_hold_the_winning_card() {
    let start = "turn=2 hand1=3C,6D hand2=3D,3H,4C,6C points2=7C,7D stock=AC rest=stock";
    let mut game = Game::new(State::parse(&CLASSIC, start).unwrap());
    game.play(Move::DRAW).unwrap();
    let (view, mut rng) = (game.view(Player::One), Rng::with_seed(2));
    let (mover, learned) =
        (mover(&view, &game, &mut rng).unwrap(), Learned::new(&Network::shipped(), &CLASSIC));
    let wins = |guess: &State<'_>| crate::eval::wins_now(guess, Player::Two);
    let blind = (0..1000).filter(|_| wins(&view.sample(below(&mut rng)))).count();
    let mut guesses = Guesses::new(&view, &mover, &learned, 1000, &mut rng);
    let weighed = (0..1000).filter(|_| wins(&guesses.draw().state)).count();
    assert!(blind > 880 && weighed + 150 < blind, "{blind} blind, {weighed} weighed");
}
