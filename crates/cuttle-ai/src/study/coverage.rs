//! How much of a study has been played.

use super::play::Tally;
use super::question::Question;
use super::series::Series;

/// How much of a study its figures rest on. A series is the games of one pairing of bots under one
/// rule set, and counts only once it is complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Coverage {
    /// The series that are played to their end.
    pub complete: usize,
    /// The series that all questions need, for all the rule sets in the folder.
    pub series: usize,
    /// The series that are still needed by the questions that were begun. It is 0 unless a run was
    /// cut short.
    pub unfinished: usize,
}

impl Coverage {
    pub(super) const NONE: Coverage = Coverage { complete: 0, series: 0, unfinished: 0 };

    /// Adds the `plan` of one rule set, with what is saved of each series.
    pub(super) fn add(&mut self, plan: &[(Series, Option<Tally>)]) {
        let lacking =
            plan.iter().filter(|(_, tally)| !tally.as_ref().is_some_and(Tally::is_complete));
        let lacking = Vec::from_iter(lacking.map(|(series, _)| series));
        let is_open =
            |question: &Question| lacking.iter().any(|it| it.questions.contains(question));
        // Games that serve no answered question were played for one that is still open.
        let saved = Vec::from_iter(plan.iter().filter(|(_, tally)| tally.is_some()));
        let stray = saved.iter().filter(|(series, _)| series.questions.iter().all(is_open));
        let begun = Vec::from_iter(stray.flat_map(|(series, _)| &series.questions));
        let is_needed = |series: &&&Series| {
            saved.is_empty() || series.questions.iter().any(|question| begun.contains(&question))
        };
        self.complete += plan.len() - lacking.len();
        self.series += plan.len();
        self.unfinished += lacking.iter().filter(is_needed).count();
    }
}
