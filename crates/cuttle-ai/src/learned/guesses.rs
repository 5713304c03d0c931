//! Guesses at the hidden cards, drawn as often as they explain the opponent's play.

use cuttle_rules::{State, View};
use fastrand::Rng;

use super::inference::{Learned, Mover};
use crate::seed::below;

/// A position that fits a view.
#[derive(Clone, Copy)]
pub(crate) struct Guess<'v> {
    /// The same each time that this guess is drawn.
    pub(crate) number: usize,
    pub(crate) state: State<'v>,
}

/// An endless stream of positions that fit a view.
pub(crate) struct Guesses<'v> {
    /// Uniform samples, each with the sum of the weights up to its own.
    pool: Vec<(State<'v>, f32)>,
    /// A fraction of all the weight, in 32 bits.
    pointer: u32,
}

impl<'v> Guesses<'v> {
    /// Weighs `size` samples of the `view` of `mover`, and at least one.
    pub(crate) fn new(
        view: &'v View,
        mover: &Mover<'_>,
        learned: &Learned,
        size: u32,
        rng: &mut Rng,
    ) -> Guesses<'v> {
        let in_doubt = !(mover.sample.hand(mover.player.opponent()) & mover.hidden).is_empty();
        let mut pool = Vec::from_iter((0..size.max(1)).map(|_| {
            let guess = view.sample(below(rng));
            (guess, if in_doubt { learned.belief(mover, &guess) } else { 0.0 })
        }));
        let highest = pool.iter().map(|&(_, log)| log).fold(f32::MIN, f32::max);
        let mut sum = 0.0;
        for (_, weight) in &mut pool {
            sum += (*weight - highest).exp();
            *weight = sum;
        }
        Guesses { pool, pointer: rng.u32(..) }
    }

    pub(crate) fn draw(&mut self) -> Guess<'v> {
        // Steps of the golden ratio cover the pool more evenly than random ones would.
        self.pointer = self.pointer.wrapping_add(0x9e37_79b9);
        let (last, all) = (self.pool.len() - 1, self.pool[self.pool.len() - 1].1);
        let mark = self.pointer as f32 / u32::MAX as f32 * all;
        let number = self.pool.partition_point(|&(_, sum)| sum < mark).min(last);
        Guess { number, state: self.pool[number].0 }
    }
}
