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
    /// Whether a one-off that is played now can resolve in the same step.
    pub(super) unopposed: Row<bool>,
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
        unopposed: Row::all(false),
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

/// Each part has its own loop, so that its values fit in the registers.
#[inline(always)]
pub(super) fn list(table: &Table, games: &Games, choices: &mut Choices) {
    for lane in 0..LANES {
        choices.hand_size[lane] = games.hand.get(lane).len();
        choices.other_hand_size[lane] = games.other_hand.get(lane).len();
        choices.idle[lane] = may_idle(table, games, choices.hand_size[lane], lane).into();
        choices.sets.exposed.set(lane, exposed(table, games, lane));
    }
    for lane in 0..LANES {
        find_playable(table, games, choices, lane);
    }
    for lane in 0..LANES {
        let counters = counters(table, games, lane);
        find_picks(table, games, counters, &mut choices.sets, lane);
        choices.unopposed[lane] = is_unopposed(games, counters, lane);
    }
    for lane in 0..LANES {
        let groups = choices.groups(table, games, lane);
        macro_rules! count {
            ($field:ident: $($group:literal)*) => {
                $(choices.$field[$group][lane] = groups.$field[$group].len();)*
            };
        }
        count!(cards: 0 1 2 3 4 5 6);
        count!(targets: 0 1 2 3);
    }
}

/// What the lane asks a move for. One that is still lifting cards asks for none.
#[inline(always)]
fn asked(games: &Games, lane: usize) -> Next {
    select(games.to_lift[lane] == 0, games.next[lane], Next::EndTurn)
}

/// `resolve` and `pass` are always allowed, and `draw` unless the hand is full.
#[inline(always)]
fn may_idle(table: &Table, games: &Games, hand_size: u8, lane: usize) -> bool {
    let barred = (games.stock_len[lane] > 0) & (hand_size >= table.draw_limit);
    (asked(games, lane) == Next::Respond) | ((asked(games, lane) == Next::Turn) & !barred)
}

/// Finds the cards that can be played, those whose one-off can, and those that can be taken from
/// the scrap, which are the picks so far.
#[inline(always)]
fn find_playable(table: &Table, games: &Games, choices: &mut Choices, lane: usize) {
    let next = asked(games, lane);
    // A frozen card matters only to a turn move, when no one-off is under way.
    let withheld = Cards::of(select(next == Next::Turn, games.frozen[lane], games.oneoff[lane]));
    let playable = (games.hand.get(lane) - withheld)
        .only_if(next == Next::Turn)
        .or_if(next == Next::PlayFromStock, games.lifted.get(lane));
    choices.sets.playable.set(lane, playable);

    let scrap = games.scrap.get(lane) - withheld;
    let other_ranks = scrap - (table.need_other_rank & Cards::NUMBERS);
    let takeable =
        scrap.only_if(next == Next::Take).or_if(next == Next::TakeOtherRank, other_ranks);
    choices.sets.picks.set(lane, takeable | playable & Cards::NUMBERS);

    // A need is judged with the played card out of the stock, and a second lifted card in it.
    let stock_left = (games.stock_len[lane] > 0) | (games.last_lifted[1][lane] != NO_CARD);
    let ready = table.need_nothing
        | table.need_scrap.only_if(scrap.any())
        | table.need_other_rank.only_if(other_ranks.any())
        | table.need_other_hand.only_if(choices.other_hand_size[lane] > 0)
        | table.need_stock.only_if(stock_left);
    choices.sets.oneoffs.set(lane, playable & ready & Cards::NUMBERS);
}

/// Finds the picks of the prompts that choose from a hand, or among lifted cards.
#[inline(always)]
fn find_picks(table: &Table, games: &Games, counters: Cards, sets: &mut Sets, lane: usize) {
    let (next, lifted) = (asked(games, lane), games.lifted.get(lane));
    // Only a Jack can lack a play. If nothing that was lifted has one, a card is discarded.
    let has_play = ((lifted - Cards::JACKS) | (sets.exposed.get(lane) & table.jackable)).any();
    let stuck = (next == Next::PlayFromStock) & !has_play;
    let picks = (sets.picks.get(lane))
        .or_if(next == Next::Respond, counters)
        .or_if((next == Next::Steal) | (next == Next::Discard), games.other_hand.get(lane))
        .or_if((next == Next::DiscardToDraw) | (next == Next::Trim), games.hand.get(lane))
        .or_if((next == Next::Return) | stuck, lifted);
    sets.picks.set(lane, picks);
}

/// Against an opponent with no `counters`, `resolve` is forced. That is a sixth of all moves, so it
/// shares the one-off's step, unless that step puts a card back or makes the game's last move.
#[inline(always)]
fn is_unopposed(games: &Games, counters: Cards, lane: usize) -> bool {
    !counters.any() & (games.last_lifted[1][lane] == NO_CARD) & !games.last_move[lane]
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

/// The counters that the responder holds, unless the other player's Queen stops them. With no
/// chain open, the responder is the player who is not on turn.
#[inline(always)]
fn counters(table: &Table, games: &Games, lane: usize) -> Cards {
    let on_turn = games.countered[lane];
    let hand = games.other_hand.get(lane).or_if(on_turn, games.hand.get(lane));
    let facing = games.layout.get(lane).or_if(on_turn, games.other_layout.get(lane));
    let stopped = (facing & table.stop_counters & Cards::QUEENS).any();
    (hand & table.counters & Cards::NUMBERS).only_if(!stopped)
}
