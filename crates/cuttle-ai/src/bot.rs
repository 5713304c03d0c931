//! Named players, and their seats at a game.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use cuttle_rules::text::Escaped;
use cuttle_rules::{Actor, Event, Game, Move, Player, State, View};
use fastrand::Rng;

use crate::agents::thumb::Thumb;
use crate::agents::{Agent, AgentError, Greedy, Random};
use crate::peeker::Peeker;
use crate::search::Search;
use crate::seed::derive;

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
    policy: Policy<Arc<MakeAgent>>,
    /// The share of its choices that are random.
    carelessness: f32,
}

type MakeAgent = dyn Fn() -> Box<dyn Agent + Send> + Send + Sync;

/// Only this crate can make a `Cheat`, so no outside agent is ever shown a state.
#[derive(Clone)]
enum Policy<A> {
    Fair(A),
    Cheat(Peeker),
}

impl Bot {
    /// A bot that gets its agent for each game from `make`.
    #[must_use]
    pub fn new<A: Agent + Send + 'static>(
        name: impl Into<String>,
        make: impl Fn() -> A + Send + Sync + 'static,
    ) -> Bot {
        let make: Arc<MakeAgent> = Arc::new(move || Box::new(make()));
        Bot { name: name.into(), policy: Policy::Fair(make), carelessness: 0.0 }
    }

    /// The same bot, but that this `share` of its choices is random.
    #[cfg(feature = "study")]
    pub(crate) fn careless(self, share: f32) -> Bot {
        Bot { carelessness: share, ..self }
    }

    /// The name. A built-in bot parses from it.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it sees hidden cards, as only `peeker` does.
    #[must_use]
    pub fn cheats(&self) -> bool {
        matches!(self.policy, Policy::Cheat(_))
    }

    /// Sits down as `player` at one game.
    #[must_use]
    pub fn seat(&self, player: Player) -> Seat {
        let policy = match &self.policy {
            Policy::Fair(make) => Policy::Fair(make()),
            Policy::Cheat(peeker) => Policy::Cheat(*peeker),
        };
        Seat { bot: self.clone(), player, policy, heard: Vec::new() }
    }

    /// The move of a fresh agent that has heard no events, for a batch, which keeps none. The
    /// `view` is that of the player to move in `state`, which only a cheat is shown.
    #[doc(hidden)]
    #[must_use]
    pub fn choose_unheard(&self, view: &View, state: &State<'_>, seed: u64) -> Option<Move> {
        match &self.policy {
            Policy::Fair(make) => make().choose(view, seed),
            Policy::Cheat(peeker) => peeker.choose(state),
        }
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
            ("random", None) => Ok(Bot::new(name, || Random)),
            ("greedy", None) => Ok(Bot::new(name, || Greedy)),
            ("thumb", None) => Ok(Bot::new(name, Thumb::default)),
            ("search", _) => {
                let iterations =
                    within("search", Search::DEFAULT_ITERATIONS, Search::MAX_ITERATIONS)?;
                Ok(Bot::new(numbered(iterations), move || Search::new(iterations)))
            }
            ("level", Some(_)) => {
                let level = within("level", Search::LEVELS, Search::LEVELS)?;
                Ok(Bot::new(numbered(level), move || Search::level(level)))
            }
            ("peeker", _) => {
                let depth = within("peeker", Peeker::DEFAULT_DEPTH, Peeker::MAX_DEPTH)?;
                let policy = Policy::Cheat(Peeker { depth });
                Ok(Bot { name: numbered(depth), policy, carelessness: 0.0 })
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

/// A [`Bot`] in one seat of one game. It passes its agent that player's view and events, and
/// nothing else. If the game lacks events that the agent has heard, as after an undo, it starts over
/// with a fresh agent.
pub struct Seat {
    bot: Bot,
    player: Player,
    policy: Policy<Box<dyn Agent + Send>>,
    heard: Vec<Event>,
}

impl Seat {
    /// The bot's move in `game`, or `None` if it is not this seat's move or the agent fails. The
    /// move is not played.
    pub fn choose(&mut self, game: &Game, seed: u64) -> Option<Move> {
        self.try_choose(game, seed).ok()?
    }

    /// As [`choose`](Seat::choose), and tells why the agent failed.
    ///
    /// # Errors
    /// Those of [`Agent::try_choose`]. No built-in bot has any.
    pub fn try_choose(&mut self, game: &Game, seed: u64) -> Result<Option<Move>, AgentError> {
        if game.to_move() != Some(Actor::Player(self.player)) {
            return Ok(None);
        }
        self.observe(game);
        if Rng::with_seed(derive(seed, 1)).f32() < self.bot.carelessness {
            return Ok(Random.choose(&game.view(self.player), seed));
        }
        match &mut self.policy {
            Policy::Fair(agent) => agent.try_choose(&game.view(self.player), seed),
            Policy::Cheat(peeker) => Ok(peeker.choose(&game.state())),
        }
    }

    /// Tells the agent the events that it has not heard. [`choose`](Seat::choose) does so itself:
    /// call this to let the agent hear how the game ended.
    pub fn observe(&mut self, game: &Game) {
        let events = game.events(self.player);
        if !events.starts_with(&self.heard) {
            *self = self.bot.seat(self.player);
        }
        let news = &events[self.heard.len()..];
        if let Policy::Fair(agent) = &mut self.policy {
            agent.observe(news);
        }
        self.heard.extend_from_slice(news);
    }
}

impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Seat").field("player", &self.player).finish_non_exhaustive()
    }
}
