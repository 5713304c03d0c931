//! What a move does to the hands, the scrap and the one-off under way, and what comes next.

use cuttle_rules::Card;

use super::cards::{Cards, FIRST_JACK, NO_CARD, TO_GLASSES};
use super::games::{Games, Next};
use super::list::{Moves, Verb, opens_chain};
use super::row::{Mask, Row, Vector, is_any};
use super::table::{Does, Table};

/// What a move leaves for the later phases to do.
pub(super) struct Changes<V: Vector> {
    /// The card that joins the layout.
    pub(super) placed: Cards<V>,
    /// What the one-off that resolves now does.
    pub(super) effect: Row<V>,
    /// After a play from the stock: how many other cards were looked at, and stay there.
    pub(super) unplayed: Row<V>,
    /// After a sift: how many cards are kept.
    pub(super) sifted: Row<V>,
    /// How many cards of the stock are then revealed, to be looked at or drawn.
    pub(super) reveals: Row<V>,
    /// The card that then goes on top of the stock.
    pub(super) pushed: Row<V>,
}

#[inline(always)]
pub(super) fn play<V: Vector>(
    table: &Table<V>,
    games: &mut Games<V>,
    moves: &Moves<V>,
    from_hands: [Mask<V>; 2],
) -> Changes<V> {
    // A lane that waits is asked nothing. For the others the turn ends, unless a rule says not.
    let waits = moves.verb.is(Verb::Wait);
    let asked = waits.select(Next::EndTurn, games.next);
    games.next.set_if(!waits, Next::EndTurn);

    let placed = move_card(games, moves, asked, from_hands);
    let others = games.left - Row::all(asked.level(), 1);
    let mut changes = Changes {
        placed,
        effect: follow_chain(table, games, moves, asked),
        unplayed: others.only_if(asked.is(Next::PlayFromStock)),
        sifted: others.only_if(asked.is(Next::Return)),
        reveals: draw_or_pass(games, moves, asked),
        pushed: asked.is(Next::Return).select(moves.card, NO_CARD),
    };
    let rank = games.oneoff.shifted_right(2);
    let room = table.draw_limit.saturating_sub(games.hand_sizes[0]).min(games.stock_size);
    go_on_with_effect(table.down_to.at(rank), room, games, asked, &mut changes);
    begin_effect(table.count.at(rank), room, games, &mut changes);
    changes
}

/// Takes the move's card from wherever it is. It goes to the hand or the scrap, or is returned as
/// the card that joins the layout.
#[inline(always)]
fn move_card<V: Vector>(
    games: &mut Games<V>,
    &Moves { verb, card, .. }: &Moves<V>,
    asked: Row<V>,
    from_hands: [Mask<V>; 2],
) -> Cards<V> {
    // A Jack that is picked from the stock has no play, and is discarded.
    let plays = is_any!(asked, Next::Turn | Next::PlayFromStock);
    let points = plays & verb.is(Verb::Pick) & !card.exceeds(FIRST_JACK - 1);
    let placed = points | is_any!(verb, Verb::Permanent | Verb::Jack);
    let taken = is_any!(asked, Next::Take | Next::TakeOtherRank | Next::Steal);
    let scrapped = !(placed | taken | asked.is(Next::Return));

    let (moved, has_card) = (Cards::of(card), !card.is(NO_CARD));
    games.hands = [(games.hands[0] - moved) | moved.only_if(taken), games.hands[1] - moved];
    games.scrap = (games.scrap - moved) | moved.only_if(scrapped);
    games.revealed = (games.revealed - moved).only_if(!asked.is(Next::PlayFromStock));
    games.stock_size = games.stock_size - is_any!(asked, Next::PlayFromStock | Next::Return);
    let [size, other_size] = games.hand_sizes;
    games.hand_sizes =
        [size - (from_hands[0] & has_card) + taken, other_size - (from_hands[1] & has_card)];
    games.frozen.set_if(asked.is(Next::Turn), NO_CARD);
    moved.only_if(placed).eights_as_glasses(verb.is(Verb::Permanent))
}

