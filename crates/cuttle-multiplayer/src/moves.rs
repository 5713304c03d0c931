//! Moves as values.

use core::fmt;
use core::ops::Deref;

use smallvec::SmallVec;

use crate::cards::Card;
use crate::player::Player;

/// A move. It is the same value whether its card comes from the hand or from the stock.
///
/// ```
/// use cuttle_multiplayer::{Action, Move, Player};
///
/// let mv: Move = "oneoff 4C 3".parse()?;
/// assert_eq!(mv, Action::OneOffAgainst { card: "4C".parse()?, seat: Player::Three }.into());
/// assert_eq!(mv.seat(), Some(Player::Three));
/// # Ok::<(), cuttle_multiplayer::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(pub(crate) Action);

/// A [`Move`] taken apart, to match on or to build one from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum Action {
    /// Draws the top card of the stock.
    Draw,
    /// Does nothing, when the stock is empty.
    Pass,
    /// Declines to counter.
    Resolve,
    /// Plays the number card `card` for points.
    Points { card: Card },
    /// Plays `card` as glasses, a Queen or a King.
    Permanent { card: Card },
    /// Scraps `card` together with an opponent's lower point card, `target`.
    Scuttle { card: Card, target: Card },
    /// Puts the Jack `card` on `target`. In `teams` the stack goes to `seat`.
    Jack { card: Card, target: Card, seat: Option<Player> },
    /// Puts the Joker `card` on `target`. In `teams` the stack goes to `seat`.
    Joker { card: Card, target: Card, seat: Option<Player> },
    /// Plays `card` for a one-off that aims at nothing.
    OneOff { card: Card },
    /// Plays the 2 or the 9 `card` at `target`.
    OneOffAt { card: Card, target: Card },
    /// Plays the 4 `card` against the hand of `seat`.
    OneOffAgainst { card: Card, seat: Player },
    /// Counters the chain's latest card with `card`.
    Counter { card: Card },
    /// Takes `card` from the scrap.
    Take { card: Card },
    /// Scraps `card`, from a hand or from those that a 7 shows.
    Discard { card: Card },
}

impl Move {
    /// Draws the top card of the stock.
    pub const DRAW: Move = Move(Action::Draw);
    /// Does nothing, when the stock is empty.
    pub const PASS: Move = Move(Action::Pass);
    /// Declines to counter.
    pub const RESOLVE: Move = Move(Action::Resolve);

    /// The move taken apart.
    #[must_use]
    pub const fn action(self) -> Action {
        self.0
    }

    /// The card that is played, taken or discarded.
    #[inline]
    #[must_use]
    pub const fn card(self) -> Option<Card> {
        use Action::*;
        match self.0 {
            Draw | Pass | Resolve => None,
            Points { card } | Permanent { card } | Scuttle { card, .. } => Some(card),
            Jack { card, .. } | Joker { card, .. } => Some(card),
            OneOff { card } | OneOffAt { card, .. } | OneOffAgainst { card, .. } => Some(card),
            Counter { card } | Take { card } | Discard { card } => Some(card),
        }
    }

    /// The card in play that it aims at.
    #[must_use]
    pub const fn target(self) -> Option<Card> {
        match self.0 {
            Action::Scuttle { target, .. } | Action::OneOffAt { target, .. } => Some(target),
            Action::Jack { target, .. } | Action::Joker { target, .. } => Some(target),
            _ => None,
        }
    }

    /// The seat that it names.
    #[must_use]
    pub const fn seat(self) -> Option<Player> {
        match self.0 {
            Action::Jack { seat, .. } | Action::Joker { seat, .. } => seat,
            Action::OneOffAgainst { seat, .. } => Some(seat),
            _ => None,
        }
    }

    /// Whether it plays a Royal: a Jack, a Joker, a Queen, a King or glasses.
    pub(crate) const fn is_royal(self) -> bool {
        matches!(self.0, Action::Permanent { .. } | Action::Jack { .. } | Action::Joker { .. })
    }
}

impl From<Action> for Move {
    fn from(action: Action) -> Move {
        Move(action)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// The legal moves of a position, as a slice. It takes heap memory only past 128 moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList(pub(crate) SmallVec<[Move; 128]>);

impl Deref for MoveList {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = core::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = Moves;

    fn into_iter(self) -> Moves {
        Moves(self.0.into_iter())
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct Moves(smallvec::IntoIter<[Move; 128]>);

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }
}
