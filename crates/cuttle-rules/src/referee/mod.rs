//! A game between two people: their requests, their offers, and what each is told.

mod error;
mod message;
mod offer;
mod request;

use alloc::vec::Vec;

pub use error::RefereeError;
pub use message::Message;
pub use offer::{Offer, OfferKind, OfferState};
pub use request::Request;

use crate::cards::{Actor, Player};
use crate::game::{Game, GameError};
use crate::legal::MoveError;

/// Holds a game, and all that happens between its two players. A server passes it each player's
/// [`Request`], and sends each viewer their [`Message`]. It has no network, clock or accounts.
///
/// It makes chance's moves. It always asks about a counter, even of a player who holds none, since
/// not asking would tell the opponent so. No message and no error depends on a card that is hidden
/// from whoever gets it.
///
/// ```
/// # #[cfg(feature = "getrandom")] {
/// use cuttle_rules::{Bookmark, CLASSIC, Player, Referee};
///
/// let mut referee = Referee::deal(&CLASSIC)?;
/// referee.request(Player::One, "draw".parse()?)?;
/// referee.request(Player::One, "offer takeback".parse()?)?;
///
/// let message = referee.message(Player::Two, Bookmark::default());
/// assert!(message.requests().contains(&"accept takeback".parse()?));
/// referee.request(Player::Two, "accept takeback".parse()?)?;
/// assert!(referee.game().moves().is_empty());
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Referee {
    game: Game,
    /// Those that were not accepted, oldest first. Only the last can be open.
    offers: Vec<Offer>,
}

impl Referee {
    /// How many offers of each kind a player may make in a game, not counting accepted ones.
    pub const MAX_OFFERS: usize = 3;

    /// A referee for a new game, which is [dealt securely](crate::State::deal_secure). It needs the
    /// feature `getrandom`.
    ///
    /// # Errors
    /// If the system gives no random numbers.
    #[cfg(feature = "getrandom")]
    pub fn deal(rules: &crate::rules::Rules) -> Result<Referee, RefereeError> {
        Referee::new(Game::new(crate::state::State::deal_secure(rules)?))
    }

    /// A referee for `game`, in which nothing has been offered yet.
    ///
    /// # Errors
    /// If chance is to move. Call [`Game::settle_chance`] first.
    pub fn new(game: Game) -> Result<Referee, RefereeError> {
        Referee::restore(game, Vec::new())
    }

    /// The referee that had this [`game`](Referee::game) and these [`offers`](Referee::offers).
    /// `cuttle-serde` stores both.
    ///
    /// # Errors
    /// If chance is to move, or no referee could have had these offers.
    pub fn restore(game: Game, offers: Vec<Offer>) -> Result<Referee, RefereeError> {
        if game.to_move() == Some(Actor::Chance) && game.has_room().is_ok() {
            return Err(RefereeError::ChanceToMove);
        }
        let mut referee = Referee { game, offers: Vec::new() };
        for offer in offers {
            let is_possible = match offer.state {
                OfferState::Lapsed => {
                    referee.offers.iter().all(|earlier| earlier.state == OfferState::Lapsed)
                        && referee.offers_of(offer.by, offer.kind).count() < Referee::MAX_OFFERS
                }
                _ => referee.check(offer.by, Request::Offer(offer.kind)).is_ok(),
            };
            if !is_possible {
                return Err(RefereeError::ImpossibleOffers);
            }
            referee.offers.push(offer);
        }
        Ok(referee)
    }

    /// The game. It knows every card, so send players their [`message`](Referee::message) instead.
    #[must_use]
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The offers that have not been accepted, oldest first.
    #[must_use]
    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    /// The offer that waits for an answer.
    #[must_use]
    pub fn open_offer(&self) -> Option<Offer> {
        self.offers.last().copied().filter(|offer| offer.state == OfferState::Open)
    }

