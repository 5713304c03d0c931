//! Imports 100,000 and 1,000,000 rows of cuttle.cards from a file, as `cuttle import` does.
//!
//! A run takes seconds, and its peak memory counts, so each is one process and is timed once.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use cuttle_rules::State;
use cuttle_serde::Record;
use cuttle_serde::rows::{Exporter, Format, import};
use cuttle_variants::CUTTLE_CARDS;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Names the file to import, in the process that is measured.
const FILE_VARIABLE: &str = "CUTTLE_BENCH_IMPORT";
/// How many games are under way at once. Their rows are shuffled together.
const TABLES: usize = 50;

fn main() -> Result<()> {
    if let Some(path) = std::env::var_os(FILE_VARIABLE) {
        return measure(path.as_ref());
    }
    let args = Vec::from_iter(std::env::args().skip(1));
    // `cargo test --benches` passes no `--bench`, and wants only to see that this works.
    let small = if args.iter().any(|arg| arg == "--bench") { 100_000 } else { 100 };
    for (name, format) in [("import/jsonl", Format::JsonLines), ("import/csv", Format::Csv)] {
        if args.iter().any(|arg| arg == "--list") {
            println!("{name}: benchmark");
        } else if filter(&args).is_none_or(|filter| name.contains(filter)) {
            let (fewer, more) = (run(name, format, small)?, run(name, format, 10 * small)?);
            println!("{name}: ten times the rows take {:.1} times as long", more / fewer);
        }
    }
    Ok(())
}

fn filter(args: &[String]) -> Option<&str> {
    args.iter().map(String::as_str).find(|arg| !arg.starts_with('-'))
}

/// Writes a file of at least `rows` rows, and returns the seconds that a new process takes on it.
fn run(name: &str, format: Format, rows: usize) -> Result<f64> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("rows-to-import");
    let (games, rows) = generate(&path, format, rows)?;
    let megabytes = fs::metadata(&path)?.len() / 1_000_000;
    let child = Command::new(std::env::current_exe()?).env(FILE_VARIABLE, &path).output()?;
    fs::remove_file(path)?;
    let report = String::from_utf8(child.stdout)?;
    let [imported, seconds, usage] = Vec::from_iter(report.lines())[..] else {
        return Err(String::from_utf8(child.stderr)?.into());
    };
    assert_eq!(imported.parse(), Ok(games));
    println!("{name}: {rows} rows, {games} games, {megabytes} MB: {seconds} s{usage}");
    Ok(seconds.parse()?)
}

/// Returns how many games and rows it wrote.
fn generate(path: &Path, format: Format, wanted: usize) -> Result<(usize, usize)> {
    let mut file = BufWriter::new(File::create(path)?);
    let header = Exporter::new(Vec::new(), format)?.finish()?;
    file.write_all(&header)?;
    let (mut rng, mut games, mut rows) = (fastrand::Rng::with_seed(1), 0, 0);
    while rows < wanted {
        let mut exporter = Exporter::new(Vec::new(), format)?;
        for _ in 0..TABLES {
            games += 1;
            exporter.write(&random_game(games, &mut rng)?)?;
        }
        let text = exporter.finish()?;
        let mut lines = Vec::from_iter(text[header.len()..].split_inclusive(|&byte| byte == b'\n'));
        rng.shuffle(&mut lines);
        rows += lines.len();
        file.write_all(&lines.concat())?;
    }
    file.flush()?;
    Ok((games, rows))
}

fn random_game(id: usize, rng: &mut fastrand::Rng) -> Result<Record> {
    let start = State::deal(&CUTTLE_CARDS, id as u64);
    let (mut state, mut moves) = (start, Vec::new());
    while let Some(&mv) = rng.choice(state.legal_moves().iter()) {
        state = state.apply(mv)?;
        moves.push(mv);
    }
    let mut record = Record::new(start, moves, None)?;
    record.tags_mut().insert("gameId".into(), id.to_string());
    Ok(record)
}

/// Prints the number of games, the seconds, and what else is known, a line each.
fn measure(path: &Path) -> Result<()> {
    let (started, mut games) = (Instant::now(), 0);
    for game in import(File::open(path)?)? {
        std::hint::black_box(game?.to_json()?);
        games += 1;
    }
    println!("{games}\n{:.3}", started.elapsed().as_secs_f64());
    println!("{}", usage().unwrap_or_default());
    Ok(())
}

/// The processor time, which other work on the machine does not stretch, and the peak memory.
/// Only Linux tells them.
fn usage() -> Option<String> {
    let times = fs::read_to_string("/proc/self/schedstat").ok()?;
    let nanoseconds: f64 = times.split(' ').next()?.parse().ok()?;
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"))?;
    let mebibytes = peak.trim().parse::<u64>().ok()? / 1024;
    Some(format!(" ({:.2} s on the processor), peak memory {mebibytes} MiB", nanoseconds / 1e9))
}
