//! Playing a unit of a series, and what is kept of it.

use std::collections::BTreeMap;
use std::ops::Range;

use cuttle_rules::{Outcome, Player, Rules, State};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::contender::{Contender, POLICY};
use super::habits;
use super::handicap::Handicap;
use super::learners::Learners;
use super::series::{Pairing, Series};
use crate::arena::{ArenaError, MAX_MOVES, play_game};
use crate::bots::search::Search;
use crate::results::fingerprint::{CHEAP_SEARCH, of_play};
use crate::seed::{derive_seed, generator};
use crate::stats::ratio::Ratio;

/// The letter of each way that a game can end.
pub(super) const FIRST_WON: char = '1';
pub(super) const SECOND_WON: char = '2';
pub(super) const STALEMATE: char = 's';
pub(super) const CUT_OFF: char = 'c';

fn letter(outcome: Option<Outcome>) -> char {
    match outcome {
        Some(Outcome::Won(Player::One)) => FIRST_WON,
        Some(Outcome::Won(Player::Two)) => SECOND_WON,
        Some(Outcome::Stalemate) => STALEMATE,
        None => CUT_OFF,
    }
}

/// Player 1's score in a game that ended with this letter.
pub(super) fn score(letter: char) -> f64 {
    match letter {
        FIRST_WON => 1.0,
        SECOND_WON => 0.0,
        _ => 0.5,
    }
}

/// The first deals of a series. It holds only counts, so the way it was split leaves no trace.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Tally {
    /// The fingerprint of the bots.
    pub(super) bots: String,
    /// How many deals make the series complete. It is saved, since a release may plan others.
    pub(super) planned: u64,
    pub(super) deals: u64,
    /// That of a finalist.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) handicap: Option<Handicap>,
    /// How many deals ended in each way, with a letter for each of their games.
    pub(super) results: BTreeMap<String, u64>,
    /// Each watched game's seed for [`State::deal`], and its letter. The seeds are saved, since a
    /// release may derive others.
    #[serde(flatten, with = "super::watched")]
    pub(super) watched: Vec<(u64, char)>,
    pub(super) habits: BTreeMap<String, Ratio>,
}

impl Tally {
    pub(super) fn is_complete(&self) -> bool {
        self.deals == self.planned
    }

    /// Adds the deals that come next.
    pub(super) fn add(&mut self, next: Tally) {
        self.deals += next.deals;
        self.watched.extend(next.watched);
        for (letters, count) in next.results {
            *self.results.entry(letters).or_default() += count;
        }
        for (habit, ratio) in next.habits {
            self.habits.entry(habit).or_default().merge(&ratio);
        }
    }

    /// The mean over all games of `value`, which is given a game's place in its deal and its letter.
    pub(super) fn mean(&self, value: impl Fn(usize, char) -> f64) -> Ratio {
        let mut ratio = Ratio::default();
        for (letters, &deals) in &self.results {
            let sum = letters.chars().enumerate().map(|(game, letter)| value(game, letter)).sum();
            ratio.add(sum, letters.len() as f64, deals as f64);
        }
        ratio
    }

    pub(super) fn first_player_score(&self) -> Ratio {
        self.mean(|_, letter| score(letter))
    }

    /// The share of the games that had this `end`.
    pub(super) fn share_of(&self, end: char) -> Ratio {
        self.mean(|_, letter| f64::from(letter == end))
    }

    /// The first bot's score in a match.
    pub(super) fn match_score(&self) -> Ratio {
        self.mean(|game, letter| if game == 0 { score(letter) } else { 1.0 - score(letter) })
    }
}

/// Only a finalist is given its `handicap`.
pub(super) fn play(
    series: &Series,
    handicap: Option<Handicap>,
    learners: &Learners,
    deals: Range<u64>,
) -> Result<Tally, ArenaError> {
    let rules = match (series.pairing, handicap) {
        (Pairing::Screened(handicap), _) | (Pairing::Finalist(_), Some(handicap)) => {
            handicap.applied_to(&series.rules)
        }
        _ => series.rules,
    };
    let [first, second] = series.pairing.contenders().map(|contender| contender.bot(learners));
    let mut tally = Tally { deals: deals.end - deals.start, ..Tally::default() };
    for deal_seed in deals.map(|deal| series.seed_of(deal)) {
        let start = State::deal(&rules, deal_seed);
        let mut letters = String::new();
        let seatings = [[&first, &second], [&second, &first]];
        for (game, bots) in (0..series.pairing.games_a_deal()).zip(seatings) {
            let is_mirrored = matches!(series.pairing, Pairing::Mirrored(..));
            let seed = derive_seed(deal_seed, if is_mirrored { 0 } else { game });
            // Random play needs no views, and is many times faster without them.
            if series.pairing == Pairing::Replayed(Contender::Random) {
                let end = start.playout(MAX_MOVES, generator(seed));
                letters.push(letter(end.outcome()));
                continue;
            }
            let game = play_game(start, bots, seed, MAX_MOVES as usize)?;
            letters.push(letter(game.outcome()));
            if let Pairing::Watched(_) = series.pairing {
                tally.watched.push((deal_seed, letter(game.outcome())));
                habits::count(&game, &mut tally.habits);
            }
        }
        *tally.results.entry(letters).or_default() += 1;
    }
    Ok(tally)
}

/// Tells builds of the bots apart, by a hash of their moves in a few fixed games.
pub(super) struct Fingerprints<'a> {
    learners: &'a Learners,
    known: FxHashMap<(Rules, Contender), u64>,
}

impl Fingerprints<'_> {
    pub(super) fn new(learners: &Learners) -> Fingerprints<'_> {
        Fingerprints { learners, known: FxHashMap::default() }
    }

    pub(super) fn of(&mut self, series: &Series) -> Result<String, ArenaError> {
        let [first, second] = series.pairing.contenders().map(|it| self.of_one(&series.rules, it));
        Ok(format!("{:016x}", derive_seed(first?, second?)))
    }

    fn of_one(&mut self, rules: &Rules, contender: Contender) -> Result<u64, ArenaError> {
        // One count stands for all that search, since they share their code and their network.
        let (probe, games, start) = match contender {
            Contender::Search(_) if contender != POLICY => {
                (Contender::Search(Some(CHEAP_SEARCH)), 2, Search::DEFAULT_ITERATIONS.into())
            }
            Contender::Thumb(_) => (Contender::Thumb(None), 200, 0),
            _ => (contender, 3, 0),
        };
        if let Some(&hash) = self.known.get(&(*rules, probe)) {
            return Ok(hash);
        }
        let hash = of_play(&probe.bot(self.learners), rules, games, start)?;
        self.known.insert((*rules, probe), hash);
        Ok(hash)
    }
}
