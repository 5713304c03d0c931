//! Records: whole games, in a form that every later release reads.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use cuttle_rules::ParseError;
use cuttle_rules::text::{Excerpt, Quoted};
use cuttle_serde::MAX_ITEM_LEN;
use cuttle_serde::Tags;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::lenient::{self, MAX_MOVES};
use crate::error::GameError;
use crate::game::Game;
use crate::moves::Move;
use crate::notation::SetupError;
use crate::rules::by_name;
use crate::state::State;

/// A game with free tags, such as names and a date. It names every card, so keep it from the
/// players until the game is over.
///
/// ```
/// use cuttle_multiplayer::{Game, Move, Record, State, TEAMS};
///
/// let mut game = Game::new(State::deal(&TEAMS, 42));
/// game.play(Move::DRAW)?;
/// let json = Record::from(&game).to_json()?;
/// assert_eq!(Record::from_json(&json)?.to_game(), game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    game: Game,
    tags: BTreeMap<String, String>,
}

/// Why a text is no [`Record`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents it")]
pub enum RecordError {
    #[error("the record is past the limit of {} MiB", MAX_ITEM_LEN >> 20)]
    TooLarge,
    #[error("{message}")]
    Malformed { message: String },
    #[error(
        "version {version} of a record needs a newer release: this one reads {}",
        Record::VERSION
    )]
    NewerVersion { version: u64 },
    #[error("this is no record of three or four players: it has no `players`")]
    NotMultiplayer,
    #[error("rules: {} is no rule set for {players} players", Quoted(name))]
    UnknownRules { name: String, players: u64 },
    #[error("start: {cause}")]
    Start { cause: SetupError },
    #[error("there are more than the limit of {},000 moves", MAX_MOVES / 1000)]
    TooManyMoves,
    #[error("move {number}: {cause}")]
    UnreadableMove { number: usize, cause: ParseError },
    #[error("move {number}, `{mv}`, is illegal: {cause}")]
    IllegalMove { number: usize, mv: Move, cause: GameError },
    #[error("ending: it is given as {}, but the moves lead to `{by_rule}`", Quoted(stated))]
    WrongEnding { stated: String, by_rule: String },
}

/// What every version has. It is read first, since a newer one may differ in all else.
#[derive(Deserialize)]
#[serde(expecting = "a record")]
struct Header {
    #[serde(deserialize_with = "lenient::whole_number")]
    version: u64,
    #[serde(default, deserialize_with = "lenient::whole_number")]
    players: u64,
}

#[derive(Serialize, Deserialize)]
struct Form {
    #[serde(skip_deserializing)]
    version: u32,
    #[serde(skip_deserializing)]
    players: usize,
    rules: String,
    start: String,
    #[serde(deserialize_with = "lenient::moves")]
    moves: Vec<String>,
    ending: String,
    #[serde(default)]
    tags: Tags,
}

impl Record {
    /// The version that this release writes. It reads this one and all before it.
    pub const VERSION: u32 = 1;

    /// The game, with what each viewer has seen.
    #[must_use]
    pub fn to_game(&self) -> Game {
        self.game.clone()
    }

    /// The tags. They are anyone's text, so escape them before they reach a page or a terminal.
    #[must_use]
    pub const fn tags(&self) -> &BTreeMap<String, String> {
        &self.tags
    }

    /// The tags, to change.
    pub const fn tags_mut(&mut self) -> &mut BTreeMap<String, String> {
        &mut self.tags
    }

    /// One line of JSON, without a line ending. No character in it can steer a terminal.
    ///
    /// # Errors
    /// If tags bring it past 16 MiB, so that no reader would take it.
    pub fn to_json(&self) -> Result<String, RecordError> {
        let rules = self.game.rules();
        let form = Form {
            version: Record::VERSION,
            players: rules.players().len(),
            rules: rules.name().into(),
            start: self.game.start().to_string(),
            moves: self.game.moves().iter().map(Move::to_string).collect(),
            ending: ending(&self.game),
            tags: Tags(self.tags.clone()),
        };
        let json = cuttle_serde::to_json(&form).map_err(malformed)?;
        (json.len() <= MAX_ITEM_LEN).then_some(json).ok_or(RecordError::TooLarge)
    }

    /// Reads one record. Its start must be a valid position, and every move is played again.
    ///
    /// # Errors
    /// If `json` is past a limit, is not exactly one record, is of a newer version, or is no legal
    /// game.
    pub fn from_json(json: &str) -> Result<Record, RecordError> {
        if json.len() > MAX_ITEM_LEN {
            return Err(RecordError::TooLarge);
        }
        let json = json.trim_start_matches('\u{feff}');
        match parse(json)? {
            Header { players: 0, .. } => Err(RecordError::NotMultiplayer),
            Header { version: 0, .. } => Err(malformed("there is no version 0")),
            Header { version, .. } if version > Record::VERSION.into() => {
                Err(RecordError::NewerVersion { version })
            }
            Header { players, .. } => replay(parse(json)?, players),
        }
    }
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Record {
        Record { game: game.clone(), tags: BTreeMap::new() }
    }
}

/// An error starts with the name of its field.
fn parse<T: DeserializeOwned>(json: &str) -> Result<T, RecordError> {
    let mut deserializer = serde_json::Deserializer::from_str(json);
    let value = serde_path_to_error::deserialize(&mut deserializer).map_err(malformed)?;
    deserializer.end().map(|()| value).map_err(malformed)
}

fn replay(form: Form, players: u64) -> Result<Record, RecordError> {
    if form.moves.len() > MAX_MOVES {
        return Err(RecordError::TooManyMoves);
    }
    let rules = by_name(form.rules.trim()).filter(|rules| rules.players().len() as u64 == players);
    let rules = rules.ok_or(RecordError::UnknownRules { name: form.rules, players })?;
    let start = State::parse(rules, &form.start).map_err(|cause| RecordError::Start { cause })?;
    let mut game = Game::new(start);
    for (number, text) in (1..).zip(&form.moves) {
        let mv = text.parse().map_err(|cause| RecordError::UnreadableMove { number, cause })?;
        game.play(mv).map_err(|cause| RecordError::IllegalMove { number, mv, cause })?;
    }
    let by_rule = ending(&game);
    if !form.ending.to_ascii_lowercase().split_whitespace().eq(by_rule.split(' ')) {
        return Err(RecordError::WrongEnding { stated: form.ending, by_rule });
    }
    Ok(Record { game, tags: form.tags.0 })
}

fn ending(game: &Game) -> String {
    game.outcome().map_or("unfinished".into(), |outcome| outcome.to_string())
}

/// The parser's message may quote the input.
fn malformed(cause: impl ToString) -> RecordError {
    RecordError::Malformed { message: Excerpt(&cause.to_string(), 300).to_string() }
}
