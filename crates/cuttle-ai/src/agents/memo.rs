//! Values that a search has worked out. A guess is drawn several times, and mostly goes down the
//! same moves each time.

use cuttle_rules::Move;

use crate::seed::derive;

/// The most values kept. More would not fit in the processor's cache.
const MAX_SLOTS: usize = 1 << 16;

/// A hash of a guess and the moves made from it. It is cheaper than a hash of the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Line(u64);

impl Line {
    /// The start of the guess with this number.
    pub(super) fn of_guess(number: usize) -> Line {
        Line(derive(0, number as u64))
    }

    pub(super) fn then(self, mv: Move) -> Line {
        Line(derive(self.0, mv.index() as u64))
    }
}

/// One slot for each group of lines, which the latest of them holds.
pub(super) struct Memo(Vec<(Line, f32)>);

impl Memo {
    pub(super) fn for_iterations(iterations: u32) -> Memo {
        let slots = (4 * iterations as usize).min(MAX_SLOTS).next_power_of_two();
        Memo(vec![(Line(0), 0.0); slots])
    }

    /// The value at the end of `line`, by `work_out` unless it is remembered.
    pub(super) fn value(&mut self, line: Line, work_out: impl FnOnce() -> f32) -> f32 {
        let slot = line.0 as usize & (self.0.len() - 1);
        if self.0[slot].0 != line {
            self.0[slot] = (line, work_out());
        }
        self.0[slot].1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_gets_its_own_value_and_works_it_out_once() {
        let mut memo = Memo::for_iterations(4);
        for guess in 0..100 {
            let start = Line::of_guess(guess);
            let (draw, pass) = (start.then(Move::DRAW), start.then(Move::PASS));
            let lines = [start, draw, pass, draw.then(Move::PASS), pass.then(Move::DRAW)];
            for (index, line) in lines.into_iter().enumerate() {
                let value = (5 * guess + index) as f32;
                assert_eq!(memo.value(line, || value), value);
                assert_eq!(memo.value(line, || -1.0), value);
            }
        }
    }
}
