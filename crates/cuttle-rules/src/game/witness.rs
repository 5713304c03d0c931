//! What one viewer learns, remembers and forgets as a game goes on.

use alloc::vec::Vec;

use super::{Event, Zone};
use crate::{Card, CardSet, Move, Player, Prompt, State, Viewer};

/// One viewer's side of a game.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Witness {
    viewer: Viewer,
    /// The cards whose place the viewer knows. A card stays known as it moves, since every move
    /// that could hide it again is dealt with in [`Witness::loses_track_of`].
    pub(super) known: CardSet,
    pub(super) events: Vec<Event>,
}

impl Witness {
    /// A viewer who knows only what `start` shows them.
    pub(super) fn new(viewer: Viewer, start: &State<'_>) -> Witness {
        let hand_sizes = Player::ALL.map(|player| start.hand(player).len() as u8);
        let started = Event::Started { hand_sizes, stock_size: start.stock().len() as u8 };
        let mut witness = Witness { viewer, known: start.face_up(), events: Vec::from([started]) };
        for host in start.face_up() - start.board.jacks.in_play() {
            let stack = [host].into_iter().chain(start.jacks_on(host));
            witness.events.extend(stack.map(|card| Event::Placed { card, zone: start.zone(card) }));
        }
        witness.learn(viewer.sees(start), start);
        witness.events.extend(start.marks(None));
        let turn = Event::TurnBegan { player: start.turn() };
        witness.events.push(start.next_up().unwrap_or(turn));
        witness
    }

    /// Watches `mv` lead from `before` to `after`. `changes` is the referee's account of it.
    pub(super) fn watch(
        &mut self,
        before: &State<'_>,
        mv: Move,
        after: &State<'_>,
        changes: &[Event],
    ) {
        let blind = !before.looked_at().is_empty() && !self.viewer.sees_look(before);
        let secret = blind && before.prompt() == Some(Prompt::Return);
        let lost = if blind { self.loses_track_of(before, mv) } else { CardSet::EMPTY };
        self.known -= lost;
        self.known.extend(mv.card().filter(|_| !secret));
        let seen = self.viewer.sees(after);
        for &event in changes {
            match event {
                Event::Played { .. } => {
                    let unseen = Event::ReturnedUnseen { player: before.turn() };
                    self.events.push(if secret { unseen } else { event });
                    self.events.extend(lost.iter().map(|card| Event::Forgotten { card }));
                }
                Event::Moved { card, from, to } => {
                    let card = card.filter(|&card| (self.known | seen).contains(card));
                    self.known.extend(card);
                    self.events.push(Event::Moved { card, from, to });
                }
                _ => self.events.push(event),
            }
        }
        self.learn(seen, after);
        self.events.extend(after.next_up());
    }

    /// The known cards whose place becomes uncertain when `mv` picks among cards of the stock that
    /// the viewer is not shown.
    fn loses_track_of(&self, before: &State<'_>, mv: Move) -> CardSet {
        let looked_at = before.looked_at();
        if before.prompt() == Some(Prompt::Return) {
            return looked_at & self.known;
        }
        if mv.card().is_some_and(|card| self.known.contains(card)) {
            return CardSet::EMPTY;
        }
        // A hidden card is played. A known card between two hidden ones may or may not move up.
        let window = || before.stock().take(looked_at.len());
        let known = |card: &Card| self.known.contains(*card);
        let above: CardSet = window().take_while(known).collect();
        let below: CardSet = window().rev().take_while(known).collect();
        (looked_at & self.known) - above - below
    }

    /// Notes those of the `seen` cards that are new to the viewer.
    fn learn(&mut self, seen: CardSet, state: &State<'_>) {
        for card in seen - self.known {
            self.events.push(match state.zone(card) {
                Zone::Hand(player) => Event::SeenInHand { card, player },
                _ => {
                    let depth = state.stock().take_while(|&above| above != card).count();
                    Event::SeenInStock { card, depth: depth as u8 }
                }
            });
        }
        self.known |= seen;
    }
}
