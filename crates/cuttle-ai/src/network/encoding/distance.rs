//! How near a player is to their goal.

use cuttle_rules::{Card, CardSet, Player, Rank, State};

/// More turns than this to a win count as this many.
pub(super) const FAR: usize = 6;

#[inline(always)]
pub(crate) fn count(cards: CardSet, rank: Rank) -> usize {
    const SUITS_HELD: u64 = 0x4332_3221_3221_2110;
    (SUITS_HELD >> (4 * (cards.bits() >> (4 * rank.index()) & 15)) & 15) as usize
}

/// The [`count`] of every rank, four bits to each.
pub(crate) fn rank_counts(cards: CardSet) -> u64 {
    let pairs = cards.bits() - (cards.bits() >> 1 & 0x5555_5555_5555_5555);
    (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333)
}

/// What `card` counts as a point card, and zero for none.
#[inline(always)]
pub(super) fn worth(card: Option<Card>) -> usize {
    card.map_or(0, |card| card.rank().points().into())
}

#[inline(always)]
pub(super) fn sum(cards: CardSet) -> usize {
    (cards & CardSet::NUMBERS).iter().map(|card| worth(Some(card))).sum()
}

/// The points that `player` would lack with so many `more` Kings.
#[inline(always)]
pub(super) fn needed(state: &State<'_>, player: Player, more: usize) -> usize {
    state.goal_with_kings(player, more).saturating_sub(state.total(player)).into()
}

/// The cards with which `player` would win at once, wherever they are.
#[inline(always)]
pub(super) fn winners(state: &State<'_>, player: Player) -> CardSet {
    let ranks_too_low = needed(state, player, 0).clamp(1, 11) - 1;
    let high_enough = CardSet::NUMBERS.bits() >> (4 * ranks_too_low) << (4 * ranks_too_low);
    let face = |rank| {
        let cards = CardSet::of_rank(rank);
        if state.could_win_with(player, cards) { cards } else { CardSet::EMPTY }
    };
    let numbers = CardSet::from_bits(high_enough).unwrap_or_default();
    // No Jack wins unless a 10 or a King would.
    if numbers.is_empty() && needed(state, player, 1) > 0 {
        return CardSet::EMPTY;
    }
    numbers | face(Rank::Jack) | face(Rank::King)
}

/// The `hand`, and the best point cards and Kings that its Jacks could take as the game stands.
#[inline(always)]
pub(super) fn with_jack_targets(state: &State<'_>, player: Player, hand: CardSet) -> CardSet {
    let jacks = count(hand, Rank::Jack);
    if jacks == 0 {
        return hand;
    }
    let useful = state.points(player.opponent()) | CardSet::of_rank(Rank::King);
    hand | (state.jack_targets(player) & useful).iter().rev().take(jacks).collect()
}

/// The fewest cards of `hand` that reach the goal, if nobody interferes.
#[inline(always)]
pub(super) fn turns_to_win(state: &State<'_>, player: Player, hand: CardSet) -> usize {
    let hand = with_jack_targets(state, player, hand);
    let mut fewest = FAR;
    for kings in 0..count(hand, Rank::King) + 1 {
        let (mut lacking, mut turns) = (needed(state, player, kings), kings);
        let mut cards = (hand & CardSet::NUMBERS).iter();
        while lacking > 0
            && let Some(card) = cards.next_back()
        {
            (lacking, turns) = (lacking.saturating_sub(worth(Some(card))), turns + 1);
        }
        fewest = fewest.min(if lacking == 0 { turns } else { FAR });
    }
    fewest
}

/// How likely `unseen` cards drawn from `hidden` are to hold one of the `winners`, from 0 to 6.
/// It is 7 if one of the cards `seen` is a winner.
#[inline(always)]
pub(super) fn risk(winners: CardSet, seen: CardSet, unseen: usize, hidden: CardSet) -> usize {
    if !(winners & seen).is_empty() {
        return 7;
    }
    // Three times the expected number of winners among them, rounded up.
    (3 * unseen * (winners & hidden).len()).div_ceil(hidden.len().max(1)).min(6)
}
