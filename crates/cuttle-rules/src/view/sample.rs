use super::View;
use crate::cards::{Card, CardSet, Player};
use crate::state::{Board, State};

impl View {
    /// A whole position that fits the view, each such position being equally likely.
    ///
    /// `below(n)` is your generator: it returns a uniform number below `n`. A larger one is taken
    /// modulo `n`. A position cannot show a concession or a timeout, as a
    /// [`sample_game`](View::sample_game) does.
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
    pub fn sample(&self, below: impl FnMut(usize) -> usize) -> State<'_> {
        let mut state = self.fixed_sample();
        redeal(&mut state.board, self.hidden, [CardSet::EMPTY; 2], below);
        state
    }
}

impl<'r> State<'r> {
    /// This position with two cards in each other's places, as a search needs to try another deal.
    /// It is `None` unless each is in a hand or in the stock, and is not frozen.
    #[inline]
    #[must_use]
    pub fn with_swapped(mut self, one: Card, other: Card) -> Option<State<'r>> {
        let pair = CardSet::of(one) | CardSet::of(other);
        if self.board.frozen.taken_from(pair - self.face_up()) != pair {
            return None;
        }
        for hand in &mut self.board.hands {
            *hand ^= pair.only_if(hand.contains(one) != hand.contains(other));
        }
        for slot in self.board.stock.bottom_up_mut() {
            *slot = if *slot == one {
                other
            } else if *slot == other {
                one
            } else {
                *slot
            };
        }
        Some(self)
    }

    /// This position after `player` has traded cards with the stock, so as to hold `hand`. Each card
    /// that they give up takes the place of one that they get.
    ///
    /// The trading stops when either side runs out: a hand keeps its size and a frozen card, and gets
    /// no card that is not in the stock.
    #[must_use]
    pub fn with_hand(mut self, player: Player, hand: CardSet) -> State<'r> {
        let mut given_up = self.board.frozen.taken_from(self.hand(player) - hand).iter();
        for slot in self.board.stock.bottom_up_mut().iter_mut().filter(|it| hand.contains(**it)) {
            let Some(card) = given_up.next() else { break };
            self.board.hands[player].remove(card);
            self.board.hands[player].insert(core::mem::replace(slot, card));
        }
        self
    }
}

/// Deals the `hidden` cards anew to the places that they hold on `board`. Each hand first gets
/// those that are `given` to it. For each other place, `pick(count)` chooses among the `count` cards that are left.
///
/// No rule of validity reads a hidden card, so every such deal is a valid position.
#[inline]
pub(crate) fn redeal(
    board: &mut Board,
    hidden: CardSet,
    given: [CardSet; 2],
    mut pick: impl FnMut(usize) -> usize,
) {
    let mut pool = [Card(0); Card::COUNT];
    let mut count = 0;
    for (slot, card) in pool.iter_mut().zip(hidden - given[0] - given[1]) {
        *slot = card;
        count += 1;
    }
    let mut next = || {
        let picked = pick(count);
        count -= 1;
        let index = if picked <= count { picked } else { picked % (count + 1) };
        let last = pool[count];
        core::mem::replace(&mut pool[index], last)
    };
    for (hand, given) in board.hands.iter_mut().zip(given) {
        let dealt = (given.len()..(*hand & hidden).len()).map(|_| next()).collect();
        *hand = (*hand - hidden) | given | dealt;
    }
    for slot in board.stock.bottom_up_mut() {
        if hidden.contains(*slot) {
            *slot = next();
        }
    }
}
