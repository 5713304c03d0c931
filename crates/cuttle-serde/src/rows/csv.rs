//! Rows as CSV, from PostgreSQL or from a spreadsheet.

use std::io::Read;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::column::Column;
use super::row::{Draft, Row};
use super::{cells, follow};
use crate::input::Window;
use crate::{MAX_ITEM_LEN, ReadError};

const DELIMITERS: [u8; 4] = *b",;\t|";
/// How many lines of titles may stand above the header.
const MAX_TITLES: usize = 100;
/// How many known names make a line the header, even if others are missing.
const HEADER_NAMES: usize = 5;

/// For each field of a line, its place in [`Column::ALL`].
type Header = Vec<Option<usize>>;

pub(super) fn read(mut window: Window<impl Read>) -> Result<Vec<Row>, ReadError> {
    let (delimiter, header) = find_header(&mut window)?;
    let column = |place: &Option<usize>| place.map(|place| Column::ALL[place].0);
    // A spreadsheet may leave out the empty fields at the end of a line.
    let needed = header.iter().rposition(|place| column(place).is_some_and(Column::is_required));
    let game_id = header.iter().position(|place| column(place) == Some(Column::GameId));
    let (mut fields, mut rows) = (Fields::new(delimiter), Vec::new());
    while let Some(line) = fields.read(&mut window)? {
        let repeats_header =
            game_id.and_then(|index| fields.iter().nth(index)).is_some_and(|name| {
                !name.first().is_some_and(u8::is_ascii_digit)
                    && column(&Column::find(name, 0)) == Some(Column::GameId)
            });
        if repeats_header || fields.is_blank_or_count() {
            continue;
        }
        let (found, wanted) = (fields.iter().count(), header.len());
        let too_few = Some(found) <= needed;
        if too_few && found > 1 && window.skip_blanks()?.is_none() {
            return Err(ReadError::CutOff { line });
        }
        if too_few || fields.iter().skip(wanted).any(|field| !cells::trim(field).is_empty()) {
            let message = format!("the row has {found} fields, and the header has {wanted}");
            return Err(ReadError::Malformed { line, message });
        }
        let mut draft = Draft::new();
        for (place, text) in header.iter().zip(fields.iter()) {
            place.inspect(|&place| draft.set_text(place, text));
        }
        rows.push(draft.finish(line)?);
        if !fields.has_line_end && game_id == Some(found - 1) && has_lost_digits(&mut rows) {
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

/// Skips any titles and the header. Returns the delimiter under which that has the most names.
fn find_header(window: &mut Window<impl Read>) -> Result<(u8, Header), ReadError> {
    let first = window.line();
    for _ in 0..=MAX_TITLES {
        if window.peek(1)?.is_empty() {
            break;
        }
        let (line, len) = (window.line(), line_len(window)?);
        let text = &window.ahead()[..len];
        if super::is_json(text.trim_ascii_start()) {
            let message =
                format!("this text is no JSON, and stands before the JSON of line {line}");
            return Err(ReadError::Malformed { line: first, message });
        }
        let headers = DELIMITERS.map(|delimiter| {
            let names = text.split(move |&byte| byte == delimiter);
            (names.filter(|name| Column::find(name, 0).is_some()).count(), delimiter)
        });
        match headers.into_iter().max() {
            Some((HEADER_NAMES.., delimiter)) => {
                let mut fields = Fields::new(delimiter);
                fields.read(window)?;
                let header: Header = fields.iter().map(|name| Column::find(name, 0)).collect();
                check(&header).map_err(|message| ReadError::Malformed { line, message })?;
                return Ok((delimiter, header));
            }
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

/// The fields of one row.
struct Fields {
    parser: Reader,
    text: Vec<u8>,
    /// Where each field ends in `text`. Only the first `count` are this row's.
    ends: Vec<usize>,
    count: usize,
    /// Only the last row of a file may lack it.
    has_line_end: bool,
}

impl Fields {
    fn new(delimiter: u8) -> Fields {
        let parser = ReaderBuilder::new().delimiter(delimiter).build();
        Fields { parser, text: vec![0; 1 << 12], ends: vec![0; 64], count: 0, has_line_end: true }
    }

    /// Reads the next row, and returns the line on which it starts.
    fn read(&mut self, window: &mut Window<impl Read>) -> Result<Option<u64>, ReadError> {
        if !skip_line_endings(window)? {
            return Ok(None);
        }
        let (line, mut len, mut written) = (window.line(), 0, 0);
        self.count = 0;
        loop {
            // At the end, a line ending completes any row but one with an open quote.
            let at_end = window.peek(1)?.is_empty();
            self.has_line_end = !at_end;
            let input = if at_end { b"\n" } else { window.ahead() };
            let (text, ends) = (&mut self.text[written..], &mut self.ends[self.count..]);
            let (result, read, wrote, ended) = self.parser.read_record(input, text, ends);
            window.advance(if at_end { 0 } else { read });
            (len, written, self.count) = (len + read, written + wrote, self.count + ended);
            match result {
                // The line ending is not part of the row.
                _ if len > MAX_ITEM_LEN + 1 => return Err(ReadError::TooLarge { line }),
                ReadRecordResult::Record | ReadRecordResult::End => return Ok(Some(line)),
                ReadRecordResult::InputEmpty if at_end => return Err(ReadError::CutOff { line }),
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => self.text.resize(self.text.len() * 2, 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(self.ends.len() * 2, 0),
            }
        }
    }

    fn iter(&self) -> impl Iterator<Item = &[u8]> {
        let ends = self.ends[..self.count].iter();
        ends.scan(0, |start, &end| Some(&self.text[std::mem::replace(start, end)..end]))
    }

    /// Whether the row is empty, or is the `(25 rows)` that psql writes under a table.
    fn is_blank_or_count(&self) -> bool {
        let is_count = |text: &[u8]| {
            text.starts_with(b"(") && (text.ends_with(b" rows)") || text.ends_with(b" row)"))
        };
        self.iter().map(cells::trim).all(|text| text.is_empty() || is_count(text))
    }
}
