//! What each viewer learns, remembers and forgets as a game goes on.

use super::View;
use super::viewer::Viewer;
use crate::cards::{Card, CardSet, Player};
use crate::moves::Move;
use crate::rules::{Effect, Visibility};
use crate::state::{Prompt, State};

/// For each viewer, the cards whose place they know. It is stepped beside a [`State`], with no
/// heap and no events. It is for the other Cuttle crates, and no part of the promised API.
///
/// A card stays known as it moves, unless a choice that the viewer cannot watch hides it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Knowledge([CardSet; Viewer::ALL.len()]);

impl Knowledge {
    /// What `state` shows to each viewer, with nothing remembered.
    #[inline]
    #[must_use]
    pub fn new(state: &State<'_>) -> Knowledge {
        let mut public = state.face_up();
        public.extend(state.frozen());
        let mut knowledge = Knowledge([public; Viewer::ALL.len()]);
        knowledge.see(state);
        knowledge
    }

    /// The cards whose place `viewer` knows: all but [`View::hidden`].
    #[inline]
    #[must_use]
    pub fn of(&self, viewer: impl Into<Viewer>) -> CardSet {
        self.0[viewer.into().index()]
    }

    /// Has `viewer` know the places of `cards` too.
    #[inline]
    pub fn remember(&mut self, viewer: impl Into<Viewer>, cards: CardSet) {
        self.0[viewer.into().index()] |= cards;
    }

    /// The view that `viewer` has of `state`, the position that this knowledge has reached.
    #[must_use]
    pub fn view(&self, state: &State<'_>, viewer: impl Into<Viewer>) -> View {
        let viewer = viewer.into();
        View::new(state, viewer, self.of(viewer), state.ending())
    }

    /// The first half of a step: the legal move `mv` is made in `before`. Its card is shown, unless
    /// it is returned to the stock.
    #[inline(always)]
    pub fn watch(&mut self, before: &State<'_>, mv: Move) {
        if before.is_looking() {
            self.0 = Viewer::ALL.map(|viewer| after_a_pick(viewer, self.of(viewer), before, mv));
        } else {
            let shown = CardSet::of(mv.card_field()).only_if(mv.card().is_some());
            self.0 = self.0.map(|known| known | shown);
        }
    }

    /// The second half of a step: each viewer sees what `after` shows of the hands and the stock.
    /// All that lies face up is known already, since a move put it there.
    #[inline(always)]
    pub fn see(&mut self, after: &State<'_>) {
        let hands = after.hand(Player::One) | after.hand(Player::Two);
        let open = after.rules.empty_stock_shows_hands() & after.board.stock.is_empty();
        for player in Player::ALL {
            self.remember(
                player,
                after.hand(player) | hands.only_if(open | after.has_glasses(player)),
            );
        }
        self.remember(Viewer::Spectator, hands.only_if(open));
        if after.is_looking() {
            let looked_at = after.looked_at();
            for viewer in Viewer::ALL {
                self.remember(viewer, looked_at.only_if(viewer.sees_look(after)));
            }
        }
    }
}

/// What is left of `known` once `mv` has picked among the cards looked at in the stock.
#[inline]
fn after_a_pick(viewer: Viewer, known: CardSet, before: &State<'_>, mv: Move) -> CardSet {
    if viewer.sees_look(before) {
        return known;
    }
    let (card, looked_at) = (mv.card_field(), before.looked_at());
    if before.prompt() == Some(Prompt::Return) {
        return known - looked_at;
    }
    if known.contains(card) {
        return known;
    }
    // A hidden card is played. A known card between two hidden ones may or may not move up.
    let window = || before.stock().take(looked_at.len());
    let is_known = |card: &Card| known.contains(*card);
    let above: CardSet = window().take_while(is_known).collect();
    let below: CardSet = window().rev().take_while(is_known).collect();
    (known - looked_at) | above | below | card.into()
}

impl Viewer {
    /// Whether this viewer sees the cards of the stock that the one-off under way looks at.
    #[inline]
    pub(crate) fn sees_look(self, state: &State<'_>) -> bool {
        let public = matches!(
            state.effect(),
            Some(Effect::PlayFromStock { visibility: Visibility::Public, .. })
        );
        public
            || matches!(self, Viewer::Player(player) if player == state.turn()
                || (state.rules.glasses_show_looks() && state.has_glasses(player)))
    }
}

impl State<'_> {
    /// Whether the one-off under way looks at cards of the stock.
    #[inline(always)]
    pub(crate) fn is_looking(&self) -> bool {
        matches!(self.prompt(), Some(Prompt::PlayFromStock | Prompt::Return))
    }

    /// Every card that is in neither a hand nor the stock.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub fn face_up(&self) -> CardSet {
        let board = &self.board;
        let mut cards = board.layouts[0] | board.layouts[1] | board.jacks.in_play();
        cards.extend(self.oneoff());
        cards | board.scrap | self.counters()
    }
}
