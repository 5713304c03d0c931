//! Changes to a rule set that may even the seats.

use std::fmt;

use cuttle_rules::Rules;
use serde::{Deserialize, Serialize};

/// A deal and a head start, in place of a rule set's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Handicap {
    pub(super) deal: [u8; 2],
    pub(super) head_start: [u8; 2],
}

impl Handicap {
    /// Those that a study tries. The extra card favours the dealer, and equal hands player 1, so
    /// the head start goes to the other. One point of it moves the lead by ten or more, so larger
    /// ones are never fair, and the finer steps come from the sizes of the hands.
    pub(super) fn all() -> impl Iterator<Item = Handicap> {
        let extra = |deal: [u8; 2], least: u8| {
            (least..=2).map(move |points| Handicap { deal, head_start: [points, 0] })
        };
        let equal = |deal| (0..=2).map(move |points| Handicap { deal, head_start: [0, points] });
        let unequal = extra([5, 6], 0).chain(extra([4, 5], 1)).chain(extra([6, 7], 1));
        unequal.chain(equal([5, 5])).chain(equal([6, 6]))
    }

    pub(super) fn applied_to(self, rules: &Rules) -> Rules {
        let builder = rules.to_builder(rules.name()).deal(self.deal).head_start(self.head_start);
        builder.build().expect("any rule set takes these deals and head starts")
    }
}

/// Player 1's numbers come first.
impl fmt::Display for Handicap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Handicap { deal: [one, two], head_start: [first, second] } = self;
        write!(f, "deal {one}–{two}, head start {first}–{second}")
    }
}
