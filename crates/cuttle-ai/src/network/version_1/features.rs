//! A position as a list of numbered features, from one player's side.

use cuttle_rules::{Actor, CardSet, Move, Outcome, Player, Prompt, Rank, State};

use super::groups::*;
use crate::network::encoding::count;
use crate::network::world::{Histories, Play};

/// Each of the 52 cards gives at most two features, and all else fewer than 56.
const CAPACITY: usize = 160;

/// The kind of opponent that a move is judged against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rival {
    /// One like itself.
    Fair,
    /// The peeker, which sees every card.
    Cheat,
}

/// The features of one position. One may be listed several times.
pub(super) struct Active {
    features: [u16; CAPACITY],
    len: usize,
}

impl Active {
    const NONE: Active = Active { features: [0; CAPACITY], len: 0 };

    /// For the value of `state`, which is at the start of a turn.
    #[inline]
    pub(super) fn of_turn(state: &State<'_>) -> Active {
        let mut active = Active::NONE;
        active.describe(state, state.turn(), CardSet::EMPTY);
        active
    }

    /// For the plausibility of a `guess` by `player`.
    pub(super) fn of_guess(guess: &State<'_>, player: Player, histories: &Histories) -> Active {
        let mut active = Active::NONE;
        active.describe(guess, player, CardSet::EMPTY);
        active.recall(guess, player, histories);
        active
    }

    /// For the worth of `mv`, which `player` made to reach `after`. It reads no `hidden` card, so
    /// every guess gives the same features. A chain is taken to resolve.
    pub(super) fn of_move(
        after: &State<'_>,
        (player, mv): (Player, Move),
        hidden: CardSet,
        mut histories: Histories,
        rival: Rival,
    ) -> Active {
        let mut active = Active::NONE;
        let open = after.prompt() == Some(Prompt::Respond);
        let barred = after.rules().queens_stop_counters()
            && count(after.permanents(player), Rank::Queen) > 0;
        active.add_if(open && !barred, OPEN_CHAIN, after.counters().len());
        active.add_if(rival == Rival::Cheat, RIVAL_CHEATS, 0);
        let state = after.apply(Move::RESOLVE).unwrap_or(*after);
        active.describe(&state, player, hidden);
        histories.note(Actor::Player(player), mv);
        active.recall(&state, player, &histories);
        for (player, side) in sides(player) {
            active.add(side(UNSEEN), (state.hand(player) & hidden).len());
            active.add_if(state.outcome() == Some(Outcome::Won(player)), side(WON), 0);
        }
        let left = usize::from(state.discards_left());
        active.add_if(left > 0, DISCARDS_LEFT, left.saturating_sub(1));
        active
    }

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

    fn add_some(&mut self, group: Group, value: Option<usize>) {
        self.add_if(value.is_some(), group, value.unwrap_or(0));
    }

    /// Adds a feature for each rank among `cards`, by how many of it there are.
    #[inline]
    fn add_counts(&mut self, group: Group, cards: CardSet) {
        for rank in Rank::ALL {
            let held = count(cards, rank);
            self.add_if(held > 0, group, 13 * held.saturating_sub(1) + rank.index());
        }
    }

    /// Adds what both sides have done lately, and are doing now.
    fn recall(&mut self, state: &State<'_>, player: Player, histories: &Histories) {
        for (player, side) in sides(player) {
            let (history, on_turn) = (histories.of(player), state.turn() == player);
            let [last, before, third] = history.plays;
            self.add_some(side(LAST_PLAY), last.map(Play::index));
            self.add_some(side(PLAY_BEFORE), before.map(|play| play.kind.into()));
            self.add_some(side(THIRD_PLAY), third.map(|play| play.kind.into()));
            self.add_some(side(DRAWN_SINCE_PLAY), history.drawn_since_play.map(usize::from));
            self.add_some(side(DRAWN_SINCE_RESOLVE), history.drawn_since_resolve.map(usize::from));
            let oneoff = state.oneoff().filter(|_| on_turn);
            self.add_some(side(UNDER_WAY), oneoff.map(|card| card.rank().index()));
            self.add_if(on_turn, side(ON_TURN), 0);
        }
    }

