//! Rows as JSON objects.

use std::borrow::Cow;
use std::fmt;
use std::io::Read;

use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::row::{Row, RowBuilder};
use crate::error::ReadError;
use crate::file::Lines;
use crate::json;
use crate::rows::site::column::Column;

/// A title above a CSV header may start with a bracket too.
pub(crate) fn is_json(start: &[u8]) -> bool {
    let Some((first, rest)) = start.split_first() else { return false };
    matches!(
        (first, rest.trim_ascii_start().first()),
        (b'[', None | Some(b'{' | b'[' | b']')) | (b'{', None | Some(b'"' | b'}'))
    )
}

pub(crate) fn read(mut lines: Lines<impl Read>) -> Result<Vec<Row>, ReadError> {
    let parse = |object: &[u8], line| json::parse::<RowBuilder>(object, line)?.finish(line);
    let mut rows = Vec::new();
    while json::file::read_next(&mut lines, parse, |row| row.map(|row| rows.push(row)))? {}
    Ok(rows)
}

impl<'de> Deserialize<'de> for RowBuilder {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<RowBuilder, D::Error> {
        deserializer.deserialize_map(RowBuilder::new())
    }
}

impl<'de> Visitor<'de> for RowBuilder {
    type Value = RowBuilder;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a row")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<RowBuilder, A::Error> {
        let mut likely = 0;
        while let Some(Key(name)) = map.next_key()? {
            match Column::find(name.as_bytes(), likely) {
                Some(place) => {
                    map.next_value_seed(Cell { builder: &mut self, place, list: None })?;
                    likely = place + 1;
                }
                None => _ = map.next_value::<IgnoredAny>()?,
            }
        }
        Ok(self)
    }
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

/// Puts a value into the column at `place`. A value of the wrong type spoils only its game.
struct Cell<'d> {
    builder: &'d mut RowBuilder,
    place: usize,
    /// The column, if the value is an item of its list.
    list: Option<Column>,
}

impl<'de> DeserializeSeed<'de> for Cell<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Cell<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        match self.list {
            Some(column) => self.builder.push(column, text.as_bytes()),
            None => self.builder.set_text(self.place, text.as_bytes()),
        }
        Ok(())
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.visit_str("null")
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<(), E> {
        if self.list.is_some() {
            return self.visit_str(&number.to_string());
        }
        self.builder.set_number(self.place, number);
        Ok(())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<(), E> {
        match number.try_into() {
            Ok(number) => self.visit_i64(number),
            Err(_) => self.visit_str(&number.to_string()),
        }
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        // With an exponent, a fraction cannot pass for a group of thousands.
        let text = if number.fract() == 0.0 { format!("{number}") } else { format!("{number:e}") };
        self.visit_str(&text)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        if self.list.is_some() || !Column::ALL[self.place].0.is_list() {
            return IgnoredAny.visit_seq(items).and_then(|_| self.visit_str("[…]"));
        }
        let (place, list) = (self.place, Some(self.builder.open(self.place)));
        while items.next_element_seed(Cell { builder: self.builder, place, list })?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<(), A::Error> {
        IgnoredAny.visit_map(map).and_then(|_| self.visit_str("{…}"))
    }
}
