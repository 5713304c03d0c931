//! One row, filled cell by cell from either format.

use std::sync::Arc;

use cuttle_rules::text::Excerpt;
use cuttle_rules::{Card, Player};
use jiff::Timestamp;

use super::column::Column;
use super::error::Misfit;
use super::move_type::MoveType;
use super::snapshot::Snapshot;
use super::version::Version;
use super::{cells, time};
use crate::error::ReadError;

pub(super) struct Row {
    pub(super) game_id: i64,
    pub(super) id: Option<i64>,
    /// Dates a game, and orders the rows of an export that has no ids.
    pub(super) created_at: Lazy<Microseconds>,
    pub(super) version: Lazy<Version>,
    /// The version at whose very release `updatedAt` is. That is how our exports name one.
    pub(super) updated_at: Option<Version>,
    pub(super) line: u64,
    pub(super) action: Action,
    /// The first cell that could not be read.
    pub(super) fault: Option<Box<Misfit>>,
}

impl Row {
    /// Sorts by game, and then in the order of play.
    pub(super) fn order(&self) -> (i64, Option<i64>, i64) {
        (self.game_id, self.id, self.created_at.value().unwrap_or_default())
    }
}

/// The rows of each game, from rows that are [in order](Row::order).
pub(super) fn by_game(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|a, b| a.game_id == b.game_id)
}

/// Since 1970. It takes half the room of a `Timestamp`.
pub(super) type Microseconds = i64;

/// A cell whose fault matters only if its value is needed.
#[derive(Clone)]
pub(super) enum Lazy<T> {
    Null,
    Value(T),
    /// The start of its text.
    Unreadable(Arc<String>),
}

impl<T: Copy> Lazy<T> {
    /// What was `read` from `text`.
    pub(super) fn new(read: Option<T>, text: &[u8]) -> Lazy<T> {
        read.map_or_else(|| Lazy::Unreadable(excerpt(text).into()), Lazy::Value)
    }

    fn forget_fault(&mut self) {
        *self = self.value().map_or(Lazy::Null, Lazy::Value);
    }

    pub(super) fn value(&self) -> Option<T> {
        if let Lazy::Value(value) = *self { Some(value) } else { None }
    }
}

fn excerpt(text: &[u8]) -> String {
    Excerpt(&String::from_utf8_lossy(&text[..text.len().min(200)]), 40).to_string()
}

/// What a row says was done, and what came of it.
#[derive(PartialEq)]
pub(super) struct Action {
    pub(super) move_type: MoveType,
    pub(super) played_by: Player,
    pub(super) played_card: Option<Card>,
    pub(super) target_card: Option<Card>,
    pub(super) discarded: [Option<Card>; 2],
    /// The turns completed.
    pub(super) turn: u32,
    pub(super) after: Snapshot,
}

pub(super) struct RowBuilder {
    row: Row,
    /// A bit for each of [`Column::ALL`] that has had a value.
    filled: u32,
    /// Why the row's game is not known, if its cell says more than nothing.
    bad_game_id: Option<Box<Misfit>>,
}

impl RowBuilder {
    pub(super) fn new() -> RowBuilder {
        let action = Action {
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
            created_at: Lazy::Null,
            version: Lazy::Null,
            updated_at: None,
            line: 0,
            action,
            fault: None,
        };
        RowBuilder { row, filled: 0, bad_game_id: None }
    }

    /// Notes that the column at `place` has a value, and returns it.
    pub(super) fn open(&mut self, place: usize) -> Column {
        let column = Column::ALL[place].0;
        if self.filled & 1 << place != 0 {
            self.fault(column, Misfit::Repeated { column: column.name() });
        }
        self.filled |= 1 << place;
        column
    }

    pub(super) fn set_text(&mut self, place: usize, text: &[u8]) {
        let text = cells::trim(text);
        if !cells::is_null(text) {
            let column = self.open(place);
            if self.read(column, text).is_none() {
                self.refuse(column, text);
            }
        }
    }

    pub(super) fn set_number(&mut self, place: usize, number: i64) {
        match self.read_number(Column::ALL[place].0, number) {
            Some(()) => _ = self.open(place),
            None => self.set_text(place, number.to_string().as_bytes()),
        }
    }

    /// Adds an item to the list in `column`.
    pub(super) fn push(&mut self, column: Column, item: &[u8]) {
        if self.read_item(column, item).is_none() {
            self.refuse(column, item);
        }
    }

    #[cold]
    pub(super) fn refuse(&mut self, column: Column, text: &[u8]) {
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
        let action = &mut self.row.action;
        let card = || cells::stack(text).map(|(card, _)| card);
        match column {
            Column::CreatedAt => {
                self.row.created_at =
                    Lazy::new(time::parse(text).map(Timestamp::as_microsecond), text);
            }
            Column::UpdatedAt => {
                self.row.updated_at = time::parse(text).and_then(Version::released_at)
            }
            Column::RulesVersion => self.row.version = Lazy::new(Version::named(text), text),
            Column::OneOffTargetType | Column::Resolved => {}
            Column::MoveType => action.move_type = MoveType::named(text)?,
            Column::PlayedCard => action.played_card = Some(card()?),
            Column::TargetCard => action.target_card = Some(card()?),
            Column::OneOff => action.after.oneoff = Some(card()?),
            Column::OneOffTarget => action.after.target = Some(card()?),
            _ if column.is_list() => cells::list(text)?.for_each(|item| self.push(column, item)),
            _ => self.read_number(column, cells::integer(text)?)?,
        }
        Some(())
    }

    fn read_number(&mut self, column: Column, number: i64) -> Option<()> {
        let action = &mut self.row.action;
        match column {
            Column::GameId => self.row.game_id = number,
            Column::Id => self.row.id = Some(number),
            Column::PlayedBy => {
                action.played_by = *Player::ALL.get(usize::try_from(number).ok()?)?
            }
            Column::Turn => action.turn = number.try_into().ok()?,
            Column::Phase => action.after.phase = number.try_into().ok()?,
            _ => return None,
        }
        Some(())
    }

    fn read_item(&mut self, column: Column, item: &[u8]) -> Option<()> {
        let Action { discarded, after, .. } = &mut self.row.action;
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
    pub(super) fn finish(mut self, line: u64) -> Result<Row, ReadError> {
        if self.filled == 0 {
            let message = "this is no row: it has none of the columns of cuttle.cards, such as \
                           gameId. Records need no import, and rows must not be wrapped in an object";
            return Err(ReadError::Malformed { line, message: message.into() });
        }
        for (place, &(column, name)) in Column::ALL.iter().enumerate() {
            if self.filled & 1 << place == 0 && column.is_required() {
                self.fault(column, Misfit::Missing { column: name });
            }
        }
        if let Some(misfit) = self.bad_game_id {
            return Err(ReadError::Malformed { line, message: misfit.to_string() });
        }
        // The site leaves an old target in place after a one-off is countered.
        let after = &mut self.row.action.after;
        after.target = after.target.filter(|_| after.oneoff.is_some());
        // Of the times of rows that have ids, only a game's first is needed.
        if self.row.id.is_some() && !self.row.action.move_type.starts_game() {
            self.row.created_at.forget_fault();
        }
        Ok(Row { line, ..self.row })
    }
}
