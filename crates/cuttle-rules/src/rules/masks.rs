use super::{Effect, Need, Settings, Targets, Whose};
use crate::{CardSet, Rank};

/// The table again, as sets of cards, so that move generation never loops over ranks.
#[derive(Clone, Copy)]
pub(crate) struct Masks {
    /// One-offs that can always be played.
    pub(crate) need_nothing: CardSet,
    /// One-offs that take from the scrap, whichever cards they may take.
    pub(crate) need_scrap: CardSet,
    /// Those among them that cannot take their own rank.
    pub(crate) need_other_rank: CardSet,
    pub(crate) need_opponents_hand: CardSet,
    pub(crate) need_stock: CardSet,
    /// One-offs that may target a permanent.
    pub(crate) aim_at_permanents: CardSet,
    /// One-offs that may target a point card.
    pub(crate) aim_at_points: CardSet,
    /// Targeted one-offs that may aim at their own player's cards too.
    pub(crate) aim_at_own: CardSet,
    pub(crate) counters: CardSet,
    /// The cards that bar the other player from countering.
    pub(crate) stop_counters: CardSet,
    /// The permanents that a Jack may take.
    pub(crate) jackable_permanents: CardSet,
    /// By a player's number of Queens, the cards of theirs that are left open.
    pub(crate) unprotected: [CardSet; 5],
    /// The goal, by the suits of a player's Kings.
    pub(crate) goals: [u8; 16],
}

impl Masks {
    pub(super) const fn of(settings: &Settings) -> Masks {
        let lone_queen = CardSet::QUEENS.only_if(!settings.queens_protect_themselves);
        let queens = lone_queen.only_if(!settings.queens_protect_queens);
        let mut masks = Masks {
            need_nothing: CardSet::EMPTY,
            need_scrap: CardSet::EMPTY,
            need_other_rank: CardSet::EMPTY,
            need_opponents_hand: CardSet::EMPTY,
            need_stock: CardSet::EMPTY,
            aim_at_permanents: CardSet::EMPTY,
            aim_at_points: CardSet::EMPTY,
            aim_at_own: CardSet::EMPTY,
            counters: match settings.counter {
                Some(rank) => CardSet::of_rank(rank),
                None => CardSet::EMPTY,
            },
            stop_counters: CardSet::QUEENS.only_if(settings.queens_stop_counters),
            jackable_permanents: CardSet::PERMANENTS.only_if(settings.jacks_take_permanents),
            unprotected: [CardSet::ALL, lone_queen, queens, queens, queens],
            goals: [0; 16],
        };
        let mut index = 0;
        while index < Rank::NUMBERS.len() {
            if let Some(effect) = settings.effects[index] {
                masks.add(CardSet::of_rank(Rank::NUMBERS[index]), effect);
            }
            index += 1;
        }
        let mut kings = 0;
        while kings < masks.goals.len() {
            masks.goals[kings] = settings.goals[kings.count_ones() as usize];
            kings += 1;
        }
        masks
    }

    const fn add(&mut self, cards: CardSet, effect: Effect) {
        const fn include(mask: &mut CardSet, cards: CardSet, wanted: bool) {
            *mask = mask.union(cards.only_if(wanted));
        }
        let need = effect.need();
        let other_rank = matches!(need, Some(Need::OtherRankInScrap));
        include(&mut self.need_nothing, cards, need.is_none());
        include(&mut self.need_scrap, cards, other_rank || matches!(need, Some(Need::Scrap)));
        include(&mut self.need_other_rank, cards, other_rank);
        include(&mut self.need_opponents_hand, cards, matches!(need, Some(Need::OpponentsHand)));
        include(&mut self.need_stock, cards, matches!(need, Some(Need::Stock)));
        if let Effect::Remove { targets, whose, .. } = effect {
            include(&mut self.aim_at_permanents, cards, !matches!(targets, Targets::Points));
            include(&mut self.aim_at_points, cards, !matches!(targets, Targets::Permanents));
            include(&mut self.aim_at_own, cards, matches!(whose, Whose::Either));
        }
    }
}
