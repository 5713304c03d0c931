//! What each viewer learns, remembers and forgets as a game goes on.

use super::View;
use super::viewer::Viewer;
use crate::cards::{Card, CardSet, Player};
use crate::legal::MoveError;
use crate::moves::Move;
use crate::rules::{Effect, Rules, Visibility};
use crate::state::{Prompt, State};

/// Who has seen what: for each viewer, the cards whose place they know.
///
/// A search steps it beside a [`State`] to get each player's [`View`] at any depth. Unlike a
/// [`Game`](crate::Game) it is `Copy`, and has no heap and no events.
///
/// ```
/// use cuttle_rules::{CLASSIC, Knowledge, Player, State};
///
/// let mut state = State::parse(&CLASSIC, "hand1=3C,5D scrap=KS rest=stock")?;
/// let mut knowledge = Knowledge::new(&state);
/// for mv in ["oneoff 3C", "resolve", "take KS"] {
///     knowledge.play(&mut state, mv.parse()?)?;
/// }
/// let view = knowledge.view(&state, Player::Two);
/// assert_eq!(view.hand(Player::One).to_string(), "KS");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Knowledge([CardSet; Viewer::ALL.len()]);

impl Knowledge {
    /// What `state` shows to each viewer, with nothing remembered.
    #[inline]
    #[must_use]
    pub fn new(state: &State<'_>) -> Knowledge {
        let mut public = state.face_up();
        public.extend(state.frozen());
        Knowledge([public; Viewer::ALL.len()]).seeing(state)
    }

    /// Makes `mv` in `state`, the position that this knowledge has reached, and steps both.
    ///
    /// # Errors
    /// The rule that `mv` breaks. Both are then as they were.
    #[inline]
    pub fn play(&mut self, state: &mut State<'_>, mv: Move) -> Result<(), MoveError> {
        let kept = self.watching(state, mv);
        state.play(mv)?;
        *self = kept.seeing(state);
        Ok(())
    }

    /// The view that `viewer` has of `state`, the position that this knowledge has reached.
    #[must_use]
    pub fn view(&self, state: &State<'_>, viewer: impl Into<Viewer>) -> View {
        let viewer = viewer.into();
        // A view is valid only if it hides no card in sight, whatever position is passed here.
        let known = self.of(viewer) | Knowledge::new(state).of(viewer);
        View::new(state, viewer, known, state.ending())
    }

    /// The cards whose place `viewer` knows: all but [`View::hidden`].
    #[inline]
    #[must_use]
    pub fn of(&self, viewer: impl Into<Viewer>) -> CardSet {
        self.0[viewer.into().index()]
    }

    /// Has `viewer` know the places of `cards` too, as if they had seen them earlier.
    #[inline]
    pub fn remember(&mut self, viewer: impl Into<Viewer>, cards: CardSet) {
        self.0[viewer.into().index()] |= cards;
    }

    /// The first half of a step: `mv` is made in `before`. Its card is shown, unless it is returned
    /// to the stock.
    #[inline(always)]
    pub(crate) fn watching(self, before: &State<'_>, mv: Move) -> Knowledge {
        if !before.is_looking() {
            let shown = CardSet::of(mv.card_field()).only_if(mv.card().is_some());
            return Knowledge(self.0.map(|known| known | shown));
        }
        let looked_at = before.stock().take(before.looked_at().len());
        Knowledge(Viewer::ALL.map(|viewer| match viewer.sees_look(before) {
            true => self.of(viewer),
            false => after_a_pick(self.of(viewer), looked_at.clone(), mv),
        }))
    }

    /// The second half of a step: each viewer sees what `after` shows of the hands and the stock.
    /// All that lies face up is known already, since a move put it there.
    #[inline(always)]
    pub(crate) fn seeing(mut self, after: &State<'_>) -> Knowledge {
        let hands = after.hand(Player::One) | after.hand(Player::Two);
        let shown = |glasses| sees_hands(after.rules, after.board.stock.is_empty(), glasses);
        for player in Player::ALL {
            let others = hands.only_if(shown(after.has_glasses(player)));
            self.remember(player, after.hand(player) | others);
        }
        self.remember(Viewer::Spectator, hands.only_if(shown(false)));
        if after.is_looking() {
            let looked_at = after.looked_at();
            for viewer in Viewer::ALL {
                self.remember(viewer, looked_at.only_if(viewer.sees_look(after)));
            }
        }
        self
    }
}

/// Whether a viewer sees a hand that is not their own.
#[inline(always)]
pub(crate) fn sees_hands(rules: &Rules, stock_is_empty: bool, has_glasses: bool) -> bool {
    has_glasses | (stock_is_empty & rules.empty_stock_shows_hands())
}

/// Whether a viewer sees the cards of the stock that `oneoff` looks at.
#[inline]
pub(crate) fn sees_look(rules: &Rules, oneoff: Card, played_it: bool, has_glasses: bool) -> bool {
    let look = rules.effect_of(oneoff).and_then(Effect::look);
    played_it
        || matches!(look, Some((_, Visibility::Public)))
        || (has_glasses && rules.glasses_show_looks())
}

/// What is left of `known` once `mv` has picked among cards that the viewer is not shown. They are
/// `looked_at`, from the top down.
#[inline]
pub(crate) fn after_a_pick(
    known: CardSet,
    looked_at: impl DoubleEndedIterator<Item = Card> + Clone,
    mv: Move,
) -> CardSet {
    let (card, others) = (mv.card_field(), known - looked_at.clone().collect());
    if mv == Move::return_card(card) {
        return others;
    }
    if known.contains(card) {
        return known;
    }
    // A hidden card is played. A known card between two hidden ones may or may not move up.
    let is_known = |card: &Card| known.contains(*card);
    let above: CardSet = looked_at.clone().take_while(is_known).collect();
    let below: CardSet = looked_at.rev().take_while(is_known).collect();
    others | above | below | card.into()
}

impl Viewer {
    /// Whether this viewer sees the cards of the stock that the one-off under way looks at.
    #[inline]
    pub(crate) fn sees_look(self, state: &State<'_>) -> bool {
        let has_glasses = self.player().is_some_and(|player| state.has_glasses(player));
        let played_it = self.player() == Some(state.turn());
        sees_look(state.rules, state.board.oneoff.card_field(), played_it, has_glasses)
    }
}

impl State<'_> {
    /// Whether the one-off under way looks at cards of the stock.
    #[inline(always)]
    pub(crate) fn is_looking(&self) -> bool {
        matches!(self.prompt(), Some(Prompt::PlayFromStock | Prompt::Return))
    }

    /// Every card that is in neither a hand nor the stock.
    #[inline]
    #[must_use]
    pub fn face_up(&self) -> CardSet {
        let board = &self.board;
        let mut cards = board.layouts[0] | board.layouts[1] | board.jacks.in_play();
        cards.extend(self.oneoff());
        cards | board.scrap | self.counters()
    }
}
