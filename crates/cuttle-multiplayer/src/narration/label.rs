//! What each legal move does, for the player who may make it.

use alloc::format;
use alloc::string::String;

use cuttle_rules::Rank;

use super::rule_card::rule_of;
use super::{Narrator, listed};
use crate::moves::{Action, Move};
use crate::state::Outcome;
use crate::view::View;

impl View {
    /// What `mv` does if nobody counters it, provided that it is a legal move of the viewer's.
    #[must_use]
    pub fn label(&self, mv: Move) -> Option<String> {
        self.check(mv).ok()?;
        let (player, narrator) = (self.to_move()?, Narrator::new(self.viewer()));
        let mut after = self.state.apply(mv).ok()?;
        while after.chain().is_some() {
            after.play_legal(Move::RESOLVE);
        }
        let under_way = listed(self.oneoff(), 0);
        let is_stopped = self.counters().len() % 2 == 1;
        let deed = match mv.action() {
            Action::Draw => "Take the top card of the stock.".into(),
            Action::Pass => "Do nothing.".into(),
            Action::Points { .. } => {
                format!("Go up to {} of {} points.", after.total(player), after.goal(player))
            }
            Action::Permanent { card } if card.rank() == Some(Rank::King) => {
                format!("Make your goal {} points.", after.goal(player))
            }
            Action::Permanent { card } | Action::OneOff { card } => rule_of(card.rank()?).into(),
            Action::Scuttle { target, .. } => {
                format!("Scrap this card and {}.", narrator.owned(self, target))
            }
            Action::Jack { target, seat, .. } | Action::Joker { target, seat, .. } => {
                let prize = narrator.owned(self, self.stack(target).card());
                match seat.filter(|&seat| seat != player) {
                    Some(seat) => format!("Give {prize} to player {seat}."),
                    None => format!("Take {prize}."),
                }
            }
            Action::OneOffAt { card, target } if card.rank() == Some(Rank::Nine) => {
                format!("Return {} to their hand, frozen.", narrator.owned(self, target))
            }
            Action::OneOffAt { target, .. } => format!("Scrap {}.", narrator.owned(self, target)),
            Action::OneOffAgainst { seat, .. } => format!("Make player {seat} discard two cards."),
            Action::Counter { .. } if is_stopped => {
                format!("Stop the counter, and save {under_way}.")
            }
            Action::Counter { .. } => format!("Stop {under_way}."),
            Action::Resolve if is_stopped => format!("Let {under_way} be stopped."),
            Action::Resolve => format!("Let {under_way} take effect."),
            Action::Take { .. } => "Put it in your hand.".into(),
            Action::Discard { .. } => "Put it on the scrap.".into(),
        };
        let end = match after.outcome() {
            None => "",
            Some(Outcome::Stalemate) => " That is a stalemate.",
            Some(Outcome::Won(it)) if self.rules().is_opponent(player, it) => " That loses.",
            Some(Outcome::Won(_)) => " That wins.",
        };
        Some(deed + end)
    }
}
