//! The words of a table. A binary format stores a word as its place in the list, so a new word
//! goes at the end.

use serde::{Deserialize, Serialize};

/// A value that is one of a few words.
pub(crate) trait Word: Copy + PartialEq + 'static {
    /// Every value, with its spelling.
    const ALL: &[(&str, Self)];

    fn spelling(self) -> &'static str {
        Self::ALL.iter().find(|(_, word)| *word == self).map_or("", |(spelling, _)| spelling)
    }
}

/// Defines a [`Word`]. With `for`, it mirrors the engine's enum of the same variants.
macro_rules! words {
    ($(#[$doc:meta])* $Name:ident { $($Variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
        pub(crate) enum $Name {
            $(#[serde(rename = $word)] $Variant,)*
        }

        impl Word for $Name {
            const ALL: &[(&str, $Name)] = &[$(($word, $Name::$Variant),)*];
        }
    };
    ($(#[$doc:meta])* $Name:ident for $Engine:ident { $($Variant:ident = $word:literal,)* }) => {
        words!($(#[$doc])* $Name { $($Variant = $word,)* });

        impl $Name {
            pub(super) fn of(value: cuttle_rules::$Engine) -> Option<$Name> {
                match value {
                    $(cuttle_rules::$Engine::$Variant => Some($Name::$Variant),)*
                    _ => None,
                }
            }
        }

        impl From<$Name> for cuttle_rules::$Engine {
            fn from(word: $Name) -> cuttle_rules::$Engine {
                match word {
                    $($Name::$Variant => cuttle_rules::$Engine::$Variant,)*
                }
            }
        }
    };
}

words! {
    /// What a one-off does.
    EffectKind {
        None = "none",
        ScrapPoints = "scrap-points",
        ScrapPermanents = "scrap-permanents",
        Remove = "remove",
        TakeFromScrap = "take-from-scrap",
        Discard = "discard",
        Draw = "draw",
        PlayFromStock = "play-from-stock",
        Sift = "sift",
        Steal = "steal",
    }
}

words! {
    /// The kind of card in play that a one-off may target.
    Targets for Targets { Permanents = "permanents", Points = "points", Any = "any", }
}

words! {
    /// Whose cards a one-off may target.
    Whose for Whose { Either = "either", Opponent = "opponent", }
}

words! {
    /// Where a removed card goes.
    Destination for Destination {
        Scrap = "scrap", Hand = "hand", HandFrozen = "hand-frozen", Stock = "stock",
    }
}

words! {
    /// Who picks a card from the opponent's hand.
    Picker for Picker { Opponent = "opponent", Chance = "chance", Player = "player", }
}

words! {
    /// Who sees the cards that a one-off looks at.
    Visibility for Visibility { Public = "public", Private = "private", }
}

words! {
    /// The rank of a number card.
    NumberRank for Rank {
        Ace = "A", Two = "2", Three = "3", Four = "4", Five = "5",
        Six = "6", Seven = "7", Eight = "8", Nine = "9", Ten = "T",
    }
}

words! {
    /// The rank that counters one-offs.
    Counter {
        None = "none", Ace = "A", Two = "2", Three = "3", Four = "4", Five = "5",
        Six = "6", Seven = "7", Eight = "8", Nine = "9", Ten = "T",
    }
}

impl Counter {
    pub(super) fn of(rank: Option<cuttle_rules::Rank>) -> Option<Counter> {
        Counter::ALL.iter().map(|&(_, counter)| counter).find(|counter| counter.rank() == rank)
    }

    pub(super) fn rank(self) -> Option<cuttle_rules::Rank> {
        let same = NumberRank::ALL.iter().find(|(spelling, _)| *spelling == self.spelling());
        same.map(|&(_, rank)| rank.into())
    }
}

/// The limit on a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum HandLimit {
    /// A hand may be of any size.
    None,
    /// A player who holds this many cards cannot draw.
    BarsDrawing(u8),
    /// A player who ends their turn with more cards discards down to this many.
    Trims(u8),
}

impl HandLimit {
    pub(super) fn of(limit: Option<cuttle_rules::HandLimit>) -> Option<HandLimit> {
        match limit {
            None => Some(HandLimit::None),
            Some(cuttle_rules::HandLimit::BarsDrawing(size)) => Some(HandLimit::BarsDrawing(size)),
            Some(cuttle_rules::HandLimit::Trims(size)) => Some(HandLimit::Trims(size)),
            Some(_) => None,
        }
    }

    pub(super) fn limit(self) -> Option<cuttle_rules::HandLimit> {
        match self {
            HandLimit::None => None,
            HandLimit::BarsDrawing(size) => Some(cuttle_rules::HandLimit::BarsDrawing(size)),
            HandLimit::Trims(size) => Some(cuttle_rules::HandLimit::Trims(size)),
        }
    }
}
