//! A game as a search imagines it: every card, and what each player knows and has been seen to do.

mod history;
#[cfg(test)]
mod tests;

use cuttle_rules::{CardSet, Knowledge, Move, Player, State};

pub(crate) use history::{Histories, Play};

/// One way that a game may stand. Each player in it moves from their own knowledge.
#[derive(Clone, Copy, Debug)]
pub(crate) struct World<'r> {
    pub(crate) state: State<'r>,
    pub(crate) histories: Histories,
    /// In training, the player whose moves a frozen network makes.
    pub(crate) partner: Option<Player>,
    knowledge: Knowledge,
}

impl<'r> World<'r> {
    /// A game that starts from `state`, with nothing remembered.
    pub(crate) fn new(state: State<'r>) -> World<'r> {
        World::resume(state, Histories::default(), Knowledge::new(&state))
    }

    /// The game after some moves, which left these `histories` and this `knowledge`.
    pub(crate) fn resume(
        state: State<'r>,
        histories: Histories,
        knowledge: Knowledge,
    ) -> World<'r> {
        World { state, histories, partner: None, knowledge }
    }

    /// The cards whose place `player` knows. With no stock, those left over are in the other hand.
    #[inline]
    pub(crate) fn known(&self, player: Player) -> CardSet {
        if self.state.stock().len() == 0 { CardSet::ALL } else { self.knowledge.of(player) }
    }

    /// The cards whose place `player` has not seen.
    pub(crate) fn hidden(&self, player: Player) -> CardSet {
        !self.knowledge.of(player)
    }

    /// Makes `mv`, if it is legal.
    #[inline]
    pub(crate) fn play(&mut self, mv: Move) {
        let Some(actor) = self.state.to_move() else { return };
        let turn = self.state.turn();
        let (stock, hand) = (self.state.stock().len(), self.state.hand(turn));
        if self.knowledge.play(&mut self.state, mv).is_ok() {
            self.histories.note(actor, mv);
            if self.state.stock().len() < stock {
                self.histories.drew(turn, (self.state.hand(turn) - hand).len() as u8);
            }
        }
    }
}
