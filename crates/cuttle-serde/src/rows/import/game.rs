//! The rows of one game: which rule set they were played by, and when.

use cuttle_rules::Rules;
use jiff::Timestamp;

use super::replay;
use crate::record::Record;
use crate::rows::error::{LeftOut, Misfit};
use crate::rows::read::row::{Parsed, Row};
use crate::rows::site::column::{Column, DATE_TAG, GAME_ID_TAG};
use crate::rows::site::time;
use crate::rows::site::version::Version;

/// The game of `rows`, under the `given` rule set or else its own. They are in the order of play, and
/// there is at least one.
pub(crate) fn record(rows: &[Row], given: Option<&Rules>) -> Result<Record, LeftOut> {
    let unplayed = |(row, cause)| left_out(row, cause, None);
    check_cells(rows).map_err(unplayed)?;
    let created_at = rows[0].created_at.value().and_then(|at| Timestamp::from_microsecond(at).ok());
    let date = created_at.filter(time::is_date);
    let stamped = if given.is_some() { None } else { stamp(rows).map_err(unplayed)? };
    // Every row of the site has two equal times, which name no version.
    let exported = rows[0].updated_at.filter(|version| Some(version.released()) != created_at);
    let known = given.or(stamped.or(exported).map(Version::rules));
    let by_date = date.filter(|_| known.is_none()).map(Version::at);
    let undated = created_at.filter(time::is_our_undated).map(|_| Version::UNDATED);

    let Some(mut rules) = known.or(by_date.or(undated).map(Version::rules)) else {
        let date = match &rows[0].created_at {
            Parsed::Unreadable(text) => Some(text.to_string()),
            _ => None,
        };
        return Err(unplayed((&rows[0], Misfit::NoVersion { date })));
    };
    let mut played = replay::under(rules, rows);
    for neighbour in by_date.into_iter().flat_map(Version::neighbours).map(Version::rules) {
        let Err((furthest, _)) = played else { break };
        match replay::under(neighbour, rows) {
            Err((index, _)) if index <= furthest => {}
            further => (played, rules) = (further, neighbour),
        }
    }
    let mut record = played.map_err(|(index, cause)| left_out(&rows[index], cause, Some(rules)))?;
    record.tags_mut().insert(GAME_ID_TAG.into(), rows[0].game_id.to_string());
    record.tags_mut().extend(date.map(|date| (DATE_TAG.into(), time::day(date).to_string())));
    Ok(record)
}

pub(crate) fn unreadable_time(row: &Row) -> Option<Misfit> {
    let Parsed::Unreadable(text) = &row.created_at else { return None };
    let expected = "a time that can be read in one way only, such as 2026-08-08 17:03:54+00";
    Some(Misfit::Unreadable { column: Column::CreatedAt.name(), text: text.to_string(), expected })
}

fn left_out(row: &Row, cause: Misfit, rules: Option<&Rules>) -> LeftOut {
    let rules = rules.map(|rules| rules.name().into());
    LeftOut { game_id: row.game_id, row_id: row.id, line: row.line, cause, rules }
}

/// A row whose id or time is unreadable is out of order, and must not be blamed on another.
fn check_cells(rows: &[Row]) -> Result<(), (&Row, Misfit)> {
    let (has_ids, has_times) = rows.iter().fold((false, false), |(ids, times), row| {
        (ids || row.id.is_some(), times || row.created_at.value().is_some())
    });
    let missing = |column: Column| Some(Misfit::Missing { column: column.name() });
    let fault = |row: &Row| match (&row.fault, row.id, &row.created_at) {
        (Some(fault), ..) => Some(Misfit::clone(fault)),
        (_, None, _) if has_ids => missing(Column::Id),
        (_, None, Parsed::Null) if has_times => missing(Column::CreatedAt),
        (_, None, _) => unreadable_time(row),
        (_, Some(_), _) => None,
    };
    rows.iter().try_for_each(|row| fault(row).map_or(Ok(()), |fault| Err((row, fault))))
}

/// The version in the column `rulesVersion`, on which the rows that have one must agree.
fn stamp(rows: &[Row]) -> Result<Option<Version>, (&Row, Misfit)> {
    rows.iter().try_fold(None, |first: Option<Version>, row| match (&row.version, first) {
        (Parsed::Null, _) => Ok(first),
        (Parsed::Unreadable(text), _) => {
            Err((row, Misfit::UnknownVersion { version: text.to_string() }))
        }
        (&Parsed::Value(version), Some(first)) if version != first => {
            let (found, expected) = (version.name().into(), first.name().into());
            Err((row, Misfit::Differs { column: Column::RulesVersion.name(), found, expected }))
        }
        (&Parsed::Value(version), _) => Ok(Some(version)),
    })
}
