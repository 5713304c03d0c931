//! What follows a move in one guess at the hidden cards, as the search's policy plays it.

use cuttle_rules::{Action, Actor, Move, Player, Prompt, State};
use fastrand::Rng;

use super::line::LineMove;
use crate::eval::winning_move;
use crate::network::policy::{Policy, TEMPERATURE, foregone};
use crate::network::world::World;

/// How many more turns of the player's are played.
pub(super) const OWN_TURNS: usize = 3;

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
}

impl<'r> Sequel<'r> {
    pub(super) fn new(
        (mut world, seed): (World<'r>, u64),
        (player, mv): (Player, Move),
        policy: &mut Policy,
    ) -> Sequel<'r> {
        let rng = &mut Rng::with_seed(seed);
        let mut moves = vec![(LineMove { actor: player.into(), mv }, is_turn(&world))];
        world.play(mv);
        let unopposed = unopposed(world, policy, rng);

        play_to_turn_of(player, &mut world, &mut moves, policy, rng);
        let is_reply = |&&(LineMove { actor, mv }, is_turn): &&(LineMove, bool)| {
            actor == Actor::from(player.opponent()) && (is_turn || is_counter(mv))
        };
        let reply = moves.iter().find(is_reply).map(|it| it.0.mv);
        let (next_turn, score) =
            (world.state, policy.roll_out(&mut world, 0, TEMPERATURE, rng).score(player));

        for _ in 0..OWN_TURNS {
            step(&mut world, &mut moves, policy, rng);
            play_to_turn_of(player, &mut world, &mut moves, policy, rng);
        }
        Sequel { unopposed, moves, next_turn, score, reply }
    }
}

pub(super) fn is_counter(mv: Move) -> bool {
    matches!(mv.action(), Action::Counter { .. })
}

fn is_turn(world: &World<'_>) -> bool {
    world.state.prompt() == Some(Prompt::Turn)
}

fn unopposed<'r>(mut world: World<'r>, policy: &mut Policy, rng: &mut Rng) -> State<'r> {
    loop {
        let mv = match world.state.prompt() {
            Some(Prompt::Turn) => None,
            Some(Prompt::Respond) => Some(Move::RESOLVE),
            _ => policy.pick(&world, TEMPERATURE, rng),
        };
        let Some(mv) = mv else { return world.state };
        world.play(mv);
    }
}

fn play_to_turn_of(
    player: Player,
    world: &mut World<'_>,
    moves: &mut Vec<(LineMove, bool)>,
    policy: &mut Policy,
    rng: &mut Rng,
) {
    while world.state.outcome().is_none() && !(is_turn(world) && world.state.turn() == player) {
        step(world, moves, policy, rng);
    }
}

/// Makes the next move, unless the game is over. As in a rollout, nobody misses a win in hand.
fn step(
    world: &mut World<'_>,
    moves: &mut Vec<(LineMove, bool)>,
    policy: &mut Policy,
    rng: &mut Rng,
) {
    let win = foregone(world).and_then(|_| winning_move(&world.state));
    let mv = win.or_else(|| policy.pick(world, TEMPERATURE, rng));
    if let Some((actor, mv)) = world.state.to_move().zip(mv) {
        moves.push((LineMove { actor, mv }, is_turn(world)));
        world.play(mv);
    }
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
