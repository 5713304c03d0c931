//! All that differs between rule sets, as data.

#![deny(clippy::wildcard_enum_match_arm)]

mod builder;
mod classic;
mod effect;
mod key;
mod masks;
mod name;
mod parameters;
mod rule_card;
mod settings;

/// Every setting of a rule set, and every parameter of an effect, described as data: its name, its
/// range and its meaning.
///
/// A file format or an editor of house rules that goes over these lists learns of a new setting by
/// itself. `cuttle-serde` and the web page's form are written in this way.
///
/// ```
/// use cuttle_rules::CLASSIC;
/// use cuttle_rules::declared::{self, Value};
///
/// let mut builder = CLASSIC.to_builder("six-each");
/// for mut field in declared::settings(&mut builder) {
///     println!("{}: {}", field.key.name, field.key.meaning);
///     if field.key.name == "deal" {
///         field.set(Value::Pair([6, 6]));
///     }
/// }
/// assert_eq!(builder.build()?.deal(), [6, 6]);
/// # Ok::<(), cuttle_rules::RulesError>(())
/// ```
pub mod declared {
    pub use super::key::{Bounds, COUNTERS, Field, Key, LIMITS, Presence, Range, Value};
    pub use super::parameters::{EFFECTS, defaults, kind, parameters};
    pub use super::settings::settings;
}

use core::fmt;
use core::hash::{Hash, Hasher};

pub use builder::RulesError;
pub use classic::CLASSIC;
pub use effect::{Destination, Effect, HandLimit, Need, Picker, Targets, Visibility, Whose};
pub(crate) use rule_card::Cards;
pub use rule_card::RuleCard;
pub use settings::RulesBuilder;

use crate::cards::{Card, Player, Rank};
pub(crate) use masks::Masks;
pub(crate) use name::Name;
use settings::Settings;

/// A rule set: the one-off of each rank, the goals, the deal and the limits.
///
/// Every rule set is valid, and no game under it gets stuck. [`RulesBuilder`] makes new ones.
///
/// ```
/// use cuttle_rules::{CLASSIC, Rank};
///
/// assert_eq!(CLASSIC.name(), "classic");
/// assert_eq!(CLASSIC.goals(), [21, 14, 10, 7, 5]);
/// assert_eq!(CLASSIC.effect(Rank::Ten), None);
/// ```
#[derive(Clone, Copy)]
pub struct Rules {
    settings: Settings,
    pub(crate) masks: Masks,
}

impl Rules {
    /// Starts a rule set with no one-offs, and otherwise as [`CLASSIC`].
    pub const fn builder(name: &str) -> RulesBuilder {
        RulesBuilder { settings: Settings { name: Name::new(name), ..Settings::DEFAULT } }
    }

    /// Starts a rule set as a copy of this one. Give it a `name` of its own: the text of a position
    /// says nothing else of its rules.
    pub const fn to_builder(&self, name: &str) -> RulesBuilder {
        RulesBuilder { settings: Settings { name: Name::new(name), ..self.settings } }
    }

    /// The name that positions carry in `rules=`: 1 to 32 of `a-z`, `0-9` and `-`. Two rule sets
    /// may share one, so compare rule sets with `==`.
    #[must_use]
    pub const fn name(&self) -> &str {
        self.settings.name.as_str()
    }

    /// The one-off of this rank, if it has one.
    #[inline]
    #[must_use]
    pub const fn effect(&self, rank: Rank) -> Option<Effect> {
        self.settings.effects[rank.index()]
    }

    /// The points with which `player` wins with 0, 1, 2, 3 and 4 Kings: the [goals](Rules::goals),
    /// less their [head start](Rules::head_start).
    #[inline]
    #[must_use]
    pub const fn goals_of(&self, player: Player) -> [u8; 5] {
        self.settings.goals_of(player)
    }

    #[inline]
    pub(crate) const fn effect_of(&self, card: Card) -> Option<Effect> {
        self.settings.effects[card.index() / 4]
    }

    /// Whether any one-off of the rule set passes `test`.
    pub(crate) fn has_effect(&self, test: impl Fn(Effect) -> bool) -> bool {
        self.settings.effects.into_iter().flatten().any(test)
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        core::ptr::eq(self, other) || self.settings == other.settings
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.settings.hash(hasher);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.settings).finish()
    }
}
