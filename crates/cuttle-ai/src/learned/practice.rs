//! Games played by instinct, and the lessons that they give each network.

use cuttle_rules::{Actor, Game, Move, Player, Prompt, Rules, State, Viewer};
use fastrand::Rng;

use super::features::{Active, Rival};
use super::inference::{Learned, Mover};
use super::inputs::Inputs;
use super::network::Network;
use super::trail::Trails;
use crate::eval::{Evaluation, WinInOne, final_value, for_player, sensible_moves, wins_now};
use crate::peeker::Peeker;
use crate::seed::below;

/// How often a player tries something else, so that the networks see what bad moves lead to.
const EXPLORATION: f32 = 0.06;
/// How much worse than the best a move may look and still be picked often: usually, and when
/// exploring.
const TEMPERATURES: [f32; 2] = [0.008, 0.15];
/// How often a game is played with no memory of its moves, as by an agent that hears no events.
const FORGETFUL: f32 = 0.04;
/// How far a target leans on the game's later turns, and not on the next estimate: TD(λ).
const LAMBDA: f32 = 0.6;
const MAX_MOVES: usize = 250;

/// An input's rows of the first layer, and the score that it should give.
pub(super) struct Lesson {
    pub(super) rows: Vec<u16>,
    pub(super) target: f32,
}

#[derive(Default)]
pub(super) struct Lessons {
    pub(super) value: Vec<Lesson>,
    /// The rows of a true position, and of a blind guess at it.
    pub(super) belief: Vec<[Vec<u16>; 2]>,
    pub(super) instinct: Vec<Lesson>,
}

/// The start of a turn, and whether a move was explored in it.
struct Turn<'r> {
    state: State<'r>,
    explored: bool,
}

/// A move by instinct, with what instinct made of it and of the best move.
struct Choice {
    player: Player,
    /// `None` if the move ended the game.
    rows: Option<Vec<u16>>,
    chosen: f32,
    best: f32,
}

/// A table to practise at.
pub(super) struct Practice {
    rules: Rules,
    learned: WinInOne<Learned>,
    inputs: Inputs,
}

impl Practice {
    pub(super) fn new(network: &Network, rules: &Rules) -> Practice {
        let learned = WinInOne(Learned::new(network, rules));
        Practice { rules: *rules, learned, inputs: Inputs::of(rules) }
    }

    /// Plays one game against `rival`. A game that is cut off counts as a stalemate.
    pub(super) fn play(&self, rival: Rival, lessons: &mut Lessons, rng: &mut Rng) {
        let cheat = (rival == Rival::Cheat).then(|| Player::ALL[usize::from(rng.bool())]);
        let forgetful = rng.f32() < FORGETFUL;
        let mut state = State::deal(&self.rules, rng.u64(..));
        // The game gives views and events. Its states borrow from it, and so could not be kept.
        let mut game = Game::new(state);
        let (mut trails, mut heard) = (Trails::default(), 0);
        let (mut turns, mut choices) = (Vec::new(), Vec::new());
        while let Some(actor) = state.to_move().filter(|_| game.moves().len() < MAX_MOVES) {
            if state.prompt() == Some(Prompt::Turn) {
                turns.push(Turn { state, explored: false });
            }
            let mv = match (actor, state.move_count()) {
                (Actor::Player(player), 2..) if Some(player) == cheat => {
                    Peeker { depth: Peeker::DEFAULT_DEPTH }.choose(&state)
                }
                (Actor::Player(player), 2..) => {
                    let (view, events) = (game.view(player), game.events(Viewer::Spectator));
                    trails.follow(if forgetful { &[] } else { &events[heard..] });
                    heard = events.len();
                    let sample = view.sample(below(rng));
                    let mover = Mover { player, sample, hidden: view.hidden(), trails };
                    lessons.belief.extend(self.tell_apart(&mover, &state, rng));
                    let explored = rng.f32() < EXPLORATION;
                    turns.last_mut().into_iter().for_each(|turn| turn.explored |= explored);
                    let temperature = TEMPERATURES[usize::from(explored)];
                    let made = self.choose(&mover, &sensible_moves(&view), rival, temperature, rng);
                    made.map(|(mv, choice)| {
                        choices.push(choice);
                        mv
                    })
                }
                (_, count) => state.nth_move(below(rng)(count)),
            };
            let played = mv.filter(|&mv| game.play(mv).is_ok());
            let Some(next) = played.and_then(|mv| state.apply(mv).ok()) else { break };
            state = next;
        }
        let end = state.outcome().map_or(0.5, final_value);
        teach_instinct(choices, end, &mut lessons.instinct);
        // The search takes a value to be one between fair players.
        if rival == Rival::Fair {
            self.teach_value(&turns, end, &mut lessons.value);
        }
    }

    /// Picks among `moves` by a softmax of instinct, which is the best after Gumbel noise.
    fn choose(
        &self,
        mover: &Mover<'_>,
        moves: &[Move],
        rival: Rival,
        temperature: f32,
        rng: &mut Rng,
    ) -> Option<(Move, Choice)> {
        let mut best: f32 = 0.0;
        let noisy = moves.iter().map(|&mv| {
            let score = self.learned.0.instinct(mover, mv, rival);
            best = best.max(score);
            (mv, score, score - temperature * (-rng.f32().max(1e-9).ln()).ln())
        });
        let (mv, chosen, _) = noisy.max_by(|a, b| a.2.total_cmp(&b.2))?;
        let rows = mover.after(mv, rival).ok().map(|active| self.inputs.rows(&active));
        Some((mv, Choice { player: mover.player, rows, chosen, best }))
    }

    /// Sets the `truth` beside the mover's blind guess, now and then: neighbours teach the same.
    fn tell_apart(
        &self,
        mover: &Mover<'_>,
        truth: &State<'_>,
        rng: &mut Rng,
    ) -> Option<[Vec<u16>; 2]> {
        let opponent = mover.player.opponent();
        let rows = |state| self.inputs.rows(&Active::of_guess(state, mover.player, &mover.trails));
        (truth.hand(opponent) != mover.sample.hand(opponent) && rng.u32(..3) == 0)
            .then(|| [truth, &mover.sample].map(rows))
    }

    fn teach_value(&self, turns: &[Turn<'_>], end: f32, lessons: &mut Vec<Lesson>) {
        let mut target = end;
        for Turn { state, explored } in turns.iter().rev() {
            let estimate = self.learned.value(state);
            // What follows an explored move says nothing about the position before it.
            if *explored || wins_now(state, state.turn()) {
                target = estimate;
                continue;
            }
            let rows = self.inputs.rows(&Active::of_turn(state));
            lessons.push(Lesson { rows, target: for_player(state.turn(), target) });
            target = LAMBDA * target + (1.0 - LAMBDA) * estimate;
        }
    }
}

/// A move is worth the best of its player's next moves, corrected by how that choice turned out.
fn teach_instinct(choices: Vec<Choice>, end: f32, lessons: &mut Vec<Lesson>) {
    let mut targets = Player::ALL.map(|player| for_player(player, end));
    for Choice { player, rows, chosen, best } in choices.into_iter().rev() {
        let target = targets[player];
        lessons.extend(rows.map(|rows| Lesson { rows, target }));
        targets[player] = best + LAMBDA * (target - chosen);
    }
}
