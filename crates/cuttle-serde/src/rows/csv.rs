//! Rows as CSV, from PostgreSQL or from a spreadsheet.

use std::io::{self, Read};

use csv::{ByteRecord, Reader, ReaderBuilder};

use super::column::Column;
use super::row::{Row, RowBuilder};
use super::{cells, follow, json};
use crate::error::{MAX_ITEM_LEN, ReadError};
use crate::input::window::Window;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// How many lines of titles may stand above the header.
const MAX_TITLES: usize = 100;
/// How many known names make a line the header, even if others are missing.
const HEADER_NAMES: usize = 5;

/// For each field of a line, its place in [`Column::ALL`].
type Header = Vec<Option<usize>>;

pub(super) fn read(mut window: Window<impl Read>) -> Result<Vec<Row>, ReadError> {
    let delimiter = find_header(&mut window)?;
    let lines = Lines { window, row_len: 0, reads_past_end: 0 };
    let mut csv = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(lines);
    let (mut fields, mut rows) = (ByteRecord::new(), Vec::new());
    let line = read_row(&mut csv, &mut fields)?.ok_or(ReadError::Empty)?;
    let header: Header = fields.iter().map(|name| Column::find(name, 0)).collect();
    check(&header).map_err(|message| ReadError::Malformed { line, message })?;
    let column = |place: &Option<usize>| place.map(|place| Column::ALL[place].0);
    // A spreadsheet may leave out the empty fields at the end of a line.
    let needed = header.iter().rposition(|place| column(place).is_some_and(Column::is_required));
    let game_id = header.iter().position(|place| column(place) == Some(Column::GameId));
    while let Some(line) = read_row(&mut csv, &mut fields)? {
        let repeats_header = game_id.and_then(|index| fields.get(index)).is_some_and(|name| {
            !name.first().is_some_and(u8::is_ascii_digit)
                && column(&Column::find(name, 0)) == Some(Column::GameId)
        });
        if repeats_header || is_blank_or_count(&fields) {
            continue;
        }
        let (found, wanted) = (fields.len(), header.len());
        let too_few = Some(found) <= needed;
        if too_few && found > 1 && csv.get_mut().window.skip_blanks()?.is_none() {
            return Err(ReadError::CutOff { line });
        }
        if too_few || fields.iter().skip(wanted).any(|field| !cells::trim(field).is_empty()) {
            let message = format!("the row has {found} fields, and the header has {wanted}");
            return Err(ReadError::Malformed { line, message });
        }
        let mut builder = RowBuilder::new();
        for (place, text) in header.iter().zip(fields.iter()) {
            place.inspect(|&place| builder.set_text(place, text));
        }
        rows.push(builder.finish(line)?);
        let lacks_line_end = csv.get_ref().reads_past_end > 0;
        if lacks_line_end && game_id == Some(found - 1) && has_lost_digits(&mut rows) {
            return Err(ReadError::CutOff { line });
        }
    }
    Ok(rows)
}

/// Whether the last of the `rows` names a game whose id is the start of another's, and stands
/// alone in that game or does not fit it. The site has `gameId` last, so a file may end inside it.
fn has_lost_digits(rows: &mut [Row]) -> bool {
    let Some(&Row { game_id, line, .. }) = rows.last() else { return false };
    let id = game_id.to_string();
    if !rows.iter().any(|row| row.game_id != game_id && row.game_id.to_string().starts_with(&id)) {
        return false;
    }
    rows.sort_by_cached_key(Row::order);
    let mut games = rows.chunk_by(|a, b| a.game_id == b.game_id);
    games.find(|game| game[0].game_id == game_id).is_some_and(|game| {
        // A stray row that comes first or twice gets the row after it blamed.
        let is_near = |blamed: u64| {
            let pair = |[stray, next]: &[Row; 2]| stray.line == line && next.line == blamed;
            blamed == line || game.array_windows().any(pair)
        };
        game.len() == 1 || follow::game(game).is_err_and(|left_out| is_near(left_out.line))
    })
}

/// Skips any titles. Returns the delimiter under which the header has the most names.
fn find_header(window: &mut Window<impl Read>) -> Result<u8, ReadError> {
    let first = window.line();
    for _ in 0..=MAX_TITLES {
        if window.peek(1)?.is_empty() {
            break;
        }
        let (line, len) = (window.line(), line_len(window)?);
        let text = &window.ahead()[..len];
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
        skip_line_endings(window)?;
    }
    let message = "this is neither JSON nor CSV with a header that names the columns of \
                   cuttle.cards (gameId, moveType, p0Hand and so on)";
    Err(ReadError::Malformed { line: first, message: message.into() })
}

fn check(header: &Header) -> Result<(), String> {
    use Column::{OneOff, OneOffTarget, PlayedCard, TargetCard};
    let mut missing = Vec::new();
    for (place, &(column, name)) in Column::ALL.iter().enumerate() {
        let nullable = matches!(column, OneOff | OneOffTarget | PlayedCard | TargetCard);
        match header.iter().filter(|&&field| field == Some(place)).count() {
            0 if nullable || column.is_required() => missing.push(name),
            0 | 1 => {}
            _ => return Err(format!("the header has the column {name} twice")),
        }
    }
    if missing.is_empty() {
        Ok(())
    } else {
        Err(format!("the header lacks {}", missing.join(", ")))
    }
}

/// The length of the line ahead, which is then all in the window.
fn line_len(window: &mut Window<impl Read>) -> Result<usize, ReadError> {
    loop {
        let end = memchr::memchr2(b'\n', b'\r', window.ahead());
        let len = end.unwrap_or(window.ahead().len());
        if len > MAX_ITEM_LEN {
            return Err(ReadError::TooLarge { line: window.line() });
        }
        if end.is_some() || !window.widen()? {
            return Ok(len);
        }
    }
}

/// Returns whether anything follows them.
fn skip_line_endings(window: &mut Window<impl Read>) -> Result<bool, ReadError> {
    while let [b'\n' | b'\r', ..] = window.peek(2)? {
        window.advance(1);
    }
    Ok(!window.ahead().is_empty())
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
    if !skip_line_endings(&mut lines.window)? {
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

/// Whether the row is empty, or is the `(25 rows)` that psql writes under a table.
fn is_blank_or_count(fields: &ByteRecord) -> bool {
    let is_count = |text: &[u8]| {
        text.starts_with(b"(") && (text.ends_with(b" rows)") || text.ends_with(b" row)"))
    };
    fields.iter().map(cells::trim).all(|text| text.is_empty() || is_count(text))
}
