//! Ruling out a win by counting alone, against an opponent who just waits: they draw or pass, and
//! let each one-off through.

use cuttle_rules::{Card, CardSet, Effect, HandLimit, Player, Prompt, Rank, State};

/// Whether `player` surely cannot force a win within `turns` from `state`, a game that goes on.
/// It reads no card but those on the table and those in the player's hand.
pub(super) fn is_out_of_reach(state: &State<'_>, player: Player, turns: u8) -> bool {
    // A full hand cannot wait, and may have to play a card that helps the player.
    if matches!(state.rules().hand_limit(), Some(HandLimit::BarsDrawing(_))) {
        return false;
    }
    let turns = usize::from(turns);
    let theirs = state.points(player.opponent()) | state.permanents(player.opponent());
    let can_win_back = !(theirs & state.under_jacks()).is_empty();
    let might_score = |card: Card| match state.rules().effect(card.rank()) {
        Some(Effect::ScrapPermanents { .. } | Effect::Remove { .. }) => can_win_back,
        Some(Effect::ScrapPoints { .. } | Effect::TakeFromScrap { .. })
        | Some(Effect::Discard { .. } | Effect::Steal { .. })
        | Some(Effect::Draw { .. } | Effect::Sift { .. })
        | None => false,
        Some(_) => true,
    };
    // Lifting Jacks may bring back several cards at once. Any other turn adds one card at most.
    let any_cards_reach = |plays| match plays {
        0 => false,
        _ => can_win_back || reaches(state, player, CardSet::ALL, plays),
    };
    if !matches!(state.prompt(), Some(Prompt::Turn | Prompt::Trim)) {
        return !any_cards_reach(turns + usize::from(state.oneoff().is_some_and(might_score)));
    }
    let hand = state.hand(player);
    if hand.iter().any(might_score) {
        return !any_cards_reach(turns);
    }
    // A card that is not in the hand takes a turn to get.
    !reaches(state, player, hand, turns) && !any_cards_reach(turns.saturating_sub(1))
}

/// Whether so many `plays` of the `cards` could reach the goal, if no card were frozen or shielded.
fn reaches(state: &State<'_>, player: Player, cards: CardSet, plays: usize) -> bool {
    let jacks = (cards & CardSet::of_rank(Rank::Jack)).len();
    let stolen: CardSet = state.points(player.opponent()).iter().rev().take(jacks).collect();
    let all_kings = CardSet::of_rank(Rank::King);
    let stolen_kings = (state.permanents(player.opponent()) & all_kings).len().min(jacks);
    (0..=plays.min((cards & all_kings).len() + stolen_kings)).any(|kings| {
        let best = ((cards & CardSet::NUMBERS) | stolen).iter().rev().take(plays - kings);
        let gained: u16 = best.map(|card| u16::from(card.rank().points())).sum();
        u16::from(state.total(player)) + gained >= state.goal_with_kings(player, kings).into()
    })
}
