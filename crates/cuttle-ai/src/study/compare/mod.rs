//! What a change of rule does: the same deals, played under two rule sets.

mod differences;
mod measure;
mod sentences;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use cuttle_rules::{Player, Rules, State};

pub use differences::Differences;

use super::stats::paired::Paired;
use crate::arena::{ArenaError, MAX_MOVES, play_game};
use crate::bots::search::Search;
use crate::bots::{Bot, Kind};
use crate::network::Network;
use crate::parallel::in_order;
use crate::seed::derive_seed;
use crate::training::Training;
use measure::{Measure, Sample, score};

/// One deal in so many is also played against a careless opponent, from both seats.
const SKILL_DEALS: u64 = 8;
/// The share of that opponent's choices that are random.
const CARELESSNESS: f32 = 0.2;

/// What a change of rule does. A bot plays itself on the same deals under two rule sets.
///
/// It runs on all cores. The result depends on the seed, and not on their number.
///
/// ```
/// use cuttle_ai::study::Comparison;
/// use cuttle_rules::CLASSIC;
///
/// let lopsided = CLASSIC.to_builder("lopsided").deal([9, 3]).build()?;
/// let found = Comparison::new(&CLASSIC, &lopsided).bot("thumb".parse()?).games(400).run()?;
/// assert!(found.sentences()[0].starts_with("The change helps player 1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Comparison {
    rules: [Rules; 2],
    bot: Bot,
    training: u64,
    games: u64,
    seed: u64,
}

/// What a [`Comparison`] is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// It trains the bot under both rule sets, and counts the games of both.
    Training,
    /// It plays, and counts deals.
    Playing,
}

/// Why a [`Comparison`] has no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum CompareError {
    /// The number of deals, or of games of training, is out of range.
    #[error(
        "a comparison has {} to {} deals, and at most as many games of training",
        Comparison::MIN_GAMES,
        Comparison::MAX_GAMES
    )]
    Games,
    /// Training goes on from the shipped weights, and the bot has none or others.
    #[error("training needs the bot `search` or `search:N`, with the shipped weights")]
    NotTrainable,
    /// It was stopped before [`Comparison::MIN_GAMES`] deals were played.
    #[error("the comparison was interrupted before it had any result")]
    Interrupted,
    /// A game could not be played, for this `cause`.
    #[error("{cause}")]
    #[non_exhaustive]
    Game { cause: ArenaError },
}

impl Comparison {
    /// The fewest deals. With fewer, the intervals cannot be trusted.
    pub const MIN_GAMES: u64 = 100;
    /// The most deals. All the sums stay exact.
    pub const MAX_GAMES: u64 = 1_000_000_000;
    /// Even where the two games of a deal have nothing in common, so many deals measure the
    /// difference of the lead to ±1.4 points.
    pub const DEFAULT_GAMES: u64 = 40_000;

    /// Compares `second` with `first`, by `search:1` on the default number of deals from seed 1.
    pub fn new(first: &Rules, second: &Rules) -> Comparison {
        let bot = Bot::of_kind("search:1", Kind::Search(Search::new(1)));
        let games = Comparison::DEFAULT_GAMES;
        Comparison { rules: [*first, *second], bot, training: 0, games, seed: 1 }
    }

    /// The bot that holds both seats.
    pub fn bot(self, bot: Bot) -> Comparison {
        Comparison { bot, ..self }
    }

    /// How many deals to play under each rule set. Four times as many halve the intervals.
    pub fn games(self, games: u64) -> Comparison {
        Comparison { games, ..self }
    }

    /// The seed of the deals, of chance, of the bot and of its training.
    pub fn seed(self, seed: u64) -> Comparison {
        Comparison { seed, ..self }
    }

    /// First [trains](Training::for_rules) the bot under each rule set for so many `games`, rounded
    /// up to a whole thousand. The default is none.
    pub fn train(self, games: u64) -> Comparison {
        Comparison { training: games, ..self }
    }

