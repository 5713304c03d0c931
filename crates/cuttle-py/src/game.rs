//! The methods of `Game`.

use std::collections::BTreeMap;

use cuttle_rules::{Card, Event, Game, Narrator, State, Viewer};
use cuttle_serde::Record;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use crate::arguments::{BookmarkArg, PlayerArg, Seed, ViewerArg, Who, number, or_fresh};
use crate::card::CardArg;
use crate::classes::{PyGame, PyView};
use crate::error::{illegal, refused};
use crate::event::{PyNumberedEvent, events};
use crate::moves::{MoveArg, PyMove, moves};
use crate::notebook::html;
use crate::record::PyRecord;
use crate::rules::{PyRules, RulesArg};
use crate::stored::{Reduced, by_method, word};

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(
        signature = (rules = RulesArg::classic(), seed = None),
        text_signature = "(rules='classic', seed=None)"
    )]
    fn new(rules: RulesArg, seed: Option<Seed>) -> PyResult<PyGame> {
        let start = match seed {
            Some(seed) => State::deal(&rules.0, seed.0),
            None => State::deal_secure(&rules.0)
                .map_err(|error| PyOSError::new_err(error.to_string()))?,
        };
        Ok(Game::new(start).into())
    }

    /// A game from the `text` of a position: under `rules`, or else under the shipped rule set that
    /// the text names, or else under `classic`.
    #[staticmethod]
    #[pyo3(signature = (text, rules = None))]
    fn from_position(text: &str, rules: Option<RulesArg>) -> PyResult<PyGame> {
        let start = match &rules {
            Some(rules) => State::parse(&rules.0, text),
            None => cuttle_variants::parse(text),
        };
        Ok(Game::new(start.map_err(refused)?).into())
    }

    /// Deals from a `deck` of your own shuffling, top card first: player 1's hand, then player 2's.
    #[staticmethod]
    fn from_deck(rules: RulesArg, deck: &Bound<'_, PyAny>) -> PyResult<PyGame> {
        // One card too many is a repeated one, so an endless deck is refused too.
        let cards = deck.try_iter()?.take(Card::COUNT + 1);
        let cards = cards.map(|card| Ok(card?.extract::<CardArg>()?.0));
        let deck = cards.collect::<PyResult<Vec<Card>>>()?;
        Ok(Game::new(State::from_deck(&rules.0, &deck).map_err(refused)?).into())
    }

    /// Plays the game of `record` again.
    #[staticmethod]
    fn from_record(py: Python<'_>, record: &PyRecord) -> PyGame {
        py.detach(|| record.0.to_game()).into()
    }

    /// The game so far as a `Record`, with `tags` such as names and a date.
    #[pyo3(signature = (tags = None))]
    fn to_record(&self, tags: Option<BTreeMap<String, String>>) -> PyRecord {
        let mut record = self.0.with(|game| Record::from(&*game));
        *record.tags_mut() = tags.unwrap_or_default();
        PyRecord(record)
    }

    /// The rule set that the game is played by.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.0.with(|game| *game.rules()))
    }

    /// The text of the position that the game started from.
    #[getter]
    fn start(&self) -> String {
        self.0.with(|game| game.start().to_string())
    }

    /// The moves so far, those of chance included.
    #[getter]
    fn moves(&self) -> Vec<PyMove> {
        self.0.with(|game| moves(game.moves()))
    }

    /// The text of the position now, with every card.
    fn position(&self) -> String {
        self.0.with(|game| game.state().to_string())
    }

    /// `"move 1"`, `"move 2"`, `"chance"`, `"won 1"`, `"won 2"` or `"stalemate"`.
    fn status(&self) -> String {
        self.0.with(|game| game.status()).to_string()
    }

    /// Who makes the next move: 1, 2 or `"chance"`. It is `None` once the game has ended.
    #[getter]
    fn to_move(&self) -> Option<Who> {
        self.0.with(|game| game.to_move()).map(Who::from)
    }

    /// What the next move is for, such as `"turn"` or `"respond"`, until the game has ended.
    #[getter]
    fn prompt(&self) -> Option<String> {
        self.0.with(|game| game.prompt()).map(word)
    }

    /// `"won 1"`, `"won 2"` or `"stalemate"`, and `None` while the game goes on.
    #[getter]
    fn outcome(&self) -> Option<String> {
        self.0.with(|game| game.outcome()).map(word)
    }

    /// As `outcome`, but it tells apart `"conceded by 1"`, `"timeout by 2"` and the like, and
    /// `"agreed stalemate"`.
    #[getter]
    fn ending(&self) -> Option<String> {
        self.0.with(|game| game.ending()).map(word)
    }

    /// The player who has won, if one has.
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.with(|game| game.outcome())?.winner().map(number)
    }

    /// The legal moves of whoever is to move. Those of chance are all equally likely.
    fn legal_moves(&self) -> Vec<PyMove> {
        self.0.with(|game| moves(&game.legal_moves()))
    }

    /// Makes `move` for whoever is to move, be that chance, or raises `IllegalMove`.
    fn play(&self, r#move: MoveArg) -> PyResult<()> {
        self.0.with(|game| game.play(r#move.0)).map_err(illegal)
    }

    /// Makes a `move` that `player` sent. Its `IllegalMove` tells them nothing that is hidden.
    fn play_as(&self, player: PlayerArg, r#move: MoveArg) -> PyResult<()> {
        self.0.with(|game| game.play_as(player.0, r#move.0)).map_err(illegal)
    }

    /// Raises what `play_as` would, and makes no move.
    fn check(&self, player: PlayerArg, r#move: MoveArg) -> PyResult<()> {
        self.0.with(|game| game.check(player.0, r#move.0)).map_err(illegal)
    }

    /// Makes all moves of chance that are due, and returns how many.
    #[pyo3(signature = (seed = None))]
    fn settle_chance(&self, seed: Option<Seed>) -> PyResult<usize> {
        let below = cuttle_ai::generator(or_fresh(seed)?);
        self.0.with(|game| game.settle_chance(below)).map_err(illegal)
    }

    /// Makes moves for as long as only one is legal, and returns how many.
    ///
    /// It is for bots and tools. Between people use a `Referee`, which always asks about a counter.
    fn play_forced(&self) -> PyResult<usize> {
        self.0.with(Game::play_forced).map_err(illegal)
    }

    /// Ends the game with a win for `player`'s opponent, whoever is to move.
    fn concede(&self, player: PlayerArg) -> PyResult<()> {
        self.0.with(|game| game.concede(player.0)).map_err(illegal)
    }

    /// As `concede`, but `player` has run out of time. The clock is yours.
    fn time_out(&self, player: PlayerArg) -> PyResult<()> {
        self.0.with(|game| game.time_out(player.0)).map_err(illegal)
    }

    /// Ends the game in a stalemate that both players have agreed to.
    fn agree_stalemate(&self) -> PyResult<()> {
        self.0.with(Game::agree_stalemate).map_err(illegal)
    }

    /// Takes back the last move, or an ending that was no move, and says whether there was one.
    fn undo(&self) -> bool {
        self.0.with(Game::undo)
    }

    /// Goes back to `player`'s previous choice, and returns how many times it had to `undo`.
    ///
    /// It is for play against a bot. Between people use a `Referee`, which asks the opponent.
    fn take_back(&self, player: PlayerArg) -> PyResult<usize> {
        self.0.with(|game| game.take_back(player.0)).map_err(refused)
    }

    /// All that `viewer` knows now. A viewer is 1, 2 or `"spectator"`.
    fn view(&self, viewer: ViewerArg) -> PyView {
        self.0.with(|game| PyView::of(game, viewer.0))
    }

    /// All that `viewer` has seen happen.
    fn events(&self, viewer: ViewerArg) -> Vec<PyNumberedEvent> {
        self.events_after(viewer, BookmarkArg::default())
    }

    /// The place of a client that has all of `viewer`'s events. It tells nothing hidden.
    fn bookmark(&self, viewer: ViewerArg) -> String {
        self.0.with(|game| game.bookmark(viewer.0)).to_string()
    }

    /// The events that a client with this `bookmark` lacks. If it `is_stale`, that is all of them,
    /// from number 0, and the client starts afresh.
    fn events_after(&self, viewer: ViewerArg, bookmark: BookmarkArg) -> Vec<PyNumberedEvent> {
        self.0.with(|game| events(game.events_after(viewer.0, bookmark.0)))
    }

    /// Whether a client with this `bookmark` has events that were taken back.
    fn is_stale(&self, viewer: ViewerArg, bookmark: BookmarkArg) -> bool {
        self.0.with(|game| game.is_stale(viewer.0, bookmark.0))
    }

    /// All that has happened, with every card named.
    fn referee_events(&self) -> Vec<PyNumberedEvent> {
        events(self.0.with(|game| game.referee_events()).into_iter().enumerate())
    }

    /// A whole game in which `viewer` has seen just what they have seen in this one, each such game
    /// being equally likely. It depends on nothing that is hidden from them.
    #[pyo3(signature = (viewer, seed = None))]
    fn resample(&self, py: Python<'_>, viewer: ViewerArg, seed: Option<Seed>) -> PyResult<PyGame> {
        let (game, below) = (self.0.copied(), cuttle_ai::generator(or_fresh(seed)?));
        Ok(py.detach(|| game.resample(viewer.0, below)).into())
    }

    /// The position drawn as text, with both hands and the top of the stock.
    fn diagram(&self) -> String {
        self.0.with(|game| with_ending(game, game.state().diagram().to_string()))
    }

    // Logs and `json.dumps(default=str)` call this.
    fn __str__(&self) -> String {
        self.0.with(|game| game.view(Viewer::Spectator)).diagram().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Game of {}>", self.0.with(|game| summary(game)))
    }

    fn _repr_html_(&self) -> String {
        html(&self.0.with(|game| with_ending(game, format!("{:#}", game.state().diagram()))))
    }

    fn __copy__(&self) -> PyGame {
        self.0.copied().into()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> PyGame {
        self.__copy__()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        by_method::<PyGame>(py, "from_record", self.to_record(None))
    }
}

/// How `game` stands, in words that name no card.
pub(crate) fn summary(game: &Game) -> String {
    let (name, moves) = (game.rules().name(), game.moves().len());
    let plural = if moves == 1 { "" } else { "s" };
    format!("{name} after {moves} move{plural}: {}", game.status())
}

/// A position does not show a declared ending, so that replaces its `diagram`'s last line.
fn with_ending(game: &Game, diagram: String) -> String {
    match (game.ending(), diagram.rsplit_once('\n')) {
        (Some(ending), Some((cards, _))) => {
            format!("{cards}\n{}", Narrator::new(Viewer::Spectator).event(Event::Ended { ending }))
        }
        _ => diagram,
    }
}
