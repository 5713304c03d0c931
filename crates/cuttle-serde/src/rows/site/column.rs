//! The columns of the site's table. Its `p0` is our player 1.

use cuttle_rules::Player::{self, One, Two};

/// The tag that holds the site's id of a game.
pub const GAME_ID_TAG: &str = "gameId";

/// The tag that holds the day on which a game began, in UTC: `2026-08-08`.
pub const DATE_TAG: &str = "date";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    CreatedAt,
    UpdatedAt,
    Id,
    PlayedBy,
    MoveType,
    PlayedCard,
    TargetCard,
    DiscardedCards,
    Turn,
    Phase,
    Hand(Player),
    Points(Player),
    FaceCards(Player),
    Deck,
    Scrap,
    OneOff,
    OneOffTarget,
    OneOffTargetType,
    Twos,
    Resolved,
    GameId,
    RulesVersion,
}

impl Column {
    /// Every column with its name, in the order of a new table. The last is joined from `game`.
    pub(crate) const ALL: [(Column, &str); 25] = [
        (Column::CreatedAt, "createdAt"),
        (Column::UpdatedAt, "updatedAt"),
        (Column::Id, "id"),
        (Column::PlayedBy, "playedBy"),
        (Column::MoveType, "moveType"),
        (Column::PlayedCard, "playedCard"),
        (Column::TargetCard, "targetCard"),
        (Column::DiscardedCards, "discardedCards"),
        (Column::Turn, "turn"),
        (Column::Phase, "phase"),
        (Column::Hand(One), "p0Hand"),
        (Column::Hand(Two), "p1Hand"),
        (Column::Points(One), "p0Points"),
        (Column::Points(Two), "p1Points"),
        (Column::FaceCards(One), "p0FaceCards"),
        (Column::FaceCards(Two), "p1FaceCards"),
        (Column::Deck, "deck"),
        (Column::Scrap, "scrap"),
        (Column::OneOff, "oneOff"),
        (Column::OneOffTarget, "oneOffTarget"),
        (Column::OneOffTargetType, "oneOffTargetType"),
        (Column::Twos, "twos"),
        (Column::Resolved, "resolved"),
        (Column::GameId, "gameId"),
        (Column::RulesVersion, "rulesVersion"),
    ];

    /// The columns of `gamestaterow` itself.
    pub(crate) fn exported() -> impl Iterator<Item = (Column, &'static str)> {
        Column::ALL.into_iter().filter(|&(column, _)| column != Column::RulesVersion)
    }

    /// The place in [`Column::ALL`] of the column that `name` means, in any letter case and with
    /// any punctuation: `gameId`, `game_id` or `Game ID`. `likely` is tried first.
    pub(crate) fn find(name: &[u8], likely: usize) -> Option<usize> {
        if Column::ALL.get(likely).is_some_and(|(_, known)| known.as_bytes() == name) {
            return Some(likely);
        }
        Column::ALL.iter().position(|(_, known)| same_name(name, known))
    }

    pub(crate) fn name(self) -> &'static str {
        Column::ALL.iter().find(|(column, _)| *column == self).map_or("", |(_, name)| name)
    }

    pub(crate) fn is_list(self) -> bool {
        use Column::{Deck, DiscardedCards, FaceCards, Hand, Points, Scrap, Twos};
        matches!(self, DiscardedCards | Hand(_) | Points(_) | FaceCards(_) | Deck | Scrap | Twos)
    }

    /// Whether every row must have the column. The others may be null, or are not read.
    pub(crate) fn is_required(self) -> bool {
        use Column::{GameId, MoveType, Phase, PlayedBy, Turn};
        self.is_list() || matches!(self, GameId | MoveType | Phase | PlayedBy | Turn)
    }
}

/// Whether `name` is `known`, but for letter case and punctuation.
pub(crate) fn same_name(name: &[u8], known: &str) -> bool {
    let letters = name.iter().filter(|byte| byte.is_ascii_alphanumeric());
    letters.map(u8::to_ascii_lowercase).eq(known.bytes().map(|byte| byte.to_ascii_lowercase()))
}
