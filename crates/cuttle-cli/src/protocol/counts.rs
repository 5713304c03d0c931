//! Which counts of events can be trusted.
//!
//! A bookmark says which events a client has, and a count only how many. So the engine remembers
//! what it has sent, and refuses a count that may stand for events which are not this game's.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use cuttle_rules::{Event, Game};

use crate::parse::Audience;

#[derive(Debug, Default)]
pub(super) struct Counts {
    sent: HashMap<Audience, Sent>,
    past: Past,
}

/// What the session knows of events that a client may have from elsewhere.
#[derive(Clone, Copy, Debug, Default)]
enum Past {
    /// The game began here, and has only gone forward.
    #[default]
    Straight,
    /// The game began here, and no undo has gone back past this many moves.
    UndoneTo(usize),
    /// Anything may have been taken back before the record was made.
    Loaded,
}

#[derive(Debug, Default)]
struct Sent {
    /// What a client has after the latest answer.
    latest: Vec<Event>,
    /// For each count that an answer has left a client with, a digest of those events.
    digests: HashMap<usize, u64>,
    /// The counts that answers have given in this game, and whether each always meant the same.
    is_unambiguous: HashMap<usize, bool>,
}

fn digest(events: &[Event]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(events)
}

impl Counts {
    pub(super) fn note_start(&mut self, is_loaded: bool) {
        self.sent.values_mut().for_each(|sent| sent.is_unambiguous.clear());
        self.past = if is_loaded { Past::Loaded } else { Past::Straight };
    }

    pub(super) fn note_undo(&mut self, game: &Game) {
        let moves = game.moves().len();
        self.past = match self.past {
            Past::Straight => Past::UndoneTo(moves),
            Past::UndoneTo(earlier) => Past::UndoneTo(moves.min(earlier)),
            Past::Loaded => Past::Loaded,
        };
    }

    /// Notes that a client of `audience` now has just these `events`.
    pub(super) fn note_sent(&mut self, audience: Audience, events: Vec<Event>) {
        let sent = self.sent.entry(audience).or_default();
        let (count, digest) = (events.len(), digest(&events));
        let is_as_before = sent.digests.insert(count, digest) == Some(digest);
        sent.is_unambiguous.entry(count).and_modify(|is| *is &= is_as_before).or_insert(true);
        sent.latest = events;
    }

    /// Whether a client that counts `seen.len()` events has the ones that are `seen` in `game`.
    pub(super) fn is_right(&self, game: &Game, audience: Audience, seen: &[Event]) -> bool {
        let sent = self.sent.get(&audience);
        // One client may have the events from before an undo, and another those from after it.
        if sent.and_then(|sent| sent.is_unambiguous.get(&seen.len())) == Some(&false) {
            return false;
        }
        if let Some(&known) = sent.and_then(|sent| sent.digests.get(&seen.len())) {
            return known == digest(seen);
        }
        let latest = sent.map_or(&[][..], |sent| &sent.latest);
        latest.starts_with(seen)
            || (seen.starts_with(latest) && seen.len() <= self.never_changed(game, audience))
    }

    /// How many of the game's first events have never been any others.
    fn never_changed(&self, game: &Game, audience: Audience) -> usize {
        match self.past {
            Past::Straight => usize::MAX,
            Past::UndoneTo(moves) => {
                let mut then = game.clone();
                while (then.moves().len() > moves || then.ending().is_some()) && then.undo() {}
                audience.events(&then).len()
            }
            Past::Loaded => 0,
        }
    }
}
