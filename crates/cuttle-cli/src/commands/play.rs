use std::path::PathBuf;

use anyhow::Result;
use cuttle_rules::{CLASSIC, Player, Rules};

use crate::bots::{Contestant, contestant_option};
use crate::play::bot_game::BotGame;
use crate::play::files::Folder;
use crate::play::randomness::Randomness;
use crate::play::session::Session;
use crate::program::MoveTime;
use crate::tables::rules_option;

/// Play against a bot
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Bots: random, greedy, thumb, and search, the strongest. `search@FILE` plays with
weights from `cuttle train`. The bot peeker cheats: it sees every card.
`exec:COMMAND` is a bot in another program.

Examples:
  cuttle play
  cuttle play --rules cuttle-cards --bot greedy --seat 2
  cuttle play --resume cuttle-game-1.json")]
pub(super) struct Args {
    /// A rule set, or a file of house rules [default: classic]
    #[arg(long, value_name = "NAME|FILE", value_parser = rules_option, conflicts_with = "resume")]
    rules: Option<Rules>,
    /// Your opponent [default: search]
    #[arg(long, value_parser = contestant_option)]
    bot: Option<Contestant>,
    #[command(flatten)]
    move_time: MoveTime,
    /// Your seat. Player 1 moves first [default: 1]
    #[arg(long, ignore_case = true)]
    seat: Option<SeatName>,
    /// Make the deal, chance and the bot repeatable [default: fresh randomness]
    #[arg(long)]
    seed: Option<u64>,
    /// Go on with a saved game, in its seat and against its bot
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Keep every game's record in this folder, one file each
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum SeatName {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    Random,
}

pub(super) fn run(args: Args) -> Result<()> {
    let randomness = args.seed.map_or(Randomness::Fresh, Randomness::Seeded);
    let seat = match args.seat {
        None => None,
        Some(SeatName::One) => Some(Player::One),
        Some(SeatName::Two) => Some(Player::Two),
        Some(SeatName::Random) => Some(randomness.seat()?),
    };
    let bot = args.bot.map(|bot| bot.enter(args.move_time)).transpose()?.map(|entrant| entrant.bot);
    let current = match &args.resume {
        Some(file) => BotGame::resume(file, seat, bot)?,
        None => {
            let game = randomness.deal(&args.rules.unwrap_or(CLASSIC))?;
            BotGame::new(game, seat.unwrap_or(Player::One), bot)?
        }
    };
    let folder = args.keep.map(Folder::open).transpose()?;
    Session::new(current, randomness, folder)?.run()
}
