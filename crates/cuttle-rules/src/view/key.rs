use super::{Ending, View};
use crate::cards::{Card, CardSet, Player};
use crate::state::{Phase, mix};

impl View {
    /// A hash of what the view shows, to look up information sets by.
    ///
    /// Equal views have equal keys, whatever led to them, on every machine and in every release.
    /// The rule set is not part of it.
    #[must_use]
    pub fn key(&self) -> u64 {
        let mut key = 0;
        let mut add = |word: u64| key = mix(key ^ word).wrapping_add(1);
        let card = |card: Option<Card>| card.map_or(0, |card| card.0 + 1);
        for player in Player::ALL {
            add(self.hand(player).bits() | (self.hand_size(player) as u64) << Card::COUNT);
            add(self.points(player).bits());
            add(self.permanents(player).bits());
        }
        add(self.scrap().bits() | (self.stock().len() as u64) << Card::COUNT);
        for jack in CardSet::JACKS {
            let host = self.board.jacks.host(jack);
            let level = host.and_then(|host| self.jacks_on(host).position(|other| other == jack));
            add(u64::from(card(host)) << 8 | level.unwrap_or(0) as u64);
        }
        let phase = match self.phase() {
            Phase::Main => 0,
            Phase::Respond => 1,
            Phase::Choose => 2,
            Phase::Trim => 3,
        };
        let declared = match self.ending() {
            Some(Ending::Agreed) => 1,
            Some(Ending::Conceded(player)) => 2 + player.index() as u8,
            Some(Ending::Timeout(player)) => 4 + player.index() as u8,
            Some(Ending::Goal(_) | Ending::Passes) | None => 0,
        };
        add(self.counters().bits() | (self.viewer().index() as u64) << Card::COUNT);
        add(u64::from_le_bytes([
            self.turn().index() as u8,
            phase,
            declared,
            self.passes(),
            self.discards_left(),
            card(self.frozen()),
            card(self.oneoff()),
            card(self.target()),
        ]));
        if let Some(second) = self.second_target() {
            add(u64::from(card(Some(second))) << 16);
        }
        for (depth, known) in self.stock().enumerate().filter(|(_, card)| card.is_some()) {
            add((depth as u64) << 8 | u64::from(card(known)));
        }
        key
    }
}
