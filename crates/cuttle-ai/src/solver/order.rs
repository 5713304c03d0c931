//! Which moves a proof must try, and which first.

use cuttle_rules::{Action, Card, CardSet, Effect, Move, Player, Prompt, State};

/// The legal moves, but for those that another is exactly as good as.
pub(crate) fn worth_trying(state: &State<'_>) -> impl Iterator<Item = Move> {
    state.legal_moves().into_iter().filter(|&mv| twin(state, mv).is_none())
}

/// A lower card that `mv` could use to the same end: one of the same rank in the same place, with
/// none between the two that either could meet.
fn twin(state: &State<'_>, mv: Move) -> Option<Card> {
    let card = mv.card()?;
    let places = [state.hand(Player::One), state.hand(Player::Two), state.scrap()];
    let frozen: CardSet = state.frozen().into_iter().collect();
    let place = places.into_iter().map(|it| it - frozen).find(|it| it.contains(card))?;
    let lower = CardSet::of_rank(card.rank()) & CardSet::below(card);
    // Only in a scuttle does a suit count.
    let next = if card.rank().is_number() { lower } else { lower & place };
    next.last().filter(|&twin| place.contains(twin))
}

/// Moves of a lower tier are tried first. Those that can be undone come last, so a player who
/// keeps to the first winning move gets somewhere, and does not go round in a circle.
pub(super) fn tier(state: &State<'_>, mv: Move) -> u8 {
    let retrieves = |card: Card| {
        matches!(state.rules().effect(card.rank()), Some(Effect::TakeFromScrap { .. }))
    };
    match mv.action() {
        Action::Pass => 2,
        Action::OneOff { card } => retrieves(card).into(),
        Action::Take { card } => {
            (state.prompt() == Some(Prompt::TakeFromScrap) && retrieves(card)).into()
        }
        _ => 0,
    }
}
