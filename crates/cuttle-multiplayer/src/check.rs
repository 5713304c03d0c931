//! The rule that a move breaks.

use cuttle_rules::{Need, Rank, Targets};

use crate::cards::{Card, CardSet};
use crate::error::MoveError::{self, *};
use crate::moves::{Action, Move};
use crate::player::Player;
use crate::state::{State, Step};

fn require(holds: bool, otherwise: MoveError) -> Result<(), MoveError> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl State {
    /// It reads no hand but the mover's, so its verdict gives no hidden card away.
    pub(crate) fn check(&self, mv: Move) -> Result<(), MoveError> {
        let prompt = self.prompt().ok_or(GameOver)?;
        let wrong_phase = WrongPhase { mv, prompt };
        match (self.step, mv.0) {
            (Step::Turn, Action::Draw) => require(self.stock.len() > 0, StockEmpty),
            (Step::Turn, Action::Pass) => require(self.stock.len() == 0, StockNotEmpty),
            (Step::Respond(_), Action::Resolve) => Ok(()),
            (Step::Respond(chain), Action::Counter { card }) => {
                let counter = chain.counter_rank();
                self.check_usable(card, chain.asked)?;
                require(card.rank() == Some(counter), NotACounter { card, counter })?;
                self.queens(chain.by)
                    .first()
                    .map_or(Ok(()), |queen| Err(QueenStopsCounter { queen }))
            }
            (Step::TakeFromScrap { .. }, Action::Take { card }) => {
                require(self.scrap.contains(card), NotInScrap { card })?;
                require(self.takeable().contains(card), OwnRank { card })
            }
            (Step::Discard { seat, .. }, Action::Discard { card }) => self.check_held(card, seat),
            (Step::DiscardToDraw { .. } | Step::Trim, Action::Discard { card }) => {
                self.check_held(card, self.turn)
            }
            (Step::PlayFromStock { .. }, Action::Discard { card }) => {
                require(self.looked_at().contains(card), NotLookedAt { card })?;
                self.playable_from_stock().map_or(Ok(()), |card| Err(MustPlay { card }))
            }
            (_, Action::Counter { .. } | Action::Take { .. } | Action::Discard { .. }) => {
                Err(wrong_phase)
            }
            (Step::Turn, _) => {
                self.check_usable(mv.card().ok_or(wrong_phase)?, self.turn)?;
                self.check_play(mv)
            }
            (Step::PlayFromStock { .. }, _) => {
                let card = mv.card().ok_or(wrong_phase)?;
                require(self.looked_at().contains(card), NotLookedAt { card })?;
                self.check_play(mv)
            }
            _ => Err(wrong_phase),
        }
    }

    fn check_held(&self, card: Card, holder: Player) -> Result<(), MoveError> {
        require(self.hands[holder].contains(card), NotHeld { card, holder })
    }

    fn check_usable(&self, card: Card, holder: Player) -> Result<(), MoveError> {
        self.check_held(card, holder)?;
        require(!self.frozen.contains(card), Frozen { card })
    }

    /// Checks a play of the player on turn, wherever its card comes from.
    pub(crate) fn check_play(&self, mv: Move) -> Result<(), MoveError> {
        match mv.0 {
            Action::Points { card } => {
                require(CardSet::NUMBERS.contains(card), NotANumber { card })
            }
            Action::Permanent { card } => {
                require(CardSet::PERMANENTS.contains(card), NotAPermanent { card })
            }
            Action::Scuttle { card, target } => {
                require(CardSet::NUMBERS.contains(card), NotANumber { card })?;
                let controller = self.check_controller(card, target, false)?;
                let wrong_target = WrongTarget { card, target, wanted: Targets::Points };
                require(self.points[controller].contains(target), wrong_target)?;
                require(card > target, TooLow { card, target })
            }
            Action::Jack { card, target, seat } => {
                require(card.rank() == Some(Rank::Jack), NotAJack { card })?;
                self.check_cover(card, target, seat)
            }
            Action::Joker { card, target, seat } => {
                require(CardSet::JOKERS.contains(card), NotAJoker { card })?;
                self.check_cover(card, target, seat)
            }
            Action::OneOff { card }
            | Action::OneOffAt { card, .. }
            | Action::OneOffAgainst { card, .. } => self.check_oneoff(card, mv),
            _ => Ok(()),
        }
    }

    fn check_oneoff(&self, card: Card, mv: Move) -> Result<(), MoveError> {
        use Rank::*;
        match (card.rank(), mv.target(), mv.seat()) {
            (None | Some(Eight | Ten | Jack | Queen | King), ..) => Err(NoEffect { card }),
            (Some(Two | Nine), Some(target), _) => self.check_aim(card, target, false).map(drop),
            (Some(Two | Nine), None, _) => Err(TargetMissing { card }),
            (Some(Four), _, Some(seat)) => {
                require(self.rules.players().contains(&seat), NoSuchSeat { seat })?;
                require(self.rules.is_opponent(self.turn, seat), NotAnOpponent { seat })?;
                let need = Need::OpponentsHand;
                require(!self.hands[seat].is_empty(), NothingToActOn { card, need })
            }
            (Some(Four), _, None) => Err(SeatMissing { card }),
            (_, Some(_), _) => Err(TargetUnwanted { card }),
            (_, _, Some(_)) => Err(SeatUnwanted { card }),
            _ => self.unmet_need(card).map_or(Ok(()), |need| Err(NothingToActOn { card, need })),
        }
    }

    fn check_cover(&self, card: Card, target: Card, seat: Option<Player>) -> Result<(), MoveError> {
        let controller = self.check_aim(card, target, self.rules.giving)?;
        match (seat, self.rules.giving) {
            (Some(seat), true) => require(seat != controller, SameController { target, seat }),
            (Some(_), false) => Err(SeatUnwanted { card }),
            (None, true) => Err(SeatMissing { card }),
            (None, false) => Ok(()),
        }
    }

    /// Checks the target of a 2, a 9, a Jack or a Joker, and gives its controller.
    fn check_aim(&self, card: Card, target: Card, at_anyone: bool) -> Result<Player, MoveError> {
        let controller = self.check_controller(card, target, at_anyone)?;
        let (fitting, bottom) =
            (self.of_targets_kind(card, controller), self.covers.bottom(target));
        let top = self.covers.top(bottom);
        if !fitting.contains(target) {
            let is_jack = card.rank() == Some(Rank::Jack);
            let wanted = if is_jack { Targets::Points } else { Targets::Permanents };
            require(target == bottom || !fitting.contains(top), Covered { target, top })?;
            return Err(WrongTarget { card, target, wanted });
        }
        match (self.queens(controller) - target).first() {
            Some(queen) if self.protected(controller).contains(target) => {
                Err(Protected { target, queen })
            }
            _ => Ok(controller),
        }
    }

    fn check_controller(
        &self,
        card: Card,
        target: Card,
        at_anyone: bool,
    ) -> Result<Player, MoveError> {
        let controller = self.controller(target).ok_or(NotInPlay { target })?;
        let allowed = at_anyone || self.rules.is_opponent(self.turn, controller);
        require(allowed, OwnCard { card, target }).map(|()| controller)
    }
}
