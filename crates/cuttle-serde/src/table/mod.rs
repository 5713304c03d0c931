//! A whole rule table as plain data: what a stored value carries, and what a house-rule file says.

#[cfg(feature = "toml")]
pub mod house_rules;
mod keyed;
mod oneoff;
mod ranks;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeMap;

use cuttle_rules::{Rank, Rules, RulesError};

use keyed::keyed;
use oneoff::OneOff;
use words::{Counter, HandLimit, NumberRank};

keyed! {
    /// A rule table. Only `name` is required: a setting that is left out is as in `classic`, and
    /// a rank that is left out has no one-off.
    struct Table {
        /// 1 to 32 of `a-z`, `0-9` and `-`.
        name: String,
        /// The cards dealt to player 1 and to player 2.
        deal: [u8; 2],
        /// The points that win with 0, 1, 2, 3 and 4 Kings.
        goals: [u8; 5],
        /// How many passes in a row are a stalemate.
        stalemate_passes: u8,
        /// The limit on a hand.
        hand_limit: HandLimit,
        /// Whether both hands are public while the stock is empty.
        empty_stock_shows_hands: bool,
        /// The rank that counters one-offs.
        counter: Counter,
        /// Whether the player whose one-off is stopped moves again.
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
        /// Whether glasses turn a blind pick from the opponent's hand into a choice.
        glasses_pick: bool,
        /// The one-off of each rank.
        oneoffs: BTreeMap<NumberRank, OneOff> => "ranks::each_once",
    }
}

impl From<&Rules> for Table {
    fn from(rules: &Rules) -> Table {
        let oneoff = |rank| Some((NumberRank::of(rank)?, rules.effect(rank)?.into()));
        Table {
            name: Some(rules.name().to_owned()),
            deal: Some(rules.deal()),
            goals: Some(rules.goals()),
            stalemate_passes: Some(rules.stalemate_passes()),
            hand_limit: HandLimit::of(rules.hand_limit()),
            empty_stock_shows_hands: Some(rules.empty_stock_shows_hands()),
            counter: Counter::of(rules.counter()),
            counter_costs_turn: Some(rules.counter_costs_turn()),
            jacks_take_permanents: Some(rules.jacks_take_permanents()),
            queens_stop_counters: Some(rules.queens_stop_counters()),
            queens_protect_themselves: Some(rules.queens_protect_themselves()),
            queens_protect_queens: Some(rules.queens_protect_queens()),
            glasses_show_looks: Some(rules.glasses_show_looks()),
            glasses_pick: Some(rules.glasses_pick()),
            oneoffs: Some(Rank::NUMBERS.into_iter().filter_map(oneoff).collect()),
        }
    }
}

impl TryFrom<Table> for Rules {
    type Error = TableError;

    fn try_from(table: Table) -> Result<Rules, TableError> {
        table.over(None)
    }
}

impl Table {
    /// Lays these settings over `base`, or over a table with no one-offs, and checks the result.
    fn over(self, base: Option<&Rules>) -> Result<Rules, TableError> {
        let name = self.name.ok_or(TableError::MissingName)?;
        let mut builder = base.map_or(Rules::builder(&name), |base| base.to_builder(&name));
        macro_rules! set {
            ($($key:ident $(.$convert:ident())?),*) => {$(
                if let Some(value) = self.$key {
                    builder = builder.$key(value$(.$convert())?);
                }
            )*};
        }
        set!(deal, goals, stalemate_passes, hand_limit.limit(), empty_stock_shows_hands);
        set!(counter.rank(), counter_costs_turn, jacks_take_permanents);
        set!(queens_stop_counters, queens_protect_themselves, queens_protect_queens);
        set!(glasses_show_looks, glasses_pick);
        for (rank, oneoff) in self.oneoffs.into_iter().flatten() {
            builder = builder.effect(rank.into(), oneoff.into_effect(rank.into())?);
        }
        Ok(builder.build()?)
    }
}

/// Why a table describes no rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum TableError {
    /// There is no `name`.
    #[error("the table needs a `name`")]
    MissingName,
    /// The one-off of `rank` lacks `key`.
    #[error("the {rank}'s one-off needs `{key}`")]
    MissingParameter { rank: Rank, key: &'static str },
    /// The one-off of `rank` has `key`, which its `effect` does not take.
    #[error("the {rank}'s one-off is `{effect}`, which takes no `{key}`")]
    StrayParameter { rank: Rank, effect: &'static str, key: &'static str },
    /// A setting is out of range, or has no clear meaning beside the others.
    #[error(transparent)]
    Rules(#[from] RulesError),
}
