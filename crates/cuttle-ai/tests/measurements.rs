//! The long measurements of the manual that no command makes. Each prints its figures.

use cuttle_ai::{Arena, Bot, MoveVerdict, Proof, Prover, Review, Search, Training};
use cuttle_rules::{Game, Outcome, Player, State};
use cuttle_variants::MAIN;
use rayon::prelude::*;

/// A game of `bot` against itself, and player 1's score in it.
fn self_play(bot: &Bot, seed: u64) -> (Game, f64) {
    let mut game = Game::new(State::deal(MAIN[seed as usize % MAIN.len()], seed));
    let (mut seats, mut rng) = (Player::ALL.map(|it| bot.seat(it)), fastrand::Rng::with_seed(seed));
    while let Some(actor) = game.to_move().filter(|_| game.moves().len() < 300) {
        let chosen = actor.player().and_then(|player| seats[player].choose(&game, rng.u64(..)));
        game.play(chosen.or_else(|| rng.choice(game.legal_moves())).unwrap()).unwrap();
    }
    let winner = game.outcome().and_then(Outcome::winner);
    (game, winner.map_or(0.5, |winner| f64::from(winner == Player::One)))
}

#[test]
#[ignore = "it takes minutes"]
fn measure_the_reviews_chances_are_calibrated() {
    let bot = "search:200".parse().unwrap();
    let forecasts = |seed| {
        let (game, score) = self_play(&bot, seed);
        // Neighbours say much the same, so every fourth move is enough.
        let moves =
            Review::new(&game, &Search::new(1000), seed).skip(seed as usize / 4 % 4).step_by(4);
        let both = moves.flat_map(|it| {
            let own = |player| if player == Player::One { score } else { 1.0 - score };
            let rated = it.rated.map(|rated| (1, rated.played.score, own(rated.player)));
            rated.into_iter().chain([(0, it.chance, score)])
        });
        Vec::from_iter(both)
    };
    let mut tenths = [[(0.0, 0.0, 0.0); 10]; 2];
    for (kind, chance, score) in
        (0..6000).into_par_iter().flat_map_iter(forecasts).collect::<Vec<_>>()
    {
        let (count, said, got) = &mut tenths[kind][((10.0 * chance) as usize).min(9)];
        (*count, *said, *got) = (*count + 1.0, *said + chance, *got + score);
    }
    let errors = tenths.map(|tenths| tenths.map(|(count, said, got)| 100.0 * (got - said) / count));
    println!("with both hands: {:+.1?}\nas the mover saw it: {:+.1?}", errors[0], errors[1]);
    assert!(errors.as_flattened().iter().all(|error| error.abs() < 3.0));
}

/// A slip is a move that any seed calls one, and it keeps its verdict if all eight agree.
#[test]
#[ignore = "it takes minutes"]
fn measure_nine_slips_in_ten_keep_their_verdict_over_eight_seeds() {
    const SLIPS: usize = 50;
    // The effort of `cuttle analyse`.
    let (bot, search) = ("level:2".parse().unwrap(), Search::new(32_000));
    let choices = (0..).flat_map(|deal| {
        let game = self_play(&bot, deal).0;
        (0..game.moves().len()).map(move |index| (game.clone(), index))
    });
    let verdicts = |(game, index): (Game, usize)| {
        let rated = |seed| Review::new(&game, &search, seed).nth(index)?.rated;
        // No seed makes a slip of a move that costs next to nothing under the first.
        let first = rated(0).filter(|it| it.cost() > 0.02 || it.verdict().is_slip())?;
        let all = Vec::from_iter([first].into_iter().chain((1..8).filter_map(rated)));
        let verdicts: Vec<MoveVerdict> = all.iter().map(|it| it.verdict()).collect();
        verdicts.iter().any(|it| it.is_slip()).then(|| {
            let costs = Vec::from_iter(all.iter().map(|it| 100.0 * it.cost()));
            println!("{}: {costs:.1?} {verdicts:?}", first.played.mv);
            verdicts
        })
    };
    let slips = choices.filter_map(verdicts).take(SLIPS);
    let steady = slips.filter(|verdicts| verdicts.iter().all(|it| *it == verdicts[0])).count();
    println!("{steady} of {SLIPS} slips keep their verdict");
    assert!(10 * steady >= 9 * SLIPS);
}

#[test]
#[ignore = "it takes minutes"]
fn measure_wins_in_3_take_a_small_part_of_the_default_budget() {
    let (bot, budgets) = ("search:1".parse().unwrap(), [10_000, 100_000, 1_000_000, 5_000_000]);
    // For each budget, the choices that it is the first to settle: with no forced win, and with one.
    let mut settled = [[0; 4]; 2];
    for seed in 0..400 {
        let (mut game, _) = self_play(&bot, seed);
        while game.undo() {
            let mover = game.to_move().and_then(|actor| actor.player());
            let Some(player) = mover.filter(|_| game.legal_moves().len() > 1) else { continue };
            let view = game.view(player);
            let proofs = budgets.iter().map(|&it| Prover::new(it).prove(&view, 3).unwrap());
            match proofs.enumerate().find(|it| it.1 != Proof::Unknown) {
                Some((index, proof)) => settled[usize::from(proof != Proof::None)][index] += 1,
                None => panic!("unsettled: {}", game.state()),
            }
        }
    }
    println!("within {budgets:?} positions\nno win: {:?}\na win: {:?}", settled[0], settled[1]);
    assert_eq!(settled[1][3], 0);
}

#[test]
#[ignore = "it takes half an hour of one core"]
fn measure_a_fresh_learner_does_not_exploit_the_policy() {
    let network = Training::for_all_rules().against_shipped().games(2_200_000).seed(1).run();
    let search = Search::new(1).with_network(network);
    let (learner, frozen) =
        (Bot::new("learner", move || search.clone()), "search:1".parse().unwrap());
    let score = |rules| Arena::new(rules).pairs(2500).run(&learner, &frozen).unwrap().score().value;
    let scores = Vec::from_iter(MAIN.iter().copied().map(score));
    println!("by rule set: {scores:.3?}");
    assert!(scores.iter().sum::<f64>() / 4.0 < 0.55);
}
