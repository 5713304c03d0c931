//! The review of a game.

use cuttle_ai::{Analysis, MoveVerdict, Review, Search};
use cuttle_rules::{Game, GameError, Move, Player, State};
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
#[ignore = "slow"]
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
        let start =
            format!("hand1=JD,9S,QH hand2={card} points1=8C points2=7C,7D stock=QC rest=stock");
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

#[test]
fn a_review_tells_how_the_game_ended_and_its_luck_is_of_that_result() {
    let (search, mut open) = (Search::new(100), Game::new(State::deal(&CLASSIC, 3)));
    for moves in [0, 3] {
        (0..moves).for_each(|_| open.play(Move::DRAW).unwrap());
        let unfinished = Analysis::run(&open, &search, 0);
        assert_eq!(unfinished.ending(), None);
        type End = fn(&mut Game) -> Result<(), GameError>;
        let ends: [(End, f64); 4] = [
            (|game| game.time_out(Player::Two), 1.0),
            (|game| game.concede(Player::One), 0.0),
            (|game| game.concede(Player::Two), 1.0),
            (Game::agree_stalemate, 0.5),
        ];
        for (end, score) in ends {
            let mut game = open.clone();
            end(&mut game).unwrap();
            let analysis = Analysis::run(&game, &search, 0);
            assert_eq!((analysis.ending(), analysis.moves()), (game.ending(), unfinished.moves()));
            let skill = analysis.cost(Player::Two) - analysis.cost(Player::One);
            assert!((0.5 + skill + analysis.luck(Player::One) - score).abs() < 1e-9);

            let mut review = Review::new(&game, &search, 0);
            assert_eq!(review.analysis().ending().is_some(), moves == 0);
            let collected: Analysis = review.by_ref().collect();
            assert_eq!(review.analysis(), analysis);
            assert!(moves == 0 || collected == analysis);
        }
    }
}

#[cfg(feature = "results")]
#[test]
fn an_analysis_has_the_documented_json() {
    let start = "hand1=7S hand2=TS points1=7C,7D points2=TC,9C rest=stock";
    let mut game = Game::new(State::parse(&CLASSIC, start).unwrap());
    game.play(Move::DRAW).unwrap();
    game.concede(Player::One).unwrap();
    let analysis = Analysis::run(&game, &Search::new(50), 0);
    let (score, cost) = (analysis.moves()[0].played.score, analysis.moves()[0].cost());
    let rated = serde_json::json!({
        "number": 1, "player": 1, "cost": cost, "verdict": "blunder",
        "missedWin": 1, "reason": analysis.moves()[0].reason.unwrap(),
        "played": { "move": "draw", "score": score, "proven": false, "winIn": null },
        "best": { "move": "points 7S", "score": 1.0, "proven": true, "winIn": 1 },
    });
    let ending = "conceded by 1";
    let expected = serde_json::json!({
        "course": [{ "number": 1, "chance": 0.0, "proven": true, "rated": rated, "ending": ending }],
        "moves": [rated],
        "costliest": [rated],
        "players": [
            { "accuracy": analysis.accuracy(Player::One), "cost": cost, "luck": cost - 0.5 },
            { "accuracy": null, "cost": 0.0, "luck": 0.5 - cost },
        ],
        "ending": ending,
    });
    assert_eq!(serde_json::json!(analysis), expected);
}
