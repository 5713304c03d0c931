//! Guesses at the whole position, and at what each side knows in it, from one viewer's knowledge.

mod odds;
mod opponent;

pub use odds::OddsError;

use crate::cards::{Card, CardSet, Player};
use crate::game::Event;
use crate::state::State;
use crate::view::{Knowledge, View, redeal};
use odds::WeightedHand;

/// Deals the cards that a viewer cannot see, and says what each side then knows. It is the tool for
/// a search over information sets, and reads nothing but a view and that viewer's events.
///
/// A plain [`View::sample`] forgets that the opponent has watched the game too. In a guess they
/// remember the card that you took from the scrap, or that their glasses once showed.
///
/// ```
/// use cuttle_rules::{CLASSIC, Game, Guesser, Player, State};
///
/// let mut game = Game::new(State::parse(&CLASSIC, "hand1=3C,5D hand2=4D scrap=KS rest=stock")?);
/// for mv in ["oneoff 3C", "resolve", "take KS"] {
///     game.play(mv.parse()?)?;
/// }
/// let guesser = Guesser::new(&game.view(Player::One), game.events(Player::One));
/// let mut rng = fastrand::Rng::with_seed(7);
/// let (state, knowledge) = guesser.guess(|n| rng.usize(..n));
/// assert_eq!(knowledge.view(&state, Player::Two).hand(Player::One).to_string(), "KS");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Guesser {
    view: View,
    /// The cards whose place the viewer knows, and can tell that each player knows too.
    shared: [CardSet; 2],
    weighted: Option<WeightedHand>,
}

impl Guesser {
    /// A guesser for whoever has this `view`, and has seen these `events` since the game began.
    ///
    /// A guess never has the opponent know more than they do. It has them know less only where they
    /// looked at the stock in private, as in `beamer`. With no events they know what they see now.
    #[must_use]
    pub fn new(view: &View, events: &[Event]) -> Guesser {
        let known = !view.hidden();
        // Both players know all that a spectator does.
        let mut shared = [known; 2];
        if let Some(opponent) = view.viewer().player().map(Player::opponent) {
            shared[opponent] &= opponent::cards_known(view.rules(), opponent, events);
        }
        Guesser { view: view.clone(), shared, weighted: None }
    }

    /// Makes each hand of `player`'s as likely as the product of the `odds` of its hidden cards, in
    /// place of any earlier odds. Only their ratios matter, and 0 keeps a card out of the hand.
    ///
    /// # Errors
    /// If a hidden card's odds are negative, infinite or no number, or too many are 0.
    pub fn with_odds(
        mut self,
        player: Player,
        odds: impl FnMut(Card) -> f32,
    ) -> Result<Guesser, OddsError> {
        self.weighted = Some(WeightedHand::new(&self.view, player, odds)?);
        Ok(self)
    }

    /// The view that the guesses fit.
    #[must_use]
    pub const fn view(&self) -> &View {
        &self.view
    }

    /// A position that fits the view, and what each player knows in it. Go on from there with
    /// [`Knowledge::play`]. Without odds, each such position is equally likely.
    ///
    /// `below(n)` is your generator: it returns a uniform number below `n`. A larger one is taken
    /// modulo `n`. A guess allocates nothing.
    #[inline]
    #[must_use]
    pub fn guess(&self, mut below: impl FnMut(usize) -> usize) -> (State<'_>, Knowledge) {
        let state = match &self.weighted {
            None => self.view.sample(below),
            Some(hand) => {
                let (mut state, mut given) = (self.view.fixed_sample(), [CardSet::EMPTY; 2]);
                given[hand.player] = hand.pick(&mut below);
                redeal(&mut state.board, self.view.hidden(), given, below);
                state
            }
        };
        let mut knowledge = Knowledge::new(&state);
        for player in Player::ALL {
            knowledge.remember(player, self.shared[player]);
        }
        knowledge.remember(self.view.viewer(), !self.view.hidden());
        (state, knowledge)
    }
}
