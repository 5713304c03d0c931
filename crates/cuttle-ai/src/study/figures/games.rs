use cuttle_rules::{Rules, State};

use crate::figure::Cell;
use crate::stats::regression::{Fit, fit};
use crate::study::plan::{Players, STRONG};
use crate::study::play::{Tally, score};

/// The complete series of one rule set.
pub(super) struct Games {
    pub(super) rules: Rules,
    series: Vec<(Players, Tally)>,
    /// The fit of the results to the opening hands, and the number of games.
    pub(super) opening_fit: Option<(Fit, u64)>,
}

impl Games {
    pub(super) fn new(rules: Rules, series: Vec<(Players, Tally)>) -> Games {
        let games = Games { rules, series, opening_fit: None };
        let dealt = |&(seed, letter): &(u64, char)| (State::deal(&rules, seed), score(letter));
        let opening_fit = games.tally(Players::Watched(STRONG)).and_then(|tally| {
            Some((fit(tally.watched.iter().map(dealt))?, tally.watched.len() as u64))
        });
        Games { opening_fit, ..games }
    }

    pub(super) fn tally(&self, players: Players) -> Option<&Tally> {
        self.series.iter().find(|(other, _)| *other == players).map(|(_, tally)| tally)
    }

    /// The first bot's score in a match, in percent.
    pub(super) fn score(&self, players: Players) -> Option<Cell> {
        Some(Cell::share(&self.tally(players)?.match_score()))
    }
}

/// The heading of its column.
impl AsRef<str> for Games {
    fn as_ref(&self) -> &str {
        self.rules.name()
    }
}
