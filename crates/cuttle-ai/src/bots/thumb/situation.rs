//! What a person takes in at a glance.

use cuttle_rules::{Action, Card, CardSet, Effect, Move, Player, Prompt, Rank, State, View};

/// The game as the player to move sees it.
pub(crate) struct Situation<'a> {
    pub(super) view: &'a View,
    pub(super) me: Player,
    pub(super) them: Player,
    moves: &'a [Move],
    /// Any position that fits the view. Only what lies face up is read from it.
    sample: State<'a>,
}

impl<'a> Situation<'a> {
    pub(super) fn new(view: &'a View, moves: &'a [Move]) -> Option<Situation<'a>> {
        let me = view.to_move()?.player()?;
        Some(Situation { view, me, them: me.opponent(), moves, sample: view.sample(|_| 0) })
    }

    /// The move of the highest merit, among those that have one. Of equals, the lowest card.
    pub(super) fn best<M: Ord>(&self, merit: impl Fn(Move) -> Option<M>) -> Option<Move> {
        let rated = self.moves.iter().rev().filter_map(|&mv| Some((mv, merit(mv)?)));
        rated.max_by(|(_, a), (_, b)| a.cmp(b)).map(|(mv, _)| mv)
    }

    /// The position after `mv`, if nobody counters. A second target is the one that helps most.
    pub(super) fn after(&self, mv: Move) -> Option<State<'a>> {
        let next = self.sample.apply(mv).ok()?;
        let resolved = |state: State<'a>| state.apply(Move::RESOLVE).unwrap_or(state);
        if next.prompt() != Some(Prompt::SecondTarget) {
            return Some(resolved(next));
        }
        let aimed = next.legal_moves().into_iter().filter_map(|second| next.apply(second).ok());
        aimed.map(resolved).max_by_key(|end| (lack(end, self.me) <= 0, self.lead(end)))
    }

    /// How many points `player` lacks.
    pub(super) fn lack(&self, player: Player) -> i32 {
        lack(&self.sample, player)
    }

    /// Whether `card`, in my hand on my turn, would win at once.
    pub(super) fn wins_with(&self, card: Card) -> bool {
        self.sample.could_win_with(self.me, card.into())
    }

    /// By how many points `mv` improves the race: their setback and my progress together.
    pub(super) fn swing(&self, mv: Move) -> Option<i32> {
        Some(self.lead(&self.after(mv)?) - self.lead(&self.sample))
    }

    fn lead(&self, state: &State<'_>) -> i32 {
        lack(state, self.them) - lack(state, self.me)
    }

    /// The effect that `mv` sets off, if it is a one-off.
    pub(super) fn effect(&self, mv: Move) -> Option<Effect> {
        match mv.action() {
            Action::OneOff { card } | Action::OneOffAt { card, .. } => {
                self.view.rules().effect(card.rank())
            }
            _ => None,
        }
    }

    /// Whether I have a permanent of this rank in play.
    pub(super) fn controls(&self, rank: Rank) -> bool {
        !(self.view.permanents(self.me) & CardSet::of_rank(rank)).is_empty()
    }
}

/// How many points `player` lacks in `state`.
pub(super) fn lack(state: &State<'_>, player: Player) -> i32 {
    i32::from(state.goal(player)) - i32::from(state.total(player))
}
