//! Rows as CSV, from PostgreSQL or from a spreadsheet. The table that psql prints is CSV too,
//! with bars between padded fields.

use std::io::{self, Read};

use csv::{ByteRecord, Reader, ReaderBuilder};
use cuttle_rules::Rules;

use super::column::{Column, same_name};
use super::header::Header;
use super::row::{Row, by_game};
use super::version::Version;
use super::{cells, game, json};
use crate::error::{MAX_ITEM_LEN, ReadError};
use crate::input::window::Window;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// How many lines of titles may stand above the header.
const MAX_TITLES: usize = 100;
/// How many known names make a line the header, even if others are missing.
const HEADER_NAMES: usize = 5;

pub(super) fn read(
    mut window: Window<impl Read>,
    rules: Option<&Rules>,
) -> Result<Vec<Row>, ReadError> {
    let delimiter = find_header(&mut window)?;
    let lines = Lines { window, row_len: 0, reads_past_end: 0 };
    let mut csv = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(lines);
    let (mut fields, mut rows) = (ByteRecord::new(), Vec::new());
    let line = read_row(&mut csv, &mut fields)?.ok_or(ReadError::Empty)?;
    let header = Header::new(fields.iter(), line)?;
    let is_game_id = |name: &[u8]| same_name(name, "gameId");
    let game_id = fields.iter().position(is_game_id);
    let version = fields.iter().position(|name| same_name(name, "rulesVersion"));
    while let Some(line) = read_row(&mut csv, &mut fields)? {
        let repeats_header = game_id.and_then(|index| fields.get(index)).is_some_and(is_game_id);
        if repeats_header || is_decoration(&fields) {
            continue;
        }
        let found = fields.len();
        let too_few = (2..header.fewest_fields()).contains(&found);
        if too_few && csv.get_mut().window.skip_blanks()?.is_none() {
            return Err(ReadError::CutOff { line });
        }
        rows.push(header.row(fields.iter(), line)?);
        let lacks_line_end = csv.get_ref().reads_past_end > 0;
        if lacks_line_end && game_id == Some(found - 1) && has_lost_digits(&mut rows, rules) {
            return Err(ReadError::CutOff { line });
        }
        let ends_in_version = lacks_line_end && version == Some(found - 1);
        if ends_in_version && Version::is_cut_short(cells::trim(&fields[found - 1])) {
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
            let pair = |[stray, next]: &[Row; 2]| stray.line == line && next.line == blamed;
            blamed == line || game.array_windows().any(pair)
        };
        game.len() == 1 || game::record(game, rules).is_err_and(|left_out| is_near(left_out.line))
    })
}

/// Skips any titles. Returns the delimiter under which the header has the most names.
fn find_header(window: &mut Window<impl Read>) -> Result<u8, ReadError> {
    let first = window.line();
    for _ in 0..=MAX_TITLES {
        if window.peek(1)?.is_empty() {
            break;
        }
        let (line, text) = (window.line(), window.peek_line()?);
        let len = text.len();
        if json::is_json(text.trim_ascii_start()) {
            let message =
                format!("this text is no JSON, and stands before the JSON of line {line}");
            return Err(ReadError::Malformed { line: first, message });
        }
        let headers = DELIMITERS.map(|delimiter| {
            let names = text.split(move |&byte| byte == delimiter);
            (names.filter(|name| Column::find(name, 0).is_some()).count(), delimiter)
        });
        match headers.into_iter().max() {
            Some((HEADER_NAMES.., delimiter)) => return Ok(delimiter),
            _ => window.advance(len),
        }
        window.skip_line_endings()?;
    }
    let message = "this is neither JSON nor CSV with a header that names the columns of \
                   cuttle.cards (gameId, moveType, p0Hand and so on)";
    Err(ReadError::Malformed { line: first, message: message.into() })
}

/// Gives the parser no more than a line at a time, so that the window stays where a row ends.
struct Lines<R> {
    window: Window<R>,
    row_len: usize,
    /// The first gets a line ending, which completes any row but one with an open quote.
    reads_past_end: u8,
}

impl<R: Read> Read for Lines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // The limit leaves room for a line ending.
        if self.row_len > MAX_ITEM_LEN + 1 {
            return Ok(0);
        }
        let ahead = self.window.peek(1)?;
        if ahead.is_empty() {
            self.reads_past_end += 1;
            return (&b"\n"[..usize::from(self.reads_past_end == 1)]).read(buffer);
        }
        let ahead = &ahead[..ahead.len().min(buffer.len())];
        let len = memchr::memchr2(b'\n', b'\r', ahead).map_or(ahead.len(), |end| end + 1);
        buffer[..len].copy_from_slice(&ahead[..len]);
        self.window.advance(len);
        self.row_len += len;
        Ok(len)
    }
}

/// Reads the next row into `fields`, and returns the line on which it starts.
fn read_row(
    csv: &mut Reader<Lines<impl Read>>,
    fields: &mut ByteRecord,
) -> Result<Option<u64>, ReadError> {
    let lines = csv.get_mut();
    if !lines.window.skip_line_endings()? {
        return Ok(None);
    }
    let line = lines.window.line();
    lines.row_len = 0;
    csv.read_byte_record(fields).map_err(io::Error::from)?;
    match csv.get_ref() {
        lines if lines.row_len > MAX_ITEM_LEN + 1 => Err(ReadError::TooLarge { line }),
        lines if lines.reads_past_end > 1 => Err(ReadError::CutOff { line }),
        _ => Ok(Some(line)),
    }
}

/// Whether the row is empty, or is what psql draws: the rule under the header, or `(25 rows)`.
fn is_decoration(fields: &ByteRecord) -> bool {
    let is_rule = |text: &[u8]| text.iter().all(|byte| matches!(byte, b'-' | b'+'));
    // The word depends on the user's language.
    let is_count =
        |text: &[u8]| matches!(text, [b'(', b'0'..=b'9', .., b')']) && text.contains(&b' ');
    fields.iter().map(cells::trim).all(|text| is_rule(text) || is_count(text))
}
