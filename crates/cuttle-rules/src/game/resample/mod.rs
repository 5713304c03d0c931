//! Another game in which a viewer has seen the same.
//!
//! The viewer's events are read as [`Clue`]s, and a [`Hypothesis`] follows them from a start in which
//! every hidden card is a blank. Where a clue leaves a choice, the hypothesis branches. Branches that no
//! later clue could tell apart are merged: one goes on, drawn by weight, with the weight of all. So
//! each game that fits is equally likely to be the last one left.
//!
//! Hypotheses differ only in where forgotten cards and needed Jacks lie, so there is nearly always
//! one. The deck bounds their number: each doubt costs one-offs, and keeps its cards out of play.
//! At seven cards for each choice of four, a whole deck buys 4^7 of them.

mod clue;
mod hypothesis;

use alloc::vec::Vec;

use super::{Event, Game};
use crate::cards::{Card, CardSet};
use crate::moves::Move;
use crate::state::State;
use crate::view::{Knowledge, View, Viewer};
use clue::Clue;
use hypothesis::Hypothesis;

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
        let hypothesis = follow(Hypothesis::new(&opening), &clues, unseen, dice);
        let (board, returned) = hypothesis.fill_in(&opening, unseen, dice);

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

impl View {
    /// A game that starts from a [sample](View::sample), and has ended if the view's game has.
    #[must_use]
    pub fn sample_game(&self, below: impl FnMut(usize) -> usize) -> Game {
        let mut game = Game::new(self.sample(below));
        if let Some(ending) = self.ending().filter(|ending| ending.is_declared()) {
            game.declare(ending).expect("a declared ending leaves the position open");
        }
        game
    }
}

/// A hypothesis that fits all the `clues`, none of which shows a card of `unseen`.
fn follow(first: Hypothesis, clues: &[Clue], unseen: CardSet, dice: &mut Dice<'_>) -> Hypothesis {
    let (mut hypotheses, mut branches) = (Vec::from([first]), Vec::new());
    for &clue in clues {
        hypotheses.retain_mut(|hypothesis| hypothesis.follow(clue, dice, &mut branches));
        hypotheses.append(&mut branches);
        match &mut *hypotheses {
            [only] => only.weight = 1.0,
            _ => merge(&mut hypotheses, dice),
        }
    }
    hypotheses.retain_mut(|hypothesis| hypothesis.weigh_jacks(unseen));
    let mut kept = hypotheses.pop().expect("the true game fits the clues");
    for other in &mut hypotheses {
        absorb(&mut kept, other, dice);
    }
    kept
}

/// Leaves one of each group of hypotheses with the same prospects, and scales the weights.
fn merge(hypotheses: &mut Vec<Hypothesis>, dice: &mut Dice<'_>) {
    hypotheses.sort_by(Hypothesis::cmp_prospects);
    hypotheses.dedup_by(|other, kept| {
        let alike = kept.cmp_prospects(other).is_eq();
        if alike {
            absorb(kept, other, dice);
        }
        alike
    });
    let total: f64 = hypotheses.iter().map(|hypothesis| hypothesis.weight).sum();
    for hypothesis in hypotheses {
        hypothesis.weight /= total;
    }
}

/// Makes `kept` one of the two hypotheses, drawn by weight, and gives it the weight of both.
fn absorb(kept: &mut Hypothesis, other: &mut Hypothesis, dice: &mut Dice<'_>) {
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
