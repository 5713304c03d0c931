//! What a move does to the hands, the scrap and the one-off under way, and what comes next.

use super::cards::{Cards, FIRST_JACK, NO_CARD};
use super::choose::{Moves, Verb};
use super::games::{Games, Next};
use super::list::Choices;
use super::row::{LANES, Row, only_if, select};
use super::table::{Does, OneOff, Table};

/// What a move leaves for the later phases to do.
pub(super) struct Changes {
    /// Whether its card joins the layout.
    pub(super) placed: Row<bool>,
    /// The one-off that takes effect now.
    pub(super) effect: Row<Does>,
    /// The card that goes on top of the stock.
    pub(super) pushed: Row,
}

impl Changes {
    pub(super) const NONE: Changes = Changes {
        placed: Row::all(false),
        effect: Row::all(Does::Nothing),
        pushed: Row::all(NO_CARD),
    };
}

#[inline(always)]
pub(super) fn play(
    table: &Table,
    games: &mut Games,
    choices: &Choices,
    moves: &Moves,
    changes: &mut Changes,
) {
    for lane in 0..LANES {
        move_card(games, moves, changes, lane);
    }
    for lane in 0..LANES {
        let (asked, at_once) = (games.next[lane], moves.then_resolves[lane]);
        let resolves = ((moves.verb[lane] == Verb::Idle) & (asked == Next::Respond)) | at_once;
        let stopped = resolves & games.countered[lane];
        answer(table, games, choices, moves, lane);
        games.countered[lane] &= !resolves;
        let oneoff = table.oneoff(select(resolves & !stopped, games.oneoff[lane], NO_CARD));
        let just_played = u8::from(at_once & (asked == Next::Turn));
        let hand_size = choices.hand_size[lane].wrapping_sub(just_played);
        begin_effect(table, games, &oneoff, [hand_size, choices.other_hand_size[lane]], lane);
        changes.effect[lane] = oneoff.does;
        // Where a counter uses up a turn, the player whose one-off it stopped moves again.
        let moves_again = stopped & table.counter_costs_turn;
        games.next.set_if(lane, moves_again, Next::Turn);
        games.oneoff.set_if(lane, moves_again, NO_CARD);
    }
}

/// Takes the move's card from wherever it is, and puts it in a hand or the scrap if it goes there.
#[inline(always)]
fn move_card(games: &mut Games, moves: &Moves, changes: &mut Changes, lane: usize) {
    let (verb, card) = (moves.verb[lane], moves.card[lane]);
    let next = select(verb == Verb::Wait, Next::EndTurn, games.next[lane]);
    let from_stock = next == Next::PlayFromStock;
    // A Jack that is picked from the stock has no play, and is discarded.
    let points = ((next == Next::Turn) | from_stock) & (verb == Verb::Pick) & (card < FIRST_JACK);
    let placed = points | (verb == Verb::Permanent) | (verb == Verb::Jack);
    let taken = (next == Next::Take) | (next == Next::TakeOtherRank) | (next == Next::Steal);
    let returned = next == Next::Return;
    let scrapped = !(placed | taken | returned);

    let moved = Cards::of(card);
    games.hand.set(lane, (games.hand.get(lane) - moved) | moved.only_if(taken));
    games.other_hand.set(lane, games.other_hand.get(lane) - moved);
    games.scrap.set(lane, (games.scrap.get(lane) - moved) | moved.only_if(scrapped));
    games.lifted.set(lane, (games.lifted.get(lane) - moved).only_if(!from_stock));
    changes.placed[lane] = placed;

    // Of two cards that were looked at, the one that is not played goes back.
    let (last, before) = (games.last_lifted[0][lane], games.last_lifted[1][lane]);
    let unplayed = select(from_stock, select(card == last, before, last), NO_CARD);
    changes.pushed[lane] = select(returned, card, unplayed);
    games.last_lifted[0].set_if(lane, from_stock, NO_CARD);
    games.last_lifted[1].set_if(lane, from_stock, NO_CARD);
}

