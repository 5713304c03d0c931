//! A flat Monte Carlo bot: `cargo run --release --example monte_carlo`.

use cuttle_ai::{Agent, Arena, Bot};
use cuttle_batch::{Tally, Way, play_from};
use cuttle_rules::{CLASSIC, Move, State, View};

const GUESSES: usize = 4;
const GAMES: u64 = 128;

/// Guesses the hidden cards a few times, and makes the move after which random play scores best.
struct MonteCarlo;

impl Agent for MonteCarlo {
    fn choose(&mut self, view: &View, seed: u64) -> Option<Move> {
        let (me, mut rng) = (view.to_move()?.player()?, fastrand::Rng::with_seed(seed));
        let guesses: [State<'_>; GUESSES] =
            std::array::from_fn(|_| view.sample(|n| rng.usize(..n)));
        let scored = view.legal_moves().into_iter().map(|mv| {
            let after = guesses.iter().filter_map(|guess| guess.apply(mv).ok());
            let tally: Tally = after.map(|state| play_from(&state, GAMES, rng.u64(..))).sum();
            (mv, tally.score(me))
        });
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(mv, _)| mv)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("This machine plays {GAMES} games {}.", Way::of(&CLASSIC, GAMES));
    let bot = Bot::new("monte-carlo", || MonteCarlo);
    let report = Arena::new(&CLASSIC).pairs(15).run(&bot, &"random".parse()?)?;
    // The games differ from one processor to another, but the bot wins most of them on any.
    assert!(report.score().value > 0.5);
    println!("{bot} against random: score {:.2}", report.score());
    Ok(())
}
