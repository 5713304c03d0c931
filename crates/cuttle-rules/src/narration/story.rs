//! Each move and what came of it, in as few sentences as say what happened.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;

use super::{Narrator, capitalised, permanent};
use crate::cards::{Actor, Card, CardSet, Player};
use crate::game::{Event, Zone};
use crate::moves::{Action, Move};

/// One move and what came of it, in words. `Display` writes it as a paragraph.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
pub struct Passage {
    /// Who made the move.
    actor: Actor,
    /// The move, unless it is a `return` that the reader did not see.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    mv: Option<Move>,
    /// The sentence for the move itself.
    opening: String,
    /// The sentences for what it led to.
    results: Vec<String>,
    /// The whole passage, as one paragraph.
    text: String,
    /// The cards that it names or moves, as far as the reader saw them.
    cards: CardSet,
}

impl Passage {
    /// Who made the move.
    #[must_use]
    pub const fn actor(&self) -> Actor {
        self.actor
    }

    /// The move, unless it is a `return` that the reader did not see.
    #[must_use]
    pub const fn mv(&self) -> Option<Move> {
        self.mv
    }

    /// The sentence for the move itself.
    #[must_use]
    pub fn opening(&self) -> &str {
        &self.opening
    }

    /// The sentences for what it led to.
    #[must_use]
    pub fn results(&self) -> &[String] {
        &self.results
    }

    /// The cards that it names or moves, as far as the reader saw them.
    #[must_use]
    pub const fn cards(&self) -> CardSet {
        self.cards
    }
}

/// A `resolve` is told by its results alone.
impl fmt::Display for Passage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Cards that a move takes from one zone to another. Where they lay in play makes no difference to
/// the sentence, so that is `None`.
struct Transfer {
    from: Option<Zone>,
    to: Zone,
    cards: Vec<Option<Card>>,
}

impl Narrator {
    /// A passage for each move among `events`, which are one viewer's. The deal and the ending are
    /// left to [`event`](Narrator::event).
    #[must_use]
    pub fn story(&self, events: &[Event]) -> Vec<Passage> {
        let moves = events.chunk_by(|_, next| move_in(*next).is_none());
        moves.filter_map(|events| Some(self.passage(move_in(events[0])?, events))).collect()
    }

    fn passage(&self, (actor, mv): (Actor, Option<Move>), events: &[Event]) -> Passage {
        let named: CardSet = mv.iter().flat_map(|mv| [mv.card(), mv.target()]).flatten().collect();
        let play = actor.player().zip(mv).and_then(|(player, mv)| self.play(player, mv, events));
        let told = named.only_if(play.is_some());
        let (mut cards, mut look) = (named, Vec::new());
        let (mut transfers, mut afterwards) = (Vec::new(), Vec::new());
        for &event in events {
            match event {
                Event::Moved { card, from, to } => {
                    cards.extend(card);
                    let is_told = card.is_some_and(|card| told.contains(card));
                    if !is_told && !matches!(from, Zone::OneOff | Zone::Counters) {
                        add(&mut transfers, card, from, to);
                    }
                }
                Event::ControlChanged { card, .. } if !told.contains(card) => {
                    cards.insert(card);
                    afterwards.push(self.event(event));
                }
                Event::Frozen { .. } => afterwards.push(self.event(event)),
                Event::LookedAt { card, .. } => look.push(Some(card)),
                _ => {}
            }
        }

        let mut results = Vec::from_iter(events.iter().find_map(|&event| match event {
            Event::Resolved { oneoff } if !look.is_empty() => {
                Some(format!("{} shows {}.", self.card(oneoff), self.list(look.iter().copied())))
            }
            Event::Resolved { .. } | Event::Countered { .. } => Some(self.event(event)),
            _ => None,
        }));
        results.extend(transfers.iter().map(|transfer| self.transfer(transfer)).chain(afterwards));
        // "You draw 7H" says all of "You draw".
        let is_only_a_transfer = matches!(
            mv.map(Move::action),
            Some(Action::Draw | Action::Take { .. } | Action::Discard { .. })
        );
        let opening = match play {
            Some(sentence) => sentence,
            None if actor == Actor::Chance => "Chance picks a card.".into(),
            None if is_only_a_transfer && !results.is_empty() => results.remove(0),
            None => self.event(events[0]),
        };
        let sentences = (mv != Some(Move::RESOLVE)).then_some(&opening).into_iter().chain(&results);
        let text = Vec::from_iter(sentences.map(String::as_str)).join(" ");
        Passage { actor, mv, opening, results, text, cards }
    }

