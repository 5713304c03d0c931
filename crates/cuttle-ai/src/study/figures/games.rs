use cuttle_rules::{Rules, State};

use crate::stats::estimate::elo;
use crate::stats::ratio::Ratio;
use crate::study::contender::Contender;
use crate::study::figure::Cell;
use crate::study::plan::Settings;
use crate::study::play::{Tally, score};
use crate::study::series::Pairing;
use crate::study::stats::lead;
use crate::study::stats::regression::{Fit, fit};

/// The complete series of one rule set.
pub(super) struct Games {
    pub(super) rules: Rules,
    series: Vec<(Pairing, Tally)>,
    fewest_deals: u64,
    /// The fit of the teacher's results to the opening hands, and the number of games.
    pub(super) opening_fit: Option<(Fit, u64)>,
}

impl Games {
    pub(super) fn new(rules: Rules, series: Vec<(Pairing, Tally)>, settings: Settings) -> Games {
        let fewest_deals = settings.fewest_deals.unwrap_or(0);
        let games = Games { rules, series, fewest_deals, opening_fit: None };
        let dealt = |&(seed, letter): &(u64, char)| (State::deal(&rules, seed), score(letter));
        let opening_fit =
            games.large_tally(Pairing::Watched(settings.roster().teacher)).and_then(|tally| {
                Some((fit(tally.watched.iter().map(dealt))?, tally.watched.len() as u64))
            });
        Games { opening_fit, ..games }
    }

    pub(super) fn tally(&self, pairing: Pairing) -> Option<&Tally> {
        self.series.iter().find(|(other, _)| *other == pairing).map(|(_, tally)| tally)
    }

    /// The tally, if it has deals enough for a normal interval.
    pub(super) fn large_tally(&self, pairing: Pairing) -> Option<&Tally> {
        self.tally(pairing).filter(|tally| tally.deals >= self.fewest_deals)
    }

    /// The mean of what was counted in the watched games of `contender`.
    pub(super) fn mean(&self, contender: Contender, habit: &str) -> Option<Cell> {
        let ratio = self.large_tally(Pairing::Watched(contender))?.habits.get(habit)?;
        Some(Cell::new(ratio.mean(), ratio.count()))
    }

    /// The first bot's score in a match, in percent.
    pub(super) fn score(&self, pairing: Pairing) -> Option<Cell> {
        Some(Cell::share(&self.tally(pairing)?.match_score()))
    }

    /// The first bot's lead in a match, in Elo.
    pub(super) fn elo(&self, pairing: Pairing) -> Option<Cell> {
        let score = self.tally(pairing)?.match_score();
        Some(Cell::new(score.share().map(elo), score.count()))
    }

    /// Player 1's lead, in percent.
    pub(super) fn lead(&self, pairing: Pairing) -> Option<Cell> {
        let score = self.tally(pairing)?.first_player_score();
        Some(Cell::percent(score.share().map(lead), score.count()))
    }

    /// What was counted in the watched games of `contender`.
    pub(super) fn habit(&self, contender: Contender, habit: &str) -> Option<&Ratio> {
        self.tally(Pairing::Watched(contender))?.habits.get(habit)
    }
}

/// The heading of its column.
impl AsRef<str> for Games {
    fn as_ref(&self) -> &str {
        self.rules.name()
    }
}
