use core::fmt;

use crate::{CardSet, Effect, Player, State, Visibility};

/// Whose knowledge a [`View`](crate::View) or a list of events holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Viewer {
    /// One of the players.
    Player(Player),
    /// Someone who knows only what is public.
    Spectator,
}

impl Viewer {
    /// Player 1, player 2 and the spectator.
    pub const ALL: [Viewer; 3] =
        [Viewer::Player(Player::One), Viewer::Player(Player::Two), Viewer::Spectator];

    /// The place in [`Viewer::ALL`].
    pub(crate) const fn index(self) -> usize {
        match self {
            Viewer::Player(player) => player.index(),
            Viewer::Spectator => 2,
        }
    }

    /// The cards whose place `state` shows to this viewer, with nothing remembered.
    pub(crate) fn sees(self, state: &State<'_>) -> CardSet {
        let hands_open = state.rules.empty_stock_shows_hands() && state.board.stock.is_empty();
        let mut seen = state.face_up() | state.looked_at().only_if(self.sees_look(state));
        seen.extend(state.frozen());
        for holder in Player::ALL {
            let shown = match self {
                Viewer::Player(player) => player == holder || state.has_glasses(player),
                Viewer::Spectator => false,
            };
            seen |= state.hand(holder).only_if(shown || hands_open);
        }
        seen
    }

    /// Whether this viewer sees the cards of the stock that the one-off under way looks at.
    pub(crate) fn sees_look(self, state: &State<'_>) -> bool {
        match (state.effect(), self) {
            (Some(Effect::PlayFromStock { visibility: Visibility::Public, .. }), _) => true,
            (_, Viewer::Player(player)) => {
                player == state.turn()
                    || (state.rules.glasses_show_looks() && state.has_glasses(player))
            }
            (_, Viewer::Spectator) => false,
        }
    }
}

impl State<'_> {
    /// Every card that is in neither a hand nor the stock.
    pub(crate) fn face_up(&self) -> CardSet {
        let board = &self.board;
        let mut cards = board.layouts[0] | board.layouts[1] | board.jacks.in_play();
        cards.extend(self.oneoff());
        cards | board.scrap | self.counters()
    }
}

impl From<Player> for Viewer {
    fn from(player: Player) -> Viewer {
        Viewer::Player(player)
    }
}

/// `1`, `2` or `spectator`.
impl fmt::Display for Viewer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Viewer::Player(player) => player.fmt(f),
            Viewer::Spectator => f.pad("spectator"),
        }
    }
}
