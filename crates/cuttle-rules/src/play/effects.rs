//! One-offs, from `resolve` to the last move that an effect asks for.

use crate::cards::{Card, Player};
use crate::cpu::cold_path;
use crate::rules::{Destination, Effect};
use crate::state::{MaybeCard, Prompt, State};

impl State<'_> {
    /// Ends the counter chain.
    #[inline(always)]
    pub(super) fn resolve(&mut self) {
        let countered = self.board.countered();
        // The counters are scrapped first, so the effect can take one of them.
        self.board.scrap |= self.counters();
        self.board.counters = 0;
        let second_target = core::mem::replace(&mut self.board.second_target, MaybeCard::NONE);
        match self.effect() {
            Some(effect) if !countered => self.begin(effect, second_target),
            Some(_) if self.rules.counter_costs_turn() => {
                self.scrap_oneoff();
                self.board.prompt = Some(Prompt::Turn);
            }
            Some(_) | None => self.finish(false),
        }
    }

    /// Carries `effect` out, or as far as its first choice. With nothing to act on it does nothing.
    #[inline(always)]
    fn begin(&mut self, effect: Effect, second_target: MaybeCard) {
        let player = self.turn();
        let other_hand = player.opponent().pick(self.board.hands);
        let mut game_over = false;
        match effect {
            Effect::ScrapPoints {} => self.board.scrap_points(),
            Effect::ScrapPermanents {} => {
                self.board.scrap_permanents();
                game_over = self.at_goal(Player::One) | self.at_goal(Player::Two);
            }
            Effect::Remove { to, .. } => {
                let controller = self.remove(self.board.oneoff.target_field(), to);
                if let Some(target) = second_target.card() {
                    cold_path();
                    self.remove(target, to);
                    game_over = self.at_goal(controller);
                }
                // Only a card that a lifted Jack lets go can bring anyone to their goal.
                game_over |= self.at_goal(controller.opponent());
            }
            // The scrap and the stock have not shrunk since the need was judged.
            Effect::TakeFromScrap { .. } => return self.ask(Prompt::TakeFromScrap),
            Effect::PlayFromStock { .. } => return self.ask(Prompt::PlayFromStock),
            Effect::Discard { .. } | Effect::Steal { .. } if other_hand.is_empty() => {}
            Effect::Discard { count, .. } => {
                self.board.left = count.min(other_hand.len() as u8);
                return self.ask(Prompt::Discard);
            }
            Effect::Steal { .. } => return self.ask(Prompt::Steal),
            Effect::Draw { discard_first: true, .. }
                if !player.pick(self.board.hands).is_empty() =>
            {
                return self.ask(Prompt::DiscardToDraw);
            }
            Effect::Draw { count, .. } => self.draw(self.room_to_draw(count)),
            Effect::Sift { count } if self.board.stock.len() < count.into() => self.draw(count),
            Effect::Sift { .. } => return self.ask(Prompt::Return),
        }
        self.finish(game_over);
    }

    /// Sends `target` from the table `to` its place, and says who controlled it.
    #[inline(always)]
    fn remove(&mut self, target: Card, to: Destination) -> Player {
        let board = &mut self.board;
        let controller = board.controller(target);
        match board.jacks.host(target) {
            Some(host) => board.lift_jack(controller, target, host),
            None => board.take_out_of_play(controller, target),
        }
        match to {
            Destination::Scrap => board.scrap |= target.into(),
            Destination::Hand => board.add_to_hand(controller, target.into()),
            Destination::HandFrozen => {
                board.add_to_hand(controller, target.into());
                board.frozen = MaybeCard::new(target);
            }
            Destination::Stock => board.stock.push(target),
        }
        controller
    }

    #[inline(always)]
    pub(super) fn take(&mut self, card: Card) {
        // The card is in one of these two places.
        self.board.scrap.remove(card);
        self.board.take_from_hand(card);
        self.board.add_to_hand(self.turn(), card.into());
        self.finish(false);
    }

    #[inline(always)]
    pub(super) fn discard(&mut self, card: Card) {
        self.board.take_from_hand(card);
        self.board.scrap.insert(card);
        match self.prompt() {
            Some(Prompt::Discard) => {
                self.board.left = self.board.left.saturating_sub(1);
                if self.board.left > 0 || self.must_discard_down() {
                    return;
                }
            }
            Some(Prompt::Trim) => return self.end_turn(false),
            Some(Prompt::PlayFromStock) => self.board.stock.pull(card),
            _ => {
                if let Some(Effect::Draw { count, .. }) = self.effect() {
                    self.draw(self.room_to_draw(count));
                }
            }
        }
        self.finish(false);
    }

    /// Whether the opponent still holds more cards than the one-off under way leaves them.
    #[inline(always)]
    pub(crate) fn must_discard_down(&self) -> bool {
        matches!(self.effect(), Some(Effect::Discard { down_to: Some(size), .. })
            if self.turn().opponent().pick(self.board.hands).len() > size.into())
    }

    #[inline(always)]
    pub(super) fn return_to_stock(&mut self, card: Card) {
        if let Some(Effect::Sift { count }) = self.effect() {
            self.draw(count);
        }
        self.board.take_from_hand(card);
        self.board.stock.push(card);
        self.finish(false);
    }

    #[inline(always)]
    fn draw(&mut self, count: u8) {
        let cards = self.board.stock.pop_many(count);
        self.board.add_to_hand(self.turn(), cards);
    }

    #[inline(always)]
    fn ask(&mut self, prompt: Prompt) {
        self.board.prompt = Some(prompt);
    }

    /// The one-off is scrapped once its effect is complete, and the turn ends.
    #[inline(always)]
    fn finish(&mut self, game_over: bool) {
        self.scrap_oneoff();
        self.end_turn(game_over);
    }
}
