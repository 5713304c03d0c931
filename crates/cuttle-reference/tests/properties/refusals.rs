//! Every value of `Move` is tried: the listed ones are accepted, and the others get a true reason.

use cuttle_reference::Model;
use cuttle_rules::{
    Action, Card, CardSet, Effect, HandLimit, Move, MoveError, Need, Player, Prompt, Rank, Setup,
    Stack, State, Targets, Whose,
};

use crate::games::for_all_games;

#[test]
fn apply_accepts_exactly_the_listed_moves_and_each_refusal_is_true() {
    let all: Vec<Move> = Move::all().collect();
    for_all_games(|game| {
        for state in game.states().step_by(3).take(3) {
            let facts = Facts::of(state);
            let mut accepted = Vec::new();
            for &mv in &all {
                let result = state.apply(mv);
                assert_eq!(state.is_legal(mv), result.is_ok(), "`{mv}` in {state}");
                if result.is_ok() || mv.index() % 17 == 0 {
                    let mut in_place = state;
                    assert_eq!(in_place.play(mv).err(), result.err(), "`{mv}` in {state}");
                    assert_eq!(in_place, result.unwrap_or(state), "`{mv}` in {state}");
                }
                match result {
                    Ok(_) => accepted.push(mv),
                    Err(why) => assert!(facts.bear_out(mv, why), "`{mv}`: {why:?} in {state}"),
                }
            }
            assert_eq!(accepted, facts.legal, "{state}");
        }
    });
}

/// What the model knows of a position.
struct Facts<'r> {
    state: State<'r>,
    model: Model<'r>,
    setup: Setup,
    prompt: Option<Prompt>,
    legal: Vec<Move>,
}

/// Where a card is on the table.
struct Place<'a> {
    controller: Player,
    stack: &'a Stack,
    /// `Points` or `Permanents`. A Jack is a permanent.
    kind: Targets,
}

