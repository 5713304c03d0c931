//! From a file in any of the formats to its rows.

mod cells;
#[cfg(feature = "csv")]
mod csv;
mod dump;
mod header;
mod json;
#[cfg(feature = "csv")]
mod psql;
pub(crate) mod row;

use std::io::Read;

use cuttle_rules::Rules;

use crate::error::ReadError;
use crate::file::File;
use row::Row;

/// The rows of a file, in any order. If `rules` are given, every game is played by them.
#[cfg_attr(not(feature = "csv"), expect(unused_variables, reason = "only CSV needs the rules"))]
pub(crate) fn rows(reader: impl Read, rules: Option<&Rules>) -> Result<Vec<Row>, ReadError> {
    let file = File::open(reader)?;
    match file.head() {
        head if json::is_json(head) => json::read(file.lines()?),
        head if dump::is_dump(head) => dump::read(file.lines()?),
        #[cfg(feature = "csv")]
        _ => csv::read(file.lines()?, rules),
        #[cfg(not(feature = "csv"))]
        [] => Err(ReadError::Empty),
        #[cfg(not(feature = "csv"))]
        _ => Err(ReadError::wrong_format(1, "CSV needs the feature `csv` of cuttle-serde")),
    }
}
