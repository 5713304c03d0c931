//! Reading a rule set from JSON or TOML. One serde visitor does both, and forgives what people type.

use std::cell::OnceCell;
use std::fmt;

use cuttle_rules::RulesError;
use cuttle_rules::declared::{self, Key, Range, Value};
use serde::Deserializer;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::entry::{Content, Entry, Topic};
use super::error::Cause;
use super::likeness::same_word;
use super::spelling;

/// Why a rule set was refused, which a format's own error keeps only as words. If a key is at fault,
/// this has its offset too.
pub(super) type Fault = (Cause, Option<usize>);

/// Only TOML's parser tells where a key stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Syntax {
    #[cfg(feature = "toml")]
    Toml,
    Other,
}

/// Reads a whole rule set.
pub(super) fn read<'de, D: Deserializer<'de>>(
    syntax: Syntax,
    from: D,
) -> Result<Entry, (D::Error, Option<Box<Fault>>)> {
    let (topic, fault) = (Topic::Table, OnceCell::new());
    let reader = Reader { topic, key: topic.name(), syntax, fault: &fault };
    match reader.deserialize(from) {
        Ok(content) => Ok(Entry::new(topic, content.unwrap_or(Content::Parts(Vec::new())))),
        Err(error) => Err((error, fault.into_inner().map(Box::new))),
    }
}

/// Reads the value of a key. JSON's `null` is as good as no key.
#[derive(Clone, Copy)]
struct Reader<'a> {
    topic: Topic,
    /// The key as it was typed.
    key: &'a str,
    syntax: Syntax,
    fault: &'a OnceCell<Fault>,
}

impl Reader<'_> {
    fn expected(&self) -> &'static str {
        match (self.topic, self.topic.range()) {
            (Topic::OneOff(_), _) => "a one-off, such as { effect = \"draw\", count = 2 }",
            (Topic::Name | Topic::Base, _) | (_, Some(Range::Word(_))) => "a word in quotes",
            (_, None) => "a table of keys",
            (_, Some(Range::Switch)) => "true or false",
            (_, Some(Range::Number(_))) => "a whole number, and not negative",
            (_, Some(Range::Pair(_))) => "two numbers in brackets: [player 1's, player 2's]",
            (_, Some(Range::Goals(_))) => {
                "five numbers, for 0 to 4 Kings, such as [21, 14, 10, 7, 5]"
            }
            (_, Some(Range::Counter)) => "a rank or \"none\"",
            (_, Some(Range::Limit(_))) => "{ bars_drawing = N }, { trims = N } or \"none\"",
        }
    }

    fn wrong_form(&self) -> Cause {
        Cause::WrongForm { key: self.key.to_owned(), expected: self.expected() }
    }

    fn refuse<E: de::Error>(&self, cause: Cause, offset: Option<usize>) -> E {
        E::custom(&self.fault.get_or_init(|| (cause, offset)).0)
    }

    fn accept<E: de::Error>(&self, value: Option<Value>) -> Result<Option<Content>, E> {
        let value = value.ok_or_else(|| self.refuse(self.wrong_form(), None))?;
        Ok(Some(Content::Value(value)))
    }

    /// The next key of `map`, and in a file its offset.
    fn next_key<'de, A: MapAccess<'de>>(
        &self,
        map: &mut A,
    ) -> Result<Option<(String, usize)>, A::Error> {
        if self.syntax != Syntax::Other {
            #[cfg(feature = "toml")]
            return Ok(map.next_key()?.map(|key: toml::Spanned<String>| {
                let offset = key.span().start;
                (key.into_inner(), offset)
            }));
        }
        Ok(map.next_key()?.map(|key| (key, 0)))
    }

    fn word(&self, word: &str) -> Result<Content, Cause> {
        let value = match (self.topic, self.topic.range()) {
            (Topic::Name, _) => return Ok(Content::Name(word.trim().to_ascii_lowercase())),
            (Topic::Base, _) => {
                let names = super::bases();
                return Ok(Content::Name(names[spelling::word(self.key, word, &names)?].into()));
            }
            // An effect's word alone stands for a one-off with no parameters.
            (Topic::OneOff(_), _) => {
                let topic = Topic::Declared(declared::kind(&mut None).key);
                let effect = Entry::new(topic, Reader { topic, ..*self }.word(word)?);
                return Ok(Content::Parts(vec![effect]));
            }
            (_, Some(Range::Word(words))) => {
                Value::Word(spelling::word(self.key, word, words)? as u8)
            }
            (_, Some(Range::Switch)) if same_word(word, "true") => Value::Switch(true),
            (_, Some(Range::Switch)) if same_word(word, "false") => Value::Switch(false),
            (_, Some(Range::Number(_))) => {
                word.trim().parse().ok().and_then(small).ok_or_else(|| self.wrong_form())?
            }
            (_, Some(Range::Limit(_))) if same_word(word, "none") => Value::Limit(0, 0),
            (_, Some(Range::Counter)) if same_word(word, "none") => Value::Word(0),
            (_, Some(Range::Counter)) => match spelling::rank(word, &["none"])? {
                rank if rank.is_number() => Value::Word(rank.index() as u8 + 1),
                rank => return Err(Cause::Table(RulesError::FaceCardCounter { rank }.into())),
            },
            _ => return Err(self.wrong_form()),
        };
        Ok(Content::Value(value))
    }
}

