//! One way in which the face-down cards may have gone.

use alloc::vec::Vec;
use core::cmp::Ordering;

use smallvec::SmallVec;

use super::Dice;
use super::clue::{Clue, Sight};
use crate::cards::{Card, CardSet, Player};
use crate::state::Board;
use crate::view::View;

/// A face-down card.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    /// One that the viewer has seen, whether or not they still know its place.
    Named(Card),
    /// One that they have not. It goes by the card that stands in for it in their first view.
    Blank(Card),
}

/// The face-down cards after some clues, and the choices that led there.
#[derive(Clone)]
pub(super) struct Hypothesis {
    /// From the top down.
    stock: SmallVec<[Slot; Card::COUNT]>,
    /// The blanks in each hand. The named cards there need no following: a clue bars each from any
    /// hand but the one in which it next turns up.
    hands: [CardSet; 2],
    /// The blanks that must turn out to be Jacks.
    jacks: CardSet,
    /// What each blank has turned out to be, and every other card itself.
    faces: [Card; Card::COUNT],
    /// The card of each `return` that the viewer did not see.
    returned: Vec<Slot>,
    /// In proportion to the number of games that this hypothesis stands for.
    pub(super) weight: f64,
}

impl Hypothesis {
    pub(super) fn new(opening: &View) -> Hypothesis {
        let (state, hidden) = (opening.fixed_sample(), opening.hidden());
        let slot = |card| if hidden.contains(card) { Slot::Blank(card) } else { Slot::Named(card) };
        Hypothesis {
            stock: state.stock().map(slot).collect(),
            hands: Player::ALL.map(|player| state.hand(player) & hidden),
            jacks: CardSet::EMPTY,
            faces: Card::ALL,
            returned: Vec::new(),
            weight: 1.0,
        }
    }

    /// Takes in `clue`, and says whether it fits. Other ways to take it in go to `branches`.
    pub(super) fn follow(
        &mut self,
        clue: Clue,
        dice: &mut Dice<'_>,
        branches: &mut Vec<Hypothesis>,
    ) -> bool {
        let mut branch = |from: &Hypothesis, way: &mut dyn FnMut(&mut Hypothesis) -> bool| {
            let mut other = from.clone();
            if way(&mut other) {
                branches.push(other);
            }
        };
        match clue {
            Clue::InHand(Sight { card, first: false }, _) => {
                !self.stock.contains(&Slot::Named(card))
            }
            Clue::InHand(Sight { card, first: true }, player) => {
                let jacks = self.hands[player] & self.jacks;
                if !jacks.is_empty() {
                    branch(self, &mut |other| other.turn_up_one_of(jacks, card, dice));
                }
                self.turn_up_one_of(self.hands[player] - jacks, card, dice)
            }
            Clue::InStock(sight, depth) => self.show(depth, sight),
            Clue::Pulled(sight, count) => {
                (1..count).for_each(|depth| branch(self, &mut |other| other.pull(depth, sight)));
                self.pull(0, sight)
            }
            Clue::Drawn { player, elsewhere } => match self.stock.remove(0) {
                Slot::Named(card) => !elsewhere.contains(card),
                Slot::Blank(blank) => self.hands[player].insert(blank),
            },
            Clue::Pushed(card) => {
                self.stock.insert(0, Slot::Named(card));
                true
            }
            Clue::Sifted { count, returned } => {
                (1..count).for_each(|depth| {
                    branch(self, &mut |other| other.sift(depth, count, returned))
                });
                self.sift(0, count, returned)
            }
            Clue::OnlyJacks(count) => self.stock[..count].iter().all(|&slot| match slot {
                Slot::Named(card) => CardSet::JACKS.contains(card),
                Slot::Blank(blank) => {
                    self.jacks.insert(blank);
                    true
                }
            }),
        }
    }

