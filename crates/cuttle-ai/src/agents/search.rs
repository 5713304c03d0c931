use cuttle_rules::{Event, Move, View};
use fastrand::Rng;

use super::agent::Agent;
use super::tree::{Edge, Tree};
use crate::budget::Budget;
use crate::eval::{
    WinInOne, distinct_moves, for_player, likeness, sensible_moves, winning_move, with_best_suit,
};
use crate::learned::{Guesses, Learned, Mover, Network, Rival, Trails};

/// The opponent that instinct reckons with. Fearing a cheat makes a player wary of lines that work
/// only if the opponent guesses wrong.
const RIVAL: Rival = Rival::Cheat;
/// How much instinct counts beside what the tree finds.
const INSTINCT: f32 = 2.0;

/// Information-set Monte Carlo tree search, with a learned evaluation at the leaves.
///
/// Each iteration plays on a guess at the hidden cards, so the search never leans on a card that it
/// cannot see. It guesses better if it has [observed](Agent::observe) its player's events.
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
    trails: Trails,
    /// The network as prepared for the last table seen.
    prepared: Option<WinInOne<Learned>>,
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
    /// The iterations of the default search, about 11 ms on a fast core. A release may change them.
    pub const DEFAULT_ITERATIONS: u32 = 6_000;
    /// The most iterations that a search makes.
    pub const MAX_ITERATIONS: u32 = 10_000_000;

    /// A search of this many iterations a move, kept within 1 and [`Search::MAX_ITERATIONS`].
    #[must_use]
    pub fn new(iterations: u32) -> Search {
        let iterations = iterations.clamp(1, Search::MAX_ITERATIONS);
        Search {
            iterations,
            network: Network::shipped(),
            trails: Trails::default(),
            prepared: None,
        }
    }

    /// The same search with another evaluation, such as one trained for a house rule.
    #[must_use]
    pub fn with_network(self, network: Network) -> Search {
        Search { network, prepared: None, ..self }
    }

    /// Rates every legal move of the view, best first, as between fair players. The iterations are
    /// shared evenly between the moves, so a bad move is measured as well as a good one.
    ///
    /// ```
    /// use cuttle_ai::Search;
    /// use cuttle_rules::{CLASSIC, Game, Player, State};
    ///
    /// let start = State::parse(&CLASSIC, "hand1=7S points1=7C,7D rest=stock")?;
    /// let best = Search::new(100).rate(&Game::new(start).view(Player::One), 0)[0];
    /// assert_eq!((best.mv, best.score), ("points 7S".parse()?, 1.0));
    /// # Ok::<(), cuttle_rules::ParseError>(())
    /// ```
    #[must_use]
    pub fn rate(&mut self, view: &View, seed: u64) -> Vec<Rating> {
        let (moves, mut rng) = (view.legal_moves(), Rng::with_seed(seed));
        let Some(mover) = self.mover(view).filter(|_| !moves.is_empty()) else { return Vec::new() };
        let mut totals = Vec::from_iter(distinct_moves(view.prompt(), &moves).map(|mv| (mv, 0.0)));
        let iterations = self.iterations;
        let rounds = iterations.div_ceil(totals.len() as u32);
        let evaluation = self.prepare(view);
        let mut guesses = Guesses::new(view, &mover, &evaluation.0, pool(rounds), &mut rng);
        let mut tree = Tree::new(evaluation, iterations, budget(view, iterations));
        let mut done = 0;
        while done < rounds && !tree.budget.is_spent() {
            done += 1;
            let guess = guesses.draw();
            for (mv, total) in &mut totals {
                *total += f64::from(for_player(mover.player, tree.iterate(guess, *mv, &mut rng)));
            }
        }
        let rate = |&mv: &Move| {
            let like = |mv| likeness(view.prompt(), mv);
            let (_, total) = totals.iter().find(|&&(other, _)| like(other) == like(mv))?;
            Some(Rating { mv, score: (total / f64::from(done)).clamp(0.0, 1.0) })
        };
        let mut ratings: Vec<Rating> = moves.iter().filter_map(rate).collect();
        ratings.sort_by(|a, b| b.score.total_cmp(&a.score));
        ratings
    }

    fn mover<'v>(&self, view: &'v View) -> Option<Mover<'v>> {
        let player = view.to_move()?.player()?;
        Some(Mover {
            player,
            sample: view.sample(|_| 0),
            hidden: view.hidden(),
            trails: self.trails,
        })
    }

    fn prepare(&mut self, view: &View) -> &WinInOne<Learned> {
        self.prepared.take_if(|prepared| prepared.0.rules() != view.rules());
        self.prepared.get_or_insert_with(|| WinInOne(Learned::new(&self.network, view.rules())))
    }
}

