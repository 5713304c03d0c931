//! The bots that a command can name.

use std::fs::File;
use std::io::Read;

use anyhow::{Result, anyhow, ensure};
use cuttle_ai::{Bot, Network, Search};

use crate::text::quoted;

/// A bot, and what its name leaves open.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub(crate) bot: Bot,
    /// The CRC-32 of a search's weights, shipped or from a file.
    pub(crate) weights: Option<u32>,
}

/// Reads a built-in bot's name, or `search[:N]@FILE` for a search with trained weights.
pub(crate) fn bot_option(value: &str) -> Result<Entrant> {
    let (name, path) = value.split_once('@').map_or((value, None), |(a, b)| (a, Some(b)));
    let bot: Bot = name.parse()?;
    let (kind, iterations) = bot.name().split_once(':').unwrap_or((bot.name(), ""));
    if kind != "search" {
        ensure!(path.is_none(), "only `search` takes a file of weights");
        return Ok(Entrant { bot, weights: None });
    }
    let network = path.map_or_else(|| Ok(Network::shipped()), read_network)?;
    let weights = Some(crc32fast::hash(&network.to_bytes()));
    let Some(path) = path else { return Ok(Entrant { bot, weights }) };
    let search = iterations.parse().map_or_else(|_| Search::default(), Search::new);
    let search = search.with_network(network);
    Ok(Entrant { bot: Bot::new(format!("{bot}@{path}"), move || search.clone()), weights })
}

fn read_network(path: &str) -> Result<Network> {
    // Far past any file of weights, so the reader refuses whatever this cuts short.
    const MAX_LEN: u64 = 16 << 20;
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_LEN).read_to_end(&mut bytes));
    let network = read.map_err(anyhow::Error::from).and_then(|_| Ok(Network::from_bytes(&bytes)?));
    // The cause goes into the text, since the parser of arguments prints no chain of causes.
    network.map_err(|cause| anyhow!("{}: {cause}", quoted(path)))
}
