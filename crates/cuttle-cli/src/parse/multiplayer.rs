//! What can be named in a game of three or four players: its record, a viewer and a bot.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use cuttle_multiplayer::{Game, MonteCarlo, Move, Player, Record, Rules, View, Viewer};
use cuttle_rules::text::Quoted;
use cuttle_serde::{ReadError, RecordError};

/// A record of either kind of game.
pub(crate) enum AnyRecord {
    ForTwo(Box<cuttle_serde::Record>),
    Multiplayer(Box<Record>),
}

impl AnyRecord {
    /// Takes up a record that the reader for two players has found not to be one of its own.
    pub(crate) fn new(read: Result<cuttle_serde::Record, ReadError>) -> Result<AnyRecord> {
        match read {
            Err(ReadError::Record { line, cause: RecordError::Multiplayer { json, .. } }) => {
                match Record::from_json(&json) {
                    Ok(record) => Ok(AnyRecord::Multiplayer(record.into())),
                    Err(cause) => bail!("line {line}: {cause}"),
                }
            }
            read => Ok(AnyRecord::ForTwo(read?.into())),
        }
    }
}

/// The value of `rules=` in the text of a position.
pub(crate) fn rules_named_in(position: &str) -> Option<&str> {
    let pieces = position.trim_start_matches('\u{feff}').split('=');
    let is_key = |piece: &str| {
        piece.split_whitespace().next_back().is_some_and(|key| key.eq_ignore_ascii_case("rules"))
    };
    pieces.skip_while(|piece| !is_key(piece)).nth(1)?.split_whitespace().next()
}

/// `player`, if the game has such a seat.
pub(crate) fn seated(rules: &Rules, player: Player) -> Result<Player> {
    ensure!(rules.players().contains(&player), "{} has no player {player}", rules.name());
    Ok(player)
}

/// What `viewer` knows, if they watch or the game has their seat.
pub(crate) fn view_of(game: &Game, viewer: Viewer) -> Result<View> {
    viewer.player().map(|player| seated(game.rules(), player)).transpose()?;
    Ok(game.view(viewer))
}

/// Whom a command shows a game to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    /// Sees every card.
    Referee,
    Viewer(Viewer),
}

impl Audience {
    /// The same audience at a game for two.
    pub(crate) fn for_two(self) -> Result<super::Audience> {
        let Audience::Viewer(viewer) = self else { return Ok(super::Audience::Referee) };
        let audience = viewer.to_string().parse().ok();
        audience.with_context(|| format!("a game for two has no player {viewer}"))
    }
}

impl FromStr for Audience {
    type Err = Error;

    fn from_str(word: &str) -> Result<Audience> {
        match word.parse() {
            Ok(viewer) => Ok(Audience::Viewer(viewer)),
            Err(_) if word.eq_ignore_ascii_case("referee") => Ok(Audience::Referee),
            Err(_) => bail!("{} is not a player's number, spectator or referee", Quoted(word)),
        }
    }
}

/// `random`, `search`, or `search:N` with N playouts a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bot {
    Random,
    Search(Option<u32>),
}

impl Bot {
    const MAX_PLAYOUTS: u32 = 1_000_000;

    pub(crate) fn choose(self, view: &View, seed: u64) -> Option<Move> {
        let Bot::Search(playouts) = self else {
            let moves = view.legal_moves();
            return moves.get(cuttle_ai::generator(seed)(moves.len())).copied();
        };
        playouts.map_or_else(MonteCarlo::default, MonteCarlo::new).choose(view, seed)
    }
}

impl FromStr for Bot {
    type Err = Error;

    fn from_str(name: &str) -> Result<Bot> {
        let word = name.trim().to_ascii_lowercase();
        let playouts = word.strip_prefix("search:").and_then(|number| number.parse().ok());
        match (word.as_str(), playouts) {
            ("random", _) => Ok(Bot::Random),
            ("search", _) | (_, Some(1..=Bot::MAX_PLAYOUTS)) => Ok(Bot::Search(playouts)),
            _ => bail!(
                "{} does not play with three or four: the bots are random, search, and search:N \
                 for N from 1 to {}",
                Quoted(name),
                Bot::MAX_PLAYOUTS
            ),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Bot::Random => f.write_str("random"),
            Bot::Search(None) => f.write_str("search"),
            Bot::Search(Some(playouts)) => write!(f, "search:{playouts}"),
        }
    }
}
