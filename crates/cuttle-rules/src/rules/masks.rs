use super::effect::{Effect, Need, Targets, Whose};
use super::settings::Settings;
use crate::cards::{CardSet, Player, Rank};

const SCRAP: usize = 1;
const OPPONENTS_HAND: usize = 2;
const STOCK: usize = 4;

/// The rule set again, as sets of cards, so that move generation never loops over ranks.
#[derive(Clone, Copy)]
pub(crate) struct Masks {
    /// The untargeted one-offs that can be played, by which of the three piles have a card.
    ready: [CardSet; 8],
    /// One-offs that take from the scrap, but not a card of their own rank.
    pub(crate) need_other_rank: CardSet,
    /// One-offs that may target a permanent.
    pub(crate) aim_at_permanents: CardSet,
    /// One-offs that may target a point card.
    pub(crate) aim_at_points: CardSet,
    /// Targeted one-offs that may aim at their own player's cards too.
    pub(crate) aim_at_own: CardSet,
    /// Every card, if some one-off may aim at its own player's cards, or at point cards.
    pub(crate) own_in_reach: CardSet,
    pub(crate) points_in_reach: CardSet,
    /// One-offs that take two targets.
    pub(crate) aim_twice: CardSet,
    pub(crate) counters: CardSet,
    /// The cards that bar the other player from countering.
    pub(crate) stop_counters: CardSet,
    /// The permanents that a Jack may take.
    pub(crate) jackable_permanents: CardSet,
    /// By a player's number of Queens, the cards of theirs that are left open. Jacks in the
    /// entry for one Queen stand for a Jack that sits on her.
    pub(crate) unprotected: [CardSet; 5],
    /// The goal, by player and by the suits of their Kings.
    pub(crate) goals: [[u8; 16]; 2],
}

impl Masks {
    pub(super) const fn of(settings: &Settings) -> Masks {
        let queens = only_if(CardSet::QUEENS, !settings.queens_protect_themselves);
        let lone_queen = queens
            .union(only_if(CardSet::JACKS, settings.jacks_take_permanents && !queens.is_empty()));
        let queens = only_if(queens, !settings.queens_protect_queens);
        let mut masks = Masks {
            ready: [CardSet::EMPTY; 8],
            need_other_rank: CardSet::EMPTY,
            aim_at_permanents: CardSet::EMPTY,
            aim_at_points: CardSet::EMPTY,
            aim_at_own: CardSet::EMPTY,
            own_in_reach: CardSet::EMPTY,
            points_in_reach: CardSet::EMPTY,
            aim_twice: CardSet::EMPTY,
            counters: match settings.counter {
                Some(rank) => CardSet::of_rank(rank),
                None => CardSet::EMPTY,
            },
            stop_counters: only_if(CardSet::QUEENS, settings.queens_stop_counters),
            jackable_permanents: only_if(CardSet::PERMANENTS, settings.jacks_take_permanents),
            unprotected: [CardSet::ALL, lone_queen, queens, queens, queens],
            goals: [goals_by_suits(settings, Player::One), goals_by_suits(settings, Player::Two)],
        };
        let mut index = 0;
        while index < Rank::NUMBERS.len() {
            if let Some(effect) = settings.effects[index] {
                masks.add(CardSet::of_rank(Rank::NUMBERS[index]), effect);
            }
            index += 1;
        }
        masks.own_in_reach = only_if(CardSet::ALL, !masks.aim_at_own.is_empty());
        masks.points_in_reach = only_if(CardSet::ALL, !masks.aim_at_points.is_empty());
        masks
    }

    /// The untargeted one-offs whose need is met, given which piles have a card.
    #[inline(always)]
    pub(crate) const fn ready(&self, scrap: bool, opponents_hand: bool, stock: bool) -> CardSet {
        self.ready[scrap as usize * SCRAP
            + opponents_hand as usize * OPPONENTS_HAND
            + stock as usize * STOCK]
    }

    const fn add(&mut self, cards: CardSet, effect: Effect) {
        const fn include(mask: &mut CardSet, cards: CardSet, wanted: bool) {
            *mask = mask.union(only_if(cards, wanted));
        }
        let needed = match effect.need() {
            None => Some(0),
            Some(Need::Scrap | Need::OtherRankInScrap) => Some(SCRAP),
            Some(Need::OpponentsHand) => Some(OPPONENTS_HAND),
            Some(Need::Stock) => Some(STOCK),
            Some(Need::Target) => None,
        };
        let mut piles = 0;
        while let Some(needed) = needed
            && piles < self.ready.len()
        {
            include(&mut self.ready[piles], cards, piles & needed == needed);
            piles += 1;
        }
        include(
            &mut self.need_other_rank,
            cards,
            matches!(effect.need(), Some(Need::OtherRankInScrap)),
        );
        include(&mut self.aim_twice, cards, matches!(effect, Effect::Remove { count: 2, .. }));
        if let Some((targets, whose)) = effect.aim() {
            include(&mut self.aim_at_permanents, cards, !matches!(targets, Targets::Points));
            include(&mut self.aim_at_points, cards, !matches!(targets, Targets::Permanents));
            include(&mut self.aim_at_own, cards, matches!(whose, Whose::Either));
        }
    }
}

const fn goals_by_suits(settings: &Settings, player: Player) -> [u8; 16] {
    let (mut goals, mut suits) = ([0; 16], 0);
    while suits < goals.len() {
        goals[suits] = settings.goals_of(player)[suits.count_ones() as usize];
        suits += 1;
    }
    goals
}

const fn only_if(cards: CardSet, wanted: bool) -> CardSet {
    if wanted { cards } else { CardSet::EMPTY }
}
