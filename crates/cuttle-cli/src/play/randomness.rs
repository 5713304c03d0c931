//! Where the deal, chance and the bot get their randomness.

use anyhow::Result;
use cuttle_ai::derive_seed;
use cuttle_rules::{Card, Game, Rules, State};

use crate::arguments::system_seed;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Randomness {
    /// Every number comes from the system, so nothing that was seen foretells the next.
    Fresh,
    /// Every number follows from this seed and the move's number, so that an undo or a resumed
    /// game meets the same luck again.
    Seeded(u64),
}

impl Randomness {
    pub(crate) fn deal(self, rules: &Rules) -> Result<Game> {
        Ok(Game::new(match self {
            Randomness::Fresh => State::deal_secure(rules)?,
            Randomness::Seeded(seed) => State::deal(rules, seed),
        }))
    }

    pub(crate) fn deal_for_many(
        self,
        rules: &'static cuttle_multiplayer::Rules,
    ) -> Result<cuttle_multiplayer::State> {
        Ok(match self {
            Randomness::Fresh => cuttle_multiplayer::State::deal_secure(rules)?,
            Randomness::Seeded(seed) => cuttle_multiplayer::State::deal(rules, seed),
        })
    }

    pub(crate) fn deck(self) -> Result<[Card; Card::COUNT]> {
        let mut deck = Card::ALL;
        self.shuffle(&mut deck).map(|()| deck)
    }

    pub(super) fn shuffle<T>(self, cards: &mut [T]) -> Result<()> {
        for last in (1..cards.len()).rev() {
            let number = match self {
                Randomness::Fresh => system_seed()?,
                Randomness::Seeded(seed) => derive_seed(!seed, last as u64),
            };
            cards.swap(last, below(number, last + 1));
        }
        Ok(())
    }

    /// The index of one of so many seats.
    pub(crate) fn seat(self, seats: usize) -> Result<usize> {
        Ok(below(self.number(u64::MAX)?, seats))
    }

    /// The number behind the next move of `game`.
    pub(super) fn for_move(self, game: &Game) -> Result<u64> {
        self.number(game.moves().len() as u64)
    }

    pub(super) fn for_next_game(self) -> Randomness {
        match self {
            Randomness::Fresh => Randomness::Fresh,
            Randomness::Seeded(seed) => Randomness::Seeded(seed.wrapping_add(1)),
        }
    }

    pub(super) fn number(self, purpose: u64) -> Result<u64> {
        match self {
            Randomness::Fresh => system_seed(),
            Randomness::Seeded(seed) => Ok(derive_seed(seed, purpose)),
        }
    }
}

/// A uniform `number` as one of `count` choices. The bias is below one in 10¹⁷.
pub(super) fn below(number: u64, count: usize) -> usize {
    (number % count as u64) as usize
}
