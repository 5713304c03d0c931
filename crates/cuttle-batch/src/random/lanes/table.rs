//! A rule set as the tables that the lanes read, and whether they can play it at all.

use cuttle_rules::{
    CardSet, Destination, Effect, HandLimit, Need, Player, Rank, Rules, Targets, Whose,
};

use super::cards::{Cards, CardsLookup, EIGHTS, GLASSES, JACKS, KINGS, QUEENS};
use super::games::Next;
use super::list::Verb;
use super::row::{Lookup, Mask, Row, Vector, byte_operand};

/// A size that no hand reaches.
const NO_LIMIT: u8 = 127;

// What a one-off may need, a bit each.
pub(super) const SCRAP: u8 = 1;
pub(super) const OTHER_RANK_IN_SCRAP: u8 = 2;
pub(super) const OPPONENTS_HAND: u8 = 4;
pub(super) const STOCK: u8 = 8;

/// What a one-off does. Who picks a card, or sees one, makes no difference to random play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Does {
    Nothing,
    ScrapPoints,
    ScrapPermanents,
    // One that may ask for a move has the code of that prompt.
    PlayFromStock = Next::PlayFromStock as isize,
    Take = Next::Take as isize,
    TakeOtherRank = Next::TakeOtherRank as isize,
    Steal = Next::Steal as isize,
    Discard = Next::Discard as isize,
    DiscardAndDraw = Next::DiscardToDraw as isize,
    Sift = Next::Return as isize,
    Draw,
    ScrapTarget,
    BuryTarget,
    ReturnTarget,
    FreezeTarget,
}

byte_operand!(Does);

/// What the lanes do for `effect`, with how many cards, and the effect that this amounts to.
fn translate(effect: Effect) -> Option<(Does, u8, Effect)> {
    Some(match effect {
        Effect::ScrapPoints { .. } => (Does::ScrapPoints, 0, Effect::scrap_points()),
        Effect::ScrapPermanents { .. } => (Does::ScrapPermanents, 0, Effect::scrap_permanents()),
        Effect::Remove {
            targets: targets @ (Targets::Points | Targets::Permanents | Targets::Any),
            whose: whose @ (Whose::Opponent | Whose::Either),
            to,
            ..
        } => {
            let does = match to {
                Destination::Scrap => Does::ScrapTarget,
                Destination::Stock => Does::BuryTarget,
                Destination::Hand => Does::ReturnTarget,
                Destination::HandFrozen => Does::FreezeTarget,
                _ => return None,
            };
            (does, 0, Effect::remove(targets, whose, to))
        }
        Effect::TakeFromScrap { own_rank: true, .. } => (Does::Take, 0, Effect::take_from_scrap()),
        Effect::TakeFromScrap { .. } => {
            (Does::TakeOtherRank, 0, Effect::take_other_rank_from_scrap())
        }
        Effect::Discard { count, picker, down_to: None, .. } => {
            (Does::Discard, count, Effect::discard(count, picker))
        }
        Effect::Discard { count, picker, down_to: Some(size), .. } => {
            (Does::Discard, count, Effect::discard_down_to(count, picker, size))
        }
        Effect::Draw { count, discard_first: false, .. } => {
            (Does::Draw, count, Effect::draw(count))
        }
        Effect::Draw { count, .. } => {
            (Does::DiscardAndDraw, count, Effect::discard_and_draw(count))
        }
        Effect::PlayFromStock { count, visibility, .. } => {
            (Does::PlayFromStock, count, Effect::play_from_stock(count, visibility))
        }
        Effect::Sift { count, .. } => (Does::Sift, count, Effect::sift(count)),
        Effect::Steal { picker, .. } => (Does::Steal, 0, Effect::steal(picker)),
        _ => return None,
    })
}

