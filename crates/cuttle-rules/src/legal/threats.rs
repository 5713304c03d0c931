//! What a player could do if it were their turn: the questions that an evaluation asks.

use super::Reach;
use crate::cards::{Card, CardSet, Player, Rank};
use crate::state::State;

impl State<'_> {
    /// Whether `player`, given a turn move and holding `hand`, could reach their goal with points,
    /// a King or a Jack. None of these can be countered. The `hand` may be any cards, such as
    /// those that the player might hold.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, CardSet, Player, Rank, State};
    ///
    /// let state = State::parse(&CLASSIC, "points2=7C,8C rest=stock")?;
    /// let wins = |rank| state.could_win_with(Player::Two, CardSet::of_rank(rank));
    /// assert!(wins(Rank::Six) && wins(Rank::King) && !wins(Rank::Five));
    /// # Ok::<(), cuttle_rules::ParseError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn could_win_with(&self, player: Player, hand: CardSet) -> bool {
        let hand = self.board.frozen.taken_from(hand);
        let stolen = self.jack_targets(player).only_if(!(hand & CardSet::JACKS).is_empty());
        let points = (hand & CardSet::NUMBERS) | (stolen - self.board.permanents);
        let gains_king = !((hand | stolen) & CardSet::KINGS).is_empty();
        let total = self.total(player);
        total + points.last().map_or(0, Card::worth) >= self.goal(player)
            || (gains_king && total >= self.goal_with_kings(player, 1))
    }

    /// The opponent's cards that a Jack of `player`'s could take, if it were their turn.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, Player, State};
    ///
    /// let state = State::parse(&CLASSIC, "points1=9C points2=7C permanents2=QS rest=stock")?;
    /// assert_eq!(state.jack_targets(Player::Two), state.points(Player::One));
    /// assert!(state.jack_targets(Player::One).is_empty());
    /// # Ok::<(), cuttle_rules::ParseError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn jack_targets(&self, player: Player) -> CardSet {
        Reach::of_player(self, player).of_jacks()
    }

    /// The [goal](State::goal) that `player` would have with so many `more` Kings, up to all four.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, Player, State};
    ///
    /// let state = State::parse(&CLASSIC, "permanents1=KS rest=stock")?;
    /// assert_eq!([0, 1, 9].map(|more| state.goal_with_kings(Player::One, more)), [14, 10, 5]);
    /// # Ok::<(), cuttle_rules::ParseError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn goal_with_kings(&self, player: Player, more: usize) -> u8 {
        let suits = self.board.layouts[player].suits(Rank::King);
        // Each King takes the lowest suit that is free.
        let suits = (0..more.min(4)).fold(suits, |suits, _| suits | (suits + 1));
        self.rules.masks.goals[player][suits & 0b1111]
    }
}
