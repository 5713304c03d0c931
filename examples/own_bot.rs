//! A bot of your own enters the arena: `cargo run --example own_bot`.

use cuttle_ai::{Agent, Arena, Bot};
use cuttle_rules::{Action, CLASSIC, Move, View};

/// Races to the goal: plays its highest point card, and otherwise the first legal move.
struct Racer;

impl Agent for Racer {
    fn choose(&mut self, view: &View, _seed: u64) -> Option<Move> {
        let points = |mv: &Move| match mv.action() {
            Action::Points { card } => card.rank().points(),
            _ => 0,
        };
        view.legal_moves().iter().copied().rev().max_by_key(points)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let racer = Bot::new("racer", || Racer);
    for rival in ["random", "greedy"] {
        let report = Arena::new(&CLASSIC).pairs(100).run(&racer, &rival.parse()?)?;
        // A race beats random play, and loses to a bot that defends.
        assert_eq!(report.score().value > 0.5, rival == "random");
        println!("{racer} against {rival}: score {:.2}, Elo {:.0}", report.score(), report.elo());
    }
    Ok(())
}