/// Whether the lanes play all of `rules`.
///
/// The rule set is built again from just the settings and parameters that are named in this file,
/// and must come out equal. So one that uses any other, such as a later release's, is refused.
pub(in crate::random) fn covers(rules: &Rules) -> bool {
    let hand_limit = (rules.hand_limit())
        .filter(|limit| matches!(limit, HandLimit::BarsDrawing(_) | HandLimit::Trims(_)));
    let settings = Rules::builder(rules.name())
        .deal(rules.deal())
        .goals(rules.goals())
        .head_start(rules.head_start())
        .stalemate_passes(rules.stalemate_passes())
        .hand_limit(hand_limit)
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
    let known = Rank::NUMBERS.into_iter().fold(settings, |known, rank| {
        known.effect(rank, rules.effect(rank).and_then(translate).map(|(.., played)| played))
    });
    known == rules.to_builder(rules.name()) && need_other_rank(rules).count_ones() <= 4
}

/// The cards whose one-off passes `test`.
fn oneoffs(rules: &Rules, test: impl Fn(Effect) -> bool) -> u64 {
    let ranks = Rank::NUMBERS.into_iter().filter(|&rank| rules.effect(rank).is_some_and(&test));
    ranks.fold(0, |cards, rank| cards | CardSet::of_rank(rank).bits())
}

fn need_other_rank(rules: &Rules) -> u64 {
    oneoffs(rules, |effect| effect.need() == Some(Need::OtherRankInScrap))
}

/// The cards whose one-off takes a target in a way that passes `test`.
fn aiming(rules: &Rules, test: impl Fn(Targets, Whose) -> bool) -> u64 {
    oneoffs(rules, |it| matches!(it, Effect::Remove { targets, whose, .. } if test(targets, whose)))
}

fn only_if(cards: u64, wanted: bool) -> u64 {
    if wanted { cards } else { 0 }
}

pub(super) struct Table<V: Vector> {
    /// By the rank of a one-off: what it does, with how many cards, and the size of hand that the
    /// opponent then discards down to.
    pub(super) does: Lookup<V>,
    pub(super) count: Lookup<V>,
    pub(super) down_to: Lookup<V>,
    /// By the needs that are met: the untargeted one-offs that can be played.
    pub(super) ready: CardsLookup<V>,
    /// By what a lane is asked: the ranks that can answer.
    pub(super) answers: CardsLookup<V>,
    /// By verb: the ranks that can be played so. Untargeted one-offs are left to `ready`.
    pub(super) ranks: CardsLookup<V>,
    /// By the suits of a player's Queens: their permanents that are open. A Jack stands for one that
    /// sits on a Queen.
    pub(super) unprotected: CardsLookup<V>,
    /// By player, and then by the suits of their Kings.
    pub(super) goals: [Lookup<V>; 2],
    /// The one rank that takes from the scrap, but not its own cards.
    pub(super) need_other_rank: Cards<V>,
    pub(super) counters: Cards<V>,
    pub(super) aim_at_permanents: Cards<V>,
    pub(super) aim_at_points: Cards<V>,
    pub(super) aim_at_own: Cards<V>,
    pub(super) some_aim_at_points: bool,
    pub(super) some_aim_at_own: Mask<V>,
    /// Whether some one-offs may aim at their own player's cards, and others may not.
    pub(super) aims_differ: bool,
    pub(super) jacks_take_permanents: Mask<V>,
    pub(super) queens_stop_counters: Mask<V>,
    pub(super) counter_costs_turn: Mask<V>,
    pub(super) stalemate_passes: Row<V>,
    pub(super) draw_limit: Row<V>,
    pub(super) trim_limit: Row<V>,
}

