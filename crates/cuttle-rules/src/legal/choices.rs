//! What each prompt allows.

use super::{Plays, Reach};
use crate::cards::CardSet;
use crate::cpu::cold_path;
use crate::moves::{Kind, Move};
use crate::rules::{Effect, HandLimit};
use crate::state::{Prompt, State};

/// The legal moves of a position, in the order in which they are listed.
pub(crate) struct Choices<'a> {
    /// The move that names no card: `draw`, `pass` or `resolve`.
    pub(super) idle: Option<Move>,
    pub(super) cards: CardChoices<'a>,
}

pub(super) enum CardChoices<'a> {
    /// Any way to play one of some cards.
    Play(Plays<'a>),
    /// One kind of move, with any of some cards.
    Pick(Kind, CardSet),
    /// Any of some Jacks from the stock, on any of their player's own point cards.
    ForcedJack { jacks: CardSet, own: CardSet },
}

impl State<'_> {
    #[inline(always)]
    pub(crate) fn choices(&self) -> Choices<'_> {
        let board = &self.board;
        // Two tests of the common prompts predict better than one jump over all of them.
        if board.prompt == Some(Prompt::Turn) {
            let hand = board.frozen.taken_from(board.hands[board.turn]);
            let plays = Plays::new(self, hand, !board.stock.is_empty());
            Choices { idle: self.draw_or_pass(), cards: CardChoices::Play(plays) }
        } else if board.prompt == Some(Prompt::Respond) {
            let cards = CardChoices::Pick(Kind::Counter, self.playable_counters());
            Choices { idle: Some(Move::RESOLVE), cards }
        } else {
            Choices { idle: None, cards: self.effect_choices() }
        }
    }

    #[inline(always)]
    fn effect_choices(&self) -> CardChoices<'_> {
        let (own_hand, other_hand) = (self.hand(self.turn()), self.hand(self.turn().opponent()));
        match self.prompt() {
            Some(Prompt::PlayFromStock) => {
                // A need is judged with the played card out of the stock.
                let cards = self.looked_at();
                let plays = Plays::new(self, cards, self.board.stock.len() > 1);
                if !plays.is_empty() {
                    CardChoices::Play(plays)
                } else if self.rules.forced_jack() && !self.points(self.turn()).is_empty() {
                    cold_path();
                    CardChoices::ForcedJack { jacks: cards, own: self.points(self.turn()) }
                } else {
                    CardChoices::Pick(Kind::Discard, cards)
                }
            }
            Some(Prompt::TakeFromScrap) => CardChoices::Pick(Kind::Take, self.takeable_scrap()),
            Some(Prompt::Discard) => CardChoices::Pick(Kind::Discard, other_hand),
            Some(Prompt::DiscardToDraw | Prompt::Trim) => {
                CardChoices::Pick(Kind::Discard, own_hand)
            }
            Some(Prompt::Return) => CardChoices::Pick(Kind::Return, self.looked_at()),
            Some(Prompt::Steal) => CardChoices::Pick(Kind::Take, other_hand),
            Some(Prompt::SecondTarget) => CardChoices::Pick(Kind::Take, self.second_targets()),
            Some(Prompt::Turn | Prompt::Respond) | None => {
                CardChoices::Pick(Kind::Discard, CardSet::EMPTY)
            }
        }
    }

    /// `pass` with an empty stock, and otherwise `draw`, unless the hand is full.
    #[inline(always)]
    fn draw_or_pass(&self) -> Option<Move> {
        let empty = self.board.stock.is_empty();
        let barred = self.room_to_draw(1) == 0 && !empty;
        (!barred).then_some(if empty { Move::PASS } else { Move::DRAW })
    }

    /// How many of `wanted` cards the hand limit lets the player on turn draw.
    #[inline(always)]
    pub(crate) fn room_to_draw(&self, wanted: u8) -> u8 {
        match self.rules.hand_limit() {
            Some(HandLimit::BarsDrawing(limit)) => {
                cold_path();
                wanted.min(limit.saturating_sub(self.turn().pick(self.board.hands).len() as u8))
            }
            _ => wanted,
        }
    }

    /// The counters that the responder holds, unless the other player's Queen stops them.
    #[inline(always)]
    fn playable_counters(&self) -> CardSet {
        let (masks, responder) = (&self.rules.masks, self.board.responder());
        let queens = self.board.layouts[responder.opponent()] & masks.stop_counters;
        (self.hand(responder) & masks.counters).only_if(queens.is_empty())
    }

    /// The targets of the one-off under way that are not in the stack of its first.
    #[inline(always)]
    fn second_targets(&self) -> CardSet {
        let (card, first) = (self.board.oneoff.card_field(), self.board.oneoff.target_field());
        Reach::new(self).of(card.into()) - self.board.stack_of(first)
    }

    /// The cards of the scrap that the one-off under way may take.
    #[inline(always)]
    pub(crate) fn takeable_scrap(&self) -> CardSet {
        let own_rank = CardSet::of_rank(self.board.oneoff.card_field().rank());
        let barred = matches!(self.effect(), Some(Effect::TakeFromScrap { own_rank: false }));
        self.scrap() - own_rank.only_if(barred)
    }
}

impl Choices<'_> {
    /// Whether `mv` is legal. Its `kind` is passed apart, so that a constant can prune the match.
    #[inline(always)]
    pub(crate) fn contains(&self, kind: Kind, mv: Move) -> bool {
        match (kind, &self.cards) {
            (Kind::Draw | Kind::Pass | Kind::Resolve, _) => self.idle == Some(mv),
            (_, CardChoices::Play(plays)) => plays.contains(kind, mv),
            (_, CardChoices::Pick(wanted, cards)) => {
                kind == *wanted && cards.contains(mv.card_field())
            }
            (_, CardChoices::ForcedJack { jacks, own }) => {
                kind == Kind::Jack
                    && jacks.contains(mv.card_field())
                    && own.contains(mv.target_field())
            }
        }
    }
}