    /// The sentence for a move that plays or names a card, which says where that card goes too.
    fn play(&self, player: Player, mv: Move, events: &[Event]) -> Option<String> {
        let card = mv.card()?;
        let off_the_stock = |event: &Event| matches!(*event, Event::Moved { card: moved, from: Zone::Stock, .. } if moved == Some(card));
        let source = if events.iter().any(off_the_stock) { " from the stock" } else { "" };
        let it = self.card(card) + source;
        let aim = mv.target().map(|target| self.card(target)).unwrap_or_default();
        let (verb, rest) = match mv.action() {
            Action::Points { .. } => ("play", format!("{it} for points")),
            Action::Permanent { .. } => ("play", format!("{it} as {}", permanent(card))),
            Action::OneOff { .. } => ("play", format!("{it} as a one-off")),
            Action::OneOffAt { .. } => ("play", format!("{it} as a one-off at {aim}")),
            Action::Scuttle { .. } => ("scuttle", format!("{aim} with {it}")),
            Action::Jack { target, .. }
                if events.contains(&Event::ControlChanged { card: target, to: player }) =>
            {
                ("steal", format!("{aim} with {it}"))
            }
            Action::Jack { .. } => ("give", format!("{aim} away with {it}")),
            Action::Take { .. } if matches!(events, [_, Event::Targeted { .. }, ..]) => {
                ("aim", format!("it at {it} too"))
            }
            Action::Counter { .. } => ("counter", format!("with {it}")),
            Action::Return { .. } => ("leave", format!("{it} on top of the stock")),
            _ => return None,
        };
        Some(format!("{} {rest}.", self.does(player, verb)))
    }

    fn transfer(&self, transfer: &Transfer) -> String {
        let go = if transfer.cards.len() == 1 { "goes" } else { "go" };
        let cards = self.list(transfer.cards.iter().copied());
        capitalised(match (transfer.from, transfer.to) {
            (Some(Zone::Stock), Zone::Hand(to)) => format!("{} {cards}.", self.does(to, "draw")),
            (Some(Zone::Hand(from)), Zone::Scrap) => {
                format!("{} {cards}.", self.does(from, "discard"))
            }
            (Some(from), Zone::Hand(to)) => {
                format!("{} {cards} from {}.", self.does(to, "take"), self.zone(from))
            }
            (_, Zone::Stock) => format!("{cards} {go} on top of the stock."),
            (_, to) => format!("{cards} {go} to {}.", self.zone(to)),
        })
    }
}

/// Who moves and how, if `event` opens a move.
fn move_in(event: Event) -> Option<(Actor, Option<Move>)> {
    match event {
        Event::Played { actor, mv } => Some((actor, Some(mv))),
        Event::ReturnedUnseen { player } => Some((player.into(), None)),
        _ => None,
    }
}

fn add(transfers: &mut Vec<Transfer>, card: Option<Card>, from: Zone, to: Zone) {
    let from = matches!(from, Zone::Hand(_) | Zone::Stock | Zone::Scrap).then_some(from);
    match transfers.iter_mut().find(|other| (other.from, other.to) == (from, to)) {
        Some(transfer) => transfer.cards.push(card),
        None => transfers.push(Transfer { from, to, cards: vec![card] }),
    }
}
