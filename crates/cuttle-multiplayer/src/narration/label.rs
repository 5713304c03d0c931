//! What each legal move does, for the player who may make it.

use alloc::format;
use alloc::string::String;

use cuttle_rules::Rank;

use super::rule_card::rule_of;
use super::{Narrator, listed};
use crate::moves::{Action, Move};
use crate::player::Player;
use crate::state::{Outcome, State};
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
        if let Some(next) = self.next_to_answer().filter(|_| mv == Move::RESOLVE) {
            let fate = if is_stopped { "is stopped" } else { "takes effect" };
            let end = self.ending_for(player, &after).map(|it| format!(", which {it}"));
            return Some(format!(
                "Leave it to player {next}. Unless they counter, {under_way} {fate}{}.",
                end.unwrap_or_default()
            ));
        }
        let mut label = match mv.action() {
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
        // A 2, a 6 or a 9 that removes a Jack or a Joker sends its stack back.
        if matches!(mv.action(), Action::OneOff { .. } | Action::OneOffAt { .. }) {
            for &seat in self.rules().players() {
                let sentences = narrator.handovers(seat, &self.state, &after);
                label.extend(sentences.iter().map(|sentence| format!(" {sentence}")));
            }
        }
        label.extend(self.ending_for(player, &after).map(|it| format!(" That {it}.")));
        Some(label)
    }

    /// Who is asked after a `resolve`, unless a Queen or an empty hand shows that they cannot counter.
    fn next_to_answer(&self) -> Option<Player> {
        let chain = self.state.chain()?;
        let next = self.rules().before(chain.by);
        let may_counter = self.hand_size(next) > 0 && self.state.queens(chain.by).is_empty();
        (next != chain.asked && may_counter).then_some(next)
    }

    /// What a move that leads to `after` does for `player`, if it ends the game.
    fn ending_for(&self, player: Player, after: &State) -> Option<&'static str> {
        Some(match after.outcome()? {
            Outcome::Stalemate => "is a stalemate",
            Outcome::Won(winner) if self.rules().is_opponent(player, winner) => "loses",
            Outcome::Won(_) => "wins",
        })
    }
}
