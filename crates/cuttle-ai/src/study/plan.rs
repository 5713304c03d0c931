//! Which games a study plays, and how many.

use cuttle_rules::Rules;
use serde::{Deserialize, Serialize};

use super::contender::{Contender, DEFAULT, POLICY, STRONG, THUMB};
use super::handicap::Handicap;
use super::question::Question;
use super::roster::{FINALISTS, RIVALS, Roster, TRIALS_OF_A_TIP, rungs, thumb_without, trial_of};
use super::series::{Pairing, Series};
use super::tips::Tip;
use super::version_1;

/// What all the games in a folder share.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Settings {
    pub(super) version: u32,
    #[serde(flatten, with = "crate::results::wide_seed")]
    pub(super) seed: u64,
    pub(super) size: f64,
    /// A normal interval on fewer deals is too narrow, and its figure is left out. The folders of
    /// the first two releases have no such floor, and are drawn with the rows that they had.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) fewest_deals: Option<u64>,
}

impl Settings {
    pub(super) const VERSION: u32 = 2;
    pub(super) const FEWEST_DEALS: u64 = 100;

    pub(super) fn roster(self) -> Roster {
        if self.version == 1 { version_1::roster() } else { Roster::current() }
    }
}

/// Every series of one rule set.
pub(super) fn plan(rules: &Rules, settings: Settings) -> Vec<Series> {
    let mut all: Vec<Series> = Vec::new();
    for question in Question::ALL {
        for pairing in needs(question, rules, settings) {
            let known = all.iter().position(|series| series.pairing == pairing);
            let index = known.unwrap_or_else(|| {
                let deals = ((deals(pairing) as f64 * settings.size).round() as u64).max(1);
                all.push(Series::new(rules, pairing, deals, settings.seed));
                all.len() - 1
            });
            all[index].questions.push(question);
        }
    }
    all
}

/// The series that answer a question.
fn needs(question: Question, rules: &Rules, settings: Settings) -> Vec<Pairing> {
    let roster = settings.roster();
    match (question, settings.version) {
        (Question::Seats, 1) => {
            let deals = version_1::DEALS.map(|deal| version_1::dealt(rules, deal));
            roster.self_play().chain(deals).collect()
        }
        (Question::Seats, _) => {
            let screened = Handicap::all().map(Pairing::Screened);
            roster
                .self_play()
                .chain(screened)
                .chain((0..FINALISTS).map(Pairing::Finalist))
                .collect()
        }
        (Question::Depth, 1) => {
            let doublings = version_1::DOUBLED.map(version_1::doubling);
            roster.self_play().chain(doublings).chain([version_1::MISMATCH]).collect()
        }
        (Question::Depth, _) => roster.self_play().chain(rungs()).collect(),
        (Question::Bots, _) => RIVALS.map(|rival| Pairing::Match(roster.teacher, rival)).into(),
        (Question::Strategy, _) => [roster.teacher, STRONG].map(Pairing::Watched).into(),
        (Question::Thumb, _) => {
            let ablations = roster.rules_of_thumb.iter().map(|&(name, _)| thumb_without(name));
            let matches = roster.thumb_rivals.iter().map(|&rival| Pairing::Match(THUMB, rival));
            ablations.chain(matches).collect()
        }
        (Question::Tips, 1) => Vec::new(),
        (Question::Tips, _) => Tip::ALL
            .into_iter()
            .flat_map(|tip| TRIALS_OF_A_TIP.map(|it| trial_of(tip, it)))
            .collect(),
    }
}

/// The deals of a series at size 1. Search is dear, so it gets few.
fn deals(pairing: Pairing) -> u64 {
    use Pairing::*;
    match pairing {
        Replayed(Contender::Random) => 100_000,
        Replayed(Contender::Greedy) => 500,
        Replayed(_) => 1500,
        // These measure a lead to within 2 points.
        Watched(POLICY) | Finalist(_) => 10_000,
        Watched(STRONG) => 150,
        Watched(_) | Screened(_) | Dealt(_) => 1200,
        Match(DEFAULT, _) => 30,
        Match(_, Contender::Greedy | Contender::Peeker) | Match(THUMB, POLICY) => 400,
        Match(..) => 2000,
        Mirrored(..) => 1000,
    }
}
