//! The moves of one game, rated.

use std::ops::ControlFlow;

use cuttle_rules::{Actor, Game, Player};

use super::plot;
use crate::parallel::in_order;
use crate::seed::derive;
use crate::{Agent, Rating, Search};

/// What a search thinks of each real choice in a game, knowing only what the mover knew.
///
/// ```
/// use cuttle_ai::{Search, study::Analysis};
/// use cuttle_rules::{CLASSIC, Game, State};
///
/// let start = "hand1=7S hand2=TS points1=7C,7D points2=TC,9C rest=stock";
/// let mut game = Game::new(State::parse(&CLASSIC, start)?);
/// game.play("draw".parse()?)?;
/// let analysis = Analysis::run(&game, &Search::new(200), 0);
/// assert_eq!(analysis.costliest()[0].best.mv, "points 7S".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    moves: Vec<RatedMove>,
}

/// A move that was played, beside the best that its player had.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RatedMove {
    /// Its place among all the game's moves, from 1.
    pub number: usize,
    /// Who made it.
    pub player: Player,
    /// The move, and its player's chance after it.
    pub played: Rating,
    /// The move with the best chance. It is the one played if none is better.
    pub best: Rating,
}

impl RatedMove {
    /// The chance to win that the move gave away, from 0 to 1.
    #[must_use]
    pub fn cost(&self) -> f64 {
        self.best.score - self.played.score
    }
}

impl Analysis {
    /// Rates the game's choices on all cores. Forced moves and those of chance are left out.
    #[must_use]
    pub fn run(game: &Game, search: &Search, seed: u64) -> Analysis {
        Analysis::run_with(game, search, seed, |_, _| ControlFlow::Continue(()))
    }

    /// As [`run`](Analysis::run), and tells `watch` how many choices are rated, out of how many.
    /// If that breaks, the analysis ends there.
    #[must_use]
    pub fn run_with(
        game: &Game,
        search: &Search,
        seed: u64,
        mut watch: impl FnMut(u64, u64) -> ControlFlow<()> + Send,
    ) -> Analysis {
        let (mut replay, mut choices) = (Game::new(game.start()), Vec::new());
        for (number, &mv) in (1..).zip(game.moves()) {
            if let (Some(Actor::Player(player)), 2..) =
                (replay.to_move(), replay.state().move_count())
            {
                choices.push((
                    number,
                    player,
                    mv,
                    replay.view(player),
                    replay.events(player).len(),
                ));
            }
            replay.play(mv).expect("a game's moves are legal");
        }
        let rate = |index: u64| {
            let &(number, player, mv, ref view, heard) = &choices[index as usize];
            let mut search = search.clone();
            search.observe(&game.events(player)[..heard]);
            let ratings = search.rate(view, derive(seed, number as u64));
            let played = *ratings.iter().find(|rating| rating.mv == mv)?;
            let best = if ratings[0].score > played.score { ratings[0] } else { played };
            Some(RatedMove { number, player, played, best })
        };
        let (mut moves, total) = (Vec::new(), choices.len() as u64);
        in_order(total, rate, |rated| {
            moves.extend(rated);
            watch(moves.len() as u64, total)
        });
        Analysis { moves }
    }

    /// The rated moves, in the order of play.
    #[must_use]
    pub fn moves(&self) -> &[RatedMove] {
        &self.moves
    }

    /// The moves that gave away at least a point in a hundred, the costliest first.
    #[must_use]
    pub fn costliest(&self) -> Vec<RatedMove> {
        let mut costly = Vec::from_iter(self.moves.iter().copied().filter(|mv| mv.cost() >= 0.01));
        costly.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        costly
    }

    /// A plot of the chances through the game. The players' `names` may be any text.
    #[must_use]
    pub fn to_svg(&self, names: [&str; 2]) -> String {
        plot::chances(self, names)
    }
}
