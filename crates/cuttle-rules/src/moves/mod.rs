//! Moves as values. Whether one is legal is for [`crate::legal`] to say.

mod index;
mod list;
mod writer;

use core::fmt;

pub use list::{MoveList, Moves};

use crate::cards::Card;
pub(crate) use writer::Writer;

/// A move, in two bytes. It is the same value whether its card comes from the hand or the stock,
/// and whether a player or chance makes it.
///
/// ```
/// use cuttle_rules::{Action, Move};
///
/// let (seven, five) = ("7H".parse()?, "5C".parse()?);
/// let mv = Move::scuttle(seven, five);
/// assert_eq!(mv, "scuttle 7H 5C".parse()?);
/// assert_eq!(mv.action(), Action::Scuttle { card: seven, target: five });
/// assert_eq!(Move::from_index(mv.index()), Some(mv));
/// # Ok::<(), cuttle_rules::ParseError>(())
/// ```
// From the low end: six bits of card, six of target and four of kind. Unused fields are zero.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u16);

/// A move's verb, in the order of [`Move::index`]: no card, then one, then two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Draw,
    Pass,
    Resolve,
    Points,
    Permanent,
    OneOff,
    Counter,
    Take,
    Discard,
    Return,
    Scuttle,
    Jack,
    OneOffAt,
}

impl Kind {
    #[inline(always)]
    const fn from_code(code: u16) -> Kind {
        match code {
            0 => Kind::Draw,
            1 => Kind::Pass,
            2 => Kind::Resolve,
            3 => Kind::Points,
            4 => Kind::Permanent,
            5 => Kind::OneOff,
            6 => Kind::Counter,
            7 => Kind::Take,
            8 => Kind::Discard,
            9 => Kind::Return,
            10 => Kind::Scuttle,
            11 => Kind::Jack,
            _ => Kind::OneOffAt,
        }
    }

    #[inline(always)]
    pub(crate) const fn of(self, card: Card) -> Move {
        self.at(card, Card(0))
    }

    #[inline(always)]
    pub(crate) const fn at(self, card: Card, target: Card) -> Move {
        Move(
            (self as u16) << Move::KIND_SHIFT
                | (target.0 as u16) << Move::TARGET_SHIFT
                | card.0 as u16,
        )
    }
}

impl Move {
    const TARGET_SHIFT: u32 = 6;
    const KIND_SHIFT: u32 = 12;

    /// Draws the top card of the stock.
    pub const DRAW: Move = Kind::Draw.of(Card(0));
    /// Does nothing, when the stock is empty.
    pub const PASS: Move = Kind::Pass.of(Card(0));
    /// Declines to counter, which ends the chain.
    pub const RESOLVE: Move = Kind::Resolve.of(Card(0));

    /// Plays a number card for points.
    #[inline]
    #[must_use]
    pub const fn points(card: Card) -> Move {
        Kind::Points.of(card)
    }

    /// Scraps a number card together with a lower point card of the opponent.
    #[inline]
    #[must_use]
    pub const fn scuttle(card: Card, target: Card) -> Move {
        Kind::Scuttle.at(card, target)
    }

    /// Plays an 8 as glasses, a Queen or a King.
    #[inline]
    #[must_use]
    pub const fn permanent(card: Card) -> Move {
        Kind::Permanent.of(card)
    }

    /// Puts a Jack on a card of the opponent, and takes that card.
    #[inline]
    #[must_use]
    pub const fn jack(card: Card, target: Card) -> Move {
        Kind::Jack.at(card, target)
    }

    /// Plays a one-off that takes no target.
    #[inline]
    #[must_use]
    pub const fn oneoff(card: Card) -> Move {
        Kind::OneOff.of(card)
    }

    /// Plays a one-off at a target.
    #[inline]
    #[must_use]
    pub const fn oneoff_at(card: Card, target: Card) -> Move {
        Kind::OneOffAt.at(card, target)
    }

    /// Answers a one-off, or a counter, with a counter.
    #[inline]
    #[must_use]
    pub const fn counter(card: Card) -> Move {
        Kind::Counter.of(card)
    }

    /// Takes a card from the scrap or from the opponent's hand.
    #[inline]
    #[must_use]
    pub const fn take(card: Card) -> Move {
        Kind::Take.of(card)
    }

