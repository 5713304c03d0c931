//! A position as a list of numbered features, seen from the player on turn.
//!
//! Changing the groups or their sizes changes what stored weights mean, so it needs a new version
//! of the weights' format.

use cuttle_rules::{CardSet, Player, Rank, State};

use crate::eval::{next_goal, wins_now};

/// A run of features, one for each value of some count or rank. Larger values share the last.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub(super) start: usize,
    len: usize,
}

impl Group {
    const fn then(self, len: usize) -> Group {
        Group { start: self.end(), len }
    }

    const fn end(self) -> usize {
        self.start + self.len
    }

    const fn of_opponent(self) -> Group {
        Group { start: self.start + SIDE, ..self }
    }
}

// One side's groups. The opponent has a second copy.
const HAND: Group = Group { start: 0, len: 13 };
const HAND_LEN: Group = HAND.then(12);
const BEST_IN_HAND: Group = HAND_LEN.then(11);
const POINT_CARD: Group = BEST_IN_HAND.then(10);
const BEST_POINT_CARD: Group = POINT_CARD.then(11);
/// By rank, cards under one or three Jacks, and under two or four.
const STOLEN: Group = BEST_POINT_CARD.then(13);
const STOLEN_BACK: Group = STOLEN.then(13);
const TOTAL: Group = STOLEN_BACK.then(22);
const NEEDED: Group = TOTAL.then(24);
const NEEDED_WITH_KING: Group = NEEDED.then(16);
/// How many cards of the hand, played best first, would reach the goal.
const TURNS_TO_WIN: Group = NEEDED_WITH_KING.then(6);
const QUEENS: Group = TURNS_TO_WIN.then(3);
const KINGS: Group = QUEENS.then(4);
const GLASSES: Group = KINGS.then(1);
const CAN_SCUTTLE_BEST: Group = GLASSES.then(1);
const SIDE: usize = CAN_SCUTTLE_BEST.end();

const IN_SCRAP: Group = Group { start: 2 * SIDE, len: 13 };
const TOP_OF_STOCK: Group = IN_SCRAP.then(13);
const STOCK_LEN: Group = TOP_OF_STOCK.then(16);
/// How many more passes end the game, less one.
const PASSES_LEFT: Group = STOCK_LEN.then(3);
const FROZEN: Group = PASSES_LEFT.then(13);
pub(super) const COUNT: usize = FROZEN.end();

/// The groups, each by rank, in which it matters what the rank's one-off does.
pub(super) const PLAYABLE: [Group; 4] = [HAND, HAND.of_opponent(), IN_SCRAP, TOP_OF_STOCK];

/// The features of one position. One may be listed several times.
pub(super) struct Active {
    /// Each of the 52 cards gives at most two features, and the counts give 30.
    features: [u16; 160],
    len: usize,
}

impl Default for Active {
    fn default() -> Active {
        Active { features: [0; 160], len: 0 }
    }
}

impl Active {
    pub(super) fn as_slice(&self) -> &[u16] {
        &self.features[..self.len]
    }

    #[inline]
    fn add_if(&mut self, wanted: bool, group: Group, value: usize) {
        self.features[self.len] = (group.start + value.min(group.len - 1)) as u16;
        self.len += usize::from(wanted);
    }

    #[inline]
    fn add(&mut self, group: Group, value: usize) {
        self.add_if(true, group, value);
    }

    /// Lists the features of `state`, which is at the start of a turn.
    pub(super) fn describe(&mut self, state: &State<'_>) {
        self.describe_side(state, state.turn(), |group| group);
        self.describe_side(state, state.turn().opponent(), Group::of_opponent);
        for rank in Rank::ALL {
            self.add_if(count(state.scrap(), rank) > 0, IN_SCRAP, rank.index());
        }
        match state.stock().next() {
            Some(top) => self.add(TOP_OF_STOCK, top.rank().index()),
            None => {
                let left = state.rules().stalemate_passes() - state.passes();
                self.add(PASSES_LEFT, usize::from(left.saturating_sub(1)));
            }
        }
        // The last cards count one by one, and the others in fours.
        let stock_len = state.stock().len();
        self.add(STOCK_LEN, stock_len.min(6 + stock_len / 4));
        if let Some(card) = state.frozen() {
            self.add(FROZEN, card.rank().index());
        }
    }

    #[inline]
    fn describe_side(&mut self, state: &State<'_>, player: Player, side: impl Fn(Group) -> Group) {
        let (hand, points) = (state.hand(player), state.points(player));
        let permanents = state.permanents(player);
        hand.iter().for_each(|card| self.add(side(HAND), card.rank().index()));
        points.iter().for_each(|card| self.add(side(POINT_CARD), card.rank().index()));
        for card in (points | permanents) & state.under_jacks() {
            let group = if state.jacks_on(card).count() % 2 == 1 { STOLEN } else { STOLEN_BACK };
            self.add(side(group), card.rank().index());
        }
        let best =
            |cards: CardSet| cards.last().map_or(0, |card| usize::from(card.rank().points()));
        let (numbers, total) = (hand & CardSet::NUMBERS, state.total(player));
        self.add(side(HAND_LEN), hand.len());
        self.add(side(BEST_IN_HAND), best(numbers));
        self.add(side(BEST_POINT_CARD), best(points));
        self.add(side(TOTAL), total.into());
        self.add(side(NEEDED), state.goal(player).saturating_sub(total).into());
        self.add(side(NEEDED_WITH_KING), next_goal(state, player).saturating_sub(total).into());
        self.add(side(TURNS_TO_WIN), turns_to_win(state, player));
        for (group, rank) in [(QUEENS, Rank::Queen), (KINGS, Rank::King), (GLASSES, Rank::Eight)] {
            let held = count(permanents, rank);
            self.add_if(held > 0, side(group), held.saturating_sub(1));
        }
        let victim = state.points(player.opponent()).last();
        self.add_if(victim.is_some() && numbers.last() > victim, side(CAN_SCUTTLE_BEST), 0);
    }
}

#[inline]
fn count(cards: CardSet, rank: Rank) -> usize {
    const SUITS_HELD: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
    SUITS_HELD[(cards.bits() >> (4 * rank.index())) as usize % 16].into()
}

/// One less than the fewest point cards and Kings of the hand that reach the goal, or 5 if more
/// than five would be needed.
fn turns_to_win(state: &State<'_>, player: Player) -> usize {
    const NEVER: usize = 5;
    if wins_now(state, player) {
        return 0;
    }
    let (hand, goals) = (state.hand(player), state.rules().goals());
    let kings = count(state.permanents(player), Rank::King);
    let mut fewest = NEVER + 1;
    for more_kings in 0..=count(hand, Rank::King) {
        let mut best_first = (hand & CardSet::NUMBERS).iter().rev();
        let (mut total, mut turns) = (state.total(player), more_kings);
        while total < goals[kings + more_kings] && turns < fewest {
            let Some(card) = best_first.next() else {
                turns = fewest;
                break;
            };
            total += card.rank().points();
            turns += 1;
        }
        fewest = fewest.min(turns);
    }
    fewest.max(2) - 1
}