impl<V: Vector> Table<V> {
    /// For `rules` that the lanes [cover](covers).
    pub(super) fn new(level: V::Level, rules: &Rules) -> Table<V> {
        let effects: [_; 16] = std::array::from_fn(|rank| rules.effect(*Rank::ALL.get(rank)?));
        let played = effects.map(|effect| effect.and_then(translate));
        let down_to = effects.map(|effect| match effect {
            Some(Effect::Discard { down_to: Some(size), .. }) => size.min(NO_LIMIT),
            _ => NO_LIMIT,
        });
        let needs = [
            (0, None),
            (SCRAP, Some(Need::Scrap)),
            (OTHER_RANK_IN_SCRAP, Some(Need::OtherRankInScrap)),
            (OPPONENTS_HAND, Some(Need::OpponentsHand)),
            (STOCK, Some(Need::Stock)),
        ]
        .map(|(bit, need)| (bit, oneoffs(rules, |effect| effect.need() == need)));
        let counters = rules.counter().map_or(0, |rank| CardSet::of_rank(rank).bits());
        let at_permanents = aiming(rules, |targets, _| targets != Targets::Points);
        let at_points = aiming(rules, |targets, _| targets != Targets::Permanents);
        let at_own = aiming(rules, |_, whose| whose == Whose::Either);
        let open = !rules.queens_protect_themselves();
        let (draw_limit, trim_limit) = match rules.hand_limit() {
            Some(HandLimit::BarsDrawing(limit)) => (limit, NO_LIMIT),
            Some(HandLimit::Trims(limit)) => (NO_LIMIT, limit.min(NO_LIMIT)),
            _ => (NO_LIMIT, NO_LIMIT),
        };
        Table {
            does: Lookup::new(level, played.map(|it| it.map_or(Does::Nothing, |it| it.0) as u8)),
            count: Lookup::new(level, played.map(|it| it.map_or(0, |it| it.1))),
            down_to: Lookup::new(level, down_to),
            ready: CardsLookup::new(level, |met| {
                needs.iter().map(|&(need, cards)| only_if(cards, met & need == need)).sum()
            }),
            answers: CardsLookup::new(level, |next| match next {
                _ if next == Next::Respond as u8 => counters,
                _ if next == Next::TakeOtherRank as u8 => !need_other_rank(rules),
                _ => u64::MAX,
            }),
            ranks: CardsLookup::new(level, |verb| match Verb::ALL.get(usize::from(verb)) {
                Some(Verb::Pick | Verb::Scuttle) => u64::MAX,
                Some(Verb::Permanent) => EIGHTS | QUEENS | KINGS,
                Some(Verb::Jack) => JACKS,
                Some(Verb::AtPermanent) => at_permanents,
                Some(Verb::AtPoints) => at_points,
                _ => 0,
            }),
            unprotected: CardsLookup::new(level, |queens| match queens.count_ones() {
                0 => JACKS | QUEENS | KINGS | GLASSES,
                1 => only_if(QUEENS | JACKS, open),
                _ => only_if(QUEENS, open && !rules.queens_protect_queens()),
            }),
            goals: Player::ALL.map(|player| rules.goals_of(player)).map(|goals| {
                Lookup::new(level, std::array::from_fn(|kings| goals[kings.count_ones() as usize]))
            }),
            need_other_rank: Cards::all(level, need_other_rank(rules)),
            counters: Cards::all(level, counters),
            aim_at_permanents: Cards::all(level, at_permanents),
            aim_at_points: Cards::all(level, at_points),
            aim_at_own: Cards::all(level, at_own),
            some_aim_at_points: at_points != 0,
            some_aim_at_own: Mask::all(level, at_own != 0),
            aims_differ: at_own != 0 && at_own != at_permanents | at_points,
            jacks_take_permanents: Mask::all(level, rules.jacks_take_permanents()),
            queens_stop_counters: Mask::all(level, rules.queens_stop_counters()),
            counter_costs_turn: Mask::all(level, rules.counter_costs_turn()),
            stalemate_passes: Row::all(level, rules.stalemate_passes()),
            draw_limit: Row::all(level, draw_limit),
            trim_limit: Row::all(level, trim_limit),
        }
    }
}
