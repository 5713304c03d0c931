use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use cuttle_rules::{Actor, CLASSIC, Game, Player};

use crate::arguments::bots::{AnyBot, any_bot};
use crate::arguments::rules::{AnyRules, any_rules_option};
use crate::outside_bot::MoveTime;
use crate::parse::PartialPosition;
use crate::parse::multiplayer::{AnyRecord, Bot};
use crate::play::bot_game::BotGame;
use crate::play::friends::Friends;
use crate::play::multiplayer::{self, Seating, fill_position};
use crate::play::randomness::Randomness;
use crate::play::saves::{self, Folder};
use crate::play::session::Session;

/// Play against a bot, or a friend at this terminal
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Bots: level:1 to level:5, from a beginner to the best, which is also called
search. There are also random, greedy and thumb, and peeker, which cheats.
`search@FILE` plays with weights from `cuttle train`, and `exec:COMMAND` is a
bot in another program.

`--rules cutthroat` seats you with two bots, and `--rules teams` with three, of
which one is your partner. They are search, search:N or random.

Ctrl-C or Ctrl-D saves a game under way, and prints the command that resumes it.

Examples:
  cuttle play
  cuttle play --rules cuttle-cards --bot level:2 --seat 2
  cuttle play --position 'hand1=2C,9S,KS hand2=??,?? points2=7C,7D rest=stock'
  cuttle play --friend --names Ann Bo
  cuttle play --resume cuttle-game-1.json")]
pub(super) struct Args {
    /// A rule set, or a file of house rules. `cuttle rules` says what each is [default: classic]
    #[arg(long, value_name = "NAME|FILE", value_parser = any_rules_option, conflicts_with = "resume")]
    rules: Option<AnyRules>,
    /// Your opponent [default: search]
    #[arg(long, value_parser = any_bot)]
    bot: Option<AnyBot>,
    /// Play another person, taking turns at the keyboard. Each hand is hidden in between
    #[arg(long, conflicts_with_all = ["bot", "seat"])]
    friend: bool,
    /// What the two friends are called. The first moves first
    #[arg(long, num_args = 2, value_names = ["FIRST", "SECOND"], requires = "friend")]
    names: Vec<String>,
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
    #[value(name = "3")]
    Three,
    #[value(name = "4")]
    Four,
    Random,
}

impl Args {
    /// The one of `seats` that `--seat` names.
    fn seat_among<P: Copy>(&self, seats: &[P], randomness: Randomness) -> Result<Option<P>> {
        let index = match self.seat {
            None => return Ok(None),
            Some(SeatName::Random) => randomness.seat(seats.len())?,
            Some(numbered) => numbered as usize,
        };
        let missing = || format!("--seat: this game has {} players", seats.len());
        Ok(Some(*seats.get(index).with_context(missing)?))
    }

    /// The bot of a game of three or four.
    fn multiplayer_bot(&self) -> Result<Option<Bot>> {
        ensure!(!self.friend, "--friend is for games of two");
        ensure!(self.keep.is_none(), "--keep is for games of two: type `save` to keep this one");
        let name = self.bot.as_ref().map(|bot| match bot {
            AnyBot::BuiltIn(bot) => bot.name(),
            AnyBot::Outside { name, .. } => name,
        });
        name.map(str::parse).transpose()
    }
}

pub(super) fn run(args: Args) -> Result<()> {
    let randomness = args.seed.map_or(Randomness::Fresh, Randomness::Seeded);
    let read = |file: &PathBuf| {
        saves::read(file).with_context(|| format!("cannot resume {}", file.display()))
    };
    let resumed = args.resume.as_ref().map(read).transpose()?.zip(args.resume.as_deref());
    let position = args.position.as_deref().unwrap_or_default();
    if let Some((AnyRecord::Multiplayer(record), file)) = &resumed {
        let seat = args.seat_among(record.to_game().rules().players(), randomness)?;
        return multiplayer::play(
            Seating::resume(record, file, seat, args.multiplayer_bot()?)?,
            randomness,
        );
    }
    if let Some(rules) = AnyRules::multiplayer(args.rules.as_ref(), position) {
        return multiplayer::play(new_seating(&args, rules, randomness)?, randomness);
    }

    let seat = args.seat_among(&Player::ALL, randomness)?;
    let rules = args.rules.and_then(AnyRules::for_two);
    let resumed = resumed.as_ref().and_then(|(record, file)| match record {
        AnyRecord::ForTwo(record) => Some((&**record, *file)),
        AnyRecord::Multiplayer(_) => None,
    });
    let game = match (resumed, &args.position) {
        (Some((record, _)), _) => record.to_game(),
        (None, Some(text)) => {
            let given = PartialPosition::read(text, rules.as_ref(), &randomness.deck()?)?;
            Game::new(given.position.state())
        }
        (None, None) => randomness.deal(&rules.unwrap_or(CLASSIC))?,
    };
    let folder = args.keep.map(Folder::open).transpose()?;
    let were_friends = resumed.is_some_and(|(record, _)| Friends::played(record));
    if args.friend || (were_friends && args.bot.is_none() && seat.is_none()) {
        return Friends::play(game, resumed, &args.names, randomness, folder);
    }

    let bot = args.bot.map(|bot| bot.start(args.move_time)).transpose()?;
    let current = match (resumed, &args.position) {
        (Some((record, file)), _) => BotGame::resume(record, file, seat, bot)?,
        (None, Some(_)) => {
            let seat =
                seat.or(game.to_move().and_then(Actor::player)).unwrap_or(game.state().turn());
            let mut current = BotGame::new(game, seat, bot)?;
            // Whoever lays out a position has seen more than a player does.
            current.mark_assisted();
            current
        }
        (None, None) => BotGame::new(game, seat.unwrap_or(Player::One), bot)?,
    };
    Session::new(current, randomness, folder)?.run()
}

/// A new game of three or four.
fn new_seating(
    args: &Args,
    rules: &'static cuttle_multiplayer::Rules,
    randomness: Randomness,
) -> Result<Seating> {
    let start = match &args.position {
        Some(text) => fill_position(rules, text, randomness)?,
        None => randomness.deal_for_many(rules)?,
    };
    let seat = args.seat_among(rules.players(), randomness)?.or(start.to_move());
    let mut seating = Seating::new(start, seat.unwrap_or(start.turn()), args.multiplayer_bot()?)?;
    if args.position.is_some() {
        seating.mark_assisted();
    }
    Ok(seating)
}
