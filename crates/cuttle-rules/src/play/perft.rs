use alloc::vec::Vec;

use crate::cpu::{self, tuned};
use crate::state::State;

impl State<'_> {
    /// Counts the sequences of exactly `depth` legal moves from here.
    ///
    /// Moves of chance and forced moves count like any other, and a game that ends sooner counts
    /// nothing. Two engines that agree on these counts almost surely play by the same rules.
    #[must_use]
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.move_count() as u64,
            _ => tuned!(self.count_leaves(depth)),
        }
    }

    /// A work list takes the place of recursion, so that no depth can overflow the stack.
    #[inline(always)]
    pub(crate) fn count_leaves(&self, depth: u32) -> u64 {
        let mut leaves = 0;
        let mut waiting = Vec::new();
        let mut next = Some((*self, depth));
        while let Some((state, depth)) = &next {
            let moves = cpu::list_inline(state);
            if *depth > 2 {
                waiting.reserve(moves.len());
            }
            for &mv in &moves {
                let mut child = *state;
                child.play_legal(mv);
                if *depth == 2 {
                    leaves += child.choices().count() as u64;
                } else {
                    waiting.push((child, depth - 1));
                }
            }
            next = waiting.pop();
        }
        leaves
    }
}
