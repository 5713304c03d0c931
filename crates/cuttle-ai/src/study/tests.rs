use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;

use cuttle_rules::{CLASSIC, Game, State};
use serde_json::Value;
use tempfile::tempdir;

use super::contender::{Contender, POLICY, STRONG, THUMB};
use super::handicap::Handicap;
use super::learners::{Learner, Learners};
use super::play::Tally;
use super::roster::{FINALISTS, trial_of};
use super::series::{Pairing, Series};
use super::tips::{Strictness, Tip};
use super::*;

fn small(folder: &Path) -> Study {
    Study::new(folder).rules([&CLASSIC]).questions([Question::Thumb]).size(0.004)
}

fn files(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut all = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        match entry.path() {
            path if path.is_dir() => {
                all.extend(files(&path).into_iter().map(|(file, text)| (name.join(file), text)));
            }
            path => _ = all.insert(name, fs::read_to_string(path).unwrap()),
        }
    }
    all
}

fn full_series(pairing: Pairing) -> Series {
    let plan = plan::plan(&CLASSIC, Study::new("").settings);
    plan.into_iter().find(|series| series.pairing == pairing).unwrap()
}

fn played(series: &Series, deals: Range<u64>) -> Tally {
    play::play(series, None, &Learners::default(), deals).unwrap()
}

#[test]
fn a_broken_study_on_other_threads_ends_as_an_unbroken_one() {
    let (whole, broken) = (tempdir().unwrap(), tempdir().unwrap());
    let on = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    on(1).install(|| small(whole.path()).run()).unwrap();

    let mut totals = Vec::new();
    for stop in [3, u64::MAX] {
        let watch = |done, total| {
            totals.extend((done == 1).then_some(total));
            if done == stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        on(3).install(|| small(broken.path()).run_with(watch)).unwrap();
    }
    assert_eq!(totals[1], totals[0] - 3, "saved units are not played again");
    assert_eq!(files(whole.path()), files(broken.path()));

    fs::remove_dir_all(broken.path().join("plots")).unwrap();
    fs::remove_file(broken.path().join("figures.md")).unwrap();
    Study::redraw(broken.path()).unwrap();
    assert_eq!(files(whole.path()), files(broken.path()));
}

#[test]
fn a_series_is_the_sum_of_its_units() {
    let mut series = full_series(Pairing::Watched(STRONG));
    series.pairing = Pairing::Watched(Contender::Greedy);
    let mut parts = played(&series, 0..3);
    parts.add(played(&series, 3..8));
    assert_eq!(folder::json(&parts), folder::json(&played(&series, 0..8)));
    assert!(series.units(5).flatten().eq(5..series.deals));
}

#[test]
fn games_that_do_not_belong_together_are_refused() {
    let folder = tempdir().unwrap();
    let study = small(folder.path());
    study.run_with(|_, _| ControlFlow::Break(())).unwrap();
    let before = files(folder.path());
    for other in [study.clone().seed(2), study.clone().size(0.5)] {
        assert!(matches!(other.run(), Err(StudyError::OtherSettings { seed: 1, .. })));
    }
    let impostor = CLASSIC.to_builder("classic").deal([3, 3]).build().unwrap();
    let namesakes = [CLASSIC, impostor].map(|rules| rules.to_builder("house").build().unwrap());
    for rules in [[cuttle_variants::BEAMER, impostor], namesakes] {
        assert!(matches!(study.clone().rules(&rules).run(), Err(StudyError::OtherRules { .. })));
    }
    assert_eq!(files(folder.path()), before);

    let path = folder.path().join("data/classic/thumb-v-thumb-without-win.json");
    let mut tally: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    for (key, value) in [("bots", "0".into()), ("planned", 21.into())] {
        let mut other = tally.clone();
        other[key] = value;
        fs::write(&path, other.to_string()).unwrap();
        assert!(matches!(study.run(), Err(StudyError::OtherBots { .. })), "{key}");
    }
    tally["deals"] = 1.into();
    fs::write(&path, tally.to_string()).unwrap();
    assert!(matches!(study.run(), Err(StudyError::Damaged { .. })));
}

#[test]
fn a_study_says_how_much_is_complete_and_never_draws_from_nothing() {
    let folder = tempdir().unwrap();
    let study = small(folder.path());
    let begun = study.run_with(|_, _| ControlFlow::Break(())).unwrap();
    assert_eq!(begun, Coverage { complete: 1, series: 64, unfinished: 13 });
    assert_eq!(study.run().unwrap(), Coverage { complete: 14, series: 64, unfinished: 0 });

    fs::remove_dir_all(folder.path().join("data")).unwrap();
    let before = files(folder.path());
    assert!(matches!(Study::redraw(folder.path()), Err(StudyError::NothingToDraw { .. })));
    assert_eq!(files(folder.path()), before);
}

#[test]
fn a_rule_set_that_is_named_twice_is_played_once() {
    let (once, twice) = (tempdir().unwrap(), tempdir().unwrap());
    small(once.path()).run().unwrap();
    let mut units = 0;
    let watch = |_, total| {
        units = total;
        ControlFlow::Continue(())
    };
    small(twice.path()).rules([&CLASSIC, &CLASSIC]).run_with(watch).unwrap();
    assert_eq!(units, 14);
    assert_eq!(files(once.path()), files(twice.path()));
}

#[test]
fn a_study_does_not_move_in_among_other_files() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("figures.md"), "my notes").unwrap();
    assert!(matches!(small(folder.path()).run(), Err(StudyError::OtherFiles { .. })));
    assert_eq!(files(folder.path()), [("figures.md".into(), "my notes".into())].into());

    fs::rename(folder.path().join("figures.md"), folder.path().join(".hidden")).unwrap();
    small(folder.path()).run_with(|_, _| ControlFlow::Break(())).unwrap();
}

