//! Positions that are not yet known to be valid, and the one validator.

mod error;
mod place;
mod validate;

use alloc::string::{String, ToString};
use alloc::vec::Vec;

pub use error::{Field, SetupError};

use crate::cards::{Card, CardSet, Player};
use crate::rules::Rules;
use crate::state::{Phase, State};

/// A position with open fields and no rule set. [`build`](Setup::build) validates it.
///
/// The fields are those of the notation, and text parses to this type. Arrays of two are indexed
/// by [`Player`].
///
/// ```
/// use cuttle_rules::{CLASSIC, Card, Player, Rest, Setup};
///
/// let mut setup = Setup::default();
/// setup.hands[Player::One] = "JC,7D".parse()?;
/// setup.points[Player::Two].push("TH".parse::<Card>()?.into());
/// setup.rest = Some(Rest::Stock);
/// assert_eq!(setup.build(&CLASSIC)?.total(Player::Two), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The name of the rule set that the position is meant for. `None` fits any.
    pub rules: Option<String>,
    /// Whose turn it is.
    pub turn: Player,
    /// The hands.
    pub hands: [CardSet; 2],
    /// The point cards, by controller, in any order.
    pub points: [Vec<Stack>; 2],
    /// The glasses, Queens and Kings, by controller, in any order.
    pub permanents: [Vec<Stack>; 2],
    /// The scrap.
    pub scrap: CardSet,
    /// The stock, from the top down.
    pub stock: Vec<Card>,
    /// The passes in a row so far.
    pub passes: u8,
    /// The frozen card, which is in a hand too.
    pub frozen: Option<Card>,
    /// The phase.
    pub phase: Phase,
    /// The one-off under way.
    pub oneoff: Option<Card>,
    /// Its target, which is in a layout too.
    pub target: Option<Card>,
    /// Its second target, if it takes two and the chain is open. The notation's `target` has both.
    pub second_target: Option<Card>,
    /// The counters in the open chain.
    pub counters: CardSet,
    /// How many of an effect's fixed number of discards are still to come.
    pub discards_left: u8,
    /// Where the cards go that no other field names. Without it, all 52 must be named.
    pub rest: Option<Rest>,
}

/// A card in play, with the Jacks on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stack {
    /// The card at the bottom.
    pub card: Card,
    /// The Jacks on it, from the bottom up.
    pub jacks: Vec<Card>,
}

impl From<Card> for Stack {
    fn from(card: Card) -> Stack {
        Stack { card, jacks: Vec::new() }
    }
}

/// Where a [`Setup`] puts the cards that it does not name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rest {
    /// Under the named cards of the stock, in card order.
    Stock,
    /// Into the scrap.
    Scrap,
}

impl From<State<'_>> for Setup {
    fn from(state: State<'_>) -> Setup {
        let stacks = |cards: CardSet| -> Vec<Stack> {
            cards.iter().map(|card| Stack { card, jacks: state.jacks_on(card).collect() }).collect()
        };
        Setup {
            rules: Some(state.rules().name().to_string()),
            turn: state.turn(),
            hands: state.board.hands,
            points: Player::ALL.map(|player| stacks(state.points(player))),
            permanents: Player::ALL.map(|player| stacks(state.permanents(player))),
            scrap: state.scrap(),
            stock: state.stock().collect(),
            passes: state.passes(),
            frozen: state.frozen(),
            phase: state.phase(),
            oneoff: state.oneoff(),
            target: state.target(),
            second_target: state.second_target(),
            counters: state.counters(),
            discards_left: state.discards_left(),
            rest: None,
        }
    }
}

impl<'r> State<'r> {
    /// Deals a new game from `deck`, top card first: player 1's hand, then player 2's, and the
    /// rest is the stock.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, Card, Player, State};
    ///
    /// let mut deck = Card::ALL;
    /// deck.reverse(); // a server shuffles it instead
    /// let state = State::from_deck(&CLASSIC, &deck)?;
    /// assert_eq!(state.hand(Player::One).to_string(), "QS,KC,KD,KH,KS");
    /// # Ok::<(), cuttle_rules::SetupError>(())
    /// ```
    ///
    /// # Errors
    /// If `deck` does not hold each of the 52 cards once.
    pub fn from_deck(rules: &'r Rules, deck: &[Card]) -> Result<State<'r>, SetupError> {
        // The validator sees the deck whole, before a set could hide a repeated card.
        let whole = Setup { stock: deck.into(), ..Setup::default() };
        let mut state = whole.build(rules).map_err(|error| match error {
            SetupError::Repeated { card, .. } => SetupError::RepeatedInDeck { card },
            SetupError::Missing { cards } => SetupError::MissingFromDeck { cards },
            other => other,
        })?;
        state.board.deal_hands(rules);
        Ok(state)
    }
}
