//! The positions of all the lanes, but for the cards of their stocks.

use cuttle_rules::{Card, CardSet, Effect, Outcome, Player, Prompt, Rank, State};

use super::cards::{Cards, NO_CARD, TO_GLASSES};
use super::row::{Mask, Row, Vector, byte_operand, each_lane, is_any};
use crate::random::tally::{MAX_MOVES, Tally};

/// The host of a Jack that is not in play. It is not [`NO_CARD`], which so has no Jacks on it.
pub(super) const OFF_TABLE: u8 = NO_CARD - 1;

/// A byte cannot count to the cut-off, so moves are counted in laps of this many.
pub(super) const LAP: u8 = 250;
pub(super) const LAPS: u8 = (MAX_MOVES / LAP as u16) as u8;
const _: () = assert!(LAPS as u16 * LAP as u16 == MAX_MOVES);

/// What a lane does next. Most are a [`Prompt`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    Turn,
    Respond,
    Trim,
    PlayFromStock,
    Take,
    TakeOtherRank,
    Steal,
    Discard,
    DiscardToDraw,
    Return,
    /// The turn ends within this step. All that come after this end the game.
    EndTurn,
    /// Won by the player on turn, or by the other.
    Won,
    Lost,
    Stalemate,
    CutOff,
}

byte_operand!(Next);

/// A position for each lane. Of a pair, the first belongs to the player on turn, so that no phase
/// has to choose by player: the two change places when a turn ends.
#[derive(Clone)]
pub(super) struct Games<V: Vector> {
    pub(super) dealers_turn: Mask<V>,
    pub(super) next: Row<V>,
    pub(super) hands: [Cards<V>; 2],
    pub(super) hand_sizes: [Row<V>; 2],
    /// The cards in play. Of each stack of Jacks only the top one is here.
    pub(super) layouts: [Cards<V>; 2],
    /// The point cards under an odd number of Jacks.
    pub(super) stolen: Cards<V>,
    /// For each Jack, by suit: the card at the bottom of its stack.
    pub(super) hosts: [Row<V>; 4],
    /// For each Jack: the suit of the Jack right under it as a bit, if there is one.
    pub(super) covers: [Row<V>; 4],
    /// A one-off and its counters come here as soon as they are played.
    pub(super) scrap: Cards<V>,
    pub(super) stock_size: Row<V>,
    /// So many hidden cards at the bottom of the stock are in no order yet.
    pub(super) unshuffled: Row<V>,
    /// The cards on top of the stock that are looked at, or drawn within this step.
    pub(super) revealed: Cards<V>,
    /// The last one-off. While it is under way, the rules do not count it as scrapped.
    pub(super) oneoff: Row<V>,
    pub(super) target: Row<V>,
    /// Whether an open chain has an odd number of counters.
    pub(super) countered: Mask<V>,
    /// How many cards the one-off has yet to discard, to draw or to pick among.
    pub(super) left: Row<V>,
    pub(super) frozen: Row<V>,
    pub(super) passes: Row<V>,
    pub(super) moves_in_lap: Row<V>,
    pub(super) laps: Row<V>,
}