/// No setting may be as large as 255, so the rule set's own check states the limit of a larger one.
fn small(number: i128) -> Option<Value> {
    (number >= 0).then(|| Value::Number(number.try_into().unwrap_or(u8::MAX)))
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Option<Content>;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Self::Value, D::Error> {
        let content = from.deserialize_any(self);
        content.inspect_err(|_| _ = self.fault.get_or_init(|| (self.wrong_form(), None)))
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Option<Content>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected())
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_bool<E: de::Error>(self, on: bool) -> Result<Self::Value, E> {
        self.accept((self.topic.range() == Some(Range::Switch)).then_some(Value::Switch(on)))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self::Value, E> {
        self.visit_i128(number.into())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Self::Value, E> {
        self.visit_i128(number.into())
    }

    /// Some programs write every number as `6.0`.
    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Self::Value, E> {
        if number.fract() == 0.0 { self.visit_i128(number as i128) } else { self.accept(None) }
    }

    fn visit_i128<E: de::Error>(self, number: i128) -> Result<Self::Value, E> {
        match self.topic.range() {
            Some(Range::Counter) => self.visit_str(&number.to_string()),
            Some(Range::Number(_)) => self.accept(small(number)),
            _ => self.accept(None),
        }
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<Self::Value, E> {
        self.word(word).map(Some).map_err(|cause| self.refuse(cause, None))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let Topic::Declared(key @ Key { range: Range::Pair(bounds) | Range::Goals(bounds), .. }) =
            self.topic
        else {
            return self.accept(None);
        };
        let item =
            Reader { topic: Topic::Declared(Key { range: Range::Number(bounds), ..key }), ..self };
        let mut numbers = Vec::new();
        while let Some(content) = list.next_element_seed(item)? {
            match content {
                Some(Content::Value(Value::Number(number))) if numbers.len() < 5 => {
                    numbers.push(number)
                }
                _ => return self.accept(None),
            }
        }
        self.accept(match key.range {
            Range::Pair(_) => numbers.try_into().ok().map(Value::Pair),
            _ => numbers.try_into().ok().map(Value::Goals),
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let known = self.topic.parts();
        if known.is_empty() {
            return self.accept(None);
        }
        let (mut parts, mut seen) = (Vec::new(), Vec::new());
        while let Some((key, offset)) = self.next_key(&mut map)? {
            let topic = spelling::key(&key, self.topic, &known)
                .map_err(|cause| self.refuse(cause, Some(offset)))?;
            if let Some((_, other)) = seen.iter().find(|(other, _)| *other == topic) {
                // The parser gives the keys in the order of the alphabet.
                let (offset, key) = (offset, key).max(Clone::clone(other));
                return Err(self.refuse(Cause::Repeated { key }, Some(offset)));
            }
            let content = map.next_value_seed(Reader { topic, key: &key, ..self })?;
            parts.extend(content.map(|content| Entry { topic, content, offset }));
            seen.push((topic, (offset, key)));
        }
        if self.topic.range().is_none() {
            return Ok(Some(Content::Parts(parts)));
        }
        // A limit has one key, which is its kind.
        self.accept(match parts[..] {
            [Entry { topic, content: Content::Value(Value::Number(size)), .. }] => {
                Some(Value::Limit(topic.code(), size))
            }
            _ => None,
        })
    }
}
