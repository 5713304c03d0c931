//! Valid tables that reach every setting, and each end of its range.

use ::arbitrary::{Arbitrary, Error, Result, Unstructured};

use super::mostly_up_to;
use crate::cards::Rank;
use crate::rules::{Destination, Effect, HandLimit, Picker, Rules, Targets, Visibility, Whose};

/// An effect that a table accepts on any number rank.
impl Arbitrary<'_> for Effect {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Effect> {
        let count = mostly_up_to(u, 1, 3, Effect::MAX_COUNT)?;
        let picker = *u.choose(&[Picker::Opponent, Picker::Chance, Picker::Player])?;
        Ok(match u.int_in_range(0..=13)? {
            0 => Effect::scrap_points(),
            1 => Effect::scrap_permanents(),
            2 => Effect::take_from_scrap(),
            3 => Effect::take_other_rank_from_scrap(),
            4 => Effect::discard(count, picker),
            5 => Effect::discard_down_to(count, picker, mostly_up_to(u, 0, 6, 52)?),
            6 => Effect::draw(count),
            7 => Effect::discard_and_draw(count),
            8 => Effect::play_from_stock(
                count,
                *u.choose(&[Visibility::Public, Visibility::Private])?,
            ),
            9 => Effect::sift(count.max(2)),
            10 => Effect::steal(picker),
            _ => removal(u)?,
        })
    }
}

fn removal(u: &mut Unstructured<'_>) -> Result<Effect> {
    use Destination::{Hand, HandFrozen, Scrap, Stock};
    let targets = *u.choose(&[Targets::Permanents, Targets::Points, Targets::Any])?;
    let to = *u.choose(&[Scrap, Hand, HandFrozen, Stock])?;
    let whose = if to == HandFrozen || u.arbitrary()? { Whose::Opponent } else { Whose::Either };
    Ok(Effect::remove(targets, whose, to))
}

/// A valid table, named `arbitrary`.
impl Arbitrary<'_> for Rules {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Rules> {
        let mut table = Rules::builder("arbitrary");
        let mut freezes = false;
        for rank in Rank::NUMBERS {
            if u.ratio(4, 5)? {
                let effect = u.arbitrary()?;
                freezes |= matches!(effect, Effect::Remove { to: Destination::HandFrozen, .. });
                table = table.effect(rank, Some(effect));
            }
        }
        let counter = *u.choose(&Rank::NUMBERS)?;
        let hand_limit = match u.int_in_range(0..=2)? {
            0 => None,
            1 => Some(HandLimit::Trims(mostly_up_to(u, 1, 9, 52)?)),
            _ => Some(HandLimit::BarsDrawing(mostly_up_to(u, 5 + u8::from(freezes), 9, 52)?)),
        };
        table
            .counter(u.ratio(7, 8)?.then_some(counter))
            .counter_costs_turn(u.arbitrary()?)
            .goals(goals(u)?)
            .jacks_take_permanents(u.arbitrary()?)
            .queens_stop_counters(u.arbitrary()?)
            .queens_protect_themselves(u.arbitrary()?)
            .queens_protect_queens(u.arbitrary()?)
            .glasses_show_looks(u.arbitrary()?)
            .glasses_pick(u.arbitrary()?)
            .deal([mostly_up_to(u, 0, 8, 26)?, mostly_up_to(u, 0, 8, 26)?])
            .stalemate_passes(mostly_up_to(u, 1, 4, 10)?)
            .empty_stock_shows_hands(u.arbitrary()?)
            .hand_limit(hand_limit)
            .build()
            .map_err(|_| Error::IncorrectFormat)
    }
}

/// Each King takes something off the goal, or nothing.
fn goals(u: &mut Unstructured<'_>) -> Result<[u8; 5]> {
    let mut goals = [mostly_up_to(u, 1, 40, 220)?; 5];
    for kings in 1..goals.len() {
        let before = goals[kings - 1];
        goals[kings] = before - mostly_up_to(u, 0, before / 3, before)?;
    }
    Ok(goals)
}
