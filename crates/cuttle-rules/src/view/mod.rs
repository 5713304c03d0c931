//! One viewer's knowledge of a position.

mod ending;
mod key;
mod knowledge;
mod label;
mod sample;
mod setup;
mod viewer;

use core::fmt;

pub use ending::Ending;
pub use knowledge::Knowledge;
pub(crate) use knowledge::{after_a_pick, sees_hands, sees_look};
pub use label::LabelledMove;
pub(crate) use sample::redeal;
pub use setup::{ViewError, ViewSetup};
pub use viewer::Viewer;

use crate::cards::{Actor, Card, CardSet, Player};
use crate::moves::MoveList;
use crate::rules::Rules;
use crate::state::{Board, Outcome, Phase, Prompt, State, Status};

/// All that one player, or a spectator, knows of a game, and nothing else. It is what a server
/// sends and what a fair bot reads.
///
/// Its accessors are those of [`State`], with hidden cards left out.
///
/// ```
/// use cuttle_rules::{CLASSIC, Game, Player, State};
///
/// let game = Game::new(State::deal(&CLASSIC, 42));
/// let view = game.view(Player::One);
/// assert_eq!(view.hand(Player::One).len(), 5);
/// assert_eq!((view.hand(Player::Two).len(), view.hand_size(Player::Two)), (0, 6));
/// assert_eq!(view.legal_moves(), game.state().legal_moves());
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct View {
    /// The hidden cards are dealt to the hidden places in a fixed order, so that this is a valid
    /// position which depends on the viewer's knowledge alone.
    board: Board,
    /// The cards whose place the viewer does not know.
    hidden: CardSet,
    viewer: Viewer,
    ending: Option<Ending>,
    rules: Rules,
}

/// Forwards accessors whose answer is public to the fixed sample.
macro_rules! public_facts {
    ($($name:ident($($argument:ident: $Argument:ty)?) -> $Answer:ty;)*) => {$(
        #[doc = concat!("As [`State::", stringify!($name), "`].")]
        #[inline]
        #[must_use]
        pub fn $name(&self $(, $argument: $Argument)?) -> $Answer {
            self.fixed_sample().$name($($argument)?)
        }
    )*};
}

impl View {
    pub(crate) fn new(
        state: &State<'_>,
        viewer: Viewer,
        known: CardSet,
        ending: Option<Ending>,
    ) -> View {
        let mut board = state.board;
        board.stock.wipe_leftovers();
        redeal(&mut board, !known, [CardSet::EMPTY; 2], |count| count - 1);
        View { board, hidden: !known, viewer, ending, rules: *state.rules }
    }

    /// One position that fits the view: the [hidden](View::hidden) cards lie in a fixed order,
    /// which means nothing. It costs no shuffle, so use it to ask the engine what no hidden card can
    /// change, such as the totals after a move. To guess at the cards, [`sample`](View::sample).
    #[inline]
    #[must_use]
    pub const fn fixed_sample(&self) -> State<'_> {
        State { board: self.board, rules: &self.rules }
    }

    /// Whose knowledge this is.
    #[inline]
    #[must_use]
    pub const fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The rule set that the game is played by.
    #[inline]
    #[must_use]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The viewer's legal moves. Empty unless it is their move, since moves name hidden cards.
    #[must_use]
    pub fn legal_moves(&self) -> MoveList {
        match self.viewer {
            Viewer::Player(player) if self.to_move() == Some(player.into()) => {
                self.fixed_sample().legal_moves()
            }
            _ => MoveList::default(),
        }
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    #[must_use]
    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// How the game came out, a concession or an agreed stalemate included.
    #[inline]
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(Ending::outcome)
    }

    /// Who makes the next move, or `None` once the game has ended in any way.
    #[inline]
    #[must_use]
    pub fn to_move(&self) -> Option<Actor> {
        self.fixed_sample().to_move().filter(|_| self.ending.is_none())
    }

    /// What the next move is for, or `None` once the game has ended in any way.
    #[inline]
    #[must_use]
    pub fn prompt(&self) -> Option<Prompt> {
        self.board.prompt.filter(|_| self.ending.is_none())
    }

    /// [`to_move`](View::to_move) and [`outcome`](View::outcome) in one value.
    #[inline]
    #[must_use]
    pub fn status(&self) -> Status {
        self.outcome().map_or_else(|| self.fixed_sample().status(), Status::Over)
    }

    /// The cards that the viewer knows `player` to hold, whether seen now or remembered.
    #[inline]
    #[must_use]
    pub fn hand(&self, player: Player) -> CardSet {
        self.board.hands[player] - self.hidden
    }

    /// How many cards `player` holds, known or not.
    #[inline]
    #[must_use]
    pub const fn hand_size(&self, player: Player) -> usize {
        self.board.hands[player.index()].len()
    }

    /// The stock from the top down, with `None` for each card that the viewer does not know.
    #[inline]
    pub fn stock(
        &self,
    ) -> impl ExactSizeIterator<Item = Option<Card>> + DoubleEndedIterator + Clone {
        let known = |&card: &Card| (!self.hidden.contains(card)).then_some(card);
        self.board.stock.bottom_up().iter().rev().map(known)
    }

    /// Those of the cards that the one-off under way looks at which the viewer knows.
    #[inline]
    #[must_use]
    pub fn looked_at(&self) -> CardSet {
        self.fixed_sample().looked_at() - self.hidden
    }

    /// The cards whose place the viewer does not know. Each is in a hand or in the stock.
    #[inline]
    #[must_use]
    pub const fn hidden(&self) -> CardSet {
        self.hidden
    }

    /// As [`State::jacks_on`].
    #[inline]
    pub fn jacks_on(&self, card: Card) -> impl Iterator<Item = Card> + Clone + use<> {
        self.board.jacks.stack(card)
    }

    public_facts! {
        turn() -> Player;
        phase() -> Phase;
        points(player: Player) -> CardSet;
        permanents(player: Player) -> CardSet;
        under_jacks() -> CardSet;
        total(player: Player) -> u8;
        goal(player: Player) -> u8;
        scrap() -> CardSet;
        passes() -> u8;
        frozen() -> Option<Card>;
        oneoff() -> Option<Card>;
        target() -> Option<Card>;
        second_target() -> Option<Card>;
        counters() -> CardSet;
        discards_left() -> u8;
    }
}

impl fmt::Debug for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("View").field(&ViewSetup::from(self)).finish()
    }
}
