//! The words for a move, a list of cards and a chance.

use cuttle_rules::{Action, Card, CardSet, Move, Narrator, Player, Rank};

/// A move in words, which can follow its player or stand for the move itself.
pub(super) struct Phrase {
    /// `play`, and `playing`.
    verb: [&'static str; 2],
    rest: String,
}

impl Phrase {
    pub(super) fn exact(mv: Move, narrator: &Narrator) -> Phrase {
        Phrase::by_rank(mv, CardSet::EMPTY, narrator)
    }

    /// Names these `cards` by their rank alone: `scuttling a 10 with TS`.
    pub(super) fn by_rank(mv: Move, cards: CardSet, narrator: &Narrator) -> Phrase {
        let name = |card| if cards.contains(card) { any_like(card) } else { narrator.card(card) };
        Phrase::new(mv, name, name)
    }

    /// For a reply, whose card is a guess: `playing a Jack on 9S`.
    pub(super) fn guessed(mv: Move, narrator: &Narrator) -> Phrase {
        let name = |card| match mv.action() {
            Action::Points { .. } => format!("a card such as {}", any_like(card)),
            Action::Scuttle { .. } => "a higher card".into(),
            _ => any_like(card),
        };
        Phrase::new(mv, name, |card| narrator.card(card))
    }

    fn new(
        mv: Move,
        name: impl Fn(Card) -> String,
        name_target: impl Fn(Card) -> String,
    ) -> Phrase {
        const PLAY: [&str; 2] = ["play", "playing"];
        let it = mv.card().map(name).unwrap_or_default();
        let target = mv.target().map(name_target).unwrap_or_default();
        let (verb, rest) = match mv.action() {
            Action::Draw => (["draw", "drawing"], String::new()),
            Action::Pass => (["pass", "passing"], String::new()),
            Action::Resolve => (["let", "letting"], " it through".into()),
            Action::Points { .. } => (PLAY, format!(" {it} for points")),
            Action::Permanent { card } if card.rank() == Rank::Eight => {
                (PLAY, format!(" {it} as glasses"))
            }
            Action::Permanent { .. } => (PLAY, format!(" {it} as a permanent")),
            Action::Jack { .. } => (PLAY, format!(" {it} on {target}")),
            Action::OneOff { .. } => (PLAY, format!(" {it} as a one-off")),
            Action::OneOffAt { .. } => (PLAY, format!(" {it} as a one-off at {target}")),
            Action::Scuttle { .. } => (["scuttle", "scuttling"], format!(" {target} with {it}")),
            Action::Counter { .. } => (["counter", "countering"], format!(" with {it}")),
            Action::Take { .. } => (["pick", "picking"], format!(" {it}")),
            Action::Discard { .. } => (["discard", "discarding"], format!(" {it}")),
            Action::Return { .. } => (["leave", "leaving"], format!(" {it} on the stock")),
            _ => (PLAY, format!(" {mv}")),
        };
        Phrase { verb, rest }
    }

    /// `The bot plays 7H for points.`
    pub(super) fn sentence(&self, player: Player, narrator: &Narrator) -> String {
        format!("{}{}.", narrator.does(player, self.verb[0]), self.rest)
    }

    /// `playing 7H for points`.
    pub(super) fn noun(&self) -> String {
        [self.verb[1], &self.rest].concat()
    }

    /// The same, to open a sentence.
    pub(super) fn subject(&self) -> String {
        let mut words = self.noun();
        words[..1].make_ascii_uppercase();
        words
    }
}

/// `an 8`, or `a Queen`.
fn any_like(card: Card) -> String {
    let article = if matches!(card.rank(), Rank::Ace | Rank::Eight) { "an" } else { "a" };
    format!("{article} {}", card.rank().name())
}

/// `8, 9 or 10`.
pub(super) fn either(mut words: Vec<String>) -> String {
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} or {last}", words.join(", ")) }
}

/// A share of the guesses, to the nearest five points: they are too few to say more.
pub(super) fn how_often(chance: f64) -> String {
    match (20.0 * chance).round() as u8 {
        0 => "less than 5% of the time".into(),
        20.. => "more than 95% of the time".into(),
        twentieths => format!("about {}% of the time", 5 * twentieths),
    }
}
