//! The code and the fields of each error. Clients rely on them, so none may ever change.

use super::Refusal;
use crate::game::{Game, GameError};
use crate::guess::OddsError;
use crate::legal::MoveError;
use crate::notation::{MAX_TEXT_LEN, ParseError};
use crate::random::RandomnessError;
use crate::referee::{Referee, RefereeError};
use crate::rules::{Need, RulesError, Targets};
use crate::setup::SetupError;
use crate::state::Prompt;
use crate::view::ViewError;

impl From<&MoveError> for Refusal {
    fn from(error: &MoveError) -> Refusal {
        use MoveError as E;
        let code = |code| Refusal::new(code, error);
        match *error {
            E::GameOver => code("move.gameOver"),
            E::WrongPhase { mv, prompt } => {
                code("move.wrongPhase").with("move", mv).with("prompt", prompt_word(prompt))
            }
            E::StockEmpty => code("move.stockEmpty"),
            E::StockNotEmpty => code("move.stockNotEmpty"),
            E::HandFull { limit } => code("move.handFull").with("limit", limit),
            E::NotHeld { card, holder } => {
                code("move.notHeld").with("card", card).with("holder", holder)
            }
            E::NotLookedAt { card } => code("move.notLookedAt").with("card", card),
            E::NotInScrap { card } => code("move.notInScrap").with("card", card),
            E::Frozen { card } => code("move.frozen").with("card", card),
            E::NotANumber { card } => code("move.notANumber").with("card", card),
            E::NotAPermanent { card } => code("move.notAPermanent").with("card", card),
            E::NotAJack { card } => code("move.notAJack").with("card", card),
            E::NoEffect { card } => code("move.noEffect").with("card", card),
            E::NotACounter { card, counter } => {
                let refusal = code("move.notACounter").with("card", card);
                counter.into_iter().fold(refusal, |refusal, rank| refusal.with("counter", rank))
            }
            E::QueenStopsCounter { queen } => code("move.queenStopsCounter").with("queen", queen),
            E::NothingToActOn { card, need } => {
                code("move.nothingToActOn").with("card", card).with("need", need_word(need))
            }
            E::TargetMissing { card } => code("move.targetMissing").with("card", card),
            E::TargetUnwanted { card } => code("move.targetUnwanted").with("card", card),
            E::NotInPlay { target } => code("move.notInPlay").with("target", target),
            E::Covered { target, top } => {
                code("move.covered").with("target", target).with("top", top)
            }
            E::OwnCard { card, target } => {
                code("move.ownCard").with("card", card).with("target", target)
            }
            E::WrongTarget { card, target, wanted } => code("move.wrongTarget")
                .with("card", card)
                .with("target", target)
                .with("wanted", targets_word(wanted)),
            E::JackOnJack { target, host } => {
                code("move.jackOnJack").with("target", target).with("host", host)
            }
            E::TooLow { card, target } => {
                code("move.tooLow").with("card", card).with("target", target)
            }
            E::Protected { target, queen } => {
                code("move.protected").with("target", target).with("queen", queen)
            }
            E::OwnRank { card } => code("move.ownRank").with("card", card),
            E::MustPlay { card } => code("move.mustPlay").with("card", card),
            E::NoSecondTarget { card } => code("move.noSecondTarget").with("card", card),
            E::SameStack { target, first } => {
                code("move.sameStack").with("target", target).with("first", first)
            }
        }
    }
}

impl From<&GameError> for Refusal {
    fn from(error: &GameError) -> Refusal {
        use GameError as E;
        let code = |code| Refusal::new(code, error);
        match *error {
            E::Illegal(error) => error.into(),
            E::NotYourMove { player, to_move } => {
                code("game.notYourMove").with("player", player).with("toMove", to_move)
            }
            E::TooManyMoves => code("game.tooManyMoves").with("limit", Game::MAX_MOVES),
            E::Spectator => code("game.spectator"),
            E::NothingToTakeBack { player } => {
                code("game.nothingToTakeBack").with("player", player)
            }
        }
    }
}

