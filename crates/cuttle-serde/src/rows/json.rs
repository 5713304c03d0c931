//! Rows as JSON objects.

use std::fmt;
use std::io::Read;

use serde::de::{DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::column::Column;
use super::row::{Row, RowBuilder};
use crate::error::ReadError;
use crate::input::json::JsonValues;
use crate::input::window::Window;

/// A title above a CSV header may start with a bracket too.
pub(super) fn is_json(start: &[u8]) -> bool {
    let Some((first, rest)) = start.split_first() else { return false };
    matches!(
        (first, rest.trim_ascii_start().first()),
        (b'[', None | Some(b'{' | b'[' | b']')) | (b'{', None | Some(b'"' | b'}'))
    )
}

pub(super) fn read(window: Window<impl Read>) -> Result<Vec<Row>, ReadError> {
    let (mut values, mut rows) = (JsonValues::new(window), Vec::new());
    while let Some((line, builder)) = values.next::<RowBuilder>()? {
        rows.push(builder.finish(line)?);
    }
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
        while let Some(key) = map.next_key_seed(Bytes(|name: &[u8]| Column::find(name, likely)))? {
            match key {
                Some(place) => {
                    map.next_value_seed(Cell { builder: &mut self, place })?;
                    likely = place + 1;
                }
                None => _ = map.next_value::<IgnoredAny>()?,
            }
        }
        Ok(self)
    }
}

/// Hands the bytes of a key to a function.
struct Bytes<F>(F);

impl<'de, T, F: FnOnce(&[u8]) -> T> DeserializeSeed<'de> for Bytes<F> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<T, F: FnOnce(&[u8]) -> T> Visitor<'_> for Bytes<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E>(self, text: &str) -> Result<T, E> {
        Ok(self.0(text.as_bytes()))
    }
}

/// Puts a value into the column at `place`. A value of the wrong type spoils only its game.
struct Cell<'d> {
    builder: &'d mut RowBuilder,
    place: usize,
}

/// Puts a value into the list in `column`.
struct Item<'d> {
    builder: &'d mut RowBuilder,
    column: Column,
}

/// Implements the seed, and a visitor that gives the types not listed to `self.text`.
macro_rules! any_value {
    ($Type:ident { $($own:tt)* }) => {
        impl<'de> DeserializeSeed<'de> for $Type<'_> {
            type Value = ();

            fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
                deserializer.deserialize_any(self)
            }
        }

        impl<'de> Visitor<'de> for $Type<'_> {
            type Value = ();

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a value")
            }

            fn visit_str<E>(self, text: &str) -> Result<(), E> {
                self.text(text)
            }

            fn visit_unit<E>(self) -> Result<(), E> {
                self.text("null")
            }

            fn visit_bool<E>(self, value: bool) -> Result<(), E> {
                self.text(&value.to_string())
            }

            fn visit_f64<E>(self, number: f64) -> Result<(), E> {
                // With an exponent, a fraction cannot pass for a group of thousands.
                self.text(&if number.fract() == 0.0 { format!("{number}") } else { format!("{number:e}") })
            }

            fn visit_u64<E: serde::de::Error>(self, number: u64) -> Result<(), E> {
                match number.try_into() {
                    Ok(number) => self.visit_i64(number),
                    Err(_) => self.text(&number.to_string()),
                }
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<(), A::Error> {
                IgnoredAny.visit_map(map).and_then(|_| self.text("{…}"))
            }

            $($own)*
        }
    };
}

impl Cell<'_> {
    fn text<E>(self, text: &str) -> Result<(), E> {
        self.builder.set_text(self.place, text.as_bytes());
        Ok(())
    }
}

any_value!(Cell {
    fn visit_i64<E>(self, number: i64) -> Result<(), E> {
        self.builder.set_number(self.place, number);
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        if !Column::ALL[self.place].0.is_list() {
            return IgnoredAny.visit_seq(list).and_then(|_| self.text("[…]"));
        }
        let column = self.builder.open(self.place);
        while list.next_element_seed(Item { builder: self.builder, column })?.is_some() {}
        Ok(())
    }
});

impl Item<'_> {
    fn text<E>(self, text: &str) -> Result<(), E> {
        self.builder.push(self.column, text.as_bytes());
        Ok(())
    }
}

any_value!(Item {
    fn visit_i64<E>(self, number: i64) -> Result<(), E> {
        self.text(&number.to_string())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<(), A::Error> {
        IgnoredAny.visit_seq(list).and_then(|_| self.text("[…]"))
    }
});
