//! Which moves are legal.

use cuttle_rules::{Card, Effect, HandLimit, Move, Player, Prompt, Rank, Stack, Targets, Whose};

use super::Model;

impl Model<'_> {
    /// The legal moves, in no promised order.
    #[must_use]
    pub fn legal_moves(&self) -> Vec<Move> {
        let Some(prompt) = self.prompt() else { return Vec::new() };
        let each = |cards: &[Card], verb: fn(Card) -> Move| -> Vec<Move> {
            cards.iter().copied().map(verb).collect()
        };
        match prompt {
            Prompt::Turn => self.turn_moves(),
            Prompt::Respond => self.answers(),
            Prompt::PlayFromStock => self.plays_from_stock(),
            Prompt::TakeFromScrap => each(&self.takeable(self.oneoff.unwrap()), Move::take),
            Prompt::Discard => each(&self.hands[self.opponent()], Move::discard),
            Prompt::Steal => each(&self.hands[self.opponent()], Move::take),
            Prompt::SecondTarget => {
                each(&self.second_targets(self.oneoff.unwrap(), self.target.unwrap()), Move::take)
            }
            Prompt::Return => each(self.looked_at(), Move::return_card),
            Prompt::DiscardToDraw | Prompt::Trim => each(&self.hands[self.turn], Move::discard),
            _ => unimplemented!("the model has no rule for {prompt:?}"),
        }
    }

    fn turn_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.stock.is_empty() {
            moves.push(Move::PASS);
        } else if !self.hand_is_full() {
            moves.push(Move::DRAW);
        }
        for &card in &self.hands[self.turn] {
            if Some(card) != self.frozen {
                self.add_plays(card, &mut moves);
            }
        }
        moves
    }

    fn answers(&self) -> Vec<Move> {
        let player = self.responder();
        let barred =
            self.rules.queens_stop_counters() && self.controls(player.opponent(), Rank::Queen);
        let mut moves = vec![Move::RESOLVE];
        for &card in &self.hands[player] {
            if Some(card.rank()) == self.rules.counter() && !barred {
                moves.push(Move::counter(card));
            }
        }
        moves
    }

    /// A Jack is forced only if none of the cards looked at has a play, and a card may be discarded
    /// only if that fails too.
    fn plays_from_stock(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for &card in self.looked_at() {
            self.add_plays(card, &mut moves);
        }
        if moves.is_empty() && self.rules.forced_jack() {
            for &jack in self.looked_at().iter().filter(|card| card.rank() == Rank::Jack) {
                moves.extend(self.points[self.turn].iter().map(|own| Move::jack(jack, own.card)));
            }
        }
        if moves.is_empty() {
            moves.extend(self.looked_at().iter().copied().map(Move::discard));
        }
        moves
    }

    /// Adds every way for the player on turn to play `card`, from the hand or from the stock.
    fn add_plays(&self, card: Card, moves: &mut Vec<Move>) {
        let opponent = self.opponent();
        if card.rank().is_number() {
            moves.push(Move::points(card));
            for stack in &self.points[opponent] {
                if (card.rank(), card.suit()) > (stack.card.rank(), stack.card.suit()) {
                    moves.push(Move::scuttle(card, stack.card));
                }
            }
        }
        if matches!(card.rank(), Rank::Eight | Rank::Queen | Rank::King) {
            moves.push(Move::permanent(card));
        }
        if card.rank() == Rank::Jack {
            let permanents: &[Stack] =
                if self.rules.jacks_take_permanents() { &self.permanents[opponent] } else { &[] };
            for stack in self.points[opponent].iter().chain(permanents) {
                if !self.is_protected(opponent, stack, stack.card) {
                    moves.push(Move::jack(card, stack.card));
                }
            }
        }
        match self.rules.effect(card.rank()) {
            Some(Effect::Remove { .. }) => {
                moves.extend(self.targets(card).into_iter().map(|at| Move::oneoff_at(card, at)));
            }
            Some(_) if self.need_is_met(card) => moves.push(Move::oneoff(card)),
            _ => {}
        }
    }

    /// Whether the one-off of `card` has something to act on.
    #[must_use]
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn need_is_met(&self, card: Card) -> bool {
        let Some(effect) = self.rules.effect(card.rank()) else { return false };
        match effect {
            Effect::ScrapPoints { .. } | Effect::ScrapPermanents { .. } => true,
            Effect::Remove { .. } => !self.targets(card).is_empty(),
            Effect::TakeFromScrap { .. } => !self.takeable(card).is_empty(),
            Effect::Discard { .. } | Effect::Steal { .. } => {
                !self.hands[self.opponent()].is_empty()
            }
            // A card that is played from the stock does not count as part of it.
            Effect::Draw { .. } | Effect::PlayFromStock { .. } | Effect::Sift { .. } => {
                self.stock.iter().any(|&other| other != card)
            }
            _ => unimplemented!("the model has no rule for {effect:?}"),
        }
    }

    /// The cards that the player on turn may aim the one-off of `card` at. One that takes two
    /// targets must leave a second.
    pub(crate) fn targets(&self, card: Card) -> Vec<Card> {
        let mut found = self.lone_targets(card);
        if let Some(Effect::Remove { count: 2, .. }) = self.rules.effect(card.rank()) {
            found.retain(|&first| !self.second_targets(card, first).is_empty());
        }
        found
    }

    /// The cards that may be named after `first`: not it again, nor any other of its stack.
    pub(crate) fn second_targets(&self, card: Card, first: Card) -> Vec<Card> {
        let mut found = self.lone_targets(card);
        for stack in self.points.iter().chain(&self.permanents).flatten() {
            let holds = |card: &Card| stack.card == *card || stack.jacks.contains(card);
            if holds(&first) {
                found.retain(|second| !holds(second));
            }
        }
        found
    }

    /// The cards that the one-off of `card` could be aimed at, if it took one target.
    #[must_use]
    pub fn lone_targets(&self, card: Card) -> Vec<Card> {
        let mut found = Vec::new();
        let Some(Effect::Remove { targets, whose, .. }) = self.rules.effect(card.rank()) else {
            return found;
        };
        for player in Player::ALL {
            let own = player == self.turn;
            if own && whose == Whose::Opponent {
                continue;
            }
            let mut offer = |stack: &Stack, target: Card, kind: Targets| {
                let fits = targets == kind || targets == Targets::Any;
                if fits && (own || !self.is_protected(player, stack, target)) {
                    found.push(target);
                }
            };
            for stack in &self.points[player] {
                offer(stack, stack.card, Targets::Points);
            }
            for stack in &self.permanents[player] {
                offer(stack, stack.card, Targets::Permanents);
            }
            for stack in self.points[player].iter().chain(&self.permanents[player]) {
                if let Some(&top_jack) = stack.jacks.last() {
                    offer(stack, top_jack, Targets::Permanents);
                }
            }
        }
        found
    }

    /// Whether a Queen of `player` protects `target`, which is `stack`'s card or one of its Jacks.
    #[must_use]
    pub fn is_protected(&self, player: Player, stack: &Stack, target: Card) -> bool {
        self.permanents_of_rank(player, Rank::Queen).any(|queen| {
            if queen == stack.card {
                self.rules.queens_protect_themselves()
            } else if target.rank() == Rank::Queen {
                self.rules.queens_protect_queens()
            } else {
                true
            }
        })
    }

    /// The cards that the one-off of `card` may take from the scrap.
    fn takeable(&self, card: Card) -> Vec<Card> {
        let mut cards = self.scrap.clone();
        if let Some(Effect::TakeFromScrap { own_rank: false, .. }) = self.rules.effect(card.rank())
        {
            cards.retain(|other| other.rank() != card.rank());
        }
        cards
    }

    /// Whether the hand limit bars the player on turn from drawing.
    pub(crate) fn hand_is_full(&self) -> bool {
        match self.rules.hand_limit() {
            Some(HandLimit::BarsDrawing(limit)) => self.hands[self.turn].len() >= limit.into(),
            _ => false,
        }
    }

    /// Whether the player on turn has to discard before their turn can end.
    pub(crate) fn must_trim(&self) -> bool {
        match self.rules.hand_limit() {
            Some(HandLimit::Trims(limit)) => self.hands[self.turn].len() > limit.into(),
            _ => false,
        }
    }

    /// Whether the one-off under way has the opponent discard to a size that they are still above.
    pub(crate) fn must_discard_down(&self) -> bool {
        match self.effect() {
            Some(Effect::Discard { down_to: Some(size), .. }) => {
                self.hands[self.opponent()].len() > size.into()
            }
            _ => false,
        }
    }
}
