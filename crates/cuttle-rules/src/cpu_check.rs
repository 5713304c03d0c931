//! The paths that [`crate::cpu`] chooses among give the same answers.

use crate::state::State;

impl State<'_> {
    /// Panics if a path that this processor can take gives another
    /// answer here than the portable one.
    ///
    /// The public calls take the best path. What they inline, called from here, is portable.
    fn assert_paths_agree(&self, index: usize) {
        let moves = self.list_portably();
        assert_eq!(self.legal_moves(), moves, "{self}");
        assert_eq!(self.legal_moves_without_vectors(), moves, "{self}");
        assert_eq!(self.move_count(), self.choices().count(), "{self}");
        assert_eq!(self.perft(2), self.count_leaves(2, true), "{self}");
        assert_eq!(self.nth_move(index), self.choices().nth(index), "{self}");
        let mut next = *self;
        moves.get(index).into_iter().for_each(|&mv| next.play_legal(mv, true));
        assert_eq!(self.playout(1, |_| index), next, "{self}");
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::{Card, CardSet};
    use crate::rules::CLASSIC;
    use crate::setup::{Rest, Setup};
    use crate::state::State;

    fn follow(mut state: State<'_>, rng: &mut fastrand::Rng) {
        while state.outcome().is_none() {
            let index = rng.usize(..state.move_count());
            state.assert_paths_agree(index);
            state.play_legal(state.legal_moves()[index], true);
        }
        state.assert_paths_agree(0);
    }

    #[test]
    fn every_path_agrees_with_the_portable_one() {
        for seed in 0..100 {
            follow(State::deal(&CLASSIC, seed), &mut fastrand::Rng::with_seed(seed));
        }
    }

    /// Sets of every size pass the width of a store, and lists of every length the inline room.
    #[test]
    fn the_paths_agree_on_large_hands() {
        let mut rng = fastrand::Rng::with_seed(1);
        for size in 0..=Card::COUNT {
            let (mut setup, mut deck) = (Setup::default(), Card::ALL);
            rng.shuffle(&mut deck);
            setup.hands[0] = deck[..size].iter().copied().collect::<CardSet>();
            setup.rest = Some(if size % 2 == 0 { Rest::Stock } else { Rest::Scrap });
            follow(setup.build(&CLASSIC).expect("any hand is valid"), &mut rng);
        }
    }
}
