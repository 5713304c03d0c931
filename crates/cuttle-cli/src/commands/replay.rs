use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use cuttle_rules::text::Escaped;
use cuttle_rules::{Event, Game};
use cuttle_serde::Record;

use crate::files::input::Input;
use crate::files::output::Output;
use crate::files::records::Records;
use crate::parse::Audience;
use crate::parse::multiplayer::{self, AnyRecord};
use crate::print::{self, rules};

/// Tell recorded games move by move
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  cuttle replay game.json
  cuttle replay games.jsonl --game 3 --as 2 --diagrams")]
pub(super) struct Args {
    /// Records as JSON, JSON Lines or binary, or - for standard input
    file: PathBuf,
    /// Tell only what this viewer saw: a player's number, spectator or referee
    #[arg(long = "as", value_name = "WHO", default_value = "referee")]
    audience: multiplayer::Audience,
    /// Tell only the Nth game of the file, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Draw the position after every move, not only at the start and the end
    #[arg(long)]
    diagrams: bool,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> Result<()> {
    let input = Input::open(&args.file)?;
    let output = Output::to(args.output.as_deref())?;
    let mut records = Records::new(input, args.game)?;
    output.write(|out| {
        let mut gap = "";
        while let Some((number, record)) = records.next_as(AnyRecord::new)? {
            write!(out, "{}", std::mem::replace(&mut gap, "\n"))?;
            match record {
                AnyRecord::ForTwo(record) => tell(out, number, &record, &args)?,
                AnyRecord::Multiplayer(record) => {
                    print::multiplayer::replay(out, number, &record, args.audience, args.diagrams)?;
                }
            }
        }
        Ok(())
    })?;
    records.finish()
}

fn tell(out: &mut dyn Write, number: usize, record: &Record, args: &Args) -> Result<()> {
    let audience = args.audience.for_two()?;
    writeln!(out, "Game {number}, by the {}", rules::name(record.rules()))?;
    write!(out, "{}", rules::description("  ", record.rules()))?;
    for (key, value) in record.tags() {
        writeln!(out, "  {}: {}", Escaped(key), Escaped(value))?;
    }
    let mut game = Game::new(record.start());
    draw(out, &game, audience)?;
    for (number, &mv) in (1..).zip(record.moves()) {
        let events = match audience {
            Audience::Referee => {
                let events = game.state().events(mv)?;
                game.play(mv)?;
                events
            }
            Audience::Viewer(viewer) => {
                let seen = game.events(viewer).len();
                game.play(mv)?;
                game.events(viewer)[seen..].to_vec()
            }
        };
        let mut label = format!("{number}.");
        for event in events.iter().filter(|event| !matches!(event, Event::TurnBegan { .. })) {
            writeln!(out, "{:>4} {event}", std::mem::take(&mut label))?;
        }
        if args.diagrams || number == record.moves().len() {
            draw(out, &game, audience)?;
        }
    }
    match record.ending() {
        Some(ending) if ending.is_declared() => {
            writeln!(out, "{}", Event::Ended { ending })?;
        }
        Some(_) => {}
        None => writeln!(out, "The game is unfinished.")?,
    }
    Ok(())
}

fn draw(out: &mut dyn Write, game: &Game, audience: Audience) -> Result<()> {
    match audience {
        Audience::Referee => writeln!(out, "\n{}\n", game.state().diagram())?,
        Audience::Viewer(viewer) => writeln!(out, "\n{}\n", game.view(viewer).diagram())?,
    }
    Ok(())
}
