//! What a move does to the hands, the scrap and the one-off under way, and what comes next.

use cuttle_rules::Card;

use super::cards::{Cards, FIRST_JACK, NO_CARD, TO_GLASSES};
use super::games::{Games, Next};
use super::list::{Moves, Verb};
use super::row::{Row, Vector, is_any};
use super::table::{Does, Table};

/// What a move leaves for the later phases to do.
pub(super) struct Changes<V: Vector> {
    /// The move's card, and the same as a set if it joins the layout.
    pub(super) card: Row<V>,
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
) -> Changes<V> {
    // The turn ends, unless a rule below says otherwise.
    games.next.set_if(!moves.verb.is(Verb::Wait), Next::EndTurn);
    let others = games.left - Row::all(games.left.level(), 1);
    let mut changes = Changes {
        card: moves.card,
        placed: move_card(games, moves),
        effect: follow_chain(table, games, moves),
        unplayed: others.only_if(moves.asked.is(Next::PlayFromStock)),
        sifted: others.only_if(moves.asked.is(Next::Return)),
        reveals: draw_or_pass(games, moves) | follow_discard(table, games, moves),
        pushed: moves.asked.is(Next::Return).select(moves.card, NO_CARD),
    };
    begin_effect(table, games, &mut changes);
    changes
}

/// Takes the move's card from wherever it is. It goes to the hand or the scrap, or is returned as
/// the card that joins the layout.
#[inline(always)]
fn move_card<V: Vector>(games: &mut Games<V>, moves: &Moves<V>) -> Cards<V> {
    let Moves { asked, verb, card, from_hands, .. } = *moves;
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
fn draw_or_pass<V: Vector>(games: &mut Games<V>, moves: &Moves<V>) -> Row<V> {
    let idles = moves.asked.is(Next::Turn) & moves.verb.is(Verb::Idle);
    let passes = idles & games.stock_size.is(0);
    games.passes = (games.passes + passes).only_if(passes | moves.verb.is(Verb::Wait));
    (idles & !passes).then(1)
}

/// Opens a chain, adds a counter or resolves. It returns what the one-off then does.
#[inline(always)]
fn follow_chain<V: Vector>(table: &Table<V>, games: &mut Games<V>, moves: &Moves<V>) -> Row<V> {
    let opens = is_any!(moves.verb, Verb::OneOff | Verb::AtPermanent | Verb::AtPoints);
    let responds = moves.asked.is(Next::Respond);
    games.oneoff.set_if(opens, moves.card);
    games.target.set_if(opens, moves.target);
    let counters = responds & moves.verb.is(Verb::Pick);
    games.next.set_if((opens & !moves.then_resolves) | counters, Next::Respond);

    let resolves = (responds & !counters) | moves.then_resolves;
    let stopped = resolves & games.countered;
    games.countered = (games.countered ^ counters) & !resolves;
    // Where a counter uses up a turn, the player whose one-off it stopped moves again.
    games.next.set_if(stopped & table.counter_costs_turn, Next::Turn);
    table.does.at(games.oneoff.shifted_right(2)).only_if(resolves & !stopped)
}

/// Asks for the next discard of an effect, or returns how many cards are drawn after its last.
#[inline(always)]
fn follow_discard<V: Vector>(table: &Table<V>, games: &mut Games<V>, moves: &Moves<V>) -> Row<V> {
    let discards = moves.asked.is(Next::Discard);
    games.left = games.left.saturating_sub(discards.then(1));
    let too_many = games.hand_sizes[1].exceeds(table.down_to.at(games.oneoff.shifted_right(2)));
    games.next.set_if(discards & (games.left.exceeds(0) | too_many), Next::Discard);
    games
        .left
        .min(table.draw_limit.saturating_sub(games.hand_sizes[0]))
        .only_if(moves.asked.is(Next::DiscardToDraw))
}

/// Starts an effect, as far as its first move. With nothing to act on it does nothing. What it does
/// to the cards in play is left to [`layouts`](super::layouts).
#[inline(always)]
fn begin_effect<V: Vector>(table: &Table<V>, games: &mut Games<V>, changes: &mut Changes<V>) {
    let count = table.count.at(games.oneoff.shifted_right(2));
    let (does, [size, other_size]) = (changes.effect, games.hand_sizes);
    let in_stock = count.min(games.stock_size);
    let discards_first = does.is(Does::DiscardAndDraw) & size.exceeds(0);
    // A sift that finds too few cards draws them all.
    let asks = is_any!(does, Does::Take | Does::TakeOtherRank | Does::PlayFromStock)
        | (is_any!(does, Does::Steal | Does::Discard) & other_size.exceeds(0))
        | (does.is(Does::Sift) & in_stock.is(count))
        | discards_first;
    games.next.set_if(asks, does);
    games.left.set_if(asks, does.is(Does::Discard).select(count.min(other_size), in_stock));

    let draws = is_any!(does, Does::Draw | Does::DiscardAndDraw) & !discards_first;
    changes
        .reveals
        .set_if(draws, in_stock.min(table.draw_limit.saturating_sub(games.hand_sizes[0])));
    changes.reveals.set_if(is_any!(does, Does::PlayFromStock | Does::Sift), in_stock);
    let target = games.target - games.target.exceeds(Card::COUNT as u8 - 1).then(TO_GLASSES);
    changes.pushed.set_if(does.is(Does::BuryTarget), target);
    games.frozen.set_if(does.is(Does::FreezeTarget), target);
}
