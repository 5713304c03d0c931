//! The positions of all the lanes.

use cuttle_rules::{Card, Outcome, Player, Prompt, State};

use super::cards::{Cards, NO_CARD, Pile, TO_GLASSES};
use super::row::{Row, only_if};
use super::table::{Does, Table};
use crate::random::tally::Tally;

/// The host of a Jack that is not in play. It is not [`NO_CARD`], which so has no Jacks on it.
pub(super) const OFF_TABLE: u8 = NO_CARD - 1;

/// What a lane does next. Most are a [`Prompt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Turn,
    PlayFromStock,
    Respond,
    Take,
    TakeOtherRank,
    Steal,
    Discard,
    DiscardToDraw,
    Trim,
    Return,
    /// No move: the lifted cards go to the hand, and the turn ends.
    EndTurn,
    /// The game is over, and was won by the player on turn or by the other.
    Won,
    Lost,
    Stalemate,
}

/// A position for each lane. It is seen from the side of the player on turn, so that no phase has
/// to choose by player: the two sides change places when a turn ends.
#[derive(Clone)]
pub(super) struct Games {
    pub(super) turn: Row<Player>,
    pub(super) next: Row<Next>,
    pub(super) hand: Pile,
    pub(super) other_hand: Pile,
    /// The cards in play. Of each stack of Jacks only the top one is here.
    pub(super) layout: Pile,
    pub(super) other_layout: Pile,
    /// The point cards under an odd number of Jacks.
    pub(super) stolen: Pile,
    pub(super) jacks: Jacks,
    /// A one-off and its counters come here as soon as they are played.
    pub(super) scrap: Pile,
    /// The one-off under way, which the rules do not count as scrapped yet.
    pub(super) oneoff: Row,
    pub(super) target: Row,
    /// Whether an open chain has an odd number of counters.
    pub(super) countered: Row<bool>,
    /// How many cards the one-off has yet to discard, or to draw after a discard.
    pub(super) left: Row,
    pub(super) down_to: Row,
    pub(super) frozen: Row,
    pub(super) passes: Row,
    pub(super) moves: Row<u16>,
    /// Whether the game is cut off after one more.
    pub(super) last_move: Row<bool>,
    /// How many cards must come off the stock, one a step, before the lane goes on.
    pub(super) to_lift: Row,
    /// The cards that came off it, to be drawn or looked at.
    pub(super) lifted: Pile,
    /// The last two of them.
    pub(super) last_lifted: [Row; 2],
    pub(super) stock_len: Row,
    /// From the top down, with a spare row to shift from.
    pub(super) stock: [Row; Card::COUNT + 1],
}

/// Where each Jack sits, by its suit.
#[derive(Clone)]
pub(super) struct Jacks {
    /// The card at the bottom of its stack.
    pub(super) hosts: [Row; 4],
    /// The suit of the Jack right under it as a bit, if there is one.
    pub(super) covers: [Row; 4],
}

impl Jacks {
    /// The Jacks whose host passes `test`.
    #[inline(always)]
    pub(super) fn on(&self, lane: usize, test: impl Fn(u8) -> bool) -> Cards {
        let [clubs, diamonds, hearts, spades] = &self.hosts;
        Cards::of_jacks(
            only_if(1, test(clubs[lane]))
                | only_if(2, test(diamonds[lane]))
                | only_if(4, test(hearts[lane]))
                | only_if(8, test(spades[lane])),
        )
    }
}

impl Games {
    /// Lanes in which nothing happens.
    pub(super) const OVER: Games = Games {
        turn: Row::all(Player::One),
        next: Row::all(Next::Stalemate),
        hand: Pile::EMPTY,
        other_hand: Pile::EMPTY,
        layout: Pile::EMPTY,
        other_layout: Pile::EMPTY,
        stolen: Pile::EMPTY,
        jacks: Jacks { hosts: [Row::all(OFF_TABLE); 4], covers: [Row::all(0); 4] },
        scrap: Pile::EMPTY,
        oneoff: Row::all(NO_CARD),
        target: Row::all(NO_CARD),
        countered: Row::all(false),
        left: Row::all(0),
        down_to: Row::all(0),
        frozen: Row::all(NO_CARD),
        passes: Row::all(0),
        moves: Row::all(0),
        last_move: Row::all(false),
        to_lift: Row::all(0),
        lifted: Pile::EMPTY,
        last_lifted: [Row::all(NO_CARD); 2],
        stock_len: Row::all(0),
        stock: [Row::all(NO_CARD); _],
    };

