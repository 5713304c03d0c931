//! Valid rule sets that reach every declared setting, and each end of its range.

use alloc::vec::Vec;

use ::arbitrary::{Arbitrary, Error, Result, Unstructured};

use super::mostly_up_to;
use crate::cards::Rank;
use crate::rules::declared::{self, Bounds, COUNTERS, EFFECTS, Field, LIMITS};
use crate::rules::declared::{Presence, Range, Value};
use crate::rules::{Destination, Effect, HandLimit, Rules, RulesError, Whose};

/// An effect that [`CLASSIC`](crate::CLASSIC) accepts on any number rank.
impl Arbitrary<'_> for Effect {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Effect> {
        // An effect is the likelier the more parameters it has.
        let tickets = EFFECTS[1..].iter().flat_map(|&(_, mut oneoff)| {
            core::iter::repeat_n(oneoff, 1 + declared::parameters(&mut oneoff).len())
        });
        let mut oneoff = *u.choose(&Vec::from_iter(tickets))?;
        fill(declared::parameters(&mut oneoff), u)?;
        if let Some(Effect::Remove { whose, to: Destination::HandFrozen, count, .. }) = &mut oneoff
        {
            (*whose, *count) = (Whose::Opponent, 1);
        }
        oneoff.ok_or(Error::IncorrectFormat)
    }
}

/// A valid rule set, named `arbitrary`.
impl Arbitrary<'_> for Rules {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Rules> {
        let mut table = Rules::builder("arbitrary");
        for rank in Rank::NUMBERS {
            if u.ratio(4, 5)? {
                table = table.effect(rank, Some(u.arbitrary()?));
            }
        }
        fill(declared::settings(&mut table), u)?;
        if let Err(RulesError::TwoWinners { .. }) = table.build() {
            table = table.jacks_take_permanents(false);
        }
        if let Err(RulesError::StuckHand { min }) = table.build() {
            table = table.hand_limit(Some(HandLimit::BarsDrawing(min)));
        }
        table.build().map_err(|_| Error::IncorrectFormat)
    }
}

fn fill(fields: Vec<Field<'_>>, u: &mut Unstructured<'_>) -> Result<()> {
    for mut field in fields {
        let Field { key, .. } = field;
        if key.presence != Presence::Optional || key.range == Range::Switch || u.arbitrary()? {
            field.set(value(key.range, u)?);
        }
    }
    Ok(())
}

fn value(range: Range, u: &mut Unstructured<'_>) -> Result<Value> {
    Ok(match range {
        Range::Switch => Value::Switch(u.arbitrary()?),
        Range::Number(bounds) => Value::Number(number(bounds, u)?),
        Range::Pair(bounds) => Value::Pair([number(bounds, u)?, number(bounds, u)?]),
        Range::Goals(bounds) => Value::Goals(goals(bounds, u)?),
        Range::Word(words) => Value::Word(u.choose_index(words.len())? as u8),
        Range::Counter => Value::Word(u.choose_index(COUNTERS.len())? as u8),
        Range::Limit(bounds) => {
            Value::Limit(u.choose_index(LIMITS.len())? as u8, number(bounds, u)?)
        }
    })
}

/// Mostly a small number, as in the rule sets that people play.
fn number(Bounds { min, max }: Bounds, u: &mut Unstructured<'_>) -> Result<u8> {
    mostly_up_to(u, min, min + (max - min).div_ceil(3).min(8), max)
}

/// Each King takes something off the goal, or nothing.
fn goals(first: Bounds, u: &mut Unstructured<'_>) -> Result<[u8; 5]> {
    let mut goals = [mostly_up_to(u, first.min, 40, first.max)?; 5];
    for kings in 1..goals.len() {
        let before = goals[kings - 1];
        goals[kings] = before - mostly_up_to(u, 0, before / 3, before)?;
    }
    Ok(goals)
}
