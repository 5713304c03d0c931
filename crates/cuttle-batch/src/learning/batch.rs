//! Many games, stepped together.

use std::fmt;
use std::sync::{Arc, Mutex};

use cuttle_rules::{Rules, State, View, Viewer};

use super::actions::ActionSpace;
use super::buffers::{Arrays, Buffers};
use super::encoder::Encoder;
use super::episode::Episode;
use super::error::{BatchError, MAX_SIZE, MAX_THREADS, check_length};
use super::games::Games;
use super::pool::{Pool, lock};
use super::rows::write_rows;

/// The fewest games that are worth handing to a thread, to step and to check.
const FEWEST_TO_STEP: usize = 8;
const FEWEST_TO_CHECK: usize = 128;

/// Many games under one rule set, for reinforcement learning. A step takes an action for each game,
/// and fills the caller's [`Buffers`].
///
/// The batch makes the moves of chance, and deals a finished game again. So each game always
/// waits for a player, who may be the one that has just moved.
///
/// ```
/// use cuttle_batch::Batch;
/// use cuttle_rules::CLASSIC;
///
/// let mut batch = Batch::builder(&CLASSIC, 64).seed(7).build()?;
/// let mut out = batch.arrays();
/// let mut finished = 0;
/// for _ in 0..100 {
///     let masks = out.masks.chunks(batch.actions().count());
///     let actions: Vec<usize> = masks.flat_map(|mask| mask.iter().rposition(|&ok| ok)).collect();
///     batch.step(&actions, &mut out)?;
///     finished += out.terminated.iter().filter(|&&over| over).count();
/// }
/// assert!(finished > 0);
/// # Ok::<(), cuttle_batch::BatchError>(())
/// ```
///
/// A clone goes on just as the original would. The two take turns with the same threads.
#[derive(Clone)]
pub struct Batch {
    pub(super) games: Games,
    actions: ActionSpace,
    pool: Arc<Pool>,
}

impl Batch {
    /// The most games in a batch: 1,048,576.
    pub const MAX_SIZE: usize = MAX_SIZE;
    /// The most threads of a batch: 1,024.
    pub const MAX_THREADS: usize = MAX_THREADS;

    pub(super) fn new(games: Games, threads: usize) -> Result<Batch, BatchError> {
        let pool = Pool::start(threads.min(games.episodes().len().div_ceil(FEWEST_TO_STEP)))
            .map_err(|error| BatchError::Spawn { reason: error.kind() })?;
        Ok(Batch { actions: ActionSpace::new(&games.config().rules), games, pool: Arc::new(pool) })
    }

    /// How many games there are.
    #[must_use]
    pub fn size(&self) -> usize {
        self.games.episodes().len()
    }

    /// The rule set that the games are played by.
    #[must_use]
    pub fn rules(&self) -> &Rules {
        &self.games.config().rules
    }

    /// The numbering of the actions and of the masks.
    #[must_use]
    pub fn actions(&self) -> &ActionSpace {
        &self.actions
    }

    /// The layout of the observations.
    #[must_use]
    pub fn encoder(&self) -> Encoder {
        Encoder::V1
    }

    /// Deals every game anew, as a new batch with this `seed` would. Then
    /// [`observe`](Batch::observe) them.
    ///
    /// What happens in a game depends on the seed, its place in the batch and its own actions,
    /// and on nothing else: not on the other games, the size, the threads or the machine.
    pub fn reset(&mut self, seed: u64) {
        self.games.deal_again(seed);
    }

