//! The bots that a command can name.

use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use cuttle_ai::{Bot, Network};
use cuttle_rules::text::Quoted;

use crate::files::{guard, input};
use crate::outside_bot::{self, MoveTime};
use crate::process::shell;

const EXEC: &str = "exec:";

/// A bot as the command line names it. Nothing else may name a program.
#[derive(Clone, Debug)]
pub(crate) enum AnyBot {
    BuiltIn(Bot),
    Outside { name: String, words: Vec<String> },
}

impl AnyBot {
    /// Makes it ready to play, which starts a program.
    pub(crate) fn start(self, move_time: MoveTime) -> Result<Bot> {
        match self {
            AnyBot::BuiltIn(bot) => Ok(bot),
            AnyBot::Outside { name, words } => outside_bot::start(&name, words, move_time),
        }
    }
}

/// Reads `exec:COMMAND`, or what [`built_in_bot`] does.
pub(crate) fn any_bot(value: &str) -> Result<AnyBot> {
    let Some(command) = command_in(value) else { return built_in_bot(value).map(AnyBot::BuiltIn) };
    let words = shell::split(command, cfg!(windows));
    let words = words.context("the command has a quote that is not closed")?;
    ensure!(!words.is_empty(), "`exec:` needs a command, as in \"exec:python3 bot.py\"");
    // Any word may be a file that the program reads, such as its own source.
    guard::inputs(words.iter().map(PathBuf::from))?;
    Ok(AnyBot::Outside { name: format!("{EXEC}{command}"), words })
}

/// The command of a bot's name, if that names a program.
pub(crate) fn command_in(name: &str) -> Option<&str> {
    let (prefix, command) = name.trim_start().split_at_checked(EXEC.len())?;
    prefix.eq_ignore_ascii_case(EXEC).then_some(command)
}

/// Reads a built-in bot's name, or `search[:N]@FILE` for a search with trained weights.
pub(crate) fn built_in_bot(value: &str) -> Result<Bot> {
    let refusal = "only the command line of `arena` or `play` can name a program";
    ensure!(command_in(value).is_none(), refusal);
    let Some((name, path)) = value.split_once('@') else { return Ok(value.parse()?) };
    let bot: Bot = name.parse()?;
    let name = format!("{bot}@{path}");
    let trained = bot.with_network(read_network(path)?);
    Ok(trained.context("only `search` takes a file of weights")?.named(name))
}

fn read_network(path: &str) -> Result<Network> {
    // Far past any file of weights, so the reader refuses whatever this cuts short.
    const MAX_LEN: u64 = 16 << 20;
    let mut bytes = Vec::new();
    let read = input::open(path).and_then(|file| file.take(MAX_LEN).read_to_end(&mut bytes));
    let network = read.map_err(anyhow::Error::from).and_then(|_| Ok(Network::from_bytes(&bytes)?));
    // The cause goes into the text, since the parser of arguments prints no chain of causes.
    network.map_err(|cause| anyhow!("{}: {cause}", Quoted(path)))
}
