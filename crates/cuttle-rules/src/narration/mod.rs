//! A game in English: every sentence that tells a player what happened, or asks them to move.

mod diagram;
mod events;
mod question;
mod role;
mod story;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

pub use question::Question;
pub use story::Passage;

use crate::cards::{Card, CardSet, Player, Rank};
use crate::moves::{Action, Move};
use crate::referee::{Offer, OfferKind};
use crate::text::Escaped;
use crate::view::Viewer;

/// Puts a game into words, for one reader. The wording may change between releases, so act on the
/// events and views themselves.
///
/// ```
/// use cuttle_rules::{CLASSIC, Game, Narrator, Player, State};
///
/// let mut game = Game::new(State::parse(&CLASSIC, "hand1=5C hand2=7H rest=stock")?);
/// game.play("points 5C".parse()?)?;
/// game.play("scuttle 7H 5C".parse()?)?;
///
/// let narrator = Narrator::new(Player::One).calling(Player::Two, "the bot");
/// let story = narrator.story(game.events(Player::One));
/// assert_eq!(story[0].to_string(), "You play 5C for points.");
/// assert_eq!(story[1].to_string(), "The bot scuttles 5C with 7H.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Narrator {
    you: Option<Player>,
    names: [Option<String>; 2],
    signs: bool,
}

impl Narrator {
    /// A narrator that calls `reader` "you", and any other player "player 1" or "player 2". The
    /// default is the spectator's.
    #[must_use]
    pub fn new(reader: impl Into<Viewer>) -> Narrator {
        Narrator { you: reader.into().player(), ..Narrator::default() }
    }

    /// Calls `player` by `name`, unless they are "you" or it is blank. It gets a capital where it
    /// opens a sentence, and is [escaped](Escaped).
    #[must_use]
    pub fn calling(mut self, player: Player, name: &str) -> Narrator {
        self.names[player] = Some(Escaped(name.trim()).to_string()).filter(|name| !name.is_empty());
        self
    }

    /// Writes `7♥` in place of `7H`.
    #[must_use]
    pub fn with_suit_signs(self) -> Narrator {
        Narrator { signs: true, ..self }
    }

    /// A move in a few words, for a button or a list: `Scuttle 5D with 9C`.
    #[must_use]
    pub fn title(&self, mv: Move) -> String {
        let [it, target] =
            [mv.card(), mv.target()].map(|card| card.map(|it| self.card(it)).unwrap_or_default());
        match mv.action() {
            Action::Draw => "Draw".into(),
            Action::Pass => "Pass".into(),
            Action::Resolve => "Don’t counter".into(),
            Action::Points { .. } => format!("{it} for points"),
            Action::Permanent { card } => format!("{it} as {}", permanent(card)),
            Action::Scuttle { .. } => format!("Scuttle {target} with {it}"),
            Action::Jack { .. } => format!("{it} on {target}"),
            Action::OneOff { .. } => format!("{it} as a one-off"),
            Action::OneOffAt { .. } => format!("{it} one-off at {target}"),
            Action::Counter { .. } => format!("Counter with {it}"),
            Action::Take { .. } => format!("Pick {it}"),
            Action::Discard { .. } => format!("Discard {it}"),
            Action::Return { .. } => format!("Leave {it}"),
        }
    }

    /// A sentence that shows a hand, as at the end of a game: `The bot holds 2C and KS.`
    #[must_use]
    pub fn hand(&self, player: Player, cards: CardSet) -> String {
        let held =
            if cards.is_empty() { "no card".into() } else { self.list(cards.iter().map(Some)) };
        format!("{} {held}.", self.does(player, "hold"))
    }

    /// A sentence that tells of an offer: `Player 2 offers a stalemate.`
    #[must_use]
    pub fn offer(&self, offer: Offer) -> String {
        let by = offer.by();
        match offer.kind() {
            OfferKind::Stalemate => format!("{} a stalemate.", self.does(by, "offer")),
            OfferKind::Takeback => {
                format!("{} to take back {} last move.", self.does(by, "ask"), self.own(by))
            }
        }
    }

    /// What `player` is called, if they have more than a number.
    fn name(&self, player: Player) -> Option<&str> {
        if self.you == Some(player) { Some("you") } else { self.names[player].as_deref() }
    }

    /// `you`, `the bot` or `player 2`, for a sentence of your own.
    #[must_use]
    pub fn who(&self, player: Player) -> String {
        self.name(player).map_or_else(|| format!("player {player}"), Into::into)
    }

    /// `your`, or `the bot's`.
    fn whose(&self, player: Player) -> String {
        if self.you == Some(player) { "your".into() } else { self.who(player) + "'s" }
    }

    /// As [`whose`](Narrator::whose), in a sentence that has just named `player`.
    fn own(&self, player: Player) -> &'static str {
        if self.you == Some(player) { "your" } else { "their" }
    }

    /// A plain `verb` as it follows `player`: `draw`, or `draws`.
    #[must_use]
    pub fn verb(&self, player: Player, verb: &str) -> String {
        let takes_es = ["ss", "ch", "o"].iter().any(|end| verb.ends_with(end));
        let ending = if takes_es { "es" } else { "s" };
        [verb, if self.you == Some(player) { "" } else { ending }].concat()
    }

    /// The start of a sentence: `You draw`, or `The bot draws`.
    #[must_use]
    pub fn does(&self, player: Player, verb: &str) -> String {
        capitalised(format!("{} {}", self.who(player), self.verb(player, verb)))
    }

    /// `7H`, or `7♥` [with suit signs](Narrator::with_suit_signs).
    #[must_use]
    pub fn card(&self, card: Card) -> String {
        if self.signs { format!("{card:#}") } else { card.to_string() }
    }

    /// `7H, KS and 2 cards`, where those two are unseen.
    fn list(&self, cards: impl ExactSizeIterator<Item = Option<Card>>) -> String {
        let count = cards.len();
        let mut words = Vec::from_iter(cards.flatten().map(|card| self.card(card)));
        match count - words.len() {
            0 => {}
            1 => words.push("a card".into()),
            unseen => words.push(format!("{unseen} cards")),
        }
        let last = words.pop().unwrap_or_default();
        if words.is_empty() { last } else { format!("{} and {last}", words.join(", ")) }
    }
}

fn capitalised(sentence: String) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Completes "plays it as …".
fn permanent(card: Card) -> &'static str {
    if card.rank() == Rank::Eight { "glasses" } else { "a permanent" }
}