impl<V: Vector> Games<V> {
    /// `state` in every lane, without its `hidden` cards and those looked at. `None` if it is over, or waits for a move
    /// that the lanes do not know.
    pub(super) fn new(level: V::Level, state: &State<'_>, hidden: CardSet) -> Option<Games<V>> {
        let row = |value: u8| Row::all(level, value);
        let index = |card: Option<Card>| row(card.map_or(NO_CARD, |card| card.index() as u8));
        let permanents = state.permanents(Player::One) | state.permanents(Player::Two);
        let in_play = |card: Card| match card.rank() {
            Rank::Eight if permanents.contains(card) => card.index() as u8 + TO_GLASSES,
            _ => card.index() as u8,
        };
        let (mut hosts, mut covers, mut stolen) = ([OFF_TABLE; 4], [0; 4], 0);
        for host in state.under_jacks() {
            let mut under = 0;
            for suit in state.jacks_on(host).map(|jack| jack.suit().index()) {
                (hosts[suit], covers[suit]) = (in_play(host), under);
                (under, stolen) = (1 << suit, stolen ^ 1 << in_play(host));
            }
        }
        let layout = |player| {
            let cards = state.points(player) | state.permanents(player);
            let top_jacks = cards.iter().filter_map(|card| state.jacks_on(card).last());
            Cards::all(level, cards.iter().chain(top_jacks).map(|card| 1 << in_play(card)).sum())
        };
        let effect = state.oneoff().and_then(|card| state.rules().effect(card.rank()));
        let (next, left) = match (state.prompt()?, effect) {
            (Prompt::Turn, _) => (Next::Turn, 0),
            (Prompt::Respond, _) => (Next::Respond, 0),
            (Prompt::Trim, _) => (Next::Trim, 0),
            (Prompt::Steal, _) => (Next::Steal, 0),
            (Prompt::Discard, _) => (Next::Discard, state.discards_left()),
            (Prompt::PlayFromStock, _) => (Next::PlayFromStock, state.looked_at().len() as u8),
            (Prompt::Return, _) => (Next::Return, state.looked_at().len() as u8),
            (Prompt::DiscardToDraw, Some(Effect::Draw { count, .. })) => {
                (Next::DiscardToDraw, count.min(state.stock().len() as u8))
            }
            (Prompt::TakeFromScrap, Some(Effect::TakeFromScrap { own_rank, .. })) => {
                (if own_rank { Next::Take } else { Next::TakeOtherRank }, 0)
            }
            _ => return None,
        };
        let sides = [state.turn(), state.turn().opponent()];
        let played = state.counters() | state.oneoff().into_iter().collect();
        Some(Games {
            dealers_turn: Mask::all(level, state.turn() == Player::Two),
            next: Row::all(level, next),
            hands: sides.map(|player| Cards::all(level, (state.hand(player) - hidden).bits())),
            hand_sizes: sides.map(|player| row(state.hand(player).len() as u8)),
            layouts: sides.map(layout),
            stolen: Cards::all(level, stolen),
            hosts: hosts.map(row),
            covers: covers.map(row),
            scrap: Cards::all(level, (state.scrap() | played).bits()),
            stock_size: row(state.stock().len() as u8),
            unshuffled: row(state.stock().rev().take_while(|&it| hidden.contains(it)).count() as u8),
            revealed: Cards::all(level, 0),
            oneoff: index(state.oneoff()),
            target: row(state.target().map_or(NO_CARD, in_play)),
            countered: Mask::all(level, state.counters().len() % 2 == 1),
            left: row(left),
            frozen: index(state.frozen()),
            passes: row(state.passes()),
            moves_in_lap: row(0),
            laps: row(0),
        })
    }

    /// Copies the games in these `lanes` from `start`.
    #[inline(always)]
    pub(super) fn set_if(&mut self, lanes: Mask<V>, start: &Games<V>) {
        macro_rules! copy {
            ($($single:ident)*; $($array:ident)*) => {
                // A field that is left out fails the build.
                let Games { $($single,)* $($array,)* } = self;
                $($single.set_if(lanes, start.$single);)*
                $(for (entry, &value) in $array.iter_mut().zip(&start.$array) {
                    entry.set_if(lanes, value);
                })*
            };
        }
        copy! {
            dealers_turn next stolen scrap stock_size unshuffled revealed oneoff target countered
                left frozen passes moves_in_lap laps;
            hands hand_sizes layouts hosts covers
        }
    }

    /// The suits of the Jacks whose host has these `bits` as `card` has them.
    #[inline(always)]
    pub(super) fn jacks_on(&self, card: Row<V>, bits: u8) -> Row<V> {
        let mut suits = Row::all(card.level(), 0);
        for (suit, &host) in self.hosts.iter().enumerate() {
            suits = suits | (host & bits).is(card).then(1 << suit);
        }
        suits
    }

    /// The games in `lanes`, which have ended.
    #[inline(always)]
    pub(super) fn tally(&self, lanes: u64) -> Tally {
        let won = is_any!(self.next, Next::Won | Next::Lost);
        let by_dealer = self.dealers_turn ^ self.next.is(Next::Lost);
        let ends = [
            ((won & !by_dealer).bits(), Some(Outcome::Won(Player::One))),
            ((won & by_dealer).bits(), Some(Outcome::Won(Player::Two))),
            (self.next.is(Next::Stalemate).bits(), Some(Outcome::Stalemate)),
            (self.next.is(Next::CutOff).bits(), None),
        ];
        let moves =
            |lane| u64::from(self.laps[lane]) * u64::from(LAP) + u64::from(self.moves_in_lap[lane]);
        let mut tally = Tally::of(0, None, each_lane(lanes).map(moves).sum());
        for (ended, outcome) in ends {
            tally = tally + Tally::of((ended & lanes).count_ones().into(), outcome, 0);
        }
        tally
    }
}
