//! Which games a study plays, and how many.

use cuttle_rules::Rules;
use serde::{Deserialize, Serialize};

use super::cast::{Cast, FINALISTS, RIVALS, TRIALS_OF_A_TIP, rungs, thumb_without, trial_of};
use super::contender::{Contender, DEFAULT, POLICY, STRONG, THUMB};
use super::handicap::Handicap;
use super::question::Question;
use super::series::{Players, Series};
use super::tips::Tip;
use super::version_1;

/// What all the games in a folder share.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Settings {
    pub(super) version: u32,
    #[serde(flatten, with = "crate::wide_seed")]
    pub(super) seed: u64,
    pub(super) size: f64,
}

impl Settings {
    pub(super) const VERSION: u32 = 2;

    pub(super) fn cast(self) -> Cast {
        if self.version == 1 { version_1::cast() } else { Cast::current() }
    }
}

/// Every series of one rule set.
pub(super) fn plan(rules: &Rules, settings: Settings) -> Vec<Series> {
    let mut all: Vec<Series> = Vec::new();
    for question in Question::ALL {
        for players in needs(question, rules, settings) {
            let known = all.iter().position(|series| series.players == players);
            let index = known.unwrap_or_else(|| {
                let deals = ((deals(players) as f64 * settings.size).round() as u64).max(1);
                all.push(Series::new(rules, players, deals, settings.seed));
                all.len() - 1
            });
            all[index].questions.push(question);
        }
    }
    all
}

/// The series that answer a question.
fn needs(question: Question, rules: &Rules, settings: Settings) -> Vec<Players> {
    let cast = settings.cast();
    match (question, settings.version) {
        (Question::Seats, 1) => {
            let deals = version_1::DEALS.map(|deal| version_1::dealt(rules, deal));
            cast.self_play().chain(deals).collect()
        }
        (Question::Seats, _) => {
            let screened = Handicap::all().map(Players::Screened);
            cast.self_play().chain(screened).chain((0..FINALISTS).map(Players::Finalist)).collect()
        }
        (Question::Depth, 1) => {
            let doublings = version_1::DOUBLED.map(version_1::doubling);
            cast.self_play().chain(doublings).chain([version_1::MISMATCH]).collect()
        }
        (Question::Depth, _) => cast.self_play().chain(rungs()).collect(),
        (Question::Bots, _) => RIVALS.map(|rival| Players::Match(cast.teacher, rival)).into(),
        (Question::Strategy, _) => [cast.teacher, STRONG].map(Players::Watched).into(),
        (Question::Thumb, _) => {
            let ablations = cast.rules_of_thumb.iter().map(|&(name, _)| thumb_without(name));
            let matches = cast.thumb_rivals.iter().map(|&rival| Players::Match(THUMB, rival));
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
fn deals(players: Players) -> u64 {
    use Players::*;
    match players {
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
