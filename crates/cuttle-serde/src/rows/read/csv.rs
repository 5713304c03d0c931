//! Rows as CSV, from PostgreSQL or from a spreadsheet. The table that psql prints is CSV too,
//! with bars between padded fields.

use std::io::{self, Read};

use csv::{ByteRecord, Reader, ReaderBuilder};
use cuttle_rules::Rules;

use super::header::Header;
use super::row::{Row, by_game};
use super::{cells, json, psql};
use crate::error::ReadError;
use crate::file::Lines;
use crate::rows::import::game;
use crate::rows::site::column::{Column, same_name};
use crate::rows::site::version::Version;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// How many lines of titles may stand above the header.
const MAX_TITLES: usize = 100;
/// How many known names make a line the header, even if others are missing.
const HEADER_NAMES: usize = 5;

pub(crate) fn read(
    mut lines: Lines<impl Read>,
    rules: Option<&Rules>,
) -> Result<Vec<Row>, ReadError> {
    let mut text = Vec::new();
    let (line, delimiter) = find_header(&mut lines, &mut text)?;
    let mut csv =
        ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(
            RowText { lines, text, line, given: 0, lacks_line_end: false, fault: None },
        );
    let (mut fields, mut rows, mut counted) = (ByteRecord::new(), Vec::new(), 0);
    split_row(&mut csv, &mut fields)?;
    let header = Header::new(fields.iter(), line)?;
    let is_game_id = |name: &[u8]| same_name(name, "gameId");
    let game_id = fields.iter().position(is_game_id);
    let version = fields.iter().position(|name| same_name(name, "rulesVersion"));
    while let Some(line) = csv.get_mut().next_line()? {
        if let Some(stated) = psql::row_count(&csv.get_ref().text) {
            let found = (rows.len() - std::mem::replace(&mut counted, rows.len())) as u64;
            if found != stated {
                return Err(ReadError::RowCount { line, stated, found });
            }
            continue;
        }
        if psql::is_timing(&csv.get_ref().text) {
            continue;
        }
        split_row(&mut csv, &mut fields)?;
        let repeats_header = game_id.and_then(|index| fields.get(index)).is_some_and(is_game_id);
        if repeats_header || fields.iter().map(cells::trim).all(psql::is_rule) {
            continue;
        }
        let (found, RowText { lines, lacks_line_end, .. }) = (fields.len(), csv.get_mut());
        let too_few = (2..header.fewest_fields()).contains(&found);
        if too_few && lines.skip(u8::is_ascii_whitespace)?.is_none() {
            return Err(ReadError::CutOff { line });
        }
        rows.push(header.row(fields.iter(), line)?);
        let ends_in = |column| *lacks_line_end && column == Some(found - 1);
        if (ends_in(game_id) && has_lost_digits(&mut rows, rules))
            || (ends_in(version) && Version::is_cut_short(cells::trim(&fields[found - 1])))
        {
            return Err(ReadError::CutOff { line });
        }
    }
    Ok(rows)
}

/// Whether the last of the `rows` names a game whose id is the start of another's, and stands
/// alone in that game or does not fit it. The site has `gameId` last, so a file may end inside it.
fn has_lost_digits(rows: &mut [Row], rules: Option<&Rules>) -> bool {
    let Some(&Row { game_id, line, .. }) = rows.last() else { return false };
    let id = game_id.to_string();
    if !rows.iter().any(|row| row.game_id != game_id && row.game_id.to_string().starts_with(&id)) {
        return false;
    }
    rows.sort_by_cached_key(Row::order);
    by_game(rows).find(|game| game[0].game_id == game_id).is_some_and(|game| {
        // A stray row that comes first or twice gets the row after it blamed.
        let is_near = |blamed: u64| {
            let pair = |pair: &[Row]| pair[0].line == line && pair[1].line == blamed;
            blamed == line || game.windows(2).any(pair)
        };
        game.len() == 1 || game::record(game, rules).is_err_and(|left_out| is_near(left_out.line))
    })
}

/// Skips any titles, and leaves the header in `text`. Gives its line, and the delimiter under which
/// it has the most names.
fn find_header(lines: &mut Lines<impl Read>, text: &mut Vec<u8>) -> Result<(u64, u8), ReadError> {
    lines.skip(|&byte| matches!(byte, b' ' | b'\n'))?.ok_or(ReadError::Empty)?;
    let first = lines.number;
    for _ in 0..=MAX_TITLES {
        let Some(line) = lines.read(text)? else { break };
        if json::is_json(text.trim_ascii_start()) {
            let message =
                format!("this text is no JSON, and stands before the JSON of line {line}");
            return Err(ReadError::wrong_format(first, message));
        }
        let headers = DELIMITERS.map(|delimiter| {
            let names = text.split(move |&byte| byte == delimiter);
            (names.filter(|name| Column::find(name, 0).is_some()).count(), delimiter)
        });
        if let Some((HEADER_NAMES.., delimiter)) = headers.into_iter().max() {
            return Ok((line, delimiter));
        }
    }
    let message = "this is neither JSON nor CSV with a header that names the columns of \
                   cuttle.cards (gameId, moveType, p0Hand and so on)";
    Err(ReadError::wrong_format(first, message))
}

/// The text of one row. The parser asks for more than its first line only within quotes.
struct RowText<R> {
    lines: Lines<R>,
    text: Vec<u8>,
    /// Where it starts.
    line: u64,
    /// How many of its bytes the parser has had.
    given: usize,
    lacks_line_end: bool,
    fault: Option<ReadError>,
}

impl<R: Read> RowText<R> {
    fn next_line(&mut self) -> Result<Option<u64>, ReadError> {
        let line = self.lines.read(&mut self.text)?;
        (self.line, self.given) = (line.unwrap_or(self.line), 0);
        Ok(line)
    }
}

impl<R: Read> Read for RowText<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.given == self.text.len() {
            self.fault = match self.lines.append(&mut self.text, self.line) {
                Ok(true) => None,
                Ok(false) => Some(ReadError::CutOff { line: self.line }),
                Err(error) => Some(error),
            };
        }
        if self.fault.is_some() {
            return Ok(0);
        }
        if !self.text.ends_with(b"\n") {
            self.lacks_line_end = true;
            self.text.push(b'\n');
        }
        let len = (&self.text[self.given..]).read(buffer)?;
        self.given += len;
        Ok(len)
    }
}

/// Reads the row whose first line is at hand into `fields`.
fn split_row(
    csv: &mut Reader<RowText<impl Read>>,
    fields: &mut ByteRecord,
) -> Result<(), ReadError> {
    csv.read_byte_record(fields).map_err(io::Error::from)?;
    csv.get_mut().fault.take().map_or(Ok(()), Err)
}
