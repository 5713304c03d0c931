//! Games between two bots.

use cuttle_rules::{Actor, Game, Player, State};
use fastrand::Rng;

use super::error::ArenaError;
use crate::bots::Bot;
use crate::seed::below;

/// Where a game is cut off, unless the caller says otherwise.
pub(crate) const MAX_MOVES: u32 = 1000;

/// The two games of one deal, or with [fixed seats](crate::Arena::fixed_seats) of two.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pair {
    /// The pair's place in the whole match, from 1.
    pub number: u64,
    /// A game that has no outcome was cut off.
    pub games: [Game; 2],
    /// The first bot's seat in each game.
    pub seats: [Player; 2],
}

/// Plays from `start` until the game ends or has `max_moves` moves.
pub(crate) fn play_game(
    start: State<'_>,
    bots: [&Bot; 2],
    seed: u64,
    max_moves: usize,
) -> Result<Game, ArenaError> {
    let mut rng = Rng::with_seed(seed);
    let mut seats = Player::ALL.map(|player| bots[player].seat(player));
    let mut game = Game::new(start);
    while let Some(actor) = game.to_move().filter(|_| game.moves().len() < max_moves) {
        let Actor::Player(player) = actor else {
            let moves = game.legal_moves();
            game.play(moves[below(&mut rng)(moves.len())]).expect("a listed move is legal");
            continue;
        };
        let seed = rng.u64(..);
        let blame = |game: Game| (bots[player].to_string(), Box::new(game));
        let mv = match seats[player].try_choose(&game, seed) {
            Ok(Some(mv)) => mv,
            no_move => {
                let (bot, game) = blame(game);
                return Err(match no_move {
                    Err(cause) => ArenaError::Failed { bot, game, seed, cause },
                    Ok(_) => ArenaError::NoMove { bot, game, seed },
                });
            }
        };
        if let Err(cause) = game.play(mv) {
            let (bot, game) = blame(game);
            return Err(ArenaError::IllegalMove { bot, game, seed, mv, cause });
        }
    }
    seats.iter_mut().for_each(|seat| seat.observe(&game));
    Ok(game)
}
