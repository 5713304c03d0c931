//! The rule table in the form that the lanes read, for the tables that they cover.

use cuttle_rules::{Destination, Effect, HandLimit, Need, Rank, Rules, Targets, Whose};

use super::cards::{Cards, rank_of};
use super::row::select;

/// A size that no hand reaches.
const NO_LIMIT: u8 = u8::MAX;

/// What a one-off does. Who picks a card, or sees one, makes no difference to random play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Does {
    Nothing,
    ScrapPoints,
    ScrapPermanents,
    ScrapTarget,
    BuryTarget,
    ReturnTarget,
    FreezeTarget,
    Take,
    TakeOtherRank,
    Discard,
    Draw,
    DiscardAndDraw,
    PlayFromStock,
    Sift,
    Steal,
}

#[derive(Clone, Copy)]
pub(super) struct OneOff {
    pub(super) does: Does,
    pub(super) count: u8,
    /// The size of hand that the opponent then discards down to.
    pub(super) down_to: u8,
}

impl OneOff {
    const NONE: OneOff = OneOff { does: Does::Nothing, count: 0, down_to: NO_LIMIT };
}

#[derive(Clone, Copy)]
pub(in crate::random) struct Table {
    oneoffs: [OneOff; Rank::NUMBERS.len()],
    pub(super) need_nothing: Cards,
    pub(super) need_scrap: Cards,
    /// The one rank that takes from the scrap, but not its own cards.
    pub(super) need_other_rank: Cards,
    pub(super) need_other_hand: Cards,
    pub(super) need_stock: Cards,
    pub(super) aim_at_permanents: Cards,
    pub(super) aim_at_points: Cards,
    pub(super) aim_at_own: Cards,
    /// Every card, if any one-off may aim at its own player's.
    pub(super) own_in_reach: Cards,
    /// Whether some may and others may not.
    pub(super) aims_differ: bool,
    pub(super) counters: Cards,
    pub(super) stop_counters: Cards,
    pub(super) jackable: Cards,
    /// The Queens, if a lone one is unprotected, and the Jacks that may sit on her.
    pub(super) open_beside_one_queen: Cards,
    pub(super) open_beside_more_queens: Cards,
    pub(super) goals: [u8; 5],
    pub(super) stalemate_passes: u8,
    pub(super) draw_limit: u8,
    pub(super) trim_limit: u8,
    pub(super) counter_costs_turn: bool,
}

impl Table {
    /// `None` unless the lanes play all of `rules`.
    ///
    /// The table is built again from just the settings and parameters that are named here, and must
    /// come out equal. So one that uses any other, such as a rule of a later release, is refused.
    pub(in crate::random) fn of(rules: &Rules) -> Option<Table> {
        let mut known = Rules::builder(rules.name())
            .deal(rules.deal())
            .goals(rules.goals())
            .stalemate_passes(rules.stalemate_passes())
            .hand_limit(rules.hand_limit())
            .counter(rules.counter())
            .counter_costs_turn(rules.counter_costs_turn())
            .jacks_take_permanents(rules.jacks_take_permanents())
            .queens_stop_counters(rules.queens_stop_counters())
            .queens_protect_themselves(rules.queens_protect_themselves())
            .queens_protect_queens(rules.queens_protect_queens())
            // These change only who knows or picks a card.
            .empty_stock_shows_hands(rules.empty_stock_shows_hands())
            .glasses_show_looks(rules.glasses_show_looks())
            .glasses_pick(rules.glasses_pick());
        let mut table = Table::of_settings(rules)?;
        for rank in Rank::NUMBERS {
            if let Some(effect) = rules.effect(rank) {
                known = known.effect(rank, Some(table.add(rank, effect)?));
            }
        }
        (known == rules.to_builder(rules.name())).then_some(table)
    }

    fn of_settings(rules: &Rules) -> Option<Table> {
        let (draw_limit, trim_limit) = match rules.hand_limit() {
            None => (NO_LIMIT, NO_LIMIT),
            Some(HandLimit::BarsDrawing(limit)) => (limit, NO_LIMIT),
            Some(HandLimit::Trims(limit)) => (NO_LIMIT, limit),
            Some(_) => return None,
        };
        let open = !rules.queens_protect_themselves();
        Some(Table {
            oneoffs: [OneOff::NONE; _],
            need_nothing: Cards::EMPTY,
            need_scrap: Cards::EMPTY,
            need_other_rank: Cards::EMPTY,
            need_other_hand: Cards::EMPTY,
            need_stock: Cards::EMPTY,
            aim_at_permanents: Cards::EMPTY,
            aim_at_points: Cards::EMPTY,
            aim_at_own: Cards::EMPTY,
            own_in_reach: Cards::EMPTY,
            aims_differ: false,
            counters: rules.counter().map_or(Cards::EMPTY, Cards::of_rank),
            stop_counters: Cards::QUEENS.only_if(rules.queens_stop_counters()),
            jackable: Cards::NUMBERS.or_if(rules.jacks_take_permanents(), !Cards::JACKS),
            open_beside_one_queen: (Cards::QUEENS | Cards::JACKS).only_if(open),
            open_beside_more_queens: Cards::QUEENS.only_if(open && !rules.queens_protect_queens()),
            goals: rules.goals(),
            stalemate_passes: rules.stalemate_passes(),
            draw_limit,
            trim_limit,
            counter_costs_turn: rules.counter_costs_turn(),
        })
    }