    /// `state` in every lane, unless it is over or waits for a move that the lanes do not know.
    pub(super) fn of(table: &Table, state: &State<'_>) -> Option<Games> {
        let index = |card: Option<Card>| card.map_or(NO_CARD, |card| card.index() as u8);
        let glasses = Player::ALL.map(|player| state.permanents(player));
        let place = |card: Card| {
            let is_glasses = card.rank().is_number() && (glasses[0] | glasses[1]).contains(card);
            card.index() as u8 + only_if(TO_GLASSES, is_glasses)
        };
        let oneoff = table.oneoff(index(state.oneoff()));
        let next = match state.prompt()? {
            Prompt::Turn => Next::Turn,
            Prompt::PlayFromStock => Next::PlayFromStock,
            Prompt::Respond => Next::Respond,
            Prompt::TakeFromScrap if oneoff.does == Does::Take => Next::Take,
            Prompt::TakeFromScrap => Next::TakeOtherRank,
            Prompt::Steal => Next::Steal,
            Prompt::Discard => Next::Discard,
            Prompt::DiscardToDraw => Next::DiscardToDraw,
            Prompt::Trim => Next::Trim,
            Prompt::Return => Next::Return,
            _ => return None,
        };
        let mut games = Games::OVER;
        let sides = [state.turn(), state.turn().opponent()];
        let mut layouts = sides.map(|player| {
            Cards::from_set(state.points(player))
                | Cards::from_set(state.permanents(player)).into_play()
        });
        let mut stolen = Cards::EMPTY;
        for host in state.under_jacks() {
            let (under, mut top) = (Cards::of(place(host)), Cards::EMPTY);
            for jack in state.jacks_on(host) {
                games.jacks.hosts[jack.suit().index()] = Row::all(place(host));
                games.jacks.covers[jack.suit().index()] = Row::all(top.jacks());
                (top, stolen) = (Cards::of(place(jack)), stolen ^ under);
            }
            layouts = layouts.map(|layout| layout | top.only_if((layout & under).any()));
        }
        [games.layout, games.other_layout] = layouts.map(Pile::all);
        [games.hand, games.other_hand] =
            sides.map(|player| Pile::all(Cards::from_set(state.hand(player))));
        games.stolen = Pile::all(stolen & Cards::NUMBERS);
        let played = Cards::from_set(state.counters()) | Cards::of(index(state.oneoff()));
        games.scrap = Pile::all(Cards::from_set(state.scrap()) | played);
        games.turn = Row::all(state.turn());
        games.next = Row::all(next);
        games.oneoff = Row::all(index(state.oneoff()));
        games.target = Row::all(state.target().map_or(NO_CARD, place));
        games.countered = Row::all(state.counters().len() % 2 == 1);
        games.left =
            Row::all(if next == Next::Discard { state.discards_left() } else { oneoff.count });
        games.down_to = Row::all(oneoff.down_to);
        games.frozen = Row::all(index(state.frozen()));
        games.passes = Row::all(state.passes());
        // Cards that are being looked at are lifted anew, so that the dealer finds them in the stock.
        games.to_lift = Row::all(state.looked_at().len() as u8);
        games.stock_len = Row::all(state.stock().len() as u8);
        for (row, card) in games.stock.iter_mut().zip(state.stock()) {
            *row = Row::all(index(Some(card)));
        }
        Some(games)
    }

    /// Copies the game in lane `source` of `from` to `lane`, with `depth` cards of its stock.
    #[inline(always)]
    pub(super) fn copy(&mut self, lane: usize, from: &Games, source: usize, depth: usize) {
        macro_rules! copy {
            (piles: $($pile:ident)*; rows: $($row:ident)*) => {
                // A field that is left out fails the build.
                let Games { $($pile,)* $($row,)* jacks, last_lifted, stock } = self;
                $($pile.set(lane, from.$pile.get(source));)*
                $($row[lane] = from.$row[source];)*
                let copy_rows = |to: &mut [Row], from: &[Row]| {
                    to.iter_mut().zip(from).for_each(|(to, from)| to[lane] = from[source]);
                };
                copy_rows(&mut jacks.hosts, &from.jacks.hosts);
                copy_rows(&mut jacks.covers, &from.jacks.covers);
                copy_rows(last_lifted, &from.last_lifted);
                copy_rows(stock, &from.stock[..depth]);
            };
        }
        copy! {
            piles: hand other_hand layout other_layout stolen scrap lifted;
            rows: turn next oneoff target countered left down_to frozen passes moves last_move
                to_lift stock_len
        }
    }

    /// The game in `lane`, which is over or else cut off.
    #[inline(always)]
    pub(super) fn tally(&self, lane: usize) -> Tally {
        let outcome = match self.next[lane] {
            Next::Won => Some(Outcome::Won(self.turn[lane])),
            Next::Lost => Some(Outcome::Won(self.turn[lane].opponent())),
            Next::Stalemate => Some(Outcome::Stalemate),
            _ => None,
        };
        Tally::of(1, outcome, self.moves[lane].into())
    }
}
