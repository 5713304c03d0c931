//! One viewer's events: the referee's account, less what is hidden, and what the viewer learns.

use alloc::vec::Vec;

use super::event::{Event, Zone};
use crate::cards::{CardSet, Player};
use crate::state::{Prompt, State};
use crate::view::Viewer;

/// The events with which a game from `start` opens, for a viewer who knows the cards `known`, and
/// perhaps `sees_look`.
pub(super) fn opening(start: &State<'_>, known: CardSet, sees_look: bool) -> Vec<Event> {
    let hand_sizes = Player::ALL.map(|player| start.hand(player).len() as u8);
    let mut log = Vec::from([Event::Started { hand_sizes, stock_size: start.stock().len() as u8 }]);
    for host in start.face_up() - start.board.jacks.in_play() {
        let stack = [host].into_iter().chain(start.jacks_on(host));
        log.extend(stack.map(|card| Event::Placed { card, zone: start.zone(card) }));
    }
    log.extend(sightings(start, known - start.face_up()));
    log.extend(start.marks(None));
    log.extend(start.look().filter(|_| sees_look));
    log.push(start.next_up().unwrap_or(Event::TurnBegan { player: start.turn() }));
    log
}

/// Adds to `viewer`'s log a move from `before` to `after`, of which `changes` is the referee's
/// account. The viewer knew the cards `old` before it, `kept` as it was made, and `new` after it.
pub(super) fn add_move(
    log: &mut Vec<Event>,
    viewer: Viewer,
    [before, after]: [&State<'_>; 2],
    [old, kept, new]: [CardSet; 3],
    changes: &[Event],
) {
    let secret = before.prompt() == Some(Prompt::Return) && !viewer.sees_look(before);
    let mut untold = new - kept;
    for &event in changes {
        match event {
            Event::Played { .. } => {
                log.push(if secret {
                    Event::ReturnedUnseen { player: before.turn() }
                } else {
                    event
                });
                log.extend((old - kept).iter().map(|card| Event::Forgotten { card }));
            }
            Event::Moved { card, from, to } => {
                untold -= card.into_iter().collect();
                log.push(Event::Moved { card: card.filter(|&card| new.contains(card)), from, to });
            }
            _ => log.push(event),
        }
    }
    log.extend(sightings(after, untold));
    if after.is_looking() && viewer.sees_look(after) {
        log.extend(after.look());
    }
    log.extend(after.next_up());
}

/// Tells where `cards`, which are in the hands or in the stock, turn out to be.
fn sightings(state: &State<'_>, cards: CardSet) -> impl Iterator<Item = Event> {
    cards.iter().map(|card| match state.zone(card) {
        Zone::Hand(player) => Event::SeenInHand { card, player },
        _ => {
            let depth = state.stock().take_while(|&above| above != card).count();
            Event::SeenInStock { card, depth: depth as u8 }
        }
    })
}
