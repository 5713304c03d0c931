//! What the shipped networks say of a view.

use cuttle_ai::{Agent, Network, Search};
use cuttle_rules::{CLASSIC, Game, Guesser, Move, Player, State, Viewer};
use fastrand::Rng;

/// Calls `visit` before each player's move in games of `search:1`, with the move that it made.
fn each_choice(games: u64, mut visit: impl FnMut(&Game, Player, Move)) {
    for seed in 0..games {
        let mut game = Game::new(State::deal(cuttle_variants::MAIN[seed as usize % 4], seed));
        let mut seats = Player::ALL.map(|player| crate::bot("search:1").seat(player));
        while let Some(actor) = game.to_move().filter(|_| game.moves().len() < 200) {
            let mv = actor.player().map_or(game.legal_moves()[0], |player| {
                let mv = seats[player].choose(&game, game.moves().len() as u64).unwrap();
                visit(&game, player, mv);
                mv
            });
            game.play(mv).unwrap();
        }
    }
}

#[test]
fn its_ratings_cover_the_legal_moves_and_are_what_the_bot_plays_by() {
    let (mut agreed, mut all) = (0, 0);
    each_choice(12, |game, player, played| {
        let rate =
            |viewer: Viewer| Network::shipped().rate(&game.view(viewer), game.events(viewer));
        let ratings = rate(player.into());
        let mut rated = Vec::from_iter(ratings.iter().map(|rating| rating.mv));
        let mut legal = game.legal_moves().to_vec();
        rated.sort();
        legal.sort();
        assert_eq!((rated, ratings[0].advantage), (legal, 0.0));
        assert!(ratings.is_sorted_by(|a, b| a.advantage >= b.advantage));
        assert!(rate(player.opponent().into()).is_empty() && rate(Viewer::Spectator).is_empty());
        (agreed, all) = (agreed + u32::from(ratings[0].mv == played), all + 1);
    });
    // The bot mixes moves that are nearly as good.
    assert!(100 * agreed > 85 * all, "{agreed} of {all}");
}

#[test]
fn its_odds_favour_the_cards_that_are_held_whoever_is_to_move() {
    let mut gains = [0.0; 2];
    each_choice(40, |game, mover, _| {
        for (gain, viewer) in gains.iter_mut().zip([mover, mover.opponent()]) {
            let view = game.view(viewer);
            let odds = Network::shipped().odds(&view, game.events(viewer));
            let sum = |cards: cuttle_rules::CardSet| {
                cards.iter().map(|card| odds[card.rank().index()].ln()).sum::<f32>()
            };
            let held = game.state().hand(viewer.opponent()) & view.hidden();
            let share = held.len() as f32 / view.hidden().len().max(1) as f32;
            *gain += sum(held) - share * sum(view.hidden());
        }
    });
    println!("{gains:?}");
    assert!(gains.iter().all(|&gain| gain > 100.0), "{gains:?}");
}

#[test]
fn an_opponent_who_did_not_win_is_less_often_guessed_to_hold_the_winning_card() {
    let start = "turn=2 hand1=3C,6D hand2=3D,3H,4C,6C points2=7C,7D stock=AC rest=stock";
    let mut game = Game::new(State::parse(&CLASSIC, start).unwrap());
    game.play(Move::DRAW).unwrap();
    let (view, events, mut rng) =
        (game.view(Player::One), game.events(Player::One), Rng::with_seed(2));
    let [blind, weighed] = [[1.0; 13], Network::shipped().odds(&view, events)].map(|odds| {
        let guesser = Guesser::new(&view, events);
        let guesser = guesser.with_odds(Player::Two, |card| odds[card.rank().index()]).unwrap();
        let guesses = (0..1000).map(|_| guesser.guess(|n| rng.usize(..n)).0);
        guesses.filter(|state| state.could_win_with(Player::Two, state.hand(Player::Two))).count()
    });
    assert!(blind > 880 && weighed + 150 < blind, "{blind} blind, {weighed} weighed");

    assert_eq!(Network::shipped().odds(&game.view(Viewer::Spectator), &[]), [1.0; 13]);
    game.concede(Player::Two).unwrap();
    assert_eq!(Network::shipped().odds(&game.view(Player::One), &[]), [1.0; 13]);
    assert!(Network::shipped().rate(&game.view(Player::One), &[]).is_empty());
}

#[test]
fn a_search_forgets_a_game_when_it_hears_the_next_begin() {
    let [mut first, second] = [1, 2].map(|seed| Game::new(State::deal(&CLASSIC, seed)));
    (0..4).for_each(|_| first.play(first.legal_moves()[1]).unwrap());
    let [used, fresh] = [&[&first, &second][..], &[&second]].map(|games| {
        let mut search = Search::new(50);
        games.iter().for_each(|game| search.observe(game.events(Player::One)));
        search.rate(&second.view(Player::One), 0)
    });
    assert_eq!(used, fresh);
}
