//! The bots that a command can name.

use std::io::Read;

use anyhow::{Result, anyhow, ensure};
use cuttle_ai::results::BotId;
use cuttle_ai::{Bot, Network, Search};
use cuttle_rules::text::Quoted;

/// A bot, and how a result names it.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub(crate) bot: Bot,
    pub(crate) id: BotId,
}

/// Reads a built-in bot's name, or `search[:N]@FILE` for a search with trained weights.
pub(crate) fn bot_option(value: &str) -> Result<Entrant> {
    let (name, path) = value.split_once('@').map_or((value, None), |(a, b)| (a, Some(b)));
    let entrant = |bot: Bot, weights_crc32| Entrant {
        id: BotId { name: bot.name().into(), cheats: bot.cheats(), weights_crc32 },
        bot,
    };
    let bot: Bot = name.parse()?;
    let (kind, iterations) = bot.name().split_once(':').unwrap_or((bot.name(), ""));
    if kind != "search" {
        ensure!(path.is_none(), "only `search` takes a file of weights");
        return Ok(entrant(bot, None));
    }
    let network = path.map_or_else(|| Ok(Network::shipped()), read_network)?;
    let weights = Some(crc32fast::hash(&network.to_bytes()));
    let Some(path) = path else { return Ok(entrant(bot, weights)) };
    let search = iterations.parse().map_or_else(|_| Search::default(), Search::new);
    let search = search.with_network(network);
    Ok(entrant(Bot::new(format!("{bot}@{path}"), move || search.clone()), weights))
}

fn read_network(path: &str) -> Result<Network> {
    // Far past any file of weights, so the reader refuses whatever this cuts short.
    const MAX_LEN: u64 = 16 << 20;
    let mut bytes = Vec::new();
    let read = crate::input::open(path).and_then(|file| file.take(MAX_LEN).read_to_end(&mut bytes));
    let network = read.map_err(anyhow::Error::from).and_then(|_| Ok(Network::from_bytes(&bytes)?));
    // The cause goes into the text, since the parser of arguments prints no chain of causes.
    network.map_err(|cause| anyhow!("{}: {cause}", Quoted(path)))
}
