use std::path::PathBuf;

use anyhow::Result;
use cuttle_rules::{Actor, CLASSIC, Game, Player, Rules};

use crate::arguments::bots::{AnyBot, any_bot};
use crate::arguments::rules::rules_option;
use crate::outside_bot::MoveTime;
use crate::parse::PartialPosition;
use crate::play::bot_game::BotGame;
use crate::play::randomness::Randomness;
use crate::play::saves::Folder;
use crate::play::session::Session;

/// Play against a bot
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Bots: level:1 to level:5, from a beginner to the best, which is also called search;
and random, greedy and thumb. `search@FILE` plays with weights from `cuttle train`.
The bot peeker cheats: it sees every card.
`exec:COMMAND` is a bot in another program.

Ctrl-C or Ctrl-D saves a game under way, and prints the command that resumes it.

Examples:
  cuttle play
  cuttle play --rules cuttle-cards --bot level:2 --seat 2
  cuttle play --position 'hand1=2C,9S,KS hand2=??,??,?? points2=7C,7D rest=stock'
  cuttle play --resume cuttle-game-1.json")]
pub(super) struct Args {
    /// A rule set, or a file of house rules. `cuttle rules` says what each is [default: classic]
    #[arg(long, value_name = "NAME|FILE", value_parser = rules_option, conflicts_with = "resume")]
    rules: Option<Rules>,
    /// Your opponent [default: search]
    #[arg(long, value_parser = any_bot)]
    bot: Option<AnyBot>,
    #[command(flatten)]
    move_time: MoveTime,
    /// Your seat. Player 1 moves first [default: 1, or the player to move in --position]
    #[arg(long, ignore_case = true)]
    seat: Option<SeatName>,
    /// Make the deal, chance and the bot repeatable [default: fresh randomness]
    #[arg(long)]
    seed: Option<u64>,
    /// Go on with a saved game, in its seat and against its bot
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Start from this position. `??` and `rest=stock` are filled at random
    #[arg(long, value_name = "TEXT", conflicts_with = "resume")]
    position: Option<String>,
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
    let bot = args.bot.map(|bot| bot.start(args.move_time)).transpose()?;
    let current = match (&args.resume, &args.position) {
        (Some(file), _) => BotGame::resume(file, seat, bot)?,
        (None, Some(text)) => {
            let given = PartialPosition::read(text, args.rules.as_ref(), &randomness.deck()?)?;
            let game = Game::new(given.position.state());
            let seat =
                seat.or(game.to_move().and_then(Actor::player)).unwrap_or(game.state().turn());
            let mut current = BotGame::new(game, seat, bot)?;
            // Whoever lays out a position has seen more than a player does.
            current.mark_assisted();
            current
        }
        (None, None) => {
            let game = randomness.deal(&args.rules.unwrap_or(CLASSIC))?;
            BotGame::new(game, seat.unwrap_or(Player::One), bot)?
        }
    };
    let folder = args.keep.map(Folder::open).transpose()?;
    Session::new(current, randomness, folder)?.run()
}
