//! What the networks say of a view, for other people's bots.

use cuttle_rules::{Event, Move, View};

use super::Network;
use super::belief::Belief;
use crate::eval::{distinct_moves, likeness, with_best_suit};

/// What the policy network thinks of one move, without search.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PolicyRating {
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
    /// The mover's chance to win after it, less that after the best move. It is 0 for the best,
    /// and -0.05 for a move that gives away five wins in a hundred.
    pub advantage: f64,
}

impl Network {
    /// The odds for the opponent's hand, by [`Rank::index`](cuttle_rules::Rank::index): how many
    /// times likelier than by chance it is that an unseen card of that rank is there. An opponent
    /// who let your one-off through, say, is less likely to hold a counter.
    ///
    /// The `events` are the viewer's since the game began, and may be none. All the odds are 1 for
    /// a spectator, and once the game is over.
    ///
    /// ```
    /// use cuttle_ai::Network;
    /// use cuttle_rules::{CLASSIC, Game, Guesser, Player, State};
    ///
    /// let game = Game::new(State::deal(&CLASSIC, 42));
    /// let (view, events) = (game.view(Player::One), game.events(Player::One));
    /// let odds = Network::shipped().odds(&view, events);
    /// let guesser =
    ///     Guesser::new(&view, events).with_odds(Player::Two, |card| odds[card.rank().index()])?;
    /// # Ok::<(), cuttle_rules::OddsError>(())
    /// ```
    #[must_use]
    pub fn odds(&self, view: &View, events: &[Event]) -> [f32; 13] {
        let player = view.to_move().and(view.viewer().player());
        let mut evaluator = self.evaluator(view.rules());
        player.map_or([1.0; 13], |player| Belief::new(view, events).odds(&mut *evaluator, player))
    }

    /// Rates every legal move of the view without search, best first. It is empty unless the viewer
    /// is to move. The `events` are the viewer's since the game began, and may be none.
    ///
    /// ```
    /// use cuttle_ai::Network;
    /// use cuttle_rules::{CLASSIC, Game, Player, State};
    ///
    /// let game = Game::new(State::parse(&CLASSIC, "hand1=AC points2=TC,9C rest=stock")?);
    /// let ratings = Network::shipped().rate(&game.view(Player::One), &[]);
    /// assert_eq!((ratings.len(), ratings[0].advantage), (3, 0.0));
    /// # Ok::<(), cuttle_rules::ParseError>(())
    /// ```
    #[must_use]
    pub fn rate(&self, view: &View, events: &[Event]) -> Vec<PolicyRating> {
        let legal = view.legal_moves();
        let Some(player) = view.viewer().player().filter(|_| !legal.is_empty()) else {
            return Vec::new();
        };
        let moves = Vec::from_iter(distinct_moves(view.prompt(), &legal));
        let (belief, mut advantages) = (Belief::new(view, events), vec![0.0; moves.len()]);
        self.evaluator(view.rules()).advantages(
            &belief.any_world(),
            player,
            &moves,
            &mut advantages,
        );
        let best = advantages.iter().copied().fold(f32::MIN, f32::max);

        let like = |mv| likeness(view.prompt(), mv);
        let rate = |&mv: &Move| {
            let place = moves.iter().position(|&rated| like(rated) == like(mv))?;
            Some(PolicyRating { mv, advantage: (advantages[place] - best).into() })
        };
        let mut ratings = Vec::from_iter(legal.iter().filter_map(rate));
        // Of moves that differ only in suit, the one to play comes first.
        ratings.sort_by_cached_key(|rating| with_best_suit(view, rating.mv) != rating.mv);
        ratings.sort_by(|a, b| b.advantage.total_cmp(&a.advantage));
        ratings
    }
}
