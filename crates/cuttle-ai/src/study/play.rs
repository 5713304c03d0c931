//! Playing a unit of a series, and what is kept of it.

use std::collections::BTreeMap;
use std::ops::Range;

use cuttle_rules::{Outcome, Player, Rules, State};
use fastrand::Rng;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::habits;
use super::plan::{Contender, Players, Series};
use crate::arena::{ArenaError, MAX_MOVES, play_game};
use crate::search::Search;
use crate::seed::{below, derive};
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

    /// The first bot's score in a match.
    pub(super) fn match_score(&self) -> Ratio {
        self.mean(|game, letter| if game == 0 { score(letter) } else { 1.0 - score(letter) })
    }
}

pub(super) fn play(series: &Series, deals: Range<u64>) -> Result<Tally, ArenaError> {
    let rules = match series.players {
        Players::Dealt(deal) => series.rules.to_builder(series.rules.name()).deal(deal).build(),
        _ => Ok(series.rules),
    };
    let rules = rules.expect("a table takes any deal of up to half the deck");
    let [first, second] = series.players.contenders().map(Contender::bot);
    let mut tally = Tally { deals: deals.end - deals.start, ..Tally::default() };
    for deal_seed in deals.map(|deal| series.seed_of(deal)) {
        let start = State::deal(&rules, deal_seed);
        let mut letters = String::new();
        let seatings = [[&first, &second], [&second, &first]];
        for (game, bots) in (0..series.players.games_a_deal()).zip(seatings) {
            let seed = derive(deal_seed, game);
            // Random play needs no views, and is many times faster without them.
            if series.players == Players::Replayed(Contender::Random) {
                let end = start.playout(MAX_MOVES, below(&mut Rng::with_seed(seed)));
                letters.push(letter(end.outcome()));
                continue;
            }
            let game = play_game(start, bots, seed, MAX_MOVES as usize)?;
            letters.push(letter(game.outcome()));
            if let Players::Watched(_) = series.players {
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
    rules: &'a Rules,
    known: FxHashMap<Contender, u64>,
}

impl Fingerprints<'_> {
    pub(super) fn new(rules: &Rules) -> Fingerprints<'_> {
        Fingerprints { rules, known: FxHashMap::default() }
    }

    pub(super) fn of(&mut self, players: Players) -> Result<String, ArenaError> {
        let [first, second] = players.contenders();
        Ok(format!("{:016x}", derive(self.of_one(first)?, self.of_one(second)?)))
    }

    fn of_one(&mut self, contender: Contender) -> Result<u64, ArenaError> {
        // One count stands for all, since they share their code and their network.
        let (probe, games) = match contender {
            Contender::Search(_) => (Contender::Search(Some(300)), 2),
            Contender::Thumb(_) => (Contender::Thumb(None), 200),
            _ => (contender, 3),
        };
        if let Some(&hash) = self.known.get(&probe) {
            return Ok(hash);
        }
        let (bot, searches) = (probe.bot(), matches!(probe, Contender::Search(_)));
        let mut hash = if searches { Search::DEFAULT_ITERATIONS.into() } else { 0 };
        for seed in 0..games {
            let game = play_game(State::deal(self.rules, seed), [&bot, &bot], seed, 200)?;
            hash = game.moves().iter().fold(hash, |hash, mv| derive(hash, mv.index() as u64));
        }
        self.known.insert(probe, hash);
        Ok(hash)
    }
}
