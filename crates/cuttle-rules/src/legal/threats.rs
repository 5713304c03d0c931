//! Wins that are one move away. They are for `cuttle-ai`, and no part of the promised API.

use super::Reach;
use crate::cards::{Card, CardSet, Player, Rank};
use crate::state::State;

impl State<'_> {
    /// Whether `player`, given a turn move and holding `hand`, could reach their goal with points,
    /// a King or a Jack. None of these can be countered.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub fn could_win_with(&self, player: Player, hand: CardSet) -> bool {
        let hand = self.board.frozen.taken_from(hand);
        let has_jack = !(hand & CardSet::JACKS).is_empty();
        let stolen = Reach::of_player(self, player).of_jacks().only_if(has_jack);
        let points = (hand & CardSet::NUMBERS) | (stolen - self.board.permanents);
        let gains_king = !((hand | stolen) & CardSet::KINGS).is_empty();
        let total = self.total(player);
        total + points.last().map_or(0, Card::worth) >= self.goal(player)
            || (gains_king && total >= self.goal_with_another_king(player))
    }

    /// The goal of `player` with one more King, or with all four if they have them.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub fn goal_with_another_king(&self, player: Player) -> u8 {
        let kings = self.board.layouts[player].suits(Rank::King);
        // This sets the lowest bit that is clear.
        self.rules.masks.goals[player][(kings | (kings + 1)) & 0b1111]
    }
}
