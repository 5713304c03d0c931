use super::{OfferKind, Referee};
use crate::cards::Player;
use crate::game::GameError;
use crate::random::RandomnessError;

/// Why a [`Referee`] refused something. What is refused changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum RefereeError {
    /// The game has ended, the move is illegal, or the player has no move to take back.
    #[error(transparent)]
    Game(#[from] GameError),
    /// A new offer was made while one of this `kind`, made `by` this player, is open.
    #[error("player {by}'s offer of a {kind} still waits for an answer")]
    OfferOpen { by: Player, kind: OfferKind },
    /// The player answered, and their opponent has no open offer of this `kind`.
    #[error("the opponent has no open offer of a {kind}")]
    NoOffer { kind: OfferKind },
    /// The player's offer of this `kind` was declined, and no move has been made since.
    #[error("a {kind} was just declined, and cannot be offered again before the next move")]
    JustDeclined { kind: OfferKind },
    /// The player has made [`Referee::MAX_OFFERS`] offers of this `kind` in vain.
    #[error("a {kind} has been offered {} times in vain, which is the limit", Referee::MAX_OFFERS)]
    TooManyOffers { kind: OfferKind },
    /// A referee was given a game that waits for chance.
    #[error("the game waits for a move of chance: settle that before a referee takes over")]
    ChanceToMove,
    /// A referee was to be restored with offers that none could have had.
    #[error("the offers cannot have been made in this game")]
    ImpossibleOffers,
    /// The system gave no random numbers.
    #[error(transparent)]
    Randomness(#[from] RandomnessError),
}
