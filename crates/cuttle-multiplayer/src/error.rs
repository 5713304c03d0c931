//! Why a move is refused, as a type, a sentence and a [`Refusal`].

use alloc::string::ToString;

use cuttle_rules::{Detail, Need, Prompt, Rank, Refusal, Targets};

use crate::cards::Card;
use crate::moves::Move;
use crate::player::Player;

/// The rule that a refused move breaks. `Display` is a sentence for the player who tried it, and
/// names no card that is hidden from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents it")]
pub enum MoveError {
    #[error("the game is over")]
    GameOver,
    #[error("`{mv}` is not possible now: {prompt}")]
    WrongPhase { mv: Move, prompt: Prompt },
    #[error("the stock is empty: pass, or play a card")]
    StockEmpty,
    #[error("you cannot pass while the stock has a card")]
    StockNotEmpty,
    #[error("player {holder} does not hold {card}")]
    NotHeld { card: Card, holder: Player },
    #[error("the 7 does not show {card}")]
    NotLookedAt { card: Card },
    #[error("the scrap does not hold {card}")]
    NotInScrap { card: Card },
    #[error("{card} is frozen until you have opened your next turn with another move")]
    Frozen { card: Card },
    #[error("{card} cannot score or scuttle: only an Ace to a 10 can")]
    NotANumber { card: Card },
    #[error("`permanent` plays an 8, a Queen or a King, not {card}")]
    NotAPermanent { card: Card },
    #[error("{card} is not a Jack")]
    NotAJack { card: Card },
    #[error("{card} is not a Joker")]
    NotAJoker { card: Card },
    #[error("{card} has no one-off")]
    NoEffect { card: Card },
    #[error("{card} cannot counter here: only a {counter} can")]
    NotACounter { card: Card, counter: Rank },
    #[error("you cannot counter a player who controls a Queen, here {queen}")]
    QueenStopsCounter { queen: Card },
    #[error("the one-off of {card} needs {need}")]
    NothingToActOn { card: Card, need: Need },
    #[error("{card} must aim at a card: play `oneoff {card} TARGET`")]
    TargetMissing { card: Card },
    #[error("{card} aims at no card: play `oneoff {card}`")]
    TargetUnwanted { card: Card },
    #[error("{card} must name a seat: end the move with that player's number")]
    SeatMissing { card: Card },
    #[error("{card} names no seat: leave the number out")]
    SeatUnwanted { card: Card },
    #[error("this game has no player {seat}")]
    NoSuchSeat { seat: Player },
    #[error("player {seat} is not your opponent")]
    NotAnOpponent { seat: Player },
    #[error("player {seat} controls {target} already: name another seat")]
    SameController { target: Card, seat: Player },
    #[error("{target} is not in play")]
    NotInPlay { target: Card },
    #[error("{target} is covered: aim at the top of its stack, {top}")]
    Covered { target: Card, top: Card },
    #[error("{card} cannot be aimed at {target}, which is no opponent's card")]
    OwnCard { card: Card, target: Card },
    #[error("{card} cannot be aimed at {target}: it needs {}", match (wanted, card.rank()) {
        (Targets::Points, _) => "a point card",
        (_, Some(_)) => "a permanent",
        (_, None) => "glasses, a Queen, a King, or the top Jack or Joker on a point card",
    })]
    WrongTarget { card: Card, target: Card, wanted: Targets },
    #[error(
        "{card} cannot scuttle {target}: it needs a higher rank, or at equal rank a higher suit"
    )]
    TooLow { card: Card, target: Card },
    #[error("the Queen {queen} protects {target}")]
    Protected { target: Card, queen: Card },
    #[error("a 3 cannot take another 3, such as {card}")]
    OwnRank { card: Card },
    #[error("the 7 shows {card}, which can be played, so nothing may be discarded")]
    MustPlay { card: Card },
}

