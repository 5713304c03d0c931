//! The two rule sets. All that differs between them is here.

use crate::player::Player::{self, Four, One, Three, Two};

/// A rule set: [`CUTTHROAT`] or [`TEAMS`].
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    name: &'static str,
    description: &'static str,
    players: &'static [Player],
    /// The two neighbours of each seat, clockwise from it.
    opponents: [[Player; 2]; 4],
    goals: [u8; 5],
    stalemate_passes: u8,
    /// A Jack or a Joker may aim at anyone's card, and names the seat that gets it.
    pub(crate) giving: bool,
    /// A permanent, a Jack or a Joker opens a counter chain, in which a 9 comes first.
    pub(crate) nines_answer_royals: bool,
}

/// Three players, each alone.
pub static CUTTHROAT: Rules = Rules {
    name: "cutthroat",
    description: "for three players, each alone, with Jokers",
    players: &[One, Two, Three],
    opponents: [[Two, Three], [Three, One], [One, Two], [One, Three]],
    goals: [14, 9, 5, 0, 0],
    stalemate_passes: 4,
    giving: false,
    nines_answer_royals: false,
};

/// Players 1 and 3 against players 2 and 4.
pub static TEAMS: Rules = Rules {
    name: "teams",
    description: "for four players in two teams, with Jokers",
    players: &Player::ALL,
    opponents: [[Two, Four], [Three, One], [Four, Two], [One, Three]],
    goals: [21, 14, 10, 5, 0],
    stalemate_passes: 5,
    giving: true,
    nines_answer_royals: true,
};

/// Both rule sets.
pub static ALL: [&Rules; 2] = [&CUTTHROAT, &TEAMS];

/// The rule set of this name, in any letter case.
#[must_use]
pub fn by_name(name: &str) -> Option<&'static Rules> {
    ALL.into_iter().find(|rules| rules.name.eq_ignore_ascii_case(name))
}

impl Rules {
    /// How many cards each player is dealt.
    pub const DEAL: usize = 5;
    /// A player who ends their own turn with more cards discards down to this many.
    pub const HAND_LIMIT: usize = 7;

    /// `cutthroat` or `teams`.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// What it is, in a few words that can follow its name.
    #[must_use]
    pub const fn description(&self) -> &'static str {
        self.description
    }

    /// The seats, in the order of their turns.
    #[must_use]
    pub const fn players(&self) -> &'static [Player] {
        self.players
    }

    /// The two opponents of `player`, clockwise from them.
    #[must_use]
    pub const fn opponents(&self, player: Player) -> [Player; 2] {
        self.opponents[player.index()]
    }

    /// Whether `other` is an opponent of `player`, and so neither that player nor their partner.
    #[inline]
    #[must_use]
    pub fn is_opponent(&self, player: Player, other: Player) -> bool {
        self.opponents(player).contains(&other)
    }

    /// The player who wins when `player` does, if there is one.
    #[must_use]
    pub fn partner(&self, player: Player) -> Option<Player> {
        let mut seats = self.players.iter().copied();
        let other = seats.find(|&other| other != player && !self.is_opponent(player, other));
        other.filter(|_| self.players.contains(&player))
    }

    /// The points that win with 0 to 4 Kings.
    #[must_use]
    pub const fn goals(&self) -> [u8; 5] {
        self.goals
    }

    /// How many passes in a row are a stalemate.
    #[must_use]
    pub const fn stalemate_passes(&self) -> u8 {
        self.stalemate_passes
    }

    /// The next seat clockwise.
    pub(crate) const fn after(&self, player: Player) -> Player {
        self.opponents(player)[0]
    }

    pub(crate) const fn before(&self, player: Player) -> Player {
        self.opponents(player)[1]
    }
}
