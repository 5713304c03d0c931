//! A position, and what can be read from it.

mod board;
mod deal;
mod jacks;
mod phase;
mod position;
mod stock;

use core::fmt;
use core::hash::{Hash, Hasher};

pub use phase::{Outcome, Phase, Prompt, Status};
pub use position::Position;

use crate::cards::{Actor, Card, CardSet, Player, Rank};
use crate::rules::{Effect, Picker, Rules};
pub(crate) use board::{Board, MaybeCard};
pub(crate) use deal::mix;
use jacks::Jacks;
use stock::Stock;

/// A whole position, as the referee knows it: both hands and the order of the stock.
///
/// It is a small `Copy` value that borrows its [`Rules`], and it is always valid. Equal positions
/// are `==` and hash alike, whatever moves led to them. `Display` writes the canonical text.
///
/// ```
/// use cuttle_rules::{CLASSIC, Player, State};
///
/// let state = State::parse(&CLASSIC, "hand1=TS points2=9S rest=stock")?;
/// let next = state.apply("scuttle TS 9S".parse()?)?;
/// assert_eq!(next.scrap().to_string(), "9S,TS");
/// assert_eq!((state.total(Player::Two), next.total(Player::Two)), (9, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State<'r> {
    pub(crate) board: Board,
    pub(crate) rules: &'r Rules,
}

