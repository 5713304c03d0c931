//! Rows whose fields go by place: those of CSV and of a dump.

use super::cells;
use super::row::{Row, RowBuilder};
use crate::error::ReadError;
use crate::rows::site::column::Column;

pub(crate) struct Header {
    /// For each field of a row, its place in [`Column::ALL`].
    places: Vec<Option<usize>>,
    /// A spreadsheet may leave out the empty fields at the end of a row, and so have only this many.
    fewest_fields: usize,
}

impl Header {
    /// The header on `line`, which must name every column that is needed, once.
    pub(crate) fn new<'a>(
        names: impl Iterator<Item = &'a [u8]>,
        line: u64,
    ) -> Result<Header, ReadError> {
        use Column::{OneOff, OneOffTarget, PlayedCard, TargetCard};
        let places = Vec::from_iter(names.map(|name| Column::find(name, 0)));
        let refuse = |message| Err(ReadError::wrong_format(line, message));
        let mut missing = Vec::new();
        for (place, &(column, name)) in Column::ALL.iter().enumerate() {
            let nullable = matches!(column, OneOff | OneOffTarget | PlayedCard | TargetCard);
            match places.iter().filter(|&&field| field == Some(place)).count() {
                0 if nullable || column.is_required() => missing.push(name),
                0 | 1 => {}
                _ => return refuse(format!("the header has the column {name} twice")),
            }
        }
        if !missing.is_empty() {
            return refuse(format!("the header lacks {}", missing.join(", ")));
        }
        let is_required =
            |place: &Option<usize>| place.is_some_and(|place| Column::ALL[place].0.is_required());
        let fewest_fields = places.iter().rposition(is_required).map_or(0, |last| last + 1);
        Ok(Header { places, fewest_fields })
    }

    #[cfg(feature = "csv")]
    pub(crate) const fn fewest_fields(&self) -> usize {
        self.fewest_fields
    }

    /// The row of these `fields`, which starts on `line`.
    pub(crate) fn row<'a>(
        &self,
        fields: impl Iterator<Item = &'a [u8]>,
        line: u64,
    ) -> Result<Row, ReadError> {
        let (mut builder, mut found, mut too_many) = (RowBuilder::new(), 0, false);
        for text in fields {
            match self.places.get(found) {
                Some(&Some(place)) => builder.set_text(place, text),
                Some(None) => {}
                None => too_many |= !cells::trim(text).is_empty(),
            }
            found += 1;
        }
        if too_many || found < self.fewest_fields {
            let (all, fields) = (self.places.len(), if found == 1 { "field" } else { "fields" });
            let message = format!("the row has {found} {fields}, and the header has {all}");
            return Err(ReadError::malformed(line, message));
        }
        builder.finish(line)
    }
}
