//! A few moves that show what a move leads to.

use std::fmt;

use cuttle_rules::{Action, Actor, CardSet, Event, Move, Narrator, Player, View};

use super::phrases::Phrase;
use super::sequel::{Sequel, commonest};
use crate::prover::{Prover, Step};

/// Room for a forced win of three turns, with its counters.
const MOST_MOVES: usize = 24;
/// A likely line has at most so many turn moves.
const TURN_MOVES: usize = 3;
/// After the reply, it goes on only while so many guesses agree on it.
const FEWEST_GUESSES: usize = 2;

/// A move, and how play may go on. The opponent's cards in it are guesses, or in a forced win the
/// worst that they could be, so it need not be legal in the real game.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "Vec<ToldMove>", from = "Vec<LineMove>")
)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
pub struct Line {
    moves: [LineMove; MOST_MOVES],
    len: usize,
}

/// One move of a [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LineMove {
    /// Who makes it.
    pub actor: Actor,
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
}

impl Line {
    /// Its moves, beginning with the one that it is about.
    #[must_use]
    pub fn moves(&self) -> &[LineMove] {
        &self.moves[..self.len]
    }

    /// A sentence for each move. That a one-off is not countered goes without saying, unless the
    /// line begins so. The opponent's cards go by their rank, so that a guess does not read as a
    /// card that was seen.
    #[must_use]
    pub fn tell(&self, narrator: &Narrator) -> Vec<String> {
        self.sentences(narrator).flatten().collect()
    }

    fn sentences(&self, narrator: &Narrator) -> impl Iterator<Item = Option<String>> {
        let (first, mut theirs) = (self.moves[0].actor, CardSet::EMPTY);
        self.moves().iter().enumerate().map(move |(place, &LineMove { actor, mv })| {
            theirs.extend(mv.card().filter(|_| actor != first && actor != Actor::Chance));
            (place == 0 || mv != Move::RESOLVE).then(|| match actor.player() {
                Some(player) => Phrase::by_rank(mv, theirs, narrator).sentence(player, narrator),
                None => narrator.event(Event::Played { actor, mv }),
            })
        })
    }

    /// The win in so many `turns` that `mv` begins, against the most stubborn defence.
    pub(super) fn forced(view: &View, mv: Move, turns: u8, prover: Prover) -> Line {
        let reply = prover.defend(view, turns, mv).expect("the viewer may make this move");
        // The prover refuses a view in which the game is over.
        let rest = prover.line(reply.view(), reply.turns_left()).unwrap_or_default();
        let told = |step: &Step| match *step.events().first()? {
            Event::Played { actor, mv } => Some(LineMove { actor, mv }),
            _ => None,
        };
        Vec::from_iter(reply.steps().iter().chain(&rest).map_while(told)).into()
    }

    /// The commonest play among the `sequels` that have this `reply`. It stops short of any move of
    /// `player`'s with a card that they have yet to see.
    pub(super) fn likely(
        (view, player): (&View, Player),
        sequels: &[Sequel<'_>],
        reply: Option<Move>,
    ) -> Line {
        let mut left =
            Vec::from_iter(sequels.iter().filter(|it| reply.is_none() || it.reply == reply));
        let (mut moves, mut hidden, mut turn_moves) = (Vec::<LineMove>::new(), view.hidden(), 0);
        loop {
            let can_be_told = |&(LineMove { actor, mv }, _): &(LineMove, bool)| {
                let is_shown = actor == Actor::from(player.opponent())
                    && !matches!(mv.action(), Action::Return { .. });
                is_shown || (named(mv) & hidden).is_empty()
            };
            let next = |sequel: &&Sequel<'_>| sequel.moves.get(moves.len()).copied();
            let Some(((told, is_turn), count)) =
                commonest(left.iter().filter_map(next).filter(can_be_told))
            else {
                break;
            };
            turn_moves += usize::from(is_turn);
            let has_replied =
                reply.is_none_or(|reply| moves.iter().skip(1).any(|it| it.mv == reply));
            if turn_moves > TURN_MOVES || (has_replied && count < FEWEST_GUESSES) {
                break;
            }
            left.retain(|sequel| next(sequel) == Some((told, is_turn)));
            hidden -= named(told.mv);
            moves.push(told);
        }
        moves.into()
    }
}

fn named(mv: Move) -> CardSet {
    mv.card().into_iter().chain(mv.target()).collect()
}

/// A line is short: it keeps the first 24 moves.
impl From<Vec<LineMove>> for Line {
    fn from(given: Vec<LineMove>) -> Line {
        let mut moves = [LineMove { actor: Actor::Chance, mv: Move::PASS }; MOST_MOVES];
        let len = given.len().min(MOST_MOVES);
        moves[..len].copy_from_slice(&given[..len]);
        Line { moves, len }
    }
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().fmt(f)
    }
}

/// One move of a line.
#[cfg(feature = "serde")]
#[derive(serde::Serialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema), schemars(inline))]
struct ToldMove {
    /// Who makes it.
    actor: Actor,
    #[serde(rename = "move")]
    mv: Move,
    /// A sentence that calls the line's first player "you". It is empty for a later `resolve`.
    text: String,
}

#[cfg(feature = "serde")]
impl From<Line> for Vec<ToldMove> {
    fn from(line: Line) -> Vec<ToldMove> {
        let first = line.moves().first().and_then(|it| it.actor.player());
        let narrator = first.map(super::narrator_for).unwrap_or_default();
        let told = |(&LineMove { actor, mv }, text): (&LineMove, Option<String>)| ToldMove {
            actor,
            mv,
            text: text.unwrap_or_default(),
        };
        line.moves().iter().zip(line.sentences(&narrator)).map(told).collect()
    }
}
