//! Another game in which a viewer has seen the same.
//!
//! The viewer's events are read as [`Clue`]s, and a [`Guess`] follows them from a start in which
//! every hidden card is a blank. Where a clue leaves a choice, the guess branches. Branches that no
//! later clue could tell apart are merged: one goes on, drawn by weight, with the weight of all. So
//! each game that fits is equally likely to be the last one left.
//!
//! Guesses differ only in where forgotten cards and needed Jacks lie, so there is nearly always
//! one. The deck bounds their number: each doubt costs one-offs, and keeps its cards out of play.
//! At seven cards for each choice of four, a whole deck buys 4^7 of them.

mod clue;
mod guess;

use alloc::vec::Vec;

use super::{Event, Game};
use crate::cards::{Card, CardSet};
use crate::moves::Move;
use crate::state::State;
use crate::view::{Knowledge, Viewer};
use clue::Clue;
use guess::Guess;

impl Game {
    /// A whole game in which `viewer` has seen exactly the events that they have seen in this one.
    /// The cards and the `return` moves that they did not see are drawn anew, so the result depends
    /// on nothing hidden from them. Unlike a [sample](crate::View::sample), it keeps what the other
    /// player remembers.
    ///
    /// Each game that fits is equally likely. `below(n)` is your generator: it returns a uniform
    /// number below `n`. A larger one is taken modulo `n`.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, Game, Player, State};
    ///
    /// let mut game = Game::new(State::parse(&CLASSIC, "hand1=3C hand2=4D scrap=KS rest=stock")?);
    /// for mv in ["oneoff 3C", "resolve", "take KS"] {
    ///     game.play(mv.parse()?)?;
    /// }
    /// let mut rng = fastrand::Rng::with_seed(7);
    /// let guess = game.resample(Player::One, |n| rng.usize(..n));
    /// assert_eq!(guess.events(Player::One), game.events(Player::One));
    /// assert_eq!(guess.view(Player::Two).hand(Player::One).to_string(), "KS");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn resample(
        &self,
        viewer: impl Into<Viewer>,
        mut below: impl FnMut(usize) -> usize,
    ) -> Game {
        self.resample_with(viewer.into(), &mut Dice(&mut below))
    }

    fn resample_with(&self, viewer: Viewer, dice: &mut Dice<'_>) -> Game {
        let opening = Knowledge::new(&self.start()).view(&self.start(), viewer);
        let clues = clue::read(self, viewer, opening.hidden());
        let seen: CardSet = clues.iter().filter_map(Clue::first_sight).collect();
        let unseen = opening.hidden() - seen;
        let guess = follow(Guess::new(&opening), &clues, unseen, dice);
        let (board, returned) = guess.fill_in(&opening, unseen, dice);

        let mut game = Game::new(State { board, rules: self.rules() });
        let mut returned = returned.into_iter().map(Move::return_card);
        let moves = self.events(viewer).iter().filter_map(|event| match *event {
            Event::Played { mv, .. } => Some(mv),
            Event::ReturnedUnseen { .. } => returned.next(),
            _ => None,
        });
        for mv in moves {
            game.play(mv).expect("the clues hold all that makes a move legal");
        }
        if let Some(ending) = self.declared {
            game.declare(ending).expect("the same moves leave the game open");
        }
        game
    }
}

/// A guess that fits all the `clues`, none of which shows a card of `unseen`.
fn follow(first: Guess, clues: &[Clue], unseen: CardSet, dice: &mut Dice<'_>) -> Guess {
    let (mut guesses, mut branches) = (Vec::from([first]), Vec::new());
    for &clue in clues {
        guesses.retain_mut(|guess| guess.follow(clue, dice, &mut branches));
        guesses.append(&mut branches);
        match &mut *guesses {
            [only] => only.weight = 1.0,
            _ => merge(&mut guesses, dice),
        }
    }
    guesses.retain_mut(|guess| guess.weigh_jacks(unseen));
    let mut kept = guesses.pop().expect("the true game fits the clues");
    for other in &mut guesses {
        absorb(&mut kept, other, dice);
    }
    kept
}

/// Leaves one of each group of guesses with the same prospects, and scales the weights.
fn merge(guesses: &mut Vec<Guess>, dice: &mut Dice<'_>) {
    guesses.sort_by(Guess::cmp_prospects);
    guesses.dedup_by(|other, kept| {
        let alike = kept.cmp_prospects(other).is_eq();
        if alike {
            absorb(kept, other, dice);
        }
        alike
    });
    let total: f64 = guesses.iter().map(|guess| guess.weight).sum();
    for guess in guesses {
        guess.weight /= total;
    }
}

/// Makes `kept` one of the two guesses, drawn by weight, and gives it the weight of both.
fn absorb(kept: &mut Guess, other: &mut Guess, dice: &mut Dice<'_>) {
    const GRAINS: usize = 1 << 30;
    let total = kept.weight + other.weight;
    if (dice.below(GRAINS) as f64) * total < other.weight * GRAINS as f64 {
        core::mem::swap(kept, other);
    }
    kept.weight = total;
}

/// The caller's generator.
struct Dice<'a>(&'a mut dyn FnMut(usize) -> usize);

impl Dice<'_> {
    fn below(&mut self, count: usize) -> usize {
        self.0(count) % count
    }

    /// Takes one of `cards` out at random. There must be one.
    fn draw(&mut self, cards: &mut CardSet) -> Card {
        let card = cards.nth(self.below(cards.len()));
        cards.remove(card);
        card
    }
}
