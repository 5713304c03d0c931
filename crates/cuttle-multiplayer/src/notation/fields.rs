//! The `key=value` fields of a position's text.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::str::FromStr;

use cuttle_rules::ParseError;

use super::words::{admit, list, unexpected};
use super::{HANDS, PERMANENTS, POINTS, SetupError, require};

const OTHER_KEYS: [&str; 15] = [
    "rules", "turn", "scrap", "stock", "passes", "frozen", "phase", "oneoff", "target", "counters",
    "left", "seat", "by", "asked", "rest",
];

pub(super) struct Fields<'t>(BTreeMap<&'static str, &'t str>);

impl<'t> Fields<'t> {
    /// A value may hold spaces, so it runs up to the last word before the next `=`.
    pub(super) fn split(text: &'t str) -> Result<Fields<'t>, SetupError> {
        let mut pieces = admit(text)?.split('=').peekable();
        let mut key = pieces.next().unwrap_or_default();
        let mut fields = BTreeMap::new();
        if !key.is_empty() && pieces.peek().is_none() {
            return Err(unexpected(key, "a field", "key=value").into());
        }
        while let Some(piece) = pieces.next() {
            let mut keys = [HANDS, POINTS, PERMANENTS].into_iter().flatten().chain(OTHER_KEYS);
            let field = keys
                .find(|known| known.eq_ignore_ascii_case(key.trim()))
                .ok_or_else(|| unexpected(key.trim(), "a key", "such as turn, hand1 or points3"))?;
            let value;
            (value, key) = match pieces.peek() {
                None => (piece, ""),
                Some(_) => piece.trim_end().rsplit_once(char::is_whitespace).ok_or(
                    SetupError::Invalid {
                        field,
                        rule: "a space parts its value from the next key",
                    },
                )?,
            };
            require(fields.insert(field, value.trim()).is_none(), field, "it is given twice")?;
        }
        Ok(Fields(fields))
    }

    /// An empty value is as good as none.
    pub(super) fn text(&self, field: &str) -> Option<&'t str> {
        self.0.get(field).copied().filter(|value| !value.is_empty())
    }

    pub(super) fn read<T>(
        &self,
        field: &'static str,
        parse: impl FnOnce(&str) -> Result<T, ParseError>,
    ) -> Result<Option<T>, SetupError> {
        self.text(field)
            .map(parse)
            .transpose()
            .map_err(|cause| SetupError::InField { field, cause })
    }

    pub(super) fn one<T: FromStr<Err = ParseError>>(
        &self,
        field: &'static str,
    ) -> Result<Option<T>, SetupError> {
        self.read(field, str::parse)
    }

    pub(super) fn many<T: FromStr<Err = ParseError>>(
        &self,
        field: &'static str,
    ) -> Result<Vec<T>, SetupError> {
        Ok(self.read(field, list)?.unwrap_or_default())
    }

    pub(super) fn number(&self, field: &'static str) -> Result<u8, SetupError> {
        let parse = |text: &str| {
            let number = text.parse().ok().filter(|_| !text.starts_with('+'));
            number.ok_or_else(|| unexpected(text, "a count", "a small whole number"))
        };
        Ok(self.read(field, parse)?.unwrap_or(0))
    }
}
