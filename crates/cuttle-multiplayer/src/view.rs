//! What each viewer knows.

use alloc::string::String;
use core::fmt;

use cuttle_rules::{Phase, Prompt, Rank};

use crate::cards::{Card, CardSet};
use crate::deal::shuffled;
use crate::error::{GameError, MoveError};
use crate::game::Game;
use crate::moves::{Move, MoveList};
use crate::narration::Narrator;
use crate::player::{Player, Viewer};
use crate::rules::Rules;
use crate::stacks::Stack;
use crate::state::{Outcome, State, Status};

/// Who has seen what: for each viewer, the cards whose place they know. Every move is public, so a
/// card that was once seen is never lost from sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Knowledge {
    public: CardSet,
    private: [CardSet; 4],
}

impl Knowledge {
    /// What `state` shows to each viewer, with nothing remembered.
    #[must_use]
    pub fn new(state: &State) -> Knowledge {
        Knowledge { public: CardSet::EMPTY, private: [CardSet::EMPTY; 4] }.seeing(state)
    }

    /// Makes `mv` in `state`, the position that this knowledge has reached, and steps both.
    ///
    /// # Errors
    /// The rule that `mv` breaks. Both are then as they were.
    pub fn play(&mut self, state: &mut State, mv: Move) -> Result<(), MoveError> {
        state.play(mv).map(|()| *self = self.seeing(state))
    }

    /// The view that `viewer` has of `state`, the position that this knowledge has reached.
    #[must_use]
    pub fn view(&self, state: &State, viewer: impl Into<Viewer>) -> View {
        let viewer = viewer.into();
        // A view is valid only if it hides no card in sight, whatever position is passed here.
        let hidden = CardSet::ALL - self.seeing(state).of(viewer);
        View { state: state.redealt(hidden, hidden.iter()), viewer, hidden }
    }

    /// The cards whose place `viewer` knows.
    #[must_use]
    pub fn of(&self, viewer: impl Into<Viewer>) -> CardSet {
        viewer.into().player().map_or(self.public, |player| self.public | self.private[player])
    }

    fn seeing(mut self, state: &State) -> Knowledge {
        let face_down = CardSet::from_iter(state.hands) | CardSet::from_iter(state.stock());
        self.public |= (CardSet::ALL - face_down) | state.frozen | state.looked_at();
        for player in Player::ALL {
            self.private[player] |= state.hands[player];
            if !state.permanents[player].only(Rank::Eight).is_empty() {
                let hands = state.rules.opponents(player).map(|opponent| state.hands[opponent]);
                self.private[player] |= CardSet::from_iter(hands);
            }
        }
        self
    }
}

impl State {
    /// This position with `cards` in the places of the `hidden` ones.
    fn redealt(mut self, hidden: CardSet, mut cards: impl Iterator<Item = Card>) -> State {
        for hand in &mut self.hands {
            let dealt: CardSet = cards.by_ref().take((*hand & hidden).len()).collect();
            *hand = (*hand - hidden) | dealt;
        }
        let slots = self.stock.bottom_up_mut().iter_mut().filter(|slot| hidden.contains(**slot));
        slots.zip(cards).for_each(|(slot, card)| *slot = card);
        self
    }
}

/// A position as one viewer sees and remembers it. It holds nothing that is hidden from them, so it
/// is safe to send.
///
/// ```
/// use cuttle_multiplayer::{Game, Player, State, TEAMS};
///
/// let view = Game::new(State::deal(&TEAMS, 42)).view(Player::One);
/// assert_eq!((view.hand(Player::Three).len(), view.hand_size(Player::Three)), (0, 5));
///
/// let mut rng = fastrand::Rng::with_seed(7);
/// let guess = view.sample(|n| rng.usize(..n));
/// assert_eq!(guess.hand(Player::One), view.hand(Player::One));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct View {
    /// The hidden cards fill their places in card order, which says nothing of the true order.
    pub(crate) state: State,
    viewer: Viewer,
    hidden: CardSet,
}

macro_rules! public_facts {
    ($($name:ident($($argument:ident: $Argument:ty)?) -> $Answer:ty;)+) => {$(
        #[doc = concat!("As [`State::", stringify!($name), "`].")]
        #[must_use]
        pub fn $name(&self $(, $argument: $Argument)?) -> $Answer {
            self.state.$name($($argument)?)
        }
    )+};
}

