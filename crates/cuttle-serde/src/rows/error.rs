use std::{fmt, io};

use cuttle_rules::{Ending, Move, MoveError, SetupError};
use cuttle_variants::CUTTLE_CARDS;

use crate::error::RecordError;
use crate::rows::site::column::Column;
use crate::rows::site::version::Version;

/// A game that was not imported, and the first of its rows that does not fit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftOut {
    pub(crate) game_id: i64,
    pub(crate) row_id: Option<i64>,
    pub(crate) line: u64,
    pub(crate) cause: Misfit,
    pub(crate) rules: Option<Box<str>>,
}

impl LeftOut {
    /// The site's id of the game.
    #[must_use]
    pub const fn game_id(&self) -> i64 {
        self.game_id
    }

    /// The site's id of the row, if the export has ids.
    #[must_use]
    pub const fn row_id(&self) -> Option<i64> {
        self.row_id
    }

    /// The line on which the row starts, counted from 1.
    #[must_use]
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// What is wrong with the row.
    #[must_use]
    pub const fn cause(&self) -> &Misfit {
        &self.cause
    }

    /// The name of the rule set under which the game got this far, if it came to be played.
    #[must_use]
    pub fn rules(&self) -> Option<&str> {
        self.rules.as_deref()
    }
}

/// `game 7, row 1830 (line 12): `, the cause, and the rule set unless that is `cuttle-cards`.
impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let LeftOut { game_id, line, cause, .. } = self;
        match self.row_id {
            Some(row_id) => write!(f, "game {game_id}, row {row_id} (line {line}): {cause}")?,
            None => write!(f, "game {game_id}, line {line}: {cause}")?,
        }
        let other_rules = self.rules().filter(|&name| name != CUTTLE_CARDS.name());
        other_rules.map_or(Ok(()), |name| write!(f, " (under `{name}`)"))
    }
}

impl std::error::Error for LeftOut {}

/// Why a row does not fit its game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum Misfit {
    /// The row has no value in `column`.
    #[error("{column}: the row has no value for it")]
    Missing { column: &'static str },
    /// The row has two values for `column`.
    #[error("{column}: it is given twice")]
    Repeated { column: &'static str },
    /// The `text` in `column` is not what is `expected` there.
    #[error("{column}: `{text}` is not {expected}")]
    Unreadable { column: &'static str, text: String, expected: &'static str },
    /// Another row of the game has the same id, and says something else.
    #[error("id: another row has the same id and other values")]
    SameId,
    /// The export lacks the start of the game.
    #[error("the game's first row is `{move_type}`, so its `deal` is missing")]
    NoDeal { move_type: &'static str },
    /// The first position is invalid, for this `cause`.
    #[error("the first position is invalid: {cause}")]
    InvalidStart { cause: SetupError },
    /// The row's move `mv` is illegal, for this `cause`.
    #[error("`{mv}` is illegal: {cause}")]
    IllegalMove { mv: Move, cause: MoveError },
    /// The row has `found` in `column`, where the rules lead to `expected`.
    #[error("{column}: the row has {found}, but the rules give {expected}")]
    Differs { column: &'static str, found: String, expected: String },
    /// No row of this `move_type` can follow the one before.
    #[error("moveType: `{move_type}` cannot follow the row before")]
    OutOfPlace { move_type: &'static str },
    /// The game has already come to this `ending`.
    #[error("the game goes on after it has ended ({ending})")]
    AfterTheEnd { ending: Ending },
    /// The site began to count passes anew after an offer of a stalemate. The rules do not.
    #[error(
        "this third pass ends the game, but the site went on: an offer of a stalemate had \
         restarted its count"
    )]
    PassesRestarted,
    /// The site waited for ever for a discard from an empty hand.
    #[error("the site waits for a discard to the 4, although counters have emptied that hand")]
    FourAtEmptyHand,
    /// The game has more than [`Game::MAX_MOVES`](cuttle_rules::Game::MAX_MOVES) moves.
    #[error("{}", RecordError::TooManyMoves)]
    TooManyMoves,
    /// The site has stamped the game with a `version` of its rules that this release lacks.
    #[error(
        "rulesVersion: `{version}` is not a known version ({})",
        Vec::from_iter(Version::all().map(Version::name)).join(", ")
    )]
    UnknownVersion { version: String },
    /// The game has no `rulesVersion`, and its `date` is missing or cannot be read in one way only.
    #[error(
        "createdAt: {}, and there is no rulesVersion, so the game's version of the rules cannot be \
         told",
        date.as_ref().map_or("the row has no date".into(), |date| format!(
            "`{date}` is not a date that can be read in one way only, such as 2026-08-08"
        ))
    )]
    NoVersion { date: Option<String> },
}

impl Misfit {
    pub(crate) fn unless_equal<T: PartialEq + ToString>(
        column: Column,
        found: T,
        expected: T,
    ) -> Result<(), Misfit> {
        if found == expected {
            return Ok(());
        }
        let (found, expected) = (found.to_string(), expected.to_string());
        Err(Misfit::Differs { column: column.name(), found, expected })
    }
}

/// Why a record was not exported.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum ExportError {
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The game is played by the rule set `name`, which is no version of the site's.
    #[error(
        "its rules are `{name}`, and rows can hold only the shipped versions of `cuttle-cards`"
    )]
    OtherRules { name: String },
    /// The game starts in a way that no first row can show.
    #[error("it starts within a turn, after a pass or with a frozen card, which no row can show")]
    Start,
    /// The game ended on time. The site has no such ending, and a concession would be untrue.
    #[error("it ended by a timeout, which no row can show")]
    Timeout,
}