impl From<&RefereeError> for Refusal {
    fn from(error: &RefereeError) -> Refusal {
        use RefereeError as E;
        let code = |code| Refusal::new(code, error);
        match *error {
            E::Game(error) => error.into(),
            E::Randomness(error) => error.into(),
            E::OfferOpen { by, kind } => {
                code("referee.offerOpen").with("by", by).with("kind", kind)
            }
            E::NoOffer { kind } => code("referee.noOffer").with("kind", kind),
            E::JustDeclined { kind } => code("referee.justDeclined").with("kind", kind),
            E::TooManyOffers { kind } => {
                code("referee.tooManyOffers").with("kind", kind).with("limit", Referee::MAX_OFFERS)
            }
            E::ChanceToMove => code("referee.chanceToMove"),
            E::ImpossibleOffers => code("referee.impossibleOffers"),
        }
    }
}

impl From<&RandomnessError> for Refusal {
    fn from(error: &RandomnessError) -> Refusal {
        Refusal::new("system.noRandomness", error)
    }
}

impl From<&OddsError> for Refusal {
    fn from(error: &OddsError) -> Refusal {
        let code = |code| Refusal::new(code, error);
        match *error {
            OddsError::OutOfRange { card } => code("odds.outOfRange").with("card", card),
            OddsError::TooFewCards { places, cards } => {
                code("odds.tooFewCards").with("places", places).with("cards", cards)
            }
        }
    }
}

impl From<&ParseError> for Refusal {
    fn from(error: &ParseError) -> Refusal {
        use ParseError as E;
        let code = |code| Refusal::new(code, error);
        match *error {
            E::TooLong => code("text.tooLong").with("limit", MAX_TEXT_LEN),
            E::Unexpected { ref text, expected, .. } => {
                code("text.unexpected").with("text", &**text).with("expected", expected)
            }
            E::RepeatedCard { card } => code("text.repeatedCard").with("card", card),
            E::Arguments { verb, .. } => code("text.arguments").with("verb", verb),
            E::RepeatedField { field } => code("text.repeatedField").with("field", field),
            E::InField { field, ref cause } => {
                code("text.inField").with("field", field).caused_by(&**cause)
            }
            E::UnknownRules { ref name } => code("text.unknownRules").with("name", &**name),
            E::Invalid(ref error) => error.into(),
        }
    }
}

impl From<&SetupError> for Refusal {
    fn from(error: &SetupError) -> Refusal {
        use SetupError as E;
        let code = |code| Refusal::new(code, error);
        match *error {
            E::OtherRules { ref named, ref given } => {
                code("position.otherRules").with("named", &**named).with("given", &**given)
            }
            E::Repeated { card, first, second } => code("position.repeated")
                .with("card", card)
                .with("first", first)
                .with("second", second),
            E::Missing { cards } => code("position.missing").with("cards", cards),
            E::RepeatedInDeck { card } => code("position.repeatedInDeck").with("card", card),
            E::MissingFromDeck { cards } => code("position.missingFromDeck").with("cards", cards),
            E::WrongRank { field, card } => {
                code("position.wrongRank").with("field", field).with("card", card)
            }
            E::NotAJack { field, card } => {
                code("position.notAJack").with("field", field).with("card", card)
            }
            E::JackOnPermanent { field, jack, host } => code("position.jackOnPermanent")
                .with("field", field)
                .with("jack", jack)
                .with("host", host),
            E::TwoWinners => code("position.twoWinners"),
            E::OverOutsideMain { phase } => code("position.overOutsideMain").with("phase", phase),
            E::TooManyPasses { limit } => code("position.tooManyPasses").with("limit", limit),
            E::ImpossiblePass => code("position.impossiblePass"),
            E::Unwanted { field, phase } => {
                code("position.unwanted").with("field", field).with("phase", phase)
            }
            E::Needed { field, phase } => {
                code("position.needed").with("field", field).with("phase", phase)
            }
            E::Unplayable { field, reason } => {
                code("position.unplayable").with("field", field).caused_by(reason)
            }
            E::NothingToChoose { card } => code("position.nothingToChoose").with("card", card),
            E::DiscardsLeft { min, max } => {
                code("position.discardsLeft").with("min", min).with("max", max)
            }
            E::NeverFrozen { card } => code("position.neverFrozen").with("card", card),
            E::FrozenElsewhere { card, holder } => {
                code("position.frozenElsewhere").with("card", card).with("holder", holder)
            }
            E::NothingToTrim => code("position.nothingToTrim"),
            E::TargetCount { card, count } => {
                code("position.targetCount").with("card", card).with("count", count)
            }
        }
    }
}

