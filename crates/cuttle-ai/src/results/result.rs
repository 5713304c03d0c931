//! A match, and how it came out.

use std::fmt;
use std::ops::ControlFlow;

use cuttle_rules::Rules;
use serde::{Deserialize, Serialize};

use super::fingerprint;
use super::shard::Shard;
use super::totals::Totals;
use crate::arena::{Arena, ArenaError, Pair, Report, Sprt};
use crate::bots::{Bot, Kind};

/// What one run of an [`Arena`] played, and how it came out.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchResult {
    pub(super) arena: Arena,
    pub(super) bots: [BotId; 2],
    /// The release that played it, since a bot may play otherwise in the next.
    pub(super) release: String,
    /// Of how the bots play. Results before release 0.2 have none.
    pub(super) fingerprint: Option<String>,
    pub(super) report: Report,
    pub(super) totals: Option<Totals>,
}

impl MatchResult {
    /// Plays the match.
    ///
    /// # Errors
    /// As [`Arena::run`].
    pub fn play(arena: &Arena, first: &Bot, second: &Bot) -> Result<MatchResult, ArenaError> {
        let mut result = MatchResult::new(arena, first, second)?;
        arena.run_with(first, second, |pair, _| {
            result.add(pair);
            ControlFlow::Continue(())
        })?;
        Ok(result)
    }

    /// The result before the first game, for a caller who [watches](Arena::run_with) the match and
    /// [adds](MatchResult::add) each pair.
    ///
    /// It takes a fingerprint of how the bots play: each plays itself in a few fixed games, unless
    /// it is an [outside](Bot::outside) one.
    ///
    /// # Errors
    /// If the arena's settings do not go together, or a bot gives no legal move in those games.
    pub fn new(arena: &Arena, first: &Bot, second: &Bot) -> Result<MatchResult, ArenaError> {
        arena.check()?;
        Ok(MatchResult {
            arena: arena.clone(),
            bots: [first, second].map(BotId::of),
            release: env!("CARGO_PKG_VERSION").into(),
            fingerprint: Some(fingerprint::of_match(&arena.rules, [first, second])?),
            report: Report::default(),
            totals: Some(Totals::default()),
        })
    }

    /// Counts `pair` if it is the one that this shard plays next, and says whether it was. So no
    /// pair counts twice.
    pub fn add(&mut self, pair: &Pair) -> bool {
        let is_next = !self.is_complete()
            && pair.number == self.arena.number_of(self.report.pairs())
            && pair.games.iter().all(|game| game.moves().len() <= self.arena.max_moves);
        if is_next {
            self.report.add(pair, self.arena.sprt);
            self.totals = self.totals.map(|totals| totals.plus(Totals::of(pair)));
        }
        is_next
    }

    /// The wins and losses, from the first bot's side.
    #[must_use]
    pub const fn report(&self) -> &Report {
        &self.report
    }

    /// The seats' wins and the games' length. The earliest stored results have none.
    #[must_use]
    pub const fn totals(&self) -> Option<Totals> {
        self.totals
    }

    /// The first bot and the second.
    #[must_use]
    pub const fn bots(&self) -> [&BotId; 2] {
        [&self.bots[0], &self.bots[1]]
    }

    /// The rule set.
    #[must_use]
    pub const fn rules(&self) -> &Rules {
        &self.arena.rules
    }

    /// The [seed](Arena::seed).
    #[must_use]
    pub const fn seed(&self) -> u64 {
        self.arena.seed
    }

    /// Where a game is [cut off](Arena::max_moves).
    #[must_use]
    pub const fn max_moves(&self) -> usize {
        self.arena.max_moves
    }

    /// The sequential test, if there was one.
    #[must_use]
    pub const fn sprt(&self) -> Option<Sprt> {
        self.arena.sprt
    }

    /// Whether the first bot was [always player 1](Arena::fixed_seats).
    #[must_use]
    pub const fn has_fixed_seats(&self) -> bool {
        self.arena.fixed_seats
    }

    /// Which part of the match this is.
    #[must_use]
    pub const fn shard(&self) -> Shard {
        let (number, count) = self.arena.shard;
        Shard { number, count }
    }

    /// How many pairs this shard has, if nothing stops it.
    #[must_use]
    pub fn planned_pairs(&self) -> u64 {
        self.arena.planned_pairs()
    }

    /// Whether the run came to its end, by the last pair or by its sequential test.
    #[must_use]
    pub fn is_complete(&self) -> bool {
        self.report.pairs() == self.planned_pairs() || self.report.has_stopped_test()
    }
}

/// A bot, as a result names it. It displays as the [`Bot`] does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotId {
    name: String,
    cheats: bool,
    /// Of a search's weights, shipped or from a file.
    weights_crc32: Option<u32>,
}

impl BotId {
    fn of(bot: &Bot) -> BotId {
        let weights_crc32 = match &bot.kind {
            Kind::Search(search) => Some(crc32fast::hash(&search.network().to_bytes())),
            _ => None,
        };
        BotId { name: bot.name().into(), cheats: bot.cheats(), weights_crc32 }
    }
}

impl fmt::Display for BotId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.name, if self.cheats { " (cheats)" } else { "" })
    }
}
