//! What each move does.

use alloc::vec::Vec;

use cuttle_rules::Rank;

use crate::cards::{Card, CardSet};
use crate::error::MoveError;
use crate::moves::{Action, Move};
use crate::player::Player;
use crate::rules::Rules;
use crate::state::{Chain, Outcome, State, Step};

/// How many cards a 4 takes.
pub(crate) const FOUR_DISCARDS: usize = 2;
/// How many cards a 5 draws.
const FIVE_DRAWS: usize = 3;

impl State {
    /// The position after `mv`.
    ///
    /// # Errors
    /// The rule that `mv` breaks.
    pub fn apply(&self, mv: Move) -> Result<State, MoveError> {
        let mut next = *self;
        next.play(mv).map(|()| next)
    }

    /// As [`apply`](State::apply), in place.
    ///
    /// # Errors
    /// The rule that `mv` breaks. The position is then as it was.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.check(mv).map(|()| self.play_legal(mv))
    }

    /// Plays on until the game ends, for at most `max_moves` moves, and returns the last state.
    ///
    /// `pick` is called once a move with the number of legal moves. It returns an index into
    /// [`legal_moves`](State::legal_moves), and one past the end stops the playout there. Nothing is
    /// allocated.
    #[must_use]
    pub fn playout(&self, max_moves: u32, mut pick: impl FnMut(usize) -> usize) -> State {
        let mut state = *self;
        for _ in 0..max_moves {
            if state.outcome().is_some() {
                break;
            }
            let Some(mv) = state.nth_move(pick(state.move_count())) else { break };
            state.play_legal(mv);
        }
        state
    }

    /// Counts the sequences of exactly `depth` legal moves from here. A game that ends sooner
    /// counts nothing.
    #[must_use]
    pub fn perft(&self, depth: u32) -> u64 {
        // A work list takes the place of recursion, so that no depth can overflow the stack.
        let mut waiting = Vec::from([(*self, depth)]);
        let mut leaves = 0;
        while let Some((state, depth)) = waiting.pop() {
            match depth {
                0 => leaves += 1,
                1 => leaves += state.move_count() as u64,
                _ => waiting.extend(state.legal_moves().iter().map(|&mv| {
                    let mut child = state;
                    child.play_legal(mv);
                    (child, depth - 1)
                })),
            }
        }
        leaves
    }

    pub(crate) fn play_legal(&mut self, mv: Move) {
        let turn = self.turn;
        self.passes = if mv == Move::PASS { self.passes + 1 } else { 0 };
        match (self.step, mv.card()) {
            (Step::Turn, card) => {
                self.frozen -= self.hands[turn];
                self.hands[turn] -= CardSet::from_iter(card);
                self.begin(mv);
            }
            (Step::PlayFromStock { seven }, Some(card)) => {
                self.stock.take(card);
                self.scrap |= seven;
                self.begin(mv);
            }
            (Step::Respond(Chain { play, counters, asked, .. }), Some(card)) => {
                self.hands[asked] -= card;
                self.ask(play, counters | card, asked);
            }
            (Step::Respond(chain), None) => self.decline(chain),
            (Step::TakeFromScrap { three }, Some(card)) => {
                self.scrap -= card;
                self.hands[turn] |= card;
                self.spend(three);
            }
            (Step::Discard { four, seat, left }, Some(card)) => {
                self.discard(seat, card);
                self.ask_for_discards(four, seat, usize::from(left) - 1);
            }
            (Step::DiscardToDraw { five }, Some(card)) => {
                self.discard(turn, card);
                self.draw(FIVE_DRAWS);
                self.spend(five);
            }
            (Step::Trim, Some(card)) => {
                self.discard(turn, card);
                self.end_turn();
            }
            _ => unreachable!("{mv} is not legal"),
        }
    }

    /// A turn move or a play from a 7, whose card has left its place.
    fn begin(&mut self, mv: Move) {
        let opens_chain = match mv.0 {
            Action::OneOff { .. } | Action::OneOffAt { .. } | Action::OneOffAgainst { .. } => true,
            _ => mv.is_royal() && self.rules.nines_answer_royals,
        };
        if opens_chain { self.ask(mv, CardSet::EMPTY, self.turn) } else { self.carry_out(mv) }
    }

    /// Starts to ask the opponents of the player `by`, who played the chain's latest card.
    fn ask(&mut self, play: Move, counters: CardSet, by: Player) {
        self.step = Step::Respond(Chain { play, counters, by, asked: self.rules.after(by) });
    }

    /// The first `resolve` passes the question on, and the second ends the chain.
    fn decline(&mut self, chain: Chain) {
        let last = self.rules.before(chain.by);
        if chain.asked != last {
            self.step = Step::Respond(Chain { asked: last, ..chain });
            return;
        }
        self.scrap |= chain.counters;
        match chain.play.card().filter(|_| chain.counters.len() % 2 == 1) {
            None => self.carry_out(chain.play),
            Some(royal) if chain.play.is_royal() => {
                self.hands[self.turn] |= royal;
                self.end_turn();
            }
            Some(oneoff) => self.spend(oneoff),
        }
    }

    /// The effect of a move that nothing can stop any more.
    fn carry_out(&mut self, mv: Move) {
        let turn = self.turn;
        match mv.0 {
            Action::Draw => self.draw(1),
            Action::Points { card } => self.add_points(turn, card),
            Action::Permanent { card } => self.permanents[turn] |= card,
            Action::Scuttle { card, target } => {
                self.lift_stack(target);
                self.scrap |= CardSet::from(card) | target;
            }
            Action::Jack { card, target, seat } | Action::Joker { card, target, seat } => {
                let bottom = self.covers.bottom(target);
                let from = self.hand_over(bottom, seat.unwrap_or(turn));
                self.covers.push(card, bottom, from);
            }
            Action::OneOff { card } => return self.unaimed_oneoff(card),
            Action::OneOffAt { card, target } => {
                let controller = self.lift(target);
                if card.rank() == Some(Rank::Nine) {
                    self.hands[controller] |= target;
                    self.frozen |= target;
                } else {
                    self.scrap |= target;
                }
                self.scrap |= card;
            }
            Action::OneOffAgainst { card, seat } => {
                return self.ask_for_discards(card, seat, FOUR_DISCARDS);
            }
            Action::Discard { card } => self.scrap |= card,
            Action::Pass | Action::Resolve | Action::Counter { .. } | Action::Take { .. } => {}
        }
        self.end_turn();
    }

    fn unaimed_oneoff(&mut self, card: Card) {
        match card.rank() {
            Some(Rank::Three) => self.step = Step::TakeFromScrap { three: card },
            Some(Rank::Seven) => self.step = Step::PlayFromStock { seven: card },
            Some(Rank::Five) if self.hands[self.turn].is_empty() => {
                self.draw(FIVE_DRAWS);
                self.spend(card);
            }
            Some(Rank::Five) => self.step = Step::DiscardToDraw { five: card },
            Some(Rank::Six) => {
                self.scrap_stacks(self.permanents);
                while let Some(top) = self.covers.tops().first() {
                    self.lift(top);
                    self.scrap |= top;
                }
                self.spend(card);
            }
            _ace => {
                self.scrap_stacks(self.points);
                self.spend(card);
            }
        }
    }

    fn ask_for_discards(&mut self, four: Card, seat: Player, wanted: usize) {
        match wanted.min(self.hands[seat].len()) as u8 {
            0 => self.spend(four),
            left => self.step = Step::Discard { four, seat, left },
        }
    }

    /// Scraps a one-off that is done, which ends the turn.
    fn spend(&mut self, oneoff: Card) {
        self.scrap |= oneoff;
        self.end_turn();
    }

    /// Passes the turn on, unless its player must trim first. A finished game has no trim.
    fn end_turn(&mut self) {
        self.step = match self.result(self.turn) {
            Some(outcome) => Step::Over(outcome),
            None if self.hands[self.turn].len() > Rules::HAND_LIMIT => Step::Trim,
            None => Step::Turn,
        };
        if !matches!(self.step, Step::Trim) {
            self.turn = self.rules.after(self.turn);
        }
    }

    /// How the game stands after a turn of `player`. Of several at their goals, the first
    /// clockwise from that player wins.
    pub(crate) fn result(&self, mut player: Player) -> Option<Outcome> {
        for _ in self.rules.players() {
            if self.total(player) >= self.goal(player) {
                return Some(Outcome::Won(player));
            }
            player = self.rules.after(player);
        }
        (self.passes == self.rules.stalemate_passes()).then_some(Outcome::Stalemate)
    }

    fn draw(&mut self, count: usize) {
        self.hands[self.turn] |= (0..count).map_while(|_| self.stock.pop()).collect::<CardSet>();
    }

    fn discard(&mut self, holder: Player, card: Card) {
        self.hands[holder] -= card;
        self.frozen -= card;
        self.scrap |= card;
    }

    pub(crate) fn add_points(&mut self, player: Player, card: Card) {
        self.points[player] |= card;
        self.totals[player] += card.points();
    }

    /// Takes a bottom card out of its layout. Gives its controller, and whether it was for points.
    fn unplace(&mut self, bottom: Card) -> (Player, bool) {
        let controller = self.controller(bottom).expect("a target is in play");
        let is_points = self.points[controller].contains(bottom);
        if is_points {
            self.points[controller] -= bottom;
            self.totals[controller] -= bottom.points();
        }
        self.permanents[controller] -= bottom;
        (controller, is_points)
    }

    /// Moves the stack on `bottom` to `receiver`, and gives the seat that had it.
    fn hand_over(&mut self, bottom: Card, receiver: Player) -> Player {
        let (controller, is_points) = self.unplace(bottom);
        if is_points {
            self.add_points(receiver, bottom)
        } else {
            self.permanents[receiver] |= bottom
        }
        controller
    }

    /// Takes the top or the bottom card of a stack out of play, and gives the seat that had it.
    fn lift(&mut self, card: Card) -> Player {
        let bottom = self.covers.bottom(card);
        match (card != bottom).then(|| self.covers.pop(bottom)).flatten() {
            Some((_, previous)) => self.hand_over(bottom, previous),
            None => self.lift_stack(bottom),
        }
    }

    /// Takes `bottom` out of play and scraps all that is above it. Gives the seat that had it.
    fn lift_stack(&mut self, bottom: Card) -> Player {
        while let Some((cover, _)) = self.covers.pop(bottom) {
            self.scrap |= cover;
        }
        self.unplace(bottom).0
    }

    fn scrap_stacks(&mut self, layouts: [CardSet; 4]) {
        for bottom in CardSet::from_iter(layouts) {
            self.lift_stack(bottom);
            self.scrap |= bottom;
        }
    }
}
