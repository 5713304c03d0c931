//! One game of a batch: its moves of chance, its end, and the deal that follows.

use cuttle_rules::{Actor, Bare, Knowledge, Move, Player, Rules, State, Status, View, Viewer};
use fastrand::Rng;

/// From one deal's seed to the next. It is odd, so no seed comes twice, and large, so games that
/// start from neighbouring seeds do not repeat each other's deals.
const SEED_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

/// What all games of a batch are played by.
#[derive(Clone, Copy, Debug)]
pub(super) struct Terms {
    pub(super) rules: Rules,
    pub(super) skip_forced: bool,
    pub(super) max_moves: u32,
}

/// A position, and what each viewer knows of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scene {
    pub(super) position: Bare,
    pub(super) knowledge: Knowledge,
}

impl Scene {
    pub(super) fn view(&self, rules: &Rules, viewer: Viewer) -> View {
        self.knowledge.view(&self.position.under(rules), viewer)
    }
}

/// A game that waits for a player's choice.
#[derive(Clone, Debug)]
pub(super) struct Episode {
    pub(super) now: Scene,
    pub(super) mover: Player,
    pub(super) seed: u64,
    chance: Rng,
    moves: u32,
    /// Where the game before this one stopped, if it did so in the last step.
    pub(super) previous: Option<Scene>,
}

impl Episode {
    pub(super) fn deal(terms: &Terms, mut seed: u64) -> Episode {
        loop {
            let state = State::deal(&terms.rules, seed);
            let mut episode = Episode {
                now: Scene { position: state.into(), knowledge: Knowledge::new(&state) },
                mover: state.turn(),
                seed,
                chance: Rng::with_seed(seed),
                moves: 0,
                previous: None,
            };
            if episode.reach_choice(terms) {
                return episode;
            }
            // Forced moves alone have ended the game, which takes an odd table and a rare deal.
            seed = seed.wrapping_add(SEED_STRIDE);
        }
    }

    /// Makes a legal move and those that follow by themselves, and deals again at the end. With
    /// no move, the game sits the step out.
    #[inline]
    pub(super) fn step(&mut self, terms: &Terms, mv: Option<Move>) {
        self.previous = None;
        let Some(mv) = mv else { return };
        self.play(&terms.rules, mv);
        if !self.reach_choice(terms) || self.moves >= terms.max_moves {
            let previous = Some(self.now);
            *self =
                Episode { previous, ..Episode::deal(terms, self.seed.wrapping_add(SEED_STRIDE)) };
        }
    }

    /// Plays on until a player is to be asked, and says whether that comes before the end.
    ///
    /// It cannot go on for ever: only one-offs bring cards back, and none is forced, since its card
    /// could be played for points.
    #[inline(always)]
    fn reach_choice(&mut self, terms: &Terms) -> bool {
        loop {
            let state = self.now.position.under(&terms.rules);
            let n = match state.status() {
                Status::Over(_) => return false,
                // A `u32`, since the numbers of a `usize` differ between machines.
                Status::ToMove(Actor::Chance) => self.chance.u32(..state.move_count() as u32),
                Status::ToMove(_) if terms.skip_forced && state.move_count() == 1 => 0,
                Status::ToMove(Actor::Player(player)) => {
                    self.mover = player;
                    return true;
                }
            };
            self.play(&terms.rules, state.nth_move(n as usize).expect("n is below the count"));
        }
    }

    fn play(&mut self, rules: &Rules, mv: Move) {
        let Scene { position, knowledge } = &mut self.now;
        let mut state = position.under(rules);
        knowledge.watch(&state, mv);
        state.play(mv).expect("the move was checked or listed");
        knowledge.see(&state);
        *position = state.into();
        self.moves = self.moves.saturating_add(1);
    }
}
