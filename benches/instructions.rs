//! Counts the instructions of each hot path, against a committed baseline. Unlike a time, a count
//! is the same on a busy machine, so CI can fail on it. Callgrind does the counting, except for
//! the listing of moves with AVX-512, which it cannot run.
//!
//! `cargo bench --bench instructions -- --check` compares, and `-- --renew` writes the baseline.

#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod stepping;
mod workload;

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use workload::{Round, hidden_paths, hot_paths, loaded, positions, wide_paths};

const BASELINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/instructions.tsv");
const AVX512_BASELINE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/benches/instructions-avx512.tsv");
const MAX_GROWTH: f64 = 1.05;

type Failure = Box<dyn Error>;
/// Each hot path's name, and its instructions per call, move or leaf.
type Counts = Vec<(String, f64)>;

fn main() -> Result<(), Failure> {
    match env::args().nth(1).as_deref() {
        Some("--check" | "--renew") if !cfg!(target_arch = "x86_64") => {
            println!("The baseline is for x86-64, so no instructions are counted here.");
        }
        Some(task @ ("--check" | "--renew")) => {
            let task = if task == "--check" { check } else { renew };
            match count_with_avx512()? {
                Some(counts) => task(&counts, AVX512_BASELINE)?,
                None => println!(
                    "Skipped: the count of AVX-512 instructions, since they need Linux and that processor"
                ),
            }
            task(&count()?, BASELINE)?;
        }
        Some("--under-callgrind") => run_every_round(),
        // A plain `cargo bench` needs no valgrind.
        _ => {}
    }
    Ok(())
}

fn run_every_round() {
    for rules in cuttle_variants::MAIN {
        let (sample, loaded) = (positions(rules), loaded(rules));
        let rounds = hot_paths(rules, &loaded, &sample).into_iter().chain(hidden_paths(rules));
        for (name, round) in rounds.chain(wide_paths(rules)) {
            println!("{}/{name}\t{}", rules.name(), counted_round(&round));
        }
    }
    for rules in cuttle_multiplayer::ALL {
        println!("{}/playout\t{}", rules.name(), counted_round(&multiplayer_games(rules)));
    }
}

/// Random games of three or four players, the deal included.
fn multiplayer_games(rules: &'static cuttle_multiplayer::Rules) -> Round<'static> {
    Box::new(move || {
        let (mut rng, mut moves) = (fastrand::Rng::with_seed(5), 0);
        for seed in 0..500 {
            let start = cuttle_multiplayer::State::deal(rules, seed);
            std::hint::black_box(start.playout(u32::MAX, |count| {
                moves += 1;
                rng.usize(..count)
            }));
        }
        moves
    })
}

/// Callgrind counts inside this function alone, and writes a file each time that it returns.
#[inline(never)]
fn counted_round(round: &Round<'_>) -> u64 {
    std::hint::black_box(round())
}

/// The listing of moves in each rule set, if this machine lists them with AVX-512.
fn count_with_avx512() -> Result<Option<Counts>, Failure> {
    #[cfg(all(target_arch = "x86_64", target_os = "linux"))]
    if is_x86_feature_detected!("avx512vbmi2") {
        const POSITIONS: usize = 1000;
        let mut counts = Vec::new();
        for rules in cuttle_variants::MAIN {
            let sample = positions(rules);
            let list = workload::each(&sample[..POSITIONS], |(state, _)| state.legal_moves());
            counts.push((format!("{}/avx512_moves", rules.name()), stepping::count(&list)?));
        }
        return Ok(Some(counts));
    }
    Ok(None)
}

fn count() -> Result<Counts, Failure> {
    let dumps = Path::new(env!("CARGO_TARGET_TMPDIR")).join("callgrind");
    let output = Command::new("valgrind")
        .args(["--tool=callgrind", "--zero-before=instructions::counted_round"])
        .arg("--dump-after=instructions::counted_round")
        .arg(format!("--callgrind-out-file={}", dumps.display()))
        .arg(env::current_exe()?)
        .arg("--under-callgrind")
        .output()
        .map_err(|error| format!("cannot run valgrind: {error}"))?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let mut counts = Vec::new();
    for (number, row) in (1..).zip(rows(&String::from_utf8(output.stdout)?)?) {
        let file = dumps.with_extension(number.to_string());
        let dump = fs::read_to_string(&file)?;
        fs::remove_file(file)?;
        let total = dump.lines().find_map(|line| line.strip_prefix("totals: "));
        counts.push((row.0, total.ok_or("a dump has no total")?.parse::<f64>()? / row.1));
    }
    Ok(counts)
}

fn renew(counts: &Counts, baseline: &str) -> Result<(), Failure> {
    let mut table = String::new();
    counts.iter().try_for_each(|(name, count)| writeln!(table, "{name}\t{count:.2}"))?;
    Ok(fs::write(baseline, table)?)
}

fn check(counts: &Counts, baseline: &str) -> Result<(), Failure> {
    let baseline = rows(&fs::read_to_string(baseline)?)?;
    if !counts.iter().map(|row| &row.0).eq(baseline.iter().map(|row| &row.0)) {
        return Err("the baseline lists other hot paths: renew it".into());
    }
    let mut grown = Vec::new();
    for ((name, count), (_, before)) in counts.iter().zip(baseline) {
        println!("{name:<30}{count:>9.1} instructions, {:+.1}%", 100.0 * (count / before - 1.0));
        grown.extend((*count > before * MAX_GROWTH).then_some(name.as_str()));
    }
    match grown[..] {
        [] => Ok(()),
        _ => Err(format!("more than 5% over the baseline: {}", grown.join(", ")).into()),
    }
}

/// Lines of a name, a tab and a number.
fn rows(text: &str) -> Result<Counts, Failure> {
    let row = |line: &str| {
        let (name, number) = line.split_once('\t').ok_or("a row has no tab")?;
        Ok((name.to_owned(), number.parse()?))
    };
    text.lines().map(row).collect()
}
