//! What follows a move in one guess at the hidden cards, as the search's policy plays it.

use cuttle_rules::{Action, Actor, CardSet, Move, Outcome, Player, Prompt, State};
use fastrand::Rng;

use super::line::LineMove;
use crate::eval::winning_move;
use crate::network::policy::{Policy, TEMPERATURE, foregone};
use crate::network::world::World;

/// How many more turns of the player's are played.
const OWN_TURNS: usize = 3;

pub(super) struct Sequel<'r> {
    /// The position once the turn under way is over, if nobody counters.
    pub(super) unopposed: State<'r>,
    /// The move and all that follows. The flag marks the turn moves.
    pub(super) moves: Vec<(LineMove, bool)>,
    /// The position at the player's next turn, or at the end if that comes first.
    pub(super) next_turn: State<'r>,
    /// The player's expected score there.
    pub(super) score: f32,
    /// The opponent's first counter or turn move before then.
    pub(super) reply: Option<Move>,
    /// The cards that the player has in play from the move to the last.
    pub(super) lasting: CardSet,
    /// Who has won by then.
    pub(super) winner: Option<Player>,
}

/// A guess in which play is under way.
struct Playout<'a, 'r> {
    world: World<'r>,
    player: Player,
    moves: Vec<(LineMove, bool)>,
    lasting: CardSet,
    policy: &'a mut Policy,
    rng: Rng,
}

impl<'r> Sequel<'r> {
    pub(super) fn new(
        (world, seed): (World<'r>, u64),
        (player, mv): (Player, Move),
        policy: &mut Policy,
    ) -> Sequel<'r> {
        let (moves, lasting, rng) = (Vec::new(), CardSet::ALL, Rng::with_seed(seed));
        let mut play = Playout { world, player, moves, lasting, policy, rng };
        play.make(mv);
        let unopposed = play.unopposed();

        play.go_to_own_turn();
        let is_reply = |&&(LineMove { actor, mv }, is_turn): &&(LineMove, bool)| {
            actor == Actor::from(player.opponent()) && (is_turn || is_counter(mv))
        };
        let reply = play.moves.iter().find(is_reply).map(|it| it.0.mv);
        let next_turn = play.world.state;
        let chances = play.policy.roll_out(&mut play.world, 0, TEMPERATURE, &mut play.rng);

        for _ in 0..OWN_TURNS {
            play.step();
            play.go_to_own_turn();
        }
        let Playout { world, moves, lasting, .. } = play;
        let (score, winner) =
            (chances.score(player), world.state.outcome().and_then(Outcome::winner));
        Sequel { unopposed, moves, next_turn, score, reply, lasting, winner }
    }
}

impl<'r> Playout<'_, 'r> {
    fn make(&mut self, mv: Move) {
        let Some(actor) = self.world.state.to_move() else { return };
        self.moves.push((LineMove { actor, mv }, self.world.state.prompt() == Some(Prompt::Turn)));
        self.world.play(mv);
        let state = &self.world.state;
        self.lasting &= state.points(self.player) | state.permanents(self.player);
    }

    /// Makes the next move, unless the game is over. As in a rollout, nobody misses a win in hand.
    fn step(&mut self) {
        let win = foregone(&self.world).and_then(|_| winning_move(&self.world.state));
        if let Some(mv) = win.or_else(|| self.policy.pick(&self.world, TEMPERATURE, &mut self.rng))
        {
            self.make(mv);
        }
    }

    fn go_to_own_turn(&mut self) {
        while self.world.state.outcome().is_none() && !is_turn_of(self.player, &self.world.state) {
            self.step();
        }
    }

    fn unopposed(&mut self) -> State<'r> {
        let mut world = self.world;
        loop {
            let mv = match world.state.prompt() {
                Some(Prompt::Turn) => None,
                Some(Prompt::Respond) => Some(Move::RESOLVE),
                _ => self.policy.pick(&world, TEMPERATURE, &mut self.rng),
            };
            let Some(mv) = mv else { return world.state };
            world.play(mv);
        }
    }
}

pub(super) fn is_counter(mv: Move) -> bool {
    matches!(mv.action(), Action::Counter { .. })
}

pub(super) fn is_turn_of(player: Player, state: &State<'_>) -> bool {
    state.prompt() == Some(Prompt::Turn) && state.turn() == player
}

/// The commonest of the `items`, and how often it comes. Of several, the first.
pub(super) fn commonest<T: PartialEq>(items: impl Iterator<Item = T>) -> Option<(T, usize)> {
    let counts = tally(items.map(|item| (item, 0.0))).into_iter().map(|it| (it.0, it.1));
    counts.rev().max_by_key(|it| it.1)
}

/// Each distinct item, how often it comes, and the sum of its weights.
pub(super) fn tally<T: PartialEq>(items: impl Iterator<Item = (T, f32)>) -> Vec<(T, usize, f32)> {
    let mut counts: Vec<(T, usize, f32)> = Vec::new();
    for (item, weight) in items {
        match counts.iter_mut().find(|it| it.0 == item) {
            Some(it) => (it.1, it.2) = (it.1 + 1, it.2 + weight),
            None => counts.push((item, 1, weight)),
        }
    }
    counts
}
