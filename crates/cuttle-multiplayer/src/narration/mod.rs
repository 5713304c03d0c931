//! A game in English. Every sentence is made from views, so none can give a hidden card away.

mod diagram;
mod label;
mod rule_card;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use cuttle_rules::Rank;
pub use rule_card::RuleCard;

use crate::cards::{Card, CardSet};
use crate::moves::{Action, Move};
use crate::player::{Player, Viewer};
use crate::state::{Chain, Outcome, State, Step};
use crate::view::View;

/// Puts a game into words, for one reader. The wording may change between releases.
///
/// ```
/// use cuttle_multiplayer::{CUTTHROAT, Game, Narrator, Player, State};
///
/// let mut game = Game::new(State::parse(&CUTTHROAT, "hand1=XB permanents3=KD rest=stock")?);
/// let (before, mv) = (game.view(Player::Three), "joker XB KD".parse()?);
/// game.play(mv)?;
/// let passage = Narrator::new(Player::Three).passage(&before, mv, &game.view(Player::Three));
/// assert_eq!(passage, "Player 1 plays XB on your KD. KD goes to player 1.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Narrator {
    you: Option<Player>,
}

impl Narrator {
    /// A narrator that calls `reader` "you", and the others "player 2" and so on.
    #[must_use]
    pub fn new(reader: impl Into<Viewer>) -> Narrator {
        Narrator { you: reader.into().player() }
    }

    /// Tells of `mv` and what came of it, given the reader's views `before` and `after` it. It is
    /// empty for a `resolve` that only passes the question on.
    #[must_use]
    pub fn passage(&self, before: &View, mv: Move, after: &View) -> String {
        let mut sentences = Vec::from_iter(self.opening(before, mv));
        if let (Some(chain), None) = (before.state.chain(), after.state.chain()) {
            let verdict = if chain.counters.len() % 2 == 1 { "is stopped" } else { "takes effect" };
            sentences.push(format!("{} {verdict}.", listed(before.oneoff(), 0)));
        }
        let in_play = |card: &Card| before.controller(*card).is_some();
        let scrapped = (after.scrap() - before.scrap() - CardSet::from_iter(mv.target()))
            .iter()
            .filter(in_play);
        if scrapped.clone().next().is_some() {
            sentences.push(format!("The scrap gets {}.", listed(scrapped, 0)));
        }
        for &player in before.rules().players() {
            sentences.extend(self.handovers(player, &before.state, &after.state));
            sentences.extend(self.gains(player, before, mv, after));
        }
        if !after.looked_at().is_empty() {
            sentences.push(format!("The stock shows {}.", listed(after.looked_at(), 0)));
        }
        sentences.extend(self.ending(after));
        sentences.join(" ")
    }

    /// What the viewer is asked, if they are to move.
    #[must_use]
    pub fn question(&self, view: &View) -> Option<String> {
        view.legal_moves().first()?;
        Some(match view.state.step {
            Step::Respond(Chain { counters, by, .. }) if !counters.is_empty() => {
                format!("{} countered last. Counter that?", capitalised(self.who(by)))
            }
            Step::Respond(Chain { by, .. }) => {
                format!("{} {}. Counter it?", self.does(by, "play"), listed(view.oneoff(), 0))
            }
            Step::TakeFromScrap { .. } => "Take a card from the scrap.".into(),
            Step::Discard { left: 1, .. } => "The 4 makes you discard a card.".into(),
            Step::Discard { .. } => "The 4 makes you discard two cards. Pick the first.".into(),
            Step::DiscardToDraw { .. } => "Discard a card, and then draw three.".into(),
            Step::PlayFromStock { .. } => format!("The 7 shows {}.", listed(view.looked_at(), 0)),
            Step::Trim => "You hold more than seven cards. Discard one.".into(),
            Step::Turn | Step::Over(_) => "Your turn.".into(),
        })
    }

    /// How the game ended, if it has.
    #[must_use]
    pub fn ending(&self, view: &View) -> Option<String> {
        let Outcome::Won(winner) = view.outcome()? else {
            return Some("The game is a stalemate.".into());
        };
        let (wins, total, goal) = (self.does(winner, "win"), view.total(winner), view.goal(winner));
        let along =
            view.rules().partner(winner).map(|it| format!(", together with {}", self.who(it)));
        Some(format!("{wins} with {total} of {goal} points{}.", along.unwrap_or_default()))
    }

