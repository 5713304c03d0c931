//! The rules that tie a position's turn and phase to its cards. None reads a hidden card, so every
//! sample of a view is valid.

use cuttle_rules::{Phase, Rank};

use super::fields::Fields;
use super::{SetupError, require};
use crate::cards::{Card, CardSet};
use crate::error::MoveError;
use crate::moves::{Action, Move};
use crate::play::FOUR_DISCARDS;
use crate::player::Player;
use crate::rules::Rules;
use crate::state::{Chain, Outcome, State, Step};

impl State {
    /// Adds the fields that say how far the game has come, once all cards have their places.
    pub(super) fn with_progress(mut self, fields: &Fields<'_>) -> Result<State, SetupError> {
        let phase = fields.one("phase")?.unwrap_or(Phase::Main);
        self.turn = self.read_seat(fields, "turn")?.unwrap_or(Player::One);
        self.passes = fields.number("passes")?;
        self.frozen = fields.one("frozen")?.unwrap_or_default();
        let hand = self.hands[self.turn];

        let result = self.result(self.rules.before(self.turn));
        require(result.is_none() || phase == Phase::Main, "phase", "a finished game is in main")?;
        let limit = self.rules.stalemate_passes();
        require(self.passes <= limit, "passes", "a stalemate would have come sooner")?;
        let can_follow_pass = self.stock.len() == 0
            && result.and_then(Outcome::winner).is_none()
            && matches!(phase, Phase::Main | Phase::Trim);
        let rule = "they need an empty stock, no winner, and main or trim";
        require(self.passes == 0 || can_follow_pass, "passes", rule)?;
        let held = CardSet::from_iter(self.hands);
        require((self.frozen - held).is_empty(), "frozen", "a frozen card is in a hand")?;
        let rule = "the cards of the player on turn thawed with their turn move";
        require(phase == Phase::Main || (self.frozen & hand).is_empty(), "frozen", rule)?;

        let needed = SetupError::Invalid { field: "oneoff", rule: "respond and choose need one" };
        let oneoff = fields.one("oneoff")?.ok_or(needed);
        self.step = match phase {
            Phase::Respond => Step::Respond(self.read_chain(oneoff?, fields)?),
            Phase::Choose => self.read_choice(oneoff?, fields)?,
            Phase::Trim => {
                let rule = "trim needs the player on turn to be over the hand limit";
                require(hand.len() > Rules::HAND_LIMIT, "phase", rule).map(|()| Step::Trim)?
            }
            _ => result.map_or(Step::Turn, Step::Over),
        };
        for (field, is_used) in [
            ("oneoff", self.oneoff().is_some()),
            ("target", self.target().is_some()),
            ("counters", self.chain().is_some()),
            ("left", fields.number("left")? == self.discards_left()),
            ("seat", self.seat().is_some()),
            ("by", self.countered_by().is_some()),
            ("asked", self.chain().is_some()),
        ] {
            require(is_used || fields.text(field).is_none(), field, "nothing under way takes it")?;
        }
        Ok(self)
    }

    fn read_seat(
        &self,
        fields: &Fields<'_>,
        field: &'static str,
    ) -> Result<Option<Player>, SetupError> {
        fields.one(field)?.map(|seat| self.check_seat(field, seat).map(|()| seat)).transpose()
    }

    /// The opponent of `player` that `field` must name.
    fn read_opponent(
        &self,
        fields: &Fields<'_>,
        field: &'static str,
        player: Player,
        rule: &'static str,
    ) -> Result<Player, SetupError> {
        let seat = fields.one(field)?.filter(|&seat| self.rules.is_opponent(player, seat));
        seat.ok_or(SetupError::Invalid { field, rule })
    }

    fn read_chain(&self, card: Card, fields: &Fields<'_>) -> Result<Chain, SetupError> {
        let counters: CardSet = fields.one("counters")?.unwrap_or_default();
        let play = self.read_play(card, fields)?;
        match self.check_play(play) {
            // A 4 may find that its victim's last card has gone as a counter.
            Err(MoveError::NothingToActOn { .. })
                if play.seat().is_some() && !counters.is_empty() => {}
            checked => {
                checked.map_err(|cause| SetupError::Unplayable { field: blamed(cause), cause })?
            }
        }
        let nines = usize::from(play.is_royal() && !counters.is_empty());
        let fit = counters.only(Rank::Nine).len() == nines
            && counters.only(Rank::Two).len() == counters.len() - nines;
        require(
            fit,
            "counters",
            "a one-off's counters are 2s, and a Royal's are one 9 and then 2s",
        )?;
        let by = match counters.len() {
            0 => self.turn,
            1 => self.read_opponent(
                fields,
                "by",
                self.turn,
                "it is an opponent of the player on turn",
            )?,
            _ => self.read_seat(fields, "by")?.ok_or(SetupError::Invalid {
                field: "by",
                rule: "it must say who played the latest counter",
            })?,
        };
        let rule = "it is an opponent of whoever played the latest card";
        Ok(Chain { play, counters, by, asked: self.read_opponent(fields, "asked", by, rule)? })
    }

    /// The move that opened a chain with `card`.
    fn read_play(&self, card: Card, fields: &Fields<'_>) -> Result<Move, SetupError> {
        let (target, seat) = (fields.one("target")?, self.read_seat(fields, "seat")?);
        let royals = self.rules.nines_answer_royals;
        Ok(Move(match (card.rank(), target, seat) {
            _ if royals && CardSet::PERMANENTS.contains(card) => Action::Permanent { card },
            (Some(Rank::Jack), Some(target), _) if royals => Action::Jack { card, target, seat },
            (None, Some(target), _) if royals => Action::Joker { card, target, seat },
            (Some(Rank::Jack) | None, ..) if royals => {
                return Err(SetupError::Invalid {
                    field: "target",
                    rule: "a Jack or Joker needs one",
                });
            }
            (_, Some(target), _) => Action::OneOffAt { card, target },
            (_, None, Some(seat)) => Action::OneOffAgainst { card, seat },
            (_, None, None) => Action::OneOff { card },
        }))
    }

    fn read_choice(&self, card: Card, fields: &Fields<'_>) -> Result<Step, SetupError> {
        match card.rank() {
            Some(Rank::Three) if !self.takeable().is_empty() => {
                Ok(Step::TakeFromScrap { three: card })
            }
            Some(Rank::Four) => {
                let seat =
                    self.read_opponent(fields, "seat", self.turn, "a 4 names an opponent")?;
                let (left, most) =
                    (fields.number("left")?, FOUR_DISCARDS.min(self.hands[seat].len()));
                let rule = "it is 1 or 2, and at most the size of the hand";
                require((1..=most).contains(&left.into()), "left", rule)?;
                Ok(Step::Discard { four: card, seat, left })
            }
            Some(Rank::Five) if !self.hands[self.turn].is_empty() => {
                Ok(Step::DiscardToDraw { five: card })
            }
            Some(Rank::Seven) if self.stock.len() > 0 => Ok(Step::PlayFromStock { seven: card }),
            _ => Err(SetupError::Invalid { field: "oneoff", rule: "it leaves nothing to choose" }),
        }
    }
}

/// The field that makes the move under way illegal.
const fn blamed(cause: MoveError) -> &'static str {
    use MoveError::*;
    match cause {
        NoEffect { .. } | NothingToActOn { .. } => "oneoff",
        SeatMissing { .. } | SeatUnwanted { .. } | NotAnOpponent { .. } | SameController { .. } => {
            "seat"
        }
        _ => "target",
    }
}
