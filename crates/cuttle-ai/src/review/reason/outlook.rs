//! The figures of a reason: what the guesses have in common after one move.

use cuttle_rules::{Action, Actor, Card, CardSet, Move, Player, Rank, State, View};

use super::line::Line;
use super::sequel::{Sequel, commonest, is_counter, is_turn_of, tally};
use crate::bots::search::Rating;
use crate::prover::Prover;

/// A reply that is rarer than this is not likely, however strong.
const LIKELY: f64 = 0.1;

/// What follows one move. Each chance is a share of the search's guesses at the hidden cards, from
/// 0 to 1. "Soon" is within the player's next three turns and the replies to them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Outlook {
    /// The move, and its player's chance after it.
    pub rating: Rating,
    /// The move, the reply and a little more, or a whole forced win.
    pub line: Line,
    /// The opponent's likeliest strong reply, if they have a counter or a turn before the player's
    /// next.
    pub reply: Option<ExpectedReply>,
    /// The cards with which the opponent then wins at once, unless somebody counters first, and the
    /// chance that they hold one. It is 1 only for cards that they are known to hold.
    pub danger: Option<Threat>,
    /// The cards in hand with which the player threatens to win on their next turn, and the chance
    /// that one of them still does so then.
    pub threat: Option<Threat>,
    /// The chance that the opponent counters it, if they ever do.
    pub countered: Option<f64>,
    /// The card that the other move spends and this one keeps, if it comes in useful.
    pub kept: Option<KeptCard>,
    /// If the move puts a card on the player's side, the chance that they soon lose it.
    pub lost: Option<f64>,
    /// The chance that player 1 soon wins, and that player 2 does.
    pub wins: [f64; 2],
    /// How many points player 1 and player 2 are short of their goals once the turn is over, if
    /// nobody counters. There is none if that depends on hidden cards.
    pub short: Option<[u8; 2]>,
    /// How many cards each then holds, likewise.
    pub hands: Option<[u8; 2]>,
}

/// Cards that win at once.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Threat {
    /// Any one of them is enough.
    pub cards: CardSet,
    /// The chance that it comes to that.
    pub chance: f64,
}

/// What the opponent may do about a move: of the replies that they make at least one time in ten,
/// the one that does most harm in all.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ExpectedReply {
    /// An example. It stands for the same move in any suit, and for points or a scuttle in any rank.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
    /// The chance that they reply so. There is none for the most stubborn reply to a forced win.
    pub chance: Option<f64>,
}

/// A card that stays in the hand, and the commonest use that it is put to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct KeptCard {
    /// The card.
    pub card: Card,
    /// How it is played.
    #[cfg_attr(feature = "serde", serde(rename = "use"))]
    pub used: CardUse,
    /// The chance that it is soon played so.
    pub chance: f64,
}

/// A way to play a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum CardUse {
    /// For points.
    Points,
    /// To scuttle.
    Scuttle,
    /// As a permanent.
    Permanent,
    /// As a Jack, on another card.
    Jack,
    /// As a one-off.
    OneOff,
    /// To counter.
    Counter,
}

impl CardUse {
    fn of(mv: Move) -> Option<CardUse> {
        Some(match mv.action() {
            Action::Points { .. } => CardUse::Points,
            Action::Scuttle { .. } => CardUse::Scuttle,
            Action::Permanent { .. } => CardUse::Permanent,
            Action::Jack { .. } => CardUse::Jack,
            Action::OneOff { .. } | Action::OneOffAt { .. } => CardUse::OneOff,
            Action::Counter { .. } => CardUse::Counter,
            _ => return None,
        })
    }
}

impl Outlook {
    /// From the `sequels` of the rated move, which is set against the `other`.
    pub(super) fn new(
        (view, player): (&View, Player),
        rating: Rating,
        other: Option<Move>,
        sequels: &[Sequel<'_>],
        prover: Prover,
    ) -> Outlook {
        let counts = Counts { view, player, sequels };
        let (line, reply) = match rating.win_in {
            Some(turns) => {
                let line = Line::forced(view, rating.mv, turns, prover);
                (line, stubborn_reply(&line, player))
            }
            None => {
                let reply = counts.reply();
                (Line::likely((view, player), sequels, reply.map(|it| it.mv)), reply)
            }
        };
        let countered = counts.share(|it| it.reply.is_some_and(is_counter));
        Outlook {
            rating,
            line,
            reply,
            danger: counts.danger(),
            threat: counts.threat(),
            countered: (countered > 0.0).then_some(countered),
            kept: other.and_then(Move::card).and_then(|card| counts.kept(card, rating.mv)),
            lost: gained(view, player, rating.mv)
                .map(|card| counts.share(|it| !it.lasting.contains(card))),
            wins: Player::ALL.map(|who| counts.share(|it| it.winner == Some(who))),
            short: counts.agreed(|state, it| state.goal(it).saturating_sub(state.total(it))),
            hands: counts.agreed(|state, it| state.hand(it).len() as u8),
        }
    }
}

/// The card that `mv` puts on `player`'s side of the table.
fn gained(view: &View, player: Player, mv: Move) -> Option<Card> {
    let after = view.fixed_sample().apply(mv).ok()?;
    let card = mv
        .target()
        .or(mv.card())
        .filter(|_| !matches!(CardUse::of(mv), Some(CardUse::OneOff) | None))?;
    (after.points(player) | after.permanents(player)).contains(card).then_some(card)
}

/// The opponent's first counter or turn move in a forced `line`.
fn stubborn_reply(line: &Line, player: Player) -> Option<ExpectedReply> {
    let is_play = |mv| CardUse::of(mv).is_some() || [Move::DRAW, Move::PASS].contains(&mv);
    let first = line.moves().iter().skip(1).find(|it| is_play(it.mv))?;
    (first.actor != Actor::from(player)).then_some(ExpectedReply { mv: first.mv, chance: None })
}

/// Equal for replies that a player would describe in the same words.
fn gist(mv: Move) -> (Option<CardUse>, Option<Rank>, Option<Card>, bool) {
    let used = CardUse::of(mv);
    let any_rank = matches!(used, Some(CardUse::Points | CardUse::Scuttle));
    (used, mv.card().filter(|_| !any_rank).map(Card::rank), mv.target(), mv == Move::PASS)
}

struct Counts<'a> {
    view: &'a View,
    player: Player,
    /// At least one.
    sequels: &'a [Sequel<'a>],
}