    /// Has `blank` turn out to be `card`, if it can.
    fn turn_up(&mut self, blank: Card, card: Card) -> bool {
        self.faces[blank.index()] = card;
        self.hands = self.hands.map(|hand| hand - blank.into());
        !self.jacks.remove(blank) || CardSet::JACKS.contains(card)
    }

    /// Any of these `blanks` of a hand would do as well as another, so one stands for them all.
    fn turn_up_one_of(&mut self, mut blanks: CardSet, card: Card, dice: &mut Dice<'_>) -> bool {
        self.weight *= blanks.len() as f64;
        !blanks.is_empty() && self.turn_up(dice.draw(&mut blanks), card)
    }

    fn show(&mut self, depth: usize, Sight { card, first }: Sight) -> bool {
        match core::mem::replace(&mut self.stock[depth], Slot::Named(card)) {
            Slot::Named(there) => there == card,
            Slot::Blank(blank) => first && self.turn_up(blank, card),
        }
    }

    fn pull(&mut self, depth: usize, sight: Sight) -> bool {
        let fits = self.show(depth, sight);
        self.stock.remove(depth);
        fits
    }

    /// Puts the card at `depth` below the others of the top `count`, which are drawn next.
    fn sift(&mut self, depth: usize, count: usize, returned: Option<Card>) -> bool {
        let stays = self.stock[depth];
        self.stock[depth..count].rotate_left(1);
        self.returned.extend(returned.is_none().then_some(stays));
        returned.is_none_or(|card| stays == Slot::Named(card))
    }

    /// Orders hypotheses so that those are equal which any later clues would fit in as many ways.
    pub(super) fn cmp_prospects(&self, other: &Hypothesis) -> Ordering {
        self.prospects().cmp(other.prospects())
    }

    fn prospects(&self) -> impl Iterator<Item = usize> {
        let hands = self.hands.into_iter().flat_map(|hand| [hand.len(), (hand & self.jacks).len()]);
        hands.chain(self.stock.iter().map(|&slot| match slot {
            Slot::Named(card) => card.index(),
            Slot::Blank(blank) => Card::COUNT + usize::from(self.jacks.contains(blank)),
        }))
    }

    /// Weighs the hypothesis by the chance that the `unseen` cards give a Jack to each blank that needs
    /// one, and says whether they can.
    pub(super) fn weigh_jacks(&mut self, unseen: CardSet) -> bool {
        let (needed, left) = (self.jacks.len(), (unseen & CardSet::JACKS).len());
        for dealt in 0..needed.min(left) {
            self.weight *= (left - dealt) as f64 / (unseen.len() - dealt) as f64;
        }
        needed <= left
    }

    /// Deals the `unseen` cards to the blanks that are left. Returns the start of the game, and the
    /// card of each `return` that the viewer did not see.
    pub(super) fn fill_in(
        mut self,
        opening: &View,
        mut unseen: CardSet,
        dice: &mut Dice<'_>,
    ) -> (Board, Vec<Card>) {
        let in_stock = self.stock.iter().filter_map(|&slot| match slot {
            Slot::Named(_) => None,
            Slot::Blank(blank) => Some(blank),
        });
        let blanks = self.hands[0] | self.hands[1] | in_stock.collect();
        for blank in self.jacks {
            let jack = dice.draw(&mut (unseen & CardSet::JACKS));
            unseen.remove(jack);
            self.faces[blank.index()] = jack;
        }
        for blank in blanks - self.jacks {
            self.faces[blank.index()] = dice.draw(&mut unseen);
        }

        let face = |card: Card| self.faces[card.index()];
        let mut board = opening.fixed_sample().board;
        board.hands = board.hands.map(|hand| hand.iter().map(face).collect());
        for card in board.stock.bottom_up_mut() {
            *card = face(*card);
        }
        let returned = self.returned.iter().map(|&slot| match slot {
            Slot::Named(card) => card,
            Slot::Blank(blank) => face(blank),
        });
        (board, returned.collect())
    }
}
