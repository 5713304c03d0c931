//! An information-set Monte Carlo tree search: `cargo run --example tree_search`.

use std::collections::HashMap;

use cuttle_ai::{Agent, Arena, Bot, Network, PolicyRating};
use cuttle_rules::{Actor, CLASSIC, Event, Guesser, Move, Outcome, View};

const ITERATIONS: u32 = 100;

/// A move, and the sum of what its visits have scored for the player who makes it.
struct Edge {
    prior: PolicyRating,
    visits: f64,
    score: f64,
}

/// The mean score, a bonus for a move that is seldom tried, and the network's opinion. Random play
/// alone judges too badly for so few iterations.
fn urgency(edge: &Edge) -> f64 {
    edge.score / edge.visits + 0.5 / edge.visits.sqrt() + 4.0 * edge.prior.advantage
}

fn expand(view: &View, events: &[Event]) -> Vec<Edge> {
    let ratings = Network::shipped().rate(view, events).into_iter();
    ratings.map(|prior| Edge { prior, visits: 1.0, score: 0.5 }).collect()
}

/// It keeps its events, from which a `Guesser` works out what each side knows.
struct TreeSearch(Vec<Event>);

impl Agent for TreeSearch {
    fn observe(&mut self, events: &[Event]) {
        self.0.extend(events);
    }

    fn choose(&mut self, view: &View, seed: u64) -> Option<Move> {
        let (guesser, mut rng) = (Guesser::new(view, &self.0), fastrand::Rng::with_seed(seed));
        // A node is an information set: all the positions that look the same to their mover.
        let mut tree = HashMap::from([(view.key(), expand(view, &self.0))]);
        for _ in 0..ITERATIONS {
            let (mut state, mut knowledge) = guesser.guess(|n| rng.usize(..n));
            let mut path = Vec::new();
            while let Some(player) = state.to_move().and_then(Actor::player) {
                let seen = knowledge.view(&state, player);
                // A new node ends the descent. So does a long one, since positions can repeat.
                let Some(edges) = tree.get(&seen.key()).filter(|_| path.len() < 20) else {
                    tree.entry(seen.key()).or_insert_with(|| expand(&seen, &[]));
                    break;
                };
                let pick = (0..edges.len())
                    .min_by(|&a, &b| urgency(&edges[b]).total_cmp(&urgency(&edges[a])))?;
                knowledge.play(&mut state, edges[pick].prior.mv).ok()?;
                path.push((seen.key(), pick, player));
            }
            let winner = state.playout(200, |n| rng.usize(..n)).outcome().and_then(Outcome::winner);
            for (key, pick, player) in path {
                let edge = &mut tree.get_mut(&key)?[pick];
                edge.visits += 1.0;
                edge.score += winner.map_or(0.5, |winner| f64::from(winner == player));
            }
        }
        let best = tree[&view.key()].iter().max_by(|a, b| a.visits.total_cmp(&b.visits));
        best.map(|edge| edge.prior.mv)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bot = Bot::new("tree-search", || TreeSearch(Vec::new()));
    let report = Arena::new(&CLASSIC).pairs(25).run(&bot, &"greedy".parse()?)?;
    assert!(report.score().low > 0.5);
    println!("{bot} against greedy: score {:.2}", report.score());
    Ok(())
}
