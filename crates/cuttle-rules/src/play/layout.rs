//! Cards joining and leaving the hands and the layouts. These keep the layouts, the Jacks and the
//! totals in step.

use crate::cards::{Card, CardSet, Player};
use crate::state::Board;

/// Adds `cards` to `player`'s entry of `pair`.
#[inline(always)]
fn give(pair: &mut [CardSet; 2], player: Player, cards: CardSet) {
    let first = cards.only_if(player == Player::One);
    *pair = [pair[0] | first, pair[1] | (cards ^ first)];
}

/// Takes `cards` out of both entries of `pair`.
#[inline(always)]
fn take(pair: &mut [CardSet; 2], cards: CardSet) {
    *pair = [pair[0] - cards, pair[1] - cards];
}

impl Board {
    #[inline(always)]
    pub(super) fn add_to_hand(&mut self, player: Player, cards: CardSet) {
        give(&mut self.hands, player, cards);
    }

    /// Takes `card` from the hand that holds it, if one does.
    #[inline(always)]
    pub(super) fn take_from_hand(&mut self, card: Card) {
        take(&mut self.hands, card.into());
    }

    #[inline(always)]
    pub(crate) fn add_points(&mut self, player: Player, card: Card) {
        give(&mut self.layouts, player, card.into());
        self.score(player, card.worth());
    }

    #[inline(always)]
    pub(crate) fn add_permanent(&mut self, player: Player, card: Card) {
        give(&mut self.layouts, player, card.into());
        self.permanents.insert(card);
    }

    /// Puts `jack` on the opponent's `host`, which goes to `player`.
    #[inline(always)]
    pub(super) fn add_jack(&mut self, player: Player, jack: Card, host: Card) {
        self.hand_over(host, player, self.jacks.on(host), jack.into());
        self.jacks.put(jack, host);
    }

    /// Takes the top Jack `jack` off `host`, which goes to the opponent of `controller`.
    #[inline(always)]
    pub(super) fn lift_jack(&mut self, controller: Player, jack: Card, host: Card) {
        let uncovered = self.jacks.lift(jack);
        self.hand_over(host, controller.opponent(), jack.into(), uncovered);
    }

    /// `player` takes control of `host`. Of its Jacks, only the uppermost counts as a permanent: it
    /// was `covered` or lifted, and is now the one that is `showing`.
    #[inline(always)]
    fn hand_over(&mut self, host: Card, player: Player, covered: CardSet, showing: CardSet) {
        let worth = self.worth_in_play(host);
        take(&mut self.layouts, covered | host.into());
        give(&mut self.layouts, player, showing | host.into());
        self.permanents = (self.permanents - covered) | showing;
        self.score(player.opponent(), worth.wrapping_neg());
        self.score(player, worth);
    }

    /// Takes a point card, glasses, a Queen or a King off the table, and scraps the Jacks on it.
    /// The caller says where the card itself goes.
    #[inline(always)]
    pub(super) fn take_out_of_play(&mut self, controller: Player, card: Card) {
        let jacks = self.jacks.on(card);
        self.score(controller, self.worth_in_play(card).wrapping_neg());
        self.jacks.clear(jacks);
        self.clear_from_layouts(jacks | card.into());
        self.scrap |= jacks;
    }

    #[inline(always)]
    pub(super) fn scrap_points(&mut self) {
        let points = (self.layouts[0] | self.layouts[1]) - self.permanents;
        let jacks = self.jacks.on_any(points);
        self.jacks.clear(jacks);
        self.clear_from_layouts(points | jacks);
        self.scrap |= points | jacks;
        self.totals = [0; 2];
    }

    /// Scraps the permanents and all Jacks. Stolen point cards go home.
    #[inline(always)]
    pub(super) fn scrap_permanents(&mut self) {
        let stolen_points = self.jacks.stolen() - self.permanents;
        self.scrap |= self.permanents | self.jacks.in_play();
        self.jacks.clear(CardSet::JACKS);
        self.clear_from_layouts(self.permanents);
        for card in stolen_points {
            let owner = self.controller(card).opponent();
            self.hand_over(card, owner, CardSet::EMPTY, CardSet::EMPTY);
        }
    }

    #[inline(always)]
    fn clear_from_layouts(&mut self, cards: CardSet) {
        take(&mut self.layouts, cards);
        self.permanents -= cards;
    }

    /// Adds `points` to `player`'s total. A loss is added as its two's complement.
    #[inline(always)]
    fn score(&mut self, player: Player, points: u8) {
        let first = player.pick([points, 0]);
        self.totals =
            [self.totals[0].wrapping_add(first), self.totals[1].wrapping_add(points ^ first)];
    }

    #[inline(always)]
    fn worth_in_play(&self, card: Card) -> u8 {
        if self.permanents.contains(card) { 0 } else { card.worth() }
    }
}