    /// Gives one game the [deal](State::deal) of `seed`. Its moves of chance and its later deals
    /// follow from that seed too, so the [seed](Batch::seed) of a game and its actions replay it.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn reset_game(&mut self, game: usize, seed: u64) -> Result<(), BatchError> {
        let size = self.size();
        self.games.with_dependent_mut(|config, episodes| {
            let episode = episodes.get_mut(game).ok_or(BatchError::NoSuchGame { game, size })?;
            *episode = Episode::deal(config, seed);
            Ok(())
        })
    }

    /// New arrays of the right sizes, filled as by [`observe`](Batch::observe).
    #[must_use]
    pub fn arrays(&self) -> Arrays {
        let mut arrays = Arrays::zeros(self.size(), self.actions.count());
        write_rows(&self.actions, self.games.episodes(), (&mut arrays).into());
        arrays
    }

    /// Fills `out` without making a move. After a step it writes just what that step did. After a
    /// reset, the rewards are 0 and the flags are false.
    ///
    /// # Errors
    /// If a buffer has the wrong length.
    pub fn observe<'a>(&self, out: impl Into<Buffers<'a>>) -> Result<(), BatchError> {
        let out = out.into();
        out.check(self.size(), self.actions.count())?;
        write_rows(&self.actions, self.games.episodes(), out);
        Ok(())
    }

    /// Makes one move in each game, and fills `out`. It allocates nothing. The `actions` may be
    /// of any integer type.
    ///
    /// # Errors
    /// If a slice has the wrong length, or an action is not in its game's mask. The error names
    /// the first such game, and then no game and no buffer has changed.
    pub fn step<'a, A: Copy + Sync + TryInto<usize>>(
        &mut self,
        actions: &[A],
        out: impl Into<Buffers<'a>>,
    ) -> Result<(), BatchError> {
        self.step_if(|_| true, actions, out.into())
    }

    /// As [`step`](Batch::step), but only in the games where `moving` is true. It lets one seat
    /// wait while a bot plays the other.
    ///
    /// The other games' actions are ignored. Their rows are written too, with rewards of 0 and
    /// flags that are false.
    ///
    /// # Errors
    /// As for [`step`](Batch::step).
    pub fn step_where<'a, A: Copy + Sync + TryInto<usize>>(
        &mut self,
        moving: &[bool],
        actions: &[A],
        out: impl Into<Buffers<'a>>,
    ) -> Result<(), BatchError> {
        check_length("moving", moving, self.size())?;
        self.step_if(|game| moving[game], actions, out.into())
    }

    /// The position of `game` with every card, as the referee sees it. `None` if there is no such
    /// game.
    #[must_use]
    pub fn state(&self, game: usize) -> Option<State<'_>> {
        Some(self.games.episodes().get(game)?.now.state)
    }

    /// What `viewer` knows of `game`, as a bot would be given it. `None` if there is no such game.
    #[must_use]
    pub fn view(&self, game: usize, viewer: impl Into<Viewer>) -> Option<View> {
        Some(self.games.episodes().get(game)?.now.view(viewer.into()))
    }

    /// If the last step ended `game` or cut it off, what `viewer` knew before it was dealt again.
    /// A learner needs its observation to value a game that was cut off.
    #[must_use]
    pub fn final_view(&self, game: usize, viewer: impl Into<Viewer>) -> Option<View> {
        Some(self.games.episodes().get(game)?.previous?.view(viewer.into()))
    }

    /// The seed from which [`State::deal`] gives the start of the game now at this place. `None`
    /// if there is no such game.
    #[must_use]
    pub fn seed(&self, game: usize) -> Option<u64> {
        Some(self.games.episodes().get(game)?.seed)
    }

    fn step_if<A: Copy + Sync + TryInto<usize>>(
        &mut self,
        is_moving: impl Fn(usize) -> bool + Sync,
        actions: &[A],
        out: Buffers<'_>,
    ) -> Result<(), BatchError> {
        check_length("actions", actions, self.size())?;
        out.check(self.size(), self.actions.count())?;
        // A number that no `usize` holds is past the last action too.
        let action =
            |game: usize| is_moving(game).then(|| actions[game].try_into().unwrap_or(usize::MAX));
        self.check(&action)?;
        self.advance(&action, out);
        Ok(())
    }

    /// Checks the `action` of each game that has one.
    fn check(&self, action: &ActionOf<'_>) -> Result<(), BatchError> {
        let (episodes, moves) = (self.games.episodes(), self.actions.moves());
        let state = |game: usize| &episodes[game].now.state;
        let is_legal = |game, action| moves.get(action).is_some_and(|&mv| state(game).is_legal(mv));
        let first_refused = Mutex::new(None);
        self.pool.share(0..self.size(), FEWEST_TO_CHECK, |games| {
            let mut actions = games.filter_map(|game| Some((game, action(game)?)));
            if let Some(refused) = actions.find(|&(game, action)| !is_legal(game, action)) {
                let mut first = lock(&first_refused);
                *first = Some(refused.min(first.unwrap_or(refused)));
            }
        });

        let Some((game, action)) = *lock(&first_refused) else { return Ok(()) };
        let &mv = moves.get(action).ok_or(BatchError::NoSuchAction { game, count: moves.len() })?;
        let refusal = |reason| BatchError::IllegalAction { game, action, mv, reason };
        state(game).apply(mv).map(drop).map_err(refusal)
    }

    /// Makes the moves of actions that are checked.
    fn advance(&mut self, action: &ActionOf<'_>, out: Buffers<'_>) {
        let Batch { games, actions, pool } = self;
        games.with_dependent_mut(|config, episodes| {
            let all = ((0..episodes.len(), episodes.as_mut_slice()), out);
            pool.share(all, FEWEST_TO_STEP, |((games, episodes), out)| {
                for (game, episode) in games.zip(&mut *episodes) {
                    episode.step(config, action(game).map(|action| actions.moves()[action]));
                }
                write_rows(actions, episodes, out);
            });
        });
    }
}

/// The action of a game, unless it waits.
type ActionOf<'a> = dyn Fn(usize) -> Option<usize> + Sync + 'a;

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, size) = (self.rules().name(), self.size());
        f.debug_struct("Batch").field("rules", &rules).field("size", &size).finish_non_exhaustive()
    }
}
