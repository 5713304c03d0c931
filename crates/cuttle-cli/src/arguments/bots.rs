//! The bots that a command can name.

use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use cuttle_ai::results::BotId;
use cuttle_ai::{Bot, Network, Search};
use cuttle_rules::text::Quoted;

use crate::files::guard;
use crate::outside_bot::{self, MoveTime};

const EXEC: &str = "exec:";

/// A bot, and how a result names it.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub(crate) bot: Bot,
    pub(crate) id: BotId,
}

/// A bot as the command line names it. Nothing else may name a program.
#[derive(Clone, Debug)]
pub(crate) enum Contestant {
    BuiltIn(Entrant),
    Program { name: String, words: Vec<String> },
}

impl Contestant {
    /// Makes it ready to play, which starts a program.
    pub(crate) fn enter(self, move_time: MoveTime) -> Result<Entrant> {
        match self {
            Contestant::BuiltIn(entrant) => Ok(entrant),
            Contestant::Program { name, words } => {
                let bot = outside_bot::bot(&name, words, move_time)?;
                Ok(Entrant { bot, id: BotId { name, cheats: false, weights_crc32: None } })
            }
        }
    }
}

/// Reads `exec:COMMAND`, or what [`bot_option`] does.
pub(crate) fn contestant_option(value: &str) -> Result<Contestant> {
    let Some(command) = command_in(value) else {
        return bot_option(value).map(Contestant::BuiltIn);
    };
    let words = shlex::split(command).context("the command has a quote that is not closed")?;
    ensure!(!words.is_empty(), "`exec:` needs a command, as in 'exec:python3 bot.py'");
    // Any word may be a file that the program reads, such as its own source.
    guard::inputs(words.iter().map(PathBuf::from))?;
    Ok(Contestant::Program { name: format!("{EXEC}{command}"), words })
}

/// The command of a bot's name, if that names a program.
pub(crate) fn command_in(name: &str) -> Option<&str> {
    let (prefix, command) = name.trim_start().split_at_checked(EXEC.len())?;
    prefix.eq_ignore_ascii_case(EXEC).then_some(command)
}

/// Reads a built-in bot's name, or `search[:N]@FILE` for a search with trained weights.
pub(crate) fn bot_option(value: &str) -> Result<Entrant> {
    ensure!(command_in(value).is_none(), "only the command line can name a program");
    let (name, path) = value.split_once('@').map_or((value, None), |(a, b)| (a, Some(b)));
    let entrant = |bot: Bot, weights_crc32| Entrant {
        id: BotId { name: bot.name().into(), cheats: bot.cheats(), weights_crc32 },
        bot,
    };
    let bot: Bot = name.parse()?;
    let Some(search) = search_named(bot.name()) else {
        ensure!(path.is_none(), "only `search` takes a file of weights");
        return Ok(entrant(bot, None));
    };
    let network = path.map_or_else(|| Ok(Network::shipped()), read_network)?;
    let weights = Some(crc32fast::hash(&network.to_bytes()));
    let Some(path) = path else { return Ok(entrant(bot, weights)) };
    let search = search.with_network(network);
    Ok(entrant(Bot::new(format!("{bot}@{path}"), move || search.clone()), weights))
}

/// The search of a bot that is named `search` or `search:N`.
pub(crate) fn search_named(name: &str) -> Option<Search> {
    match name.strip_prefix("search")? {
        "" => Some(Search::default()),
        rest => rest.strip_prefix(':')?.parse().ok().map(Search::new),
    }
}

fn read_network(path: &str) -> Result<Network> {
    // Far past any file of weights, so the reader refuses whatever this cuts short.
    const MAX_LEN: u64 = 16 << 20;
    let mut bytes = Vec::new();
    let read =
        crate::files::input::open(path).and_then(|file| file.take(MAX_LEN).read_to_end(&mut bytes));
    let network = read.map_err(anyhow::Error::from).and_then(|_| Ok(Network::from_bytes(&bytes)?));
    // The cause goes into the text, since the parser of arguments prints no chain of causes.
    network.map_err(|cause| anyhow!("{}: {cause}", Quoted(path)))
}
