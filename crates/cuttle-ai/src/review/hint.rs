//! The best move of a position, with its reason.

use std::mem::discriminant;

use cuttle_rules::{Card, Move, View};

use super::reason::Reason;
use crate::bots::search::{Rating, Search};

/// Advice to the player who is to move, from what they can know.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hint {
    /// Every legal move, best first.
    pub moves: Vec<Rating>,
    /// Why the first is best. Its alternative is the next best, other suits of the same move aside.
    pub reason: Reason,
}

impl Search {
    /// The moves as [`rate`](Search::rate) gives them, and why the first is best. `None` unless the
    /// viewer is to move.
    ///
    /// A [`Review`](crate::Review) rates move number N with the seed `derive_seed(seed, N)`. It
    /// never faults the move that a hint gave with that seed and the same search.
    ///
    /// ```
    /// use cuttle_ai::Search;
    /// use cuttle_rules::{Game, Narrator, Player};
    ///
    /// let text = "rules=cuttle-cards hand1=KD,5C,7H points1=9S permanents1=8C hand2=6D,5H rest=stock";
    /// let view = Game::new(cuttle_variants::parse(text)?).view(Player::One);
    /// let hint = Search::new(1000).hint(&view, 0).unwrap();
    /// assert_eq!(hint.moves[0].win_in, Some(2));
    /// println!("{}", hint.reason.tell(&Narrator::new(Player::One)));
    /// # Ok::<(), cuttle_rules::ParseError>(())
    /// ```
    #[must_use]
    pub fn hint(&self, view: &View, seed: u64) -> Option<Hint> {
        let mut appraisal = self.appraise(view, seed)?;
        let moves = appraisal.ratings();
        let best = *moves.first()?;
        // The same move in other suits is no second opinion, unless it is worse.
        let ranks = |mv: Move| [mv.card(), mv.target()].map(|card| card.map(Card::rank));
        let gist = |it: &Rating| (discriminant(&it.mv.action()), ranks(it.mv), it.win_in);
        let next = moves.iter().find(|it| gist(it) != gist(&best) || best.score - it.score >= 0.01);
        let reason = Reason::new(&mut appraisal, best, next.copied());
        Some(Hint { moves, reason })
    }
}
