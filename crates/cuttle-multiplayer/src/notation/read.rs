//! Reading a position, and giving each card its one place.

use alloc::vec::Vec;
use core::str::FromStr;

use cuttle_rules::Rank;

use super::fields::Fields;
use super::words::unexpected;
use super::{HANDS, PERMANENTS, POINTS, SetupError, require};
use crate::cards::{Card, CardSet};
use crate::player::Player;
use crate::rules::{Rules, by_name};
use crate::stacks::Stack;
use crate::state::State;

impl State {
    /// Reads a position under `rules`. `rest=stock` or `rest=scrap` places the cards that are not
    /// named.
    ///
    /// # Errors
    /// If the text cannot be read, names another rule set, or is no valid position.
    pub fn parse(rules: &'static Rules, text: &str) -> Result<State, SetupError> {
        let fields = Fields::split(text)?;
        let fits = fields.text("rules").is_none_or(|name| by_name(name) == Some(rules));
        require(fits, "rules", "the position is for another rule set")?;
        State::build(rules, &fields)
    }

    fn build(rules: &'static Rules, fields: &Fields<'_>) -> Result<State, SetupError> {
        let mut layer = Layer { state: State::blank(rules), placed: CardSet::EMPTY };
        for player in Player::ALL {
            for field in [HANDS[player], POINTS[player], PERMANENTS[player]] {
                if fields.text(field).is_some() {
                    layer.state.check_seat(field, player)?;
                }
            }
            layer.state.hands[player] = layer.place(HANDS[player], fields.many(HANDS[player])?)?;
            for field in [POINTS[player], PERMANENTS[player]] {
                for stack in fields.many(field)? {
                    layer.lay(field, player, &stack)?;
                }
            }
        }
        layer.state.scrap = layer.place("scrap", fields.many("scrap")?)?;
        let mut stock: Vec<Card> = fields.many("stock")?;
        layer.place("stock", stock.iter().copied())?;
        layer.place("oneoff", fields.one("oneoff")?)?;
        layer.place("counters", fields.many("counters")?)?;

        let (mut state, rest) = (layer.state, CardSet::ALL - layer.placed);
        match fields.text("rest").map(str::to_ascii_lowercase).as_deref() {
            Some("stock") => stock.extend(rest),
            Some("scrap") => state.scrap |= rest,
            Some(_) => require(false, "rest", "it is stock or scrap")?,
            None if rest.is_empty() => {}
            None => return Err(SetupError::Missing { cards: rest }),
        }
        stock.into_iter().rev().for_each(|card| state.stock.push(card));
        state.with_progress(fields)
    }

    pub(super) fn check_seat(&self, field: &'static str, seat: Player) -> Result<(), SetupError> {
        require(self.rules.players().contains(&seat), field, "this game has no fourth player")
    }
}

/// A position under the rule set that its `rules=` names.
impl FromStr for State {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<State, SetupError> {
        let fields = Fields::split(text)?;
        let find = |name: &str| {
            by_name(name).ok_or_else(|| unexpected(name, "a rule set", "cutthroat or teams"))
        };
        let missing = SetupError::Invalid { field: "rules", rule: "give cutthroat or teams" };
        State::build(fields.read("rules", find)?.ok_or(missing)?, &fields)
    }
}

/// A position whose cards are being laid out.
struct Layer {
    state: State,
    placed: CardSet,
}

impl Layer {
    fn place(
        &mut self,
        field: &'static str,
        cards: impl IntoIterator<Item = Card>,
    ) -> Result<CardSet, SetupError> {
        let before = self.placed;
        for card in cards {
            if self.placed.contains(card) {
                return Err(SetupError::Repeated { field, card });
            }
            self.placed |= card;
        }
        Ok(self.placed - before)
    }

    fn lay(
        &mut self,
        field: &'static str,
        player: Player,
        stack: &Stack,
    ) -> Result<(), SetupError> {
        let among = |allowed: CardSet, card, rule| match allowed.contains(card) {
            true => Ok(()),
            false => Err(SetupError::Misplaced { field, card, rule }),
        };
        let (bottom, is_points) = (stack.card, field == POINTS[player]);
        self.place(field, stack.covers.iter().map(|&(card, _)| card).chain([bottom]))?;
        if is_points {
            among(CardSet::NUMBERS, bottom, "point cards are Aces to 10s")?;
            self.state.add_points(player, bottom);
        } else {
            among(CardSet::PERMANENTS, bottom, "permanents are 8s, Queens and Kings")?;
            self.state.permanents[player] |= bottom;
        }
        let jacks = CardSet::of_rank(Rank::Jack);
        for (height, &(card, from)) in stack.covers.iter().enumerate() {
            match (is_points, height) {
                (true, 0) => among(jacks, card, "the first card on a point card is a Jack")?,
                (true, _) => among(jacks | CardSet::JOKERS, card, "only Jacks and Jokers stack")?,
                (false, _) => among(CardSet::JOKERS, card, "only Jokers sit on permanents")?,
            }
            let to = stack.covers.get(height + 1).map_or(player, |&(_, seat)| seat);
            require(from != to, field, "each Jack or Joker moves its stack to another seat")?;
            self.state.check_seat(field, from)?;
            self.state.covers.push(card, bottom, from);
        }
        Ok(())
    }
}
