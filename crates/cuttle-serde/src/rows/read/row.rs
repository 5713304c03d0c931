//! One row, filled cell by cell from any format.

use std::sync::Arc;

use cuttle_rules::text::Excerpt;
use cuttle_rules::{Card, Player};
use jiff::Timestamp;

use super::cells;
use crate::error::ReadError;
use crate::rows::error::Misfit;
use crate::rows::site::column::Column;
use crate::rows::site::move_type::MoveType;
use crate::rows::site::snapshot::Snapshot;
use crate::rows::site::time;
use crate::rows::site::version::Version;

pub(crate) struct Row {
    pub(crate) game_id: i64,
    pub(crate) id: Option<i64>,
    /// Dates a game, and orders the rows of an export that has no ids.
    pub(crate) created_at: Parsed<Microseconds>,
    pub(crate) version: Parsed<Version>,
    /// The version at whose very release `updatedAt` is. That is how our exports name one.
    pub(crate) updated_at: Option<Version>,
    pub(crate) line: u64,
    pub(crate) step: Step,
    /// The first cell that could not be read.
    pub(crate) fault: Option<Box<Misfit>>,
}

impl Row {
    /// Sorts by game, and then in the order of play.
    pub(crate) fn order(&self) -> (i64, Option<i64>, i64) {
        (self.game_id, self.id, self.created_at.value().unwrap_or_default())
    }
}

/// The rows of each game, from rows that are [in order](Row::order).
pub(crate) fn by_game(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|a, b| a.game_id == b.game_id)
}

/// Since 1970. It takes half the room of a `Timestamp`.
pub(crate) type Microseconds = i64;

/// A cell whose fault matters only if its value is needed.
#[derive(Clone)]
pub(crate) enum Parsed<T> {
    Null,
    Value(T),
    /// The start of its text.
    Unreadable(Arc<String>),
}

impl<T: Copy> Parsed<T> {
    /// What was `read` from `text`.
    pub(crate) fn new(read: Option<T>, text: &[u8]) -> Parsed<T> {
        read.map_or_else(|| Parsed::Unreadable(excerpt(text).into()), Parsed::Value)
    }

    fn forget_fault(&mut self) {
        *self = self.value().map_or(Parsed::Null, Parsed::Value);
    }

    pub(crate) fn value(&self) -> Option<T> {
        if let Parsed::Value(value) = *self { Some(value) } else { None }
    }
}

fn excerpt(text: &[u8]) -> String {
    Excerpt(&String::from_utf8_lossy(&text[..text.len().min(200)]), 40).to_string()
}

/// What a row says was done, and what came of it.
#[derive(PartialEq)]
pub(crate) struct Step {
    pub(crate) move_type: MoveType,
    pub(crate) played_by: Player,
    pub(crate) played_card: Option<Card>,
    pub(crate) target_card: Option<Card>,
    pub(crate) discarded: [Option<Card>; 2],
    /// The turns completed.
    pub(crate) turn: u32,
    pub(crate) after: Snapshot,
}

pub(crate) struct RowBuilder {
    row: Row,
    /// A bit for each of [`Column::ALL`] that has had a value.
    filled: u32,
    /// Why the row's game is not known, if its cell says more than nothing.
    bad_game_id: Option<Box<Misfit>>,
}

impl RowBuilder {
    pub(crate) fn new() -> RowBuilder {
        let step = Step {
            move_type: MoveType::Deal,
            played_by: Player::One,
            played_card: None,
            target_card: None,
            discarded: [None; 2],
            turn: 0,
            after: Snapshot::EMPTY,
        };
        let row = Row {
            game_id: 0,
            id: None,
            created_at: Parsed::Null,
            version: Parsed::Null,
            updated_at: None,
            line: 0,
            step,
            fault: None,
        };
        RowBuilder { row, filled: 0, bad_game_id: None }
    }

    /// Notes that the column at `place` has a value, and returns it.
    pub(crate) fn open(&mut self, place: usize) -> Column {
        let column = Column::ALL[place].0;
        if self.filled & 1 << place != 0 {
            self.fault(column, Misfit::Repeated { column: column.name() });
        }
        self.filled |= 1 << place;
        column
    }

    pub(crate) fn set_text(&mut self, place: usize, text: &[u8]) {
        let text = cells::trim(text);
        if !cells::is_null(text) {
            let column = self.open(place);
            if self.read(column, text).is_none() {
                self.refuse(column, text);
            }
        }
    }

    pub(crate) fn set_number(&mut self, place: usize, number: i64) {
        match self.read_number(Column::ALL[place].0, number) {
            Some(()) => _ = self.open(place),
            None => self.set_text(place, number.to_string().as_bytes()),
        }
    }

