//! The end of a turn, and of a game.

use cuttle_rules::Player;

use super::cards::{Cards, NO_CARD, Pile};
use super::choose::{Moves, Verb};
use super::games::{Games, Next};
use super::row::{LANES, Row, select};
use super::table::Table;
use crate::random::tally::MAX_MOVES;

#[inline(always)]
pub(super) fn end(table: &Table, games: &mut Games) {
    let mut passing = Row::all(false);
    for lane in 0..LANES {
        let ends = (games.next[lane] == Next::EndTurn) & (games.to_lift[lane] == 0);
        let lifted = games.lifted.get(lane);
        games.hand.add(lane, lifted.only_if(ends));
        games.lifted.set(lane, lifted.only_if(!ends));
        games.last_lifted[0].set_if(lane, ends, NO_CARD);
        games.last_lifted[1].set_if(lane, ends, NO_CARD);
        games.oneoff.set_if(lane, ends, NO_CARD);

        let mut next = Next::Turn;
        next = select(games.hand.get(lane).len() > table.trim_limit, Next::Trim, next);
        next = select(games.passes[lane] == table.stalemate_passes, Next::Stalemate, next);
        next = select(at_goal(table, games.layout.get(lane)), Next::Won, next);
        next = select(at_goal(table, games.other_layout.get(lane)), Next::Lost, next);
        games.next.set_if(lane, ends, next);
        passing[lane] = ends & (next == Next::Turn);
    }
    for lane in 0..LANES {
        let passes_on = passing[lane];
        swap_if(passes_on, &mut games.hand, &mut games.other_hand, lane);
        swap_if(passes_on, &mut games.layout, &mut games.other_layout, lane);
        let opponent = select(games.turn[lane] == Player::One, Player::Two, Player::One);
        games.turn.set_if(lane, passes_on, opponent);
    }
}

#[inline(always)]
fn at_goal(table: &Table, layout: Cards) -> bool {
    let kings = (layout & Cards::KINGS).len();
    let mut goal = table.goals[0];
    for count in 1..5 {
        goal = select(kings == count, table.goals[usize::from(count)], goal);
    }
    layout.total() >= goal
}

#[inline(always)]
fn swap_if(wanted: bool, first: &mut Pile, second: &mut Pile, lane: usize) {
    let (a, b) = (first.get(lane), second.get(lane));
    first.set(lane, a.or_if(wanted, b));
    second.set(lane, b.or_if(wanted, a));
}

/// Counts the step's moves. The result has a 1 for each game that is over or is now cut off.
#[inline(always)]
pub(super) fn count_moves(games: &mut Games, moves: &Moves) -> Row {
    let mut ended = Row::all(0);
    for lane in 0..LANES {
        let made =
            u8::from(moves.verb[lane] != Verb::Wait).wrapping_add(moves.then_resolves[lane].into());
        games.moves[lane] = games.moves[lane].wrapping_add(made.into());
        games.last_move[lane] = games.moves[lane] == MAX_MOVES - 1;
        let over = games.next[lane] as u8 >= Next::Won as u8;
        ended[lane] = (over | (games.moves[lane] >= MAX_MOVES)).into();
    }
    ended
}
