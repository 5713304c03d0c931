//! A referee's message to one viewer.

use cuttle_rules::{Bookmark, LabelledMove, Message, Offer, Request, View};
use serde::{Serialize, Serializer};

use super::numbered_event::NumberedEvent;
use crate::stored::Stored;

/// All that one viewer needs to draw a game and to act in it.
#[derive(Serialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema), schemars(rename = "Message"))]
pub(crate) struct MessageForm<'a> {
    #[cfg_attr(feature = "schemars1", schemars(with = "Stored<View>"))]
    view: Stored<&'a View>,
    /// The viewer's legal moves, with their labels.
    options: &'a [LabelledMove],
    /// What else the viewer may ask of the referee now.
    requests: &'a [Request],
    /// The events after the viewer's bookmark. If the first has the `number` 0, as after a takeback,
    /// they replace all that the client has.
    events: Vec<NumberedEvent>,
    /// To hand back for the next message.
    bookmark: Bookmark,
    /// The offer that waits for an answer.
    offer: Option<Offer>,
}

/// A message is only written. A client in Rust reads its fields as `Stored<View>`, `LabelledMove`,
/// `Request`, [`NumberedEvent`], `Bookmark` and `Offer`.
impl Serialize for Stored<&Message> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = MessageForm {
            view: Stored(self.view()),
            options: self.options(),
            requests: self.requests(),
            events: self.events().iter().copied().map(NumberedEvent::from).collect(),
            bookmark: self.bookmark(),
            offer: self.offer(),
        };
        form.serialize(serializer)
    }
}
