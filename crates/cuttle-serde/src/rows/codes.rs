//! The code and the fields of each error of rows. Clients rely on them, so none may ever change.

use cuttle_rules::{Detail, Game, Refusal};

use super::error::{ExportError, LeftOut, Misfit};
use crate::codes::{WithAny, by_value, placed};

by_value!(ExportError, LeftOut, Misfit);

impl From<&LeftOut> for Refusal {
    fn from(error: &LeftOut) -> Refusal {
        placed(error.cause(), error)
            .with("gameId", error.game_id().to_string())
            .with_any("rowId", error.row_id().map(|id| id.to_string()))
            .with("line", Detail::Number(error.line()))
            .with_any("rules", error.rules())
    }
}

impl From<&Misfit> for Refusal {
    fn from(error: &Misfit) -> Refusal {
        use Misfit as E;
        let code = |code| Refusal::new(code, error);
        match *error {
            E::Missing { column } => code("row.missing").with("column", column),
            E::Repeated { column } => code("row.repeated").with("column", column),
            E::Unreadable { column, ref text, .. } => {
                code("row.unreadable").with("column", column).with("text", &**text)
            }
            E::SameId => code("row.sameId"),
            E::NoDeal { move_type } => code("row.noDeal").with("moveType", move_type),
            E::InvalidStart { ref cause } => code("row.invalidStart").caused_by(cause),
            E::IllegalMove { mv, cause } => {
                code("row.illegalMove").with("move", mv).caused_by(cause)
            }
            E::Differs { column, ref found, ref expected } => code("row.differs")
                .with("column", column)
                .with("found", &**found)
                .with("expected", &**expected),
            E::OutOfPlace { move_type } => code("row.outOfPlace").with("moveType", move_type),
            E::AfterTheEnd { ending } => code("row.afterTheEnd").with("ending", ending),
            E::PassesRestarted => code("row.passesRestarted"),
            E::FourAtEmptyHand => code("row.fourAtEmptyHand"),
            E::TooManyMoves => code("row.tooManyMoves").with("limit", Game::MAX_MOVES),
            E::UnknownVersion { ref version } => {
                code("row.unknownVersion").with("version", &**version)
            }
            E::NoVersion { ref date } => code("row.noVersion").with_any("date", date.as_deref()),
        }
    }
}

impl From<&ExportError> for Refusal {
    fn from(error: &ExportError) -> Refusal {
        use ExportError as E;
        let code = |code| Refusal::new(code, error);
        match error {
            E::Io(_) => code("export.io"),
            E::OtherRules { name } => code("export.otherRules").with("name", &**name),
            E::Start => code("export.start"),
            E::Timeout => code("export.timeout"),
        }
    }
}