    /// Adds where the cards are, but for those that are `hidden`.
    fn describe(&mut self, state: &State<'_>, player: Player, hidden: CardSet) {
        self.describe_side(state, player, hidden, |group| group);
        self.describe_side(state, player.opponent(), hidden, Group::of_opponent);
        self.add_counts(IN_SCRAP, state.scrap());
        match state.stock().next() {
            Some(top) => self.add_if(!hidden.contains(top), TOP_OF_STOCK, top.rank().index()),
            None => {
                let left = state.rules().stalemate_passes() - state.passes();
                self.add(PASSES_LEFT, usize::from(left.saturating_sub(1)));
            }
        }
        // The last cards count one by one, and the others in fours.
        let stock_size = state.stock().len();
        self.add(STOCK_SIZE, stock_size.min(6 + stock_size / 4));
        self.add_some(FROZEN, state.frozen().map(|card| card.rank().index()));
    }

    #[inline]
    fn describe_side(
        &mut self,
        state: &State<'_>,
        player: Player,
        hidden: CardSet,
        side: impl Fn(Group) -> Group,
    ) {
        let (hand, points) = (state.hand(player) - hidden, state.points(player));
        let permanents = state.permanents(player);
        self.add_counts(side(HAND), hand);
        points.iter().for_each(|card| self.add(side(POINT_CARD), card.rank().index()));
        for card in (points | permanents) & state.under_jacks() {
            let group = if state.jacks_on(card).count() % 2 == 1 { STOLEN } else { STOLEN_BACK };
            self.add(side(group), card.rank().index());
        }
        let best =
            |cards: CardSet| cards.last().map_or(0, |card| usize::from(card.rank().points()));
        let (numbers, total) = (hand & CardSet::NUMBERS, state.total(player));
        let in_hand =
            Rank::NUMBERS.iter().map(|&rank| count(hand, rank) * usize::from(rank.points()));
        self.add(side(HAND_SIZE), state.hand(player).len());
        self.add(side(BEST_IN_HAND), best(numbers));
        self.add(side(POINTS_IN_HAND), in_hand.sum::<usize>() / 4);
        self.add(side(BEST_POINT_CARD), best(points));
        self.add(side(TOTAL), total.into());
        let needs = |goal: u8| usize::from(goal.saturating_sub(total));
        self.add(side(NEEDED), needs(state.goal(player)));
        self.add(side(NEEDED_WITH_KING), needs(state.goal_with_kings(player, 1)));
        self.add(side(TURNS_TO_WIN), turns_to_win(state, player, hand));
        for (group, rank) in [(QUEENS, Rank::Queen), (KINGS, Rank::King), (GLASSES, Rank::Eight)] {
            let held = count(permanents, rank);
            self.add_if(held > 0, side(group), held.saturating_sub(1));
        }
        let victim = state.points(player.opponent()).last();
        self.add_if(victim.is_some() && numbers.last() > victim, side(CAN_SCUTTLE_BEST), 0);
    }
}

/// Picks one side's copy of a group.
type Side = fn(Group) -> Group;

fn sides(player: Player) -> [(Player, Side); 2] {
    [(player, |group| group), (player.opponent(), Group::of_opponent)]
}

/// One less than the fewest point cards and Kings of `hand` that reach the goal, or 5 if more
/// than five would be needed.
fn turns_to_win(state: &State<'_>, player: Player, hand: CardSet) -> usize {
    const NEVER: usize = 5;
    if state.could_win_with(player, hand) {
        return 0;
    }
    let mut fewest = NEVER + 1;
    for more_kings in 0..=count(hand, Rank::King) {
        let mut best_first = (hand & CardSet::NUMBERS).iter().rev();
        let (mut total, mut turns) = (state.total(player), more_kings);
        while total < state.goal_with_kings(player, more_kings) && turns < fewest {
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
