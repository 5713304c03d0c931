//! What moves do.

use std::mem::take;

use cuttle_rules::{Action, Card, Destination, Effect, Move, Phase, Player, Prompt, Stack};

use super::Model;

impl Model<'_> {
    /// The position after `mv`, if it is legal.
    #[must_use]
    pub fn apply(&self, mv: Move) -> Option<Self> {
        self.legal_moves().contains(&mv).then(|| {
            let mut next = self.clone();
            next.play(mv);
            next
        })
    }

    /// Makes one of the [legal moves](Model::legal_moves) in place.
    ///
    /// # Panics
    /// It may panic on any other move.
    pub fn play(&mut self, mv: Move) {
        let prompt = self.prompt().expect("the game is not over");
        self.passes = if mv == Move::PASS { self.passes + 1 } else { 0 };
        match (prompt, mv.card()) {
            (Prompt::Turn, card) => {
                self.frozen = None;
                match card {
                    Some(card) => remove(&mut self.hands[self.turn], card),
                    None if mv == Move::DRAW => self.draw(1),
                    None => {}
                }
                self.make_turn_move(mv);
            }
            (Prompt::PlayFromStock, Some(card)) => {
                remove(&mut self.stock, card);
                self.scrap.extend(self.oneoff.take());
                self.make_turn_move(mv);
            }
            (Prompt::Respond, Some(counter)) => {
                let player = self.responder();
                remove(&mut self.hands[player], counter);
                self.counters.push(counter);
            }
            (Prompt::Respond, None) => self.resolve(),
            (Prompt::SecondTarget, card) => {
                self.second_target = card;
                self.phase = Phase::Respond;
            }
            (Prompt::Trim, Some(card)) => {
                self.discard(self.turn, card);
                self.end_turn();
            }
            (_, card) => self.choose(card.expect("a choice names a card")),
        }
    }

    /// The move's card has already left the hand or the stock.
    fn make_turn_move(&mut self, mv: Move) {
        match mv.action() {
            Action::Draw | Action::Pass => {}
            Action::Points { card } => self.points[self.turn].push(card.into()),
            Action::Permanent { card } => self.permanents[self.turn].push(card.into()),
            Action::Discard { card } => self.scrap.push(card),
            Action::Scuttle { card, target } => {
                self.take_out_of_play(target);
                self.scrap.extend([card, target]);
            }
            Action::Jack { card, target } => {
                let (controller, layouts, mut stack) = self.lift(target);
                stack.jacks.push(card);
                layouts[controller.opponent()].push(stack);
            }
            Action::OneOff { card } | Action::OneOffAt { card, .. } => {
                self.oneoff = Some(card);
                self.target = mv.target();
                self.phase = match self.effect() {
                    Some(Effect::Remove { count: 2, .. }) => Phase::Choose,
                    _ => Phase::Respond,
                };
                return;
            }
            _ => panic!("{mv} is no turn move"),
        }
        self.end_turn();
    }

    /// Ends the chain. The counters are scrapped before any effect happens.
    fn resolve(&mut self) {
        let stopped = self.counters.len() % 2 == 1;
        self.scrap.append(&mut self.counters);
        let targets = [self.target.take(), self.second_target.take()];
        if stopped && self.rules.counter_costs_turn() {
            self.scrap.extend(self.oneoff.take());
            self.phase = Phase::Main;
        } else if !stopped && self.start_effect(targets) {
            self.phase = Phase::Choose;
        } else {
            self.finish_effect();
        }
    }

    /// Does what the effect does by itself, and says whether it then waits for a move.
    #[deny(clippy::wildcard_enum_match_arm)]
    fn start_effect(&mut self, targets: [Option<Card>; 2]) -> bool {
        let (player, opponent) = (self.turn, self.opponent());
        match self.effect().expect("a one-off has an effect") {
            Effect::ScrapPoints { .. } => {
                for stack in take(&mut self.points).into_iter().flatten() {
                    self.scrap_stack(stack);
                }
            }
            Effect::ScrapPermanents { .. } => {
                for stack in take(&mut self.permanents).into_iter().flatten() {
                    self.scrap_stack(stack);
                }
                for (controller, stacks) in Player::ALL.into_iter().zip(take(&mut self.points)) {
                    for Stack { card, jacks } in stacks {
                        let away = jacks.len() % 2 == 1;
                        let owner = if away { controller.opponent() } else { controller };
                        self.points[owner].push(card.into());
                        self.scrap.extend(jacks);
                    }
                }
            }
            Effect::Remove { to, .. } => {
                for target in targets.into_iter().flatten() {
                    let controller = self.take_out_of_play(target);
                    match to {
                        Destination::Scrap => self.scrap.push(target),
                        Destination::Stock => self.stock.insert(0, target),
                        Destination::Hand => self.hands[controller].push(target),
                        Destination::HandFrozen => {
                            self.hands[controller].push(target);
                            self.frozen = Some(target);
                        }
                        _ => unimplemented!("the model has no rule for {to:?}"),
                    }
                }
            }
            Effect::TakeFromScrap { .. } | Effect::PlayFromStock { .. } => return true,
            Effect::Discard { count, .. } => {
                self.discards_left = count.min(self.hands[opponent].len() as u8);
                return self.discards_left > 0;
            }
            Effect::Steal { .. } => return !self.hands[opponent].is_empty(),
            Effect::Draw { discard_first: true, .. } if !self.hands[player].is_empty() => {
                return true;
            }
            Effect::Draw { count, .. } => self.draw(count),
            Effect::Sift { count, .. } if self.stock.len() >= count.into() => return true,
            Effect::Sift { .. } => self.hands[player].append(&mut self.stock),
            effect => unimplemented!("the model has no rule for {effect:?}"),
        }
        false
    }

    /// Gives a waiting effect the card that it asks for.
    fn choose(&mut self, card: Card) {
        let (player, opponent) = (self.turn, self.opponent());
        match self.effect().expect("a one-off has an effect") {
            Effect::TakeFromScrap { .. } => {
                remove(&mut self.scrap, card);
                self.hands[player].push(card);
            }
            Effect::Steal { .. } => {
                remove(&mut self.hands[opponent], card);
                self.hands[player].push(card);
            }
            Effect::Discard { .. } => {
                self.discard(opponent, card);
                self.discards_left = self.discards_left.saturating_sub(1);
                if self.discards_left > 0 || self.must_discard_down() {
                    return;
                }
            }
            Effect::Draw { count, .. } => {
                self.discard(player, card);
                self.draw(count);
            }
            Effect::Sift { count, .. } => {
                self.hands[player].extend(self.stock.drain(..usize::from(count)));
                remove(&mut self.hands[player], card);
                self.stock.insert(0, card);
            }
            effect => panic!("{effect:?} asks for no card"),
        }
        self.finish_effect();
    }

    fn finish_effect(&mut self) {
        self.scrap.extend(self.oneoff.take());
        self.end_turn();
    }

    fn end_turn(&mut self) {
        if self.must_trim() && self.outcome().is_none() {
            self.phase = Phase::Trim;
        } else {
            self.phase = Phase::Main;
            self.turn = self.opponent();
        }
    }

    fn draw(&mut self, count: u8) {
        for _ in 0..count {
            if !self.stock.is_empty() && !self.hand_is_full() {
                let card = self.stock.remove(0);
                self.hands[self.turn].push(card);
            }
        }
    }

    fn discard(&mut self, player: Player, card: Card) {
        remove(&mut self.hands[player], card);
        self.scrap.push(card);
    }

    fn scrap_stack(&mut self, stack: Stack) {
        self.scrap.push(stack.card);
        self.scrap.extend(stack.jacks);
    }

    /// Takes `target` off the table, and says who controlled it. The Jacks on a card are scrapped;
    /// the card under a Jack changes sides.
    fn take_out_of_play(&mut self, target: Card) -> Player {
        let (controller, layouts, mut stack) = self.lift(target);
        if stack.card == target {
            self.scrap.extend(stack.jacks);
        } else {
            stack.jacks.pop();
            layouts[controller.opponent()].push(stack);
        }
        controller
    }

    /// Picks up the stack that holds `card`. Gives its controller, and the pair of layouts (points
    /// or permanents) that it came from.
    fn lift(&mut self, card: Card) -> (Player, &mut [Vec<Stack>; 2], Stack) {
        for layouts in [&mut self.points, &mut self.permanents] {
            for player in Player::ALL {
                let holds = |stack: &Stack| stack.card == card || stack.jacks.contains(&card);
                if let Some(index) = layouts[player].iter().position(holds) {
                    let stack = layouts[player].remove(index);
                    return (player, layouts, stack);
                }
            }
        }
        panic!("{card} is not in play");
    }
}

fn remove(cards: &mut Vec<Card>, card: Card) {
    let index = cards.iter().position(|&other| other == card);
    cards.remove(index.expect("a legal move's card is where the move takes it from"));
}
