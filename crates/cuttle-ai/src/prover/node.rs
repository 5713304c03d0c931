//! A position as the proving player sees it, and all that an adversary could make of it.
//!
//! The hidden cards are one pool, and lie in the hidden places only as placeholders. The adversary
//! *names* a card when the player would see it, by swapping one from the pool into that place.
//!
//! A suit matters only when a card scuttles another of its rank. So of cards that differ in nothing
//! else, one stands for all, unless its rank is among those that are `told_apart`.

use std::ops::ControlFlow;

use cuttle_rules::{Card, CardSet, Game, Knowledge, Move, Player, Prompt, Rank, State, View, Zone};

#[derive(Clone, Copy)]
pub(super) struct Node<'r> {
    pub(super) state: State<'r>,
    pub(super) player: Player,
    pool: CardSet,
}

impl<'r> Node<'r> {
    pub(super) fn new(view: &'r View, player: Player) -> Node<'r> {
        Node { state: view.fixed_sample(), player, pool: view.hidden() }
    }

    /// The position of `game`, with its true cards as the placeholders.
    pub(super) fn within(game: &'r Game, player: Player) -> Node<'r> {
        Node { state: game.state(), player, pool: !game.knowledge().of(player) }
    }

    pub(super) fn view(&self) -> View {
        self.knowledge().view(&self.state, self.player)
    }

    pub(super) fn is_players_move(&self) -> bool {
        self.state.to_move() == Some(self.player.into())
    }

    /// Whether the next move uses up one of the player's turns.
    pub(super) fn is_players_turn(&self) -> bool {
        self.state.prompt() == Some(Prompt::Turn) && self.state.turn() == self.player
    }

    /// Whether `who` is on turn, and has or may have a card that wins at once.
    pub(super) fn wins_from_hand(&self, who: Player) -> bool {
        self.state.prompt() == Some(Prompt::Turn)
            && self.state.turn() == who
            && self.state.could_win_with(who, self.might_hold(self.state.hand(who)))
    }

    /// The position after the legal move `mv`, with any cards that it shows left as they lie.
    pub(super) fn after(&self, mv: Move) -> Node<'r> {
        let (mut state, mut knowledge) = (self.state, self.knowledge());
        knowledge.play(&mut state, mv).expect("only listed moves are tried");
        Node { state, player: self.player, pool: !knowledge.of(self.player) }
    }

    /// Whether the player's move to `after` wins before any card that it shows can matter.
    pub(super) fn wins_whatever_shows(&self, after: &Node<'_>) -> bool {
        let held = after.state.hand(self.player) - self.pool;
        after.is_players_turn() && after.state.could_win_with(self.player, held)
    }

    /// The ranks in which the opponent might now scuttle a card with one of the same rank.
    pub(super) fn ranks_that_may_clash(&self) -> CardSet {
        let state = &self.state;
        let playable = match state.prompt() {
            Some(Prompt::Turn) => state.hand(state.turn()),
            Some(Prompt::PlayFromStock) => state.looked_at(),
            _ => return CardSet::EMPTY,
        };
        whole_ranks(self.might_hold(playable)) & whole_ranks(state.points(self.player))
    }

    /// Calls `visit` with each move that the opponent or chance could make, and this position with
    /// that move's card named.
    pub(super) fn each_defence<B>(
        &self,
        told_apart: CardSet,
        mut visit: impl FnMut(&Node<'r>, Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (state, prompt) = (&self.state, self.state.prompt());
        if prompt == Some(Prompt::Return) {
            return state.legal_moves().into_iter().try_for_each(|mv| visit(self, mv));
        }
        let loose = |who| state.hand(who) - self.pool - state.frozen().into_iter().collect();
        let spares = [state.scrap(), loose(Player::One), loose(Player::Two)]
            .map(|cards| cards - one_of_each(cards, told_apart));
        let skipped = spares[0] | spares[1] | spares[2] | self.pool;
        let is_listed = |mv: &Move| mv.card().is_none_or(|card| !skipped.contains(card));
        state.legal_moves().into_iter().filter(is_listed).try_for_each(|mv| visit(self, mv))?;

        let source = match prompt {
            Some(Prompt::PlayFromStock) => state.looked_at(),
            Some(Prompt::TakeFromScrap | Prompt::SecondTarget) => CardSet::EMPTY,
            _ => state.hand(self.player.opponent()),
        };
        let Some(place) = (source & self.pool).first() else { return ControlFlow::Continue(()) };
        let mut candidates = one_of_each(self.pool, told_apart);
        if prompt == Some(Prompt::Respond) {
            candidates &= state.rules().counter().map_or(CardSet::EMPTY, CardSet::of_rank);
        }
        candidates.iter().try_for_each(|card| {
            let named = self.swapped(place, card).beside_jacks(card);
            let moves = named.state.legal_moves().into_iter();
            moves.filter(|mv| mv.card() == Some(card)).try_for_each(|mv| visit(&named, mv))
        })
    }

    /// Calls `visit` with this position for each way to name the cards that `mv` shows the player.
    /// It leads to `after` as the cards lie now.
    pub(super) fn each_naming<B>(
        &self,
        mv: Move,
        after: &Node<'_>,
        told_apart: CardSet,
        mut visit: impl FnMut(&Node<'r>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut places = Vec::from_iter(self.shown_by(mv, after));
        places.sort_by_key(|&card| Player::ALL.map(|who| after.state.hand(who).contains(card)));
        // Of two cards on the stock one is played, and of a sift one stays: their order is lost.
        let ordered = after.state.prompt() == Some(Prompt::PlayFromStock)
            && after.state.looked_at().len() > 2;
        let zones = Vec::from_iter(places.iter().map(|&card| after.state.zone(card)));
        let unordered = |pair: &[Zone]| pair[0] == pair[1] && !(ordered && pair[0] == Zone::Stock);
        let follows = Vec::from_iter([false].into_iter().chain(zones.windows(2).map(unordered)));
        let naming = Naming { follows: &follows, told_apart };
        naming.go_on(self, &mut places, 0, self.pool - self.card_of(mv), &mut visit)
    }

    /// The cards of the pool that `mv` shows, besides its own.
    pub(super) fn shown_by(&self, mv: Move, after: &Node<'_>) -> CardSet {
        self.pool - after.pool - self.card_of(mv)
    }

    /// The card that `mv` names for the player. A `return` that they cannot watch names none.
    fn card_of(&self, mv: Move) -> CardSet {
        mv.card().into_iter().filter(|_| self.state.prompt() != Some(Prompt::Return)).collect()
    }

    /// `cards`, with the whole pool in place of any that are hidden.
    fn might_hold(&self, cards: CardSet) -> CardSet {
        if (cards & self.pool).is_empty() { cards } else { cards | self.pool }
    }

    /// Puts Jacks beside `card` in a private look. Only they can lack a play, which some moves need.
    fn beside_jacks(mut self, card: Card) -> Node<'r> {
        let looked_at = self.state.looked_at();
        let others = (looked_at & self.pool) - card.into() - CardSet::of_rank(Rank::Jack);
        for (place, jack) in
            others.iter().zip((self.pool & CardSet::of_rank(Rank::Jack)) - looked_at)
        {
            self = self.swapped(place, jack);
        }
        self
    }

    fn swapped(&self, one: Card, other: Card) -> Node<'r> {
        let state = self.state.with_swapped(one, other).expect("hidden cards lie face down");
        Node { state, ..*self }
    }

    fn knowledge(&self) -> Knowledge {
        let mut knowledge = Knowledge::new(&self.state);
        knowledge.remember(self.player, !self.pool);
        knowledge
    }
}

/// The naming of several cards that are shown at once.
struct Naming<'a> {
    /// For each place, whether it could trade cards with the one before and nothing would change.
    /// Such places are named in card order only.
    follows: &'a [bool],
    told_apart: CardSet,
}

