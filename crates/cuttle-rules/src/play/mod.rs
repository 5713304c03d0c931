//! What a move does.

mod effects;
mod layout;
mod perft;
mod playout;

use crate::moves::Kind;
use crate::state::{Board, Frozen};
use crate::{Card, CardSet, HandLimit, Move, MoveError, Prompt, State};

impl<'r> State<'r> {
    /// The state after `mv`. This one is left as it was.
    ///
    /// # Errors
    /// The rule that `mv` breaks, if it is not among the [legal moves](State::legal_moves).
    #[inline(always)]
    pub fn apply(&self, mv: Move) -> Result<State<'r>, MoveError> {
        if !self.is_legal(mv) {
            return Err(self.explain(mv));
        }
        // Moving within the result spares a second copy of the state.
        let mut result = Ok(*self);
        if let Ok(next) = &mut result {
            next.play(mv);
        }
        result
    }

    /// Makes a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn play(&mut self, mv: Move) {
        let (card, target, player) = (mv.card_field(), mv.target_field(), self.turn());
        let passes = core::mem::take(&mut self.board.passes);
        match mv.kind() {
            Kind::Draw => {
                self.board.frozen = Frozen::NONE;
                self.board.hands[player] |= self.board.stock.pop();
                self.end_turn(false);
            }
            Kind::Pass => {
                self.board.frozen = Frozen::NONE;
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
                self.board.add_jack(player, card, target);
                self.end_turn(self.at_goal(player));
            }
            Kind::OneOff | Kind::OneOffAt => {
                self.pick_up(card);
                self.board.oneoff = mv;
                self.board.prompt = Some(Prompt::Respond);
            }
            Kind::Counter => {
                let responder = self.board.responder();
                self.board.hands[responder].remove(card);
                self.board.counters |= 1 << card.suit().index();
            }
            Kind::Resolve => self.resolve(),
            Kind::Take => self.take(card),
            Kind::Discard => self.discard(card),
            Kind::Return => self.return_to_stock(card),
        }
    }

    /// Lifts the card that the player on turn plays, from the hand or from the stock.
    #[inline(always)]
    fn pick_up(&mut self, card: Card) {
        if self.board.prompt == Some(Prompt::Turn) {
            self.board.hands[self.board.turn].remove(card);
            self.board.frozen = Frozen::NONE;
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
            Some(HandLimit::Trims(limit)) if self.hand(self.turn()).len() > limit.into())
    }
}
