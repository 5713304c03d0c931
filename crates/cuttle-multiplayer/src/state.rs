//! A position, and what can be asked of it.

use core::fmt;

use cuttle_rules::{Phase, Prompt, Rank};

use crate::cards::{Card, CardSet};
use crate::moves::Move;
use crate::player::Player;
use crate::rules::Rules;
use crate::stacks::{Covers, Stack};

/// A position, with every card known. It is always valid, and a move gives a new one.
///
/// Never send it to a player: they get a [`View`](crate::View).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) rules: &'static Rules,
    pub(crate) hands: [CardSet; 4],
    /// The bottom cards of the stacks that each player controls.
    pub(crate) points: [CardSet; 4],
    pub(crate) permanents: [CardSet; 4],
    /// What each player's `points` add up to.
    pub(crate) totals: [u8; 4],
    pub(crate) covers: Covers,
    pub(crate) scrap: CardSet,
    pub(crate) stock: Stock,
    pub(crate) frozen: CardSet,
    pub(crate) passes: u8,
    pub(crate) turn: Player,
    pub(crate) step: Step,
}

/// What the game waits for. A card that is under way is held here, in no zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    Turn,
    Respond(Chain),
    TakeFromScrap { three: Card },
    Discard { four: Card, seat: Player, left: u8 },
    DiscardToDraw { five: Card },
    PlayFromStock { seven: Card },
    Trim,
    Over(Outcome),
}

/// An open counter chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Chain {
    /// The one-off or the Royal that opened it.
    pub(crate) play: Move,
    pub(crate) counters: CardSet,
    /// Who played its latest card.
    pub(crate) by: Player,
    pub(crate) asked: Player,
}

impl Chain {
    /// The rank that can counter the latest card.
    pub(crate) const fn counter_rank(&self) -> Rank {
        if self.play.is_royal() && self.counters.is_empty() { Rank::Nine } else { Rank::Two }
    }
}

/// The stock, from the bottom up. The slots past `len` are blank, so that equal stocks are equal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Stock {
    cards: [Card; Card::COUNT],
    len: u8,
}

impl Stock {
    const BLANK: Card = Card(0);

    pub(crate) fn push(&mut self, card: Card) {
        self.cards[self.len()] = card;
        self.len += 1;
    }

    pub(crate) fn pop(&mut self) -> Option<Card> {
        self.len = self.len.checked_sub(1)?;
        Some(core::mem::replace(&mut self.cards[usize::from(self.len)], Stock::BLANK))
    }

    /// Takes out `card`, which is one of the top two.
    pub(crate) fn take(&mut self, card: Card) {
        if let Some(other) = self.pop().filter(|&top| top != card) {
            self.pop();
            self.push(other);
        }
    }

    pub(crate) const fn len(&self) -> usize {
        self.len as usize
    }

    pub(crate) fn bottom_up_mut(&mut self) -> &mut [Card] {
        &mut self.cards[..usize::from(self.len)]
    }
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player has reached their goal. Their [partner](Rules::partner) wins with them.
    Won(Player),
    /// Nobody has won.
    Stalemate,
}

impl Outcome {
    /// The player at their goal, unless it is a stalemate.
    #[must_use]
    pub const fn winner(self) -> Option<Player> {
        match self {
            Outcome::Won(player) => Some(player),
            Outcome::Stalemate => None,
        }
    }
}

/// Who is to move, or else how the game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The game waits for this player.
    ToMove(Player),
    /// The game is over.
    Over(Outcome),
}

impl State {
    /// No card anywhere. It is no valid position until all are placed.
    pub(crate) const fn blank(rules: &'static Rules) -> State {
        State {
            rules,
            hands: [CardSet::EMPTY; 4],
            points: [CardSet::EMPTY; 4],
            permanents: [CardSet::EMPTY; 4],
            totals: [0; 4],
            covers: Covers::NONE,
            scrap: CardSet::EMPTY,
            stock: Stock { cards: [Stock::BLANK; Card::COUNT], len: 0 },
            frozen: CardSet::EMPTY,
            passes: 0,
            turn: Player::One,
            step: Step::Turn,
        }
    }

