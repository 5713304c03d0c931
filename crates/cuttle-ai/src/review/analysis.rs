//! A whole game's review, and its sums.

use std::convert::Infallible;
use std::ops::ControlFlow;

use cuttle_rules::{Ending, Game, Player};

use super::moves::{RatedMove, ReviewedMove};
use super::snapshot::snapshots;
use super::verdict::MoveVerdict;
use crate::bots::search::Search;
use crate::eval::final_value;
use crate::parallel::in_order;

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
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(
    feature = "schemars1",
    derive(schemars::JsonSchema),
    schemars(description = "What a search thinks of a game.")
)]
pub struct Analysis {
    /// Every move, with the chance to win after it.
    course: Vec<ReviewedMove>,
    /// The choices. Forced moves and those of chance are left out.
    moves: Vec<RatedMove>,
    /// The moves that gave away at least 0.01 or missed a forced win, the costliest first.
    costliest: Vec<RatedMove>,
    /// Player 1, and player 2.
    players: [PlayerSummary; 2],
    /// How the game ended, if it has and the review has come that far.
    ending: Option<Ending>,
}

/// How one player did.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
struct PlayerSummary {
    /// How well they chose, from 0 to 1, if they had a choice.
    accuracy: Option<f64>,
    /// The sum of the chances that their choices gave away.
    cost: f64,
    /// The part of their result that the moves do not explain.
    luck: f64,
}

impl Analysis {
    pub(super) fn new(course: Vec<ReviewedMove>, ending: Option<Ending>) -> Analysis {
        let moves = Vec::from_iter(course.iter().filter_map(|it| it.rated));
        let is_costly = |it: &RatedMove| it.verdict() > MoveVerdict::Best;
        let mut costliest = Vec::from_iter(moves.iter().copied().filter(is_costly));
        costliest.sort_by(|a, b| b.cost().total_cmp(&a.cost()));

        let costs =
            |player| moves.iter().filter(move |it| it.player == player).map(RatedMove::cost);
        let cost = |player| costs(player).fold(0.0, |sum, cost| sum + cost);
        let result = ending.map(|ending| final_value(ending.outcome()).into());
        let lead = result.or(course.last().map(|last| last.chance)).unwrap_or(0.5) - 0.5;
        let players = Player::ALL.map(|player| {
            let choices = costs(player).count();
            let marks = costs(player).map(|cost| libm::exp2(-cost / 0.05));
            let lead = if player == Player::One { lead } else { -lead };
            PlayerSummary {
                accuracy: (choices > 0).then(|| marks.sum::<f64>() / choices as f64),
                cost: cost(player),
                luck: lead + cost(player) - cost(player.opponent()),
            }
        });
        Analysis { course, moves, costliest, players, ending }
    }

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
        let snapshots = snapshots(game, search, seed);
        let choices = snapshots.iter().filter(|snapshot| snapshot.is_choice()).count() as u64;
        let (mut course, mut rated) = (Vec::new(), 0);
        let review = |index| Ok(snapshots[index as usize].review());
        let Ok(()) = in_order::<_, Infallible>(snapshots.len() as u64, review, |reviewed| {
            course.push(reviewed);
            rated += u64::from(reviewed.rated.is_some());
            Ok(reviewed.rated.map_or(ControlFlow::Continue(()), |_| watch(rated, choices)))
        });
        let ending = game.ending().filter(|_| course.len() == snapshots.len());
        Analysis::new(course, ending)
    }

    /// Every move, with the chance to win after it.
    #[must_use]
    pub fn course(&self) -> &[ReviewedMove] {
        &self.course
    }

    /// The choices, in the order of play. Forced moves and those of chance are left out.
    #[must_use]
    pub fn moves(&self) -> &[RatedMove] {
        &self.moves
    }

    /// The moves that gave away at least a point in a hundred or missed a forced win, the costliest
    /// first.
    #[must_use]
    pub fn costliest(&self) -> Vec<RatedMove> {
        self.costliest.clone()
    }

    /// How the game ended, or `None` if it goes on or the analysis was stopped before its end.
    #[must_use]
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// How well `player` chose, from 0 to 1, or `None` if they had no choice. It is a mean over
    /// their choices: the best move counts 1, and each five points given away halve that.
    #[must_use]
    pub fn accuracy(&self, player: Player) -> Option<f64> {
        self.players[player].accuracy
    }

    /// The sum of the chances that `player`'s choices gave away.
    #[must_use]
    pub fn cost(&self, player: Player) -> f64 {
        self.players[player].cost
    }

    /// The part of `player`'s result that the moves do not explain: their score less a half, plus
    /// their own [cost](Analysis::cost), less their opponent's. The score is that of the
    /// [ending](Analysis::ending), a concession or a timeout too. Without one, it is their last
    /// chance to win.
    #[must_use]
    pub fn luck(&self, player: Player) -> f64 {
        self.players[player].luck
    }
}

impl FromIterator<ReviewedMove> for Analysis {
    fn from_iter<I: IntoIterator<Item = ReviewedMove>>(moves: I) -> Analysis {
        let course = Vec::from_iter(moves);
        let ending = course.last().and_then(|last| last.ending);
        Analysis::new(course, ending)
    }
}
