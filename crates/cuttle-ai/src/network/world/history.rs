//! What each player has been seen to do lately. It hints at what they hold.

use cuttle_rules::{Action, Actor, Event, Move, Player, Zone};

/// A turn move, without its suit and its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    pub(crate) kind: u8,
    pub(crate) rank: u8,
}

impl Play {
    pub(crate) const KINDS: usize = 7;
    const ONEOFF: u8 = 6;

    #[inline]
    fn of(mv: Move) -> Option<Play> {
        let kind = match mv.action() {
            Action::Draw => 0,
            Action::Pass => 1,
            Action::Points { .. } => 2,
            Action::Scuttle { .. } => 3,
            Action::Permanent { .. } => 4,
            Action::Jack { .. } => 5,
            Action::OneOff { .. } | Action::OneOffAt { .. } => Play::ONEOFF,
            _ => return None,
        };
        Some(Play { kind, rank: mv.card().map_or(0, |card| card.rank().index() as u8) })
    }

    /// A number below 13 times [`Play::KINDS`].
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(13 * self.kind + self.rank)
    }
}

/// A move says nothing about the cards drawn after it, so those are counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct History {
    /// The latest first.
    pub(crate) plays: [Option<Play>; 3],
    pub(crate) drawn_since_play: Option<u8>,
    /// Since a play other than a draw or a pass.
    pub(crate) drawn_since_card: Option<u8>,
    /// Since they last did not counter.
    pub(crate) drawn_since_resolve: Option<u8>,
    /// The rank of the last one-off of the opponent's that they did not counter.
    pub(crate) let_through: Option<u8>,
}

/// The histories of both players. All of it is public.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Histories([History; 2]);

impl Histories {
    /// Any viewer's events give the same.
    pub(crate) fn of_events(events: &[Event]) -> Histories {
        let mut histories = Histories::default();
        for event in events {
            match *event {
                Event::Started { .. } => histories = Histories::default(),
                Event::Played { actor, mv } => histories.note(actor, mv),
                Event::Moved { from: Zone::Stock, to: Zone::Hand(player), .. } => {
                    histories.drew(player, 1);
                }
                _ => {}
            }
        }
        histories
    }

    #[inline]
    pub(crate) fn of(&self, player: Player) -> &History {
        &self.0[player]
    }

    #[inline]
    pub(crate) fn note(&mut self, actor: Actor, mv: Move) {
        let Actor::Player(player) = actor else { return };
        let faced = self.0[player.opponent()].plays[0].filter(|play| play.kind == Play::ONEOFF);
        let history = &mut self.0[player];
        if let Some(play) = Play::of(mv) {
            history.plays = [Some(play), history.plays[0], history.plays[1]];
            history.drawn_since_play = Some(0);
            history.drawn_since_card = mv.card().map_or(history.drawn_since_card, |_| Some(0));
        } else if mv == Move::RESOLVE {
            history.drawn_since_resolve = Some(0);
            history.let_through = faced.map(|play| play.rank);
        }
    }

    #[inline]
    pub(super) fn drew(&mut self, player: Player, cards: u8) {
        let History { drawn_since_play, drawn_since_card, drawn_since_resolve, .. } =
            &mut self.0[player];
        for count in [drawn_since_play, drawn_since_card, drawn_since_resolve] {
            *count = count.map(|count| count.saturating_add(cards));
        }
    }
}
