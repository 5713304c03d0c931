use alloc::vec::Vec;

use super::{Offer, Referee, Request};
use crate::game::{Bookmark, Event};
use crate::view::{LabelledMove, View, Viewer};

/// All that one viewer needs to show a game and take part in it. `cuttle-serde` writes it as JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    view: View,
    options: Vec<LabelledMove>,
    requests: Vec<Request>,
    events: Vec<(usize, Event)>,
    bookmark: Bookmark,
    offer: Option<Offer>,
}

impl Referee {
    /// The message for `viewer`, who holds the events up to `bookmark`. A client that has none yet
    /// has `Bookmark::default()`.
    #[must_use]
    pub fn message(&self, viewer: impl Into<Viewer>, bookmark: Bookmark) -> Message {
        let viewer = viewer.into();
        let view = self.game.view(viewer);
        let is_allowed = |request: &Request| {
            viewer.player().is_some_and(|player| self.check(player, *request).is_ok())
        };
        Message {
            options: if self.game.has_room().is_ok() { view.options() } else { Vec::new() },
            view,
            requests: Request::BESIDES_MOVES.into_iter().filter(is_allowed).collect(),
            events: self.game.events_after(viewer, bookmark).collect(),
            bookmark: self.game.bookmark(viewer),
            offer: self.open_offer(),
        }
    }
}

impl Message {
    /// What the viewer knows now, and how the game ended if it has.
    #[must_use]
    pub const fn view(&self) -> &View {
        &self.view
    }

    /// The moves that the viewer may make now, with their labels.
    #[must_use]
    pub fn options(&self) -> &[LabelledMove] {
        &self.options
    }

    /// What else they may request now: an answer, an offer or a concession.
    #[must_use]
    pub fn requests(&self) -> &[Request] {
        &self.requests
    }

    /// The events that they lack, with their numbers. After a takeback the numbers may start from 0
    /// again, and the client then drops the events that it holds.
    #[must_use]
    pub fn events(&self) -> &[(usize, Event)] {
        &self.events
    }

    /// The bookmark to ask for their next message with.
    #[must_use]
    pub const fn bookmark(&self) -> Bookmark {
        self.bookmark
    }

    /// The offer that waits for an answer, whoever made it.
    #[must_use]
    pub const fn offer(&self) -> Option<Offer> {
        self.offer
    }
}
