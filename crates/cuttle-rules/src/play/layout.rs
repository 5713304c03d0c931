//! Cards coming into play, leaving it and changing sides. These keep the layouts, the Jacks and
//! the totals in step.

use crate::state::Board;
use crate::{Card, CardSet, Player};

impl Board {
    #[inline(always)]
    pub(crate) fn add_points(&mut self, player: Player, card: Card) {
        self.layouts[player].insert(card);
        self.totals[player] += card.worth();
    }

    #[inline(always)]
    pub(crate) fn add_permanent(&mut self, player: Player, card: Card) {
        self.layouts[player].insert(card);
        self.permanents.insert(card);
    }

    /// Puts `jack` on the opponent's `host`, which goes to `player`.
    #[inline(always)]
    pub(super) fn add_jack(&mut self, player: Player, jack: Card, host: Card) {
        self.change_sides(host, player, self.jacks.on(host), jack.into());
        self.jacks.put(jack, host);
    }

    /// Takes the top Jack `jack` off `host`, which goes to the opponent of `controller`.
    #[inline(always)]
    pub(super) fn lift_jack(&mut self, controller: Player, jack: Card, host: Card) {
        let uncovered = self.jacks.lift(jack);
        self.change_sides(host, controller.opponent(), jack.into(), uncovered);
    }

    /// Gives `host` to `player`, with `new_top` in place of `old_top` as its top Jack.
    #[inline(always)]
    fn change_sides(&mut self, host: Card, player: Player, old_top: CardSet, new_top: CardSet) {
        let worth = self.worth_in_play(host);
        self.layouts[player.opponent()] -= old_top | host.into();
        self.layouts[player] |= new_top | host.into();
        self.permanents = (self.permanents - old_top) | new_top;
        self.totals[player.opponent()] -= worth;
        self.totals[player] += worth;
    }

    /// Takes a point card, glasses, a Queen or a King off the table, and scraps the Jacks on it.
    /// The caller says where the card itself goes.
    #[inline(always)]
    pub(super) fn take_out_of_play(&mut self, controller: Player, card: Card) {
        let jacks = self.jacks.on(card);
        self.totals[controller] -= self.worth_in_play(card);
        self.layouts[controller] -= jacks | card.into();
        self.permanents -= jacks | card.into();
        self.jacks.clear(jacks);
        self.scrap |= jacks;
    }

    #[inline(always)]
    pub(super) fn scrap_points(&mut self) {
        let points = self.points(Player::One) | self.points(Player::Two);
        let jacks = self.jacks.on_any(points);
        self.jacks.clear(jacks);
        self.scrap_from_layouts(points | jacks);
        self.totals = [0; 2];
    }

    /// Scraps the permanents and all Jacks. Stolen point cards go home.
    #[inline(always)]
    pub(super) fn scrap_permanents(&mut self) {
        let stolen_points = self.jacks.stolen() - self.permanents;
        let jacks = self.jacks.in_play();
        self.jacks.clear(CardSet::JACKS);
        self.scrap_from_layouts(self.permanents | jacks);
        if !stolen_points.is_empty() {
            self.layouts = self.layouts.map(|layout| layout ^ stolen_points);
            self.recount_totals();
        }
    }

    #[inline(always)]
    fn scrap_from_layouts(&mut self, cards: CardSet) {
        self.layouts = self.layouts.map(|layout| layout - cards);
        self.permanents -= cards;
        self.scrap |= cards;
    }

    #[inline(always)]
    fn worth_in_play(&self, card: Card) -> u8 {
        if self.permanents.contains(card) { 0 } else { card.worth() }
    }
}