impl<'r> State<'r> {
    /// The rule set that the game is played by.
    #[inline]
    #[must_use]
    pub const fn rules(&self) -> &'r Rules {
        self.rules
    }

    /// The same position, borrowing another copy of its rules, which may live longer. `None` if
    /// `rules` are not equal to its own.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, Position, State};
    ///
    /// let position = Position::from(State::deal(&CLASSIC, 7));
    /// let state: Option<State<'static>> = position.state().with_rules(&CLASSIC);
    /// assert_eq!(state, Some(position.state()));
    /// let short = CLASSIC.to_builder("short").deal([3, 3]).build()?;
    /// assert_eq!(position.state().with_rules(&short), None);
    /// # Ok::<(), cuttle_rules::RulesError>(())
    /// ```
    #[must_use]
    pub fn with_rules<'copy>(&self, rules: &'copy Rules) -> Option<State<'copy>> {
        (rules == self.rules).then_some(State { board: self.board, rules })
    }

    /// Whose turn it is. It stays the same while the other player answers or discards:
    /// [`to_move`](State::to_move) says who moves next.
    #[inline]
    #[must_use]
    pub const fn turn(&self) -> Player {
        self.board.turn
    }

    /// Who makes the next move, or `None` once the game is over.
    #[inline]
    #[must_use]
    pub fn to_move(&self) -> Option<Actor> {
        let turn = self.turn();
        Some(match self.prompt()? {
            Prompt::Respond => self.board.responder().into(),
            Prompt::Discard | Prompt::Steal => match self.picker() {
                Picker::Opponent => turn.opponent().into(),
                Picker::Player if self.rules.glasses_pick() && self.has_glasses(turn) => {
                    turn.into()
                }
                Picker::Player | Picker::Chance => Actor::Chance,
            },
            _ => turn.into(),
        })
    }

    /// Who picks the next card from the hand of the player who is not on turn.
    fn picker(&self) -> Picker {
        // Once the fixed number of discards is made, the rest are the opponent's choice.
        let fixed = self.board.left > 0 || self.prompt() == Some(Prompt::Steal);
        self.effect().and_then(Effect::picker).filter(|_| fixed).unwrap_or(Picker::Opponent)
    }

    /// What the next move is for, or `None` once the game is over.
    #[inline]
    #[must_use]
    pub const fn prompt(&self) -> Option<Prompt> {
        self.board.prompt
    }

    /// The part of the turn that the game is in.
    #[inline]
    #[must_use]
    pub const fn phase(&self) -> Phase {
        match self.prompt() {
            Some(prompt) => prompt.phase(),
            None => Phase::Main,
        }
    }

    /// How the game came out, or `None` while it goes on.
    #[inline]
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.prompt().is_none().then(|| self.final_outcome())
    }

    #[inline]
    fn final_outcome(&self) -> Outcome {
        let winner = Player::ALL.into_iter().find(|&player| self.at_goal(player));
        winner.map_or(Outcome::Stalemate, Outcome::Won)
    }

    /// [`to_move`](State::to_move) and [`outcome`](State::outcome) in one value.
    #[inline]
    #[must_use]
    pub fn status(&self) -> Status {
        self.to_move().map_or_else(|| Status::Over(self.final_outcome()), Status::ToMove)
    }

    /// The cards that `player` holds, a frozen one included.
    #[inline]
    #[must_use]
    pub const fn hand(&self, player: Player) -> CardSet {
        self.board.hands[player.index()]
    }

    /// The point cards that `player` controls.
    #[inline]
    #[must_use]
    pub fn points(&self, player: Player) -> CardSet {
        self.board.points(player)
    }

    /// The glasses, Queens and Kings that `player` controls. For Jacks, see
    /// [`jacks_on`](State::jacks_on).
    #[inline]
    #[must_use]
    pub fn permanents(&self, player: Player) -> CardSet {
        (self.board.layouts[player] & self.board.permanents) - CardSet::JACKS
    }

    /// The Jacks on `card`, from the bottom up.
    #[inline]
    pub fn jacks_on(&self, card: Card) -> impl Iterator<Item = Card> + Clone + use<> {
        self.board.jacks.stack(card)
    }

    /// The cards in play that have a Jack on them.
    #[inline]
    #[must_use]
    pub fn under_jacks(&self) -> CardSet {
        self.board.jacks.hosts()
    }

    /// The sum of `player`'s point cards.
    #[inline]
    #[must_use]
    pub const fn total(&self, player: Player) -> u8 {
        self.board.totals[player.index()]
    }

    /// The total with which `player` wins, given their Kings and any head start.
    #[inline]
    #[must_use]
    pub const fn goal(&self, player: Player) -> u8 {
        let kings = self.board.layouts[player.index()].suits(Rank::King);
        self.rules.masks.goals[player.index()][kings]
    }

    /// The discard pile, which is public and has no order.
    #[inline]
    #[must_use]
    pub const fn scrap(&self) -> CardSet {
        self.board.scrap
    }

    /// The stock from the top down, with any cards that a one-off is looking at.
    #[inline]
    pub fn stock(&self) -> impl ExactSizeIterator<Item = Card> + DoubleEndedIterator + Clone {
        self.board.stock.bottom_up().iter().rev().copied()
    }

    /// The cards on top of the stock that the one-off under way is showing or looking at.
    #[inline]
    #[must_use]
    pub fn looked_at(&self) -> CardSet {
        if !matches!(self.prompt(), Some(Prompt::PlayFromStock | Prompt::Return)) {
            return CardSet::EMPTY;
        }
        let look = self.effect().and_then(Effect::look);
        look.map_or(CardSet::EMPTY, |(count, _)| self.board.stock.top(count))
    }

    /// The passes in a row so far.
    #[inline]
    #[must_use]
    pub const fn passes(&self) -> u8 {
        self.board.passes
    }

    /// The card that cannot be played as its holder's next turn move.
    #[inline]
    #[must_use]
    pub const fn frozen(&self) -> Option<Card> {
        self.board.frozen.card()
    }

    /// The one-off under way, which is in no other place.
    #[inline]
    #[must_use]
    pub const fn oneoff(&self) -> Option<Card> {
        self.board.oneoff.card()
    }

    /// The target of the one-off under way. Of two, it is the first.
    #[inline]
    #[must_use]
    pub const fn target(&self) -> Option<Card> {
        self.board.oneoff.target()
    }

    /// The second target of a one-off that has two, once it is named.
    #[inline]
    #[must_use]
    pub const fn second_target(&self) -> Option<Card> {
        self.board.second_target.card()
    }

    /// The targets that are named so far, in that order.
    pub(crate) fn targets(&self) -> impl Iterator<Item = Card> + use<> {
        self.target().into_iter().chain(self.second_target())
    }

    /// The counters played in the open chain.
    #[inline]
    #[must_use]
    pub const fn counters(&self) -> CardSet {
        match self.rules.counter() {
            Some(rank) => CardSet::of_suits(rank, self.board.counters),
            None => CardSet::EMPTY,
        }
    }

    /// How many of an effect's fixed number of discards are still to come: the notation's `left`.
    #[inline]
    #[must_use]
    pub const fn discards_left(&self) -> u8 {
        self.board.left
    }

    /// The effect of the one-off under way. Without one, the answer means nothing.
    #[inline(always)]
    pub(crate) const fn effect(&self) -> Option<Effect> {
        self.rules.effect_of(self.board.oneoff.card_field())
    }

    #[inline(always)]
    pub(crate) fn at_goal(&self, player: Player) -> bool {
        let kings = player.pick(self.board.layouts).suits(Rank::King);
        player.pick(self.board.totals) >= self.rules.masks.goals[player][kings]
    }

    pub(crate) fn has_glasses(&self, player: Player) -> bool {
        !(self.permanents(player) & CardSet::EIGHTS).is_empty()
    }
}

/// The rules are left out: states that are compared nearly always share them.
impl Hash for State<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.board.hash(hasher);
    }
}

impl fmt::Debug for State<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "State({self})")
    }
}
