//! A series: deals that are all played in the same way.

use std::ops::Range;

use cuttle_rules::Rules;

use super::contender::{Contender, POLICY};
use super::handicap::Handicap;
use super::question::Question;
use crate::seed::derive_seed;

/// Who plays each deal of a series, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pairing {
    /// One game of a bot against itself, whose moves are counted too.
    Watched(Contender),
    /// Two games of a bot against itself, with other seeds for the bots and for chance.
    Replayed(Contender),
    /// Two games with the seats swapped. The first bot starts as player 1.
    Match(Contender, Contender),
    /// A match of two bots that seldom differ. Both games have the same seeds, so they are one and
    /// the same until the bots do, and their luck cancels.
    Mirrored(Contender, Contender),
    /// One game of [`POLICY`] against itself under a handicap, for a rough look at it.
    Screened(Handicap),
    /// The same for a close look, under the handicap that came in this place in the screening.
    Finalist(usize),
    /// One game from hands of these sizes. Only folders of version 1 have any.
    Dealt([u8; 2]),
}

impl Pairing {
    pub(super) fn contenders(self) -> [Contender; 2] {
        match self {
            Pairing::Watched(both) | Pairing::Replayed(both) => [both; 2],
            Pairing::Match(first, second) | Pairing::Mirrored(first, second) => [first, second],
            Pairing::Screened(_) | Pairing::Finalist(_) | Pairing::Dealt(_) => [POLICY; 2],
        }
    }

    pub(super) fn games_a_deal(self) -> u64 {
        let twice =
            matches!(self, Pairing::Replayed(_) | Pairing::Match(..) | Pairing::Mirrored(..));
        1 + u64::from(twice)
    }

    /// A name that any file system takes.
    pub(super) fn name(self) -> String {
        let name = match self {
            Pairing::Watched(both) | Pairing::Replayed(both) => format!("self-{both}"),
            Pairing::Match(first, second) | Pairing::Mirrored(first, second) => {
                format!("{first}-v-{second}")
            }
            Pairing::Screened(Handicap { deal: [one, two], head_start: [first, second] }) => {
                format!("deal-{one}-{two}-head-start-{first}-{second}")
            }
            Pairing::Finalist(place) => format!("fairest-{}", place + 1),
            Pairing::Dealt([one, two]) => format!("deal-{one}-{two}"),
        };
        name.replace(':', "-")
    }
}

#[derive(Clone, Debug)]
pub(super) struct Series {
    pub(super) rules: Rules,
    pub(super) pairing: Pairing,
    pub(super) deals: u64,
    pub(super) questions: Vec<Question>,
    seed: u64,
}

impl Series {
    pub(super) fn new(rules: &Rules, pairing: Pairing, deals: u64, study_seed: u64) -> Series {
        // Seeded by name, so that no series shares deals with another or moves when one is added.
        let name = format!("{}/{}", rules.name(), pairing.name());
        let seed = name.bytes().fold(study_seed, |seed, byte| derive_seed(seed, byte.into()));
        Series { rules: *rules, pairing, deals, questions: Vec::new(), seed }
    }

    /// The seed of one deal.
    pub(super) fn seed_of(&self, deal: u64) -> u64 {
        derive_seed(self.seed, deal)
    }

    /// The deals from `first` on, in runs of about a second's work.
    pub(super) fn units(&self, first: u64) -> impl Iterator<Item = Range<u64>> + use<> {
        let [one, two] = self.pairing.contenders().map(Contender::cost);
        let step = (1_000_000 / ((one + two) * self.pairing.games_a_deal())).max(1);
        let end = self.deals;
        (first..end).step_by(step as usize).map(move |start| start..end.min(start + step))
    }
}
