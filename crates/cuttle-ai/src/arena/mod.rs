//! Matches between two bots.

mod error;
mod game;
mod playouts;
mod report;
mod sprt;

use std::ops::ControlFlow;

use cuttle_rules::{Game, Player, Rules, State};

pub use error::ArenaError;
pub use game::Pair;
pub(crate) use game::{MAX_MOVES, play_game};
pub use playouts::Playouts;
pub use report::{Report, ReportError};
pub use sprt::{Sprt, Verdict};

use crate::bots::Bot;
use crate::parallel::in_order;
use crate::seed::derive_seed;

/// A match: each deal is played twice, with the seats swapped, so that the luck of the cards
/// cancels out within the pair.
///
/// It runs on all cores. The result depends on the seed, and not on their number.
///
/// ```
/// use cuttle_ai::{Arena, Sprt, Verdict};
/// use cuttle_rules::CLASSIC;
///
/// let arena = Arena::new(&CLASSIC).pairs(1000).sprt(Sprt::new(0.0, 50.0)?);
/// let report = arena.run(&"greedy".parse()?, &"random".parse()?)?;
/// assert_eq!(report.verdict(), Some(Verdict::Upper));
/// assert!(report.pairs() < 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Arena {
    pub(crate) rules: Rules,
    pub(crate) pairs: u64,
    pub(crate) seed: u64,
    pub(crate) max_moves: usize,
    pub(crate) sprt: Option<Sprt>,
    pub(crate) fixed_seats: bool,
    /// This shard's number, from 1, and how many there are.
    pub(crate) shard: (u64, u64),
}

impl Arena {
    /// A match of 500 pairs under `rules`, from seed 0, with games cut off at 1,000 moves.
    pub fn new(rules: &Rules) -> Arena {
        let max_moves = MAX_MOVES as usize;
        Arena {
            rules: *rules,
            pairs: 500,
            seed: 0,
            max_moves,
            sprt: None,
            fixed_seats: false,
            shard: (1, 1),
        }
    }

    /// How many pairs to play, unless a test stops the match. It is at most [`Report::MAX_PAIRS`].
    pub fn pairs(self, pairs: u64) -> Arena {
        Arena { pairs: pairs.min(Report::MAX_PAIRS), ..self }
    }

    /// The seed of the deals, of chance and of the bots.
    pub fn seed(self, seed: u64) -> Arena {
        Arena { seed, ..self }
    }

    /// After how many moves a game is cut off, which scores as a stalemate. It is at most
    /// [`Game::MAX_MOVES`].
    pub fn max_moves(self, max_moves: usize) -> Arena {
        Arena { max_moves: max_moves.min(Game::MAX_MOVES), ..self }
    }

    /// Stops the match as soon as `sprt` has a [verdict](Report::verdict).
    pub fn sprt(self, sprt: Sprt) -> Arena {
        Arena { sprt: Some(sprt), ..self }
    }

    /// Whether the first bot is player 1 in every game, and the second the dealer. That measures a
    /// handicap between unequal players. A pair is then two games of two different deals.
    pub fn fixed_seats(self, fixed_seats: bool) -> Arena {
        Arena { fixed_seats, ..self }
    }

    /// Plays only every `count`th pair, starting with pair `number`, which counts from 1. The
    /// reports of all `count` shards [add up](Report::merge) to that of the whole match.
    pub fn shard(self, number: u64, count: u64) -> Arena {
        Arena { shard: (number, count), ..self }
    }

    /// How many pairs a run plays if nothing stops it: those of this shard.
    #[must_use]
    pub fn planned_pairs(&self) -> u64 {
        let (number, count) = self.shard;
        match (1..=count).contains(&number) {
            true => self.pairs.saturating_sub(number - 1).div_ceil(count),
            false => 0,
        }
    }

    /// Plays the match. The report is from `first`'s side.
    ///
    /// # Errors
    /// If a bot fails or gives no legal move, or the settings do not go together.
    pub fn run(&self, first: &Bot, second: &Bot) -> Result<Report, ArenaError> {
        self.run_with(first, second, |_, _| ControlFlow::Continue(()))
    }

    /// Plays the match, and shows `watch` each pair in order, with the report so far. If that
    /// breaks, the match ends there.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// let (random, mut moves) = ("random".parse()?, 0);
    /// let arena = cuttle_ai::Arena::new(&cuttle_rules::CLASSIC);
    /// let report = arena.run_with(&random, &random, |pair, so_far| {
    ///     moves += pair.games[0].moves().len();
    ///     if so_far.pairs() < 10 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// })?;
    /// assert!(report.pairs() == 10 && moves > 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`run`](Arena::run). By then `watch` has seen every pair before the one that failed.
    pub fn run_with(
        &self,
        first: &Bot,
        second: &Bot,
        mut watch: impl FnMut(&Pair, &Report) -> ControlFlow<()> + Send,
    ) -> Result<Report, ArenaError> {
        self.check()?;
        let mut report = Report::default();
        let play = |nth: u64| self.play_pair(self.number_of(nth), [first, second]);
        in_order(self.planned_pairs(), play, |pair| {
            report.add(&pair, self.sprt);
            let flow = watch(&pair, &report);
            Ok(if report.has_stopped_test() { ControlFlow::Break(()) } else { flow })
        })?;
        Ok(report)
    }

    /// Whether the settings go together.
    pub(crate) fn check(&self) -> Result<(), ArenaError> {
        match self.shard {
            (number, count) if !(1..=count).contains(&number) => Err(ArenaError::Shard),
            (_, 2..) if self.sprt.is_some() => Err(ArenaError::ShardedTest),
            _ => Ok(()),
        }
    }

    /// The [number](Pair::number) of the pair that this shard plays after so many `others`.
    pub(crate) fn number_of(&self, others: u64) -> u64 {
        let (number, count) = self.shard;
        others * count + number
    }

    fn play_pair(&self, number: u64, [first, second]: [&Bot; 2]) -> Result<Pair, ArenaError> {
        let play = |deal, bots, game| {
            play_game(State::deal(&self.rules, deal), bots, derive_seed(deal, game), self.max_moves)
        };
        let deal = derive_seed(self.seed, number - 1);
        let opening = play(deal, [first, second], 0)?;
        // A second game from the same seats and the same cards would mostly repeat the first.
        let (rematch, seat) = match self.fixed_seats {
            true => (play(derive_seed(deal, 1), [first, second], 0)?, Player::One),
            false => (play(deal, [second, first], 1)?, Player::Two),
        };
        Ok(Pair { number, games: [opening, rematch], seats: [Player::One, seat] })
    }
}
