//! Rows as PostgreSQL writes them.

mod site_row;

use std::collections::HashSet;
use std::fmt::Write as _;
use std::io::{self, Write};

use cuttle_rules::{Card, Ending, Phase, Player, Stack};
use jiff::{SignedDuration, Timestamp};

use crate::record::Record;
use crate::rows::error::ExportError;
use crate::rows::site::column::{Column, DATE_TAG, GAME_ID_TAG};
use crate::rows::site::time;
use crate::rows::site::version::Version;
use site_row::{SiteRow, for_each_row};

/// The format of an export.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One JSON object a line.
    #[default]
    JsonLines,
    /// One JSON array of objects.
    JsonArray,
    /// CSV with a header.
    #[cfg(feature = "csv")]
    Csv,
}

impl Format {
    fn is_json(self) -> bool {
        matches!(self, Format::JsonLines | Format::JsonArray)
    }
}

/// Writes records as rows of cuttle.cards, a game at a time.
///
/// A game gets the id in its tag [`gameId`](GAME_ID_TAG) if that is a number not used before, and
/// otherwise the lowest free one. Rows are numbered from 1, and are a second apart.
///
/// A game starts on the day of its tag [`date`](DATE_TAG). Without one it starts in the time of its
/// version of the rules, or in 1970 if that is `cuttle-cards`. Either way, [`import`](super::import())
/// finds its rule set again.
#[derive(Debug)]
#[must_use = "an export is complete only after `finish`"]
pub struct Exporter<W> {
    writer: W,
    format: Format,
    rows: u64,
    used_ids: HashSet<i64>,
    /// No id below this one is free.
    lowest_free_id: i64,
}

impl<W: Write> Exporter<W> {
    /// Starts an export. It writes a row at a time, so give it a buffered `writer`.
    ///
    /// # Errors
    /// If `writer` fails.
    pub fn new(mut writer: W, format: Format) -> io::Result<Exporter<W>> {
        match format {
            Format::JsonLines => {}
            Format::JsonArray => writer.write_all(b"[")?,
            #[cfg(feature = "csv")]
            Format::Csv => {
                let names = Vec::from_iter(Column::exported().map(|(_, name)| name));
                writeln!(writer, "{}", names.join(","))?;
            }
        }
        Ok(Exporter { writer, format, rows: 0, used_ids: HashSet::new(), lowest_free_id: 1 })
    }

    /// Writes the rows of one game, and returns the id that it got.
    ///
    /// # Errors
    /// If the writer fails, or if rows cannot hold the game. In that case nothing is written, and
    /// the export can go on.
    pub fn write(&mut self, record: &Record) -> Result<i64, ExportError> {
        let start = record.start();
        let Some(version) = Version::of(record.rules()) else {
            return Err(ExportError::OtherRules { name: record.rules().name().into() });
        };
        if start.phase() != Phase::Main || start.passes() > 0 || start.frozen().is_some() {
            return Err(ExportError::Start);
        }
        if matches!(record.ending(), Some(Ending::Timeout(_))) {
            return Err(ExportError::Timeout);
        }
        let (game_id, mut times) = (self.take_id(record), first_times(record, version));
        let mut line = String::new();
        for_each_row(record, |row| {
            self.rows += 1;
            line.clear();
            RowText { row, id: self.rows, game_id, times }.write(&mut line, self.format);
            times = [times[0].checked_add(SignedDuration::from_secs(1)).unwrap_or(times[0]); 2];
            self.writer.write_all(line.as_bytes())
        })?;
        Ok(game_id)
    }

    fn take_id(&mut self, record: &Record) -> i64 {
        let tagged = record.tags().get(GAME_ID_TAG).and_then(|tag| tag.parse().ok());
        tagged.filter(|&id| self.used_ids.insert(id)).unwrap_or_else(|| {
            while !self.used_ids.insert(self.lowest_free_id) {
                self.lowest_free_id += 1;
            }
            self.lowest_free_id
        })
    }

    /// Ends the export, and gives the writer back.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn finish(mut self) -> io::Result<W> {
        if self.format == Format::JsonArray {
            self.writer.write_all(b"\n]\n")?;
        }
        self.writer.flush()?;
        Ok(self.writer)
    }
}

struct RowText<'s> {
    row: &'s SiteRow,
    id: u64,
    game_id: i64,
    /// `createdAt` and `updatedAt`.
    times: [Timestamp; 2],
}

/// A value of a column. No text of a user gets into one, and only a list holds quotes.
enum Cell {
    Null,
    Number(i64),
    Text(String),
    /// As JSON.
    List(String),
}

