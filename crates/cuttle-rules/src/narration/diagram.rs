//! A position, drawn as text.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};

use super::Narrator;
use crate::cards::{Actor, Card, CardSet, Player};
use crate::game::Event;
use crate::setup::Stack;
use crate::state::State;
use crate::view::{View, Viewer};

const WIDTH: usize = 80;
const INDENT: usize = 14;
/// How many cards of the stock the referee's drawing names.
const REFEREES_STOCK: usize = 12;

impl State<'_> {
    /// The position as the referee sees it, in lines of at most 80 columns. `{:#}` draws suit
    /// signs. Of the stock it names the top twelve cards.
    ///
    /// ```
    /// use cuttle_rules::{CLASSIC, State};
    ///
    /// let state = State::parse(&CLASSIC, "hand1=2H points2=7C+JS rest=scrap")?;
    /// assert!(format!("{:#}", state.diagram()).contains("points      7♣+J♠"));
    /// # Ok::<(), cuttle_rules::ParseError>(())
    /// ```
    #[must_use]
    pub fn diagram(&self) -> impl Display + use<> {
        let known = !self.stock().skip(REFEREES_STOCK).collect::<CardSet>();
        View::new(self, Viewer::Spectator, known, self.ending()).diagram()
    }
}

impl View {
    /// The position as the viewer sees it, with their side at the bottom and `??` for a hidden
    /// card. Lines have at most 80 columns. `{:#}` draws suit signs.
    #[must_use]
    pub fn diagram(&self) -> impl Display + use<> {
        let view = self.clone();
        fmt::from_fn(move |f| {
            Narrator::new(view.viewer()).diagram(&view).fmt(f)?;
            match (view.ending(), view.to_move().zip(view.prompt())) {
                (Some(ending), _) => Event::Ended { ending }.fmt(f),
                (_, Some((Actor::Player(player), prompt))) => {
                    write!(f, "Player {player}: {prompt}.")
                }
                _ => f.write_str("Chance picks a card."),
            }
        })
    }
}

impl Narrator {
    /// The [diagram](View::diagram) of `view` with the players' names, and without its last line,
    /// which says what comes next. Each line ends with a line feed.
    #[must_use]
    pub fn diagram(&self, view: &View) -> impl Display {
        fmt::from_fn(move |f| {
            let near = view.viewer().player().unwrap_or(Player::One);
            let mut sheet = Sheet { view, signs: self.signs || f.alternate(), f };
            sheet.side(near.opponent(), self.name(near.opponent()))?;
            sheet.middle()?;
            sheet.side(near, self.name(near))
        })
    }
}

struct Sheet<'a, 'f> {
    view: &'a View,
    signs: bool,
    f: &'a mut Formatter<'f>,
}

impl Sheet<'_, '_> {
    fn side(&mut self, player: Player, name: Option<&str>) -> fmt::Result {
        let view = self.view;
        let name = name.map_or(String::new(), |name| format!(" ({name})"));
        writeln!(
            self.f,
            "Player {player}{name}: {} of {} points",
            view.total(player),
            view.goal(player)
        )?;
        let mut hand: Vec<String> = view.hand(player).iter().map(|card| self.held(card)).collect();
        hand.resize(view.hand_size(player), "??".into());
        self.row("hand", hand)?;
        self.row("points", self.stacks(view.points(player)))?;
        self.row("permanents", self.stacks(view.permanents(player)))
    }

    fn middle(&mut self) -> fmt::Result {
        let view = self.view;
        writeln!(self.f, "{:-<INDENT$}", "")?;
        self.row("stock", self.stock())?;
        self.row("scrap", view.scrap().iter().map(|card| self.word(card)).collect())?;
        if let Some(oneoff) = view.oneoff() {
            let mut words = Vec::from([self.word(oneoff), format!("by player {}", view.turn())]);
            words.extend(view.target().map(|target| format!("at {}", self.word(target))));
            words.extend(view.second_target().map(|target| format!("and {}", self.word(target))));
            self.row("one-off", words)?;
        }
        if !view.counters().is_empty() {
            self.row("counters", view.counters().iter().map(|card| self.word(card)).collect())?;
        }
        if view.passes() > 0 {
            let passes = format!("{} of {}", view.passes(), view.rules().stalemate_passes());
            self.row("passes", Vec::from([passes]))?;
        }
        writeln!(self.f, "{:-<INDENT$}", "")
    }

    /// The stock's size, then its top down to the last known card.
    fn stock(&self) -> Vec<String> {
        let size = match self.view.stock().len() {
            0 => return Vec::new(),
            1 => "1 card".into(),
            count => format!("{count} cards"),
        };
        let top: Vec<Option<Card>> = self.view.stock().collect();
        let Some(last_known) = top.iter().rposition(Option::is_some) else {
            return Vec::from([size]);
        };
        let cards =
            top[..=last_known].iter().map(|card| card.map_or("??".into(), |c| self.word(c)));
        let more = (last_known + 1 < self.view.stock().len()).then(|| "...".into());
        [size + ", from the top:"].into_iter().chain(cards).chain(more).collect()
    }

    fn held(&self, card: Card) -> String {
        self.word(card) + if self.view.frozen() == Some(card) { "(frozen)" } else { "" }
    }

    fn stacks(&self, cards: CardSet) -> Vec<String> {
        let stack = |card| Stack { card, jacks: self.view.jacks_on(card).collect() };
        cards.iter().map(|card| self.word(stack(card))).collect()
    }

    fn word(&self, cards: impl Display) -> String {
        if self.signs { format!("{cards:#}") } else { format!("{cards}") }
    }

    /// A label and its words, wrapped to the width.
    fn row(&mut self, label: &str, words: Vec<String>) -> fmt::Result {
        write!(self.f, "  {label:<0$}", INDENT - 3)?;
        let mut column = INDENT - 1;
        for word in &words {
            let width = 1 + word.chars().count();
            if column + width > WIDTH {
                column = INDENT - 1;
                write!(self.f, "\n{:column$}", "")?;
            }
            write!(self.f, " {word}")?;
            column += width;
        }
        writeln!(self.f, "{}", if words.is_empty() { " -" } else { "" })
    }
}
