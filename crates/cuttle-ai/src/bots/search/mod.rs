//! The strong bot: a policy that is improved by rollouts in guessed worlds.

mod appraisal;
mod elimination;
mod findings;
mod judge;
mod rating;
mod rollout;

use cuttle_rules::{Event, Move, View};
use fastrand::Rng;

use crate::bots::{Agent, Greedy};
use crate::eval::Budget;
use crate::network::Network;
use crate::network::policy::Policy;
use crate::seed::derive_seed;
use crate::solver::{Proofs, Solver};
pub(crate) use appraisal::{Appraisal, Comparison};
pub(crate) use findings::FORCED_TURNS;
use judge::Judge;
pub use rating::Rating;
pub(crate) use rollout::TURNS;

/// The positions that a proof may visit for each iteration. One costs far less than a rollout.
const PROOF_POSITIONS: u64 = 15;
/// For each level below the best, how often it plays on impulse. They are evenly spaced in Elo.
const LAPSES: [f32; 4] = [1.0, 0.57, 0.23, 0.02];

/// A fair player: learned networks, a short search in guesses at the hidden cards, and proofs of
/// forced wins and of endgames. It guesses better if it has [observed](Agent::observe) its player's
/// events, since it then reads the opponent's past moves.
///
/// The same view, events and seed give the same move on every processor.
///
/// ```
/// use cuttle_ai::{Agent, Search};
/// use cuttle_rules::{CLASSIC, Game, Player, State};
///
/// let start = State::parse(&CLASSIC, "hand1=2C,KS points1=7C,7D rest=stock")?;
/// let view = Game::new(start).view(Player::One);
/// assert_eq!(Search::new(100).choose(&view, 0), Some("permanent KS".parse()?));
/// # Ok::<(), cuttle_rules::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    iterations: u32,
    network: Network,
    /// Those of its player, since the game began.
    events: Vec<Event>,
    /// How often it makes the move that looks best right now, as [`Greedy`] does.
    lapses: f32,
}

impl Search {
    /// The iterations of the default search. A release may change them.
    pub const DEFAULT_ITERATIONS: u32 = 16_000;
    /// The most iterations that a search makes.
    pub const MAX_ITERATIONS: u32 = 10_000_000;
    /// How many [levels](Search::level) there are.
    pub const LEVELS: u32 = LAPSES.len() as u32 + 1;

    /// A search of at most this many iterations a move, kept within 1 and
    /// [`Search::MAX_ITERATIONS`]. An iteration judges one position. With one, the policy network
    /// plays alone.
    #[must_use]
    pub fn new(iterations: u32) -> Search {
        let iterations = iterations.clamp(1, Search::MAX_ITERATIONS);
        Search { iterations, network: Network::shipped(), events: Vec::new(), lapses: 0.0 }
    }

    /// An opponent for a person, from 1, a beginner, to [`Search::LEVELS`], the default search.
    /// The `level` is kept within those. A lower one does not look ahead, and more often plays
    /// what looks best right now. None throws a card away for nothing, or misses a win in hand.
    #[must_use]
    pub fn level(level: u32) -> Search {
        let lapses = LAPSES.get(level.saturating_sub(1) as usize);
        lapses.map_or_else(Search::default, |&lapses| Search { lapses, ..Search::new(1) })
    }

    /// The same search with other weights, such as those trained for a house rule.
    #[must_use]
    pub fn with_network(self, network: Network) -> Search {
        Search { network, ..self }
    }

    /// Rates every legal move of the view, best first, by the judge that it chooses with. It spends
    /// all of its iterations, and half of them evenly, so that a bad move is measured too. The
    /// quickest forced win comes first.
    ///
    /// ```
    /// use cuttle_ai::Search;
    /// use cuttle_rules::{CLASSIC, Game, Player, State};
    ///
    /// let start = State::parse(&CLASSIC, "hand1=7S points1=7C,7D rest=stock")?;
    /// let best = Search::new(100).rate(&Game::new(start).view(Player::One), 0)[0];
    /// assert_eq!((best.mv, best.score, best.proven), ("points 7S".parse()?, 1.0, true));
    /// # Ok::<(), cuttle_rules::ParseError>(())
    /// ```
    #[must_use]
    pub fn rate(&mut self, view: &View, seed: u64) -> Vec<Rating> {
        self.appraise(view, seed).map_or_else(Vec::new, |appraisal| appraisal.ratings())
    }

    /// `None` unless the viewer is to move.
    pub(crate) fn appraise<'v>(&'v self, view: &'v View, seed: u64) -> Option<Appraisal<'v>> {
        self.appraise_after(&self.events, view, seed)
    }

    /// As [`appraise`](Search::appraise), if it had observed these `events`.
    pub(crate) fn appraise_after<'v>(
        &self,
        events: &'v [Event],
        view: &'v View,
        seed: u64,
    ) -> Option<Appraisal<'v>> {
        self.judge(events, view, seed).map(Appraisal::new)
    }

    /// The prover that its ratings use.
    pub(crate) fn rating_prover(&self) -> crate::prover::Prover {
        findings::Findings::prover(self.iterations.into())
    }

    /// Its choice among the `allowed` moves. It takes another if that wins, or none is allowed.
    pub(crate) fn choose_among(
        &self,
        view: &View,
        seed: u64,
        allowed: &dyn Fn(Move) -> bool,
    ) -> Option<Move> {
        self.judge(&self.events, view, seed).map(|judge| judge.choose(allowed))
    }

    pub(crate) fn iterations(&self) -> u32 {
        self.iterations
    }

    pub(crate) fn network(&self) -> &Network {
        &self.network
    }

    /// A budget for proofs, if `view` has little stock and leaves no doubt where each card is.
    pub(crate) fn proofs<'r>(&self, view: &View) -> Option<Proofs<'r>> {
        const LITTLE_STOCK: usize = 3;
        let in_doubt = view.hidden().len() > 1 && view.stock().any(|card| card.is_none());
        let hopeful = self.iterations > 1 && view.stock().len() <= LITTLE_STOCK && !in_doubt;
        let positions = u64::from(self.iterations) * PROOF_POSITIONS;
        hopeful.then(|| Proofs::new(positions.min(Solver::MAX_POSITIONS.into())))
    }

    /// `None` unless the viewer is to move.
    fn judge<'v>(&self, events: &'v [Event], view: &'v View, seed: u64) -> Option<Judge<'v>> {
        /// The work of an iteration in `classic`, over all choices.
        const USUAL_WORK: u64 = 60;
        let mut policy = Policy::new(self.network.evaluator(view.rules()));
        policy.budget = Budget::under(view.rules(), USUAL_WORK * u64::from(self.iterations));
        Some(Judge {
            view,
            player: view.to_move()?.player().filter(|&player| view.viewer() == player.into())?,
            events,
            policy,
            proofs: self.proofs(view),
            iterations: self.iterations.into(),
            rng: Rng::with_seed(seed),
        })
    }
}

impl Default for Search {
    fn default() -> Search {
        Search::new(Search::DEFAULT_ITERATIONS)
    }
}

impl Agent for Search {
    fn choose(&mut self, view: &View, seed: u64) -> Option<Move> {
        if Rng::with_seed(derive_seed(seed, 0)).f32() < self.lapses {
            return Greedy.choose(view, seed);
        }
        self.choose_among(view, seed, &|_| true)
    }

    fn observe(&mut self, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::Started { .. })) {
            self.events.clear();
        }
        self.events.extend_from_slice(events);
    }
}
