use super::View;
use crate::cards::{Card, CardSet, Player};
use crate::state::{Board, State};

impl View {
    /// A whole position that fits the view, each such position being equally likely.
    ///
    /// `below(n)` is your generator: it returns a uniform number below `n`. A larger one is taken
    /// modulo `n`. A [`State`] knows nothing of concessions, so after one it still has moves.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, Game, Player, State};
    ///
    /// let view = Game::new(State::deal(&CLASSIC, 42)).view(Player::One);
    /// let mut rng = fastrand::Rng::with_seed(7);
    /// let guess = view.sample(|n| rng.usize(..n));
    /// assert_eq!(guess.hand(Player::One), view.hand(Player::One));
    /// assert_eq!(guess.hand(Player::Two).len(), 6);
    /// ```
    #[inline]
    #[must_use]
    pub fn sample(&self, mut below: impl FnMut(usize) -> usize) -> State<'_> {
        let mut state = self.fixed_sample();
        redeal(&mut state.board, self.hidden, |count| match below(count) {
            index if index < count => index,
            index => index % count,
        });
        state
    }
}

impl<'r> State<'r> {
    /// This position with `hand` as `player`'s, by trading cards with the stock. Only cards that
    /// the opponent has not seen may differ. It is for `cuttle-ai`, and no part of the promised API.
    #[doc(hidden)]
    #[must_use]
    pub fn with_hand(mut self, player: Player, hand: CardSet) -> State<'r> {
        let mut given_up = (self.hand(player) - hand).iter();
        for slot in self.board.stock.bottom_up_mut().iter_mut().filter(|it| hand.contains(**it)) {
            let Some(card) = given_up.next() else { break };
            self.board.hands[player].remove(card);
            self.board.hands[player].insert(core::mem::replace(slot, card));
        }
        self
    }
}

/// Deals the `hidden` cards anew to the places that they hold on `board`. For each place,
/// `pick(count)` chooses among the `count` cards that are left.
///
/// No rule of validity reads a hidden card, so every such deal is a valid position.
#[inline]
pub(super) fn redeal(board: &mut Board, hidden: CardSet, mut pick: impl FnMut(usize) -> usize) {
    let mut pool = [Card(0); Card::COUNT];
    let mut count = 0;
    for (slot, card) in pool.iter_mut().zip(hidden) {
        *slot = card;
        count += 1;
    }
    let mut next = || {
        let index = pick(count);
        count -= 1;
        let last = pool[count];
        core::mem::replace(&mut pool[index], last)
    };
    for hand in &mut board.hands {
        *hand = (*hand - hidden) | (*hand & hidden).iter().map(|_| next()).collect();
    }
    for slot in board.stock.bottom_up_mut() {
        if hidden.contains(*slot) {
            *slot = next();
        }
    }
}