impl RowText<'_> {
    fn write(&self, line: &mut String, format: Format) {
        let json = format.is_json();
        if format == Format::JsonArray {
            line.push_str(if self.id == 1 { "\n" } else { ",\n" });
        }
        line.extend(json.then_some('{'));
        for (place, (column, name)) in Column::exported().enumerate() {
            line.extend((place > 0).then_some(','));
            if json {
                line.extend(["\"", name, "\":"]);
            }
            match self.cell(column, json) {
                Cell::Null => line.extend(json.then_some("null")),
                Cell::Number(number) => _ = write!(line, "{number}"),
                Cell::List(list) if json => line.push_str(&list),
                Cell::Text(text) | Cell::List(text) if json || text.contains([',', '"']) => {
                    line.extend(["\"", &text.replace('"', "\"\""), "\""]);
                }
                Cell::Text(text) | Cell::List(text) => line.push_str(&text),
            }
        }
        line.extend(json.then_some('}'));
        line.extend((format != Format::JsonArray).then_some('\n'));
    }

    fn cell(&self, column: Column, json: bool) -> Cell {
        let SiteRow { played, position, oneoff_target, .. } = self.row;
        let text = |text: Option<String>| text.map_or(Cell::Null, Cell::Text);
        let card = |card: Option<Card>| text(card.map(|card| card.to_string()));
        match column {
            Column::CreatedAt => Cell::Text(time::to_text(self.times[0], json)),
            Column::UpdatedAt => Cell::Text(time::to_text(self.times[1], json)),
            Column::Id => Cell::Number(self.id as i64),
            Column::GameId => Cell::Number(self.game_id),
            Column::PlayedBy => Cell::Number(self.row.played_by.index() as i64),
            Column::Turn => Cell::Number(self.row.turn.into()),
            Column::Phase => Cell::Number(position.phase.into()),
            Column::MoveType => Cell::Text(self.row.move_type.name().into()),
            Column::PlayedCard => card(played.played_card),
            Column::Resolved => card(played.resolved),
            Column::OneOff => card(position.oneoff),
            Column::TargetCard => {
                text(played.target_card.as_ref().map(|stack| tagged(stack, None)))
            }
            Column::OneOffTarget => {
                text(oneoff_target.as_ref().map(|(stack, _)| tagged(stack, None)))
            }
            Column::OneOffTargetType => text(oneoff_target.as_ref().map(|&(_, kind)| kind.into())),
            _ => {
                let mut list = String::from("[");
                for (place, &card) in self.row.list(column).iter().enumerate() {
                    list.push_str(if place == 0 { "\"" } else { ", \"" });
                    match column {
                        Column::Points(player) => {
                            list += &tagged(&position.stack(card), Some(player))
                        }
                        _ => _ = write!(list, "{card}"),
                    }
                    list.push('"');
                }
                Cell::List(list + "]")
            }
        }
    }
}

/// A card with its Jacks, tagged as in the list of `controller`, or else as in a target.
///
/// In a list the top Jack has the player who does not control the card. In a target it has `p0`,
/// and the lowest of an even number has `undefined`. Both alternate from the top down.
fn tagged(stack: &Stack, controller: Option<Player>) -> String {
    let (mut text, count) = (stack.card.to_string(), stack.jacks.len());
    let top = controller.map_or(0, |player| player.opponent().index());
    for (level, jack) in stack.jacks.iter().enumerate() {
        let tag = match (controller, level, count % 2) {
            (None, 0, 0) => "undefined",
            _ => ["p0", "p1"][(top + count - 1 - level) % 2],
        };
        _ = write!(text, "{}{jack}-{tag}", if level == 0 { '(' } else { ',' });
    }
    text.extend((count > 0).then_some(')'));
    text
}

/// The first row's `createdAt` and `updatedAt`. Where the date would give the game another version,
/// the second is the very moment of its own version's release.
fn first_times(record: &Record, version: Version) -> [Timestamp; 2] {
    const DAY: SignedDuration = SignedDuration::from_hours(24);
    let tag = record.tags().get(DATE_TAG).and_then(|tag| time::parse(tag.trim().as_bytes()));
    let released = version.released();
    match tag.filter(time::is_date) {
        Some(date) if Version::at(date) == version => [date; 2],
        Some(date) if time::day(date) == time::day(released) => [released; 2],
        Some(date) => [date, released],
        None if version == Version::UNDATED => [Timestamp::UNIX_EPOCH; 2],
        None => [released + DAY; 2],
    }
}
