//! Cards coming off the stock and going onto it.
//!
//! A step moves at most one card. An effect that lifts more takes a few steps, which costs less
//! than giving every step the means to lift several.

use super::cards::{Cards, NO_CARD};
use super::games::Games;
use super::play::Changes;
use super::row::{LANES, Row, select};

/// No stock has more than `depth` cards.
#[inline(always)]
pub(super) fn lift_or_push(games: &mut Games, changes: &Changes, depth: usize) {
    let (mut lifts, mut pushes) = (Row::all(false), Row::all(false));
    for lane in 0..LANES {
        let (lift, push) = (games.to_lift[lane] > 0, changes.pushed[lane] != NO_CARD);
        let top = games.stock[0][lane];
        games.lifted.add(lane, Cards::of(select(lift, top, NO_CARD)));
        let last = games.last_lifted[0][lane];
        games.last_lifted[1].set_if(lane, lift, last);
        games.last_lifted[0].set_if(lane, lift, top);
        games.to_lift[lane] = games.to_lift[lane].saturating_sub(1);
        games.stock_len[lane] =
            games.stock_len[lane].wrapping_add(push.into()).wrapping_sub(lift.into());
        (lifts[lane], pushes[lane]) = (lift, push);
    }
    // Vectors cannot index, so the top card is kept in the first row, and the whole stock shifts.
    let mut above = changes.pushed;
    for row in 0..depth.min(games.stock.len() - 1) {
        for lane in 0..LANES {
            let (card, below) = (games.stock[row][lane], games.stock[row + 1][lane]);
            games.stock[row][lane] =
                select(lifts[lane], below, select(pushes[lane], above[lane], card));
            above[lane] = card;
        }
    }
}
