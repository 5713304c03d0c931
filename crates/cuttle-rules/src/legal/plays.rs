use crate::moves::{Kind, Writer};
use crate::{Card, CardSet, Move, Rank, State};

/// How many of the opponent's point cards are handled without a branch.
const USUAL_VICTIMS: usize = 2;

/// Every way in which the player on turn can play one of `cards`, from the hand or the stock.
///
/// The first block of methods is the rules, each as a set of cards. The second turns those sets
/// into moves.
#[derive(Clone, Copy)]
pub(crate) struct Plays<'a> {
    state: &'a State<'a>,
    cards: CardSet,
    /// Whether the stock holds a card besides the one that is played.
    stock_left: bool,
}

impl<'a> Plays<'a> {
    #[inline(always)]
    pub(crate) fn new(state: &'a State<'a>, cards: CardSet, stock_left: bool) -> Plays<'a> {
        Plays { state, cards, stock_left }
    }

    /// Number cards, which can be played for points or to scuttle.
    #[inline(always)]
    fn numbers(&self) -> CardSet {
        self.cards & CardSet::NUMBERS
    }

    #[inline(always)]
    fn permanents(&self) -> CardSet {
        self.cards & CardSet::PERMANENTS
    }

    /// Untargeted one-offs whose need is met.
    #[inline(always)]
    fn oneoffs(&self) -> CardSet {
        let (state, masks) = (self.state, &self.state.rules.masks);
        let other_hand = state.hand(state.turn().opponent());
        let ready = masks.need_nothing
            | self.ready_for_scrap()
            | masks.need_opponents_hand.only_if(!other_hand.is_empty())
            | masks.need_stock.only_if(self.stock_left);
        self.cards & ready
    }

    /// One-offs that would find a card to take from the scrap.
    #[inline(always)]
    fn ready_for_scrap(&self) -> CardSet {
        let (scrap, masks) = (self.state.scrap(), &self.state.rules.masks);
        let ready = masks.need_scrap.only_if(!scrap.is_empty());
        // Only a scrap of one rank alone can leave such a one-off with nothing but its own rank.
        if (scrap - masks.need_other_rank).is_empty() & !masks.need_other_rank.is_empty()
            && let Some(card) = scrap.first()
            && (scrap - CardSet::of_rank(card.rank())).is_empty()
        {
            return ready - CardSet::of_rank(card.rank());
        }
        ready
    }

    /// The opponent's point cards. A Queen never stops a scuttle.
    #[inline(always)]
    fn victims(&self) -> CardSet {
        self.state.points(self.state.turn().opponent())
    }

    /// The opponent's cards in play that no Queen protects.
    #[inline(always)]
    pub(super) fn unprotected(&self) -> CardSet {
        const QUEENS_BY_SUITS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        let (board, rules) = (&self.state.board, self.state.rules);
        let layout = board.layouts[board.turn.opponent()];
        let queens = QUEENS_BY_SUITS[layout.suits(Rank::Queen)];
        let mut open = rules.masks.unprotected[usize::from(queens)];
        if rules.jacks_take_permanents() && (queens == 1) & !(layout & CardSet::JACKS).is_empty() {
            // A Jack on a lone Queen is as open as she is.
            open |= board.jacks.on_any(layout & open);
        }
        layout & open
    }

    #[inline(always)]
    fn jacks(&self) -> CardSet {
        self.cards & CardSet::JACKS
    }

    /// A Jack is aimed at a card, never at a Jack on it.
    #[inline(always)]
    fn jack_targets(&self) -> CardSet {
        let (board, masks) = (&self.state.board, &self.state.rules.masks);
        self.unprotected() - (board.permanents - masks.jackable_permanents)
    }

    /// One-offs that take a target.
    #[inline(always)]
    fn aimers(&self) -> CardSet {
        let masks = &self.state.rules.masks;
        self.cards & (masks.aim_at_permanents | masks.aim_at_points)
    }

    /// What the one-off `card` may target. A Queen does not stop her own controller.
    #[inline(always)]
    pub(crate) fn targets(&self, card: Card) -> CardSet {
        let (board, masks) = (&self.state.board, &self.state.rules.masks);
        let own = board.layouts[board.turn].only_if(masks.aim_at_own.contains(card));
        let in_reach = own | self.unprotected();
        (in_reach & board.permanents).only_if(masks.aim_at_permanents.contains(card))
            | (in_reach - board.permanents).only_if(masks.aim_at_points.contains(card))
    }
}