/// Sets what follows the move. That is the end of the turn, unless a rule here says otherwise.
#[inline(always)]
fn answer(table: &Table, games: &mut Games, choices: &Choices, moves: &Moves, lane: usize) {
    let verb = moves.verb[lane];
    let moved = verb != Verb::Wait;
    let asked = select(moved, games.next[lane], Next::EndTurn);
    games.next.set_if(lane, moved, Next::EndTurn);
    games.frozen.set_if(lane, asked == Next::Turn, NO_CARD);

    let draws_or_passes = (asked == Next::Turn) & (verb == Verb::Idle);
    let has_stock = games.stock_len[lane] > 0;
    let passes = only_if(games.passes[lane].wrapping_add(1), draws_or_passes & !has_stock);
    games.passes.set_if(lane, moved, passes);
    games.to_lift.set_if(lane, draws_or_passes & has_stock, 1);

    let opens_chain = verb.opens_chain();
    let counters = (asked == Next::Respond) & (verb == Verb::Pick);
    games.next.set_if(lane, (opens_chain & !moves.then_resolves[lane]) | counters, Next::Respond);
    games.oneoff.set_if(lane, opens_chain, moves.card[lane]);
    games.target.set_if(lane, opens_chain, moves.target[lane]);
    games.countered[lane] ^= counters;

    let kept = choices.hand_size[lane].wrapping_sub(1);
    let drawn = drawable(table, games, games.left[lane], kept, lane);
    games.to_lift.set_if(lane, asked == Next::DiscardToDraw, drawn);

    let discards = asked == Next::Discard;
    let left = games.left[lane].saturating_sub(discards.into());
    let too_many = choices.other_hand_size[lane].wrapping_sub(1) > games.down_to[lane];
    games.left[lane] = left;
    games.next.set_if(lane, discards & ((left > 0) | too_many), Next::Discard);
}

/// Starts an effect that asks for a move or lifts cards. With nothing to act on it does nothing.
#[inline(always)]
fn begin_effect(
    table: &Table,
    games: &mut Games,
    oneoff: &OneOff,
    hand_sizes: [u8; 2],
    lane: usize,
) {
    let &OneOff { does, count, down_to } = oneoff;
    let [hand_size, other_hand_size] = hand_sizes;
    let stock_len = games.stock_len[lane];
    let discards_first = (does == Does::DiscardAndDraw) & (hand_size > 0);
    let next = &mut games.next;
    next.set_if(lane, does == Does::Take, Next::Take);
    next.set_if(lane, does == Does::TakeOtherRank, Next::TakeOtherRank);
    next.set_if(lane, (does == Does::Steal) & (other_hand_size > 0), Next::Steal);
    next.set_if(lane, (does == Does::Discard) & (other_hand_size > 0), Next::Discard);
    next.set_if(lane, discards_first, Next::DiscardToDraw);
    next.set_if(lane, does == Does::PlayFromStock, Next::PlayFromStock);
    // A sift that finds too few cards takes them all.
    next.set_if(lane, (does == Does::Sift) & (stock_len >= count), Next::Return);

    games.left.set_if(lane, discards_first, count);
    games.left.set_if(lane, does == Does::Discard, least(count, other_hand_size));
    games.down_to.set_if(lane, does == Does::Discard, down_to);

    let looks = (does == Does::PlayFromStock) | (does == Does::Sift);
    let draws = ((does == Does::Draw) | (does == Does::DiscardAndDraw)) & !discards_first;
    let drawn = drawable(table, games, count, hand_size, lane);
    games.to_lift.set_if(lane, looks, least(count, stock_len));
    games.to_lift.set_if(lane, draws, drawn);
}

/// How many of `count` cards the stock and the hand limit let a hand of `hand_size` draw.
#[inline(always)]
fn drawable(table: &Table, games: &Games, count: u8, hand_size: u8, lane: usize) -> u8 {
    least(least(count, games.stock_len[lane]), table.draw_limit.saturating_sub(hand_size))
}

#[inline(always)]
fn least(a: u8, b: u8) -> u8 {
    select(a < b, a, b)
}
