//! A whole game's review, and its sums.

use std::convert::Infallible;
use std::ops::ControlFlow;

use cuttle_rules::{Game, Player};

use super::moment::{RatedMove, ReviewedMove, moments};
use crate::parallel::in_order;
use crate::search::Search;

/// What a search thinks of a game. Each choice is judged by what its player knew.
///
/// ```
/// use cuttle_ai::{Analysis, Search};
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
    course: Vec<ReviewedMove>,
    choices: Vec<RatedMove>,
}

impl Analysis {
    /// Reviews the game on all cores. [`Review`](crate::Review) does it a move at a time.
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
        let moments = moments(game, search, seed);
        let choices = moments.iter().filter(|moment| moment.is_choice()).count() as u64;
        let (mut course, mut rated) = (Vec::new(), 0);
        let review = |index| Ok(moments[index as usize].review());
        let Ok(()) = in_order::<_, Infallible>(moments.len() as u64, review, |reviewed| {
            course.push(reviewed);
            rated += u64::from(reviewed.rated.is_some());
            Ok(reviewed.rated.map_or(ControlFlow::Continue(()), |_| watch(rated, choices)))
        });
        Analysis::from_iter(course)
    }

    /// Every move, with the chance to win after it.
    #[must_use]
    pub fn course(&self) -> &[ReviewedMove] {
        &self.course
    }

    /// The choices, in the order of play. Forced moves and those of chance are left out.
    #[must_use]
    pub fn moves(&self) -> &[RatedMove] {
        &self.choices
    }

    /// The moves that gave away at least a point in a hundred, the costliest first.
    #[must_use]
    pub fn costliest(&self) -> Vec<RatedMove> {
        let mut costly =
            Vec::from_iter(self.choices.iter().copied().filter(|it| it.cost() >= 0.01));
        costly.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        costly
    }

    /// How well `player` chose, from 0 to 1, or `None` if they had no choice. It is a mean over
    /// their choices: the best move counts 1, and each five points given away halve that.
    #[must_use]
    pub fn accuracy(&self, player: Player) -> Option<f64> {
        let choices = self.costs(player).count();
        let marks = self.costs(player).map(|cost| libm::exp2(-cost / 0.05));
        (choices > 0).then(|| marks.sum::<f64>() / choices as f64)
    }

    /// The sum of the chances that `player`'s choices gave away.
    #[must_use]
    pub fn cost(&self, player: Player) -> f64 {
        self.costs(player).fold(0.0, |sum, cost| sum + cost)
    }

    /// What the cards did for `player`, the deal and the seat included: how far their last chance
    /// is above a half, beyond what the two players' [costs](Analysis::cost) explain.
    #[must_use]
    pub fn luck(&self, player: Player) -> f64 {
        let lead = self.course.last().map_or(0.0, |last| last.chance - 0.5);
        let lead = if player == Player::One { lead } else { -lead };
        lead + self.cost(player) - self.cost(player.opponent())
    }

    fn costs(&self, player: Player) -> impl Iterator<Item = f64> {
        self.choices.iter().filter(move |it| it.player == player).map(RatedMove::cost)
    }
}

impl FromIterator<ReviewedMove> for Analysis {
    fn from_iter<I: IntoIterator<Item = ReviewedMove>>(moves: I) -> Analysis {
        let course = Vec::from_iter(moves);
        Analysis { choices: course.iter().filter_map(|it| it.rated).collect(), course }
    }
}
