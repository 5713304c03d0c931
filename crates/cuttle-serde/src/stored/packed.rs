//! The cards of a position or of a view, in at most 60 bytes.
//!
//! Four bytes hold the turn, the phase, the passes and the discards left. Two more, the low one
//! first, have a bit for each of [`LISTS`] that is not empty. Then come those lists, a byte a card,
//! with [`LAST`] set on the last of each. In a layout, Jacks follow the card that they are on.

use cuttle_rules::Player::{One, Two};
use cuttle_rules::{Card, CardSet, Field, Phase, Rank, Setup, Stack, ViewSetup, Viewer};
use serde::{Deserialize, Serialize};

/// The lists, from the lowest bit up.
const LISTS: [Field; 12] = [
    Field::Hand(One),
    Field::Hand(Two),
    Field::Points(One),
    Field::Points(Two),
    Field::Permanents(One),
    Field::Permanents(Two),
    Field::Scrap,
    Field::Stock,
    Field::Frozen,
    Field::OneOff,
    Field::Target,
    Field::Counters,
];
/// The phases, by code.
const PHASES: [Phase; 4] = [Phase::Main, Phase::Respond, Phase::Choose, Phase::Trim];
/// Stands for a card of a hand or of the stock that a viewer does not know.
const HIDDEN: u8 = 63;
const LAST: u8 = 0x80;
const MAX_LEN: usize = 64;

/// A list's cards, with `None` for a hidden one.
type List = Vec<Option<Card>>;

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Packed(#[serde(with = "serde_bytes")] Vec<u8>);

impl Packed {
    pub(crate) fn from_position(known: Setup) -> Packed {
        let mut parts = ViewSetup::new(Viewer::Spectator);
        parts.hand_sizes = known.hands.map(CardSet::len);
        parts.stock = known.stock.iter().copied().map(Some).collect();
        parts.known = known;
        Packed::from_view(&parts)
    }

    pub(crate) fn from_view(parts: &ViewSetup) -> Packed {
        let known = &parts.known;
        let phase = PHASES.iter().position(|&phase| phase == known.phase);
        let phase = phase.expect("every phase has a code") as u8;
        let turn = known.turn.index() as u8 + 1;
        let mut bytes = vec![turn, phase, known.passes, known.discards_left, 0, 0];
        for (bit, field) in LISTS.into_iter().enumerate() {
            let cards = list(parts, field);
            bytes.extend(cards.iter().map(|card| card.map_or(HIDDEN, |card| card.index() as u8)));
            if let Some(last) = bytes.last_mut().filter(|_| !cards.is_empty()) {
                *last |= LAST;
                bytes[4 + bit / 8] |= 1 << (bit % 8);
            }
        }
        Packed(bytes)
    }

    /// The position, not yet validated.
    pub(crate) fn to_position(&self) -> Result<Setup, Damaged> {
        let ViewSetup { mut known, hand_sizes, stock, .. } = self.to_view(Viewer::Spectator)?;
        known.stock = shown(stock)?;
        (hand_sizes == known.hands.map(CardSet::len)).then_some(known).ok_or(Damaged)
    }

    /// The view, not yet validated.
    pub(crate) fn to_view(&self, viewer: Viewer) -> Result<ViewSetup, Damaged> {
        let (&[turn, phase, passes, left, low, high], cards) =
            self.0.split_first_chunk().filter(|_| self.0.len() <= MAX_LEN).ok_or(Damaged)?;
        let mut parts = ViewSetup::new(viewer);
        parts.known.turn = *[One, Two].get(usize::from(turn).wrapping_sub(1)).ok_or(Damaged)?;
        parts.known.phase = *PHASES.get(usize::from(phase)).ok_or(Damaged)?;
        parts.known.passes = passes;
        parts.known.discards_left = left;
        let present = u16::from_le_bytes([low, high]);
        let mut lists = cards.split_inclusive(|byte| byte & LAST != 0);
        for bit in (0..16).filter(|bit| present >> bit & 1 == 1) {
            let bytes = lists.next().filter(|list| list[list.len() - 1] & LAST != 0);
            let cards = bytes.ok_or(Damaged)?.iter().map(|byte| match byte & !LAST {
                HIDDEN => Ok(None),
                index => Card::from_index(index.into()).map(Some).ok_or(Damaged),
            });
            fill(&mut parts, *LISTS.get(bit).ok_or(Damaged)?, cards.collect::<Result<_, _>>()?)?;
        }
        lists.next().map_or(Ok(parts), |_| Err(Damaged))
    }
}

fn list(parts: &ViewSetup, field: Field) -> List {
    fn all(cards: impl IntoIterator<Item = Card>) -> List {
        cards.into_iter().map(Some).collect()
    }
    let flat = |stacks: &[Stack]| {
        all(stacks.iter().flat_map(|stack| [stack.card].into_iter().chain(stack.jacks.clone())))
    };
    let known = &parts.known;
    match field {
        Field::Hand(player) => {
            let mut hand = all(known.hands[player]);
            hand.resize(parts.hand_sizes[player], None);
            hand
        }
        Field::Points(player) => flat(&known.points[player]),
        Field::Permanents(player) => flat(&known.permanents[player]),
        Field::Scrap => all(known.scrap),
        Field::Stock => parts.stock.clone(),
        Field::Frozen => all(known.frozen),
        Field::OneOff => all(known.oneoff),
        Field::Target => all(known.target.into_iter().chain(known.second_target)),
        Field::Counters => all(known.counters),
        _ => List::new(),
    }
}

fn fill(parts: &mut ViewSetup, field: Field, cards: List) -> Result<(), Damaged> {
    let known = &mut parts.known;
    match field {
        Field::Hand(player) => {
            parts.hand_sizes[player] = cards.len();
            known.hands[player] = set(cards.into_iter().flatten().collect())?;
        }
        Field::Points(player) => known.points[player] = stacks(shown(cards)?),
        Field::Permanents(player) => known.permanents[player] = stacks(shown(cards)?),
        Field::Scrap => known.scrap = set(shown(cards)?)?,
        Field::Stock => parts.stock = cards,
        Field::Frozen => known.frozen = Some(single(&cards)?),
        Field::OneOff => known.oneoff = Some(single(&cards)?),
        Field::Target => match cards[..] {
            [first @ Some(_), second @ Some(_)] => {
                (known.target, known.second_target) = (first, second)
            }
            _ => known.target = Some(single(&cards)?),
        },
        Field::Counters => known.counters = set(shown(cards)?)?,
        _ => return Err(Damaged),
    }
    Ok(())
}

fn shown(cards: List) -> Result<Vec<Card>, Damaged> {
    cards.into_iter().collect::<Option<_>>().ok_or(Damaged)
}

fn single(cards: &[Option<Card>]) -> Result<Card, Damaged> {
    if let [Some(card)] = *cards { Ok(card) } else { Err(Damaged) }
}

fn set(cards: Vec<Card>) -> Result<CardSet, Damaged> {
    let set: CardSet = cards.iter().copied().collect();
    (set.len() == cards.len()).then_some(set).ok_or(Damaged)
}

fn stacks(cards: Vec<Card>) -> Vec<Stack> {
    let stacks = cards.chunk_by(|_, next| next.rank() == Rank::Jack);
    stacks.map(|stack| Stack { card: stack[0], jacks: stack[1..].to_vec() }).collect()
}

#[derive(Debug, thiserror::Error)]
#[error("the bytes are not those of a position: they are damaged, or from a newer release")]
pub(crate) struct Damaged;