impl Counts<'_> {
    fn share(&self, holds: impl Fn(&Sequel<'_>) -> bool) -> f64 {
        self.share_of(self.sequels.iter().filter(|it| holds(it)).count())
    }

    fn share_of(&self, count: usize) -> f64 {
        count as f64 / self.sequels.len() as f64
    }

    fn unopposed(&self) -> impl Iterator<Item = &State<'_>> {
        self.sequels.iter().map(|it| &it.unopposed)
    }

    /// Each player's `figure` once the turn is over, if it is the same in every guess.
    fn agreed(&self, figure: impl Fn(&State<'_>, Player) -> u8) -> Option<[u8; 2]> {
        let mut figures = self.unopposed().map(|state| Player::ALL.map(|it| figure(state, it)));
        figures.next().filter(|first| figures.all(|it| it == *first))
    }

    /// Those of `cards` that would win for `who` in every guess, if the opponent's turn comes next.
    fn winning(&self, who: Player, cards: CardSet) -> CardSet {
        let wins = |state: &State<'_>, card: Card| {
            is_turn_of(self.player.opponent(), state) && state.could_win_with(who, card.into())
        };
        cards.iter().filter(|&card| self.unopposed().all(|state| wins(state, card))).collect()
    }

    fn always_held(&self, who: Player) -> CardSet {
        self.unopposed().fold(CardSet::ALL, |held, state| held & state.hand(who))
    }

    fn danger(&self) -> Option<Threat> {
        let opponent = self.player.opponent();
        // With no hidden card in the stock, all of them are in the opponent's hand.
        let in_doubt = self.view.stock().any(|card| card.is_none());
        let unknown = if in_doubt { self.view.hidden() } else { CardSet::EMPTY };
        let known = self.winning(opponent, self.always_held(opponent) - unknown);
        if !known.is_empty() {
            return Some(Threat { cards: known, chance: 1.0 });
        }
        let held = self.unopposed().fold(CardSet::EMPTY, |held, state| held | state.hand(opponent));
        let possible = if (held & unknown).is_empty() { held } else { held | unknown };
        let cards = self.winning(opponent, possible);
        let chance = self.share(|it| !(it.unopposed.hand(opponent) & cards).is_empty());
        (!cards.is_empty()).then_some(Threat { cards, chance: chance.min(0.999) })
    }

    fn threat(&self) -> Option<Threat> {
        let player = self.player;
        let cards = self.winning(player, self.always_held(player) - self.view.hidden());
        let chance = self.share(|Sequel { next_turn: state, .. }| {
            is_turn_of(player, state) && state.could_win_with(player, state.hand(player) & cards)
        });
        (!cards.is_empty()).then_some(Threat { cards, chance })
    }

    fn reply(&self) -> Option<ExpectedReply> {
        let mean = self.sequels.iter().map(|it| it.score).sum::<f32>() / self.sequels.len() as f32;
        // A reply to a card that a 7 has yet to show cannot be named.
        let is_seen = |mv: &Move| mv.target().is_none_or(|it| !self.view.hidden().contains(it));
        let harms = || {
            self.sequels.iter().filter_map(|it| Some((it.reply.filter(is_seen)?, mean - it.score)))
        };
        let kinds = tally(harms().map(|(mv, harm)| (gist(mv), harm)));
        let likely = kinds.iter().filter(|it| self.share_of(it.1) >= LIKELY);
        let strongest = likely.max_by(|a, b| a.2.total_cmp(&b.2));
        let &(kind, count, _) = strongest.or(kinds.iter().max_by_key(|it| it.1))?;
        let examples = tally(harms().filter(|it| gist(it.0) == kind));
        let mv = examples.iter().max_by(|a, b| a.2.total_cmp(&b.2))?.0;
        Some(ExpectedReply { mv, chance: Some(self.share_of(count)) })
    }

    fn kept(&self, card: Card, mv: Move) -> Option<KeptCard> {
        let is_kept = self.view.hand(self.player).contains(card)
            && mv.card().is_none_or(|spent| spent.rank() != card.rank());
        let first_use = |sequel: &Sequel<'_>| {
            let played = sequel.moves.iter().find(|it| it.0.mv.card() == Some(card))?.0;
            CardUse::of(played.mv).filter(|_| is_kept && played.actor == Actor::from(self.player))
        };
        let (used, count) = commonest(self.sequels.iter().filter_map(first_use))?;
        Some(KeptCard { card, used, chance: self.share_of(count) })
    }
}
