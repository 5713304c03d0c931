//! A plain model of what a viewer knows. The engine keeps a set of known cards; this keeps notes
//! on places, as a player with a pencil would, and reads neither views nor events.

use cuttle_rules::{
    Action, Card, CardSet, Effect, Move, Player, Prompt, Rank, State, Viewer, Visibility,
};

pub(crate) struct Notes {
    viewer: Viewer,
    pub(crate) hands: [CardSet; 2],
    /// From the top down.
    pub(crate) stock: Vec<Option<Card>>,
}

impl Notes {
    pub(crate) fn new(viewer: Viewer, start: &State<'_>) -> Notes {
        let stock = vec![None; start.stock().len()];
        let mut notes = Notes { viewer, hands: [CardSet::EMPTY; 2], stock };
        notes.look(start);
        notes
    }

    /// The cards of the hands and of the stock that are not in the notes.
    pub(crate) fn unknown(&self, state: &State<'_>) -> CardSet {
        let face_down = state.hand(Player::One) | state.hand(Player::Two) | state.stock().collect();
        face_down - self.hands[0] - self.hands[1] - self.stock.iter().flatten().copied().collect()
    }

    pub(crate) fn watch(&mut self, before: &State<'_>, mv: Move) {
        let (after, player) = (before.apply(mv).unwrap(), before.turn());
        let looked_at = before.looked_at().len();
        match (mv.action(), mv.card()) {
            (Action::Return { card }, _) => {
                let sifted: CardSet = self.stock.drain(..looked_at).flatten().collect();
                let shown = self.is_shown_the_look(before);
                if shown {
                    self.hands[player] |= sifted - card.into();
                }
                self.stock.insert(0, shown.then_some(card));
            }
            (_, Some(card)) if before.prompt() == Some(Prompt::PlayFromStock) => {
                self.pull_from_stock(card, looked_at);
            }
            (action, Some(card)) => {
                self.hands = self.hands.map(|hand| hand - card.into());
                if matches!(action, Action::Take { .. }) && before.target().is_none() {
                    self.hands[player].insert(card);
                }
            }
            (_, None) => {}
        }
        for target in before.target().into_iter().chain(before.second_target()) {
            for holder in Player::ALL {
                self.hands[holder] |= after.hand(holder) & target.into();
            }
            if after.stock().any(|card| card == target) {
                self.stock.insert(0, Some(target));
            }
        }
        let drawn = self.stock.len() - after.stock().len();
        self.hands[player].extend(self.stock.drain(..drawn).flatten());
        self.look(&after);
    }

    /// Tries each place that `card` may have come from, and keeps the notes that hold for all.
    fn pull_from_stock(&mut self, card: Card, looked_at: usize) {
        let note = Some(card).filter(|&card| self.stock.contains(&Some(card)));
        let mut guesses = (0..looked_at).filter(|&depth| self.stock[depth] == note).map(|depth| {
            let mut stock = self.stock.clone();
            stock.remove(depth);
            stock
        });
        let first = guesses.next().unwrap();
        self.stock = guesses.fold(first, |so_far, guess| {
            so_far.into_iter().zip(guess).map(|(old, new)| old.filter(|_| old == new)).collect()
        });
    }

    /// Writes down what is on show.
    fn look(&mut self, state: &State<'_>) {
        let hands_are_public = state.rules().empty_stock_shows_hands() && self.stock.is_empty();
        for holder in Player::ALL {
            if self.viewer == holder.into() || self.has_glasses(state) || hands_are_public {
                self.hands[holder] = state.hand(holder);
            }
            self.hands[holder] |= state.hand(holder) & state.frozen().into_iter().collect();
        }
        if !state.looked_at().is_empty() && self.is_shown_the_look(state) {
            for (depth, card) in state.stock().take(state.looked_at().len()).enumerate() {
                self.stock[depth] = Some(card);
            }
        }
    }

    fn is_shown_the_look(&self, state: &State<'_>) -> bool {
        let effect = state.rules().effect(state.oneoff().unwrap().rank());
        matches!(effect, Some(Effect::PlayFromStock { visibility: Visibility::Public, .. }))
            || self.viewer == state.turn().into()
            || (state.rules().glasses_show_looks() && self.has_glasses(state))
    }

    fn has_glasses(&self, state: &State<'_>) -> bool {
        let Viewer::Player(player) = self.viewer else { return false };
        state.permanents(player).iter().any(|card| card.rank() == Rank::Eight)
    }
}