    fn opening(&self, before: &View, mv: Move) -> Option<String> {
        let (verb, rest) = match mv.action() {
            Action::Draw | Action::Resolve => return None,
            Action::Pass => ("pass", String::new()),
            Action::Points { card } => ("play", format!(" {card} for points")),
            Action::Permanent { card } if card.rank() == Some(Rank::Eight) => {
                ("play", format!(" {card} as glasses"))
            }
            Action::Permanent { card } => ("play", format!(" {card} as a permanent")),
            Action::Scuttle { card, target } => {
                ("scuttle", format!(" {} with {card}", self.owned(before, target)))
            }
            Action::Jack { card, target, seat } | Action::Joker { card, target, seat } => {
                let other = seat.filter(|&seat| seat != before.turn());
                let receiver = other.map_or(String::new(), |it| format!(", for {}", self.who(it)));
                ("play", format!(" {card} on {}{receiver}", self.owned(before, target)))
            }
            Action::OneOff { card } => ("play", format!(" {card} as a one-off")),
            Action::OneOffAt { card, target } => {
                ("play", format!(" {card} as a one-off at {}", self.owned(before, target)))
            }
            Action::OneOffAgainst { card, seat } => {
                ("play", format!(" {card} as a one-off against {}", self.who(seat)))
            }
            Action::Counter { card } => ("counter", format!(" with {card}")),
            Action::Take { card } => ("take", format!(" {card} from the scrap")),
            Action::Discard { card } => ("discard", format!(" {card}")),
        };
        Some(format!("{}{rest}.", self.does(before.to_move()?, verb)))
    }

    /// Tells of each stack that has passed to `player` from another seat.
    fn handovers(&self, player: Player, before: &State, after: &State) -> Vec<String> {
        let gained = after.layout(player) - before.layout(player);
        let passed = gained.iter().filter(|&card| before.controller(card).is_some());
        passed.map(|card| format!("{card} goes to {}.", self.who(player))).collect()
    }

    /// Tells of the cards that `player` drew, or got back.
    fn gains(&self, player: Player, before: &View, mv: Move, after: &View) -> Option<String> {
        let drawn = before.stock().len().saturating_sub(after.stock().len());
        // Glasses may have just shown cards that were there all along, so these are not all new.
        let seen = after.hand(player) - before.hand(player);
        if drawn > 0 && player == before.turn() && before.looked_at().is_empty() {
            let unseen = drawn.saturating_sub(seen.len());
            return Some(format!("{} {}.", self.does(player, "draw"), listed(seen, unseen)));
        }
        let back = (seen - before.hidden() - CardSet::from_iter(mv.card())).first()?;
        let frozen = if after.frozen().contains(back) { ", frozen" } else { "" };
        Some(format!("{back} goes to {} hand{frozen}.", self.whose(player)))
    }

    fn who(&self, player: Player) -> String {
        if self.you == Some(player) { "you".into() } else { format!("player {player}") }
    }

    fn whose(&self, player: Player) -> String {
        self.who(player) + if self.you == Some(player) { "r" } else { "'s" }
    }

    /// `player 2's 7H`, or `their own 7H` in a sentence about a move of player 2.
    fn owned(&self, view: &View, card: Card) -> String {
        match view.controller(card) {
            None => card.to_string(),
            owner if owner == view.to_move() && owner != self.you => format!("their own {card}"),
            Some(owner) => format!("{} {card}", self.whose(owner)),
        }
    }

    /// The start of a sentence: `You draw`, or `Player 2 draws`.
    fn does(&self, player: Player, verb: &str) -> String {
        let third_person = if verb.ends_with('s') { "es" } else { "s" };
        let ending = if self.you == Some(player) { "" } else { third_person };
        format!("{} {verb}{ending}", capitalised(self.who(player)))
    }
}

fn capitalised(mut words: String) -> String {
    words[..1].make_ascii_uppercase();
    words
}

/// `7H, KS and 2 cards`, where those two are `unseen`.
fn listed(cards: impl IntoIterator<Item = Card>, unseen: usize) -> String {
    let mut words = Vec::from_iter(cards.into_iter().map(|card| card.to_string()));
    words.extend((unseen > 0).then(|| counted(unseen)));
    match words.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => words.concat(),
    }
}

fn counted(cards: usize) -> String {
    if cards == 1 { "a card".into() } else { format!("{cards} cards") }
}
