//! Rows as `pg_dump` writes them: among SQL, a `COPY` for each table, then a line of fields between
//! tabs for each row, then `\.`. No value that we read has a character that `COPY` would escape.

use std::collections::HashMap;
use std::io::Read;

use super::cells;
use super::column::same_name;
use super::header::Header;
use super::row::{Lazy, Row};
use super::version::Version;
use crate::error::ReadError;
use crate::input::window::Window;

pub(super) fn is_dump(start: &[u8]) -> bool {
    let mut lines = start.split(|byte| matches!(byte, b'\n' | b'\r'));
    is_archive(start)
        || lines.any(|line| line.starts_with(b"-- PostgreSQL database") || copied(line).is_some())
}

/// Of the format `custom`, or `tar`.
fn is_archive(start: &[u8]) -> bool {
    start.starts_with(b"PGDMP") || start.starts_with(b"toc.dat\0")
}

/// What is done with the lines of a `COPY`.
enum Block {
    Rows(Header),
    /// The table `game`, with the places of these two columns.
    Games {
        id: usize,
        version: usize,
    },
    Other,
}

pub(super) fn read(mut window: Window<impl Read>) -> Result<Vec<Row>, ReadError> {
    let refuse = |line, message: &str| Err(ReadError::Malformed { line, message: message.into() });
    if is_archive(window.ahead()) {
        return refuse(1, "this dump is an archive: turn it into text with `pg_restore -f -`");
    }
    let (mut rows, mut versions) = (Vec::new(), HashMap::new());
    let (mut open, mut has_table) = (None, false);
    while window.skip_line_endings()? {
        let (line, text) = (window.line(), window.peek_line()?);
        let (len, fields) = (text.len(), text.split(|&byte| byte == b'\t'));
        let mut fault = None;
        match &open {
            None if text.starts_with(b"INSERT INTO ") && is_of_rows(text) => {
                return refuse(line, "this dump has INSERT statements: make it without --inserts");
            }
            None => open = block(text, line)?,
            Some(_) if text.trim_ascii() == b"\\." => {
                has_table |= matches!(open.take(), Some(Block::Rows(_)));
            }
            Some(Block::Rows(header)) => {
                fault = header.row(fields, line).map(|row| rows.push(row)).err()
            }
            Some(Block::Games { id, version }) => {
                let field = |place| fields.clone().nth(place).map(cells::trim);
                let name = field(*version).filter(|name| !cells::is_null(name));
                let version = name.map(|name| Lazy::new(Version::named(name), name));
                versions.extend(field(*id).and_then(cells::integer).zip(version));
            }
            Some(Block::Other) => {}
        }
        window.advance(len);
        if open.is_some() && !window.skip_line_endings()? {
            return Err(ReadError::CutOff { line });
        }
        fault.map_or(Ok(()), Err)?;
    }
    if !has_table {
        return refuse(1, "this dump has no data of the table gamestaterow");
    }
    for row in &mut rows {
        if let Some(version) = versions.get(&row.game_id) {
            row.version = version.clone();
        }
    }
    Ok(rows)
}

fn is_of_rows(statement: &[u8]) -> bool {
    memchr::memmem::find(statement, b"gamestaterow").is_some()
}

/// The table and the columns of `COPY public.game (id, "rulesVersion") FROM stdin;`.
fn copied(statement: &[u8]) -> Option<(&str, &str)> {
    let rest = str::from_utf8(statement.strip_prefix(b"COPY ")?).ok()?;
    let (table, columns) = rest.trim_end().strip_suffix(") FROM stdin;")?.split_once(" (")?;
    Some((table.rsplit('.').next()?, columns))
}

/// The block that the `statement` on `line` opens, if it opens one.
fn block(statement: &[u8], line: u64) -> Result<Option<Block>, ReadError> {
    let Some((table, columns)) = copied(statement) else { return Ok(None) };
    let names = columns.split(',').map(str::as_bytes);
    let place = |known| names.clone().position(|name| same_name(name, known));
    Ok(Some(match (place("moveType").and(place("gameId")), place("id"), place("rulesVersion")) {
        (Some(_), ..) => Block::Rows(Header::new(names, line)?),
        (_, Some(id), Some(version)) if same_name(table.as_bytes(), "game") => {
            Block::Games { id, version }
        }
        _ => Block::Other,
    }))
}
