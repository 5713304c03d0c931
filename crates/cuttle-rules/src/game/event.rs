use crate::cards::{Actor, Card, Player};
use crate::moves::Move;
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

/// One thing that happened, as one viewer saw it. `Display` is a sentence, and a
/// [`Narrator`](crate::Narrator) tells it with names.
///
/// A client that applies its events in order has the same cards in the same places as its
/// [`View`](crate::View), and needs no rule to do so.
///
/// ```
/// use cuttle_rules::{CLASSIC, Game, Move, State, Viewer};
///
/// let mut game = Game::new(State::deal(&CLASSIC, 42));
/// let bookmark = game.bookmark(Viewer::Spectator);
/// game.play(Move::DRAW)?;
/// let news = game.events_after(Viewer::Spectator, bookmark);
/// let told: Vec<String> = news.map(|(_, event)| event.to_string()).collect();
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
    /// The one-off under way, `oneoff`, shows the viewer `card`, which has `depth` cards above it in
    /// the stock. Each card of a look has one, from the top down, even if the viewer knew its place.
    LookedAt { oneoff: Card, card: Card, depth: u8 },
}