/// Counts the passes in a row, and returns how many cards a `draw` takes.
#[inline(always)]
fn draw_or_pass<V: Vector>(games: &mut Games<V>, moves: &Moves<V>, asked: Row<V>) -> Row<V> {
    let idles = asked.is(Next::Turn) & moves.verb.is(Verb::Idle);
    let passes = idles & games.stock_size.is(0);
    games.passes = (games.passes + passes).only_if(passes | moves.verb.is(Verb::Wait));
    (idles & !passes).then(1)
}

/// Opens a chain, adds a counter or resolves. It returns what the one-off then does.
#[inline(always)]
fn follow_chain<V: Vector>(
    table: &Table<V>,
    games: &mut Games<V>,
    moves: &Moves<V>,
    asked: Row<V>,
) -> Row<V> {
    let opens = opens_chain(moves.verb);
    games.oneoff.set_if(opens, moves.card);
    games.target.set_if(opens, moves.target);
    let counters = asked.is(Next::Respond) & moves.verb.is(Verb::Pick);
    games.next.set_if((opens & !moves.then_resolves) | counters, Next::Respond);

    let resolves = (asked.is(Next::Respond) & !counters) | moves.then_resolves;
    let stopped = resolves & games.countered;
    games.countered = (games.countered ^ counters) & !resolves;
    // Where a counter uses up a turn, the player whose one-off it stopped moves again.
    games.next.set_if(stopped & table.counter_costs_turn, Next::Turn);
    table.does.at(games.oneoff.shifted_right(2)).only_if(resolves & !stopped)
}

/// Follows a move that an effect asked for. The hand has `room` to draw so many cards.
#[inline(always)]
fn go_on_with_effect<V: Vector>(
    down_to: Row<V>,
    room: Row<V>,
    games: &mut Games<V>,
    asked: Row<V>,
    changes: &mut Changes<V>,
) {
    let discards = asked.is(Next::Discard);
    games.left = games.left.saturating_sub(discards.then(1));
    let more = games.left.exceeds(0) | games.hand_sizes[1].exceeds(down_to);
    games.next.set_if(discards & more, Next::Discard);
    changes.reveals.set_if(asked.is(Next::DiscardToDraw), games.left.min(room));
}

/// Starts an effect on `count` cards, as far as its first move. With nothing to act on it does
/// nothing. What it does to the cards in play is left to [`layouts`](super::layouts).
#[inline(always)]
fn begin_effect<V: Vector>(
    count: Row<V>,
    room: Row<V>,
    games: &mut Games<V>,
    changes: &mut Changes<V>,
) {
    const ASKS: [u8; 16] = {
        let mut asks = [0; 16];
        asks[Does::Take as usize] = Next::Take as u8;
        asks[Does::TakeOtherRank as usize] = Next::TakeOtherRank as u8;
        asks[Does::Steal as usize] = Next::Steal as u8;
        asks[Does::Discard as usize] = Next::Discard as u8;
        asks[Does::DiscardAndDraw as usize] = Next::DiscardToDraw as u8;
        asks[Does::PlayFromStock as usize] = Next::PlayFromStock as u8;
        asks[Does::Sift as usize] = Next::Return as u8;
        asks
    };
    let (does, [size, other_size]) = (changes.effect, games.hand_sizes);
    let in_stock = count.min(games.stock_size);
    let discards_first = does.is(Does::DiscardAndDraw) & size.exceeds(0);
    // A sift that finds too few cards draws them all.
    let asks = is_any!(does, Does::Take | Does::TakeOtherRank | Does::PlayFromStock)
        | (is_any!(does, Does::Steal | Does::Discard) & other_size.exceeds(0))
        | (does.is(Does::Sift) & in_stock.is(count))
        | discards_first;
    games.next.set_if(asks, does.look_up(ASKS));
    games.left.set_if(asks, does.is(Does::Discard).select(count.min(other_size), in_stock));

    let draws = is_any!(does, Does::Draw | Does::DiscardAndDraw) & !discards_first;
    changes.reveals.set_if(draws, count.min(room));
    changes.reveals.set_if(is_any!(does, Does::PlayFromStock | Does::Sift), in_stock);
    let target = games.target - games.target.exceeds(Card::COUNT as u8 - 1).then(TO_GLASSES);
    changes.pushed.set_if(does.is(Does::BuryTarget), target);
    games.frozen.set_if(does.is(Does::FreezeTarget), target);
}
