use alloc::string::ToString;
use core::fmt;
use core::str::FromStr;

use super::OfferKind::{self, Stalemate, Takeback};
use crate::moves::Move;
use crate::notation::{ParseError, admit, read_verb};
use crate::text::padded;

/// What a player asks of a [`Referee`](crate::Referee). `Display` and `FromStr` give it a text: a
/// move in the notation, `concede`, or two words such as `offer takeback` and `accept stalemate`.
///
/// An answer names the kind of offer, so that one which arrives late cannot accept another kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Request {
    /// Makes a move.
    Play(Move),
    /// Gives up, whoever is to move.
    Concede,
    /// Proposes something to the opponent, whoever is to move. It lapses at the next move.
    Offer(OfferKind),
    /// Agrees to the opponent's open offer.
    Accept(OfferKind),
    /// Turns down the opponent's open offer.
    Decline(OfferKind),
}

impl Request {
    pub(crate) const BESIDES_MOVES: [Request; 7] = [
        Request::Accept(Stalemate),
        Request::Decline(Stalemate),
        Request::Accept(Takeback),
        Request::Decline(Takeback),
        Request::Offer(Stalemate),
        Request::Offer(Takeback),
        Request::Concede,
    ];
}

impl From<Move> for Request {
    fn from(mv: Move) -> Request {
        Request::Play(mv)
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(self, f, |f| match self {
            Request::Play(mv) => mv.fmt(f),
            Request::Concede => f.write_str("concede"),
            Request::Offer(kind) => write!(f, "offer {kind}"),
            Request::Accept(kind) => write!(f, "accept {kind}"),
            Request::Decline(kind) => write!(f, "decline {kind}"),
        })
    }
}

/// As `Display` writes it, in any letter case and with any spacing.
impl FromStr for Request {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Request, ParseError> {
        const HINT: &str = "a move, concede, or one of offer, accept and decline before stalemate \
                            or takeback";
        let text = admit(text)?;
        let lower = text.to_ascii_lowercase();
        let is_meant =
            |request: &Request| request.to_string().split(' ').eq(lower.split_whitespace());
        if let Some(request) = Request::BESIDES_MOVES.into_iter().find(is_meant) {
            return Ok(request);
        }
        match lower.split_whitespace().next().and_then(read_verb) {
            Some(_) => text.parse().map(Request::Play),
            None => Err(ParseError::hinted(text, "a request", HINT)),
        }
    }
}
