//! One rank's one-off.

use cuttle_rules::{Effect, Rank};

use super::TableError;
use super::keyed::keyed;
use super::words::{Destination, EffectKind, Picker, Targets, Visibility, Whose, Word};

keyed! {
    /// An effect, and those parameters that it takes.
    struct OneOff {
        /// What the one-off does. Required.
        effect: EffectKind,
        /// For `discard`, `draw`, `play-from-stock` and `sift`: how many cards.
        count: u8,
        /// For `remove`: the kind of card that it may target.
        targets: Targets,
        /// For `remove`: whose cards it may target.
        whose: Whose,
        /// For `remove`: where the target goes.
        to: Destination,
        /// For `discard` and `steal`: who picks the cards.
        picker: Picker,
        /// For `discard`, optional: the opponent then discards until they hold no more than this.
        down_to: u8,
        /// For `take-from-scrap`: whether it may take a card of its own rank. True if left out.
        own_rank: bool,
        /// For `draw`: whether the player discards a card first. False if left out.
        discard_first: bool,
        /// For `play-from-stock`: who sees the cards.
        visibility: Visibility,
    }
}

impl From<Effect> for OneOff {
    fn from(effect: Effect) -> OneOff {
        let of = |kind| OneOff { effect: Some(kind), ..OneOff::default() };
        match effect {
            Effect::ScrapPoints { .. } => of(EffectKind::ScrapPoints),
            Effect::ScrapPermanents { .. } => of(EffectKind::ScrapPermanents),
            Effect::Remove { targets, whose, to, .. } => OneOff {
                targets: Targets::of(targets),
                whose: Whose::of(whose),
                to: Destination::of(to),
                ..of(EffectKind::Remove)
            },
            Effect::TakeFromScrap { own_rank, .. } => {
                OneOff { own_rank: Some(own_rank), ..of(EffectKind::TakeFromScrap) }
            }
            Effect::Discard { count, picker, down_to, .. } => OneOff {
                count: Some(count),
                picker: Picker::of(picker),
                down_to,
                ..of(EffectKind::Discard)
            },
            Effect::Draw { count, discard_first, .. } => OneOff {
                count: Some(count),
                discard_first: Some(discard_first),
                ..of(EffectKind::Draw)
            },
            Effect::PlayFromStock { count, visibility, .. } => OneOff {
                count: Some(count),
                visibility: Visibility::of(visibility),
                ..of(EffectKind::PlayFromStock)
            },
            Effect::Sift { count, .. } => OneOff { count: Some(count), ..of(EffectKind::Sift) },
            Effect::Steal { picker, .. } => {
                OneOff { picker: Picker::of(picker), ..of(EffectKind::Steal) }
            }
            // Without an `effect` it is refused when read, rather than read as another.
            _ => OneOff::default(),
        }
    }
}

impl OneOff {
    /// The effect that this gives to `rank`. Each parameter is taken out as it is used, so that
    /// any which remains is one that the effect does not have.
    pub(super) fn into_effect(mut self, rank: Rank) -> Result<Option<Effect>, TableError> {
        macro_rules! need {
            ($key:ident) => {
                self.$key
                    .take()
                    .ok_or(TableError::MissingParameter { rank, key: stringify!($key) })?
            };
        }
        let kind = need!(effect);
        let effect = match kind {
            EffectKind::None => None,
            EffectKind::ScrapPoints => Some(Effect::scrap_points()),
            EffectKind::ScrapPermanents => Some(Effect::scrap_permanents()),
            EffectKind::Remove => {
                Some(Effect::remove(need!(targets).into(), need!(whose).into(), need!(to).into()))
            }
            EffectKind::TakeFromScrap => Some(match self.own_rank.take() {
                None | Some(true) => Effect::take_from_scrap(),
                Some(false) => Effect::take_other_rank_from_scrap(),
            }),
            EffectKind::Discard => Some(match self.down_to.take() {
                None => Effect::discard(need!(count), need!(picker).into()),
                Some(size) => Effect::discard_down_to(need!(count), need!(picker).into(), size),
            }),
            EffectKind::Draw => Some(match self.discard_first.take() {
                None | Some(false) => Effect::draw(need!(count)),
                Some(true) => Effect::discard_and_draw(need!(count)),
            }),
            EffectKind::PlayFromStock => {
                Some(Effect::play_from_stock(need!(count), need!(visibility).into()))
            }
            EffectKind::Sift => Some(Effect::sift(need!(count))),
            EffectKind::Steal => Some(Effect::steal(need!(picker).into())),
        };
        match self.keys().next() {
            Some(key) => Err(TableError::StrayParameter { rank, effect: kind.spelling(), key }),
            None => Ok(effect),
        }
    }
}
