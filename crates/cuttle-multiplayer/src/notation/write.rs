//! The canonical text of each value.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};

use cuttle_rules::Phase;

use super::{HANDS, PERMANENTS, POINTS};
use crate::cards::{Card, CardSet};
use crate::moves::{Action, Move};
use crate::player::{Player, Viewer};
use crate::stacks::Stack;
use crate::state::{Outcome, State, Status};

fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(separator)
}

/// `7H`, `XB` or `XR`.
impl Display for Card {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.plain() {
            Some(card) => card.fmt(f),
            None => f.pad(if *self == Card::BLACK_JOKER { "XB" } else { "XR" }),
        }
    }
}

/// The cards in card order, separated by commas.
impl Display for CardSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&joined(*self, ","))
    }
}

/// `1` to `4`.
impl Display for Player {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        (self.index() + 1).fmt(f)
    }
}

/// `1` to `4`, or `spectator`.
impl Display for Viewer {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.player().map_or("spectator".into(), |player| player.to_string()).fmt(f)
    }
}

/// `7H@1+JC@2+XB`.
impl Display for Stack {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let covers = self.covers.iter().map(|(card, seat)| alloc::format!("@{seat}+{card}"));
        f.pad(&(self.card.to_string() + &joined(covers, "")))
    }
}

/// `won P` or `stalemate`.
impl Display for Outcome {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.winner().map_or("stalemate".into(), |winner| alloc::format!("won {winner}")).fmt(f)
    }
}

/// `move P`, `won P` or `stalemate`.
impl Display for Status {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Status::ToMove(player) => f.pad(&alloc::format!("move {player}")),
            Status::Over(outcome) => outcome.fmt(f),
        }
    }
}

/// The verb, its cards, and then a seat: `jack JC 7H 3`.
impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let verb = match self.0 {
            Action::Draw => "draw",
            Action::Pass => "pass",
            Action::Resolve => "resolve",
            Action::Points { .. } => "points",
            Action::Permanent { .. } => "permanent",
            Action::Scuttle { .. } => "scuttle",
            Action::Jack { .. } => "jack",
            Action::Joker { .. } => "joker",
            Action::OneOff { .. } | Action::OneOffAt { .. } | Action::OneOffAgainst { .. } => {
                "oneoff"
            }
            Action::Counter { .. } => "counter",
            Action::Take { .. } => "take",
            Action::Discard { .. } => "discard",
        };
        let cards = self.card().into_iter().chain(self.target()).map(|card| card.to_string());
        let seat = self.seat().map(|seat| seat.to_string());
        f.pad(&joined([verb.into()].into_iter().chain(cards).chain(seat), " "))
    }
}

/// One line of `key=value` fields. Equal positions have equal text.
impl Display for State {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "rules={} turn={}", self.rules.name(), self.turn)?;
        let mut field = |key: &str, value: String| match value.as_str() {
            "" | "0" => Ok(()),
            _ => write!(f, " {key}={value}"),
        };
        for (key, hand) in HANDS.into_iter().zip(self.hands) {
            field(key, hand.to_string())?;
        }
        let layouts = POINTS.into_iter().zip(self.points);
        for (key, cards) in layouts.chain(PERMANENTS.into_iter().zip(self.permanents)) {
            field(key, joined(cards.iter().map(|card| self.stack(card)), ","))?;
        }
        field("scrap", self.scrap.to_string())?;
        field("stock", joined(self.stock(), ","))?;
        field("passes", self.passes.to_string())?;
        field("frozen", self.frozen.to_string())?;
        field("phase", joined(Some(self.phase()).filter(|&phase| phase != Phase::Main), ""))?;
        field("oneoff", joined(self.oneoff(), ""))?;
        field("target", joined(self.target(), ""))?;
        field("counters", self.counters().to_string())?;
        field("left", self.discards_left().to_string())?;
        field("seat", joined(self.seat(), ""))?;
        field("by", joined(self.countered_by(), ""))?;
        field("asked", joined(self.chain().map(|chain| chain.asked), ""))
    }
}
