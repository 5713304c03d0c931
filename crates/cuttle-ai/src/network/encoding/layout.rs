//! Named groups of features, and the rows of weights that each feature stands for.
//!
//! Stored weights are found by the name of their group, and a row that a file lacks is zero. So a
//! group may be added or grow at its end, and so may the list of traits. Nothing else may change.

use cuttle_rules::{Rank, Rules};

use super::traits::{self, TRAITS};

/// The number of a feature. Zero is none, and has no weights.
pub(crate) type Feature = u16;

const RANKS: usize = Rank::ALL.len();
/// A first card of a rank has one set of rows for its traits, and further cards another.
const COPIES: usize = 2;

/// How the features of a group share weights.
#[derive(Clone, Copy)]
pub(super) enum Values {
    /// This many, each with a row of its own. A larger value counts as the last.
    Plain(usize),
    /// One for each rank, with the rows of that rank's traits too.
    Ranks,
    /// As `Ranks` for each of one to four cards, with the rows of one card fewer too.
    Counts,
    /// One that is always on. It has a bias, and a row for each setting of the rule set that is on.
    Table,
}

/// A run of features. One that has two `sides` alternates the player's with the opponent's.
#[derive(Clone, Copy)]
pub(super) struct Group {
    name: &'static str,
    start: usize,
    values: Values,
    sides: usize,
}

impl Group {
    pub(super) const NONE: Group = Group { name: "", start: 0, values: Values::Table, sides: 1 };

    pub(super) const fn then(self, name: &'static str, values: Values, sides: usize) -> Group {
        Group { name, start: self.end(), values, sides }
    }

    const fn len(self) -> usize {
        match self.values {
            Values::Plain(len) => len,
            Values::Ranks => RANKS,
            Values::Counts => 4 * RANKS,
            Values::Table => 1,
        }
    }

    const fn end(self) -> usize {
        self.start + self.len() * self.sides
    }

    /// The feature for `value` on this `side`, 0 or 1.
    #[inline(always)]
    pub(super) fn of(self, side: usize, value: usize) -> Feature {
        (self.start + value.min(self.len() - 1) * self.sides + side) as Feature
    }

    #[inline(always)]
    pub(super) fn at(self, value: usize) -> Feature {
        self.of(0, value)
    }

    /// Each feature's own row comes first, then the rows that are shared.
    fn rows(self) -> usize {
        let shared = match self.values {
            Values::Plain(_) => 0,
            Values::Ranks => TRAITS,
            Values::Counts => TRAITS * COPIES,
            Values::Table => traits::TABLE_ROWS,
        };
        (self.len() + shared) * self.sides
    }

    /// The rows of the feature for `value`, counted from the group's first and for one side.
    fn rows_of(self, rules: &Rules, value: usize) -> Vec<usize> {
        let (cards, rank) = (value / RANKS, Rank::ALL[value % RANKS]);
        let shared = |row: usize| self.len() + row;
        let mut rows = vec![value];
        match self.values {
            Values::Plain(_) => {}
            Values::Ranks => rows.extend(traits::of_rank(rules, rank).map(shared)),
            Values::Counts => {
                let copy = cards.min(COPIES - 1);
                rows.extend(traits::of_rank(rules, rank).map(|it| shared(it * COPIES + copy)));
                if cards > 0 {
                    rows.extend(self.rows_of(rules, value - RANKS));
                }
            }
            Values::Table => rows.extend(traits::of_table(rules).map(shared)),
        }
        rows
    }
}

/// Declares constants for groups that follow the group `$previous`, and a `$list` of them.
macro_rules! groups {
    ($list:ident after $previous:expr; $($(#[$doc:meta])* $name:ident: $values:expr, $sides:expr;)*) => {
        groups!(@chain $previous; $($(#[$doc])* $name: $values, $sides;)*);
        const $list: &[Group] = &[$($name),*];
    };
    (@chain $previous:expr;) => {};
    (@chain $previous:expr; $(#[$doc:meta])* $name:ident: $values:expr, $sides:expr; $($rest:tt)*) => {
        $(#[$doc])*
        const $name: Group = $previous.then(stringify!($name), $values, $sides);
        groups!(@chain $name; $($rest)*);
    };
}
pub(super) use groups;

/// All the features on one side of a network: its inputs, or its outputs.
#[derive(Clone, Copy)]
pub(crate) struct Layout(pub(super) &'static [&'static [Group]]);

impl Layout {
    fn groups(self) -> impl Iterator<Item = Group> {
        self.0.iter().copied().flatten().copied()
    }

    /// Each group's name, and how many rows of weights it has, in the order of the rows.
    pub(crate) fn blocks(self) -> impl Iterator<Item = (String, usize)> {
        self.groups().map(|group| (group.name.to_ascii_lowercase(), group.rows()))
    }

    pub(crate) fn rows(self) -> usize {
        self.groups().map(Group::rows).sum()
    }

    /// For each feature, the rows whose sum it is under these `rules`.
    pub(crate) fn links(self, rules: &Rules) -> Vec<Vec<u16>> {
        let (mut links, mut first) = (vec![Vec::new()], 0);
        for group in self.groups() {
            for value in 0..group.len() {
                let rows = group.rows_of(rules, value);
                let on =
                    |side| rows.iter().map(move |row| (first + row * group.sides + side) as u16);
                links.extend((0..group.sides).map(|side| on(side).collect()));
            }
            first += group.rows();
        }
        links
    }
}
