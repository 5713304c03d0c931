//! The tests of `cuttle-multiplayer` that need no outside data.

mod bot;
mod hidden;
mod narration;
mod positions;
mod properties;
mod records;
mod rulings;

use cuttle_multiplayer::{ALL, Card, CardSet, Game, Move, Rules, State, Viewer};
use fastrand::Rng;

/// The game of `moves`, separated by commas. Cards that `position` does not name are in the stock.
#[track_caller]
fn played(rules: &'static Rules, position: &str, moves: &str) -> Game {
    let rest = if position.contains("rest=") { "" } else { " rest=stock" };
    let mut game = Game::new(State::parse(rules, &[position, rest].concat()).unwrap());
    for mv in moves.split_terminator(',') {
        game.play(mv.parse().unwrap()).unwrap();
    }
    game
}

/// So many finished random games of each rule set.
fn random_games(count: u64) -> impl Iterator<Item = Game> {
    (0..count).flat_map(|seed| ALL.map(|rules| random_game(rules, seed)))
}

fn random_game(rules: &'static Rules, seed: u64) -> Game {
    let (mut game, mut rng) = (Game::new(State::deal(rules, seed)), Rng::with_seed(seed));
    while let Some(&mv) = rng.choice(&game.legal_moves()) {
        game.play(mv).unwrap();
    }
    game
}

/// The start, and the position after each move.
fn states(game: &Game) -> Vec<State> {
    let mut moves = game.moves().iter();
    std::iter::successors(Some(game.start()), |state| state.apply(*moves.next()?).ok()).collect()
}

fn viewers(rules: &Rules) -> impl Iterator<Item = Viewer> {
    rules.players().iter().map(|&player| player.into()).chain([Viewer::Spectator])
}

fn cards(text: &str) -> CardSet {
    text.parse().unwrap()
}

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}
