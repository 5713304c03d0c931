//! Records: whole games, in a form that every later release reads.

#[cfg(feature = "postcard")]
mod binary;
pub(crate) mod form;
mod json;
pub(crate) mod reader;
pub(crate) mod tags;

use std::collections::BTreeMap;

use cuttle_rules::{Ending, Game, Move, Position, Rules, State};

use crate::error::{RecordError, VERSION};

/// A game's rules, start, moves and ending, with free tags such as names and a date.
///
/// Every record that exists is a legal game. It is much smaller than a [`Game`], which also keeps
/// what each viewer has seen.
///
/// ```
/// use cuttle_rules::{CLASSIC, Ending, Game, Move, Player, State};
/// use cuttle_serde::Record;
///
/// let mut game = Game::new(State::deal(&CLASSIC, 42));
/// game.play(Move::DRAW)?;
/// game.concede(Player::Two)?;
/// let mut record = Record::from(&game);
/// record.tags_mut().insert("event".into(), "club night".into());
///
/// let reopened = Record::from_json(&record.to_json()?)?;
/// assert_eq!(reopened.ending(), Some(Ending::Conceded(Player::Two)));
/// assert_eq!(reopened.tags()["event"], "club night");
/// assert_eq!(reopened.to_game(), game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    start: Position,
    moves: Vec<Move>,
    ending: Option<Ending>,
    tags: BTreeMap<String, String>,
}

impl Record {
    /// The version that this release writes. It reads this one and all before it.
    pub const VERSION: u32 = VERSION;

    /// The record of `moves` from `start`, with no tags. The `ending` is needed only for a
    /// concession, a timeout or an agreed stalemate: any other follows from the moves.
    ///
    /// # Errors
    /// If a move is illegal, there are more than [`Game::MAX_MOVES`], or `ending` does not fit.
    pub fn new(
        start: State<'_>,
        moves: Vec<Move>,
        ending: Option<Ending>,
    ) -> Result<Record, RecordError> {
        if moves.len() > Game::MAX_MOVES {
            return Err(RecordError::TooManyMoves);
        }
        let mut state = start;
        for (number, &mv) in (1..).zip(&moves) {
            state =
                state.apply(mv).map_err(|cause| RecordError::IllegalMove { number, mv, cause })?;
        }
        let by_rule = state.ending();
        let ending = match (ending, by_rule) {
            (Some(stated), None) if stated.is_declared() => ending,
            _ if ending.is_none() || ending == by_rule => by_rule,
            (stated, _) => return Err(RecordError::WrongEnding { stated, by_rule }),
        };
        Ok(Record { start: start.into(), moves, ending, tags: BTreeMap::new() })
    }

    /// The rule set that the game is played by.
    #[must_use]
    pub const fn rules(&self) -> &Rules {
        self.start.state().rules()
    }

    /// The position that the game starts from.
    #[must_use]
    pub const fn start(&self) -> State<'_> {
        self.start.state()
    }

    /// The moves, those of chance included.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The start, then the position after each move.
    pub fn states(&self) -> impl Iterator<Item = State<'_>> + Clone {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start()), move |state| state.apply(*moves.next()?).ok())
    }

    /// How the game ended, or `None` if it is unfinished.
    #[must_use]
    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The tags. They are anyone's text, so escape them before they reach a page or a terminal.
    #[must_use]
    pub const fn tags(&self) -> &BTreeMap<String, String> {
        &self.tags
    }

    /// The tags, to change. A record past [`MAX_ITEM_LEN`](crate::MAX_ITEM_LEN) cannot be written,
    /// and the rest of a record takes at most 2 MiB.
    pub const fn tags_mut(&mut self) -> &mut BTreeMap<String, String> {
        &mut self.tags
    }

    /// Plays the game again, which gives each viewer's knowledge and events.
    #[must_use]
    pub fn to_game(&self) -> Game {
        let mut game = Game::new(self.start());
        let played = self.moves.iter().try_for_each(|&mv| game.play(mv));
        let ended = played.and_then(|()| match self.ending {
            Some(Ending::Conceded(player)) => game.concede(player),
            Some(Ending::Timeout(player)) => game.time_out(player),
            Some(Ending::Agreed) => game.agree_stalemate(),
            _ => Ok(()),
        });
        ended.expect("a record is a legal game");
        game
    }
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Record {
        let (start, moves) = (game.start().into(), game.moves().to_vec());
        Record { start, moves, ending: game.ending(), tags: BTreeMap::new() }
    }
}
