/// What a one-off does when it resolves.
///
/// Build one with a constructor, and read one with `match`. Only this crate can write a variant
/// out, so an effect can gain a parameter without breaking your code.
///
/// ```
/// use cuttle_rules::{CLASSIC, Effect, Rank};
///
/// assert_eq!(CLASSIC.effect(Rank::Five), Some(Effect::draw(2)));
/// assert!(matches!(CLASSIC.effect(Rank::Four), Some(Effect::Discard { count: 2, .. })));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// Scraps all point cards of both players, with their Jacks.
    #[non_exhaustive]
    ScrapPoints {},
    /// Scraps all permanents and Jacks. Each point card goes back to whoever played it.
    #[non_exhaustive]
    ScrapPermanents {},
    /// Takes one target out of play, or two. Any Jacks on a target are scrapped.
    #[non_exhaustive]
    Remove {
        /// The kind of card that it may target.
        targets: Targets,
        /// Whose cards it may target.
        whose: Whose,
        /// Where the target goes.
        to: Destination,
        /// How many targets it must have: 1 or 2. A second is named with `take`, before the chain
        /// opens, and is on another stack than the first.
        count: u8,
    },
    /// The player takes a card from the scrap into their hand.
    #[non_exhaustive]
    TakeFromScrap {
        /// Whether a card of the one-off's own rank may be taken.
        own_rank: bool,
    },
    /// Cards of the opponent's hand are scrapped, one a move.
    #[non_exhaustive]
    Discard {
        /// How many, if the hand is that large.
        count: u8,
        /// Who picks them.
        picker: Picker,
        /// After those, the opponent discards by choice until they hold no more than this.
        down_to: Option<u8>,
    },
    /// The player draws.
    #[non_exhaustive]
    Draw {
        /// How many cards, if the stock has them.
        count: u8,
        /// Whether the player first discards a card, if they hold one.
        discard_first: bool,
    },
    /// The player looks at the top of the stock and plays one of those cards at once.
    #[non_exhaustive]
    PlayFromStock {
        /// How many cards are looked at.
        count: u8,
        /// Who sees them.
        visibility: Visibility,
    },
    /// The player looks at the top of the stock, leaves one card there and takes the others.
    /// If the stock is too short, they take all of it.
    #[non_exhaustive]
    Sift {
        /// How many cards are looked at.
        count: u8,
    },
    /// The player takes a card from the opponent's hand.
    #[non_exhaustive]
    Steal {
        /// Who picks it.
        picker: Picker,
    },
}

impl Effect {
    /// The most cards that one effect may draw, discard or look at.
    pub const MAX_COUNT: u8 = 8;

    /// [`Effect::ScrapPoints`].
    #[must_use]
    pub const fn scrap_points() -> Effect {
        Effect::ScrapPoints {}
    }

    /// [`Effect::ScrapPermanents`].
    #[must_use]
    pub const fn scrap_permanents() -> Effect {
        Effect::ScrapPermanents {}
    }

    /// [`Effect::Remove`], of one target.
    #[must_use]
    pub const fn remove(targets: Targets, whose: Whose, to: Destination) -> Effect {
        Effect::Remove { targets, whose, to, count: 1 }
    }

    /// [`Effect::Remove`], of two targets.
    #[must_use]
    pub const fn remove_two(targets: Targets, whose: Whose, to: Destination) -> Effect {
        Effect::Remove { targets, whose, to, count: 2 }
    }

    /// [`Effect::TakeFromScrap`], of any card.
    #[must_use]
    pub const fn take_from_scrap() -> Effect {
        Effect::TakeFromScrap { own_rank: true }
    }

    /// [`Effect::TakeFromScrap`], of a card whose rank is not the one-off's.
    #[must_use]
    pub const fn take_other_rank_from_scrap() -> Effect {
        Effect::TakeFromScrap { own_rank: false }
    }

    /// [`Effect::Discard`] of a fixed number of cards.
    #[must_use]
    pub const fn discard(count: u8, picker: Picker) -> Effect {
        Effect::Discard { count, picker, down_to: None }
    }

    /// [`Effect::Discard`] of a fixed number of cards, and then down to a size of hand.
    #[must_use]
    pub const fn discard_down_to(count: u8, picker: Picker, down_to: u8) -> Effect {
        Effect::Discard { count, picker, down_to: Some(down_to) }
    }

    /// [`Effect::Draw`], at no cost.
    #[must_use]
    pub const fn draw(count: u8) -> Effect {
        Effect::Draw { count, discard_first: false }
    }

    /// [`Effect::Draw`], after a discard.
    #[must_use]
    pub const fn discard_and_draw(count: u8) -> Effect {
        Effect::Draw { count, discard_first: true }
    }

    /// [`Effect::PlayFromStock`].
    #[must_use]
    pub const fn play_from_stock(count: u8, visibility: Visibility) -> Effect {
        Effect::PlayFromStock { count, visibility }
    }

