use super::Rules;
use super::effect::{Destination, Effect, HandLimit, Whose};
use super::masks::Masks;
use super::parameters::{COUNT, DOWN_TO, SIFTED, TARGETS};
use super::settings::{DEAL, GOAL, HAND_LIMIT, HEAD_START, PASSES, RulesBuilder, Settings};
use crate::cards::Rank;

impl RulesBuilder {
    /// Sets [`Rules::effect`] for a number rank. An effect's count is 1 to [`Effect::MAX_COUNT`],
    /// at least 2 for [`Effect::Sift`], and at most 2 for [`Effect::Remove`].
    pub const fn effect(mut self, rank: Rank, effect: Option<Effect>) -> RulesBuilder {
        self.settings.effects[rank.index()] = effect;
        self
    }

    /// Checks the rule set and precomputes what move generation reads.
    ///
    /// # Errors
    /// The first setting that is out of range, or that has no clear meaning beside the others.
    pub const fn build(self) -> Result<Rules, RulesError> {
        match self.settings.fault() {
            Some(error) => Err(error),
            None => Ok(Rules { settings: self.settings, masks: Masks::of(&self.settings) }),
        }
    }
}

impl Settings {
    const fn fault(&self) -> Option<RulesError> {
        let mut freezes = false;
        let mut index = 0;
        while index < Rank::ALL.len() {
            if let Some(effect) = self.effects[index] {
                if let Some(error) =
                    effect_fault(Rank::ALL[index], effect, self.jacks_take_permanents)
                {
                    return Some(error);
                }
                freezes |= effect.freezes();
            }
            index += 1;
        }
        let [none, one, two, three, four] = self.goals;
        // A full hand must hold a playable card, and four Jacks and a frozen card may all be idle.
        let playable_hand = 5 + freezes as u8;
        Some(match *self {
            _ if !self.name.is_valid() => RulesError::Name,
            Settings { counter: Some(rank), .. } if !rank.is_number() => {
                RulesError::FaceCardCounter { rank }
            }
            _ if !GOAL.hold(none) => RulesError::Goal,
            _ if one > none || two > one || three > two || four > three => RulesError::RisingGoals,
            _ if !DEAL.hold(self.deal[0]) || !DEAL.hold(self.deal[1]) => RulesError::Deal,
            _ if !HEAD_START.hold(self.head_start[0]) || !HEAD_START.hold(self.head_start[1]) => {
                RulesError::HeadStart
            }
            _ if !PASSES.hold(self.stalemate_passes) => RulesError::StalematePasses,
            _ => match self.hand_limit {
                Some(HandLimit::BarsDrawing(limit)) if limit < playable_hand => {
                    RulesError::StuckHand { min: playable_hand }
                }
                Some(HandLimit::BarsDrawing(limit) | HandLimit::Trims(limit))
                    if !HAND_LIMIT.hold(limit) =>
                {
                    RulesError::HandLimit
                }
                _ => return None,
            },
        })
    }
}

const fn effect_fault(
    rank: Rank,
    effect: Effect,
    jacks_take_permanents: bool,
) -> Option<RulesError> {
    if !rank.is_number() {
        return Some(RulesError::FaceCardEffect { rank });
    }
    let (count, bounds) = match effect {
        Effect::Remove { whose: Whose::Either, to: Destination::HandFrozen, .. } => {
            return Some(RulesError::FreezesOwnCard { rank });
        }
        Effect::Remove { count, .. } if !TARGETS.hold(count) => {
            return Some(RulesError::TargetCount { rank });
        }
        Effect::Remove { count: 2, to: Destination::HandFrozen, .. } => {
            return Some(RulesError::FreezesTwoCards { rank });
        }
        Effect::Remove { count: 2, whose: Whose::Either, .. } if jacks_take_permanents => {
            return Some(RulesError::TwoWinners { rank });
        }
        Effect::Discard { down_to: Some(size), .. } if !DOWN_TO.hold(size) => {
            return Some(RulesError::DownTo { rank });
        }
        Effect::Discard { count, .. }
        | Effect::Draw { count, .. }
        | Effect::PlayFromStock { count, .. } => (count, COUNT),
        Effect::Sift { count } => (count, SIFTED),
        Effect::ScrapPoints {}
        | Effect::ScrapPermanents {}
        | Effect::Remove { .. }
        | Effect::TakeFromScrap { .. }
        | Effect::Steal { .. } => return None,
    };
    if bounds.hold(count) { None } else { Some(RulesError::Count { rank, min: bounds.min }) }
}

/// Why a [`RulesBuilder`] describes no playable game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum RulesError {
    /// The name is empty, too long, or has a character outside `a-z0-9-`.
    #[error("a name is 1 to 32 characters of a-z, 0-9 and -")]
    Name,
    /// The face card `rank` was given a one-off.
    #[error("a {} cannot have a one-off: only the ranks Ace to 10 can", rank.name())]
    FaceCardEffect { rank: Rank },
    /// The face card `rank` was made the counter.
    #[error("a {} cannot be the counter: only the ranks Ace to 10 can", rank.name())]
    FaceCardCounter { rank: Rank },
    /// The count of `rank`'s one-off is below `min` or above [`Effect::MAX_COUNT`].
    #[error("the count of the {}'s one-off must be {min} to {}", rank.name(), Effect::MAX_COUNT)]
    Count { rank: Rank, min: u8 },
    /// The one-off of `rank` discards down to more cards than the deck has.
    #[error(
        "the hand that the {}'s one-off discards down to must be 0 to {} cards",
        rank.name(), DOWN_TO.max
    )]
    DownTo { rank: Rank },
    /// The one-off of `rank` freezes, and may target its own player's cards.
    #[error(
        "the {}'s one-off freezes, so it must target only the opponent's cards: a card is \
         frozen for the turn that follows, and that turn is the opponent's",
        rank.name()
    )]
    FreezesOwnCard { rank: Rank },
    /// The goal without a King is out of range.
    #[error("the goal without a King must be 1 to {}", GOAL.max)]
    Goal,
    /// A King raises the goal.
    #[error("a King must not raise the goal, or one move could make both players win")]
    RisingGoals,
    /// A hand of the deal is too large.
    #[error("the deal must be 0 to {} cards for each player", DEAL.max)]
    Deal,
    /// The passes to a stalemate are out of range.
    #[error("the passes to a stalemate must be 1 to {}", PASSES.max)]
    StalematePasses,
    /// The hand limit is out of range.
    #[error("the hand limit must be 1 to {}", HAND_LIMIT.max)]
    HandLimit,
    /// A limit that bars drawing is below `min`.
    #[error(
        "a hand limit that bars drawing must be at least {min}: a smaller full hand could hold \
         no playable card, and its player would have no move"
    )]
    StuckHand { min: u8 },
    /// A head start is too large.
    #[error("the head start must be 0 to {} points for each player", HEAD_START.max)]
    HeadStart,
    /// The one-off of `rank` removes no target, or more than two.
    #[error("the count of the {}'s one-off must be 1 or 2, since it counts targets", rank.name())]
    TargetCount { rank: Rank },
    /// The one-off of `rank` has two targets, and freezes.
    #[error(
        "the {}'s one-off has two targets, so it cannot freeze: one card is frozen at most",
        rank.name()
    )]
    FreezesTwoCards { rank: Rank },
    /// The one-off of `rank` has two targets of either player, and Jacks take permanents.
    #[error(
        "the {}'s one-off has two targets and Jacks take permanents, so it must target only \
         the opponent's cards, or one move could make both players win",
        rank.name()
    )]
    TwoWinners { rank: Rank },
}
