//! One game of a batch: its moves of chance, its end, and the deal that follows.

use cuttle_rules::{Actor, Knowledge, Move, Player, Rules, State, Status, View, Viewer};
use fastrand::Rng;

/// From one deal's seed to the next. It is odd, so no seed comes twice, and large, so games that
/// start from neighbouring seeds do not repeat each other's deals.
const SEED_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

/// What all games of a batch are played by.
#[derive(Clone, Copy, Debug)]
pub(super) struct Config {
    pub(super) rules: Rules,
    pub(super) skip_forced: bool,
    pub(super) max_moves: u32,
}

/// A position, and what each viewer knows of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Snapshot<'r> {
    pub(super) state: State<'r>,
    pub(super) knowledge: Knowledge,
}

impl Snapshot<'_> {
    pub(super) fn view(&self, viewer: Viewer) -> View {
        self.knowledge.view(&self.state, viewer)
    }
}

/// A game that waits for a player's choice.
#[derive(Debug)]
pub(super) struct Episode<'r> {
    pub(super) now: Snapshot<'r>,
    pub(super) mover: Player,
    pub(super) seed: u64,
    pub(super) chance: Rng,
    pub(super) moves: u32,
    /// Where the game before this one stopped, if it did so in the last step.
    pub(super) previous: Option<Snapshot<'r>>,
}

impl<'r> Episode<'r> {
    pub(super) fn deal(config: &'r Config, mut seed: u64) -> Episode<'r> {
        loop {
            let state = State::deal(&config.rules, seed);
            let mut episode = Episode {
                now: Snapshot { state, knowledge: Knowledge::new(&state) },
                mover: state.turn(),
                seed,
                chance: Rng::with_seed(seed),
                moves: 0,
                previous: None,
            };
            if episode.reach_choice(config) {
                return episode;
            }
            // Forced moves alone have ended the game, which takes odd rules and a rare deal.
            seed = seed.wrapping_add(SEED_STRIDE);
        }
    }

    /// The same game, borrowing a copy of its `rules`.
    pub(super) fn with_rules<'copy>(&self, rules: &'copy Rules) -> Episode<'copy> {
        let copy = |Snapshot { state, knowledge }| Snapshot {
            state: state.with_rules(rules).expect("the rules are a copy"),
            knowledge,
        };
        let Episode { now, mover, seed, ref chance, moves, previous } = *self;
        let (now, previous) = (copy(now), previous.map(copy));
        Episode { now, mover, seed, chance: chance.clone(), moves, previous }
    }

    /// Makes a legal move and those that follow by themselves, and deals again at the end. With
    /// no move, the game sits the step out.
    #[inline]
    pub(super) fn step(&mut self, config: &'r Config, mv: Option<Move>) {
        self.previous = None;
        let Some(mv) = mv else { return };
        self.play(mv);
        if !self.reach_choice(config) || self.moves >= config.max_moves {
            let next = Episode::deal(config, self.seed.wrapping_add(SEED_STRIDE));
            *self = Episode { previous: Some(self.now), ..next };
        }
    }

    /// Plays on until a player is to be asked, and says whether that comes before the end.
    ///
    /// It cannot go on for ever: only one-offs bring cards back, and none is forced, since its card
    /// could be played for points.
    #[inline(always)]
    fn reach_choice(&mut self, config: &Config) -> bool {
        loop {
            let state = &self.now.state;
            let n = match state.status() {
                Status::Over(_) => return false,
                // A `u32`, since the numbers of a `usize` differ between machines.
                Status::ToMove(Actor::Chance) => self.chance.u32(..state.move_count() as u32),
                Status::ToMove(_) if config.skip_forced && state.move_count() == 1 => 0,
                Status::ToMove(Actor::Player(player)) => {
                    self.mover = player;
                    return true;
                }
            };
            self.play(state.nth_move(n as usize).expect("n is below the count"));
        }
    }

    fn play(&mut self, mv: Move) {
        let Snapshot { state, knowledge } = &mut self.now;
        knowledge.play(state, mv).expect("the move was checked or listed");
        self.moves = self.moves.saturating_add(1);
    }
}