    /// [`Effect::Sift`].
    #[must_use]
    pub const fn sift(count: u8) -> Effect {
        Effect::Sift { count }
    }

    /// [`Effect::Steal`].
    #[must_use]
    pub const fn steal(picker: Picker) -> Effect {
        Effect::Steal { picker }
    }

    /// What must be there for the one-off to be played, if anything.
    #[must_use]
    pub const fn need(self) -> Option<Need> {
        Some(match self {
            Effect::ScrapPoints {} | Effect::ScrapPermanents {} => return None,
            Effect::Remove { .. } => Need::Target,
            Effect::TakeFromScrap { own_rank: true } => Need::Scrap,
            Effect::TakeFromScrap { own_rank: false } => Need::OtherRankInScrap,
            Effect::Discard { .. } | Effect::Steal { .. } => Need::OpponentsHand,
            Effect::Draw { .. } | Effect::PlayFromStock { .. } | Effect::Sift { .. } => Need::Stock,
        })
    }

    /// The kind of card that it targets, and whose.
    pub(crate) const fn aim(self) -> Option<(Targets, Whose)> {
        use Effect::*;
        match self {
            Remove { targets, whose, .. } => Some((targets, whose)),
            ScrapPoints {} | ScrapPermanents {} | TakeFromScrap { .. } | Discard { .. } => None,
            Draw { .. } | PlayFromStock { .. } | Sift { .. } | Steal { .. } => None,
        }
    }

    /// Who picks the cards that it takes from the opponent's hand.
    #[inline(always)]
    pub(crate) const fn picker(self) -> Option<Picker> {
        use Effect::*;
        match self {
            Discard { picker, .. } | Steal { picker } => Some(picker),
            ScrapPoints {} | ScrapPermanents {} | Remove { .. } | TakeFromScrap { .. } => None,
            Draw { .. } | PlayFromStock { .. } | Sift { .. } => None,
        }
    }

    /// How many cards of the stock it looks at, and who sees them.
    #[inline(always)]
    pub(crate) const fn look(self) -> Option<(u8, Visibility)> {
        use Effect::*;
        match self {
            PlayFromStock { count, visibility } => Some((count, visibility)),
            Sift { count } => Some((count, Visibility::Private)),
            ScrapPoints {} | ScrapPermanents {} | Remove { .. } | TakeFromScrap { .. } => None,
            Discard { .. } | Draw { .. } | Steal { .. } => None,
        }
    }

    pub(crate) const fn freezes(self) -> bool {
        matches!(self, Effect::Remove { to: Destination::HandFrozen, .. })
    }
}

/// What a one-off acts on. Without it, the one-off cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Need {
    /// A card in play that it may target.
    Target,
    /// A card in the scrap.
    Scrap,
    /// A card in the scrap whose rank is not the one-off's.
    OtherRankInScrap,
    /// A card in the opponent's hand.
    OpponentsHand,
    /// A card in the stock.
    Stock,
}

/// Completes "it needs …".
impl core::fmt::Display for Need {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(match self {
            Need::Target => "a target",
            Need::Scrap => "a card in the scrap",
            Need::OtherRankInScrap => "a card of another rank in the scrap",
            Need::OpponentsHand => "a card in the opponent's hand",
            Need::Stock => "a card in the stock",
        })
    }
}

/// The kind of card in play that may be targeted. Of a stack of Jacks, only the top one ever is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Targets {
    /// Glasses, Queens, Kings and Jacks.
    Permanents,
    /// Point cards.
    Points,
    /// Both kinds.
    Any,
}

/// Whose cards may be targeted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Whose {
    /// Either player's.
    Either,
    /// Only the opponent's.
    Opponent,
}

/// Where a removed card goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Destination {
    /// To the scrap.
    Scrap,
    /// To the hand of whoever controlled it.
    Hand,
    /// To that hand, where it cannot be played as its holder's next turn move.
    HandFrozen,
    /// On top of the stock.
    Stock,
}

/// Who picks a card from the opponent's hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Picker {
    /// The opponent, who holds the cards.
    Opponent,
    /// Chance.
    Chance,
    /// The one-off's player. They pick blind, so it is a move of chance, unless they control
    /// glasses and [glasses pick](crate::Rules::glasses_pick).
    Player,
}

/// Who sees the cards that a one-off looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Visibility {
    /// Everyone.
    Public,
    /// Its player, and an opponent whose [glasses show looks](crate::Rules::glasses_show_looks).
    Private,
}

/// A limit on the size of a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HandLimit {
    /// A player who holds this many cards cannot draw, and [`Effect::Draw`] stops there.
    /// Cards that come to the hand in other ways may pass the limit.
    BarsDrawing(u8),
    /// A player who ends their turn with more cards discards down to this many first.
    Trims(u8),
}