    /// Carries out `player`'s request. Any moves of chance that follow are made by the operating
    /// system's secure generator. It needs the feature `getrandom`.
    ///
    /// # Errors
    /// As [`check`](Referee::check), or if the system gives no random numbers. Nothing then changes.
    #[cfg(feature = "getrandom")]
    pub fn request(&mut self, player: Player, request: Request) -> Result<(), RefereeError> {
        self.request_with(player, request, crate::random::secure()?)
    }

    /// Carries out `player`'s request. Any moves of chance that follow are made by your generator:
    /// `below(n)` returns a uniform number below `n`.
    ///
    /// # Errors
    /// As [`check`](Referee::check). Nothing then changes.
    pub fn request_with(
        &mut self,
        player: Player,
        request: Request,
        below: impl FnMut(usize) -> usize,
    ) -> Result<(), RefereeError> {
        self.check(player, request)?;
        match request {
            Request::Offer(kind) => {
                self.offers.push(Offer { by: player, kind, state: OfferState::Open });
                return Ok(());
            }
            Request::Decline(kind) => {
                self.offers.pop();
                self.offers.push(Offer {
                    by: player.opponent(),
                    kind,
                    state: OfferState::Declined,
                });
                return Ok(());
            }
            Request::Play(mv) => {
                self.game.play(mv)?;
                // At the limit on moves chance stops too. The player's move stands.
                let _ = self.game.settle_chance(below);
            }
            Request::Concede => self.game.concede(player)?,
            Request::Accept(OfferKind::Stalemate) => {
                self.game.agree_stalemate()?;
                self.offers.pop();
            }
            Request::Accept(OfferKind::Takeback) => {
                for _ in 0..self.takeback_length(player.opponent())? {
                    self.game.undo();
                }
                self.offers.pop();
            }
        }
        self.let_offers_lapse();
        Ok(())
    }

    /// Whether `player` may make `request` now.
    ///
    /// # Errors
    /// If the game has ended, a move is illegal, or an offer or an answer makes no sense now.
    pub fn check(&self, player: Player, request: Request) -> Result<(), RefereeError> {
        self.game.to_move().ok_or(GameError::from(MoveError::GameOver))?;
        match request {
            Request::Play(mv) => Ok(self.game.check(player, mv)?),
            Request::Concede => Ok(()),
            Request::Offer(kind) => self.check_offer(player, kind),
            Request::Accept(kind) | Request::Decline(kind) => match self.open_offer() {
                Some(offer) if (offer.by, offer.kind) == (player.opponent(), kind) => Ok(()),
                _ => Err(RefereeError::NoOffer { kind }),
            },
        }
    }

    /// Ends the game with a loss for `player`, who has run out of time by your clock.
    ///
    /// # Errors
    /// If the game has already ended.
    pub fn time_out(&mut self, player: Player) -> Result<(), RefereeError> {
        self.game.time_out(player)?;
        self.let_offers_lapse();
        Ok(())
    }

    fn check_offer(&self, player: Player, kind: OfferKind) -> Result<(), RefereeError> {
        if let Some(Offer { by, kind, .. }) = self.open_offer() {
            return Err(RefereeError::OfferOpen { by, kind });
        }
        if kind == OfferKind::Takeback {
            self.takeback_length(player)?;
        }
        if self.offers_of(player, kind).count() >= Referee::MAX_OFFERS {
            return Err(RefereeError::TooManyOffers { kind });
        }
        if self.offers_of(player, kind).any(|offer| offer.state == OfferState::Declined) {
            return Err(RefereeError::JustDeclined { kind });
        }
        Ok(())
    }

    /// A takeback undoes `player`'s last move and all since. A forced move counts like any other:
    /// passing over it would show the opponent that it was forced.
    fn takeback_length(&self, player: Player) -> Result<usize, GameError> {
        self.game.undos_to(player, |_| true)
    }

    fn offers_of(&self, player: Player, kind: OfferKind) -> impl Iterator<Item = &Offer> {
        self.offers.iter().filter(move |offer| (offer.by, offer.kind) == (player, kind))
    }

    fn let_offers_lapse(&mut self) {
        self.offers.iter_mut().for_each(|offer| offer.state = OfferState::Lapsed);
    }
}