impl Plays<'_> {
    /// Only a Jack can lack a play: every other card is a number or a permanent.
    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.cards == self.jacks().only_if(self.jack_targets().is_empty())
    }

    #[inline(always)]
    pub(crate) fn contains(&self, mv: Move) -> bool {
        let (card, target) = (mv.card_field(), mv.target_field());
        match mv.kind() {
            Kind::Points => self.numbers().contains(card),
            Kind::Permanent => self.permanents().contains(card),
            Kind::OneOff => self.oneoffs().contains(card),
            Kind::Scuttle => {
                self.numbers().contains(card) && self.victims().contains(target) && card > target
            }
            Kind::Jack => self.jacks().contains(card) && self.jack_targets().contains(target),
            Kind::OneOffAt => self.cards.contains(card) && self.targets(card).contains(target),
            _ => false,
        }
    }

    #[inline(always)]
    pub(super) fn count(&self) -> usize {
        let mut count = self.numbers().len() + self.oneoffs().len() + self.permanents().len();
        self.for_each_victim(
            #[inline(always)]
            |scuttlers, _| count += scuttlers.len(),
        );
        count + self.jacks().len() * self.jack_targets().len() + self.count_aimed()
    }

    /// The sum of [`Plays::targets`] over the aimers, as products that need no loop.
    #[inline(always)]
    fn count_aimed(&self) -> usize {
        let (board, masks) = (&self.state.board, &self.state.rules.masks);
        let (theirs, own) = (self.unprotected(), board.layouts[board.turn]);
        let at_permanents = self.cards & masks.aim_at_permanents;
        let mut count = at_permanents.len() * (theirs & board.permanents).len()
            + (at_permanents & masks.aim_at_own).len() * (own & board.permanents).len();
        if !masks.aim_at_points.is_empty() {
            let at_points = self.cards & masks.aim_at_points;
            count += at_points.len() * (theirs - board.permanents).len()
                + (at_points & masks.aim_at_own).len() * (own - board.permanents).len();
        }
        count
    }

    #[inline(always)]
    pub(super) fn nth(&self, mut n: usize) -> Option<Move> {
        if let Some(card) = find(&mut n, self.numbers()) {
            return Some(Move::points(card));
        }
        if let Some(card) = find(&mut n, self.oneoffs()) {
            return Some(Move::oneoff(card));
        }
        if let Some(card) = find(&mut n, self.permanents()) {
            return Some(Move::permanent(card));
        }
        for target in self.victims() {
            if let Some(card) = find(&mut n, self.numbers() - CardSet::below(target)) {
                return Some(Move::scuttle(card, target));
            }
        }
        for card in self.jacks() {
            if let Some(target) = find(&mut n, self.jack_targets()) {
                return Some(Move::jack(card, target));
            }
        }
        for card in self.aimers() {
            if let Some(target) = find(&mut n, self.targets(card)) {
                return Some(Move::oneoff_at(card, target));
            }
        }
        None
    }

    #[inline(always)]
    pub(super) fn write(&self, writer: &mut Writer<'_>) {
        writer.each::<6>(Kind::Points, self.numbers());
        writer.each::<4>(Kind::OneOff, self.oneoffs());
        writer.each::<3>(Kind::Permanent, self.permanents());
        self.for_each_victim(
            #[inline(always)]
            |scuttlers, victims| {
                writer.each_at_first::<4>(Kind::Scuttle, scuttlers, victims);
            },
        );
        let jack_targets = self.jack_targets();
        for card in self.jacks().only_if(!jack_targets.is_empty()) {
            writer.at_each::<4>(Kind::Jack, card, jack_targets);
        }
        for card in self.aimers() {
            writer.at_each::<4>(Kind::OneOffAt, card, self.targets(card));
        }
    }

    /// For each victim, calls `visit` with the cards that outrank it and a set whose lowest card
    /// it is. There may be idle calls with no cards, which cost less than a mispredicted loop.
    #[inline(always)]
    fn for_each_victim(&self, mut visit: impl FnMut(CardSet, CardSet)) {
        let mut victims = self.victims();
        for _ in 0..USUAL_VICTIMS {
            visit(self.numbers().above_first(victims), victims);
            victims = victims.without_first();
        }
        while !self.numbers().above_first(victims).is_empty() {
            visit(self.numbers().above_first(victims), victims);
            victims = victims.without_first();
        }
    }
}

/// Card `n` of `cards`. If they are too few, their number is taken off `n` instead.
#[inline(always)]
fn find(n: &mut usize, cards: CardSet) -> Option<Card> {
    let Some(rest) = n.checked_sub(cards.len()) else { return Some(cards.nth(*n)) };
    *n = rest;
    None
}
