use crate::cards::{Card, Player, Rank};
use crate::moves::Move;
use crate::rules::{Need, Targets};
use crate::state::Prompt;

/// The rule that a refused move breaks. `Display` is a sentence for the player who tried it, and
/// names no card that is hidden from them.
///
/// ```
/// use cuttle_rules::{CLASSIC, MoveError, State};
///
/// let state = State::parse(&CLASSIC, "hand1=7D points2=7H rest=stock")?;
/// let error = state.apply("scuttle 7D 7H".parse()?).unwrap_err();
/// assert!(matches!(error, MoveError::TooLow { .. }));
/// assert_eq!(error.to_string(), "7D cannot scuttle 7H: at equal rank the higher suit wins");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum MoveError {
    /// The game is over.
    #[error("the game is over")]
    GameOver,
    /// `mv` is not the kind of move that `prompt` asks for.
    #[error("`{mv}` is not possible in the {} phase: {prompt}", prompt.phase())]
    WrongPhase { mv: Move, prompt: Prompt },
    /// `draw` with an empty stock.
    #[error("the stock is empty, so there is nothing to draw: pass or play a card")]
    StockEmpty,
    /// `pass` while the stock has a card.
    #[error("you may pass only when the stock is empty")]
    StockNotEmpty,
    /// `draw` with `limit` cards or more, where the hand limit bars drawing.
    #[error("you cannot draw while you hold {limit} cards or more: play a card")]
    HandFull { limit: u8 },
    /// `card` is not in the hand of `holder`, from which the move takes it.
    #[error("{card} is not in player {holder}'s hand")]
    NotHeld { card: Card, holder: Player },
    /// `card` is not among the cards of the stock that the one-off looks at.
    #[error("{card} is not among the cards looked at on top of the stock")]
    NotLookedAt { card: Card },
    /// `card` is not in the scrap.
    #[error("{card} is not in the scrap")]
    NotInScrap { card: Card },
    /// `card` is frozen.
    #[error("{card} is frozen: it was just returned to your hand, and thaws after your next move")]
    Frozen { card: Card },
    /// The face card `card` was played for points or to scuttle.
    #[error("{card} is not a number card: only A to T score points and scuttle")]
    NotANumber { card: Card },
    /// `card` was played as a permanent, and is no 8, Queen or King.
    #[error("{card} cannot be played as a permanent: only an 8, a Queen or a King can")]
    NotAPermanent { card: Card },
    /// `card` was played as a Jack, and is none.
    #[error("{card} is not a Jack")]
    NotAJack { card: Card },
    /// `card` has no one-off in this rule set.
    #[error("{card} has no one-off effect in these rules")]
    NoEffect { card: Card },
    /// `card` is not of the rank `counter`, or no rank counters.
    #[error("{card} cannot counter: {}", match counter {
        Some(rank) => alloc::format!("only the rank {} can", rank.name()),
        None => "these rules have no counters".into(),
    })]
    NotACounter { card: Card, counter: Option<Rank> },
    /// The other player's `queen` bars countering.
    #[error("you cannot counter while the other player controls the Queen {queen}")]
    QueenStopsCounter { queen: Card },
    /// The one-off `card` lacks what it `need`s.
    #[error("{card} has nothing to act on: its one-off needs {need}")]
    NothingToActOn { card: Card, need: Need },
    /// The one-off `card` was played without its target.
    #[error("the one-off of {card} takes a target: play `oneoff {card} TARGET`")]
    TargetMissing { card: Card },
    /// The one-off `card` was given a target, and takes none.
    #[error("the one-off of {card} takes no target: play `oneoff {card}`")]
    TargetUnwanted { card: Card },
    /// `target` is not on the table.
    #[error("{target} cannot be targeted: it is not in play")]
    NotInPlay { target: Card },
    /// `target` is a Jack under the Jack `top`.
    #[error("{target} is covered: only the top Jack of a stack, {top}, can be targeted")]
    Covered { target: Card, top: Card },
    /// `card` may be aimed only at the opponent's cards, and `target` is its player's own.
    #[error("{card} cannot be aimed at {target}: that is your own card")]
    OwnCard { card: Card, target: Card },
    /// `card` may be aimed only at `wanted`, and `target` is of the other kind.
    #[error("{card} cannot be aimed at {target}: the target must be {}", match wanted {
        Targets::Points => "a point card",
        _ => "a permanent",
    })]
    WrongTarget { card: Card, target: Card, wanted: Targets },
    /// A Jack was aimed at the Jack `target`, which sits on `host`.
    #[error("a Jack cannot take the Jack {target}: aim it at the card below, {host}")]
    JackOnJack { target: Card, host: Card },
    /// `card` comes before `target` in card order.
    #[error("{card} cannot scuttle {target}: {}", if card.rank() == target.rank() {
        "at equal rank the higher suit wins"
    } else {
        "its rank is lower"
    })]
    TooLow { card: Card, target: Card },
    /// The opponent's `queen` protects `target`.
    #[error("{target} is protected by the Queen {queen}")]
    Protected { target: Card, queen: Card },
    /// The one-off under way cannot take `card`, which is of its own rank.
    #[error("{card} cannot be taken: this one-off cannot take a card of its own rank")]
    OwnRank { card: Card },
    /// `discard` from the stock, although `card` there has a legal play.
    #[error("you may discard only if no card looked at can be played, and {card} can")]
    MustPlay { card: Card },
    /// The one-off `card` takes two targets, and only one could be named.
    #[error("the one-off of {card} takes two targets, and only one could be named")]
    NoSecondTarget { card: Card },
    /// `target` was named as a second target, and is the `first` or in one stack with it.
    #[error("{target} cannot be the second target: it is {}", if target == first {
        "the first"
    } else {
        "in one stack with the first"
    })]
    SameStack { target: Card, first: Card },
}
