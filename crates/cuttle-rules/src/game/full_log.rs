//! The events of someone who sees every card.

use alloc::vec::Vec;

use super::{Event, Game, log};
use crate::cards::CardSet;
use crate::state::State;

impl Game {
    /// All that has happened, with every card named: where each lay at the start, then
    /// [what each move did](crate::State::events). Send it to no player while the game goes on.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, Game, Move, State};
    ///
    /// let mut game = Game::new(State::parse(&CLASSIC, "stock=KS rest=stock")?);
    /// game.play(Move::DRAW)?;
    /// assert!(game.referee_events().ends_with(&game.start().events(Move::DRAW)?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn referee_events(&self) -> Vec<Event> {
        let mut events = log::opening(&self.start(), CardSet::ALL, true);
        for (past, &mv) in self.past.iter().zip(&self.moves) {
            let before = State { board: past.board, rules: self.rules() };
            events.extend(before.events(mv).into_iter().flatten());
        }
        events.extend(self.declared.map(|ending| Event::Ended { ending }));
        events
    }
}
