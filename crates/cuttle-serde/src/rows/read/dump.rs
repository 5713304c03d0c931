//! Rows as `pg_dump` writes them: among SQL, a `COPY` for each table, then a line of fields between
//! tabs for each row, then `\.`. No value that we read has a character that `COPY` would escape.

use std::collections::HashMap;
use std::io::Read;

use super::cells;
use super::header::Header;
use super::row::{Parsed, Row};
use crate::error::ReadError;
use crate::file::Lines;
use crate::rows::site::column::same_name;
use crate::rows::site::version::Version;

pub(crate) fn is_dump(start: &[u8]) -> bool {
    let mut lines = start.split(|byte| matches!(byte, b'\n' | b'\r'));
    lines.any(|line| line.starts_with(b"-- PostgreSQL database") || copied(line).is_some())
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

pub(crate) fn read(mut lines: Lines<impl Read>) -> Result<Vec<Row>, ReadError> {
    let refuse = |line, message| Err(ReadError::wrong_format(line, message));
    let (mut rows, mut versions) = (Vec::new(), HashMap::new());
    let (mut open, mut has_table, mut text) = (None, false, Vec::new());
    while let Some(line) = lines.read(&mut text)? {
        let fields = text.split(|&byte| byte == b'\t');
        let mut fault = None;
        match &open {
            None if text.starts_with(b"INSERT INTO ") && is_of_rows(&text) => {
                return refuse(line, "this dump has INSERT statements: make it without --inserts");
            }
            None => open = block(&text, line)?,
            Some(_) if text.trim_ascii() == b"\\." => {
                has_table |= matches!(open.take(), Some(Block::Rows(_)));
            }
            Some(Block::Rows(header)) => {
                fault = header.row(fields, line).map(|row| rows.push(row)).err()
            }
            Some(Block::Games { id, version }) => {
                let field = |place| fields.clone().nth(place).map(cells::trim);
                let name = field(*version).filter(|name| !cells::is_null(name));
                let version = name.map(|name| Parsed::new(Version::named(name), name));
                versions.extend(field(*id).and_then(cells::integer).zip(version));
            }
            Some(Block::Other) => {}
        }
        if open.is_some() && lines.skip(|&byte| byte == b'\n')?.is_none() {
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
    String::from_utf8_lossy(statement).contains("gamestaterow")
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
