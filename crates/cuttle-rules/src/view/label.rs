//! What each legal move does, in words for the player who may make it.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};

use super::View;
use crate::cards::{Card, Rank};
use crate::moves::{Action, Move};
use crate::state::{Outcome, Prompt, State};

/// A legal move with a sentence that says what it does: all that a client needs for a button.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LabelledMove {
    pub(crate) mv: Move,
    pub(crate) label: String,
}

impl LabelledMove {
    /// The move.
    #[must_use]
    pub const fn mv(&self) -> Move {
        self.mv
    }

    /// The move's verb in the notation, such as `scuttle`.
    #[must_use]
    pub const fn kind(&self) -> &'static str {
        self.mv.kind().verb()
    }

    /// As [`Move::card`].
    #[must_use]
    pub const fn card(&self) -> Option<Card> {
        self.mv.card()
    }

    /// As [`Move::target`].
    #[must_use]
    pub const fn target(&self) -> Option<Card> {
        self.mv.target()
    }

    /// What the move does, in English. The wording may change between releases.
    #[must_use]
    pub fn label(&self) -> &str {
        &self.label
    }
}

impl View {
    /// The [legal moves](View::legal_moves), in their order, each with its label.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, Game, Player, State};
    ///
    /// let game = Game::new(State::parse(&CLASSIC, "hand1=TH points1=5C rest=stock")?);
    /// let options = game.view(Player::One).options();
    /// assert_eq!(options[1].kind(), "points");
    /// assert_eq!(options[1].label(), "Go up to 15 of 21 points.");
    /// # Ok::<(), cuttle_rules::ParseError>(())
    /// ```
    #[must_use]
    pub fn options(&self) -> Vec<LabelledMove> {
        let labelled = |mv| Some(LabelledMove { mv, label: self.label(mv)?.to_string() });
        self.legal_moves().into_iter().filter_map(labelled).collect()
    }

    /// What `mv` does, if it is a legal move of the viewer's. `{:#}` draws suit signs.
    #[must_use]
    pub fn label(&self, mv: Move) -> Option<impl Display> {
        self.to_move()?.player().filter(|&player| self.viewer() == player.into())?;
        let before = self.fixed_sample();
        let after = before.apply(mv).ok()?;
        Some(fmt::from_fn(move |f| write_label(f, &before, mv, &after)))
    }
}

fn write_label(
    f: &mut Formatter<'_>,
    before: &State<'_>,
    mv: Move,
    after: &State<'_>,
) -> fmt::Result {
    let player = before.turn();
    let own_turn = before.to_move() == Some(player.into());
    let (total, goal) = (after.total(player), after.goal(player));
    let points = if goal == 1 { "point" } else { "points" };
    let end = match after.outcome().and_then(Outcome::winner) {
        Some(winner) if winner == player => ", and win.",
        Some(_) => ", and lose.",
        None => ".",
    };
    let is_own = |card| {
        let place = before.board.jacks.host(card).unwrap_or(card);
        before.board.controller(place) == player
    };
    let signs = f.alternate();
    let named = |card: Card| {
        let whose = if is_own(card) { "your own" } else { "the opponent's" };
        fmt::from_fn(move |f| match signs {
            true => write!(f, "{whose} {card:#}"),
            false => write!(f, "{whose} {card}"),
        })
    };
    let effect = |card: Card| {
        let effect = before.rules().effect(card.rank());
        fmt::from_fn(move |f| effect.map_or(Ok(()), |effect| effect.fmt(f)))
    };
    match mv.action() {
        Action::Draw => f.write_str("Take the top card of the stock."),
        Action::Pass if after.outcome().is_some() => f.write_str("End the game in a stalemate."),
        Action::Pass => f.write_str("Do nothing."),
        Action::Points { .. } => write!(f, "Go up to {total} of {goal} {points}{end}"),
        Action::Permanent { card } => match card.rank() {
            Rank::Queen => f.write_str(before.rules().rule_card().rule_of(Rank::Queen)),
            Rank::King => write!(f, "Make your goal {goal} {points}{end}"),
            _ => write!(f, "Put on glasses. {}", before.rules().rule_card().rule_of_glasses()),
        },
        Action::Scuttle { target, .. } => {
            write!(f, "Scrap {} along with this card.", named(target))
        }
        Action::Jack { target, .. } if is_own(target) => {
            write!(f, "Give {} to the opponent{end}", named(target))
        }
        Action::Jack { target, .. } => write!(f, "Steal {}{end}", named(target)),
        Action::OneOff { card } => write!(f, "{}", effect(card)),
        Action::OneOffAt { card, target } if after.prompt() == Some(Prompt::SecondTarget) => {
            write!(f, "At {}, and one more: {}", named(target), effect(card))
        }
        Action::OneOffAt { card, target } => write!(f, "At {}: {}", named(target), effect(card)),
        Action::Counter { .. } if own_turn => f.write_str("Stop the opponent's counter."),
        Action::Counter { .. } if before.rules().counter_costs_turn() => {
            f.write_str("Stop the opponent's one-off. They then move again.")
        }
        Action::Counter { .. } => f.write_str("Stop the opponent's one-off."),
        Action::Resolve if own_turn && before.rules().counter_costs_turn() => {
            f.write_str("Let your one-off be stopped, and move again.")
        }
        Action::Resolve if own_turn => f.write_str("Let your one-off be stopped."),
        Action::Resolve => f.write_str("Let it happen."),
        Action::Take { card } if after.second_target().is_some() => {
            write!(f, "Aim the one-off at {} too.", named(card))
        }
        Action::Take { .. } if own_turn => f.write_str("Put it in your hand."),
        Action::Take { .. } => f.write_str("Give it to the opponent."),
        Action::Discard { .. } => f.write_str("Put it on the scrap."),
        Action::Return { .. } => f.write_str("Leave it on top of the stock."),
    }
}