impl From<&ViewError> for Refusal {
    fn from(error: &ViewError) -> Refusal {
        use ViewError as E;
        let code = |code| Refusal::new(code, error);
        match *error {
            E::Invalid(ref error) => error.into(),
            E::StockInSetup => code("view.stockInSetup"),
            E::HandSize { player } => code("view.handSize").with("player", player),
            E::HiddenCount { places, cards } => {
                code("view.hiddenCount").with("places", places).with("cards", cards)
            }
            E::HidesVisibleCard { field } => code("view.hidesVisibleCard").with("field", field),
            E::WrongEnding { ending } => code("view.wrongEnding").with("ending", ending),
        }
    }
}

impl From<&RulesError> for Refusal {
    fn from(error: &RulesError) -> Refusal {
        use RulesError as E;
        let code = |code| Refusal::new(code, error);
        match *error {
            E::Name => code("rules.name"),
            E::FaceCardEffect { rank } => code("rules.faceCardEffect").with("rank", rank),
            E::FaceCardCounter { rank } => code("rules.faceCardCounter").with("rank", rank),
            E::Count { rank, min } => code("rules.count").with("rank", rank).with("min", min),
            E::DownTo { rank } => code("rules.downTo").with("rank", rank),
            E::FreezesOwnCard { rank } => code("rules.freezesOwnCard").with("rank", rank),
            E::Goal => code("rules.goal"),
            E::RisingGoals => code("rules.risingGoals"),
            E::Deal => code("rules.deal"),
            E::StalematePasses => code("rules.stalematePasses"),
            E::HandLimit => code("rules.handLimit"),
            E::StuckHand { min } => code("rules.stuckHand").with("min", min),
            E::HeadStart => code("rules.headStart"),
            E::TargetCount { rank } => code("rules.targetCount").with("rank", rank),
            E::FreezesTwoCards { rank } => code("rules.freezesTwoCards").with("rank", rank),
            E::TwoWinners { rank } => code("rules.twoWinners").with("rank", rank),
        }
    }
}

macro_rules! by_value {
    ($($Error:ty),+) => {$(
        impl From<$Error> for Refusal {
            fn from(error: $Error) -> Refusal {
                Refusal::from(&error)
            }
        }
    )+};
}

by_value!(MoveError, GameError, ParseError, SetupError, ViewError, RulesError);
by_value!(RefereeError, RandomnessError, OddsError);

/// As in a stored view.
const fn prompt_word(prompt: Prompt) -> &'static str {
    match prompt {
        Prompt::Turn => "turn",
        Prompt::Respond => "respond",
        Prompt::PlayFromStock => "playFromStock",
        Prompt::TakeFromScrap => "takeFromScrap",
        Prompt::Discard => "discard",
        Prompt::DiscardToDraw => "discardToDraw",
        Prompt::Return => "return",
        Prompt::Steal => "steal",
        Prompt::Trim => "trim",
        Prompt::SecondTarget => "secondTarget",
    }
}

const fn need_word(need: Need) -> &'static str {
    match need {
        Need::Target => "target",
        Need::Scrap => "scrap",
        Need::OtherRankInScrap => "otherRankInScrap",
        Need::OpponentsHand => "opponentsHand",
        Need::Stock => "stock",
    }
}

const fn targets_word(targets: Targets) -> &'static str {
    match targets {
        Targets::Permanents => "permanents",
        Targets::Points => "points",
        Targets::Any => "any",
    }
}