    /// Trains if that was asked for, and plays.
    ///
    /// # Errors
    /// If a number of games is out of range, or the bot cannot be trained or gives no legal move.
    pub fn run(&self) -> Result<Differences, CompareError> {
        self.run_with(|_, _, _| ControlFlow::Continue(()))
    }

    /// As [`run`](Comparison::run), and tells `watch` how much of the stage is done, out of how
    /// much. If that breaks, the result is of the deals so far.
    ///
    /// # Errors
    /// As [`run`](Comparison::run), or if `watch` breaks before there are deals enough.
    pub fn run_with(
        &self,
        mut watch: impl FnMut(Stage, u64, u64) -> ControlFlow<()> + Send,
    ) -> Result<Differences, CompareError> {
        let most = Comparison::MAX_GAMES;
        if !(Comparison::MIN_GAMES..=most).contains(&self.games) || self.training > most {
            return Err(CompareError::Games);
        }
        let (bots, training) = self.trained_bots(&mut watch)?;
        let measures = Measure::all(&self.rules).into_iter();
        let mut sums = Vec::from_iter(measures.map(|measure| (measure, Paired::default())));
        let mut games = 0;
        let play = |deal| Ok([self.play(&bots, 0, deal)?, self.play(&bots, 1, deal)?]);
        let played = in_order::<_, ArenaError>(self.games, play, |[first, second]| {
            for (measure, paired) in &mut sums {
                if let Some(pair) = first.value(*measure).zip(second.value(*measure)) {
                    paired.add(pair.into());
                }
            }
            games += 1;
            Ok(watch(Stage::Playing, games, self.games))
        });
        played.map_err(|cause| CompareError::Game { cause })?;
        if games < Comparison::MIN_GAMES {
            return Err(CompareError::Interrupted);
        }
        let (rules, bot, seed) = (self.rules, self.bot.to_string(), self.seed);
        let (complete, findings) = (games == self.games, differences::findings(&sums));
        Ok(Differences { rules, bot, training, seed, games, complete, findings })
    }

    /// The bot for each rule set, and the games that each has learned from.
    fn trained_bots(
        &self,
        mut watch: impl FnMut(Stage, u64, u64) -> ControlFlow<()>,
    ) -> Result<([Bot; 2], u64), CompareError> {
        let (mut bots, mut games) = ([self.bot.clone(), self.bot.clone()], 0);
        if self.training == 0 {
            return Ok((bots, games));
        }
        for (rules, bot) in self.rules.iter().zip(&mut bots) {
            let search = match &mut bot.kind {
                Kind::Search(search) if *search.network() == Network::shipped() => search,
                _ => return Err(CompareError::NotTrainable),
            };
            let mut run = Training::for_rules(rules).games(self.training).seed(self.seed).start();
            while run.advance() {
                let flow = watch(Stage::Training, games + run.games(), 2 * run.total_games());
                flow.continue_value().ok_or(CompareError::Interrupted)?;
            }
            (*search, games) = (search.clone().with_network(run.network()), run.games());
        }
        Ok((bots, games))
    }

    /// Both sides have the same cards and the same seeds, so their games part only where the
    /// rules make them.
    fn play(&self, bots: &[Bot; 2], side: usize, deal: u64) -> Result<Sample, ArenaError> {
        let (seed, bot) = (derive_seed(self.seed, deal), &bots[side]);
        let start = State::deal(&self.rules[side], seed);
        let play = |bots: [&Bot; 2], game| {
            play_game(start, bots, derive_seed(seed, game), MAX_MOVES as usize)
        };
        let mut skill = None;
        if deal.is_multiple_of(SKILL_DEALS) {
            let careless = bot.clone().careless(CARELESSNESS);
            let (leading, dealing) = (play([bot, &careless], 1)?, play([&careless, bot], 2)?);
            let sum = score(leading.outcome(), Player::One) + score(dealing.outcome(), Player::Two);
            skill = Some(sum / 2.0);
        }
        Ok(Sample::new(&play([bot; 2], 0)?, skill))
    }
}
