//! The site's names for actions, and its numbers for phases.

use cuttle_rules::{Action, Move, Phase, Player, Prompt, Rank, State};

macro_rules! move_types {
    ($($Variant:ident = $name:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum MoveType {
            $($Variant,)+
        }

        impl MoveType {
            pub(crate) fn name(self) -> &'static str {
                match self { $(MoveType::$Variant => $name,)+ }
            }

            pub(crate) fn named(name: &[u8]) -> Option<MoveType> {
                $(if name.eq_ignore_ascii_case($name.as_bytes()) { return Some(MoveType::$Variant) })+
                None
            }
        }
    };
}

move_types! {
    Deal = "deal",
    Draw = "draw",
    Pass = "pass",
    Points = "points",
    FaceCard = "faceCard",
    Scuttle = "scuttle",
    Jack = "jack",
    OneOff = "oneOff",
    Counter = "counter",
    Fizzle = "fizzle",
    Resolve = "resolve",
    ResolveThree = "resolveThree",
    ResolveFour = "resolveFour",
    ResolveFive = "resolveFive",
    DiscardToHandLimit = "discardToHandLimit",
    SevenPoints = "sevenPoints",
    SevenFaceCard = "sevenFaceCard",
    SevenScuttle = "sevenScuttle",
    SevenJack = "sevenJack",
    SevenOneOff = "sevenOneOff",
    SevenDiscard = "sevenDiscard",
    StalemateRequest = "stalemateRequest",
    StalemateReject = "stalemateReject",
    StalemateAccept = "stalemateAccept",
    Concede = "concede",
    LoadFixture = "loadFixture",
}

impl MoveType {
    /// Whether a row of this type can be the first of its game.
    pub(crate) fn starts_game(self) -> bool {
        matches!(self, MoveType::Deal | MoveType::LoadFixture)
    }

    /// What the site calls `mv`, which is legal in `state`.
    pub(crate) fn of(state: &State<'_>, mv: Move) -> MoveType {
        let seven = state.prompt() == Some(Prompt::PlayFromStock);
        let either = |from_hand, from_stock| if seven { from_stock } else { from_hand };
        match (mv.action(), state.prompt()) {
            (Action::Draw, _) => MoveType::Draw,
            (Action::Pass, _) => MoveType::Pass,
            (Action::Points { .. }, _) => either(MoveType::Points, MoveType::SevenPoints),
            (Action::Permanent { .. }, _) => either(MoveType::FaceCard, MoveType::SevenFaceCard),
            (Action::Scuttle { .. }, _) => either(MoveType::Scuttle, MoveType::SevenScuttle),
            (Action::Jack { .. }, _) => either(MoveType::Jack, MoveType::SevenJack),
            (Action::Counter { .. }, _) => MoveType::Counter,
            (Action::Resolve, _) if state.counters().len() % 2 == 1 => MoveType::Fizzle,
            (Action::Resolve, _) => MoveType::Resolve,
            (Action::Take { .. }, _) => MoveType::ResolveThree,
            (_, Some(Prompt::Discard)) => MoveType::ResolveFour,
            (_, Some(Prompt::DiscardToDraw)) => MoveType::ResolveFive,
            (_, Some(Prompt::Trim)) => MoveType::DiscardToHandLimit,
            (Action::Discard { .. }, _) => MoveType::SevenDiscard,
            _ => either(MoveType::OneOff, MoveType::SevenOneOff),
        }
    }
}

pub(crate) const PHASE_OFFER: i8 = -1;
pub(crate) const PHASE_MAIN: i8 = 1;
pub(crate) const PHASE_RESPOND: i8 = 2;
pub(crate) const PHASE_FIVE: i8 = 5;
pub(crate) const PHASE_TRIM: i8 = 6;

/// The site's number for the phase of `state`. A one-off that waits for a choice gives its rank.
pub(crate) fn phase_of(state: &State<'_>) -> i8 {
    match (state.phase(), state.oneoff()) {
        (Phase::Respond, _) => PHASE_RESPOND,
        (Phase::Trim, _) => PHASE_TRIM,
        (_, Some(oneoff)) => oneoff.rank().points() as i8,
        (_, None) => PHASE_MAIN,
    }
}

/// Whether `mv` resolves a 5 whose player has no card to discard. We draw at once, and the site
/// takes a second row, `resolveFive`.
pub(crate) fn takes_two_rows(state: &State<'_>, mv: Move) -> bool {
    state.oneoff().is_some_and(|card| card.rank() == Rank::Five)
        && MoveType::of(state, mv) == MoveType::Resolve
        && state.hand(state.turn()).is_empty()
}

/// Who makes the next move. The site's rules have no moves of chance.
pub(crate) fn mover(state: &State<'_>) -> Player {
    match state.to_move() {
        Some(cuttle_rules::Actor::Player(player)) => player,
        _ => state.turn(),
    }
}
