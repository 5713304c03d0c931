use cuttle_rules::{Move, View};
use fastrand::Rng;

use super::Agent;
use super::tree::Tree;
use crate::eval::{Vigilant, distinct_moves, winning_move};
use crate::learned::{Learned, Network};
use crate::seed::below;

/// Information-set Monte Carlo tree search, with a learned evaluation at the leaves.
///
/// Each iteration guesses the hidden cards afresh, so the search never leans on a card that it
/// cannot see.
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
    /// The network as prepared for the last table seen.
    prepared: Option<Vigilant<Learned>>,
}

/// What a search thinks of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// The move.
    pub mv: Move,
    /// The mover's estimated chance to win after it, a stalemate counting half.
    pub score: f64,
}

impl Search {
    /// The iterations of the default search, which take about 20 ms.
    pub const DEFAULT_ITERATIONS: u32 = 8_000;
    /// The most iterations that a search makes.
    pub const MAX_ITERATIONS: u32 = 10_000_000;

    /// A search of this many iterations a move, kept within 1 and [`Search::MAX_ITERATIONS`].
    #[must_use]
    pub fn new(iterations: u32) -> Search {
        let iterations = iterations.clamp(1, Search::MAX_ITERATIONS);
        Search { iterations, network: Network::shipped(), prepared: None }
    }

    /// The same search with another evaluation, such as one trained for a house rule.
    #[must_use]
    pub fn with_network(self, network: Network) -> Search {
        Search { network, prepared: None, ..self }
    }

    /// Rates every legal move of the view, best first. The iterations are shared evenly between
    /// the moves, so a bad move is measured as well as a good one.
    pub fn rate(&mut self, view: &View, seed: u64) -> Vec<Rating> {
        let moves = view.legal_moves();
        let choices: Vec<Move> = distinct_moves(&moves).collect();
        let rounds = self.iterations.div_ceil(choices.len().max(1) as u32);
        let mut tree = Tree::new(self.prepare(view));
        let mut rng = Rng::with_seed(seed);
        for _ in 0..rounds {
            let state = view.sample(below(&mut rng));
            for &mv in &choices {
                tree.iterate(&state, Some(mv), &mut rng);
            }
        }
        let rate = |&mv: &Move| Rating { mv, score: tree.root_edge(mv).mean.into() };
        let mut ratings: Vec<Rating> = moves.iter().map(rate).collect();
        ratings.sort_by(|a, b| b.score.total_cmp(&a.score));
        ratings
    }

    fn prepare(&mut self, view: &View) -> &Vigilant<Learned> {
        self.prepared.take_if(|prepared| prepared.0.rules() != view.rules());
        self.prepared.get_or_insert_with(|| Vigilant(Learned::new(&self.network, view.rules())))
    }
}

impl Default for Search {
    fn default() -> Search {
        Search::new(Search::DEFAULT_ITERATIONS)
    }
}

impl Agent for Search {
    fn choose(&mut self, view: &View, seed: u64) -> Option<Move> {
        const CHECK_EVERY: u32 = 64;
        let choices: Vec<Move> = distinct_moves(&view.legal_moves()).collect();
        if choices.len() < 2 {
            return choices.first().copied();
        }
        let mut rng = Rng::with_seed(seed);
        // A win on the spot involves no hidden card, so any sample shows it.
        if let Some(win) = winning_move(&view.sample(below(&mut rng))) {
            return Some(win);
        }
        let iterations = self.iterations;
        let mut tree = Tree::new(self.prepare(view));
        for done in 1..=iterations {
            tree.iterate(&view.sample(below(&mut rng)), None, &mut rng);
            // Once no other move can catch up, the rest would change nothing.
            if done % CHECK_EVERY == 0 && tree.lead(&choices) > iterations - done {
                break;
            }
        }
        // The most visited move, and among those the best.
        choices.into_iter().max_by(|&a, &b| {
            let (a, b) = (tree.root_edge(a), tree.root_edge(b));
            a.visits.cmp(&b.visits).then(a.mean.total_cmp(&b.mean))
        })
    }
}
