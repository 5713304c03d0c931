//! Which moves are legal. [`Choices`] describes them once; listing, counting, indexing and
//! checking all read that description.
//!
//! The entry points here and in `play` are not inlined in a debug build. Each is some 20 KB of code,
//! which every caller would compile again.

mod error;
mod explain;
mod plays;
mod possible;
mod reach;
mod threats;

pub use error::MoveError;

use crate::cards::CardSet;
use crate::cpu::{Avx512, BitInstructions, tuned};
use crate::moves::{Kind, Move, MoveList, Writer};
use crate::rules::{Effect, HandLimit};
use crate::state::{Prompt, State};
pub(crate) use plays::Plays;
use reach::Reach;

/// The legal moves of a position, in the order in which they are listed.
pub(crate) struct Choices<'a> {
    /// The move that names no card: `draw`, `pass` or `resolve`.
    idle: Option<Move>,
    cards: CardChoices<'a>,
}

enum CardChoices<'a> {
    /// Any way to play one of some cards.
    Play(Plays<'a>),
    /// One kind of move, with any of some cards.
    Pick(Kind, CardSet),
    /// Any of some Jacks from the stock, on any of their player's own point cards.
    ForcedJack { jacks: CardSet, own: CardSet },
}

impl State<'_> {
    /// The legal moves of whoever is [to move](State::to_move). Empty once the game is over.
    ///
    /// First comes `draw`, `pass` or `resolve`. Points, untargeted one-offs and permanents follow,
    /// each by card; then scuttles, by target and card; then Jacks and targeted one-offs, each by
    /// card and target.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub fn legal_moves(&self) -> MoveList {
        let Some(vectors) = Avx512::detect() else { return self.legal_moves_without_vectors() };
        vectors.build(
            MoveList::blank,
            #[inline(always)]
            move |moves| self.list_into(moves, Some(vectors)),
        )
    }

    #[inline(always)]
    pub(crate) fn legal_moves_without_vectors(&self) -> MoveList {
        let Some(proof) = BitInstructions::detect() else { return self.list_portably() };
        proof.build(
            MoveList::blank,
            #[inline(always)]
            move |moves| self.list_into(moves, None),
        )
    }

    #[inline]
    pub(crate) fn list_portably(&self) -> MoveList {
        let mut moves = MoveList::blank();
        self.list_into(&mut moves, None);
        moves
    }

    #[inline(always)]
    pub(crate) fn list_into(&self, blank: &mut MoveList, vectors: Option<Avx512>) {
        if !self.rules.masks.rare_moves {
            self.fill(blank, vectors, false);
        } else {
            apart(
                #[inline(always)]
                move || self.fill(blank, None, true),
            );
        }
    }

    #[inline(always)]
    pub(crate) fn fill(&self, blank: &mut MoveList, vectors: Option<Avx512>, rare: bool) {
        if !blank.fill_inline(
            vectors,
            #[inline(always)]
            |writer| self.choices_if(rare).write(writer),
        ) {
            *blank = self.list_many();
        }
    }

    #[cold]
    fn list_many(&self) -> MoveList {
        let choices = self.choices();
        let mut moves = MoveList::with_capacity(choices.count());
        choices.write(&mut moves);
        moves
    }

    /// The number of legal moves, without building the list.
    #[cfg_attr(not(debug_assertions), inline)]
    #[must_use]
    pub fn move_count(&self) -> usize {
        self.tuned_to_table(
            #[inline(always)]
            |state, rare| state.choices_if(rare).count(),
        )
    }

    /// Entry `n` of [`legal_moves`](State::legal_moves), without building the list.
    #[cfg_attr(not(debug_assertions), inline)]
    #[must_use]
    pub fn nth_move(&self, n: usize) -> Option<Move> {
        self.tuned_to_table(
            #[inline(always)]
            move |state, rare| state.choices_if(rare).nth(n),
        )
    }

    /// As [`tuned`]. `work` is told whether the table has rare moves, and is compiled for each
    /// answer: their code would take registers from every table.
    #[inline(always)]
    pub(crate) fn tuned_to_table<R>(&self, work: impl FnOnce(&Self, bool) -> R) -> R {
        tuned(
            #[inline(always)]
            move || match self.rules.masks.rare_moves {
                false => work(self, false),
                true => apart(
                    #[inline(always)]
                    move || work(self, true),
                ),
            },
        )
    }

    /// Whether [`apply`](State::apply) would accept `mv`.
    #[cfg_attr(not(debug_assertions), inline)]
    #[must_use]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.choices().contains(mv.kind(), mv)
    }

    /// As [`is_legal`](State::is_legal), for a constant `kind`. The prompt that usually asks for
    /// that kind is tested inline, which keeps all the others' code out of each arm of a move.
    #[inline(always)]
    pub(crate) fn allows(&self, kind: Kind, mv: Move) -> bool {
        #[cold]
        #[inline(never)]
        fn at_any_prompt(state: &State<'_>, mv: Move) -> bool {
            state.is_legal(mv)
        }

        let usual = match kind {
            Kind::Resolve | Kind::Counter => Prompt::Respond,
            Kind::Take => Prompt::TakeFromScrap,
            Kind::Discard => Prompt::Discard,
            Kind::Return => Prompt::Return,
            _ => Prompt::Turn,
        };
        if self.board.prompt == Some(usual) {
            self.choices().contains(kind, mv)
        } else {
            at_any_prompt(self, mv)
        }
    }

    #[inline(always)]
    pub(crate) fn choices(&self) -> Choices<'_> {
        self.choices_if(self.rules.masks.rare_moves)
    }

    /// The choices, given whether the table has `rare` moves.
    #[inline(always)]
    pub(crate) fn choices_if(&self, rare: bool) -> Choices<'_> {
        let board = &self.board;
        // Two tests of the common prompts predict better than one jump over all of them.
        if board.prompt == Some(Prompt::Turn) {
            let hand = board.frozen.taken_from(board.hands[board.turn]);
            let plays = Plays::new(self, hand, !board.stock.is_empty(), rare);
            Choices { idle: self.draw_or_pass(), cards: CardChoices::Play(plays) }
        } else if board.prompt == Some(Prompt::Respond) {
            let cards = CardChoices::Pick(Kind::Counter, self.playable_counters());
            Choices { idle: Some(Move::RESOLVE), cards }
        } else {
            Choices { idle: None, cards: self.effect_choices(rare) }
        }
    }

    #[inline(always)]
    fn effect_choices(&self, rare: bool) -> CardChoices<'_> {
        let (own_hand, other_hand) = (self.hand(self.turn()), self.hand(self.turn().opponent()));
        match self.prompt() {
            Some(Prompt::PlayFromStock) => {
                // A need is judged with the played card out of the stock.
                let cards = self.looked_at();
                let plays = Plays::new(self, cards, self.board.stock.len() > 1, rare);
                if !plays.is_empty() {
                    CardChoices::Play(plays)
                } else if rare && self.rules.forced_jack() && !self.points(self.turn()).is_empty() {
                    core::hint::cold_path();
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
            Some(Prompt::SecondTarget) if rare => {
                CardChoices::Pick(Kind::Take, self.second_targets())
            }
            Some(Prompt::Turn | Prompt::Respond | Prompt::SecondTarget) | None => {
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
                core::hint::cold_path();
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

/// Runs `work` outside its caller's code.
#[cold]
#[inline(never)]
fn apart<R>(work: impl FnOnce() -> R) -> R {
    tuned(work)
}

impl Choices<'_> {
    #[inline(always)]
    pub(crate) fn count(&self) -> usize {
        usize::from(self.idle.is_some())
            + match &self.cards {
                CardChoices::Play(plays) => plays.count(),
                CardChoices::Pick(_, cards) => cards.len(),
                CardChoices::ForcedJack { jacks, own } => jacks.len() * own.len(),
            }
    }

    #[inline(always)]
    pub(crate) fn nth(&self, n: usize) -> Option<Move> {
        let Some(n) = n.checked_sub(self.idle.is_some().into()) else {
            return self.idle;
        };
        match &self.cards {
            CardChoices::Play(plays) => plays.nth(n),
            CardChoices::Pick(kind, cards) => (n < cards.len()).then(|| kind.of(cards.nth(n))),
            CardChoices::ForcedJack { jacks, own } => {
                let (jack, target) = (n.checked_div(own.len())?, n % own.len());
                (jack < jacks.len()).then(|| Move::jack(jacks.nth(jack), own.nth(target)))
            }
        }
    }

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

    #[inline(always)]
    fn write(&self, writer: &mut impl Writer) {
        writer.one(self.idle);
        match &self.cards {
            CardChoices::Play(plays) => plays.write(writer),
            CardChoices::Pick(kind, cards) => writer.each::<4>(*kind, *cards),
            CardChoices::ForcedJack { jacks, own } => {
                for jack in *jacks {
                    writer.at_each::<1>(Kind::Jack, jack, *own);
                }
            }
        }
    }
}