#[test]
fn the_full_study_has_deals_enough_for_its_precision() {
    let error = |pairing| {
        let share = crate::stats::estimate::Estimate::share(0.5, full_series(pairing).deals as f64);
        share.high - share.value
    };
    for pairing in [Pairing::Watched(POLICY), Pairing::Finalist(0)] {
        assert!(2.0 * error(pairing) < 0.02, "the lead of {pairing:?}");
    }
}

#[test]
fn the_fairest_tables_of_the_screening_are_played_again_and_a_learner_is_trained_once() {
    let folder = tempdir().unwrap();
    let study = small(folder.path()).questions([Question::Seats]).size(0.005);
    let mut rounds = 0;
    for stop in [5, u64::MAX] {
        let watch = |done, _| {
            rounds += usize::from(done == 0);
            if done == stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        assert_eq!(study.run_with(watch).unwrap().unfinished == 0, stop == u64::MAX);
    }
    assert_eq!(rounds, Learner::ALL.len());

    let saved = Folder::open(folder.path()).unwrap();
    let tally = |pairing| saved.load(&full_series(pairing)).unwrap().unwrap();
    let unfairness =
        |handicap| (tally(Pairing::Screened(handicap)).first_player_score().value() - 0.5).abs();
    let finalists = (0..FINALISTS).map(|place| tally(Pairing::Finalist(place)).handicap.unwrap());
    let finalists = Vec::from_iter(finalists);
    let worst = finalists.iter().copied().map(unfairness).fold(0.0, f64::max);
    let others = Vec::from_iter(Handicap::all().filter(|other| !finalists.contains(other)));
    assert_eq!(others.len() + FINALISTS, Handicap::all().count());
    assert!(others.into_iter().all(|other| unfairness(other) >= worst));

    fs::write(folder.path().join("data/novice.network"), "torn").unwrap();
    assert!(matches!(study.run(), Err(StudyError::Damaged { .. })));
}

#[test]
fn a_handicap_changes_the_games() {
    let handicap = Handicap { deal: [9, 1], head_start: [10, 0] };
    let series = full_series(Pairing::Finalist(0));
    let tally = play::play(&series, Some(handicap), &Learners::default(), 0..50).unwrap();
    assert!(tally.first_player_score().value() > 0.8);
}

#[test]
fn a_mirrored_match_differs_only_where_the_bots_do() {
    let mut series = full_series(trial_of(Tip::LateKing, (Strictness::Always, 0)));
    let is_mirrored = |letters: &String| letters[..1] == letters[1..];
    assert!(!played(&series, 0..100).results.keys().all(is_mirrored));
    series.pairing = Pairing::Mirrored(Contender::Noisy(30), Contender::Noisy(30));
    assert!(played(&series, 0..30).results.keys().all(is_mirrored));
}

#[test]
fn noise_weakens_a_player() {
    let mut series = full_series(Pairing::Match(THUMB, POLICY));
    series.pairing = Pairing::Match(POLICY, Contender::Noisy(60));
    assert!(played(&series, 0..50).match_score().value() > 0.8);
}

#[test]
fn random_games_end_as_they_are_known_to() {
    let tally = played(&full_series(Pairing::Replayed(Contender::Random)), 0..20_000);
    for (end, known) in [('1', 0.466), ('2', 0.505), ('s', 0.029)] {
        let share = tally.share_of(end).value();
        assert!((share - known).abs() < 0.008, "{end}: {share}");
    }
}

#[test]
fn a_match_is_scored_from_the_first_bots_side() {
    let results = [("12", 3), ("21", 1), ("1s", 1), ("c1", 1), ("22", 2)];
    let results = results.map(|(letters, deals)| (letters.into(), deals)).into();
    assert_eq!(Tally { results, ..Tally::default() }.match_score().value(), 10.0 / 16.0);
}

#[test]
fn a_small_study_claims_nothing_that_its_games_cannot_show() {
    let folder = tempdir().unwrap();
    let copy = CLASSIC.to_builder("copy").build().unwrap();
    let study = Study::new(folder.path()).rules([&CLASSIC, &copy]).size(0.002);
    study.questions([Question::Seats]).run().unwrap();
    let page = fs::read_to_string(folder.path().join("figures.md")).unwrap();
    assert!(page.contains("- copy: these games cannot tell which"), "{page}");
    for claim in ["smallest lead", "is above", "| turns, ", "| whole deal, greedy"] {
        assert!(!page.contains(claim), "{claim}");
    }
    assert!(page.contains("| whole deal, random"), "200 deals are enough for a normal interval");
}

#[test]
fn a_game_that_cannot_be_scored_costs_no_other_game_of_its_file() {
    let record = |opponent: &str, seed| {
        let mut record = cuttle_serde::Record::from(&Game::new(State::deal(&CLASSIC, seed)));
        let tags = [("player1", "human"), ("player2", opponent)];
        record.tags_mut().extend(tags.map(|(key, name)| (key.into(), name.into())));
        record.to_json().unwrap() + "\n"
    };
    let folder = tempdir().unwrap();
    let games = [record("thumb", 1), record("human", 2), record("thumb", 3), "{".into()];
    fs::write(folder.path().join("games.jsonl"), games.concat()).unwrap();
    let report: Value = People::read(folder.path()).unwrap().to_json().parse().unwrap();
    assert_eq!(report["groups"][0]["unfinished"], 2);
    let [friends, torn] = &report["skipped"].as_array().unwrap()[..] else { panic!("{report}") };
    assert!(friends["reason"].as_str().unwrap().starts_with("game 2: "), "{report}");
    assert!(torn["reason"].as_str().unwrap().contains("line 4"), "{report}");
}
