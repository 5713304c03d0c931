//! What each player has been seen to do lately. It hints at what they hold.

use cuttle_rules::{Action, Actor, Event, Move, Player, Zone};

/// A turn move, without its suit and its target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Play {
    pub(super) kind: usize,
    pub(super) rank: usize,
}

impl Play {
    pub(super) const KINDS: usize = 7;

    fn of(mv: Move) -> Option<Play> {
        let kind = match mv.action() {
            Action::Draw => 0,
            Action::Pass => 1,
            Action::Points { .. } => 2,
            Action::Scuttle { .. } => 3,
            Action::Permanent { .. } => 4,
            Action::Jack { .. } => 5,
            Action::OneOff { .. } | Action::OneOffAt { .. } => 6,
            _ => return None,
        };
        Some(Play { kind, rank: mv.card().map_or(0, |card| card.rank().index()) })
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trail {
    /// The latest first.
    pub(super) plays: [Option<Play>; 3],
    /// Their last play says nothing about this many of their cards.
    pub(super) drawn_since_play: Option<usize>,
    /// How many cards they have drawn since they last did not counter.
    pub(super) drawn_since_resolve: Option<usize>,
}

/// The trails of both players. All of it is public.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Trails([Trail; 2]);

impl Trails {
    pub(super) fn of(&self, player: Player) -> Trail {
        self.0[player]
    }

    pub(super) fn note(&mut self, actor: Actor, mv: Move) {
        let Actor::Player(player) = actor else { return };
        let trail = &mut self.0[player];
        if let Some(play) = Play::of(mv) {
            trail.plays = [Some(play), trail.plays[0], trail.plays[1]];
            trail.drawn_since_play = Some(0);
        } else if mv == Move::RESOLVE {
            trail.drawn_since_resolve = Some(0);
        }
    }

    pub(crate) fn follow(&mut self, events: &[Event]) {
        for event in events {
            match *event {
                Event::Started { .. } => *self = Trails::default(),
                Event::Played { actor, mv } => self.note(actor, mv),
                Event::Moved { from: Zone::Stock, to: Zone::Hand(player), .. } => {
                    let trail = &mut self.0[player];
                    let counts = [&mut trail.drawn_since_play, &mut trail.drawn_since_resolve];
                    counts.into_iter().flatten().for_each(|count| *count += 1);
                }
                _ => {}
            }
        }
    }
}