    /// The rule set.
    #[must_use]
    pub const fn rules(&self) -> &'static Rules {
        self.rules
    }

    /// Whose turn it is. It stays the same while others answer or discard.
    #[must_use]
    pub const fn turn(&self) -> Player {
        self.turn
    }

    /// Who is to move, or else how the game came out.
    #[inline]
    #[must_use]
    pub const fn status(&self) -> Status {
        match self.step {
            Step::Over(outcome) => Status::Over(outcome),
            Step::Respond(Chain { asked: seat, .. }) | Step::Discard { seat, .. } => {
                Status::ToMove(seat)
            }
            _ => Status::ToMove(self.turn),
        }
    }

    /// Who is to move, unless the game is over.
    #[must_use]
    pub const fn to_move(&self) -> Option<Player> {
        if let Status::ToMove(player) = self.status() { Some(player) } else { None }
    }

    /// The result, once the game is over.
    #[must_use]
    pub const fn outcome(&self) -> Option<Outcome> {
        if let Step::Over(outcome) = self.step { Some(outcome) } else { None }
    }

    /// What the next move is for, unless the game is over.
    #[must_use]
    pub const fn prompt(&self) -> Option<Prompt> {
        Some(match self.step {
            Step::Turn => Prompt::Turn,
            Step::Respond(_) => Prompt::Respond,
            Step::TakeFromScrap { .. } => Prompt::TakeFromScrap,
            Step::Discard { .. } => Prompt::Discard,
            Step::DiscardToDraw { .. } => Prompt::DiscardToDraw,
            Step::PlayFromStock { .. } => Prompt::PlayFromStock,
            Step::Trim => Prompt::Trim,
            Step::Over(_) => return None,
        })
    }

    /// The part of the turn that the game is in.
    #[must_use]
    pub fn phase(&self) -> Phase {
        self.prompt().map_or(Phase::Main, Prompt::phase)
    }

    /// The cards that `player` holds, the frozen ones too.
    #[must_use]
    pub const fn hand(&self, player: Player) -> CardSet {
        self.hands[player.index()]
    }

    /// The point cards that `player` controls, without the Jacks and Jokers on them.
    #[must_use]
    pub const fn points(&self, player: Player) -> CardSet {
        self.points[player.index()]
    }

    /// The glasses, Queens and Kings that `player` controls, without the Jokers on them.
    #[must_use]
    pub const fn permanents(&self, player: Player) -> CardSet {
        self.permanents[player.index()]
    }

    /// The stack that holds `card`. A card in no stack is alone in its own.
    #[must_use]
    pub fn stack(&self, card: Card) -> Stack {
        self.covers.stack(self.covers.bottom(card))
    }

    /// Who controls `card`, if it is in play.
    #[must_use]
    pub fn controller(&self, card: Card) -> Option<Player> {
        let bottom = self.covers.bottom(card);
        Player::ALL.into_iter().find(|&player| self.layout(player).contains(bottom))
    }

    /// What the point cards of `player` add up to.
    #[must_use]
    pub const fn total(&self, player: Player) -> u8 {
        self.totals[player.index()]
    }

    /// The points that `player` needs, with their Kings.
    #[inline]
    #[must_use]
    pub fn goal(&self, player: Player) -> u8 {
        self.rules.goals()[self.permanents[player].only(Rank::King).len()]
    }

    /// The scrap.
    #[must_use]
    pub const fn scrap(&self) -> CardSet {
        self.scrap
    }

    /// The stock, from the top down.
    pub fn stock(&self) -> impl ExactSizeIterator<Item = Card> + Clone {
        self.stock.cards[..self.stock.len()].iter().rev().copied()
    }

    /// The cards of the stock that a 7 shows.
    #[must_use]
    pub fn looked_at(&self) -> CardSet {
        let count = if matches!(self.step, Step::PlayFromStock { .. }) { 2 } else { 0 };
        self.stock().take(count).collect()
    }

    /// How many passes in a row there have been.
    #[must_use]
    pub const fn passes(&self) -> u8 {
        self.passes
    }

    /// The cards that a 9 has returned, and that have not yet thawed.
    #[must_use]
    pub const fn frozen(&self) -> CardSet {
        self.frozen
    }

    /// The one-off or the Royal under way.
    #[must_use]
    pub const fn oneoff(&self) -> Option<Card> {
        match self.step {
            Step::Respond(chain) => chain.play.card(),
            Step::TakeFromScrap { three: card } | Step::Discard { four: card, .. } => Some(card),
            Step::DiscardToDraw { five: card } | Step::PlayFromStock { seven: card } => Some(card),
            Step::Turn | Step::Trim | Step::Over(_) => None,
        }
    }

    /// What the move that opened the counter chain aims at.
    #[must_use]
    pub fn target(&self) -> Option<Card> {
        self.chain()?.play.target()
    }

    /// The seat that the move under way names.
    #[must_use]
    pub fn seat(&self) -> Option<Player> {
        if let Step::Discard { seat, .. } = self.step {
            Some(seat)
        } else {
            self.chain()?.play.seat()
        }
    }

    /// The counters of the open chain.
    #[must_use]
    pub fn counters(&self) -> CardSet {
        self.chain().map_or(CardSet::EMPTY, |chain| chain.counters)
    }

    /// Who played the latest counter of the open chain.
    #[must_use]
    pub fn countered_by(&self) -> Option<Player> {
        self.chain().filter(|chain| !chain.counters.is_empty()).map(|chain| chain.by)
    }

    /// How many cards a 4 has yet to take.
    #[must_use]
    pub const fn discards_left(&self) -> u8 {
        if let Step::Discard { left, .. } = self.step { left } else { 0 }
    }

    pub(crate) const fn chain(&self) -> Option<Chain> {
        if let Step::Respond(chain) = self.step { Some(chain) } else { None }
    }

    /// The bottom cards of all that `player` controls.
    pub(crate) fn layout(&self, player: Player) -> CardSet {
        self.points[player] | self.permanents[player]
    }

    pub(crate) fn queens(&self, player: Player) -> CardSet {
        self.permanents[player].only(Rank::Queen)
    }
}

/// The position in the notation.
impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