    /// Scraps a card from a hand, or a card of the stock that has no legal play.
    #[inline]
    #[must_use]
    pub const fn discard(card: Card) -> Move {
        Kind::Discard.of(card)
    }

    /// Leaves a card on top of the stock, and takes the others that were looked at: `return`.
    #[inline]
    #[must_use]
    pub const fn return_card(card: Card) -> Move {
        Kind::Return.of(card)
    }

    /// The move as an enum to `match` on.
    #[inline]
    #[must_use]
    pub const fn action(self) -> Action {
        let (card, target) = (self.card_field(), self.target_field());
        match self.kind() {
            Kind::Draw => Action::Draw,
            Kind::Pass => Action::Pass,
            Kind::Resolve => Action::Resolve,
            Kind::Points => Action::Points { card },
            Kind::Permanent => Action::Permanent { card },
            Kind::OneOff => Action::OneOff { card },
            Kind::Counter => Action::Counter { card },
            Kind::Take => Action::Take { card },
            Kind::Discard => Action::Discard { card },
            Kind::Return => Action::Return { card },
            Kind::Scuttle => Action::Scuttle { card, target },
            Kind::Jack => Action::Jack { card, target },
            Kind::OneOffAt => Action::OneOffAt { card, target },
        }
    }

    /// The card that is played, taken, discarded or returned.
    #[inline]
    #[must_use]
    pub const fn card(self) -> Option<Card> {
        if self.0 >= Kind::Points.of(Card(0)).0 { Some(self.card_field()) } else { None }
    }

    /// The card that a scuttle, a Jack or a one-off is aimed at.
    #[inline]
    #[must_use]
    pub const fn target(self) -> Option<Card> {
        if self.0 >= Kind::Scuttle.of(Card(0)).0 { Some(self.target_field()) } else { None }
    }

    /// For a [`Writer`], which puts the fields together itself.
    #[inline(always)]
    pub(crate) const fn from_bits(bits: u16) -> Move {
        Move(bits)
    }

    #[inline(always)]
    pub(crate) const fn kind(self) -> Kind {
        Kind::from_code(self.0 >> Move::KIND_SHIFT)
    }

    /// The card, for a move whose kind is known to have one.
    #[inline(always)]
    pub(crate) const fn card_field(self) -> Card {
        Card(self.0 as u8 & 63)
    }

    /// The target, for a move whose kind is known to have one.
    #[inline(always)]
    pub(crate) const fn target_field(self) -> Card {
        Card((self.0 >> Move::TARGET_SHIFT) as u8 & 63)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// A [`Move`] taken apart. `From` converts in both directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are the arguments of the linked constructors")]
pub enum Action {
    /// [`Move::DRAW`].
    Draw,
    /// [`Move::PASS`].
    Pass,
    /// [`Move::RESOLVE`].
    Resolve,
    /// [`Move::points`].
    Points { card: Card },
    /// [`Move::permanent`].
    Permanent { card: Card },
    /// [`Move::oneoff`].
    OneOff { card: Card },
    /// [`Move::counter`].
    Counter { card: Card },
    /// [`Move::take`].
    Take { card: Card },
    /// [`Move::discard`].
    Discard { card: Card },
    /// [`Move::return_card`].
    Return { card: Card },
    /// [`Move::scuttle`].
    Scuttle { card: Card, target: Card },
    /// [`Move::jack`].
    Jack { card: Card, target: Card },
    /// [`Move::oneoff_at`].
    OneOffAt { card: Card, target: Card },
}

impl From<Action> for Move {
    #[inline]
    fn from(action: Action) -> Move {
        match action {
            Action::Draw => Move::DRAW,
            Action::Pass => Move::PASS,
            Action::Resolve => Move::RESOLVE,
            Action::Points { card } => Move::points(card),
            Action::Permanent { card } => Move::permanent(card),
            Action::OneOff { card } => Move::oneoff(card),
            Action::Counter { card } => Move::counter(card),
            Action::Take { card } => Move::take(card),
            Action::Discard { card } => Move::discard(card),
            Action::Return { card } => Move::return_card(card),
            Action::Scuttle { card, target } => Move::scuttle(card, target),
            Action::Jack { card, target } => Move::jack(card, target),
            Action::OneOffAt { card, target } => Move::oneoff_at(card, target),
        }
    }
}
