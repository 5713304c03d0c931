//! What a network is asked: about a move, about a hidden card, or about the end of the game.

use cuttle_rules::{
    Action, Card, CardSet, Destination, Effect, Move, Outcome, Player, Prompt, Rank, State,
};

use super::distance::{FAR, needed, risk, turns_to_win, winners};
use super::layout::Values::{Plain, Ranks};
use super::layout::{Feature, Group, Layout, groups};
use crate::network::world::World;

/// The kinds of card in play that [`target`] tells apart, for each of the two players.
pub(super) const TARGETS: usize = 2 * 34;

groups! {
    MOVES after Group::NONE;
    VERB: Plain(10), 1;
    POINTS: Plain(10), 1;
    PERMANENT: Plain(13), 1;
    ONEOFF: Ranks, 1;
    /// A card leaves the mover's hand, other than for its one-off.
    SPENT: Ranks, 1;
    GAINED: Ranks, 1;
    /// A card that the opponent must discard.
    DENIED: Ranks, 1;
    LEFT_ON_STOCK: Ranks, 1;
    SCUTTLED: Plain(TARGETS), 1;
    JACKED: Plain(TARGETS), 1;
    SCRAPPED: Plain(TARGETS), 1;
    RETURNED: Plain(TARGETS), 1;
    STACKED: Plain(TARGETS), 1;
    /// These describe the position after the move, if nobody counters.
    NEEDED: Plain(26), 2;
    TURNS_TO_WIN: Plain(FAR + 1), 1;
    RISK: Plain(8), 1;
    ENDS: Plain(3), 1;
    /// Not of a move: an unseen card of this rank is in the opponent's hand.
    HELD: Ranks, 1;
}

groups! {
    OUTCOMES after Group::NONE;
    /// The player on turn wins, nobody does, or the other does.
    OUTCOME: Plain(3), 1;
}

pub(crate) const POLICY_OUTPUTS: Layout = Layout(&[MOVES]);
pub(crate) const VALUE_OUTPUTS: Layout = Layout(&[OUTCOMES]);

pub(crate) type MoveFeatures = [Feature; 7];

pub(crate) fn belief(rank: Rank) -> Feature {
    HELD.at(rank.index())
}

pub(crate) fn outcome(index: usize) -> Feature {
    OUTCOME.at(index)
}

/// The legal move `mv` of `player`. No card that is hidden from them changes its features.
#[inline(always)]
pub(crate) fn of_move(world: &World<'_>, player: Player, mv: Move) -> MoveFeatures {
    let [verb, card, target] = gist(&world.state, player, mv);
    let mut after = world.state.apply(mv).unwrap_or(world.state);
    if after.prompt() == Some(Prompt::SecondTarget) {
        let highest = after.legal_moves().into_iter().max();
        after = highest.and_then(|mv| after.apply(mv).ok()).unwrap_or(after);
    }
    if after.prompt() == Some(Prompt::Respond) {
        after = after.apply(Move::RESOLVE).unwrap_or(after);
    }
    let (known, opponent) = (world.known(player), player.opponent());
    let [own, theirs] = [player, opponent].map(|player| after.hand(player));
    let progress = match after.outcome() {
        None => TURNS_TO_WIN.at(turns_to_win(&after, player, own & known)),
        Some(Outcome::Stalemate) => ENDS.at(1),
        Some(Outcome::Won(winner)) => ENDS.at(if winner == player { 0 } else { 2 }),
    };
    let risk = risk(winners(&after, opponent), theirs & known, (theirs - known).len(), !known);
    let [near, feared] = [player, opponent].map(|player| needed(&after, player, 0));
    [verb, card, target, progress, RISK.at(risk), NEEDED.of(0, near), NEEDED.of(1, feared)]
}

/// What `mv` does, what becomes of a card, and what it is aimed at.
#[inline(always)]
fn gist(state: &State<'_>, player: Player, mv: Move) -> [Feature; 3] {
    let rank = |card: Card| card.rank().index();
    let aim = |group: Group, card| group.at(target(state, player, card));
    let removal = |oneoff: Card, card| match state.rules().effect(oneoff.rank()) {
        Some(Effect::Remove { to: Destination::Scrap, .. }) => aim(SCRAPPED, card),
        Some(Effect::Remove { to: Destination::Stock, .. }) => aim(STACKED, card),
        _ => aim(RETURNED, card),
    };
    // A card that is played from the stock costs nothing, but leaves another on top.
    let left = |card: Card| {
        let other = (state.looked_at() - card.into()).last();
        other.map_or(0, |other| LEFT_ON_STOCK.at(rank(other)))
    };
    let spent =
        |card| if state.hand(player).contains(card) { SPENT.at(rank(card)) } else { left(card) };
    let theirs = state.hand(player.opponent());
    match mv.action() {
        Action::Draw => [VERB.at(0), 0, 0],
        Action::Pass => [VERB.at(1), 0, 0],
        Action::Resolve => [VERB.at(2), 0, 0],
        Action::Counter { .. } => [VERB.at(3), 0, 0],
        Action::Points { card } => [POINTS.at(rank(card)), spent(card), 0],
        Action::Permanent { card } => [PERMANENT.at(rank(card)), spent(card), 0],
        Action::Scuttle { card, target } => [VERB.at(4), spent(card), aim(SCUTTLED, target)],
        Action::Jack { card, target } => [VERB.at(5), spent(card), aim(JACKED, target)],
        Action::OneOff { card } => [ONEOFF.at(rank(card)), left(card), 0],
        Action::OneOffAt { card, target } => {
            [ONEOFF.at(rank(card)), left(card), removal(card, target)]
        }
        Action::Take { card } if (state.scrap() | theirs).contains(card) => {
            [VERB.at(6), GAINED.at(rank(card)), 0]
        }
        // The second target of a one-off.
        Action::Take { card } => [VERB.at(7), 0, state.oneoff().map_or(0, |it| removal(it, card))],
        Action::Discard { card } if theirs.contains(card) => [VERB.at(8), DENIED.at(rank(card)), 0],
        Action::Discard { card } => [VERB.at(8), spent(card), 0],
        Action::Return { card } => [VERB.at(9), LEFT_ON_STOCK.at(rank(card)), 0],
        _ => [0; 3],
    }
}

/// A number below [`TARGETS`] for a `card` in play, as `player` sees it.
#[inline]
pub(super) fn target(state: &State<'_>, player: Player, card: Card) -> usize {
    let is_host = |&host: &Card| state.jacks_on(host).any(|jack| jack == card);
    let host = (card.rank() == Rank::Jack).then(|| state.under_jacks().iter().find(is_host));
    let base = host.flatten().unwrap_or(card);
    let points: CardSet = state.points(Player::One) | state.points(Player::Two);
    let kind = match (points.contains(base), base != card, base.rank()) {
        (true, true, rank) => 20 + rank.index(),
        (true, false, rank) => 10 * usize::from(state.under_jacks().contains(card)) + rank.index(),
        (false, true, _) => 30,
        (false, false, Rank::King) => 31,
        (false, false, Rank::Queen) => 32,
        (false, false, _) => 33,
    };
    2 * kind + usize::from((state.points(player) | state.permanents(player)).contains(base))
}
