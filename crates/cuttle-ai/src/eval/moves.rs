//! Moves that differ only in the suit of their card are as good as the same, and are searched once.

use cuttle_rules::{Action, Card, Effect, Move, Prompt, State, View};

/// Equal for moves that differ only in the suit of their card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Likeness(u16);

/// By a move's index, the index of the same move with the club of its card's rank.
static WITH_CLUB: [u16; Move::COUNT] = {
    let mut indices = [0; Move::COUNT];
    let mut index = 0;
    while let Some(mv) = Move::from_index(index) {
        // A step to the next suit moves the index by one, or by a whole row of targets.
        let step = if mv.target().is_some() { Card::COUNT } else { 1 };
        let steps = match mv.card() {
            Some(card) => card.suit().index(),
            None => 0,
        };
        indices[index] = (index - steps * step) as u16;
        index += 1;
    }
    indices
};

/// A second target is a card in play, so it has no like: each has its own side and stack.
#[inline]
pub(crate) fn likeness(prompt: Option<Prompt>, mv: Move) -> Likeness {
    let has_likes = prompt != Some(Prompt::SecondTarget);
    Likeness(if has_likes { WITH_CLUB[mv.index()] } else { mv.index() as u16 })
}

/// The `moves` without their likes, each with its lowest suit: the higher one may yet scuttle.
#[inline]
pub(crate) fn distinct_moves(prompt: Option<Prompt>, moves: &[Move]) -> impl Iterator<Item = Move> {
    // Likes are listed together, in one run of a kind and a rank. Its first card stands for all.
    let mut run = None;
    moves.iter().copied().filter(move |&mv| {
        // Jacks and one-offs list a card's targets together. Scuttles list a target's cards.
        let target = match mv.action() {
            Action::Jack { target, .. } | Action::OneOffAt { target, .. } => target.index(),
            _ => 0,
        };
        let this_run = usize::from(likeness(prompt, mv).0) - target;
        match run {
            Some((last_run, first_card)) if last_run == this_run => mv.card() == first_card,
            _ => {
                run = Some((this_run, mv.card()));
                true
            }
        }
    })
}

/// Whether the mover is choosing a card that the opponent must discard.
pub(crate) fn picks_for_opponent(view: &View) -> bool {
    view.prompt() == Some(Prompt::Discard) && view.to_move() == Some(view.turn().into())
}

/// The like of `mv` to play. A card that the mover gains, or that the opponent loses, is best in its
/// highest suit.
pub(crate) fn with_best_suit(view: &View, mv: Move) -> Move {
    if !picks_for_opponent(view) && !matches!(mv.action(), Action::Take { .. }) {
        return mv;
    }
    let is_like = |&other: &Move| likeness(view.prompt(), other) == likeness(view.prompt(), mv);
    view.legal_moves().into_iter().rfind(is_like).unwrap_or(mv)
}

/// Drops the `moves` that take a card from the scrap which would take again, unless no other is
/// left. They only stall, and could go on for ever.
#[inline]
pub(crate) fn drop_stalling(state: &State<'_>, moves: &mut Vec<Move>) {
    let stalls = |mv: &Move| {
        let effect = mv.card().and_then(|card| state.rules().effect(card.rank()));
        matches!(effect, Some(Effect::TakeFromScrap { .. }))
    };
    if state.prompt() == Some(Prompt::TakeFromScrap) && !moves.iter().all(stalls) {
        moves.retain(|mv| !stalls(mv));
    }
}

#[cfg(test)]
mod tests {
    use cuttle_rules::State;

    use super::*;

    #[test]
    fn the_distinct_moves_are_the_first_of_each_likeness() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (seed, rules) in (0..400).zip(cuttle_variants::MAIN.iter().cycle()) {
            // Big hands hold many likes.
            let rules = rules.to_builder("big").deal([15, 15]).build().unwrap();
            let mut state = State::deal(&rules, seed);
            while let Some(next) = rng.choice(state.legal_moves()) {
                let (moves, mut seen) = (state.legal_moves(), std::collections::HashSet::new());
                let firsts =
                    moves.iter().copied().filter(|&mv| seen.insert(likeness(state.prompt(), mv)));
                assert!(distinct_moves(state.prompt(), &moves).eq(firsts), "{state}");
                state = state.apply(next).unwrap();
            }
        }
    }
}
