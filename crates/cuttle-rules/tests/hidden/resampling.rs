//! A resampled game shows its viewer the same, depends on nothing else, and is uniform.

use allocation_counter::measure;
use cuttle_rules::Player::{One, Two};
use cuttle_rules::{
    Action, CLASSIC, Destination, Effect, Event, Game, Move, Position, Prompt, Rank, Rules,
    Targets, Viewer, Visibility, Whose,
};
use fastrand::Rng;

use crate::games::{BURY_TWO, cards, for_random_games, game, game_under, house};
use crate::sampling::{all_that_fit, looks_uniform, small_games};

pub(crate) fn resample(game: &Game, viewer: impl Into<Viewer>, seed: u64) -> Game {
    let mut rng = Rng::with_seed(seed);
    game.resample(viewer, |n| rng.usize(..n))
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
        .effect(Rank::Eight, Some(BURY_TWO))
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
        // So is the card beside a forced Jack.
        game_under(
            &house(),
            "turn=2 hand2=6D,5D points2=4C stock=JC,JD,JH,2H rest=scrap",
            "oneoff 6D,resolve,jack JD 4C",
        ),
        // Two cards go onto the stock at once, and one of them stays there.
        game_under(
            &looks,
            "hand1=8C hand2=4D,5D points1=TC,2D stock=AH,2H rest=scrap",
            "oneoff 8C TC,take 2D,resolve,oneoff 4D,resolve,return TC",
        ),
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

/// A whole deck spent on doubts, which leaves 4^7 guesses. Seven times, four cards in play
/// go onto the stock, and one of them stays there. The last three cards go round for ever.
fn buried_doubts() -> Game {
    let effects = [BURY_TWO; 4].into_iter().chain([Effect::sift(4); 2]);
    let ranks = Rank::NUMBERS.into_iter().zip(effects.chain([Effect::take_from_scrap()]));
    let builder =
        Rules::builder("burying").goals([100; 5]).counter(None).queens_protect_queens(false);
    let rules = ranks.fold(builder, |builder, (rank, effect)| builder.effect(rank, Some(effect)));
    let mut game = game_under(
        &rules.build().unwrap(),
        "hand1=AC,AD,AH,AS,2C,2D,2H,5C,5D,5H,5S,7C hand2=2S,3C,3D,3H,3S,4C,4D,6C,6D,6H,7D \
         points1=4H,4S,6S,7H,8C,8D,8H,8S permanents1=QC,QD,QH,QS,KC,KD,KH,KS \
         points2=9C+JC+JD,9D+JH+JS,9H,9S,TC,TD,TH,TS scrap=7S",
        "",
    );
    // A card that was sifted must stay unseen. The highest targets go first, so Jacks before hosts.
    let dealt = (game.start().hand(One) | game.start().hand(Two)) - cards("7C,7D");
    for step in 0..21 {
        let is_due = |mv: &Move| match mv.action() {
            Action::OneOff { card } => step % 3 == 2 && dealt.contains(card),
            Action::OneOffAt { card, .. } => step % 3 != 2 && dealt.contains(card),
            _ => false,
        };
        game.play(game.legal_moves().into_iter().rfind(is_due).unwrap()).unwrap();
        while game.prompt() != Some(Prompt::Turn) {
            game.play(*game.legal_moves().last().unwrap()).unwrap();
        }
    }
    game
}

#[test]
fn the_length_of_a_game_does_not_multiply_the_cost_of_its_doubts() {
    let mut game = buried_doubts();
    let forgets = |event: &&Event| matches!(event, Event::Forgotten { .. });
    assert_eq!(game.events(Viewer::Spectator).iter().filter(forgets).count(), 28);
    // Each merging of many guesses allocates, so the bytes count the work.
    let [short, long] = [6, 300].map(|more| {
        (0..more).for_each(|_| game.play(seven_takes_seven(&game)).unwrap());
        let check = || {
            let guess = resample(&game, Viewer::Spectator, 1);
            assert_eq!(guess.events(Viewer::Spectator), game.events(Viewer::Spectator));
        };
        measure(check).bytes_total
    });
    assert!(long < short + 300 * 2048, "{short} bytes, and then {long}");
}

fn seven_takes_seven(game: &Game) -> Move {
    let is_of_a_seven = |mv: &Move| match mv.action() {
        Action::OneOff { card } | Action::Take { card } => cards("7C,7D,7S").contains(card),
        _ => *mv == Move::RESOLVE,
    };
    game.legal_moves().into_iter().find(is_of_a_seven).unwrap()
}
