//! Rows as JSON objects.

use std::fmt;
use std::io::Read;

use serde::de::{DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::column::Column;
use super::row::{Draft, Row};
use crate::ReadError;
use crate::input::{JsonValues, Window};

pub(super) fn read(window: Window<impl Read>) -> Result<Vec<Row>, ReadError> {
    let (mut values, mut rows) = (JsonValues::new(window), Vec::new());
    while let Some((line, draft)) = values.next::<Draft>()? {
        rows.push(draft.finish(line)?);
    }
    Ok(rows)
}

impl<'de> Deserialize<'de> for Draft {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Draft, D::Error> {
        deserializer.deserialize_map(Draft::new())
    }
}

impl<'de> Visitor<'de> for Draft {
    type Value = Draft;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a row")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Draft, A::Error> {
        let mut likely = 0;
        while let Some(key) = map.next_key_seed(Bytes(|name: &[u8]| Column::find(name, likely)))? {
            match key {
                Some(place) => {
                    map.next_value_seed(Cell { draft: &mut self, place })?;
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
    draft: &'d mut Draft,
    place: usize,
}

/// Puts a value into the list in `column`.
struct Item<'d> {
    draft: &'d mut Draft,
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
        self.draft.set_text(self.place, text.as_bytes());
        Ok(())
    }
}

any_value!(Cell {
    fn visit_i64<E>(self, number: i64) -> Result<(), E> {
        self.draft.set_number(self.place, number);
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        if !Column::ALL[self.place].0.is_list() {
            return IgnoredAny.visit_seq(list).and_then(|_| self.text("[…]"));
        }
        let column = self.draft.open(self.place);
        while list.next_element_seed(Item { draft: self.draft, column })?.is_some() {}
        Ok(())
    }
});

impl Item<'_> {
    fn text<E>(self, text: &str) -> Result<(), E> {
        self.draft.push(self.column, text.as_bytes());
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
