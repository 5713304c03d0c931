//! A sentence for each event.

use alloc::format;
use alloc::string::String;
use core::fmt;

use super::{Narrator, capitalised};
use crate::cards::{Actor, Player};
use crate::game::{Event, Zone};
use crate::moves::{Action, Move};
use crate::view::Ending;

impl Narrator {
    /// One event, as a sentence. A [`story`](Narrator::story) tells a whole move in fewer.
    #[must_use]
    pub fn event(&self, event: Event) -> String {
        let name = |card| self.card(card);
        capitalised(match event {
            Event::Started { hand_sizes: [one, two], stock_size } => {
                format!(
                    "the game starts with hands of {one} and {two}, and a stock of {stock_size}."
                )
            }
            Event::Placed { card, zone } => {
                format!("{} starts in {}.", name(card), self.zone(zone))
            }
            Event::Played { actor: Actor::Player(player), mv } => self.played(player, mv),
            Event::Played { actor: Actor::Chance, mv } => {
                format!("chance picks {}.", self.list([mv.card()].into_iter()))
            }
            Event::ReturnedUnseen { player } => {
                format!("{} a card on top of the stock.", self.does(player, "leave"))
            }
            Event::Moved { card, from, to } => {
                let card = self.list([card].into_iter());
                format!("{card} goes from {} to {}.", self.zone(from), self.zone(to))
            }
            Event::ControlChanged { card, to } => {
                format!("{} now {} {}.", self.who(to), self.verb(to, "control"), name(card))
            }
            Event::Targeted { oneoff, target } => {
                format!("{} is aimed at {}.", name(oneoff), name(target))
            }
            Event::Countered { oneoff } => {
                format!("{} is countered, and has no effect.", name(oneoff))
            }
            Event::Resolved { oneoff } => format!("{} takes effect.", name(oneoff)),
            Event::SeenInHand { card, player } => self.hand(player, card.into()),
            Event::SeenInStock { card, depth: 0 } => {
                format!("{} is on top of the stock.", name(card))
            }
            Event::SeenInStock { card, depth } => {
                format!("{} is card {} of the stock.", name(card), u32::from(depth) + 1)
            }
            Event::LookedAt { oneoff, card, .. } => {
                format!("{} shows {}.", name(oneoff), name(card))
            }
            Event::Forgotten { card } => format!("the place of {} is no longer known.", name(card)),
            Event::Frozen { card } => format!("{} is frozen.", name(card)),
            Event::Thawed { card } => format!("{} thaws.", name(card)),
            Event::TurnBegan { player } => format!("it is {} turn.", self.whose(player)),
            Event::Ended { ending } => self.ending(ending),
        })
    }

    fn played(&self, player: Player, mv: Move) -> String {
        let [it, target] =
            [mv.card(), mv.target()].map(|card| card.map(|it| self.card(it)).unwrap_or_default());
        let (verb, rest) = match mv.action() {
            Action::Draw => ("draw", String::new()),
            Action::Pass => ("pass", String::new()),
            Action::Resolve => ("do", " not counter".into()),
            Action::Points { .. } => ("play", format!(" {it} for points")),
            Action::Permanent { .. } => ("play", format!(" {it} as a permanent")),
            Action::OneOff { .. } | Action::OneOffAt { .. } => {
                ("play", format!(" {it} as a one-off"))
            }
            Action::Counter { .. } => ("counter", format!(" with {it}")),
            Action::Take { .. } => ("pick", format!(" {it}")),
            // With glasses, the card may be the other player's.
            Action::Discard { .. } => ("pick", format!(" {it} to discard")),
            Action::Return { .. } => ("leave", format!(" {it} on top of the stock")),
            Action::Scuttle { .. } => ("scuttle", format!(" {target} with {it}")),
            // A forced Jack gives its card away.
            Action::Jack { .. } => ("play", format!(" {it} on {target}")),
        };
        format!("{}{rest}.", self.does(player, verb))
    }

    fn ending(&self, ending: Ending) -> String {
        let loses = |player: Player, verb, rest| {
            let winner = player.opponent();
            let wins = self.verb(winner, "win");
            format!("{}{rest}, and {} {wins}.", self.does(player, verb), self.who(winner))
        };
        match ending {
            Ending::Goal(player) => {
                let (own, wins) = (self.own(player), self.verb(player, "win"));
                format!("{} {own} goal and {wins}.", self.does(player, "reach"))
            }
            Ending::Passes => "the passes end the game in a stalemate.".into(),
            Ending::Conceded(player) => loses(player, "concede", ""),
            Ending::Timeout(player) => loses(player, "run", " out of time"),
            Ending::Agreed => "the players agree to a stalemate.".into(),
        }
    }

    /// Completes "goes to …".
    pub(super) fn zone(&self, zone: Zone) -> String {
        match zone {
            Zone::Hand(player) => self.whose(player) + " hand",
            Zone::Points(player) => self.whose(player) + " points",
            Zone::Permanents(player) => self.whose(player) + " permanents",
            Zone::On(card) => format!("the stack on {}", self.card(card)),
            Zone::Scrap => "the scrap".into(),
            Zone::Stock => "the stock".into(),
            Zone::OneOff => "the middle of the table".into(),
            Zone::Counters => "the counter chain".into(),
        }
    }
}

/// Completes "goes to …".
impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Narrator::default().zone(*self))
    }
}

/// The sentence for a spectator.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Narrator::default().event(*self))
    }
}
