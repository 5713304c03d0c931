//! How the features are numbered. Stored weights depend on it, so it never changes.

use crate::network::world::Play;

/// A run of features, one for each value of some count or rank. Larger values share the last.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub(super) start: usize,
    pub(super) len: usize,
}

impl Group {
    const fn then(self, len: usize) -> Group {
        Group { start: self.end(), len }
    }

    pub(super) const fn end(self) -> usize {
        self.start + self.len
    }

    pub(super) const fn of_opponent(self) -> Group {
        Group { start: self.start + SIDE, ..self }
    }
}

// One side's groups. The opponent has a second copy.
/// By rank, for one, two, three and four cards of it.
pub(super) const HAND: Group = Group { start: 0, len: 4 * 13 };
pub(super) const HAND_SIZE: Group = HAND.then(14);
pub(super) const BEST_IN_HAND: Group = HAND_SIZE.then(11);
/// In fours.
pub(super) const POINTS_IN_HAND: Group = BEST_IN_HAND.then(14);
pub(super) const POINT_CARD: Group = POINTS_IN_HAND.then(10);
pub(super) const BEST_POINT_CARD: Group = POINT_CARD.then(11);
/// By rank, cards under one or three Jacks, and under two or four.
pub(super) const STOLEN: Group = BEST_POINT_CARD.then(13);
pub(super) const STOLEN_BACK: Group = STOLEN.then(13);
pub(super) const TOTAL: Group = STOLEN_BACK.then(22);
pub(super) const NEEDED: Group = TOTAL.then(24);
pub(super) const NEEDED_WITH_KING: Group = NEEDED.then(16);
/// How many cards of the hand, played best first, would reach the goal.
pub(super) const TURNS_TO_WIN: Group = NEEDED_WITH_KING.then(6);
pub(super) const QUEENS: Group = TURNS_TO_WIN.then(3);
pub(super) const KINGS: Group = QUEENS.then(4);
pub(super) const GLASSES: Group = KINGS.then(1);
pub(super) const CAN_SCUTTLE_BEST: Group = GLASSES.then(1);
// The side's history.
pub(super) const LAST_PLAY: Group = CAN_SCUTTLE_BEST.then(Play::KINDS * 13);
pub(super) const PLAY_BEFORE: Group = LAST_PLAY.then(Play::KINDS);
pub(super) const THIRD_PLAY: Group = PLAY_BEFORE.then(Play::KINDS);
pub(super) const DRAWN_SINCE_PLAY: Group = THIRD_PLAY.then(4);
pub(super) const DRAWN_SINCE_RESOLVE: Group = DRAWN_SINCE_PLAY.then(8);
/// The rank of the side's one-off that is under way.
pub(super) const UNDER_WAY: Group = DRAWN_SINCE_RESOLVE.then(13);
/// The cards of the hand that the judging player has not seen.
pub(super) const UNSEEN: Group = UNDER_WAY.then(10);
pub(super) const ON_TURN: Group = UNSEEN.then(1);
/// The side has won, unless the other counters.
pub(super) const WON: Group = ON_TURN.then(1);
const SIDE: usize = WON.end();

/// As [`HAND`].
pub(super) const IN_SCRAP: Group = Group { start: 2 * SIDE, len: 4 * 13 };
pub(super) const TOP_OF_STOCK: Group = IN_SCRAP.then(13);
pub(super) const STOCK_SIZE: Group = TOP_OF_STOCK.then(16);
/// How many more passes end the game, less one.
pub(super) const PASSES_LEFT: Group = STOCK_SIZE.then(3);
pub(super) const FROZEN: Group = PASSES_LEFT.then(13);
pub(super) const DISCARDS_LEFT: Group = FROZEN.then(3);
/// The opponent may yet counter a one-off, or a counter.
pub(super) const OPEN_CHAIN: Group = DISCARDS_LEFT.then(2);
pub(super) const RIVAL_CHEATS: Group = OPEN_CHAIN.then(1);
pub(super) const COUNT: usize = RIVAL_CHEATS.end();

/// The groups, each by rank, in which it matters what the rank's one-off does.
pub(super) const PLAYABLE: [Group; 5] =
    [HAND, HAND.of_opponent(), UNDER_WAY, UNDER_WAY.of_opponent(), TOP_OF_STOCK];
