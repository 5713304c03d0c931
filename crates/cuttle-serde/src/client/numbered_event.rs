//! Events as a server sends them.

use cuttle_rules::Event;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// An [`Event`] with its place in its viewer's list. In readable formats it is the event's object
/// with two more fields, `number` and `sentence`.
///
/// ```
/// use cuttle_rules::{Bookmark, CLASSIC, Game, State, Viewer};
/// use cuttle_serde::NumberedEvent;
///
/// let game = Game::new(State::deal(&CLASSIC, 42));
/// let events = game.events_after(Viewer::Spectator, Bookmark::default());
/// let news: Vec<_> = events.skip(1).map(NumberedEvent::from).collect();
/// assert_eq!(
///     serde_json::to_string(&news)?,
///     r#"[{"number":1,"type":"turnBegan","player":1,"sentence":"It is player 1's turn."}]"#
/// );
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NumberedEvent {
    number: usize,
    event: Event,
}

impl NumberedEvent {
    /// How many events the viewer had before this one.
    #[must_use]
    pub const fn number(&self) -> usize {
        self.number
    }

    /// What happened.
    #[must_use]
    pub const fn event(&self) -> Event {
        self.event
    }
}

/// From an item of [`Game::events_after`](cuttle_rules::Game::events_after).
impl From<(usize, Event)> for NumberedEvent {
    fn from((number, event): (usize, Event)) -> NumberedEvent {
        NumberedEvent { number, event }
    }
}

/// An event with its number and its sentence.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema), schemars(rename = "NumberedEvent"))]
pub(crate) struct NumberedForm {
    /// How many events the viewer had before this one.
    number: usize,
    #[serde(flatten)]
    event: Event,
    /// The event in English. Its wording may change between releases.
    #[serde(skip_deserializing)]
    sentence: String,
}

impl Serialize for NumberedEvent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let NumberedEvent { number, event } = *self;
        if serializer.is_human_readable() {
            NumberedForm { number, event, sentence: event.to_string() }.serialize(serializer)
        } else {
            (number, event).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for NumberedEvent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<NumberedEvent, D::Error> {
        if deserializer.is_human_readable() {
            NumberedForm::deserialize(deserializer).map(|form| (form.number, form.event).into())
        } else {
            <(usize, Event)>::deserialize(deserializer).map(NumberedEvent::from)
        }
    }
}
