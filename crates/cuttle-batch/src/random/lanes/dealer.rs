//! New games for the lanes, dealt 64 at a time.

use cuttle_rules::{Card, CardSet, State};

use super::cards::{Cards, Pile};
use super::dice::Dice;
use super::games::Games;
use super::row::{LANES, Row, select};
use super::table::Table;

/// Deals the hidden cards of one position to the places that they have there. For a fresh deal all
/// cards are hidden.
pub(super) struct Dealer {
    dealt: Games,
    /// How many lanes of `dealt` are yet to be played.
    unused: usize,
    hidden: CardSet,
    /// The hand of the player on turn, and the other.
    hands: [CardSet; 2],
    /// The depths in the stock at which a card is hidden, a bit each.
    hidden_depths: u64,
    stock_len: usize,
    deepest_stock: usize,
}

impl Dealer {
    pub(super) fn new(table: &Table, start: &State<'_>, hidden: CardSet) -> Option<Dealer> {
        let stock = start.stock();
        Some(Dealer {
            dealt: Games::of(table, start)?,
            unused: 0,
            hidden,
            hands: [start.hand(start.turn()), start.hand(start.turn().opponent())],
            stock_len: stock.len(),
            deepest_stock: if table.buries() { Card::COUNT } else { stock.len() },
            hidden_depths: stock
                .rfold(0, |bits, card| bits << 1 | u64::from(hidden.contains(card))),
        })
    }

    /// The most cards that the stock of one of these games can come to hold.
    pub(super) fn deepest_stock(&self) -> usize {
        self.deepest_stock
    }

    /// Starts a new game in `lane`.
    #[inline(always)]
    pub(super) fn start(&mut self, games: &mut Games, lane: usize, dice: &mut Dice) {
        if self.unused == 0 {
            self.deal(dice);
            self.unused = LANES;
        }
        self.unused -= 1;
        games.copy(lane, &self.dealt, self.unused % LANES, self.stock_len);
    }

    #[inline(always)]
    fn deal(&mut self, dice: &mut Dice) {
        if self.hidden.is_empty() {
            return;
        }
        let deck = shuffled(self.hidden, dice);
        let mut deck = deck.iter();
        let piles = [&mut self.dealt.hand, &mut self.dealt.other_hand];
        for (pile, hand) in piles.into_iter().zip(self.hands) {
            let mut cards = Pile::all(Cards::from_set(hand - self.hidden));
            for row in deck.by_ref().take((hand & self.hidden).len()) {
                for lane in 0..LANES {
                    cards.add(lane, Cards::of(row[lane]));
                }
            }
            *pile = cards;
        }
        let places = self.dealt.stock.iter_mut().enumerate();
        let hidden_places = places.filter(|(depth, _)| self.hidden_depths >> depth & 1 == 1);
        for ((_, place), row) in hidden_places.zip(deck) {
            *place = *row;
        }
    }
}

/// `cards` in another order in each lane, by an inside-out Fisher–Yates shuffle.
#[inline(always)]
fn shuffled(cards: CardSet, dice: &mut Dice) -> [Row; Card::COUNT] {
    let mut deck = [Row::all(0); Card::COUNT];
    // Counted in each lane, since the compiler would multiply by one shared number in 32 bits.
    let mut sizes = Row::all(0u16);
    for (last, card) in cards.iter().enumerate() {
        if last % 2 == 0 {
            dice.roll();
        }
        let mut slots = Row::all(0u8);
        for lane in 0..LANES {
            sizes[lane] = sizes[lane].wrapping_add(1);
            slots[lane] = dice.fraction(last % 2, lane).below(sizes[lane]) as u8;
        }
        // Vectors cannot index, so each row in turn swaps with the lanes that chose it.
        let mut lifted = Row::all(card.index() as u8);
        for (slot, row) in deck[..last].iter_mut().enumerate() {
            for lane in 0..LANES {
                let (chosen, old, new) = (slots[lane] == slot as u8, row[lane], lifted[lane]);
                (row[lane], lifted[lane]) = (select(chosen, new, old), select(chosen, old, new));
            }
        }
        deck[last] = lifted;
    }
    deck
}
