//! `Narrator`.

use std::collections::BTreeMap;

use cuttle_rules::Narrator;
use pyo3::prelude::*;

use crate::arguments::{PlayerArg, ViewerArg};
use crate::classes::PyView;
use crate::error::refused;
use crate::event::{Events, PyNumberedEvent};
use crate::moves::MoveArg;
use crate::stored::{from_json, to_python};

/// Tells a game in English to `viewer`, who is "you". `names` says what players 1 and 2 are called,
/// and with `suit_signs` a card is written as `7♥`. The wording may change between releases.
#[pyclass(name = "Narrator", module = "cuttle_rules", frozen)]
pub(crate) struct PyNarrator(pub(crate) Narrator);

#[pymethods]
impl PyNarrator {
    #[new]
    #[pyo3(signature = (viewer, names = None, *, suit_signs = false))]
    fn new(
        viewer: ViewerArg,
        names: Option<BTreeMap<PlayerArg, String>>,
        suit_signs: bool,
    ) -> PyNarrator {
        let plain = Narrator::new(viewer.0);
        let narrator = if suit_signs { plain.with_suit_signs() } else { plain };
        let names = names.into_iter().flatten();
        PyNarrator(names.fold(narrator, |it, (player, name)| it.calling(player.0, &name)))
    }

    /// One event as a sentence.
    fn event(&self, event: &PyNumberedEvent) -> String {
        self.0.event(event.0.event())
    }

    /// A few words for `move`, as on a button.
    fn title(&self, r#move: MoveArg) -> String {
        self.0.title(r#move.0)
    }

    /// A sentence for an `offer`, as a `Referee` gives it.
    fn offer(&self, offer: &Bound<'_, PyAny>) -> PyResult<String> {
        let json = offer.py().import("json")?.call_method1("dumps", (offer,))?;
        Ok(self.0.offer(from_json(json.extract()?).map_err(refused)?))
    }

    /// What to `ask` the player of `view`, with a line of `help`, or `None` if they are not to move.
    fn question<'py>(&self, py: Python<'py>, view: &PyView) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.question(&view.view))
    }

    /// A passage for each move among `events`: its `actor`, its `move`, the `cards` that it touched,
    /// and its `text`, which is an `opening` and a list of `results`.
    fn story<'py>(&self, py: Python<'py>, events: Events) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.story(&events.0))
    }
}