impl View {
    public_facts! {
        rules() -> &'static Rules;
        turn() -> Player;
        status() -> Status;
        to_move() -> Option<Player>;
        outcome() -> Option<Outcome>;
        prompt() -> Option<Prompt>;
        phase() -> Phase;
        points(player: Player) -> CardSet;
        permanents(player: Player) -> CardSet;
        stack(card: Card) -> Stack;
        controller(card: Card) -> Option<Player>;
        total(player: Player) -> u8;
        goal(player: Player) -> u8;
        scrap() -> CardSet;
        looked_at() -> CardSet;
        passes() -> u8;
        frozen() -> CardSet;
        oneoff() -> Option<Card>;
        target() -> Option<Card>;
        seat() -> Option<Player>;
        counters() -> CardSet;
        countered_by() -> Option<Player>;
        discards_left() -> u8;
    }

    /// Whose view it is.
    #[must_use]
    pub const fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The cards that the viewer knows `player` to hold.
    #[must_use]
    pub fn hand(&self, player: Player) -> CardSet {
        self.state.hand(player) - self.hidden
    }

    /// How many cards `player` holds.
    #[must_use]
    pub const fn hand_size(&self, player: Player) -> usize {
        self.state.hand(player).len()
    }

    /// The stock from the top down, with `None` for a hidden card.
    pub fn stock(&self) -> impl ExactSizeIterator<Item = Option<Card>> + Clone {
        self.state.stock().map(|card| (!self.hidden.contains(card)).then_some(card))
    }

    /// The cards whose place the viewer does not know.
    #[must_use]
    pub const fn hidden(&self) -> CardSet {
        self.hidden
    }

    /// The viewer's legal moves. There are none unless they are to move.
    #[must_use]
    pub fn legal_moves(&self) -> MoveList {
        let is_to_move = self.to_move() == self.viewer.player();
        if is_to_move { self.state.legal_moves() } else { MoveList::default() }
    }

    /// Whether the viewer may make `mv` now.
    ///
    /// # Errors
    /// If the game is over, it is not the viewer's move, or `mv` breaks a rule.
    pub fn check(&self, mv: Move) -> Result<(), GameError> {
        let to_move = self.to_move().ok_or(MoveError::GameOver)?;
        match self.viewer.player().ok_or(GameError::Spectator)? {
            player if player == to_move => Ok(self.state.check(mv)?),
            player => Err(GameError::NotYourMove { player, to_move }),
        }
    }

    /// A whole position that fits the view, each such position being equally likely. `below` is
    /// your generator, as for [`State::deal_with`].
    #[must_use]
    pub fn sample(&self, below: impl FnMut(usize) -> usize) -> State {
        self.state.redealt(self.hidden, shuffled(self.hidden, below))
    }
}

/// A game's position with every card shown. Never send it to a player or a spectator. In JSON its
/// `viewer` is `"referee"`, and its legal moves are those of whoever is to move.
///
/// ```
/// use cuttle_multiplayer::{Game, RefereeView, State, TEAMS};
///
/// let game = Game::new(State::parse(&TEAMS, "hand2=KS rest=scrap")?);
/// assert!(RefereeView::from(&game).diagram().contains("KS"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// No [`View`] can be made that shows as much:
///
/// ```compile_fail,E0277
/// use cuttle_multiplayer::{State, TEAMS, View};
///
/// let view: View = State::deal(&TEAMS, 42).into();
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RefereeView(
    /// It hides nothing, so it must never leave the crate.
    pub(crate) View,
);

impl From<&Game> for RefereeView {
    fn from(game: &Game) -> RefereeView {
        RefereeView(View { state: game.state(), viewer: Viewer::Spectator, hidden: CardSet::EMPTY })
    }
}

impl RefereeView {
    /// As [`View::diagram`].
    #[must_use]
    pub fn diagram(&self) -> String {
        self.0.diagram()
    }

    /// As [`Narrator::passage`], for the move `mv` that leads from here to `after`.
    #[must_use]
    pub fn passage(&self, mv: Move, after: &RefereeView) -> String {
        Narrator::new(Viewer::Spectator).passage(&self.0, mv, &after.0)
    }
}

impl fmt::Debug for RefereeView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "View of the referee\n{}", self.diagram())
    }
}

impl fmt::Debug for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "View of {}\n{}", self.viewer, self.diagram())
    }
}
