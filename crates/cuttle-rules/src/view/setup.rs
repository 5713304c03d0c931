use alloc::vec::Vec;

use super::{Ending, Knowledge, View, Viewer};
use crate::cards::{Card, CardSet, Player};
use crate::rules::Rules;
use crate::setup::{Field, Setup, SetupError};

/// The parts of a [`View`], with open fields. A client fills them from what its server sent, and
/// [`build`](ViewSetup::build) validates them.
///
/// ```
/// use cuttle_rules::{CLASSIC, Game, Player, State, ViewSetup};
///
/// let view = Game::new(State::deal(&CLASSIC, 42)).view(Player::One);
/// let mut parts = ViewSetup::new(Player::One);
/// parts.known.hands[Player::One] = view.hand(Player::One);
/// parts.hand_sizes = [5, 6];
/// parts.stock = vec![None; 41];
/// assert_eq!(parts.build(&CLASSIC)?, view);
/// # Ok::<(), cuttle_rules::ViewError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ViewSetup {
    /// Whose knowledge it is.
    pub viewer: Viewer,
    /// The position, with only the known cards in its hands, an empty stock and no `rest`.
    pub known: Setup,
    /// How many cards each player holds, known or not.
    pub hand_sizes: [usize; 2],
    /// The stock from the top down, with `None` for each hidden card.
    pub stock: Vec<Option<Card>>,
    /// How the game ended. An ending that follows from the position may be left out.
    pub ending: Option<Ending>,
}

impl ViewSetup {
    /// Parts with no card in them yet.
    #[must_use]
    pub fn new(viewer: impl Into<Viewer>) -> ViewSetup {
        let (viewer, known) = (viewer.into(), Setup::default());
        ViewSetup { viewer, known, hand_sizes: [0; 2], stock: Vec::new(), ending: None }
    }

    /// Validates the parts under `rules`.
    ///
    /// # Errors
    /// If no valid position fits them, or they hide a card that the viewer would see.
    pub fn build(&self, rules: &Rules) -> Result<View, ViewError> {
        if !self.known.stock.is_empty() || self.known.rest.is_some() {
            return Err(ViewError::StockInSetup);
        }
        let mut setup = self.known.clone();
        setup.stock = self.stock.iter().flatten().copied().collect();
        let hidden = setup.unnamed_cards()?;

        let mut places = self.stock.len() - setup.stock.len();
        for player in Player::ALL {
            let unknown = self.hand_sizes[player].checked_sub(setup.hands[player].len());
            places = places.saturating_add(unknown.ok_or(ViewError::HandSize { player })?);
        }
        if places != hidden.len() {
            return Err(ViewError::HiddenCount { places, cards: hidden.len() });
        }

        let mut spare = hidden.iter();
        for player in Player::ALL {
            let unknown = self.hand_sizes[player] - setup.hands[player].len();
            setup.hands[player].extend(spare.by_ref().take(unknown));
        }
        setup.stock = self.stock.iter().filter_map(|card| card.or_else(|| spare.next())).collect();
        let state = setup.build(rules)?;
        if let Some(card) = (Knowledge::new(&state).of(self.viewer) & hidden).first() {
            let holder = Player::ALL.into_iter().find(|&player| state.hand(player).contains(card));
            let field = holder.map_or(Field::Stock, Field::Hand);
            return Err(ViewError::HidesVisibleCard { field });
        }
        let ending = match (self.ending, state.ending()) {
            (None, by_rule) => by_rule,
            (Some(given), None) if given.is_declared() => Some(given),
            (given, by_rule) if given == by_rule => given,
            (Some(ending), _) => return Err(ViewError::WrongEnding { ending }),
        };
        Ok(View::new(&state, self.viewer, CardSet::ALL - hidden, ending))
    }
}

impl From<&View> for ViewSetup {
    fn from(view: &View) -> ViewSetup {
        let hands = Player::ALL.map(|player| view.hand(player));
        ViewSetup {
            viewer: view.viewer(),
            known: Setup { hands, stock: Vec::new(), ..view.fixed_sample().into() },
            hand_sizes: Player::ALL.map(|player| view.hand_size(player)),
            stock: view.stock().collect(),
            ending: view.ending(),
        }
    }
}

/// Why a [`ViewSetup`] is no valid view.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum ViewError {
    /// No valid position has these known cards and this phase.
    #[error(transparent)]
    Invalid(#[from] SetupError),
    /// [`ViewSetup::known`] has a stock or a `rest`.
    #[error("stock: a view lists it apart, with a gap for each hidden card, and has no rest")]
    StockInSetup,
    /// More of `player`'s cards are known than they hold.
    #[error("hand{player}: it names more cards than its size")]
    HandSize { player: Player },
    /// The hands and the stock have this many hidden `places`, for this many unnamed `cards`.
    #[error("the hands and the stock hide {places} cards, but {cards} cards are not named")]
    HiddenCount { places: usize, cards: usize },
    /// `field`, a hand or the stock, hides a card that the position shows to the viewer.
    #[error("{field}: it hides a card that the viewer can see")]
    HidesVisibleCard { field: Field },
    /// The position cannot have this `ending`.
    #[error("ending: `{ending}` does not fit the position")]
    WrongEnding { ending: Ending },
}
