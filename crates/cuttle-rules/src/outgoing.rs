//! Calls that the other crates are moving away from.
#![allow(missing_docs)]

use crate::{Event, Game, Knowledge, Move, State, Viewer};

impl Knowledge {
    #[inline(always)]
    pub fn watch(&mut self, before: &State<'_>, mv: Move) {
        *self = self.watching(before, mv);
    }

    #[inline(always)]
    pub fn see(&mut self, after: &State<'_>) {
        *self = self.seeing(after);
    }
}

impl Game {
    pub fn events_since(
        &self,
        viewer: impl Into<Viewer>,
        seen: usize,
    ) -> impl ExactSizeIterator<Item = (usize, Event)> + Clone {
        self.events(viewer).iter().copied().enumerate().skip(seen)
    }
}
