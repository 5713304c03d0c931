//! The legal moves of a position.

use core::ops::ControlFlow::{self, Break, Continue};

use cuttle_rules::{Need, Rank};

use crate::cards::{Card, CardSet};
use crate::moves::{Action, Move, MoveList};
use crate::player::Player;
use crate::state::{State, Step};

/// The one-offs that aim at nothing.
const UNAIMED: CardSet =
    CardSet::of_ranks(&[Rank::Ace, Rank::Three, Rank::Five, Rank::Six, Rank::Seven]);

impl State {
    /// Every legal move. There is one at least, unless the game is over.
    #[must_use]
    pub fn legal_moves(&self) -> MoveList {
        let mut list = MoveList::default();
        let _ = self.visit_moves(&mut |action| {
            list.0.push(Move(action));
            Continue(())
        });
        list
    }

    /// How many legal moves there are. No list is built.
    #[must_use]
    pub fn move_count(&self) -> usize {
        let mut count = 0;
        let _ = self.visit_moves(&mut |_| {
            count += 1;
            Continue(())
        });
        count
    }

    /// The move at this place of [`legal_moves`](State::legal_moves). No list is built.
    #[must_use]
    pub fn nth_move(&self, mut n: usize) -> Option<Move> {
        let found = self.visit_moves(&mut |action| {
            n = n.checked_sub(1).map_or(Break(Move(action)), Continue)?;
            Continue(())
        });
        found.break_value()
    }

    /// Whether `mv` is one of the legal moves.
    #[must_use]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.check(mv).is_ok()
    }

    /// Shows each legal move to `visit`, until that breaks.
    #[inline]
    fn visit_moves(
        &self,
        visit: &mut impl FnMut(Action) -> ControlFlow<Move>,
    ) -> ControlFlow<Move> {
        let discards = match self.step {
            Step::Turn => {
                visit(if self.stock.len() > 0 { Action::Draw } else { Action::Pass })?;
                return self.visit_plays(self.hands[self.turn] - self.frozen, visit);
            }
            Step::Respond(chain) => {
                visit(Action::Resolve)?;
                if !self.queens(chain.by).is_empty() {
                    return Continue(());
                }
                let counters = (self.hands[chain.asked] - self.frozen).only(chain.counter_rank());
                return counters.iter().try_for_each(|card| visit(Action::Counter { card }));
            }
            Step::TakeFromScrap { .. } => {
                return self.takeable().iter().try_for_each(|card| visit(Action::Take { card }));
            }
            Step::PlayFromStock { .. } if self.playable_from_stock().is_some() => {
                return self.visit_plays(self.looked_at(), visit);
            }
            Step::PlayFromStock { .. } => self.looked_at(),
            Step::Discard { seat, .. } => self.hands[seat],
            Step::DiscardToDraw { .. } | Step::Trim => self.hands[self.turn],
            Step::Over(_) => CardSet::EMPTY,
        };
        discards.iter().try_for_each(|card| visit(Action::Discard { card }))
    }

    /// Shows each way in which the player on turn can play one of `cards`.
    #[inline]
    fn visit_plays(
        &self,
        cards: CardSet,
        visit: &mut impl FnMut(Action) -> ControlFlow<Move>,
    ) -> ControlFlow<Move> {
        let opponents = self.rules.opponents(self.turn);
        let their_points = self.points[opponents[0]] | self.points[opponents[1]];
        for card in cards & CardSet::NUMBERS {
            visit(Action::Points { card })?;
            for target in their_points & CardSet::below(card) {
                visit(Action::Scuttle { card, target })?;
            }
        }
        for card in cards & CardSet::PERMANENTS {
            visit(Action::Permanent { card })?;
        }
        for card in cards & UNAIMED {
            if self.unmet_need(card).is_none() {
                visit(Action::OneOff { card })?;
            }
        }
        for card in cards.only(Rank::Four) {
            for seat in opponents.into_iter().filter(|&seat| !self.hands[seat].is_empty()) {
                visit(Action::OneOffAgainst { card, seat })?;
            }
        }
        for card in cards.only(Rank::Two) | cards.only(Rank::Nine) {
            for target in self.targets(card, opponents[0]) | self.targets(card, opponents[1]) {
                visit(Action::OneOffAt { card, target })?;
            }
        }
        for card in cards.only(Rank::Jack) | (cards & CardSet::JOKERS) {
            let cover = |target, seat| match CardSet::JOKERS.contains(card) {
                true => Action::Joker { card, target, seat },
                false => Action::Jack { card, target, seat },
            };
            let seats = self.rules.players();
            for &controller in if self.rules.giving { seats } else { &opponents } {
                for target in self.targets(card, controller) {
                    if !self.rules.giving {
                        visit(cover(target, None))?;
                        continue;
                    }
                    for &seat in seats.iter().filter(|&&seat| seat != controller) {
                        visit(cover(target, Some(seat)))?;
                    }
                }
            }
        }
        Continue(())
    }

    /// The cards of `controller` that the player on turn can aim a 2, a 9, a Jack or a Joker at.
    #[inline]
    fn targets(&self, card: Card, controller: Player) -> CardSet {
        self.of_targets_kind(card, controller) - self.protected(controller)
    }

    /// As `targets`, if there were no Queens.
    #[inline]
    pub(crate) fn of_targets_kind(&self, card: Card, controller: Player) -> CardSet {
        let (points, permanents) = (self.points[controller], self.permanents[controller]);
        match card.rank() {
            Some(Rank::Jack) => points,
            Some(Rank::Two) => permanents | self.covers.tops_on(points | permanents),
            Some(_) => points | permanents | self.covers.tops_on(points | permanents),
            None => permanents | self.covers.tops_on(points),
        }
    }

    /// The cards that the Queens of `controller` keep from the player on turn. A Queen protects all
    /// but herself, and only from opponents.
    #[inline]
    pub(crate) fn protected(&self, controller: Player) -> CardSet {
        let queens = self.queens(controller);
        match queens.first() {
            Some(queen) if self.rules.is_opponent(self.turn, controller) => {
                if queens == queen.into() { CardSet::ALL - queen } else { CardSet::ALL }
            }
            _ => CardSet::EMPTY,
        }
    }

    /// What a 3, a 5 or a 7 lacks. A card that a 7 shows does not count as stock for its own need.
    #[inline]
    pub(crate) fn unmet_need(&self, card: Card) -> Option<Need> {
        let own_place = usize::from(matches!(self.step, Step::PlayFromStock { .. }));
        match card.rank()? {
            Rank::Three if self.takeable().is_empty() => Some(Need::OtherRankInScrap),
            Rank::Five | Rank::Seven if self.stock.len() <= own_place => Some(Need::Stock),
            _ => None,
        }
    }

    /// What a 3 can take: all of the scrap but the 3s.
    pub(crate) fn takeable(&self) -> CardSet {
        self.scrap - CardSet::of_rank(Rank::Three)
    }

    /// A card that a 7 shows and that has a legal play.
    pub(crate) fn playable_from_stock(&self) -> Option<Card> {
        self.visit_plays(self.looked_at(), &mut |action| Break(Move(action))).break_value()?.card()
    }
}
