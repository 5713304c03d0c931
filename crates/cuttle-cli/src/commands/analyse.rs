use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use cuttle_ai::{Agent, Analysis, Hint, Review, Search, derive_seed};
use cuttle_rules::text::Excerpt;
use cuttle_rules::{Actor, Card, Game, Move, Narrator, Player, Rules};
use cuttle_serde::Record;
use serde_json::{Value, json};

use crate::arguments::rules::rules_option;
use crate::arguments::threads::Threads;
use crate::files::input::Input;
use crate::files::output;
use crate::files::records::Records;
use crate::parse::PartialPosition;
use crate::print::review::{self, ITERATIONS, SEED};
use crate::print::rules;

const NO_MOVE: &str = "the game is over, so there is no move to rate";

/// Rate each move of a position, or find the costliest moves of recorded games
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  cuttle analyse --position 'hand1=2C,9S,KS hand2=??,?? points2=7C,7D rest=stock'
  cuttle analyse game.json --plot game.svg
  cuttle analyse game.json --move 12
  cuttle analyse imported.jsonl --game 3 --json")]
pub(super) struct Args {
    /// Records as JSON, JSON Lines or binary, or - for standard input
    #[arg(required_unless_present = "position")]
    file: Option<PathBuf>,
    /// Rate the moves of this position, from the view of the player to move. `??` is a card that
    /// they have not seen
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["file", "game", "plot", "top", "number"])]
    position: Option<String>,
    /// The position's rule set, or a file of house rules
    #[arg(long, value_name = "NAME|FILE", value_parser = rules_option, conflicts_with = "file")]
    rules: Option<Rules>,
    /// Analyse only the Nth game of the file, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Show the position before the Nth move of one game, and rate its moves
    #[arg(long = "move", value_name = "N", conflicts_with_all = ["plot", "top"])]
    number: Option<NonZeroUsize>,
    /// Plot one game's chances to this file, as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// How many of the costliest moves to list
    #[arg(long, value_name = "N", default_value_t = 5)]
    top: usize,
    /// The search's iterations for each position
    #[arg(long, value_name = "N", default_value_t = ITERATIONS,
          value_parser = clap::value_parser!(u32).range(1..=i64::from(Search::MAX_ITERATIONS)))]
    iterations: u32,
    /// The seed of the search
    #[arg(long, default_value_t = SEED)]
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
    let given = PartialPosition::read(text, args.rules.as_ref(), &Card::ALL)?;
    let state = given.position.state();
    let player = chooser(state.to_move())?;
    let view = given.view(player)?;
    let hint = Search::new(args.iterations).hint(&view, args.seed).context(NO_MOVE)?;
    let hidden = given.named & view.hidden();
    if args.json {
        let hidden = Vec::from_iter(hidden);
        let Hint { moves, reason, .. } = hint;
        let answer =
            json!({ "player": player, "moves": moves, "reason": reason, "hidden": hidden });
        return Ok(writeln!(out, "{answer}")?);
    }
    let in_hand = hidden & state.hand(player.opponent());
    let hand = format!("player {}'s hand", player.opponent());
    for (cards, place) in [(in_hand, &*hand), (hidden - in_hand, "the stock")] {
        if !cards.is_empty() {
            let cards = Vec::from_iter(cards.iter().map(|card| card.to_string())).join(", ");
            let note = format!(
                "Taken as hidden, since player {player} cannot see them: {cards} in {place}."
            );
            writeln!(out, "{}", textwrap::fill(&note, 80))?;
        }
    }
    Ok(list(out, &hint, None)?)
}

/// The position before the move of this `number`, with the hint for it and the review's verdict.
fn one_move(out: &mut dyn Write, whole: &Game, number: usize, args: &Args) -> Result<()> {
    let (moves, mut game) = (whole.moves(), Game::new(whole.start()));
    let before = moves.get(..number - 1);
    let before = before.with_context(|| format!("the game has only {} moves", moves.len()))?;
    before.iter().try_for_each(|&mv| game.play(mv))?;
    let (state, played) = (game.state(), moves.get(number - 1).copied());
    if !args.json {
        writeln!(
            out,
            "Before move {number}:\n\n{}\n\n{state}\n",
            state.diagram().to_string().trim_end()
        )?;
    }
    let (player, mut search) = (chooser(game.to_move())?, Search::new(args.iterations));
    search.observe(game.events(player));
    let hint = search.hint(&game.view(player), derive_seed(args.seed, number as u64));
    let hint = hint.context(NO_MOVE)?;
    let rated = Review::new(whole, &search, args.seed).nth(number - 1).and_then(|it| it.rated);
    if !args.json {
        list(out, &hint, played)?;
        if let Some(slip) = rated.filter(|it| it.verdict().is_slip()) {
            let lines = review::verdict(&slip, &Narrator::default(), &format!("player {player}"));
            writeln!(out, "\nThe review says:\n{}", lines.join("\n"))?;
        }
        return Ok(());
    }
    let answer = json!({
        "player": player, "moves": hint.moves, "reason": hint.reason,
        "position": state.to_string(), "played": played, "rated": rated,
    });
    Ok(writeln!(out, "{answer}")?)
}

fn chooser(to_move: Option<Actor>) -> Result<Player> {
    match to_move {
        Some(Actor::Player(player)) => Ok(player),
        Some(Actor::Chance) => bail!("chance is to move, so no player has a choice to rate"),
        None => bail!(NO_MOVE),
    }
}

fn list(out: &mut dyn Write, hint: &Hint, played: Option<Move>) -> io::Result<()> {
    let player = hint.reason.player;
    writeln!(out, "Estimated chance to win for player {player}, a stalemate counting half:")?;
    for rating in &hint.moves {
        let proof = rating.proven.then(|| rating.to_string());
        let notes = proof.into_iter().chain((Some(rating.mv) == played).then(|| "played".into()));
        let notes = String::from_iter(notes.map(|note| format!("  ({note})")));
        writeln!(out, "{:>6.1}%  {}{notes}", 100.0 * rating.score, rating.mv)?;
    }
    writeln!(out, "{}", review::advice(&hint.reason, &Narrator::default()).join("\n"))
}

fn records(file: &Path, args: &Args) -> Result<()> {
    let input = Input::open(file)?;
    let name = input.name();
    let plot = args.plot.as_deref().map(output::plot).transpose()?;
    let out = &mut output::stdout()?;
    let mut records = Records::new(input, args.game)?;
    while let Some((number, record)) = records.next()? {
        let ambiguous = plot.is_some() && records.has_more();
        ensure!(!ambiguous, "{name}: a plot shows one game, so pick one with --game");
        if let Some(wanted) = args.number {
            ensure!(!records.has_more(), "{name}: --move shows one game, so pick one with --game");
            one_move(out, &record.to_game(), wanted.get(), args)?;
            continue;
        }
        let analysis = review::analyse(&record.to_game(), args.iterations, args.seed);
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
    let (name, rated) = (rules::name(record.rules()), analysis.moves().len());
    writeln!(out, "Game {number}, by the {name}. Choices rated: {rated}")?;
    write!(out, "{}", rules::description("  ", record.rules()))?;
    let summary = review::summary(analysis, &Narrator::default(), &names(record), top);
    summary.iter().try_for_each(|line| writeln!(out, "{line}"))
}

fn game_json(number: usize, record: &Record, analysis: &Analysis, top: usize) -> Value {
    let mut review = json!(analysis);
    review["game"] = number.into();
    review["rules"] = record.rules().name().into();
    review["costliest"] = analysis.costliest().iter().take(top).map(|mv| mv.number).collect();
    review
}