    /// Adds an item to the list in `column`.
    pub(crate) fn push(&mut self, column: Column, item: &[u8]) {
        if self.read_item(column, item).is_none() {
            self.refuse(column, item);
        }
    }

    #[cold]
    pub(crate) fn refuse(&mut self, column: Column, text: &[u8]) {
        let expected = match column {
            Column::Id | Column::GameId | Column::Turn => "a whole number in plain digits",
            Column::PlayedBy => "0 or 1",
            Column::Phase => "a phase",
            Column::MoveType => "a known type of move",
            _ if column.is_list() => "a list of cards, or a card that this list can take",
            _ => "a card",
        };
        let text = excerpt(text);
        self.fault(column, Misfit::Unreadable { column: column.name(), text, expected });
    }

    fn fault(&mut self, column: Column, misfit: Misfit) {
        let first =
            if column == Column::GameId { &mut self.bad_game_id } else { &mut self.row.fault };
        first.get_or_insert_with(|| misfit.into());
    }

    fn read(&mut self, column: Column, text: &[u8]) -> Option<()> {
        let step = &mut self.row.step;
        let card = || cells::stack(text).map(|(card, _)| card);
        match column {
            Column::CreatedAt => {
                self.row.created_at =
                    Parsed::new(time::parse(text).map(Timestamp::as_microsecond), text);
            }
            Column::UpdatedAt => {
                self.row.updated_at = time::parse(text).and_then(Version::released_at)
            }
            Column::RulesVersion => self.row.version = Parsed::new(Version::named(text), text),
            Column::OneOffTargetType | Column::Resolved => {}
            Column::MoveType => step.move_type = MoveType::named(text)?,
            Column::PlayedCard => step.played_card = Some(card()?),
            Column::TargetCard => step.target_card = Some(card()?),
            Column::OneOff => step.after.oneoff = Some(card()?),
            Column::OneOffTarget => step.after.target = Some(card()?),
            _ if column.is_list() => cells::list(text)?.for_each(|item| self.push(column, item)),
            _ => self.read_number(column, cells::integer(text)?)?,
        }
        Some(())
    }

    fn read_number(&mut self, column: Column, number: i64) -> Option<()> {
        let step = &mut self.row.step;
        match column {
            Column::GameId => self.row.game_id = number,
            Column::Id => self.row.id = Some(number),
            Column::PlayedBy => step.played_by = *Player::ALL.get(usize::try_from(number).ok()?)?,
            Column::Turn => step.turn = number.try_into().ok()?,
            Column::Phase => step.after.phase = number.try_into().ok()?,
            _ => return None,
        }
        Some(())
    }

    fn read_item(&mut self, column: Column, item: &[u8]) -> Option<()> {
        let Step { discarded, after, .. } = &mut self.row.step;
        match column {
            Column::DiscardedCards => {
                *discarded.iter_mut().find(|slot| slot.is_none())? = Some(cells::card(item)?);
                Some(())
            }
            Column::Points(_) => {
                let (card, jacks) = cells::stack(item)?;
                for (level, jack) in (0..).zip(jacks) {
                    after.put_jack(jack?, card, level).then_some(())?;
                }
                after.add(column, card).then_some(())
            }
            _ => after.add(column, cells::card(item)?).then_some(()),
        }
    }

    /// The row, which started on `line`.
    ///
    /// # Errors
    /// If it has no game. Some game then lacks a row, and we cannot tell which.
    pub(crate) fn finish(mut self, line: u64) -> Result<Row, ReadError> {
        if self.filled == 0 {
            let message = "this is no row: it has none of the columns of cuttle.cards, such as \
                           gameId. Records need no import, and rows must not be wrapped in an object";
            return Err(ReadError::wrong_format(line, message));
        }
        for (place, &(column, name)) in Column::ALL.iter().enumerate() {
            if self.filled & 1 << place == 0 && column.is_required() {
                self.fault(column, Misfit::Missing { column: name });
            }
        }
        if let Some(misfit) = self.bad_game_id {
            let (field, message) = (Some(Column::GameId.name().into()), misfit.to_string());
            return Err(ReadError::Malformed { line, field, message, cause: None });
        }
        // The site leaves an old target in place after a one-off is countered.
        let after = &mut self.row.step.after;
        after.target = after.target.filter(|_| after.oneoff.is_some());
        // Of the times of rows that have ids, only a game's first is needed.
        if self.row.id.is_some() && !self.row.step.move_type.starts_game() {
            self.row.created_at.forget_fault();
        }
        Ok(Row { line, ..self.row })
    }
}
