//! Named players.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use cuttle_rules::text::Escaped;

use super::agent::{Agent, Random};
use super::greedy::Greedy;
use super::peeker::Peeker;
use super::search::Search;
use super::thumb::Thumb;
use crate::network::Network;

/// A named player that can sit at many games at once, with a fresh agent for each.
///
/// The built-in bots parse from their names:
///
/// | name | plays |
/// |---|---|
/// | `random` | as [`Random`] |
/// | `greedy` | as [`Greedy`] |
/// | `thumb` | by a few rules of thumb, with no search |
/// | `search`, `search:N` | as [`Search`], with `N` iterations |
/// | `level:N` | as [`Search::level`], from 1 to 5 |
/// | `peeker`, `peeker:N` | by alpha-beta search, `N` moves deep (3, at most 8). **It cheats**: it sees every card |
///
/// ```
/// use cuttle_ai::Bot;
/// use cuttle_rules::{CLASSIC, Game, Player, State};
///
/// let mut game = Game::new(State::deal(&CLASSIC, 42));
/// let mut seat = "greedy".parse::<Bot>()?.seat(Player::One);
/// let mv = seat.choose(&game, 7).expect("it is player 1's move");
/// game.play(mv)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Bot {
    name: String,
    pub(crate) kind: Kind,
    /// The share of its choices that are random.
    pub(crate) carelessness: f32,
}

type MakeAgent = Arc<dyn Fn() -> Box<dyn Agent + Send> + Send + Sync>;

#[derive(Clone)]
pub(crate) enum Kind {
    Random,
    Greedy,
    Thumb,
    Level(u32),
    Search(Search),
    /// It is no [`Agent`], so no agent is ever shown a state.
    Peeker(Peeker),
    Own(MakeAgent),
    Outside(MakeAgent),
}

impl Bot {
    /// A bot that gets its agent for each game from `make`.
    #[must_use]
    pub fn new<A: Agent + Send + 'static>(
        name: impl Into<String>,
        make: impl Fn() -> A + Send + Sync + 'static,
    ) -> Bot {
        Bot::of_kind(name, Kind::Own(Arc::new(move || Box::new(make()))))
    }

    /// As [`new`](Bot::new), for agents that ask another program, which need not choose the same
    /// way twice. Stored results know such a bot by its `name` alone, so make that its command.
    #[must_use]
    pub fn outside<A: Agent + Send + 'static>(
        name: impl Into<String>,
        make: impl Fn() -> A + Send + Sync + 'static,
    ) -> Bot {
        Bot::of_kind(name, Kind::Outside(Arc::new(move || Box::new(make()))))
    }

    pub(crate) fn of_kind(name: impl Into<String>, kind: Kind) -> Bot {
        Bot { name: name.into(), kind, carelessness: 0.0 }
    }

    /// The same bot under another name.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Bot {
        Bot { name: name.into(), ..self }
    }

    /// The same bot with other weights, or `None` unless it is `search` or `search:N`.
    #[must_use]
    pub fn with_network(self, network: Network) -> Option<Bot> {
        let Kind::Search(search) = self.kind else { return None };
        Some(Bot { kind: Kind::Search(search.with_network(network)), ..self })
    }

    /// The name. A built-in bot parses from it.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it sees hidden cards, as only `peeker` does.
    #[must_use]
    pub fn cheats(&self) -> bool {
        matches!(self.kind, Kind::Peeker(_))
    }

    /// A fresh agent, to be asked about views with no game behind them. A bot that
    /// [cheats](Bot::cheats) has none: it needs a [seat](Bot::seat).
    #[must_use]
    pub fn agent(&self) -> Option<Box<dyn Agent + Send>> {
        Some(match &self.kind {
            Kind::Random => Box::new(Random),
            Kind::Greedy => Box::new(Greedy),
            Kind::Thumb => Box::new(Thumb::default()),
            Kind::Level(level) => Box::new(Search::level(*level)),
            Kind::Search(search) => Box::new(search.clone()),
            Kind::Peeker(_) => return None,
            Kind::Own(make) | Kind::Outside(make) => make(),
        })
    }
}

const CHEATS: &str = " (cheats)";

/// The name, followed by `(cheats)` if it does. A built-in bot parses from this too.
impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.name, if self.cheats() { CHEATS } else { "" }))
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Bot").field(&self.name).finish()
    }
}

impl FromStr for Bot {
    type Err = ParseBotError;

    fn from_str(text: &str) -> Result<Bot, ParseBotError> {
        let text_in_lower_case = text.trim().to_ascii_lowercase();
        let name = match text_in_lower_case.strip_suffix(CHEATS) {
            Some(name) if name.starts_with("peeker") => name,
            _ => &text_in_lower_case,
        };
        let (kind, number) = name.split_once(':').map_or((name, None), |(a, b)| (a, Some(b)));
        let within = |bot, default: u32, max: u32| {
            let number = number.map_or(Some(default), |digits| digits.parse().ok());
            number
                .filter(|number| (1..=max).contains(number))
                .ok_or(ParseBotError::Number { bot, max })
        };
        let numbered = |n: u32| number.map_or(kind.into(), |_| format!("{kind}:{n}"));
        match (kind, number) {
            ("random", None) => Ok(Bot::of_kind(name, Kind::Random)),
            ("greedy", None) => Ok(Bot::of_kind(name, Kind::Greedy)),
            ("thumb", None) => Ok(Bot::of_kind(name, Kind::Thumb)),
            ("search", _) => {
                let iterations =
                    within("search", Search::DEFAULT_ITERATIONS, Search::MAX_ITERATIONS)?;
                Ok(Bot::of_kind(numbered(iterations), Kind::Search(Search::new(iterations))))
            }
            ("level", Some(_)) => {
                let level = within("level", Search::LEVELS, Search::LEVELS)?;
                Ok(Bot::of_kind(numbered(level), Kind::Level(level)))
            }
            ("peeker", _) => {
                let depth = within("peeker", Peeker::DEFAULT_DEPTH, Peeker::MAX_DEPTH)?;
                Ok(Bot::of_kind(numbered(depth), Kind::Peeker(Peeker { depth })))
            }
            _ => Err(ParseBotError::Unknown { name: text.chars().take(40).collect() }),
        }
    }
}

/// Why a text names no built-in [`Bot`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum ParseBotError {
    /// No bot has this `name`, of which the first 40 characters are kept.
    #[error(
        "`{}` is not a bot (random, greedy, thumb, level:N, search, search:N, or the cheats peeker and peeker:N)",
        Escaped(name)
    )]
    #[non_exhaustive]
    Unknown { name: String },
    /// The number after the colon of `bot` is not 1 to `max`.
    #[error("the N of `{bot}:N` must be a whole number from 1 to {max}")]
    #[non_exhaustive]
    Number { bot: &'static str, max: u32 },
}
