use core::fmt;

use crate::cards::{Actor, Player};
use crate::text::padded;

/// The part of a turn that a game is in, as the notation names it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// The player on turn makes a turn move. A finished game is in this phase too.
    #[default]
    Main,
    /// A counter chain is open.
    Respond,
    /// An effect waits for a move.
    Choose,
    /// The player on turn discards down to the hand limit.
    Trim,
}

impl Phase {
    pub(crate) const ALL: [Phase; 4] = [Phase::Main, Phase::Respond, Phase::Choose, Phase::Trim];

    pub(crate) const fn word(self) -> &'static str {
        match self {
            Phase::Main => "main",
            Phase::Respond => "respond",
            Phase::Choose => "choose",
            Phase::Trim => "trim",
        }
    }
}

/// `main`, `respond`, `choose` or `trim`.
impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

/// What the next move is for. It is finer than [`Phase`], and saves a client from reading the
/// rule set to label its buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Prompt {
    /// A turn move: `draw`, `pass`, or a card from the hand.
    Turn,
    /// `counter` or `resolve`.
    Respond,
    /// A play of a card that is looked at in the stock, or `discard` if none has one.
    PlayFromStock,
    /// `take`, from the scrap.
    TakeFromScrap,
    /// `discard`, from the hand of the player who is not on turn.
    Discard,
    /// `discard`, by the player on turn, before they draw.
    DiscardToDraw,
    /// `return`, of a card that is looked at in the stock.
    Return,
    /// `take`, from the hand of the player who is not on turn.
    Steal,
    /// `discard`, by the player on turn, down to the hand limit.
    Trim,
    /// `take`, of a card in play: the second target of a one-off that has two.
    SecondTarget,
}

impl Prompt {
    /// The phase that this prompt belongs to.
    #[inline]
    #[must_use]
    pub const fn phase(self) -> Phase {
        match self {
            Prompt::Turn => Phase::Main,
            Prompt::Respond => Phase::Respond,
            Prompt::Trim => Phase::Trim,
            _ => Phase::Choose,
        }
    }
}

/// What to do, as an instruction: `counter or resolve`.
impl fmt::Display for Prompt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Prompt::Turn => "take a turn",
            Prompt::Respond => "counter or resolve",
            Prompt::PlayFromStock => "pick a card from the top of the stock",
            Prompt::TakeFromScrap => "take a card from the scrap",
            Prompt::Discard => "pick a card to discard",
            Prompt::DiscardToDraw => "discard a card before drawing",
            Prompt::Return => "return one card to the stock and keep the others",
            Prompt::Steal => "pick the card that the one-off takes",
            Prompt::Trim => "discard down to the hand limit",
            Prompt::SecondTarget => "name the one-off's second target with `take`",
        })
    }
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player has won.
    Won(Player),
    /// Nobody has won.
    Stalemate,
}

impl Outcome {
    /// The winner, unless it is a stalemate.
    #[inline]
    #[must_use]
    pub const fn winner(self) -> Option<Player> {
        match self {
            Outcome::Won(player) => Some(player),
            Outcome::Stalemate => None,
        }
    }
}

/// `won 1`, `won 2` or `stalemate`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(self, f, |f| match self {
            Outcome::Won(player) => write!(f, "won {player}"),
            Outcome::Stalemate => f.write_str("stalemate"),
        })
    }
}

/// Who is to move, or else how the game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The game waits for this actor.
    ToMove(Actor),
    /// The game is over.
    Over(Outcome),
}

/// `move 1`, `move 2`, `chance`, `won 1`, `won 2` or `stalemate`.
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(self, f, |f| match self {
            Status::ToMove(Actor::Player(player)) => write!(f, "move {player}"),
            Status::ToMove(Actor::Chance) => f.write_str("chance"),
            Status::Over(outcome) => outcome.fmt(f),
        })
    }
}
