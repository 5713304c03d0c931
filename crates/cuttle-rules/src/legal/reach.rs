use crate::cards::{CardSet, Player, Rank};
use crate::rules::Masks;
use crate::state::State;

/// The cards in play that the player on turn can aim a Jack or a one-off at.
#[derive(Clone, Copy)]
pub(super) struct Reach<'a> {
    masks: &'a Masks,
    /// The player's own cards. A Queen does not stop her own controller.
    own: CardSet,
    /// The opponent's cards that no Queen protects.
    exposed: CardSet,
    permanents: CardSet,
}

impl<'a> Reach<'a> {
    #[inline(always)]
    pub(super) fn new(state: &State<'a>) -> Reach<'a> {
        Reach::of_player(state, state.board.turn)
    }

    /// What `player` could aim at, if it were their turn.
    #[inline(always)]
    pub(super) fn of_player(state: &State<'a>, player: Player) -> Reach<'a> {
        const QUEENS_BY_SUITS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        let (board, masks) = (&state.board, &state.rules.masks);
        let theirs = board.layouts[player.opponent()];
        let queens = QUEENS_BY_SUITS[theirs.suits(Rank::Queen)];
        let mut exposed = theirs & masks.unprotected[usize::from(queens)];
        if state.rules.jacks_take_permanents() {
            // A Jack on a lone Queen is as open as she is, and she protects every other.
            exposed -= (CardSet::JACKS - board.jacks.on_queens()).only_if(queens > 0);
        }
        Reach { masks, own: board.layouts[player], exposed, permanents: board.permanents }
    }

    /// What a Jack may take. It is aimed at a card, never at a Jack on it.
    #[inline(always)]
    pub(super) fn of_jacks(&self) -> CardSet {
        self.exposed - (self.permanents - self.masks.jackable_permanents)
    }

    /// What the one-off in `card`, a set of one, may target.
    #[inline(always)]
    pub(super) fn of(&self, card: CardSet) -> CardSet {
        let may = |aim: CardSet| !(card & aim).is_empty();
        let in_reach = self.exposed | self.own.only_if(may(self.masks.aim_at_own));
        (in_reach & self.permanents).only_if(may(self.masks.aim_at_permanents))
            | (in_reach - self.permanents).only_if(may(self.masks.aim_at_points))
    }

    /// At least all that some one-off may target.
    #[inline(always)]
    pub(super) fn of_any_oneoff(&self) -> CardSet {
        let Reach { masks, own, exposed, permanents } = *self;
        (exposed | (own & masks.own_in_reach)) & (permanents | masks.points_in_reach)
    }

    /// The sum of the sizes of [`Reach::of`] over `cards`, as products that need no loop.
    #[inline(always)]
    pub(super) fn count_of_each(&self, cards: CardSet) -> usize {
        let Reach { masks, own, exposed, permanents } = *self;
        let at_permanents = cards & masks.aim_at_permanents;
        let mut count = at_permanents.len() * (exposed & permanents).len()
            + (at_permanents & masks.aim_at_own).len() * (own & permanents).len();
        if !masks.aim_at_points.is_empty() {
            let at_points = cards & masks.aim_at_points;
            count += at_points.len() * (exposed - permanents).len()
                + (at_points & masks.aim_at_own).len() * (own - permanents).len();
        }
        count
    }
}
