//! Works out why a move is illegal. This is the cold path: legality itself is decided elsewhere.

use super::{CardChoices, MoveError, Plays, Reach};
use crate::cards::{Card, CardSet};
use crate::moves::{Kind, Move};
use crate::rules::{HandLimit, Need, Targets, Whose};
use crate::state::{Prompt, State};

impl State<'_> {
    /// The first rule that the illegal move `mv` breaks.
    #[cold]
    #[inline(never)]
    pub(crate) fn explain(&self, mv: Move) -> MoveError {
        let Some(prompt) = self.prompt() else {
            return MoveError::GameOver;
        };
        let card = mv.card_field();
        let is_play = matches!(
            mv.kind(),
            Kind::Points
                | Kind::Permanent
                | Kind::OneOff
                | Kind::Scuttle
                | Kind::Jack
                | Kind::OneOffAt
        );
        match (prompt, mv.kind()) {
            (Prompt::Turn, Kind::Draw) => match self.rules.hand_limit() {
                Some(HandLimit::BarsDrawing(limit)) if !self.board.stock.is_empty() => {
                    MoveError::HandFull { limit }
                }
                _ => MoveError::StockEmpty,
            },
            (Prompt::Turn, Kind::Pass) => MoveError::StockNotEmpty,
            (Prompt::Turn, _) if is_play => match self.hand(self.turn()).contains(card) {
                false => MoveError::NotHeld { card, holder: self.turn() },
                true if self.frozen() == Some(card) => MoveError::Frozen { card },
                true => self.explain_play(mv),
            },
            (Prompt::Respond, Kind::Counter) => self.explain_counter(card),
            (Prompt::PlayFromStock, kind) if is_play || kind == Kind::Discard => {
                match self.looked_at().contains(card) {
                    false => MoveError::NotLookedAt { card },
                    true if is_play => self.explain_play(mv),
                    true => MoveError::MustPlay { card: self.a_playable_card().unwrap_or(card) },
                }
            }
            (Prompt::TakeFromScrap, Kind::Take) => match self.scrap().contains(card) {
                false => MoveError::NotInScrap { card },
                true => MoveError::OwnRank { card },
            },
            (Prompt::SecondTarget, Kind::Take) => self.explain_second_target(card),
            (Prompt::Return, Kind::Return) => MoveError::NotLookedAt { card },
            (Prompt::DiscardToDraw | Prompt::Trim, Kind::Discard) => {
                MoveError::NotHeld { card, holder: self.turn() }
            }
            (Prompt::Discard, Kind::Discard) | (Prompt::Steal, Kind::Take) => {
                MoveError::NotHeld { card, holder: self.turn().opponent() }
            }
            _ => MoveError::WrongPhase { mv, prompt },
        }
    }

    fn a_playable_card(&self) -> Option<Card> {
        self.nth_move(0)?.card()
    }

    fn explain_counter(&self, card: Card) -> MoveError {
        let responder = self.board.responder();
        let queen = (self.permanents(responder.opponent()) & CardSet::QUEENS).first();
        match queen {
            _ if !self.hand(responder).contains(card) => {
                MoveError::NotHeld { card, holder: responder }
            }
            Some(queen) if self.rules.masks.counters.contains(card) => {
                MoveError::QueenStopsCounter { queen }
            }
            _ => MoveError::NotACounter { card, counter: self.rules.counter() },
        }
    }

    fn explain_second_target(&self, target: Card) -> MoveError {
        let (card, first) = (self.board.oneoff.card_field(), self.board.oneoff.target_field());
        if self.board.stack_of(first).contains(target) {
            return MoveError::SameStack { target, first };
        }
        self.oneoff_fault(card, Some(target)).unwrap_or_else(|| self.protection(target))
    }

    /// Why a card that is at hand cannot be played in this way.
    pub(crate) fn explain_play(&self, mv: Move) -> MoveError {
        let (card, target) = (mv.card_field(), mv.target_field());
        let fault = match mv.kind() {
            Kind::Scuttle if card.rank().is_number() => {
                let fault = self.target_fault(card, target, Targets::Points, Whose::Opponent);
                return fault.unwrap_or(MoveError::TooLow { card, target });
            }
            Kind::Points | Kind::Scuttle => Some(MoveError::NotANumber { card }),
            Kind::Permanent => Some(MoveError::NotAPermanent { card }),
            Kind::Jack => self.jack_fault(card, target),
            _ => self.oneoff_fault(card, mv.target()),
        };
        fault.unwrap_or_else(|| self.protection(target))
    }

    fn oneoff_fault(&self, card: Card, target: Option<Card>) -> Option<MoveError> {
        let Some(effect) = self.rules.effect_of(card) else {
            return Some(MoveError::NoEffect { card });
        };
        let need = effect.need().unwrap_or(Need::Target);
        let in_reach = Reach::new(self).of(card.into());
        let can_aim = |target| {
            let mv = Move::oneoff_at(card, target);
            Plays::new(self, card.into(), true).contains(mv.kind(), mv)
        };
        Some(match (target, effect.aim()) {
            (Some(target), _) if in_reach.contains(target) => MoveError::NoSecondTarget { card },
            (Some(target), Some((kind, whose))) => {
                return self.target_fault(card, target, kind, whose);
            }
            (Some(_), None) => MoveError::TargetUnwanted { card },
            (None, _) if in_reach.iter().any(can_aim) => MoveError::TargetMissing { card },
            (None, _) if !in_reach.is_empty() => MoveError::NoSecondTarget { card },
            (None, _) => MoveError::NothingToActOn { card, need },
        })
    }

    fn jack_fault(&self, card: Card, target: Card) -> Option<MoveError> {
        if !CardSet::JACKS.contains(card) {
            return Some(MoveError::NotAJack { card });
        }
        if let Some(host) = self.board.jacks.host(target) {
            return Some(MoveError::JackOnJack { target, host });
        }
        let is_forced = matches!(self.choices().cards, CardChoices::ForcedJack { .. });
        if is_forced && self.permanents(self.turn()).contains(target) {
            return Some(MoveError::WrongTarget { card, target, wanted: Targets::Points });
        }
        let wanted =
            if self.rules.jacks_take_permanents() { Targets::Any } else { Targets::Points };
        self.target_fault(card, target, wanted, Whose::Opponent)
    }

    /// What is wrong with `target`, Queens aside.
    fn target_fault(
        &self,
        card: Card,
        target: Card,
        wanted: Targets,
        whose: Whose,
    ) -> Option<MoveError> {
        let board = &self.board;
        let host = board.jacks.host(target);
        let top = host.and_then(|host| self.jacks_on(host).last());
        let is_permanent = host.is_some() || board.permanents.contains(target);
        let unwanted = if is_permanent { Targets::Points } else { Targets::Permanents };
        let place = host.unwrap_or(target);
        if !(board.layouts[0] | board.layouts[1]).contains(place) {
            Some(MoveError::NotInPlay { target })
        } else if whose == Whose::Opponent && board.controller(place) == board.turn {
            Some(MoveError::OwnCard { card, target })
        } else if wanted == unwanted {
            Some(MoveError::WrongTarget { card, target, wanted })
        } else {
            top.filter(|&top| top != target).map(|top| MoveError::Covered { target, top })
        }
    }

    /// Names a Queen that protects `target`.
    fn protection(&self, target: Card) -> MoveError {
        let queens = self.permanents(self.turn().opponent()) & CardSet::QUEENS;
        let place = self.board.jacks.host(target).unwrap_or(target);
        let queen = match (queens - place.into()).first() {
            Some(other) if !queens.contains(target) || self.rules.queens_protect_queens() => other,
            _ => place,
        };
        MoveError::Protected { target, queen }
    }
}
