//! A resampled game shows its viewer the same, depends on nothing else, and is uniform.

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{
    Action, CLASSIC, Destination, Effect, Game, Move, Position, Rank, Rules, State, Targets,
    Viewer, Visibility, Whose,
};
use fastrand::Rng;

use crate::games::{cards, for_random_games, game, play};
use crate::sampling::{all_that_fit, looks_uniform, small_games};

pub(crate) fn resample(game: &Game, viewer: impl Into<Viewer>, seed: u64) -> Game {
    let mut rng = Rng::with_seed(seed);
    game.resample(viewer, |n| rng.usize(..n))
}

fn game_under(rules: &Rules, position: &str, moves: &str) -> Game {
    let mut game = Game::new(State::parse(rules, position).unwrap());
    play(&mut game, moves);
    game
}

#[test]
fn the_other_player_still_knows_the_card_taken_from_the_scrap() {
    let game = game("hand1=3C hand2=4D scrap=KS", "oneoff 3C,resolve,take KS");
    let guesses = [0, 1, 2].map(|seed| resample(&game, One, seed));
    assert!(guesses.iter().all(|guess| guess.view(Two).hand(One) == cards("KS")));
    assert!(guesses.iter().any(|guess| guess.state().hand(Two) != cards("4D")));
}

/// A resampled game is a twin that may differ in every unseen thing, `return` moves included.
#[test]
fn the_viewer_sees_the_same_and_the_twin_gives_the_same_guess() {
    for_random_games(100, |game, rng| {
        let mut game = game.clone();
        let _over_already = match rng.u8(..8) {
            0 => game.concede(Two),
            1 => game.agree_stalemate(),
            _ => Ok(()),
        };
        for viewer in Viewer::ALL {
            let twin = resample(&game, viewer, rng.u64(..));
            assert_eq!(twin.events(viewer), game.events(viewer));
            assert_eq!(twin.view(viewer), game.view(viewer));
            let seed = rng.u64(..);
            assert_eq!(resample(&twin, viewer, seed), resample(&game, viewer, seed));
        }
    });
}

#[test]
fn a_generator_that_is_no_good_still_gives_a_game_that_fits() {
    for_random_games(30, |game, _| {
        for (viewer, answer) in Viewer::ALL.into_iter().zip([0, usize::MAX, 1 << 30]) {
            assert_eq!(game.resample(viewer, |_| answer).events(viewer), game.events(viewer));
        }
    });
}

#[test]
fn where_the_history_adds_nothing_the_last_position_is_as_uniform_as_a_sample() {
    let drawn =
        game("hand1=4C hand2=5D,KD stock=AH,2H,3H,6H rest=scrap", "draw,draw,points 4C,points 2H");
    let mut rng = Rng::with_seed(5);
    for game in small_games().into_iter().chain([drawn]) {
        for viewer in [Two.into(), Viewer::Spectator] {
            let possible = all_that_fit(&game.view(viewer), game.state());
            let possible = Vec::from_iter(possible.into_iter().map(Position::from));
            let last = || game.resample(viewer, |n| rng.usize(..n)).state().into();
            assert!(looks_uniform(&possible, last), "{game:?} for {viewer}");
        }
    }
}

/// Every start and list of moves that shows `viewer` the events of `truth`, by trying them all.
fn all_games_that_fit(truth: &Game, viewer: Viewer) -> Vec<(Position, Vec<Move>)> {
    let starts = all_that_fit(&Game::new(truth.start()).view(viewer), truth.start());
    let mut games = Vec::from_iter(starts.into_iter().map(Game::new));
    for &mv in truth.moves() {
        let go_on = |game: &Game| {
            let is_a_return = matches!(mv.action(), Action::Return { .. });
            let tries = game.legal_moves().into_iter().filter(|&other| is_a_return || other == mv);
            Vec::from_iter(tries.map(|mv| {
                let mut next = game.clone();
                next.play(mv).unwrap();
                next
            }))
        };
        games = games.iter().flat_map(go_on).collect();
        games.retain(|game| truth.events(viewer).starts_with(game.events(viewer)));
    }
    games.iter().map(|game| (game.start().into(), game.moves().to_vec())).collect()
}

