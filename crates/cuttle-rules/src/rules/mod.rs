//! The rule table: all that differs between rule sets, as data.

mod builder;
mod card;
mod classic;
mod effect;
mod masks;
mod name;

use core::fmt;
use core::hash::{Hash, Hasher};

pub use builder::{RulesBuilder, RulesError};
pub use card::RuleCard;
pub use classic::CLASSIC;
pub use effect::{Destination, Effect, HandLimit, Need, Picker, Targets, Visibility, Whose};

use crate::cards::{Card, Rank};
pub(crate) use masks::Masks;
pub(crate) use name::Name;

/// A rule set: the one-off of each rank, the goals, the deal and the limits.
///
/// Every table is valid, and no game under it gets stuck. [`RulesBuilder`] makes new ones.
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

/// What a table's author chooses. The rest of [`Rules`] follows from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Settings {
    name: Name,
    /// By rank. Face cards have a place so that the builder can say what is wrong with them.
    effects: [Option<Effect>; 13],
    counter: Option<Rank>,
    counter_costs_turn: bool,
    goals: [u8; 5],
    jacks_take_permanents: bool,
    queens_stop_counters: bool,
    queens_protect_themselves: bool,
    queens_protect_queens: bool,
    glasses_show_looks: bool,
    glasses_pick: bool,
    deal: [u8; 2],
    stalemate_passes: u8,
    empty_stock_shows_hands: bool,
    hand_limit: Option<HandLimit>,
}

impl Rules {
    /// Starts a table with no one-offs, and otherwise as [`CLASSIC`].
    pub const fn builder(name: &str) -> RulesBuilder {
        RulesBuilder::new(name)
    }

    /// Starts a table as a copy of this one. Give it a `name` of its own: the text of a position
    /// says nothing else of its rules.
    pub const fn to_builder(&self, name: &str) -> RulesBuilder {
        RulesBuilder { settings: Settings { name: Name::new(name), ..self.settings } }
    }

    /// The name that positions carry in `rules=`: 1 to 32 of `a-z`, `0-9` and `-`. Two tables
    /// may share one, so compare tables with `==`.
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

    #[inline]
    pub(crate) const fn effect_of(&self, card: Card) -> Option<Effect> {
        self.settings.effects[card.index() / 4]
    }

    /// The rank that counters one-offs, if any does.
    #[inline]
    #[must_use]
    pub const fn counter(&self) -> Option<Rank> {
        self.settings.counter
    }

    /// Whether stopping a one-off uses up a turn, so that the one-off's player moves again.
    #[inline]
    #[must_use]
    pub const fn counter_costs_turn(&self) -> bool {
        self.settings.counter_costs_turn
    }

    /// The points that win with 0, 1, 2, 3 and 4 Kings.
    #[inline]
    #[must_use]
    pub const fn goals(&self) -> [u8; 5] {
        self.settings.goals
    }

    /// Whether a Jack may take glasses, Queens and Kings as well as point cards.
    #[inline]
    #[must_use]
    pub const fn jacks_take_permanents(&self) -> bool {
        self.settings.jacks_take_permanents
    }

    /// Whether a Queen bars the other player from countering.
    #[inline]
    #[must_use]
    pub const fn queens_stop_counters(&self) -> bool {
        self.settings.queens_stop_counters
    }

    /// Whether a Queen protects herself, and a Jack that sits on her.
    #[inline]
    #[must_use]
    pub const fn queens_protect_themselves(&self) -> bool {
        self.settings.queens_protect_themselves
    }

    /// Whether a Queen protects her controller's other Queens.
    #[inline]
    #[must_use]
    pub const fn queens_protect_queens(&self) -> bool {
        self.settings.queens_protect_queens
    }

    /// Whether glasses show the cards of the stock that the opponent looks at in private.
    #[inline]
    #[must_use]
    pub const fn glasses_show_looks(&self) -> bool {
        self.settings.glasses_show_looks
    }

    /// Whether glasses turn the blind pick of [`Picker::Player`] into a choice.
    #[inline]
    #[must_use]
    pub const fn glasses_pick(&self) -> bool {
        self.settings.glasses_pick
    }

    /// The cards dealt to player 1 and to player 2.
    #[inline]
    #[must_use]
    pub const fn deal(&self) -> [u8; 2] {
        self.settings.deal
    }

    /// How many passes in a row are a stalemate.
    #[inline]
    #[must_use]
    pub const fn stalemate_passes(&self) -> u8 {
        self.settings.stalemate_passes
    }

    /// Whether both hands are public while the stock is empty.
    #[inline]
    #[must_use]
    pub const fn empty_stock_shows_hands(&self) -> bool {
        self.settings.empty_stock_shows_hands
    }

    /// The limit on a hand, if there is one.
    #[inline]
    #[must_use]
    pub const fn hand_limit(&self) -> Option<HandLimit> {
        self.settings.hand_limit
    }

    /// Whether any one-off of the table passes `test`.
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
