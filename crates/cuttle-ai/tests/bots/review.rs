//! The review of a game.

use cuttle_ai::{Analysis, MoveVerdict, Review, Search};
use cuttle_rules::{Game, Player, State};
use cuttle_variants::{CLASSIC, TOPDECK};

use crate::{bot, with_threads};

/// The strong policy as player 1, against random moves.
fn lopsided(seed: u64) -> Game {
    let mut game = Game::new(State::deal(&TOPDECK, seed));
    let mut seats = [bot("search:1").seat(Player::One), bot("random").seat(Player::Two)];
    while let Some(actor) = game.to_move() {
        let chosen =
            actor.player().and_then(|it| seats[it].choose(&game, game.moves().len() as u64));
        game.play(chosen.unwrap_or(game.legal_moves()[0])).unwrap();
    }
    game
}

#[test]
fn in_slices_or_on_any_number_of_threads_it_is_the_same() {
    let (game, search) = (lopsided(1), Search::new(200));
    let whole = with_threads(3, || Analysis::run(&game, &search, 7));
    let mut review = Review::new(&game, &search, 7);
    assert_eq!(review.len(), game.moves().len());
    let first = Vec::from_iter(review.by_ref().take(3));
    assert_eq!(Analysis::from_iter(first.into_iter().chain(review)), whole);
    assert_eq!(Review::new(&game, &search, 7).nth(4), Some(whole.course()[4]));
    let last = whole.course().last().unwrap();
    assert_eq!((last.number, last.chance, last.proven), (game.moves().len(), 1.0, true));
}

#[test]
fn the_better_player_is_the_more_accurate_and_luck_is_what_skill_leaves() {
    let (mut accuracies, mut luck) = ([0.0; 2], 0.0);
    for game in (0..20).map(lopsided) {
        let analysis = Analysis::run(&game, &Search::new(400), 0);
        for player in Player::ALL {
            accuracies[player] += analysis.accuracy(player).unwrap() / 20.0;
        }
        luck += analysis.luck(Player::One) / 20.0;
        assert!((analysis.luck(Player::One) + analysis.luck(Player::Two)).abs() < 1e-9);
    }
    assert!(accuracies[0] > 0.85 && accuracies[1] < 0.7, "{accuracies:?}");
    // Player 1 wins nearly every game, half a win above its share, and not by luck.
    assert!(luck.abs() < 0.15, "{luck}");
}

#[test]
fn a_choice_is_judged_by_what_its_player_knew_and_the_chance_by_both_hands() {
    let [threat, none] = ["TS", "3S"].map(|card| {
        let start = format!("hand1=4C,9S hand2={card} points2=7C,7D stock=QC rest=stock");
        let mut game = Game::new(State::parse(&CLASSIC, &start).unwrap());
        game.play("draw".parse().unwrap()).unwrap();
        Analysis::run(&game, &Search::new(400), 0).course()[0]
    });
    assert_eq!(threat.rated, none.rated);
    assert!(threat.rated.unwrap().verdict() >= MoveVerdict::Inaccuracy);
    assert_eq!((threat.chance, threat.proven, none.proven), (0.0, true, false));
    assert!(none.chance > 0.05);
}

#[test]
fn nothing_is_proven_while_the_players_cannot_know_the_last_card() {
    let start = "hand1=2C,2D hand2=9H,TS points1=5D,9S points2=AD,8H stock=4S,KH rest=scrap";
    let mut game = Game::new(State::parse(&CLASSIC, start).unwrap());
    game.play("draw".parse().unwrap()).unwrap();
    assert!(!Analysis::run(&game, &Search::new(1000), 0).course()[0].proven);
}
