//! Which positions are valid.

use cuttle_rules::{Card, Destination, Effect, Phase, Player, Rank, Rest, Rules, Setup};

use super::Model;

type Verdict = Result<(), &'static str>;

fn require(holds: bool, rule: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(rule) }
}

impl<'r> Model<'r> {
    /// The model of a valid position.
    ///
    /// # Errors
    /// The first rule of valid positions that `setup` breaks.
    pub fn new(rules: &'r Rules, setup: &Setup) -> Result<Model<'r>, &'static str> {
        let name = setup.rules.as_deref().unwrap_or(rules.name());
        require(name == rules.name(), "the position names this rule set")?;

        let mut model = Model::unchecked(rules, setup.clone());
        let named = model.all_cards();
        let unnamed = Card::ALL.into_iter().filter(|card| !named.contains(card));
        match setup.rest {
            Some(Rest::Stock) => model.stock.extend(unnamed),
            Some(Rest::Scrap) => model.scrap.extend(unnamed),
            _ => {}
        }

        model.check_cards()?;
        model.check_end()?;
        model.check_chain()?;
        model.check_choice()?;
        model.check_frozen()?;
        require(model.phase != Phase::Trim || model.must_trim(), "trim needs a hand over a limit")?;
        Ok(model)
    }

    fn all_cards(&self) -> Vec<Card> {
        let [hand1, hand2] = &self.hands;
        let mut cards = [&hand1[..], hand2, &self.scrap, &self.stock, &self.counters].concat();
        cards.extend(self.oneoff);
        for stack in self.points.iter().chain(&self.permanents).flatten() {
            cards.push(stack.card);
            cards.extend(&stack.jacks);
        }
        cards
    }

    fn check_cards(&self) -> Verdict {
        let mut cards = self.all_cards();
        cards.sort();
        require(cards == Card::ALL, "each card is in one place")?;
        for stack in self.points.iter().flatten() {
            require(stack.card.rank().is_number(), "points are number cards")?;
        }
        for stack in self.permanents.iter().flatten() {
            let fits = matches!(stack.card.rank(), Rank::Eight | Rank::Queen | Rank::King);
            require(fits, "permanents are 8s, Queens and Kings")?;
            let may_stack = self.rules.jacks_take_permanents();
            require(stack.jacks.is_empty() || may_stack, "Jacks sit only on what they may take")?;
        }
        for stack in self.points.iter().chain(&self.permanents).flatten() {
            require(stack.jacks.iter().all(|jack| jack.rank() == Rank::Jack), "only Jacks stack")?;
        }
        Ok(())
    }

    fn check_end(&self) -> Verdict {
        let at_goal = |&player: &Player| self.total(player) >= self.goal(player);
        let winners = Player::ALL.into_iter().filter(at_goal).count();
        require(winners <= 1, "at most one player has won")?;
        require(self.passes <= self.rules.stalemate_passes(), "passes stop at a stalemate")?;
        require(self.outcome().is_none() || self.phase == Phase::Main, "a game ends in main")?;
        if self.passes > 0 {
            require(self.stock.is_empty(), "passes need an empty stock")?;
            require(winners == 0, "passes need no winner")?;
            require(matches!(self.phase, Phase::Main | Phase::Trim), "passes need main or trim")?;
        }
        Ok(())
    }

    fn check_chain(&self) -> Verdict {
        let under_way = matches!(self.phase, Phase::Respond | Phase::Choose);
        require(self.oneoff.is_some() == under_way, "a one-off is in respond and choose")?;
        require(self.effect().is_some() == under_way, "a one-off has an effect")?;
        let responding = self.phase == Phase::Respond;
        require(responding || self.counters.is_empty(), "counters are only in respond")?;
        let takes_two = matches!(self.effect(), Some(Effect::Remove { count: 2, .. }));
        let has_second = self.second_target.is_some();
        require(has_second == (takes_two && responding), "a second target is named by respond")?;
        let Some(oneoff) = self.oneoff.filter(|_| responding || takes_two) else {
            return require(self.target.is_none(), "a lone target is only in respond");
        };

        let takes_target = matches!(self.effect(), Some(Effect::Remove { .. }));
        require(self.target.is_some() == takes_target, "a target is there if one is taken")?;
        if let Some(target) = self.target {
            require(self.targets(oneoff).contains(&target), "the target is legal")?;
            if let Some(second) = self.second_target {
                let is_legal = self.second_targets(oneoff, target).contains(&second);
                require(is_legal, "the second target is legal")?;
            }
        }
        for counter in &self.counters {
            require(Some(counter.rank()) == self.rules.counter(), "counters have their rank")?;
        }
        let on_hand = matches!(self.effect(), Some(Effect::Discard { .. } | Effect::Steal { .. }));
        let emptied_by_counters = on_hand && !self.counters.is_empty();
        require(self.need_is_met(oneoff) || emptied_by_counters, "the one-off's need is met")
    }

    fn check_choice(&self) -> Verdict {
        let left = self.discards_left;
        let left_fits = match (self.phase, self.effect()) {
            (Phase::Choose, Some(Effect::Discard { .. })) if left == 0 => self.must_discard_down(),
            (Phase::Choose, Some(Effect::Discard { count, .. })) => {
                left <= count && usize::from(left) <= self.hands[self.opponent()].len()
            }
            _ => left == 0,
        };
        require(left_fits, "left counts the discards to come")?;
        if self.phase == Phase::Choose {
            require(!self.legal_moves().is_empty(), "choose needs a legal move")?;
            if let Some(Effect::Sift { count, .. }) = self.effect() {
                require(self.stock.len() >= count.into(), "a short stock is taken with no move")?;
            }
        }
        Ok(())
    }

    fn check_frozen(&self) -> Verdict {
        let Some(card) = self.frozen else { return Ok(()) };
        let freezes = |rank| {
            let effect = self.rules.effect(rank);
            matches!(effect, Some(Effect::Remove { to: Destination::HandFrozen, .. }))
        };
        require(Rank::ALL.into_iter().any(freezes), "a frozen card needs a rule set that freezes")?;
        let holder = match self.phase {
            Phase::Main => self.turn,
            Phase::Trim => self.opponent(),
            _ => return Err("a card thaws before its holder's one-off is under way"),
        };
        require(self.hands[holder].contains(&card), "a frozen card is in the next mover's hand")
    }
}
