//! The code and the fields of each error of a file or a record. Clients rely on them, so none may
//! ever change.

use std::fmt::Display;

use cuttle_rules::{Detail, Game, ParseError, Refusal};

use crate::error::{MAX_ITEM_LEN, ReadError, RecordError, VERSION, ending_word};

/// Converts each error by value as it is converted by reference.
macro_rules! by_value {
    ($($Error:ty),+) => {$(
        impl From<$Error> for cuttle_rules::Refusal {
            fn from(error: $Error) -> Self {
                Self::from(&error)
            }
        }
    )+};
}
pub(crate) use by_value;

by_value!(ReadError, RecordError);

/// The code, fields and cause of `error`, under a `message` that also says where it is.
pub(crate) fn placed(error: impl Into<Refusal>, message: impl Display) -> Refusal {
    let inner = error.into();
    let outer = inner.cause().cloned().into_iter();
    let outer = outer.fold(Refusal::new(inner.code(), message), Refusal::caused_by);
    inner.fields().fold(outer, |outer, (name, value)| outer.with(name, value.clone()))
}

/// Sets a field that not every refusal of its code has.
pub(crate) trait WithAny {
    fn with_any(self, name: &str, value: Option<impl Into<Detail>>) -> Refusal;
}

impl WithAny for Refusal {
    fn with_any(self, name: &str, value: Option<impl Into<Detail>>) -> Refusal {
        value.into_iter().fold(self, |refusal, value| refusal.with(name, value))
    }
}

impl From<&ReadError> for Refusal {
    fn from(error: &ReadError) -> Refusal {
        use Detail::Number;
        use ReadError as E;
        let code = |code| Refusal::new(code, error);
        match *error {
            E::Record { line, ref cause } => placed(cause, error).with("line", Number(line)),
            E::BinaryRecord { number, ref cause } => {
                placed(cause, error).with("record", Number(number))
            }
            E::Io(_) => code("file.io"),
            E::Empty => code("file.empty"),
            E::CutOff { line } => code("file.cutOff").with("line", Number(line)),
            E::TooLarge { line } => {
                code("file.tooLarge").with("line", Number(line)).with("limit", MAX_ITEM_LEN)
            }
            E::WrongFormat { line, .. } => code("file.malformed").with("line", Number(line)),
            E::Malformed { line, ref field, ref cause, .. } => {
                let refusal = code("file.malformed").with("line", Number(line));
                let refusal = refusal.with_any("field", field.as_deref());
                cause.as_deref().cloned().into_iter().fold(refusal, Refusal::caused_by)
            }
            E::RowCount { line, stated, found } => code("file.rowCount")
                .with("line", Number(line))
                .with("stated", Number(stated))
                .with("found", Number(found)),
        }
    }
}

impl From<&RecordError> for Refusal {
    fn from(error: &RecordError) -> Refusal {
        use RecordError as E;
        let code = |code| Refusal::new(code, error);
        match *error {
            E::NewerVersion { version } => code("record.newerVersion")
                .with("version", version.to_string())
                .with("newest", VERSION.to_string()),
            E::Multiplayer { players, .. } => code("record.multiplayer").with("players", players),
            E::Start { ref cause } => code("record.start").caused_by(cause),
            E::TooManyMoves => code("record.tooManyMoves").with("limit", Game::MAX_MOVES),
            E::IllegalMove { number, mv, cause } => {
                code("record.illegalMove").with("number", number).with("move", mv).caused_by(cause)
            }
            E::WrongEnding { stated, by_rule } => code("record.wrongEnding")
                .with("stated", ending_word(stated))
                .with("byRule", ending_word(by_rule)),
            E::TooLarge => code("record.tooLarge").with("limit", MAX_ITEM_LEN),
            E::CutOff => code("record.cutOff"),
            E::Damaged => code("record.damaged"),
        }
    }
}

pub(crate) fn unreadable_move(number: usize, cause: ParseError) -> Refusal {
    Refusal::new("record.unreadableMove", format!("move {number}: {cause}"))
        .with("number", number)
        .caused_by(cause)
}

pub(crate) fn newer_referee(version: u64, newest: u64) -> Refusal {
    let message = format!(
        "the referee is of version {version}, and this release reads up to version {newest}: it \
         needs a newer release"
    );
    Refusal::new("referee.newerVersion", message)
        .with("version", version.to_string())
        .with("newest", newest.to_string())
}

pub(crate) fn unwritable(error: serde_json::Error) -> Refusal {
    Refusal::new("file.unwritable", error)
}
