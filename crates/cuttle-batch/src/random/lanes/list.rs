//! Which moves are legal.
//!
//! The moves of a verb are any of some cards with any of some targets. So that they can be such a
//! product, a few may be illegal. A lane that picks one of those waits, and picks again.

use cuttle_rules::Rank;

use super::cards::{Cards, JACKS, NO_CARD, NUMBERS};
use super::games::{Games, LAP, Next};
use super::row::{Mask, Row, Vector, byte_operand, is_any};
use super::table::{OPPONENTS_HAND, OTHER_RANK_IN_SCRAP, SCRAP, STOCK, Table};

/// A kind of move. Those from `Scuttle` to `AtPoints` have a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    /// `draw`, `pass` or `resolve`.
    Idle,
    /// A card for points, or else whatever the prompt asks a card for.
    Pick,
    OneOff,
    Permanent,
    Scuttle,
    Jack,
    /// A one-off at a permanent, or at a point card.
    AtPermanent,
    AtPoints,
    /// No move in this step.
    Wait,
}

byte_operand!(Verb);

impl Verb {
    pub(super) const ALL: [Verb; 8] = {
        use Verb::*;
        [Idle, Pick, OneOff, Permanent, Scuttle, Jack, AtPermanent, AtPoints]
    };
}

/// The move of each lane. What it does not name is [`NO_CARD`].
#[derive(Clone, Copy)]
pub(super) struct Moves<V: Vector> {
    /// The prompt that it answers, or `EndTurn` if the lane waits.
    pub(super) asked: Row<V>,
    /// Whether its card comes from each hand.
    pub(super) from_hands: [Mask<V>; 2],
    pub(super) verb: Row<V>,
    pub(super) card: Row<V>,
    pub(super) target: Row<V>,
    /// Against an opponent who cannot counter, `resolve` is forced. That is a sixth of all moves,
    /// so it shares the step of its one-off.
    pub(super) then_resolves: Mask<V>,
}

/// The legal moves of each lane.
pub(super) struct Choices<V: Vector> {
    /// By verb: how many cards it can take, or 1 for an idle move that is allowed.
    pub(super) cards: [Row<V>; 8],
    /// For the last four verbs: how many targets.
    pub(super) targets: [Row<V>; 4],
    from_hands: [Mask<V>; 2],
    /// The cards that the prompt offers.
    offered: Cards<V>,
    /// The needs of one-offs that are met.
    needs_met: Row<V>,
    /// How many number cards are too low to scuttle anything.
    too_low: Row<V>,
    /// Whether the opponent has no Queen.
    unguarded: Mask<V>,
    /// The permanents that a Jack may take, and those that a one-off may target.
    jackable: Cards<V>,
    in_reach: Cards<V>,
    unopposed: Mask<V>,
}

