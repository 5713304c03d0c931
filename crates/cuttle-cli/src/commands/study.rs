use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, bail, ensure};
use cuttle_ai::study::{Coverage, People, Question, Study, StudyError};
use cuttle_rules::Rules;
use cuttle_rules::text::Escaped;

use crate::arguments::rules::rules_option;
use crate::arguments::threads::Threads;
use crate::files::guard;
use crate::files::output;
use crate::print::progress;
use crate::process::signals;

/// Measure rule sets by games between bots, or score people's games against bots
#[derive(Debug, clap::Args)]
#[command(after_help = "\
An interrupted study goes on where it stopped when it is run again.

Examples:
  cuttle study first-look --quick
  cuttle study results --rules classic --rules kitchen.toml --question seats
  cuttle study my-games --people")]
pub(super) struct Args {
    /// A folder of the study's own, for its data, tables and plots; or the records for --people
    folder: PathBuf,
    /// A rule set or a file of house rules; may be repeated [default: the main four]
    #[arg(long, value_name = "NAME|FILE", value_parser = rules_option)]
    rules: Vec<Rules>,
    /// Play only the games for this question; may be repeated [default: all]
    #[arg(long, value_enum, value_delimiter = ',')]
    question: Vec<Part>,
    /// The seed of the deals, of chance and of the bots
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The number of games, as a multiple of the full study's
    #[arg(long, value_name = "FACTOR", default_value_t = 1.0)]
    size: f64,
    /// Take a first look, with a hundredth of the games
    #[arg(long, conflicts_with = "size")]
    quick: bool,
    /// Write the tables and plots again from the saved data, and play nothing
    #[arg(long, conflicts_with_all = PLAYING)]
    redraw: bool,
    /// Score the records that `cuttle play --keep` left in the folder
    #[arg(long, conflicts_with_all = PLAYING, conflicts_with = "redraw")]
    people: bool,
    /// With --people, print JSON
    #[arg(long, requires = "people", conflicts_with_all = PLAYING, conflicts_with = "redraw")]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

/// What a study writes in its folder.
const WRITTEN: [&str; 5] = ["settings.json", "figures.md", "figures.json", "data", "plots"];
const PLAYING: [&str; 5] = ["rules", "question", "seed", "size", "quick"];

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Part {
    /// Each seat's wins, and the fairest deal and head start
    Seats,
    /// How much skill and the deal decide
    Depth,
    /// The search against other bots
    Bots,
    /// The worth and the use of each rank
    Strategy,
    /// The worth of each rule of thumb
    Thumb,
    /// What beginners' tips gain or cost
    Tips,
}

impl From<Part> for Question {
    fn from(part: Part) -> Question {
        match part {
            Part::Seats => Question::Seats,
            Part::Depth => Question::Depth,
            Part::Bots => Question::Bots,
            Part::Strategy => Question::Strategy,
            Part::Thumb => Question::Thumb,
            Part::Tips => Question::Tips,
        }
    }
}

pub(super) fn run(args: Args) -> Result<()> {
    let out = &mut output::stdout()?;
    if args.people {
        guard::inputs(guard::entries(&args.folder))?;
        let people = People::read(&args.folder)?;
        let report = if args.json { people.to_json() + "\n" } else { people.to_string() };
        return Ok(out.write_all(report.as_bytes())?);
    }
    let page = Escaped(&args.folder.join("figures.md").to_string_lossy()).to_string();
    guard::outputs_at(WRITTEN.map(|name| args.folder.join(name)).into())?;
    // The library writes the files, so a signal must wait until it has finished one.
    let interrupted = signals::flag()?;
    let Coverage { complete, unfinished, .. } =
        if args.redraw { Study::redraw(&args.folder)? } else { play(args, &interrupted)? };
    if unfinished > 0 {
        let series = complete + unfinished;
        writeln!(out, "{complete} of the {series} series of games are complete.")?;
    }
    let stopped = unfinished > 0 && interrupted.load(Ordering::Relaxed);
    ensure!(!stopped, "the study was interrupted. The same command goes on from there");
    Ok(writeln!(out, "The tables and plots are in {page}")?)
}

fn play(args: Args, interrupted: &AtomicBool) -> Result<Coverage> {
    let shipped = args.folder.to_str().and_then(cuttle_variants::by_name);
    let shipped = shipped.filter(|rules| cuttle_variants::MAIN.contains(rules));
    if let Some(name) =
        shipped.filter(|_| args.rules.is_empty() && !args.folder.exists()).map(Rules::name)
    {
        bail!(
            "`{name}` would be the folder of a study of all rule sets: add --rules {name} to study only that"
        );
    }
    args.threads.start()?;
    let size = if args.quick { Study::QUICK } else { args.size };
    let mut study = Study::new(args.folder).seed(args.seed).size(size);
    if !args.rules.is_empty() {
        study = study.rules(&args.rules);
    }
    if !args.question.is_empty() {
        study = study.questions(args.question.into_iter().map(Question::from));
    }
    let bar = progress::count("studying", 0);
    let played = study.run_with(|done, total| {
        bar.set_length(total);
        bar.set_position(done);
        signals::flow(interrupted)
    });
    if let Err(StudyError::OtherVersion { path, .. }) = &played {
        bail!(
            "{} holds a study of an earlier release, and takes no new games: give a new folder, \
             or only --redraw for its figures, or finish it with the release that began it",
            Escaped(&path.to_string_lossy())
        );
    }
    Ok(played?)
}
