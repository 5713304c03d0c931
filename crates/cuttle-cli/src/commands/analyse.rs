use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use cuttle_ai::study::{Analysis, RatedMove};
use cuttle_ai::{Rating, Search};
use cuttle_rules::text::Excerpt;
use cuttle_rules::{Actor, Game, Player, Rules};
use cuttle_serde::Record;
use serde_json::{Value, json};

use crate::input::Input;
use crate::output::{self, Output};
use crate::progress;
use crate::records::Records;
use crate::tables::{Tables, rules_option};
use crate::threads::Threads;

/// Rate each move of a position, or find the costliest moves of recorded games
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  cuttle analyse --position 'hand1=2C,9S,KS hand2=4D points2=7C,7D rest=stock'
  cuttle analyse game.json --plot game.svg
  cuttle analyse imported.jsonl --game 3 --json")]
pub(super) struct Args {
    /// Records as JSON, JSON Lines or binary, or - for standard input
    #[arg(required_unless_present = "position")]
    file: Option<PathBuf>,
    /// Rate the moves of this position, from the view of the player to move
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["file", "game", "plot", "top"])]
    position: Option<String>,
    /// The position's rule set, or a file of house rules
    #[arg(long, value_name = "NAME|FILE", value_parser = rules_option, conflicts_with = "file")]
    rules: Option<Rules>,
    /// Analyse only the Nth game of the file, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Plot one game's chances to this file, as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// How many of the costliest moves to list
    #[arg(long, value_name = "N", default_value_t = 5)]
    top: usize,
    /// The search's iterations for each position
    #[arg(long, value_name = "N", default_value_t = 4 * Search::DEFAULT_ITERATIONS,
          value_parser = clap::value_parser!(u32).range(1..=i64::from(Search::MAX_ITERATIONS)))]
    iterations: u32,
    /// The seed of the search
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print a line of JSON for the position, or for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(args: Args) -> Result<()> {
    args.threads.start()?;
    match &args.file {
        Some(file) => records(file, &args),
        None => position(args.position.as_deref().unwrap_or_default(), &args),
    }
}

fn position(text: &str, args: &Args) -> Result<()> {
    let out = &mut output::stdout()?;
    let game = match &args.rules {
        Some(rules) => Game::new(cuttle_rules::State::parse(rules, text)?),
        None => Game::new(Tables::default().position(text)?.state()),
    };
    let player = match game.to_move() {
        Some(Actor::Player(player)) => player,
        Some(Actor::Chance) => bail!("chance is to move, so no player has a choice to rate"),
        None => bail!("the game is over, so there is no move to rate"),
    };
    let ratings = Search::new(args.iterations).rate(&game.view(player), args.seed);
    if args.json {
        let moves = Vec::from_iter(ratings.iter().map(rating_json));
        return Ok(writeln!(out, "{}", json!({ "player": player.index() + 1, "moves": moves }))?);
    }
    writeln!(out, "Estimated chance to win for player {player}, a stalemate counting half:")?;
    for rating in ratings {
        writeln!(out, "{:>6.1}%  {}", 100.0 * rating.score, rating.mv)?;
    }
    Ok(())
}

fn records(file: &Path, args: &Args) -> Result<()> {
    let input = Input::open(file)?;
    let name = input.name();
    let suffix = args.plot.as_deref().and_then(Path::extension);
    ensure!(
        suffix.is_none_or(|it| it.eq_ignore_ascii_case("svg")),
        "the plot is SVG: name it FILE.svg"
    );
    let plot = args.plot.as_deref().map(|path| Output::to(Some(path))).transpose()?;
    let out = &mut output::stdout()?;
    let mut records = Records::new(input, args.game)?;
    while let Some((number, record)) = records.next()? {
        let ambiguous = plot.is_some() && records.has_more();
        ensure!(!ambiguous, "{name}: a plot shows one game, so pick one with --game");
        let analysis = analyse(&record, args);
        // Each is tried, so that a full disk or a closed pipe costs only the one.
        let plotted = plot.as_ref().map_or(Ok(()), |plot| {
            let names = names(&record);
            let svg = analysis.to_svg([&names[0], &names[1]]);
            plot.write(|out| Ok(out.write_all(svg.as_bytes())?))
        });
        let told = match args.json {
            true => writeln!(out, "{}", game_json(number, &record, &analysis, args.top)),
            false => tell(out, number, &record, &analysis, args.top),
        };
        plotted?;
        told?;
    }
    records.finish()
}

fn analyse(record: &Record, args: &Args) -> Analysis {
    let bar = progress::count("analysing", 0);
    Analysis::run_with(
        &record.to_game(),
        &Search::new(args.iterations),
        args.seed,
        |done, total| {
            bar.set_length(total);
            bar.set_position(done);
            ControlFlow::Continue(())
        },
    )
}

/// Each seat, with its player's name if the record has one.
fn names(record: &Record) -> [String; 2] {
    Player::ALL.map(|player| match record.tags().get(&format!("player{player}")) {
        Some(name) => format!("player {player} ({})", Excerpt(name, 40)),
        None => format!("player {player}"),
    })
}

fn tell(
    out: &mut dyn Write,
    number: usize,
    record: &Record,
    analysis: &Analysis,
    top: usize,
) -> io::Result<()> {
    let (rules, rated) = (record.rules().name(), analysis.moves().len());
    writeln!(out, "Game {number}, by the rules `{rules}`. Choices rated: {rated}")?;
    let (costliest, names) = (analysis.costliest(), names(record));
    if costliest.is_empty() {
        writeln!(out, "No move gave away as much as 1%.")?;
    } else {
        writeln!(out, "The costliest, each with its player's estimated chance to win:")?;
    }
    for rated in costliest.iter().take(top) {
        let told = |rating: Rating| format!("{} ({:.0}%)", rating.mv, 100.0 * rating.score);
        let name = &names[rated.player];
        let (played, best) = (told(rated.played), told(rated.best));
        writeln!(out, "{:>4}. {name} played {played}, not {best}", rated.number)?;
    }
    Ok(())
}

fn rating_json(rating: &Rating) -> Value {
    json!({ "move": rating.mv.to_string(), "score": rating.score })
}

fn game_json(number: usize, record: &Record, analysis: &Analysis, top: usize) -> Value {
    let move_json = |rated: &RatedMove| {
        json!({
            "number": rated.number, "player": rated.player.index() + 1, "cost": rated.cost(),
            "played": rating_json(&rated.played), "best": rating_json(&rated.best),
        })
    };
    json!({
        "game": number,
        "rules": record.rules().name(),
        "moves": Vec::from_iter(analysis.moves().iter().map(move_json)),
        "costliest": Vec::from_iter(analysis.costliest().iter().take(top).map(|mv| mv.number)),
    })
}
