//! Each setting of a rule set: its default, its declaration, its getter and its setter.
//!
//! The build fails, or the linter does, until a new field of [`Settings`] has all four, and words
//! on the rule card. The stored forms, the schema and `arbitrary` read the declarations.

use alloc::vec;
use alloc::vec::Vec;

use super::Rules;
use super::effect::{Effect, HandLimit};
use super::key::Presence::{Optional, Written};
use super::key::{Bounds, Field, Range};
use super::name::Name;
use crate::cards::{Card, Player, Rank};

/// No goal is above all the points in the deck.
pub(super) const GOAL: Bounds = Bounds { min: 1, max: 220 };
pub(super) const DEAL: Bounds = Bounds { min: 0, max: Card::COUNT as u8 / 2 };
pub(super) const HEAD_START: Bounds = Bounds { min: 0, max: 20 };
pub(super) const PASSES: Bounds = Bounds { min: 1, max: 10 };
pub(super) const HAND_LIMIT: Bounds = Bounds { min: 1, max: Card::COUNT as u8 };

/// Makes a [`Rules`], at compile time or at run time. Each setter has the name of the getter that
/// describes it, and [`build`](RulesBuilder::build) checks the whole.
///
/// ```
/// use cuttle_rules::{CLASSIC, Effect, Rank, State};
///
/// let rules = CLASSIC.to_builder("big-five").effect(Rank::Five, Some(Effect::draw(3))).build()?;
/// assert!(State::deal(&rules, 1).to_string().starts_with("rules=big-five"));
/// # Ok::<(), cuttle_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct RulesBuilder {
    pub(super) settings: Settings,
}

/// What a rule set's author chooses. The rest of [`Rules`] follows from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Settings {
    pub(super) name: Name,
    /// By rank. Face cards have a place so that the builder can say what is wrong with them.
    pub(super) effects: [Option<Effect>; 13],
    pub(super) deal: [u8; 2],
    pub(super) goals: [u8; 5],
    pub(super) stalemate_passes: u8,
    pub(super) hand_limit: Option<HandLimit>,
    pub(super) empty_stock_shows_hands: bool,
    pub(super) counter: Option<Rank>,
    pub(super) counter_costs_turn: bool,
    pub(super) jacks_take_permanents: bool,
    pub(super) queens_stop_counters: bool,
    pub(super) queens_protect_themselves: bool,
    pub(super) queens_protect_queens: bool,
    pub(super) glasses_show_looks: bool,
    pub(super) glasses_pick: bool,
    pub(super) head_start: [u8; 2],
    pub(super) forced_jack: bool,
}

impl Settings {
    pub(super) const DEFAULT: Settings = Settings {
        name: Name::new(""),
        effects: [None; 13],
        deal: [5, 6],
        goals: [21, 14, 10, 7, 5],
        stalemate_passes: 3,
        hand_limit: None,
        empty_stock_shows_hands: false,
        counter: Some(Rank::Two),
        counter_costs_turn: false,
        jacks_take_permanents: false,
        queens_stop_counters: true,
        queens_protect_themselves: false,
        queens_protect_queens: true,
        glasses_show_looks: false,
        glasses_pick: false,
        head_start: [0, 0],
        forced_jack: false,
    };

    /// A head start brings no goal below 1, so that nobody has won at the deal.
    pub(super) const fn goals_of(&self, player: Player) -> [u8; 5] {
        let (mut goals, mut kings) = (self.goals, 0);
        while kings < goals.len() && goals[kings] > 0 {
            goals[kings] = 1 + (goals[kings] - 1).saturating_sub(self.head_start[player.index()]);
            kings += 1;
        }
        goals
    }
}