fn budget(view: &View, iterations: u32) -> Budget {
    /// The mean work of a choice in `classic`, for each iteration that it may make.
    const USUAL_WORK: u64 = 240;
    Budget::under(view.rules(), USUAL_WORK * u64::from(iterations))
}

/// How many samples to weigh for this many guesses.
fn pool(guesses: u32) -> u32 {
    (guesses / 4).clamp(32, 20_000)
}

/// Whether a move with this many `visits` may be played after `done` of all the `iterations`.
/// With half of all, no other can catch up. Before that it needs a clear share of those made.
fn is_settled(visits: u32, done: u32, iterations: u32) -> bool {
    const CLEAR_SHARE: f32 = 0.75;
    visits > iterations / 2
        || (done >= iterations / 8 + 24 && visits as f32 > CLEAR_SHARE * done as f32)
}

impl Default for Search {
    fn default() -> Search {
        Search::new(Search::DEFAULT_ITERATIONS)
    }
}

/// A move at the root.
struct Candidate {
    mv: Move,
    /// What it is worth before any search.
    instinct: f32,
    edge: Edge,
}

impl Candidate {
    fn merit(&self) -> f32 {
        self.edge.gain + self.instinct
    }
}

impl Agent for Search {
    fn choose(&mut self, view: &View, seed: u64) -> Option<Move> {
        let moves = sensible_moves(view);
        let Some(mover) = self.mover(view).filter(|_| moves.len() > 1) else {
            return moves.first().map(|&mv| with_best_suit(view, mv));
        };
        // A win on the spot involves no hidden card, so any sample shows it.
        if let Some(win) = winning_move(&mover.sample) {
            return Some(win);
        }
        let (iterations, mut rng) = (self.iterations, Rng::with_seed(seed));
        let evaluation = self.prepare(view);
        let mut candidates = Vec::from_iter(moves.into_iter().map(|mv| {
            let instinct = INSTINCT * evaluation.0.instinct(&mover, mv, RIVAL);
            Candidate { mv, instinct, edge: Edge::default() }
        }));
        // The likeliest come first, in case the iterations do not go round.
        candidates.sort_by(|a, b| b.instinct.total_cmp(&a.instinct));
        let mut guesses = Guesses::new(view, &mover, &evaluation.0, pool(iterations), &mut rng);
        let mut tree = Tree::new(evaluation, iterations, budget(view, iterations));
        for done in 1..=iterations {
            let urgency = |candidate: &Candidate| candidate.merit() + candidate.edge.doubt(done);
            let next = candidates.iter_mut().min_by(|a, b| urgency(b).total_cmp(&urgency(a)))?;
            tree.iterate(guesses.draw(), next.mv, &mut rng);
            next.edge = tree.root_edge(likeness(view.prompt(), next.mv));
            if is_settled(next.edge.visits, done, iterations) || tree.budget.is_spent() {
                break;
            }
        }
        let order = |a: &Candidate, b: &Candidate| {
            a.edge.visits.cmp(&b.edge.visits).then(a.merit().total_cmp(&b.merit()))
        };
        candidates.into_iter().max_by(order).map(|candidate| with_best_suit(view, candidate.mv))
    }

    fn observe(&mut self, events: &[Event]) {
        self.trails.follow(events);
    }
}
