//! The validator's second half: the phase, the one-off and the ending fit the cards.

use alloc::string::ToString;

use super::{Field, Setup, SetupError};
use crate::cards::{Card, Player};
use crate::legal::{MoveError, Plays};
use crate::moves::Move;
use crate::rules::{Effect, Need, Rules};
use crate::state::{MaybeCard, Phase, Prompt, State};

impl Setup {
    /// Validates the position under `rules`. It need not be reachable from a deal.
    ///
    /// # Errors
    /// The first field that no game under `rules` could go on from, or a name in
    /// [`rules`](Setup::rules) that is not the rule set's.
    pub fn build<'r>(&self, rules: &'r Rules) -> Result<State<'r>, SetupError> {
        if let Some(named) = self.rules.as_ref().filter(|&named| named != rules.name()) {
            return Err(SetupError::OtherRules {
                named: named.clone(),
                given: rules.name().to_string(),
            });
        }
        let mut state = State { board: self.place_cards(rules)?, rules };
        state.board.turn = self.turn;
        state.board.passes = self.passes;
        let game_over = self.check_ending(&state)?;
        self.check_fields_fit_phase(rules)?;
        self.freeze(&mut state)?;
        state.board.prompt = match (self.phase, self.oneoff) {
            (Phase::Main, _) => (!game_over).then_some(Prompt::Turn),
            (Phase::Trim, _) if state.must_trim() => Some(Prompt::Trim),
            (Phase::Trim, _) => return Err(SetupError::NothingToTrim),
            (phase, None) => return Err(SetupError::Needed { field: Field::OneOff, phase }),
            (phase, Some(card)) => {
                let reason = MoveError::NoEffect { card };
                let no_effect = SetupError::Unplayable { field: Field::OneOff, reason };
                let effect = rules.effect_of(card).ok_or(no_effect)?;
                Some(match phase {
                    _ if rules.masks.aim_twice.contains(card) => {
                        self.aim_twice(&mut state, card, effect)?
                    }
                    Phase::Respond => self.open_chain(&mut state, card, effect)?,
                    _ => self.await_choice(&mut state, card, effect)?,
                })
            }
        };
        Ok(state)
    }

    /// Whether the game is over. It can be for only one reason.
    fn check_ending(&self, state: &State<'_>) -> Result<bool, SetupError> {
        let limit = state.rules.stalemate_passes();
        let [one_wins, two_wins] = Player::ALL.map(|player| state.at_goal(player));
        let won = one_wins || two_wins;
        let could_pass =
            state.board.stock.is_empty() && !won && matches!(self.phase, Phase::Main | Phase::Trim);
        let game_over = won || self.passes == limit;
        if one_wins && two_wins {
            Err(SetupError::TwoWinners)
        } else if self.passes > limit {
            Err(SetupError::TooManyPasses { limit })
        } else if self.passes > 0 && !could_pass {
            Err(SetupError::ImpossiblePass)
        } else if game_over && self.phase != Phase::Main {
            Err(SetupError::OverOutsideMain { phase: self.phase })
        } else {
            Ok(game_over)
        }
    }

    fn check_fields_fit_phase(&self, rules: &Rules) -> Result<(), SetupError> {
        let phase = self.phase;
        let under_way = matches!(phase, Phase::Respond | Phase::Choose);
        let aims_twice = self.oneoff.is_some_and(|card| rules.masks.aim_twice.contains(card));
        let aimed = self.target.or(self.second_target).is_some();
        let fields = [
            (Field::OneOff, self.oneoff.is_some(), under_way),
            (Field::Target, aimed, phase == Phase::Respond || aims_twice),
            (Field::Counters, !self.counters.is_empty(), phase == Phase::Respond),
            (Field::DiscardsLeft, self.discards_left > 0, phase == Phase::Choose),
            (Field::Frozen, self.frozen.is_some(), !under_way),
        ];
        match fields.into_iter().find(|&(_, set, allowed)| set && !allowed) {
            Some((field, ..)) => Err(SetupError::Unwanted { field, phase }),
            None => Ok(()),
        }
    }

    /// A frozen card waits for its holder's turn move, which in `trim` is the other player's.
    fn freeze(&self, state: &mut State<'_>) -> Result<(), SetupError> {
        let Some(card) = self.frozen else { return Ok(()) };
        let holder = self.turn.opponent_if(self.phase == Phase::Trim);
        if !state.rules.has_effect(Effect::freezes) {
            return Err(SetupError::NeverFrozen { card });
        }
        if !state.hand(holder).contains(card) {
            return Err(SetupError::FrozenElsewhere { card, holder });
        }
        state.board.frozen = MaybeCard::new(card);
        Ok(())
    }

    fn open_chain(
        &self,
        state: &mut State<'_>,
        card: Card,
        effect: Effect,
    ) -> Result<Prompt, SetupError> {
        if let Some(card) = (self.counters - state.rules.masks.counters).first() {
            return Err(SetupError::WrongRank { field: Field::Counters, card });
        }
        let (mv, field) = match (self.target, effect.need() == Some(Need::Target)) {
            (Some(target), _) => (Move::oneoff_at(card, target), Field::Target),
            (None, false) if self.second_target.is_none() => (Move::oneoff(card), Field::OneOff),
            (None, _) => {
                return Err(SetupError::Needed { field: Field::Target, phase: self.phase });
            }
        };
        let stock_left = !state.board.stock.is_empty();
        let playable = Plays::new(state, card.into(), stock_left).contains(mv.kind(), mv);
        // The opponent's last cards may have gone as counters since the need was judged.
        let excused = self.target.is_none()
            && effect.need() == Some(Need::OpponentsHand)
            && !self.counters.is_empty();
        if !playable && !excused {
            return Err(SetupError::Unplayable { field, reason: state.explain_play(mv) });
        }
        if self.second_target.is_some() && !state.rules.masks.aim_twice.contains(card) {
            return Err(SetupError::TargetCount { card, count: 1 });
        }
        state.board.oneoff = mv;
        state.board.counters = self.counters.iter().map(|card| 1 << card.suit().index()).sum();
        Ok(Prompt::Respond)
    }

    /// A one-off with two targets waits for the second in `choose`, and has it in `respond`.
    fn aim_twice(
        &self,
        state: &mut State<'_>,
        card: Card,
        effect: Effect,
    ) -> Result<Prompt, SetupError> {
        self.open_chain(state, card, effect)?;
        state.board.prompt = Some(Prompt::SecondTarget);
        match (self.phase, self.second_target) {
            (Phase::Respond, None) => Err(SetupError::TargetCount { card, count: 2 }),
            (Phase::Respond, Some(second)) => {
                let unplayable = |reason| SetupError::Unplayable { field: Field::Target, reason };
                *state = state.apply(Move::take(second)).map_err(unplayable)?;
                Ok(Prompt::Respond)
            }
            (_, Some(_)) => Err(SetupError::TargetCount { card, count: 1 }),
            (phase, None) if self.discards_left > 0 => {
                Err(SetupError::Unwanted { field: Field::DiscardsLeft, phase })
            }
            (_, None) => Ok(Prompt::SecondTarget),
        }
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    fn await_choice(
        &self,
        state: &mut State<'_>,
        card: Card,
        effect: Effect,
    ) -> Result<Prompt, SetupError> {
        let nothing_to_choose = SetupError::NothingToChoose { card };
        let prompt = match effect {
            Effect::TakeFromScrap { .. } => Prompt::TakeFromScrap,
            Effect::Discard { .. } => Prompt::Discard,
            Effect::Draw { discard_first: true, .. } => Prompt::DiscardToDraw,
            Effect::PlayFromStock { .. } => Prompt::PlayFromStock,
            Effect::Sift { count } if state.board.stock.len() >= count.into() => Prompt::Return,
            Effect::Steal { .. } => Prompt::Steal,
            Effect::ScrapPoints {}
            | Effect::ScrapPermanents {}
            | Effect::Remove { .. }
            | Effect::Draw { discard_first: false, .. }
            | Effect::Sift { .. } => return Err(nothing_to_choose),
        };
        state.board.oneoff = Move::oneoff(card);
        state.board.prompt = Some(prompt);
        if state.move_count() == 0 {
            return Err(nothing_to_choose);
        }
        if let Effect::Discard { count, .. } = effect {
            let min = u8::from(!state.must_discard_down());
            let max = count.min(state.hand(self.turn.opponent()).len() as u8);
            if !(min..=max).contains(&self.discards_left) {
                return Err(SetupError::DiscardsLeft { min, max });
            }
        } else if self.discards_left > 0 {
            return Err(SetupError::Unwanted { field: Field::DiscardsLeft, phase: self.phase });
        }
        state.board.left = self.discards_left;
        Ok(prompt)
    }
}