impl Naming<'_> {
    /// Names `places` from number `next` on, out of `pool`. Each goes by the card that is in it.
    fn go_on<'r, B>(
        &self,
        node: &Node<'r>,
        places: &mut [Card],
        next: usize,
        pool: CardSet,
        visit: &mut impl FnMut(&Node<'r>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Some(&place) = places.get(next) else { return visit(node) };
        let mut cards = one_of_each(pool, self.told_apart);
        if self.follows[next] {
            cards -= CardSet::below(places[next - 1]);
        }
        cards.iter().try_for_each(|card| {
            trade(places, place, card);
            let named = node.swapped(place, card);
            let flow = self.go_on(&named, places, next + 1, pool - card.into(), visit);
            trade(places, place, card);
            flow
        })
    }
}

fn trade(cards: &mut [Card], one: Card, other: Card) {
    for card in cards.iter_mut().filter(|card| [one, other].contains(card)) {
        *card = if *card == one { other } else { one };
    }
}

/// The lowest suit of every rank.
const CLUBS: u64 = 0x1_1111_1111_1111;

/// All four cards of each rank that `cards` has.
pub(super) fn whole_ranks(cards: CardSet) -> CardSet {
    let bits = cards.bits();
    let ranks = (bits | bits >> 1 | bits >> 2 | bits >> 3) & CLUBS;
    CardSet::from_bits(ranks * 0b1111).unwrap_or(CardSet::ALL)
}

/// The lowest of `cards` in each rank, and all that are `told_apart`.
fn one_of_each(cards: CardSet, told_apart: CardSet) -> CardSet {
    let is_lowest = |card: &Card| (cards & CardSet::of_rank(card.rank())).first() == Some(*card);
    cards.iter().filter(is_lowest).collect::<CardSet>() | (cards & told_apart)
}