impl<'r> Facts<'r> {
    fn of(state: State<'r>) -> Facts<'r> {
        let model = Model::from(state);
        let mut legal = model.legal_moves();
        legal.sort();
        Facts { state, setup: model.setup(), prompt: model.prompt(), legal, model }
    }

    /// Whether `error` is true of the position, and a reason to refuse `mv`.
    fn bear_out(&self, mv: Move, error: MoveError) -> bool {
        use MoveError as E;
        let Some(prompt) = self.prompt else { return error == E::GameOver };
        if !fits(mv, prompt) {
            return error == E::WrongPhase { mv, prompt };
        }
        let (setup, rules, action) = (&self.setup, self.state.rules(), mv.action());
        let Some(played) = mv.card() else {
            return match error {
                E::StockEmpty => mv == Move::DRAW && setup.stock.is_empty(),
                E::StockNotEmpty => mv == Move::PASS && !setup.stock.is_empty(),
                E::HandFull { limit } => {
                    mv == Move::DRAW
                        && rules.hand_limit() == Some(HandLimit::BarsDrawing(limit))
                        && setup.hands[setup.turn].len() >= limit.into()
                        && !setup.stock.is_empty()
                }
                _ => false,
            };
        };
        if let (Prompt::SecondTarget, Some(oneoff), Some(first)) =
            (prompt, setup.oneoff, setup.target)
        {
            let stack = |card| self.place(card).map(|place| place.stack);
            return match stack(played) == stack(first) {
                true => error == E::SameStack { target: played, first },
                false => self.bear_out_aim(Move::oneoff_at(oneoff, played), error) == Some(true),
            };
        }
        let (source, absent) = self.source(prompt, played);
        if !source.contains(played) {
            return error == absent;
        }

        let (rank, effect) = (played.rank(), rules.effect(played.rank()));
        let is_oneoff = matches!(action, Action::OneOff { .. } | Action::OneOffAt { .. });
        let takes_target = matches!(effect, Some(Effect::Remove { .. }));
        let is_played = |card| card == played;
        match error {
            E::Frozen { card } => is_played(card) && setup.frozen == Some(card),
            E::NotANumber { card } => {
                let scores = matches!(action, Action::Points { .. } | Action::Scuttle { .. });
                is_played(card) && scores && rank > Rank::Ten
            }
            E::NotAPermanent { card } => {
                mv == Move::permanent(card)
                    && !matches!(rank, Rank::Eight | Rank::Queen | Rank::King)
            }
            E::NotAJack { card } => {
                is_played(card) && matches!(action, Action::Jack { .. }) && rank != Rank::Jack
            }
            E::NoEffect { card } => is_played(card) && is_oneoff && effect.is_none(),
            E::NotACounter { card, counter } => {
                mv == Move::counter(card) && counter == rules.counter() && counter != Some(rank)
            }
            E::QueenStopsCounter { queen } => {
                mv == Move::counter(played)
                    && rules.counter() == Some(rank)
                    && rules.queens_stop_counters()
                    && self.is_queen_of(self.responder().opponent(), queen)
            }
            E::NothingToActOn { card, need } => {
                is_played(card) && is_oneoff && !self.model.need_is_met(card) && needs(effect, need)
            }
            E::TargetMissing { card } => {
                mv == Move::oneoff(card) && takes_target && self.model.need_is_met(card)
            }
            E::NoSecondTarget { card } => {
                let lone = self.model.lone_targets(card);
                let has_first = mv.target().map_or(!lone.is_empty(), |first| lone.contains(&first));
                is_played(card) && is_oneoff && has_first && !self.model.need_is_met(card)
            }
            E::TargetUnwanted { card } => {
                let aimed = matches!(action, Action::OneOffAt { .. });
                is_played(card) && aimed && effect.is_some() && !takes_target
            }
            E::OwnRank { card } => {
                mv == Move::take(card)
                    && setup.oneoff.map(Card::rank) == Some(rank)
                    && effect == Some(Effect::take_other_rank_from_scrap())
            }
            E::MustPlay { card } => {
                let plays = |mv: &Move| mv.card() == Some(card) && *mv != Move::discard(card);
                mv == Move::discard(played) && self.legal.iter().any(plays)
            }
            _ => self.bear_out_aim(mv, error).unwrap_or(false),
        }
    }

    /// The reasons that are about a target. Any other reason is false here.
    fn bear_out_aim(&self, mv: Move, error: MoveError) -> Option<bool> {
        use MoveError as E;
        let (card, target, rules) = (mv.card()?, mv.target()?, self.state.rules());
        let (is_scuttle, is_jack) =
            (mv == Move::scuttle(card, target), mv == Move::jack(card, target));
        let is_own = |card| self.place(card).is_some_and(|at| at.controller == self.setup.turn);
        let is_forced =
            |mv: &Move| matches!(mv.action(), Action::Jack { target, .. } if is_own(target));
        let (wanted, whose) = match rules.effect(card.rank()) {
            _ if is_jack && is_own(target) && self.legal.iter().any(is_forced) => {
                (Targets::Points, Whose::Either)
            }
            _ if is_jack && rules.jacks_take_permanents() => (Targets::Any, Whose::Opponent),
            _ if is_jack || is_scuttle => (Targets::Points, Whose::Opponent),
            Some(Effect::Remove { targets, whose, .. }) => (targets, whose),
            _ => return None,
        };
        let Some(Place { controller, stack, kind }) = self.place(target) else {
            return Some(error == E::NotInPlay { target });
        };
        let (own, on_stack) = (controller == self.setup.turn, stack.card != target);
        Some(match error {
            E::Covered { top, .. } => {
                error == E::Covered { target, top }
                    && on_stack
                    && top != target
                    && stack.jacks.last() == Some(&top)
            }
            E::OwnCard { .. } => {
                error == E::OwnCard { card, target } && own && whose != Whose::Either
            }
            E::WrongTarget { .. } => {
                error == E::WrongTarget { card, target, wanted }
                    && ![kind, Targets::Any].contains(&wanted)
            }
            E::JackOnJack { .. } => {
                error == E::JackOnJack { target, host: stack.card } && is_jack && on_stack
            }
            E::TooLow { .. } => error == E::TooLow { card, target } && is_scuttle && card < target,
            E::Protected { queen, .. } => {
                let reaches = if queen == stack.card {
                    rules.queens_protect_themselves()
                } else {
                    target.rank() != Rank::Queen || rules.queens_protect_queens()
                };
                let guards = self.is_queen_of(controller, queen) && reaches;
                error == E::Protected { target, queen } && guards && !own && !is_scuttle
            }
            _ => false,
        })
    }

    /// The cards that a move may name at `prompt`, and the reason to give if `card` is not there.
    fn source(&self, prompt: Prompt, card: Card) -> (CardSet, MoveError) {
        let holder = match prompt {
            Prompt::TakeFromScrap => return (self.setup.scrap, MoveError::NotInScrap { card }),
            Prompt::PlayFromStock | Prompt::Return => {
                let cards = self.model.looked_at().iter().copied().collect();
                return (cards, MoveError::NotLookedAt { card });
            }
            Prompt::Respond => self.responder(),
            Prompt::Discard | Prompt::Steal => self.setup.turn.opponent(),
            _ => self.setup.turn,
        };
        (self.setup.hands[holder], MoveError::NotHeld { card, holder })
    }

    fn responder(&self) -> Player {
        let turn = self.setup.turn;
        if self.setup.counters.len() % 2 == 1 { turn } else { turn.opponent() }
    }

    fn is_queen_of(&self, player: Player, card: Card) -> bool {
        card.rank() == Rank::Queen && self.setup.permanents[player].iter().any(|s| s.card == card)
    }

    fn place(&self, card: Card) -> Option<Place<'_>> {
        let setup = &self.setup;
        Player::ALL.into_iter().find_map(|controller| {
            let mut stacks = setup.points[controller].iter().chain(&setup.permanents[controller]);
            let stack = stacks.find(|stack| stack.card == card || stack.jacks.contains(&card))?;
            let scores = setup.points[controller].iter().any(|stack| stack.card == card);
            let kind = if scores { Targets::Points } else { Targets::Permanents };
            Some(Place { controller, stack, kind })
        })
    }
}

/// Whether `mv` has a verb that can answer `prompt`.
fn fits(mv: Move, prompt: Prompt) -> bool {
    use Prompt::*;
    match mv.action() {
        Action::Draw | Action::Pass => prompt == Turn,
        Action::Resolve | Action::Counter { .. } => prompt == Respond,
        Action::Take { .. } => matches!(prompt, TakeFromScrap | Steal | SecondTarget),
        Action::Discard { .. } => matches!(prompt, Discard | DiscardToDraw | Trim | PlayFromStock),
        Action::Return { .. } => prompt == Return,
        _ => matches!(prompt, Turn | PlayFromStock),
    }
}

fn needs(effect: Option<Effect>, need: Need) -> bool {
    use Effect::*;
    matches!(
        (effect, need),
        (Some(Remove { .. }), Need::Target)
            | (Some(TakeFromScrap { own_rank: true, .. }), Need::Scrap)
            | (Some(TakeFromScrap { own_rank: false, .. }), Need::OtherRankInScrap)
            | (Some(Discard { .. } | Steal { .. }), Need::OpponentsHand)
            | (Some(Draw { .. } | PlayFromStock { .. } | Sift { .. }), Need::Stock)
    )
}
