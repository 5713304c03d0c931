//! What a change of rule does: the same deals, played under two tables. `cuttle compare` prints it.
//! Its JSON is promised, and this API is not.

#![allow(missing_docs, clippy::missing_errors_doc, reason = "docs/compare.md describes it")]

mod differences;
mod measure;
mod sentences;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use cuttle_rules::{Player, Rules, State};

pub use differences::Differences;

use crate::arena::{ArenaError, MAX_MOVES, play_game};
use crate::bot::Bot;
use crate::parallel::in_order;
use crate::seed::derive;
use crate::stats::paired::Paired;
use measure::{Measure, Sample, score};

/// One deal in so many is also played against a careless opponent, from both seats.
const SKILL_DEALS: u64 = 8;
/// The share of that opponent's choices that are random.
const CARELESSNESS: f32 = 0.2;

#[derive(Clone, Debug)]
pub struct Comparison {
    pub tables: [Rules; 2],
    /// The bot that holds both seats under each table.
    pub bots: [Bot; 2],
    /// The games that each bot was first trained for, on its own table.
    pub training: u64,
    pub games: u64,
    pub seed: u64,
}

impl Comparison {
    /// With fewer, the intervals cannot be trusted.
    pub const MIN_GAMES: u64 = 100;
    /// All the sums stay exact.
    pub const MAX_GAMES: u64 = 1_000_000_000;
    /// Even where the two games of a deal have nothing in common, they measure the difference of
    /// the lead to ±1.4 points.
    pub const DEFAULT_GAMES: u64 = 40_000;

    /// Plays on all cores, and tells `watch` the number of deals after each. If that breaks, the
    /// result is of the deals so far, and there is none if they are too few.
    pub fn run_with(
        &self,
        mut watch: impl FnMut(u64) -> ControlFlow<()> + Send,
    ) -> Result<Option<Differences>, ArenaError> {
        let measures = Measure::all(&self.tables).into_iter();
        let mut sums = Vec::from_iter(measures.map(|measure| (measure, Paired::default())));
        let mut games = 0;
        let play = |deal| Ok([self.play(0, deal)?, self.play(1, deal)?]);
        in_order::<_, ArenaError>(self.games, play, |[first, second]| {
            for (measure, paired) in &mut sums {
                if let Some(pair) = first.value(*measure).zip(second.value(*measure)) {
                    paired.add(pair.into());
                }
            }
            games += 1;
            Ok(watch(games))
        })?;
        let terms = differences::Terms {
            tables: self.tables,
            bot: self.bots[0].to_string(),
            training: self.training,
            seed: self.seed,
            games,
            complete: games == self.games,
        };
        Ok((games >= Comparison::MIN_GAMES).then(|| Differences::new(terms, &sums)))
    }

    /// Both sides have the same cards and the same seeds, so their games part only where the
    /// rules make them.
    fn play(&self, side: usize, deal: u64) -> Result<Sample, ArenaError> {
        let (seed, bot) = (derive(self.seed, deal), &self.bots[side]);
        let start = State::deal(&self.tables[side], seed);
        let play =
            |bots: [&Bot; 2], game| play_game(start, bots, derive(seed, game), MAX_MOVES as usize);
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
