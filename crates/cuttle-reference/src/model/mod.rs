//! A position, and what can be read from it.

mod legal;
mod play;
mod valid;

use cuttle_rules::{
    Actor, Card, Effect, Outcome, Phase, Picker, Player, Prompt, Rank, Rules, Setup, Stack, State,
    Status,
};

/// A position and the rule set that it is played by. The fields are those of the notation.
#[derive(Clone, Debug)]
pub struct Model<'r> {
    rules: &'r Rules,
    turn: Player,
    hands: [Vec<Card>; 2],
    points: [Vec<Stack>; 2],
    permanents: [Vec<Stack>; 2],
    scrap: Vec<Card>,
    /// From the top down.
    stock: Vec<Card>,
    passes: u8,
    frozen: Option<Card>,
    phase: Phase,
    oneoff: Option<Card>,
    target: Option<Card>,
    second_target: Option<Card>,
    counters: Vec<Card>,
    discards_left: u8,
}

impl<'r> From<State<'r>> for Model<'r> {
    fn from(state: State<'r>) -> Model<'r> {
        Model::unchecked(state.rules(), Setup::from(state))
    }
}

impl<'r> Model<'r> {
    fn unchecked(rules: &'r Rules, setup: Setup) -> Model<'r> {
        Model {
            rules,
            turn: setup.turn,
            hands: setup.hands.map(Vec::from_iter),
            points: setup.points,
            permanents: setup.permanents,
            scrap: Vec::from_iter(setup.scrap),
            stock: setup.stock,
            passes: setup.passes,
            frozen: setup.frozen,
            phase: setup.phase,
            oneoff: setup.oneoff,
            target: setup.target,
            second_target: setup.second_target,
            counters: Vec::from_iter(setup.counters),
            discards_left: setup.discards_left,
        }
    }

    /// The position, with each layout in card order.
    #[must_use]
    pub fn setup(&self) -> Setup {
        let sorted = |mut stacks: Vec<Stack>| {
            stacks.sort_by_key(|stack| stack.card);
            stacks
        };
        let mut setup = Setup::default();
        setup.rules = Some(self.rules.name().to_owned());
        setup.turn = self.turn;
        setup.hands = self.hands.each_ref().map(|hand| hand.iter().copied().collect());
        setup.points = self.points.clone().map(sorted);
        setup.permanents = self.permanents.clone().map(sorted);
        setup.scrap = self.scrap.iter().copied().collect();
        setup.stock = self.stock.clone();
        setup.passes = self.passes;
        setup.frozen = self.frozen;
        setup.phase = self.phase;
        setup.oneoff = self.oneoff;
        setup.target = self.target;
        setup.second_target = self.second_target;
        setup.counters = self.counters.iter().copied().collect();
        setup.discards_left = self.discards_left;
        setup
    }

    /// Who is to move, or how the game came out.
    #[must_use]
    pub fn status(&self) -> Status {
        match self.outcome() {
            Some(outcome) => Status::Over(outcome),
            None => Status::ToMove(self.actor()),
        }
    }

    /// How the game came out, or `None` while it goes on.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        for player in Player::ALL {
            if self.total(player) >= self.goal(player) {
                return Some(Outcome::Won(player));
            }
        }
        (self.passes == self.rules.stalemate_passes()).then_some(Outcome::Stalemate)
    }

    /// What the next move is for, or `None` once the game is over.
    #[must_use]
    pub fn prompt(&self) -> Option<Prompt> {
        if self.outcome().is_some() {
            return None;
        }
        match (self.phase, self.effect()) {
            (Phase::Main, _) => Some(Prompt::Turn),
            (Phase::Respond, _) => Some(Prompt::Respond),
            (Phase::Trim, _) => Some(Prompt::Trim),
            (_, Some(Effect::Remove { count: 2, .. })) => Some(Prompt::SecondTarget),
            (_, Some(Effect::TakeFromScrap { .. })) => Some(Prompt::TakeFromScrap),
            (_, Some(Effect::Discard { .. })) => Some(Prompt::Discard),
            (_, Some(Effect::Draw { discard_first: true, .. })) => Some(Prompt::DiscardToDraw),
            (_, Some(Effect::PlayFromStock { .. })) => Some(Prompt::PlayFromStock),
            (_, Some(Effect::Sift { .. })) => Some(Prompt::Return),
            (_, Some(Effect::Steal { .. })) => Some(Prompt::Steal),
            _ => None,
        }
    }

    /// The sum of `player`'s point cards.
    #[must_use]
    pub fn total(&self, player: Player) -> u8 {
        self.points[player].iter().map(|stack| stack.card.rank().points()).sum()
    }

    /// The total with which `player` wins.
    #[must_use]
    pub fn goal(&self, player: Player) -> u8 {
        match self.rules.goals()[self.permanents_of_rank(player, Rank::King).count()] {
            0 => 0,
            goal => goal.saturating_sub(self.rules.head_start()[player]).max(1),
        }
    }

    /// The cards on top of the stock that the one-off under way is looking at.
    #[must_use]
    pub fn looked_at(&self) -> &[Card] {
        match (self.phase, self.effect()) {
            (
                Phase::Choose,
                Some(Effect::PlayFromStock { count, .. } | Effect::Sift { count, .. }),
            ) => &self.stock[..self.stock.len().min(count.into())],
            _ => &[],
        }
    }

    /// How many sequences of exactly `depth` legal moves start here.
    #[must_use]
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.legal_moves().len() as u64,
            _ => {
                let mut leaves = 0;
                for mv in self.legal_moves() {
                    let mut next = self.clone();
                    next.play(mv);
                    leaves += next.perft(depth - 1);
                }
                leaves
            }
        }
    }

    fn actor(&self) -> Actor {
        let picker = match (self.phase, self.effect()) {
            (Phase::Respond, _) => return self.responder().into(),
            (Phase::Choose, Some(Effect::Discard { .. })) if self.discards_left == 0 => {
                Picker::Opponent
            }
            (
                Phase::Choose,
                Some(Effect::Discard { picker, .. } | Effect::Steal { picker, .. }),
            ) => picker,
            _ => return self.turn.into(),
        };
        let picks_by_sight = self.rules.glasses_pick() && self.controls(self.turn, Rank::Eight);
        match picker {
            Picker::Opponent => self.opponent().into(),
            Picker::Player if picks_by_sight => self.turn.into(),
            _ => Actor::Chance,
        }
    }

    /// The opponent answers first, and then the players alternate.
    fn responder(&self) -> Player {
        if self.counters.len().is_multiple_of(2) { self.opponent() } else { self.turn }
    }

    /// The player who is not on turn.
    fn opponent(&self) -> Player {
        self.turn.opponent()
    }

    /// The effect of the one-off under way.
    fn effect(&self) -> Option<Effect> {
        self.rules.effect(self.oneoff?.rank())
    }

    fn permanents_of_rank(&self, player: Player, rank: Rank) -> impl Iterator<Item = Card> {
        let cards = self.permanents[player].iter().map(|stack| stack.card);
        cards.filter(move |card| card.rank() == rank)
    }

    fn controls(&self, player: Player, rank: Rank) -> bool {
        self.permanents_of_rank(player, rank).next().is_some()
    }
}
