//! A position from one player's side.

use cuttle_rules::{Card, CardSet, Player, Prompt, Rank, State};

use super::distance::{
    FAR, count, needed, risk, sum, turns_to_win, winners, with_jack_targets, worth,
};
use super::layout::Values::{Counts, Plain, Ranks, Table};
use super::layout::{Feature, Group, Layout, groups};
use super::moves::{TARGETS, target};
use crate::network::world::{Play, World};

const ONE: usize = 1;
const BOTH: usize = 2;

groups! {
    CARDS after Group::NONE;
    TABLE: Table, ONE;
    HAND: Counts, BOTH;
    HAND_SIZE: Plain(14), BOTH;
    BEST_IN_HAND: Plain(11), BOTH;
    /// How far the whole hand would take its player past their goal, or leave them short.
    SURPLUS: Plain(24), BOTH;
    TURNS_TO_WIN: Plain(FAR + 1), BOTH;
    /// The cards of the hand that would win at once.
    WINNERS: Plain(3), BOTH;
    /// The same as the opponent sees it.
    RISK: Plain(8), BOTH;
    /// The best point card that the hand can scuttle.
    SCUTTLES: Plain(10), BOTH;
    /// The cards of the hand that the opponent has not seen, and the ends of those that they have.
    UNSEEN: Plain(10), BOTH;
    HIGHEST_SEEN: Plain(13), BOTH;
    LOWEST_SEEN: Plain(13), BOTH;
    BEST_POINTS: Plain(10), BOTH;
    SECOND_POINTS: Plain(10), BOTH;
    THIRD_POINTS: Plain(10), BOTH;
    /// The points that are under one or three Jacks, and under two or four.
    STOLEN: Plain(20), BOTH;
    STOLEN_BACK: Plain(10), BOTH;
    /// The highest permanent that is under one or three Jacks.
    STOLEN_PERMANENT: Plain(6), BOTH;
    TOTAL: Plain(22), BOTH;
    NEEDED: Plain(26), BOTH;
    NEEDED_WITH_KING: Plain(18), BOTH;
    QUEENS: Plain(3), BOTH;
    KINGS: Plain(4), BOTH;
    GLASSES: Plain(1), BOTH;
    /// The top of the stock, if this side knows it.
    TOP_OF_STOCK: Ranks, BOTH;
    /// The side that a frozen card belongs to.
    FROZEN: Plain(13), BOTH;
    /// The side that is known to be a frozen network, in a test of how far it can be exploited.
    SPARRING_PARTNER: Plain(1), BOTH;
    SCRAP: Counts, ONE;
    STOCK_SIZE: Plain(26), ONE;
    PASSES_LEFT: Plain(3), ONE;
}

groups! {
    MOMENT after PASSES_LEFT;
    LAST_PLAY: Plain(13 * Play::KINDS), BOTH;
    PLAY_BEFORE: Plain(13 * Play::KINDS), BOTH;
    THIRD_PLAY: Plain(Play::KINDS), BOTH;
    DRAWN_SINCE_PLAY: Plain(4), BOTH;
    DRAWN_SINCE_CARD: Plain(6), BOTH;
    DRAWN_SINCE_RESOLVE: Plain(8), BOTH;
    LET_THROUGH: Ranks, BOTH;
    /// Each of these is on the side of the player on turn.
    PROMPT: Plain(11), BOTH;
    ONEOFF: Ranks, BOTH;
    TARGET: Plain(TARGETS), BOTH;
    SECOND_TARGET: Plain(TARGETS), ONE;
    COUNTERS: Plain(4), ONE;
    DISCARDS_LEFT: Plain(3), ONE;
}

pub(crate) const VALUE_INPUTS: Layout = Layout(&[CARDS]);
pub(crate) const POLICY_INPUTS: Layout = Layout(&[CARDS, MOMENT]);

/// The features of a position. Each fact has a slot of its own, so two positions that are alike
/// differ in few slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slots(pub(crate) [Feature; 128]);

impl Slots {
    pub(crate) const EMPTY: Slots = Slots([0; _]);
}

/// The position at the start of a turn, with both hands, from the side of the player on turn.
#[inline(always)]
pub(crate) fn for_value(world: &World<'_>) -> Slots {
    let mut writer = Writer { slots: Slots::EMPTY, next: 0 };
    writer.cards(world, world.state.turn(), CardSet::ALL);
    writer.slots
}

/// What `player` knows. No card that is hidden from them changes it.
#[inline(always)]
pub(crate) fn for_policy(world: &World<'_>, player: Player) -> Slots {
    let mut writer = Writer { slots: Slots::EMPTY, next: 0 };
    writer.cards(world, player, world.known(player));
    writer.moment(world, player);
    writer.slots
}

struct Writer {
    slots: Slots,
    next: usize,
}

#[inline(always)]
fn rank(card: Option<Card>) -> Option<usize> {
    card.map(|card| card.rank().index())
}

impl Writer {
    #[inline(always)]
    fn put(&mut self, group: Group, side: usize, value: impl Into<Option<usize>>) {
        self.slots.0[self.next] = value.into().map_or(0, |value| group.of(side, value));
        self.next += 1;
    }

    /// Leaves the slot empty for zero.
    #[inline(always)]
    fn put_count(&mut self, group: Group, side: usize, count: usize) {
        self.put(group, side, count.checked_sub(1));
    }

    #[inline(always)]
    fn put_cards(&mut self, group: Group, side: usize, cards: CardSet) {
        for rank in Rank::ALL {
            let further = count(cards, rank).checked_sub(1);
            self.put(group, side, further.map(|further| 13 * further + rank.index()));
        }
    }

