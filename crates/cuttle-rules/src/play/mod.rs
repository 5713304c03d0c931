//! What a move does.
//!
//! Nothing on this path indexes the state with a value known only at run time, such as a player.
//! That lets the compiler keep the new state's fields in registers, where it would otherwise copy
//! the whole state through memory several times for each move.

mod effects;
mod layout;
mod perft;
mod playout;

use crate::cards::{Card, CardSet};
use crate::cpu;
use crate::legal::MoveError;
use crate::moves::{Kind, Move};
use crate::rules::HandLimit;
use crate::state::{Board, MaybeCard, Position, Prompt, State};

impl<'r> State<'r> {
    /// The state after `mv`. This one is left as it was.
    ///
    /// # Errors
    /// The rule that `mv` breaks, if it is not among the [legal moves](State::legal_moves).
    #[cfg_attr(not(debug_assertions), inline)]
    pub fn apply(&self, mv: Move) -> Result<State<'r>, MoveError> {
        cpu::apply(self, mv)
    }

    /// Makes `mv` in place. In a loop that needs no earlier state, it saves the copy that
    /// [`apply`](State::apply) makes.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, Move, State};
    ///
    /// let mut state = State::deal(&CLASSIC, 42);
    /// state.play(Move::DRAW)?;
    /// assert!(state.play(Move::PASS).is_err());
    /// assert_eq!(state.stock().len(), 40);
    /// # Ok::<(), cuttle_rules::MoveError>(())
    /// ```
    ///
    /// # Errors
    /// The rule that `mv` breaks. The state is then as it was.
    #[cfg_attr(not(debug_assertions), inline)]
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        if cpu::play(self, mv) { Ok(()) } else { Err(self.explain(mv)) }
    }

    /// Makes a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn play_legal(&mut self, mv: Move) {
        self.make(mv.kind(), mv);
    }

    /// Makes the legal move `mv`. Its `kind` is passed apart, so that a constant can prune the match.
    #[inline(always)]
    pub(crate) fn make(&mut self, kind: Kind, mv: Move) {
        let (card, target, player) = (mv.card_field(), mv.target_field(), self.turn());
        let passes = core::mem::take(&mut self.board.passes);
        match kind {
            Kind::Draw => {
                self.board.frozen = MaybeCard::NONE;
                let card = self.board.stock.pop();
                self.board.add_to_hand(player, card);
                self.end_turn(false);
            }
            Kind::Pass => {
                self.board.frozen = MaybeCard::NONE;
                self.board.passes = passes + 1;
                self.end_turn(self.board.passes == self.rules.stalemate_passes());
            }
            Kind::Points => {
                self.pick_up(card);
                self.board.add_points(player, card);
                self.end_turn(self.at_goal(player));
            }
            Kind::Permanent => {
                self.pick_up(card);
                self.board.add_permanent(player, card);
                self.end_turn(self.at_goal(player));
            }
            Kind::Scuttle => {
                self.pick_up(card);
                self.board.take_out_of_play(player.opponent(), target);
                self.board.scrap |= CardSet::of(card) | CardSet::of(target);
                self.end_turn(false);
            }
            Kind::Jack => {
                self.pick_up(card);
                // A forced Jack gives a card to the opponent.
                let taker = self.board.controller(target).opponent();
                self.board.add_jack(taker, card, target);
                self.end_turn(self.at_goal(taker));
            }
            Kind::OneOff => self.open_chain(mv),
            Kind::OneOffAt => {
                self.open_chain(mv);
                if self.rules.masks.aim_twice.contains(card) {
                    self.board.prompt = Some(Prompt::SecondTarget);
                }
            }
            Kind::Counter => {
                self.board.take_from_hand(card);
                self.board.counters |= 1 << card.suit().index();
            }
            Kind::Resolve => self.resolve(),
            Kind::Take => match self.prompt() {
                Some(Prompt::SecondTarget) => {
                    self.board.second_target = MaybeCard::new(card);
                    self.board.prompt = Some(Prompt::Respond);
                }
                _ => self.take(card),
            },
            Kind::Discard => self.discard(card),
            Kind::Return => self.return_to_stock(card),
        }
    }

    #[inline(always)]
    fn open_chain(&mut self, oneoff: Move) {
        self.pick_up(oneoff.card_field());
        self.board.oneoff = oneoff;
        self.board.prompt = Some(Prompt::Respond);
    }

    /// Lifts the card that the player on turn plays, from the hand or from the stock.
    #[inline(always)]
    fn pick_up(&mut self, card: Card) {
        if self.board.prompt == Some(Prompt::Turn) {
            self.board.take_from_hand(card);
            self.board.frozen = MaybeCard::NONE;
        } else {
            self.board.stock.pull(card);
            self.scrap_oneoff();
        }
    }

    #[inline(always)]
    fn scrap_oneoff(&mut self) {
        let oneoff = core::mem::replace(&mut self.board.oneoff, Board::NO_ONEOFF);
        self.board.scrap.insert(oneoff.card_field());
    }

    /// Passes the turn on, unless its player must first trim their hand.
    #[inline(always)]
    fn end_turn(&mut self, game_over: bool) {
        if self.must_trim() && !game_over {
            self.board.prompt = Some(Prompt::Trim);
        } else {
            self.board.turn = self.board.turn.opponent();
            self.board.prompt = (!game_over).then_some(Prompt::Turn);
        }
    }

    #[inline(always)]
    pub(crate) fn must_trim(&self) -> bool {
        matches!(self.rules.hand_limit(),
            Some(HandLimit::Trims(limit)) if self.turn().pick(self.board.hands).len() > limit.into())
    }
}

impl Position {
    /// Makes a move in place.
    ///
    /// # Errors
    /// The rule that the move breaks. The position is then as it was.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.board = self.state().apply(mv)?.board;
        Ok(())
    }
}
