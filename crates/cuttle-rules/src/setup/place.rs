//! The validator's first half: each card is in one place, and may be there.

use super::{Field, Rest, Setup, SetupError, Stack};
use crate::cards::{Card, CardSet, Player};
use crate::rules::Rules;
use crate::state::Board;

/// The field in which each card has been found so far.
struct Places([Option<Field>; Card::COUNT]);

impl Places {
    fn claim(
        &mut self,
        field: Field,
        cards: impl IntoIterator<Item = Card>,
    ) -> Result<(), SetupError> {
        for card in cards {
            if let Some(first) = self.0[card.index()].replace(field) {
                return Err(SetupError::Repeated { card, first, second: field });
            }
        }
        Ok(())
    }

    fn unclaimed(&self) -> CardSet {
        Card::ALL.into_iter().filter(|card| self.0[card.index()].is_none()).collect()
    }
}

impl Setup {
    /// The cards that no field names, if none is named twice.
    pub(crate) fn unnamed_cards(&self) -> Result<CardSet, SetupError> {
        let mut places = Places([None; Card::COUNT]);
        for player in Player::ALL {
            places.claim(Field::Hand(player), self.hands[player])?;
        }
        for (_, field, stack) in self.stacks() {
            places.claim(field, [stack.card].iter().chain(&stack.jacks).copied())?;
        }
        places.claim(Field::Scrap, self.scrap)?;
        places.claim(Field::Stock, self.stock.iter().copied())?;
        places.claim(Field::OneOff, self.oneoff)?;
        places.claim(Field::Counters, self.counters)?;
        Ok(places.unclaimed())
    }

    /// Each stack of both layouts, with its controller and its field.
    fn stacks(&self) -> impl Iterator<Item = (Player, Field, &Stack)> {
        Player::ALL.into_iter().flat_map(|player| {
            let points =
                self.points[player].iter().map(move |s| (player, Field::Points(player), s));
            let permanents = self.permanents[player].iter();
            points.chain(permanents.map(move |s| (player, Field::Permanents(player), s)))
        })
    }

    /// A board with the hands, the layouts, the scrap and the stock in place.
    pub(super) fn place_cards(&self, rules: &Rules) -> Result<Board, SetupError> {
        let rest = self.unnamed_cards()?;
        let mut board = Board { hands: self.hands, scrap: self.scrap, ..Board::EMPTY };
        for (player, field, stack) in self.stacks() {
            place_stack(&mut board, rules, player, field, stack)?;
        }
        match self.rest {
            Some(Rest::Stock) => rest.iter().rev().for_each(|card| board.stock.push(card)),
            Some(Rest::Scrap) => board.scrap |= rest,
            None if rest.is_empty() => {}
            None => return Err(SetupError::Missing { cards: rest }),
        }
        self.stock.iter().rev().for_each(|&card| board.stock.push(card));
        Ok(board)
    }
}

fn place_stack(
    board: &mut Board,
    rules: &Rules,
    player: Player,
    field: Field,
    &Stack { card, ref jacks }: &Stack,
) -> Result<(), SetupError> {
    match field {
        Field::Points(_) if CardSet::NUMBERS.contains(card) => board.add_points(player, card),
        Field::Permanents(_) if CardSet::PERMANENTS.contains(card) => {
            board.add_permanent(player, card);
        }
        _ => return Err(SetupError::WrongRank { field, card }),
    }
    for &jack in jacks {
        if !CardSet::JACKS.contains(jack) {
            return Err(SetupError::NotAJack { field, card: jack });
        }
        if board.permanents.contains(card) && !rules.jacks_take_permanents() {
            return Err(SetupError::JackOnPermanent { field, jack, host: card });
        }
        board.jacks.put(jack, card);
    }
    if let Some(&top) = jacks.last() {
        board.add_permanent(player, top);
    }
    Ok(())
}