    /// Where the `visible` cards are.
    #[inline(always)]
    fn cards(&mut self, world: &World<'_>, player: Player, visible: CardSet) {
        let state = &world.state;
        self.put(TABLE, 0, 0);
        for (side, player) in [player, player.opponent()].into_iter().enumerate() {
            self.hand(world, player, side, visible);
            self.layout(state, player, side);
        }
        self.put_cards(SCRAP, 0, state.scrap());
        // The last cards count one by one, and the others in threes.
        let stock = state.stock().len();
        self.put(STOCK_SIZE, 0, stock.min(11 + stock / 3));
        let passes_left = usize::from(state.rules().stalemate_passes() - state.passes());
        self.put_count(PASSES_LEFT, 0, if stock == 0 { passes_left } else { 0 });
    }

    #[inline(always)]
    fn hand(&mut self, world: &World<'_>, player: Player, side: usize, visible: CardSet) {
        let state = &world.state;
        let (whole, opponent) = (state.hand(player), player.opponent());
        let hand = whole & visible;
        let best = (hand & CardSet::NUMBERS).last();
        self.put_cards(HAND, side, hand);
        self.put(HAND_SIZE, side, whole.len());
        self.put(BEST_IN_HAND, side, worth(best));
        let prospects = with_jack_targets(state, player, hand);
        let lacking = needed(state, player, count(prospects, Rank::King));
        self.put(SURPLUS, side, (22 + sum(prospects)).saturating_sub(lacking) / 2);
        self.put(TURNS_TO_WIN, side, turns_to_win(state, player, hand));
        let winners = winners(state, player);
        self.put_count(WINNERS, side, (winners & hand).len());
        let victims = best.map(|best| state.points(opponent) & CardSet::below(best));
        self.put(SCUTTLES, side, rank(victims.and_then(CardSet::last)));

        let known = world.known(opponent);
        let (seen, unseen) = (whole & known, (whole - known).len());
        let hidden = !(known & visible);
        self.put(RISK, side, risk(winners, seen, unseen, hidden));
        self.put(UNSEEN, side, unseen);
        let exceptions = if unseen > 0 { seen } else { CardSet::EMPTY };
        self.put(HIGHEST_SEEN, side, rank(exceptions.last()));
        self.put(LOWEST_SEEN, side, rank(exceptions.first()));
        let top = state.stock().next().filter(|&top| (world.known(player) & visible).contains(top));
        self.put(TOP_OF_STOCK, side, rank(top));
        self.put(FROZEN, side, rank(state.frozen().filter(|&card| whole.contains(card))));
        self.put(SPARRING_PARTNER, side, (world.partner == Some(player)).then_some(0));
    }

    #[inline(always)]
    fn layout(&mut self, state: &State<'_>, player: Player, side: usize) {
        let (points, permanents) = (state.points(player), state.permanents(player));
        let mut best_first = points.iter().rev();
        for group in [BEST_POINTS, SECOND_POINTS, THIRD_POINTS] {
            self.put(group, side, rank(best_first.next()));
        }
        let under_jacks = (points | permanents) & state.under_jacks();
        let is_stolen = |&card: &Card| state.jacks_on(card).count() % 2 == 1;
        let stolen: CardSet = under_jacks.iter().filter(is_stolen).collect();
        self.put_count(STOLEN, side, sum(stolen & points));
        self.put_count(STOLEN_BACK, side, sum((under_jacks - stolen) & points));
        let above_seven = rank((stolen & permanents).last()).map(|it| it - Rank::Eight.index());
        self.put(STOLEN_PERMANENT, side, above_seven);
        self.put(TOTAL, side, usize::from(state.total(player)));
        self.put(NEEDED, side, needed(state, player, 0));
        self.put(NEEDED_WITH_KING, side, needed(state, player, 1));
        for (group, rank) in [(QUEENS, Rank::Queen), (KINGS, Rank::King), (GLASSES, Rank::Eight)] {
            self.put_count(group, side, count(permanents, rank));
        }
    }

    /// What both sides have done lately, and what is under way.
    #[inline(always)]
    fn moment(&mut self, world: &World<'_>, player: Player) {
        for (side, player) in [player, player.opponent()].into_iter().enumerate() {
            let history = world.histories.of(player);
            let [last, before, third] = history.plays;
            self.put(LAST_PLAY, side, last.map(Play::index));
            self.put(PLAY_BEFORE, side, before.map(Play::index));
            self.put(THIRD_PLAY, side, third.map(|play| play.kind.into()));
            self.put(DRAWN_SINCE_PLAY, side, history.drawn_since_play.map(usize::from));
            self.put(DRAWN_SINCE_CARD, side, history.drawn_since_card.map(usize::from));
            self.put(DRAWN_SINCE_RESOLVE, side, history.drawn_since_resolve.map(usize::from));
            self.put(LET_THROUGH, side, history.let_through.map(usize::from));
        }
        let state = &world.state;
        let side = usize::from(state.turn() != player);
        self.put(PROMPT, side, state.prompt().map(prompt));
        self.put(ONEOFF, side, rank(state.oneoff()));
        self.put(TARGET, side, state.target().map(|card| target(state, player, card)));
        self.put(SECOND_TARGET, 0, state.second_target().map(|card| target(state, player, card)));
        self.put_count(COUNTERS, 0, state.counters().len());
        self.put_count(DISCARDS_LEFT, 0, state.discards_left().into());
    }
}

fn prompt(prompt: Prompt) -> usize {
    use Prompt::*;
    let numbered = [
        Turn,
        Respond,
        PlayFromStock,
        TakeFromScrap,
        Discard,
        DiscardToDraw,
        Return,
        Steal,
        Trim,
        SecondTarget,
    ];
    numbered.iter().position(|&it| it == prompt).unwrap_or(numbered.len())
}