#[test]
fn where_the_history_says_more_each_game_that_fits_is_equally_likely() {
    let looks = CLASSIC
        .to_builder("looks")
        .effect(Rank::Six, Some(Effect::play_from_stock(3, Visibility::Private)))
        .effect(Rank::Nine, Some(Effect::remove(Targets::Any, Whose::Either, Destination::Stock)))
        .effect(Rank::Four, Some(Effect::sift(2)))
        .build()
        .unwrap();
    let sifted = "rules=beamer hand1=4C hand2=9D,5D permanents2=KS stock=AH,2H,3H rest=scrap";
    let sift = "oneoff 4C KS,resolve,oneoff 9D,resolve,return AH";
    let two_jacks = "rules=beamer turn=2 hand1=5C hand2=6D,5D stock=JC,JD,JH,2H rest=scrap";
    let discard = "oneoff 6D,resolve,discard JD";
    let games = [
        // The King is on top of the stock or in the hand, and then is drawn or is played.
        game(sifted, sift),
        game(sifted, &format!("{sift},draw")),
        game(sifted, &format!("{sift},draw,points 2H")),
        // The card that was not discarded is a Jack too, and then may be the one that is played.
        game(two_jacks, discard),
        game(two_jacks, &format!("{discard},points 5C,draw,draw,jack JC 5C")),
        // Player 1 knows the middle card of three, and forgets it when another is played.
        game_under(
            &looks,
            "hand1=9C,9H,5C hand2=9D,4D,6D points1=TC,TD points2=TH stock=AH,2H rest=scrap",
            "oneoff 9C TC,resolve,oneoff 9D TD,resolve,oneoff 9H TH,resolve,oneoff 4D,resolve,\
             return TD,points 5C,oneoff 6D,resolve,points AH",
        ),
        game_under(
            &looks,
            "hand1=9C,9H hand2=4D,4H,6D points1=TC,TD stock=AH,2H rest=scrap",
            "oneoff 9C TC,resolve,oneoff 4D,resolve,return AH,oneoff 9H TD,resolve,\
             oneoff 6D,resolve,points 2H,draw",
        ),
    ];
    let mut rng = Rng::with_seed(6);
    for game in games {
        for viewer in [One.into(), Viewer::Spectator] {
            // Trying every deal of eight cards takes too long.
            if viewer == Viewer::Spectator
                && Game::new(game.start()).view(viewer).hidden().len() > 7
            {
                continue;
            }
            let possible = all_games_that_fit(&game, viewer);
            assert!(possible.len() > 1);
            let guess = || {
                let guess = game.resample(viewer, |n| rng.usize(..n));
                (guess.start().into(), guess.moves().to_vec())
            };
            assert!(looks_uniform(&possible, guess), "{game:?} for {viewer}");
        }
    }
}

/// Player 2 buries one doubt under another: three known cards go onto the stock, and one stays.
#[test]
fn hundreds_of_open_guesses_are_followed() {
    let bury = Effect::remove(Targets::Any, Whose::Either, Destination::Stock);
    let ranks = Rank::NUMBERS.into_iter().zip([bury; 5].into_iter().chain([Effect::sift(3); 2]));
    let builder = Rules::builder("burying").goals([100; 5]);
    let rules = ranks.fold(builder, |builder, (rank, effect)| builder.effect(rank, Some(effect)));
    let rules = rules.build().unwrap();
    let mut game = game_under(
        &rules,
        "hand1=AC,AD,AH,AS,2C,2D,2H,2S,3C,3D,3H,3S hand2=4C,4D,4H,4S,5C,5D,6C,6D,6H,6S,7C,7D \
         points1=8C,8D,9C,9D,TC,TD permanents1=QC,QD,QH,QS,KC,KD,KH,KS points2=9H,9S,TH,TS \
         rest=stock",
        "",
    );
    for step in 0..24 {
        let hand = game.state().hand(game.state().turn());
        let mut aimed = game
            .legal_moves()
            .into_iter()
            .filter(|mv| mv.target().is_some() && mv.card() == hand.first());
        let mv = match step % 4 {
            3 => Move::oneoff((hand & cards("6C,6D,6H,6S,7C,7D")).first().unwrap()),
            _ => aimed.next_back().unwrap(),
        };
        play(&mut game, &format!("{mv},resolve"));
        if step % 4 == 3 {
            game.play(game.legal_moves()[0]).unwrap();
        }
    }
    assert_eq!(resample(&game, One, 1).events(One), game.events(One));
}