    /// Gives `rank` its one-off, and returns the effect that the lanes will play for it.
    fn add(&mut self, rank: Rank, effect: Effect) -> Option<Effect> {
        let cards = Cards::of_rank(rank);
        let mut down_to = NO_LIMIT;
        let (does, count, played) = match effect {
            Effect::ScrapPoints { .. } => (Does::ScrapPoints, 0, Effect::scrap_points()),
            Effect::ScrapPermanents { .. } => {
                (Does::ScrapPermanents, 0, Effect::scrap_permanents())
            }
            Effect::Remove { targets, whose, to, .. } => {
                self.add_aim(cards, targets, whose)?;
                let does = match to {
                    Destination::Scrap => Does::ScrapTarget,
                    Destination::Stock => Does::BuryTarget,
                    Destination::Hand => Does::ReturnTarget,
                    Destination::HandFrozen => Does::FreezeTarget,
                    _ => return None,
                };
                (does, 0, Effect::remove(targets, whose, to))
            }
            Effect::TakeFromScrap { own_rank: true, .. } => {
                (Does::Take, 0, Effect::take_from_scrap())
            }
            Effect::TakeFromScrap { own_rank: false, .. } if !self.need_other_rank.any() => {
                (Does::TakeOtherRank, 0, Effect::take_other_rank_from_scrap())
            }
            Effect::Discard { count, picker, down_to: None, .. } => {
                (Does::Discard, count, Effect::discard(count, picker))
            }
            Effect::Discard { count, picker, down_to: Some(size), .. } => {
                down_to = size;
                (Does::Discard, count, Effect::discard_down_to(count, picker, size))
            }
            Effect::Draw { count, discard_first: false, .. } => {
                (Does::Draw, count, Effect::draw(count))
            }
            Effect::Draw { count, discard_first: true, .. } => {
                (Does::DiscardAndDraw, count, Effect::discard_and_draw(count))
            }
            // A lane can put only one card back on the stock.
            Effect::PlayFromStock { count: count @ ..=2, visibility, .. } => {
                (Does::PlayFromStock, count, Effect::play_from_stock(count, visibility))
            }
            Effect::Sift { count, .. } => (Does::Sift, count, Effect::sift(count)),
            Effect::Steal { picker, .. } => (Does::Steal, 0, Effect::steal(picker)),
            _ => return None,
        };
        self.oneoffs[rank.index()] = OneOff { does, count, down_to };
        let with_that_need = match effect.need() {
            Some(Need::Target) => return Some(played),
            None => &mut self.need_nothing,
            Some(Need::Scrap) => &mut self.need_scrap,
            Some(Need::OtherRankInScrap) => &mut self.need_other_rank,
            Some(Need::OpponentsHand) => &mut self.need_other_hand,
            Some(Need::Stock) => &mut self.need_stock,
            Some(_) => return None,
        };
        *with_that_need = *with_that_need | cards;
        Some(played)
    }

    fn add_aim(&mut self, cards: Cards, targets: Targets, whose: Whose) -> Option<()> {
        let (permanents, points) = match targets {
            Targets::Permanents => (true, false),
            Targets::Points => (false, true),
            Targets::Any => (true, true),
            _ => return None,
        };
        let own = match whose {
            Whose::Either => true,
            Whose::Opponent => false,
            _ => return None,
        };
        self.aim_at_permanents = self.aim_at_permanents | cards.only_if(permanents);
        self.aim_at_points = self.aim_at_points | cards.only_if(points);
        self.aim_at_own = self.aim_at_own | cards.only_if(own);
        self.own_in_reach = self.own_in_reach.or_if(own, !Cards::EMPTY);
        let aimers = self.aim_at_permanents | self.aim_at_points;
        self.aims_differ = self.aim_at_own.any() && self.aim_at_own != aimers;
        Some(())
    }

    /// Whether the stock can grow.
    pub(super) fn buries(&self) -> bool {
        self.oneoffs.iter().any(|oneoff| oneoff.does == Does::BuryTarget)
    }

    /// The one-off of `card`. Vectors cannot index, so it is compared with each rank.
    #[inline(always)]
    pub(super) fn oneoff(&self, card: u8) -> OneOff {
        let OneOff { mut does, mut count, mut down_to } = OneOff::NONE;
        macro_rules! each_rank {
            ($($rank:literal)*) => {$(
                let (found, oneoff) = (rank_of(card) == 4 * $rank, &self.oneoffs[$rank]);
                does = select(found, oneoff.does, does);
                count = select(found, oneoff.count, count);
                down_to = select(found, oneoff.down_to, down_to);
            )*};
        }
        each_rank!(0 1 2 3 4 5 6 7 8 9);
        OneOff { does, count, down_to }
    }
}

#[cfg(test)]
mod tests {
    use cuttle_rules::CLASSIC;

    use super::*;

    #[test]
    fn any_aim_is_covered_and_only_a_target_sent_to_the_stock_is_buried() {
        for targets in [Targets::Points, Targets::Permanents, Targets::Any] {
            for to in [Destination::Stock, Destination::Hand] {
                let nine = Effect::remove(targets, Whose::Either, to);
                let rules = CLASSIC.to_builder("nines").effect(Rank::Nine, Some(nine)).build();
                let table = Table::of(&rules.expect("it is valid")).expect("it is covered");
                assert_eq!(table.buries(), to == Destination::Stock);
            }
        }
    }
}
