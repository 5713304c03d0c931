//! Telling builds of the bots apart, by a hash of what they do in a few fixed games.

use cuttle_rules::{Game, Player, Rules, State};

use crate::arena::{ArenaError, play_game};
use crate::bots::peeker::Peeker;
use crate::bots::search::Search;
use crate::bots::{Bot, Kind};
use crate::seed::derive_seed;

/// A search of so many iterations stands for any deeper one in whole games: they share their code.
pub(crate) const CHEAP_SEARCH: u32 = 300;

/// `hash`, carried on over the moves of `bot` against itself in so many `games`.
pub(crate) fn of_play(bot: &Bot, rules: &Rules, games: u64, hash: u64) -> Result<u64, ArenaError> {
    (0..games).try_fold(hash, |hash, seed| {
        let game = play_game(State::deal(rules, seed), [bot; 2], seed, 200)?;
        Ok(game.moves().iter().fold(hash, |hash, mv| derive_seed(hash, mv.index() as u64)))
    })
}

pub(super) fn of_match(rules: &Rules, bots: [&Bot; 2]) -> Result<String, ArenaError> {
    // Random play shows how chance and the bots get their seeds, which outside bots depend on too.
    let start = of_play(&Bot::of_kind("random", Kind::Random), rules, 2, 0)?;
    let hash = bots.into_iter().try_fold(start, |hash, bot| of_bot(bot, rules, hash))?;
    Ok(format!("{hash:016x}"))
}

/// A cheap bot plays many games, since a change to one of its rules may show in few.
fn of_bot(bot: &Bot, rules: &Rules, hash: u64) -> Result<u64, ArenaError> {
    let in_its_place = |kind| Bot::of_kind(bot.name(), kind);
    let of_search = |search: &Search| {
        let hash = derive_seed(of_ratings(search, rules, hash), search.iterations().into());
        of_play(&in_its_place(Kind::Search(at_most(search, CHEAP_SEARCH))), rules, 2, hash)
    };
    match &bot.kind {
        Kind::Outside(_) => Ok(hash),
        Kind::Random | Kind::Own(_) => of_play(bot, rules, 2, hash),
        Kind::Thumb => of_play(bot, rules, 200, hash),
        Kind::Search(search) => of_search(search),
        Kind::Level(Search::LEVELS) => of_search(&Search::level(Search::LEVELS)),
        Kind::Greedy | Kind::Level(_) => of_play(bot, rules, 20, hash),
        Kind::Peeker(Peeker { depth }) => {
            let peeker = Peeker { depth: Peeker::DEFAULT_DEPTH.min(*depth) };
            of_play(&in_its_place(Kind::Peeker(peeker)), rules, 5, hash)
        }
    }
}

/// The last bits of a rating move with changes that are too slight to change a move.
fn of_ratings(search: &Search, rules: &Rules, hash: u64) -> u64 {
    let view = Game::new(State::deal(rules, 0)).view(Player::One);
    let ratings = at_most(search, Search::DEFAULT_ITERATIONS).rate(&view, 0);
    ratings.iter().fold(hash, |hash, rating| derive_seed(hash, rating.score.to_bits()))
}

fn at_most(search: &Search, iterations: u32) -> Search {
    Search::new(search.iterations().min(iterations)).with_network(search.network().clone())
}