/// Why a [`Game`](crate::Game) or a [`View`](crate::View) refuses a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents it")]
pub enum GameError {
    #[error(transparent)]
    Illegal(#[from] MoveError),
    #[error("player {to_move} is to move, not player {player}")]
    NotYourMove { player: Player, to_move: Player },
    #[error("a spectator cannot move")]
    Spectator,
}

/// A rule that the game for two has as well keeps its code.
impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Refusal {
        use MoveError::*;
        let code = |code| Refusal::new(code, error);
        let about = |name, card: Card| code(name).with("card", card);
        let aimed = |name, target: Card| code(name).with("target", target);
        match error {
            GameOver => code("move.gameOver"),
            WrongPhase { mv, prompt } => code("move.wrongPhase")
                .with("move", mv.to_string())
                .with("prompt", prompt_word(prompt)),
            StockEmpty => code("move.stockEmpty"),
            StockNotEmpty => code("move.stockNotEmpty"),
            NotHeld { card, holder } => about("move.notHeld", card).with("holder", holder),
            NotLookedAt { card } => about("move.notLookedAt", card),
            NotInScrap { card } => about("move.notInScrap", card),
            Frozen { card } => about("move.frozen", card),
            NotANumber { card } => about("move.notANumber", card),
            NotAPermanent { card } => about("move.notAPermanent", card),
            NotAJack { card } => about("move.notAJack", card),
            NotAJoker { card } => about("move.notAJoker", card),
            NoEffect { card } => about("move.noEffect", card),
            NotACounter { card, counter } => {
                about("move.notACounter", card).with("counter", counter)
            }
            QueenStopsCounter { queen } => code("move.queenStopsCounter").with("queen", queen),
            NothingToActOn { card, need } => {
                let need = match need {
                    Need::OpponentsHand => "opponentsHand",
                    Need::Stock => "stock",
                    _ => "otherRankInScrap",
                };
                about("move.nothingToActOn", card).with("need", need)
            }
            TargetMissing { card } => about("move.targetMissing", card),
            TargetUnwanted { card } => about("move.targetUnwanted", card),
            SeatMissing { card } => about("move.seatMissing", card),
            SeatUnwanted { card } => about("move.seatUnwanted", card),
            NoSuchSeat { seat } => code("move.noSuchSeat").with("seat", seat),
            NotAnOpponent { seat } => code("move.notAnOpponent").with("seat", seat),
            SameController { target, seat } => {
                aimed("move.sameController", target).with("seat", seat)
            }
            NotInPlay { target } => aimed("move.notInPlay", target),
            Covered { target, top } => aimed("move.covered", target).with("top", top),
            OwnCard { card, target } => about("move.ownCard", card).with("target", target),
            WrongTarget { card, target, wanted } => {
                let wanted = if wanted == Targets::Points { "points" } else { "permanents" };
                about("move.wrongTarget", card).with("target", target).with("wanted", wanted)
            }
            TooLow { card, target } => about("move.tooLow", card).with("target", target),
            Protected { target, queen } => aimed("move.protected", target).with("queen", queen),
            OwnRank { card } => about("move.ownRank", card),
            MustPlay { card } => about("move.mustPlay", card),
        }
    }
}

impl From<GameError> for Refusal {
    fn from(error: GameError) -> Refusal {
        match error {
            GameError::Illegal(error) => error.into(),
            GameError::NotYourMove { player, to_move } => Refusal::new("game.notYourMove", error)
                .with("player", player)
                .with("toMove", to_move),
            GameError::Spectator => Refusal::new("game.spectator", error),
        }
    }
}

impl From<Card> for Detail {
    fn from(card: Card) -> Detail {
        card.to_string().into()
    }
}

impl From<Player> for Detail {
    fn from(player: Player) -> Detail {
        (player.index() + 1).into()
    }
}

pub(crate) const fn prompt_word(prompt: Prompt) -> &'static str {
    match prompt {
        Prompt::Turn => "turn",
        Prompt::Respond => "respond",
        Prompt::PlayFromStock => "playFromStock",
        Prompt::TakeFromScrap => "takeFromScrap",
        Prompt::DiscardToDraw => "discardToDraw",
        Prompt::Trim => "trim",
        _ => "discard",
    }
}
