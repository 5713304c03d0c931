//! The enums that are one fixed word each, or else one fixed byte.

use super::{Coded, codes, text_or_code};
use crate::cards::Player::{One, Two};
use crate::cards::{Actor, Suit};
use crate::notation::ParseError;
use crate::referee::{OfferKind, OfferState};
use crate::state::{Outcome, Phase, Prompt, Status};
use crate::view::Ending;

/// Implements serde from a list of words.
macro_rules! words {
    ($Type:ident, $expected:literal, $($code:literal $word:literal ($($value:tt)+))+) => {
        codes!($Type, $expected, $($code ($($value)+))+);
        text_or_code!($Type, |value| match value { $($($value)+ => $word,)+ }, |text| {
            $(if text.trim().eq_ignore_ascii_case($word) { return Ok($($value)+) })+
            Err(ParseError::unexpected(text, $expected))
        });
        #[cfg(feature = "schemars1")]
        super::schema::schema!($Type, { "type": "string", "enum": [$($word),+] });
    };
}

words! { Suit, "a suit (one of CDHS)",
    0 "C" (Suit::Clubs)
    1 "D" (Suit::Diamonds)
    2 "H" (Suit::Hearts)
    3 "S" (Suit::Spades)
}

words! { Phase, "a phase (main, respond, choose or trim)",
    0 "main" (Phase::Main)
    1 "respond" (Phase::Respond)
    2 "choose" (Phase::Choose)
    3 "trim" (Phase::Trim)
}

words! { Prompt, "a prompt",
    0 "turn" (Prompt::Turn)
    1 "respond" (Prompt::Respond)
    2 "playFromStock" (Prompt::PlayFromStock)
    3 "takeFromScrap" (Prompt::TakeFromScrap)
    4 "discard" (Prompt::Discard)
    5 "discardToDraw" (Prompt::DiscardToDraw)
    6 "return" (Prompt::Return)
    7 "steal" (Prompt::Steal)
    8 "trim" (Prompt::Trim)
    9 "secondTarget" (Prompt::SecondTarget)
}

words! { Outcome, "an outcome (won 1, won 2 or stalemate)",
    1 "won 1" (Outcome::Won(One))
    2 "won 2" (Outcome::Won(Two))
    3 "stalemate" (Outcome::Stalemate)
}

words! { Ending,
    "an ending (won 1, won 2, stalemate, conceded by 1 or 2, timeout by 1 or 2, or agreed stalemate)",
    1 "won 1" (Ending::Goal(One))
    2 "won 2" (Ending::Goal(Two))
    3 "stalemate" (Ending::Passes)
    4 "conceded by 1" (Ending::Conceded(One))
    5 "conceded by 2" (Ending::Conceded(Two))
    6 "agreed stalemate" (Ending::Agreed)
    7 "timeout by 1" (Ending::Timeout(One))
    8 "timeout by 2" (Ending::Timeout(Two))
}

words! { OfferKind, "an offer (stalemate or takeback)",
    0 "stalemate" (OfferKind::Stalemate)
    1 "takeback" (OfferKind::Takeback)
}

words! { OfferState, "the state of an offer (open, declined or lapsed)",
    0 "open" (OfferState::Open)
    1 "declined" (OfferState::Declined)
    2 "lapsed" (OfferState::Lapsed)
}

words! { Status, "a status (move 1, move 2, chance, won 1, won 2 or stalemate)",
    1 "won 1" (Status::Over(Outcome::Won(One)))
    2 "won 2" (Status::Over(Outcome::Won(Two)))
    3 "stalemate" (Status::Over(Outcome::Stalemate))
    16 "chance" (Status::ToMove(Actor::Chance))
    17 "move 1" (Status::ToMove(Actor::Player(One)))
    18 "move 2" (Status::ToMove(Actor::Player(Two)))
}