#[inline(always)]
pub(super) fn list<V: Vector>(table: &Table<V>, games: &Games<V>) -> Choices<V> {
    let (next, [own, theirs]) = (games.next, games.layouts);
    let (turn, respond) = (next.is(Next::Turn), next.is(Next::Respond));
    let (from_stock, zero) = (next.is(Next::PlayFromStock), Row::all(next.level(), 0));
    let plays = turn | from_stock;

    // With no chain open, the next to answer one is the player who is not on turn.
    let queens = theirs.suits(Rank::Queen);
    let queens_faced = games.countered.select(queens, own.suits(Rank::Queen));
    let may_counter = queens_faced.is(0) | !table.queens_stop_counters;
    let opposed = may_counter & (games.hands[1] & table.counters & NUMBERS).any();
    let counters = respond & may_counter;
    let from_hands = [
        is_any!(next, Next::Turn | Next::DiscardToDraw | Next::Trim) | (counters & games.countered),
        is_any!(next, Next::Steal | Next::Discard) | (counters & !games.countered),
    ];

    // A frozen card matters only to a turn move, when no one-off is under way.
    let withheld = Cards::of(turn.select(games.frozen, games.oneoff));
    let scrap = games.scrap - withheld;
    let offered = ((games.hands[0] - withheld).only_if(from_hands[0])
        | games.hands[1].only_if(from_hands[1])
        | scrap.only_if(is_any!(next, Next::Take | Next::TakeOtherRank))
        | games.revealed)
        & table.answers.at(next);
    // A need is judged with the played card out of the stock.
    let needs_met = scrap.any().then(SCRAP)
        | (scrap - (table.need_other_rank & NUMBERS)).any().then(OTHER_RANK_IN_SCRAP)
        | games.hand_sizes[1].exceeds(0).then(OPPONENTS_HAND)
        | (games.stock_size - from_stock).exceeds(0).then(STOCK);

    // A Queen never stops a scuttle, nor her own controller. A Jack on a lone Queen is as open as
    // she is.
    let unguarded = queens.is(0);
    let first_queen = Row::all(next.level(), 4 * Rank::Queen.index() as u8);
    let open_jacks = Cards::of_jacks(games.jacks_on(first_queen, !3) | unguarded.then(15));
    let exposed = theirs & table.unprotected.at(queens) & !NUMBERS;
    let exposed = (exposed & !JACKS) | (exposed & open_jacks);
    let jackable = (exposed & !JACKS).only_if(table.jacks_take_permanents);
    let in_reach = exposed | (own & !NUMBERS).only_if(table.some_aim_at_own);
    let victims = (theirs & NUMBERS).len();
    let mut targets = [victims, victims.only_if(unguarded) + jackable.len(), in_reach.len(), zero];

    let by_rank = offered.by_rank();
    let numbers = by_rank.among(Cards::all(next.level(), NUMBERS));
    let (jacks, royals) =
        (offered.count(Rank::Jack), offered.count(Rank::Queen) + offered.count(Rank::King));
    let scuttlers = (offered.above_first(theirs & NUMBERS) & NUMBERS).len();
    // Only a Jack can lack a play. If no card of the stock has one, a card is discarded.
    let stuck = from_stock & (numbers | royals | targets[1]).is(0);
    let hand_is_full =
        games.stock_size.exceeds(0) & table.draw_limit.saturating_sub(games.hand_sizes[0]).is(0);
    let mut cards = [
        (respond | (turn & !hand_is_full)).then(1),
        numbers + (jacks + royals).only_if(!plays | stuck),
        by_rank.among(table.ready.at(needs_met)).only_if(plays),
        (offered.count(Rank::Eight) + royals).only_if(plays),
        scuttlers.only_if(plays),
        jacks.only_if(plays),
        by_rank.among(table.aim_at_permanents).only_if(plays),
        zero,
    ];
    if table.some_aim_at_points {
        cards[Verb::AtPoints as usize] = by_rank.among(table.aim_at_points).only_if(plays);
        targets[3] =
            victims.only_if(unguarded) + (own & NUMBERS).len().only_if(table.some_aim_at_own);
    }
    Choices {
        cards,
        targets,
        from_hands,
        offered,
        needs_met,
        too_low: numbers - scuttlers,
        unguarded,
        jackable,
        in_reach,
        // Two moves in one step must not run past the end of a lap.
        unopposed: !opposed & !games.moves_in_lap.is(LAP - 1),
    }
}

impl<V: Vector> Choices<V> {
    /// The move of `verb` with the card and the target of these numbers, unless it is illegal.
    #[inline(always)]
    pub(super) fn move_at(
        &self,
        table: &Table<V>,
        games: &Games<V>,
        [mut verb, nth_card, nth_target]: [Row<V>; 3],
    ) -> Moves<V> {
        let (scuttles, jacks) = (verb.is(Verb::Scuttle), verb.is(Verb::Jack));
        let (at_permanent, at_points) = (verb.is(Verb::AtPermanent), verb.is(Verb::AtPoints));
        let ready = (table.ready.at(self.needs_met) & NUMBERS).only_if(verb.is(Verb::OneOff));
        let cards = self.offered & (table.ranks.at(verb) | ready);
        let card = cards.nth(nth_card + self.too_low.only_if(scuttles));

        let [own, theirs] = games.layouts;
        let points = theirs.only_if(scuttles | ((jacks | at_points) & self.unguarded))
            | own.only_if(at_points & table.some_aim_at_own);
        let permanents = self.jackable.only_if(jacks) | self.in_reach.only_if(at_permanent);
        let target = ((points & NUMBERS) | permanents).nth(nth_target);

        verb.set_if(scuttles & target.exceeds(card), Verb::Wait);
        if table.aims_differ {
            let at_own = (at_permanent | at_points) & (Cards::of(target) & own).any();
            verb.set_if(at_own & !(Cards::of(card) & table.aim_at_own).any(), Verb::Wait);
        }
        let has_target =
            is_any!(verb, Verb::Scuttle | Verb::Jack | Verb::AtPermanent | Verb::AtPoints);
        Moves {
            asked: verb.is(Verb::Wait).select(Next::EndTurn, games.next),
            from_hands: self.from_hands,
            verb,
            card: is_any!(verb, Verb::Idle | Verb::Wait).select(NO_CARD, card),
            target: has_target.select(target, NO_CARD),
            then_resolves: self.unopposed
                & is_any!(verb, Verb::OneOff | Verb::AtPermanent | Verb::AtPoints),
        }
    }
}
