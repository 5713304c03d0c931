//! What the player who is to move is asked.

use alloc::format;
use alloc::string::{String, ToString};

use super::Narrator;
use crate::cards::{CardSet, Player};
use crate::moves::{Kind, Move};
use crate::rules::{Cards, Destination, Effect, Picker};
use crate::state::Prompt;
use crate::view::View;

/// What a player is asked to do. It offers only what they may do.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
pub struct Question {
    /// A short sentence or two, fit for a heading.
    ask: String,
    /// A line that explains it.
    help: String,
}

impl Question {
    /// A short sentence or two, fit for a heading.
    #[must_use]
    pub fn ask(&self) -> &str {
        &self.ask
    }

    /// A line that explains it.
    #[must_use]
    pub fn help(&self) -> &str {
        &self.help
    }
}

impl Narrator {
    /// The question for the player whose `view` this is, if they are to move. It calls them "you".
    #[must_use]
    pub fn question(&self, view: &View) -> Option<Question> {
        let you = view.viewer().player().filter(|&you| view.to_move() == Some(you.into()))?;
        let narrator = Narrator { you: Some(you), ..self.clone() };
        let (ask, help) = narrator.ask(view, you, view.prompt()?);
        Some(Question { ask, help })
    }

    fn ask(&self, view: &View, you: Player, prompt: Prompt) -> (String, String) {
        let (opponent, own_turn, moves) = (you.opponent(), view.turn() == you, view.legal_moves());
        let can = |kind| moves.iter().any(|mv| mv.kind() == kind);
        let says = |ask: &str| (ask.into(), self.effect(view, you));
        let plain = |ask: &str, help: &str| (ask.into(), help.into());
        match prompt {
            Prompt::Turn => {
                let can_play = moves.iter().any(|mv| mv.card().is_some());
                let help = match (can_play, can(Kind::Draw), can(Kind::Pass)) {
                    (true, true, _) => "Play a card, or draw.",
                    (true, _, true) => "Play a card, or pass.",
                    (true, ..) => "Your hand is full, so you must play a card.",
                    (false, true, _) => "You have no card to play, so you must draw.",
                    (false, ..) => "You have no card to play, so you must pass.",
                };
                plain("Your turn.", help)
            }
            Prompt::Respond => {
                says(&format!("{} {}", self.threat(view, you), self.answer(view, you)))
            }
            Prompt::PlayFromStock if can(Kind::Discard) => {
                plain("Discard a card from the stock.", "Nothing that was turned up can be played.")
            }
            Prompt::PlayFromStock => plain(
                "Play a card from the stock.",
                "You must play a card that was turned up, not one of your hand.",
            ),
            Prompt::TakeFromScrap => says("Take a card from the scrap."),
            Prompt::Discard if own_turn => {
                says(&format!("Pick a card for {} to discard.", self.who(opponent)))
            }
            Prompt::Discard if view.discards_left() > 1 => {
                says(&format!("Discard {} cards, one at a time.", view.discards_left()))
            }
            Prompt::Discard => says("Discard a card."),
            Prompt::DiscardToDraw => says("Discard a card before you draw."),
            Prompt::Return => says("Pick the card to leave on the stock."),
            Prompt::Steal if own_turn => {
                says(&format!("Take a card from {} hand.", self.whose(opponent)))
            }
            Prompt::Steal => says(&format!("Pick a card to give to {}.", self.who(opponent))),
            Prompt::Trim => plain("Discard a card.", "You hold more than the hand limit."),
            Prompt::SecondTarget => says("Pick a second target."),
        }
    }

    /// What the one-off under way does. Its rule speaks to its player, so the other gets other words.
    fn effect(&self, view: &View, you: Player) -> String {
        let words = view.oneoff().and_then(|card| {
            let (effect, card) = (view.rules().effect(card.rank())?, self.card(card));
            Some(match view.turn() {
                player if player == you => format!("{card} tells you: “{effect}”"),
                player => format!("With {card}, {}.", self.suffered(effect, player)),
            })
        });
        words.unwrap_or_default()
    }

    /// What `player`'s one-off does, as their opponent is told it.
    fn suffered(&self, effect: Effect, player: Player) -> String {
        let they =
            |verb, rest: &str| format!("{} {} {rest}", self.who(player), self.verb(player, verb));
        let picked = |picker| match picker {
            Picker::Opponent => "of your choice".into(),
            Picker::Chance => "at random".into(),
            Picker::Player => format!("that {}", they("pick", "face down")),
        };
        match effect {
            Effect::ScrapPoints {} => "all point cards are scrapped".into(),
            Effect::ScrapPermanents {} => "all permanents are scrapped, Jacks included".into(),
            Effect::Remove { to, count, .. } => {
                let place = match to {
                    Destination::Scrap => "to the scrap",
                    Destination::Stock => "on top of the stock",
                    Destination::Hand => "to its controller's hand",
                    Destination::HandFrozen => "to your hand, and cannot open your next turn",
                };
                format!("{} target goes {place}", if count == 2 { "each" } else { "the" })
            }
            Effect::TakeFromScrap { .. } => they("take", "a card from the scrap"),
            Effect::Discard { count, picker, down_to } => {
                let more = down_to
                    .map(|size| format!(", and then down to {} of your choice", Cards(size)));
                format!(
                    "you discard {} {}{}",
                    Cards(count),
                    picked(picker),
                    more.unwrap_or_default()
                )
            }
            Effect::Draw { count, discard_first: false } => they("draw", &Cards(count).to_string()),
            Effect::Draw { count, .. } => {
                they("discard", &format!("a card, then draws {}", Cards(count)))
            }
            Effect::PlayFromStock { count: 1, .. } => they("play", "the top card of the stock"),
            Effect::PlayFromStock { count, .. } => {
                they("play", &format!("one of the top {count} cards of the stock"))
            }
            Effect::Sift { count } => {
                they("take", &format!("all but one of the top {} of the stock", Cards(count)))
            }
            Effect::Steal { picker } => {
                format!("you give {} a card {}", self.who(player), picked(picker))
            }
        }
    }

    /// The card that `you` must answer.
    fn threat(&self, view: &View, you: Player) -> String {
        let oneoff = self.list([view.oneoff()].into_iter());
        let does = |verb| self.does(you.opponent(), verb);
        let aim = match (view.target(), view.second_target()) {
            (Some(one), Some(two)) => format!(" at {} and {}", self.card(one), self.card(two)),
            (Some(one), None) => format!(" at {}", self.card(one)),
            _ => String::new(),
        };
        match (view.turn() == you, view.counters().is_empty()) {
            (true, _) => format!("{} your {oneoff}.", does("counter")),
            (false, true) => format!("{} {oneoff}{aim}.", does("play")),
            (false, false) => format!("{} your counter.", does("counter")),
        }
    }

    /// Offers `you` a counter, or says why there is none.
    fn answer(&self, view: &View, you: Player) -> &'static str {
        let counters = view.rules().counter().map_or(CardSet::EMPTY, CardSet::of_rank);
        let mut held = (view.hand(you) & counters).iter().peekable();
        if held.peek().is_none() {
            "You hold no counter."
        } else if held.all(|card| view.check(Move::counter(card)).is_err()) {
            "Their Queen stops you from countering."
        } else if view.counters().is_empty() {
            "Counter it?"
        } else {
            "Counter back?"
        }
    }
}
