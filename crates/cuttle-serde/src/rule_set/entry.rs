//! The tree of keys that every form of a rule set has.

use std::sync::LazyLock;

use cuttle_rules::declared::{self, COUNTERS, EFFECTS, Field, Key, LIMITS, Range, Value};
use cuttle_rules::{Rank, Rules};

/// What a key is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    /// The whole.
    Table,
    Name,
    Base,
    OneOffs,
    OneOff(Rank),
    /// A setting, or a parameter of an effect.
    Declared(Key),
}

static SETTINGS: LazyLock<Vec<Topic>> = LazyLock::new(|| {
    let mut table = Rules::builder("");
    let declared = declared::settings(&mut table).into_iter().map(|f| Topic::Declared(f.key));
    [Topic::Name, Topic::Base].into_iter().chain(declared).chain([Topic::OneOffs]).collect()
});

/// The parameters of all effects, since a one-off may name its effect last.
static PARAMETERS: LazyLock<Vec<Topic>> = LazyLock::new(|| {
    let mut keys = vec![declared::kind(&mut None).key];
    for (_, mut oneoff) in EFFECTS {
        keys.extend(declared::parameters(&mut oneoff).iter().map(|field| field.key));
    }
    keys.sort_by_key(|key| key.code);
    keys.dedup_by_key(|key| (key.code, key.name));
    keys.into_iter().map(Topic::Declared).collect()
});

impl Topic {
    /// The key in TOML and JSON.
    pub(super) fn name(self) -> &'static str {
        match self {
            Topic::Table => "table",
            Topic::Name => "name",
            Topic::Base => "base",
            Topic::OneOffs => "oneoffs",
            Topic::OneOff(rank) => COUNTERS[rank.index() + 1],
            Topic::Declared(key) => key.name,
        }
    }

    /// The key in binary formats.
    pub(super) fn code(self) -> u8 {
        match self {
            // The whole has no key, and a base is never written.
            Topic::Table | Topic::Base => u8::MAX,
            Topic::Name => 0,
            Topic::OneOffs => 14,
            Topic::OneOff(rank) => rank.index() as u8,
            Topic::Declared(key) => key.code,
        }
    }

    /// The keys that may stand under this one.
    pub(super) fn parts(self) -> Vec<Topic> {
        match self {
            Topic::Table => SETTINGS.clone(),
            Topic::OneOffs => Rank::NUMBERS.map(Topic::OneOff).into(),
            Topic::OneOff(_) => PARAMETERS.clone(),
            Topic::Declared(key @ Key { range: Range::Limit(bounds), .. }) => {
                let limit = |(code, name)| Key { code, name, range: Range::Number(bounds), ..key };
                (0..).zip(LIMITS).skip(1).map(limit).map(Topic::Declared).collect()
            }
            Topic::Name | Topic::Base | Topic::Declared(_) => Vec::new(),
        }
    }

    pub(super) fn range(self) -> Option<Range> {
        if let Topic::Declared(key) = self { Some(key.range) } else { None }
    }

    /// The words of which a [`Value::Word`] or a [`Value::Limit`] has one.
    pub(super) fn words(self) -> &'static [&'static str] {
        match self.range() {
            Some(Range::Word(words)) => words,
            Some(Range::Counter) => &COUNTERS,
            Some(Range::Limit(_)) => &LIMITS,
            _ => &[],
        }
    }
}

/// A key with its value.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) topic: Topic,
    pub(super) content: Content,
    /// Where the key stands in its house-rule file.
    #[cfg_attr(not(feature = "toml"), expect(dead_code, reason = "no file is read"))]
    pub(super) offset: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Name(String),
    Value(Value),
    Parts(Vec<Entry>),
}

impl Entry {
    pub(super) fn new(topic: Topic, content: Content) -> Entry {
        Entry { topic, content, offset: 0 }
    }

    pub(super) fn of(field: &Field<'_>) -> Option<Entry> {
        Some(Entry::new(Topic::Declared(field.key), Content::Value(field.get()?)))
    }

    pub(super) fn parts(&self) -> &[Entry] {
        if let Content::Parts(parts) = &self.content { parts } else { &[] }
    }

    pub(super) fn part(&self, name: &str) -> Option<&Entry> {
        self.parts().iter().find(|part| part.topic.name() == name)
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        if let Content::Name(text) = &self.part(name)?.content { Some(text) } else { None }
    }

    /// Sets `field` if a part has its key, and says whether one does.
    pub(super) fn fill(&self, field: &mut Field<'_>) -> bool {
        let Some(&Entry { content: Content::Value(value), .. }) = self.part(field.key.name) else {
            return false;
        };
        field.set(value);
        true
    }
}