/// The settings of `table`, in the order in which they are written. Those of [`Rules::builder`]
/// have the defaults. The codes 0 and 14 are taken, by the name and the one-offs.
#[rustfmt::skip]
pub fn settings(table: &mut RulesBuilder) -> Vec<Field<'_>> {
    let Settings {
        name: _, effects: _, deal, goals, stalemate_passes, hand_limit, empty_stock_shows_hands,
        counter, counter_costs_turn, jacks_take_permanents, queens_stop_counters,
        queens_protect_themselves, queens_protect_queens, glasses_show_looks, glasses_pick,
        head_start, forced_jack,
    } = &mut table.settings;
    vec![
        Field::new((1, "deal"), deal, Range::Pair(DEAL), Written,
            "The cards dealt to player 1 and to player 2."),
        Field::new((2, "goals"), goals, Range::Goals(GOAL), Written,
            "The points that win with 0, 1, 2, 3 and 4 Kings."),
        Field::new((3, "stalemate_passes"), stalemate_passes, Range::Number(PASSES), Written,
            "How many passes in a row are a stalemate."),
        Field::new((4, "hand_limit"), hand_limit, Range::Limit(HAND_LIMIT), Written,
            "The size of hand that cannot draw, or that a player discards down to after a turn."),
        Field::new((5, "empty_stock_shows_hands"), empty_stock_shows_hands, Range::Switch, Written,
            "Whether both hands are public while the stock is empty."),
        Field::new((6, "counter"), counter, Range::Counter, Written,
            "The rank that counters one-offs."),
        Field::new((7, "counter_costs_turn"), counter_costs_turn, Range::Switch, Written,
            "Whether the player whose one-off is stopped moves again."),
        Field::new((8, "jacks_take_permanents"), jacks_take_permanents, Range::Switch, Written,
            "Whether a Jack may take glasses, Queens and Kings as well as point cards."),
        Field::new((9, "queens_stop_counters"), queens_stop_counters, Range::Switch, Written,
            "Whether a Queen bars the other player from countering."),
        Field::new((10, "queens_protect_themselves"), queens_protect_themselves, Range::Switch,
            Written, "Whether a Queen protects herself, and a Jack that sits on her."),
        Field::new((11, "queens_protect_queens"), queens_protect_queens, Range::Switch, Written,
            "Whether a Queen protects her controller's other Queens."),
        Field::new((12, "glasses_show_looks"), glasses_show_looks, Range::Switch, Written,
            "Whether glasses show the cards of the stock that the opponent looks at in private."),
        Field::new((13, "glasses_pick"), glasses_pick, Range::Switch, Written,
            "Whether glasses turn a blind pick from the opponent's hand into a choice."),
        Field::new((15, "head_start"), head_start, Range::Pair(HEAD_START), Optional,
            "The points by which each goal of player 1 and of player 2 is lower, down to 1."),
        Field::new((16, "forced_jack"), forced_jack, Range::Switch, Optional,
            "Whether a Jack from the stock that has no other play goes on its player's own card."),
    ]
}

/// Gives each setting a getter and a setter of its name. One that is left out fails the build.
macro_rules! accessors {
    ($($(#[$doc:meta])* $setting:ident: $Type:ty,)*) => {
        const _: () = { let Settings { name: _, effects: _, $($setting: _),* } = Settings::DEFAULT; };

        impl Rules {$(
            $(#[$doc])*
            #[inline]
            #[must_use]
            pub const fn $setting(&self) -> $Type {
                self.settings.$setting
            }
        )*}

        impl RulesBuilder {$(
            #[doc = concat!("Sets [`Rules::", stringify!($setting), "`].")]
            pub const fn $setting(mut self, $setting: $Type) -> RulesBuilder {
                self.settings.$setting = $setting;
                self
            }
        )*}
    };
}

accessors! {
    /// The cards dealt to player 1 and to player 2. Each is 0 to 26.
    deal: [u8; 2],
    /// The points that win with 0, 1, 2, 3 and 4 Kings. The first is 1 to 220, and none is above
    /// the one before it. [`Rules::goals_of`] takes a player's head start off them.
    goals: [u8; 5],
    /// How many passes in a row are a stalemate: 1 to 10.
    stalemate_passes: u8,
    /// The limit on a hand, if there is one. It is at most 52. One that trims is at least 1. One
    /// that bars drawing is at least 5, or 6 in a rule set that freezes.
    hand_limit: Option<HandLimit>,
    /// Whether both hands are public while the stock is empty.
    empty_stock_shows_hands: bool,
    /// The number rank that counters one-offs, if any does.
    counter: Option<Rank>,
    /// Whether stopping a one-off uses up a turn, so that the one-off's player moves again.
    counter_costs_turn: bool,
    /// Whether a Jack may take glasses, Queens and Kings as well as point cards.
    jacks_take_permanents: bool,
    /// Whether a Queen bars the other player from countering.
    queens_stop_counters: bool,
    /// Whether a Queen protects herself, and a Jack that sits on her.
    queens_protect_themselves: bool,
    /// Whether a Queen protects her controller's other Queens.
    queens_protect_queens: bool,
    /// Whether glasses show the cards of the stock that the opponent looks at in private.
    glasses_show_looks: bool,
    /// Whether glasses turn the blind pick of [`Picker::Player`](crate::Picker) into a choice.
    glasses_pick: bool,
    /// The points by which each goal of player 1 and of player 2 is lower. Each is 0 to 20, and
    /// brings no goal below 1.
    head_start: [u8; 2],
    /// Whether a Jack from the stock goes on a point card of its own player, which changes sides,
    /// when no card that is looked at has another play. Otherwise it is discarded.
    forced_jack: bool,
}
