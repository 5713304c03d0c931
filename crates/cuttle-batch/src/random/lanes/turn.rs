//! The end of a turn, and of a game.

use cuttle_rules::Rank;

use super::cards::Cards;
use super::games::{Games, LAP, LAPS, Next};
use super::list::{Moves, Verb};
use super::row::{Mask, Vector};
use super::table::Table;

#[inline(always)]
pub(super) fn end<V: Vector>(table: &Table<V>, games: &mut Games<V>) {
    let ends = games.next.is(Next::EndTurn);
    games.hands[0] = games.hands[0] | games.revealed.only_if(ends);
    games.revealed = games.revealed.only_if(!ends);

    let [size, other_size] = games.hand_sizes;
    let mut next = size.exceeds(table.trim_limit).select(Next::Trim, Next::Turn);
    next.set_if(games.passes.is(table.stalemate_passes), Next::Stalemate);
    next.set_if(at_goal(table, games.layouts[0], games.dealers_turn), Next::Won);
    next.set_if(at_goal(table, games.layouts[1], !games.dealers_turn), Next::Lost);
    games.next.set_if(ends, next);

    let passes_on = ends & next.is(Next::Turn);
    for pair in [&mut games.hands, &mut games.layouts] {
        let [first, second] = *pair;
        pair[0].set_if(passes_on, second);
        pair[1].set_if(passes_on, first);
    }
    games.hand_sizes = [passes_on.select(other_size, size), passes_on.select(size, other_size)];
    games.dealers_turn = games.dealers_turn ^ passes_on;
}

#[inline(always)]
fn at_goal<V: Vector>(table: &Table<V>, layout: Cards<V>, is_dealer: Mask<V>) -> Mask<V> {
    let kings = layout.suits(Rank::King);
    let goal = is_dealer.select(table.goals[1].at(kings), table.goals[0].at(kings));
    goal.saturating_sub(layout.total()).is(0)
}

/// Counts the step's moves, and cuts off the games that have had their last.
#[inline(always)]
pub(super) fn count_moves<V: Vector>(games: &mut Games<V>, moves: &Moves<V>) {
    let made = games.moves_in_lap + !moves.verb.is(Verb::Wait) + moves.then_resolves;
    games.moves_in_lap = made.only_if(!made.is(LAP));
    games.laps = games.laps + made.is(LAP);
    games.next.set_if(games.laps.is(LAPS) & !games.next.exceeds(Next::EndTurn), Next::CutOff);
}
