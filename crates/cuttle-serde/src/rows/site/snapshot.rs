//! The columns that hold a position, small enough to keep for millions of rows.

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{Card, CardSet, Player, Rank, Setup, Stack, State, Suit};

use super::column::Column;
use super::move_type::{PHASE_FIVE, phase_of};
use crate::rows::error::Misfit;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Snapshot {
    pub(crate) phase: i8,
    hands: [CardSet; 2],
    points: [CardSet; 2],
    face_cards: [CardSet; 2],
    scrap: CardSet,
    twos: CardSet,
    /// From the top down. Slots past `deck_len` are as in [`Snapshot::EMPTY`].
    deck: [Card; Card::COUNT],
    deck_len: u8,
    /// For each suit, the point card that its Jack is on, and how many Jacks lie between.
    jacks: [Option<(Card, u8)>; 4],
    pub(crate) oneoff: Option<Card>,
    pub(crate) target: Option<Card>,
}

impl Snapshot {
    pub(crate) const EMPTY: Snapshot = Snapshot {
        phase: 0,
        hands: [CardSet::EMPTY; 2],
        points: [CardSet::EMPTY; 2],
        face_cards: [CardSet::EMPTY; 2],
        scrap: CardSet::EMPTY,
        twos: CardSet::EMPTY,
        deck: Card::ALL,
        deck_len: 0,
        jacks: [None; 4],
        oneoff: None,
        target: None,
    };

    /// What a row must hold to show `state`.
    pub(crate) fn of(state: &State<'_>) -> Snapshot {
        let mut snapshot = Snapshot {
            phase: phase_of(state),
            hands: Player::ALL.map(|player| state.hand(player)),
            points: Player::ALL.map(|player| state.points(player)),
            face_cards: Player::ALL.map(|player| state.permanents(player)),
            scrap: state.scrap(),
            twos: state.counters(),
            deck_len: state.stock().len() as u8,
            oneoff: state.oneoff(),
            target: state.target(),
            ..Snapshot::EMPTY
        };
        snapshot.deck.iter_mut().zip(state.stock()).for_each(|(slot, card)| *slot = card);
        for card in state.points(One) | state.points(Two) {
            for (level, jack) in (0..).zip(state.jacks_on(card)) {
                snapshot.put_jack(jack, card, level);
            }
        }
        snapshot
    }

    /// The first of the two rows of a 5 that resolves in `state`: only the chain has ended.
    pub(crate) fn before_drawing(state: &State<'_>) -> Snapshot {
        let scrap = state.scrap() | state.counters();
        Snapshot { phase: PHASE_FIVE, scrap, twos: CardSet::EMPTY, ..Snapshot::of(state) }
    }

    /// Adds `card` to a list. Returns `false` if the list cannot take it.
    pub(crate) fn add(&mut self, column: Column, card: Card) -> bool {
        match column {
            Column::Hand(player) => self.hands[player].insert(card),
            Column::Points(player) => self.points[player].insert(card),
            Column::FaceCards(player) => self.face_cards[player].insert(card),
            Column::Scrap => self.scrap.insert(card),
            Column::Twos => self.twos.insert(card),
            _ => {
                let Some(slot) = self.deck.get_mut(usize::from(self.deck_len)) else {
                    return false;
                };
                *slot = card;
                self.deck_len += 1;
                true
            }
        }
    }

    /// Returns `false` if `jack` is no Jack, or is on a card already.
    pub(crate) fn put_jack(&mut self, jack: Card, host: Card, level: u8) -> bool {
        jack.rank() == Rank::Jack
            && self.jacks[jack.suit().index()].replace((host, level)).is_none()
    }

    pub(crate) fn deck(&self) -> &[Card] {
        &self.deck[..self.deck_len.into()]
    }

    /// The cards of a list that has no order.
    pub(crate) fn cards(&self, column: Column) -> CardSet {
        match column {
            Column::Hand(player) => self.hands[player],
            Column::Points(player) => self.points[player],
            Column::FaceCards(player) => self.face_cards[player],
            Column::Scrap => self.scrap,
            Column::Twos => self.twos,
            _ => CardSet::EMPTY,
        }
    }

    /// `card` with its Jacks.
    pub(crate) fn stack(&self, card: Card) -> Stack {
        let jack_at =
            |level| Suit::ALL.into_iter().find(|s| self.jacks[s.index()] == Some((card, level)));
        Stack { card, jacks: (0..).map_while(jack_at).map(|s| Card::new(Rank::Jack, s)).collect() }
    }

    /// The position at the start of `turn`'s turn, not yet validated.
    pub(crate) fn to_setup(&self, turn: Player) -> Setup {
        let stacks = |cards: CardSet| cards.iter().map(|card| self.stack(card)).collect();
        let mut setup = Setup::default();
        setup.turn = turn;
        setup.hands = self.hands;
        setup.points = self.points.map(stacks);
        setup.permanents = self.face_cards.map(stacks);
        setup.scrap = self.scrap;
        setup.stock = self.deck().to_vec();
        setup
    }

    /// Names the first column in which the row `self` is not as `expected`.
    pub(crate) fn check(&self, expected: &Snapshot) -> Result<(), Misfit> {
        if self == expected {
            return Ok(());
        }
        Column::ALL.iter().try_for_each(|&(column, _)| {
            Misfit::unless_equal(column, self.text(column), expected.text(column))
        })
    }

    /// A column in our notation, for a message.
    fn text(&self, column: Column) -> String {
        let words: Vec<String> = match column {
            Column::Phase => return self.phase.to_string(),
            Column::Deck => self.deck().iter().map(Card::to_string).collect(),
            Column::OneOff => self.oneoff.iter().map(Card::to_string).collect(),
            Column::OneOffTarget => self.target.iter().map(Card::to_string).collect(),
            Column::Points(player) => {
                self.points[player].iter().map(|card| self.stack(card).to_string()).collect()
            }
            _ => self.cards(column).iter().map(|card| card.to_string()).collect(),
        };
        if words.is_empty() { "no card".into() } else { words.join(",") }
    }
}
