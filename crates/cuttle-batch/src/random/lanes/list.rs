//! Which moves are legal.
//!
//! The moves fall into groups, and a group is any of some cards with any of some targets. So that
//! it can be such a product, a group may hold a few illegal moves, which are turned down if they
//! are picked.

use cuttle_rules::Rank;

use super::cards::{Cards, NO_CARD, Pile, rank_of};
use super::games::{Games, Next};
use super::row::{LANES, Row, select};
use super::table::Table;

/// The legal moves of each lane.
pub(super) struct Choices {
    sets: Sets,
    /// 1 if the lane may draw, pass or resolve.
    pub(super) idle: Row,
    /// The number of cards in each of [`Groups::cards`].
    pub(super) cards: [Row; 7],
    /// The number of cards in each of [`Groups::targets`].
    pub(super) targets: [Row; 4],
    pub(super) hand_size: Row,
    pub(super) other_hand_size: Row,
}

/// What the groups are cut from.
struct Sets {
    /// The cards that can be played for points, or else those that the prompt picks among.
    picks: Pile,
    /// The cards that the player on turn can play, from the hand or the stock.
    playable: Pile,
    /// Those of them whose untargeted one-off has its need met.
    oneoffs: Pile,
    /// The opponent's cards in play that no Queen protects.
    exposed: Pile,
}

/// The groups that name a card, in the order of [`Verb`](super::choose::Verb).
pub(super) struct Groups {
    pub(super) cards: [Cards; 7],
    /// The targets of the last four.
    pub(super) targets: [Cards; 4],
}

impl Choices {
    pub(super) const NONE: Choices = Choices {
        sets: Sets {
            picks: Pile::EMPTY,
            playable: Pile::EMPTY,
            oneoffs: Pile::EMPTY,
            exposed: Pile::EMPTY,
        },
        idle: Row::all(0),
        cards: [Row::all(0); _],
        targets: [Row::all(0); _],
        hand_size: Row::all(0),
        other_hand_size: Row::all(0),
    };

    #[inline(always)]
    pub(super) fn groups(&self, table: &Table, games: &Games, lane: usize) -> Groups {
        let (playable, exposed) = (self.sets.playable.get(lane), self.sets.exposed.get(lane));
        let numbers = playable & Cards::NUMBERS;
        // A Queen never stops a scuttle, nor her own controller.
        let victims = games.other_layout.get(lane) & Cards::NUMBERS;
        let reach = exposed | games.layout.get(lane) & table.own_in_reach;
        Groups {
            cards: [
                self.sets.picks.get(lane),
                self.sets.oneoffs.get(lane) & Cards::NUMBERS,
                playable & Cards::PERMANENTS,
                numbers.above_first(victims),
                playable & Cards::JACKS,
                numbers & table.aim_at_permanents,
                numbers & table.aim_at_points,
            ],
            targets: [
                victims,
                exposed & table.jackable,
                reach - Cards::NUMBERS,
                reach & Cards::NUMBERS,
            ],
        }
    }
}

#[inline(always)]
pub(super) fn list(table: &Table, games: &Games, choices: &mut Choices) {
    for lane in 0..LANES {
        list_lane(table, games, choices, lane);
    }
}

#[inline(always)]
fn list_lane(table: &Table, games: &Games, choices: &mut Choices, lane: usize) {
    // A lane that is still lifting cards has no move.
    let next = select(games.to_lift[lane] == 0, games.next[lane], Next::EndTurn);
    let (hand, other_hand) = (games.hand.get(lane), games.other_hand.get(lane));
    let (hand_size, other_hand_size) = (hand.len(), other_hand.len());
    let lifted = games.lifted.get(lane);

    // A frozen card matters only to a turn move, when no one-off is under way.
    let withheld = Cards::of(select(next == Next::Turn, games.frozen[lane], games.oneoff[lane]));
    let scrap = games.scrap.get(lane) - withheld;
    let other_ranks = scrap - (table.need_other_rank & Cards::NUMBERS);
    let playable =
        (hand - withheld).only_if(next == Next::Turn).or_if(next == Next::PlayFromStock, lifted);

    // A need is judged with the played card out of the stock, and a second lifted card in it.
    let has_stock = games.stock_len[lane] > 0;
    let stock_left = has_stock | (games.last_lifted[1][lane] != NO_CARD);
    let ready = table.need_nothing
        | table.need_scrap.only_if(scrap.any())
        | table.need_other_rank.only_if(other_ranks.any())
        | table.need_other_hand.only_if(other_hand_size > 0)
        | table.need_stock.only_if(stock_left);

    let exposed = exposed(table, games, lane);
    // Only a Jack can lack a play. If nothing that was lifted has one, a card is discarded.
    let stuck = (next == Next::PlayFromStock)
        & !((lifted - Cards::JACKS) | (exposed & table.jackable)).any();
    let picks = (playable & Cards::NUMBERS)
        .or_if(next == Next::Respond, counters(table, games, lane))
        .or_if(next == Next::Take, scrap)
        .or_if(next == Next::TakeOtherRank, other_ranks)
        .or_if((next == Next::Steal) | (next == Next::Discard), other_hand)
        .or_if((next == Next::DiscardToDraw) | (next == Next::Trim), hand)
        .or_if((next == Next::Return) | stuck, lifted);

    let draw_or_pass = (next == Next::Turn) & (!has_stock | (hand_size < table.draw_limit));
    choices.idle[lane] = (draw_or_pass | (next == Next::Respond)).into();
    (choices.hand_size[lane], choices.other_hand_size[lane]) = (hand_size, other_hand_size);
    choices.sets.picks.set(lane, picks);
    choices.sets.playable.set(lane, playable);
    choices.sets.oneoffs.set(lane, playable & ready & Cards::NUMBERS);
    choices.sets.exposed.set(lane, exposed);

    let groups = choices.groups(table, games, lane);
    macro_rules! count {
        ($field:ident: $($group:literal)*) => {
            $(choices.$field[$group][lane] = groups.$field[$group].len();)*
        };
    }
    count!(cards: 0 1 2 3 4 5 6);
    count!(targets: 0 1 2 3);
}

/// The opponent's cards in play that no Queen protects.
#[inline(always)]
fn exposed(table: &Table, games: &Games, lane: usize) -> Cards {
    const FIRST_QUEEN: u8 = 4 * Rank::Queen.index() as u8;
    let theirs = games.other_layout.get(lane);
    let queens = (theirs & Cards::QUEENS).len();
    // A Jack on a lone Queen is as open as she is.
    let on_queens = games.jacks.on(lane, |host| rank_of(host) == FIRST_QUEEN);
    let open = (table.open_beside_more_queens & Cards::QUEENS)
        .or_if(queens == 1, table.open_beside_one_queen & (Cards::QUEENS | on_queens));
    theirs.or_if(queens > 0, theirs & open)
}

/// The counters that the responder holds, unless the other player's Queen stops them.
#[inline(always)]
fn counters(table: &Table, games: &Games, lane: usize) -> Cards {
    let on_turn = games.countered[lane];
    let hand = games.other_hand.get(lane).or_if(on_turn, games.hand.get(lane));
    let facing = games.layout.get(lane).or_if(on_turn, games.other_layout.get(lane));
    let stopped = (facing & table.stop_counters & Cards::QUEENS).any();
    (hand & table.counters & Cards::NUMBERS).only_if(!stopped)
}
