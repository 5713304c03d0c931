use core::fmt;

use crate::cards::{Actor, Card, Player};
use crate::moves::{Action, Move};
use crate::view::Ending;

/// A place where a card can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Zone {
    /// This player's hand.
    Hand(Player),
    /// The point cards that this player controls.
    Points(Player),
    /// The glasses, Queens and Kings that this player controls.
    Permanents(Player),
    /// The stack of Jacks on this card. A Jack that arrives goes on top.
    On(Card),
    /// The scrap.
    Scrap,
    /// The stock. A card that arrives goes on top.
    Stock,
    /// The place of the one-off under way.
    OneOff,
    /// The counters of the open chain.
    Counters,
}

/// One thing that happened, as one viewer saw it. `Display` is a sentence.
///
/// A client that applies its events in order has the same cards in the same places as its
/// [`View`](crate::View), and needs no rule to do so.
///
/// ```
/// use cuttle_rules::{CLASSIC, Game, Move, State, Viewer};
///
/// let mut game = Game::new(State::deal(&CLASSIC, 42));
/// let seen = game.events(Viewer::Spectator).len();
/// game.play(Move::DRAW)?;
/// let told: Vec<String> =
///     game.events_since(Viewer::Spectator, seen).map(|(_, event)| event.to_string()).collect();
/// assert_eq!(told[1], "A card goes from the stock to player 1's hand.");
/// # Ok::<(), cuttle_rules::GameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum Event {
    /// The game starts with this many hidden cards in each hand and in the stock. It is always
    /// the first event.
    Started { hand_sizes: [u8; 2], stock_size: u8 },
    /// The game starts with `card` face up in `zone`.
    Placed { card: Card, zone: Zone },
    /// `actor` makes the move `mv`. The events up to the next move say what it does.
    Played { actor: Actor, mv: Move },
    /// `player` makes a `return` move, whose card the viewer does not see.
    ReturnedUnseen { player: Player },
    /// A card goes `from` one zone `to` another; `card` is `None` if the viewer does not see it.
    /// Unless the viewer knew its place, it is one of the hidden cards of `from`: in the stock,
    /// the topmost.
    Moved { card: Option<Card>, from: Zone, to: Zone },
    /// `card` changes sides with its Jacks, and the player `to` now controls it.
    ControlChanged { card: Card, to: Player },
    /// The one-off under way, `oneoff`, is aimed at `target`. One with two targets has an event
    /// for each, in the order in which they are named.
    Targeted { oneoff: Card, target: Card },
    /// The chain ends, and has stopped `oneoff`.
    Countered { oneoff: Card },
    /// The chain ends, and `oneoff` takes effect.
    Resolved { oneoff: Card },
    /// One of the hidden cards of `player`'s hand turns out to be `card`.
    SeenInHand { card: Card, player: Player },
    /// The hidden card of the stock that has `depth` cards above it turns out to be `card`.
    SeenInStock { card: Card, depth: u8 },
    /// The viewer loses track of `card`, and its place in the stock now holds a hidden card.
    Forgotten { card: Card },
    /// `card` cannot be played as its holder's next turn move.
    Frozen { card: Card },
    /// `card` is no longer frozen.
    Thawed { card: Card },
    /// It is `player`'s turn.
    TurnBegan { player: Player },
    /// The game is over.
    Ended { ending: Ending },
}

/// Completes "goes to …".
impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Zone::Hand(player) => write!(f, "player {player}'s hand"),
            Zone::Points(player) => write!(f, "player {player}'s points"),
            Zone::Permanents(player) => write!(f, "player {player}'s permanents"),
            Zone::On(card) => write!(f, "the stack on {card}"),
            Zone::Scrap => f.write_str("the scrap"),
            Zone::Stock => f.write_str("the stock"),
            Zone::OneOff => f.write_str("the middle of the table"),
            Zone::Counters => f.write_str("the counter chain"),
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Event::Started { hand_sizes: [one, two], stock_size } => write!(
                f,
                "The game starts with hands of {one} and {two}, and a stock of {stock_size}."
            ),
            Event::Placed { card, zone } => write!(f, "{card} starts in {zone}."),
            Event::Played { actor, mv } => write_move(f, actor, mv),
            Event::ReturnedUnseen { player } => {
                write!(f, "Player {player} leaves a card on top of the stock.")
            }
            Event::Moved { card: Some(card), from, to } => {
                write!(f, "{card} goes from {from} to {to}.")
            }
            Event::Moved { card: None, from, to } => write!(f, "A card goes from {from} to {to}."),
            Event::ControlChanged { card, to } => write!(f, "Player {to} now controls {card}."),
            Event::Targeted { oneoff, target } => write!(f, "{oneoff} is aimed at {target}."),
            Event::Countered { oneoff } => write!(f, "{oneoff} is countered, and has no effect."),
            Event::Resolved { oneoff } => write!(f, "{oneoff} takes effect."),
            Event::SeenInHand { card, player } => write!(f, "Player {player} holds {card}."),
            Event::SeenInStock { card, depth: 0 } => write!(f, "{card} is on top of the stock."),
            Event::SeenInStock { card, depth } => {
                write!(f, "{card} is card {} of the stock.", u32::from(depth) + 1)
            }
            Event::Forgotten { card } => write!(f, "The place of {card} is no longer known."),
            Event::Frozen { card } => write!(f, "{card} is frozen."),
            Event::Thawed { card } => write!(f, "{card} thaws."),
            Event::TurnBegan { player } => write!(f, "It is player {player}'s turn."),
            Event::Ended { ending } => ending.write_sentence(f),
        }
    }
}

fn write_move(f: &mut fmt::Formatter<'_>, actor: Actor, mv: Move) -> fmt::Result {
    match (actor, mv.card()) {
        (Actor::Player(player), _) => write!(f, "Player {player} ")?,
        (Actor::Chance, Some(card)) => return write!(f, "Chance picks {card}."),
        (Actor::Chance, None) => f.write_str("Chance ")?,
    }
    match mv.action() {
        Action::Draw => f.write_str("draws."),
        Action::Pass => f.write_str("passes."),
        Action::Resolve => f.write_str("does not counter."),
        Action::Points { card } => write!(f, "plays {card} for points."),
        Action::Permanent { card } => write!(f, "plays {card} as a permanent."),
        Action::OneOff { card } | Action::OneOffAt { card, .. } => {
            write!(f, "plays {card} as a one-off.")
        }
        Action::Counter { card } => write!(f, "counters with {card}."),
        Action::Take { card } => write!(f, "picks {card}."),
        // With glasses, the card may be the other player's.
        Action::Discard { card } => write!(f, "picks {card} to discard."),
        Action::Return { card } => write!(f, "leaves {card} on top of the stock."),
        Action::Scuttle { card, target } => write!(f, "scuttles {target} with {card}."),
        // A forced Jack gives its card away.
        Action::Jack { card, target } => write!(f, "plays {card} on {target}."),
    }
}
