use std::collections::BTreeMap;
use std::fs;

use cuttle_rules::CLASSIC;
use serde_json::Value;
use tempfile::tempdir;

use super::plan::{Contender, DEFAULT, Players, REPLAYED, STRONG};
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

fn full_series(players: Players) -> Series {
    let plan = plan::plan(&CLASSIC, Study::new("").settings);
    plan.into_iter().find(|series| series.players == players).unwrap()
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
    let mut series = full_series(Players::Watched(STRONG));
    series.players = Players::Watched(Contender::Greedy);
    let mut parts = play::play(&series, 0..3).unwrap();
    parts.add(play::play(&series, 3..8).unwrap());
    assert_eq!(folder::json(&parts), folder::json(&play::play(&series, 0..8).unwrap()));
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
    assert_eq!(begun, Coverage { complete: 1, series: 34 });
    assert_eq!(study.run().unwrap(), Coverage { complete: 14, series: 34 });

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
    let error = |players| {
        let share = crate::stats::estimate::Estimate::share(0.5, full_series(players).deals as f64);
        share.high - share.value
    };
    for players in REPLAYED.map(Players::Replayed).into_iter().chain([Players::Watched(STRONG)]) {
        assert!(error(players) <= 0.015, "{players:?}");
    }
    assert!(error(Players::Watched(DEFAULT)) <= 0.04);
}

#[test]
fn random_games_end_as_they_are_known_to() {
    let tally = play::play(&full_series(Players::Replayed(Contender::Random)), 0..20_000).unwrap();
    for (end, known) in [('1', 0.466), ('2', 0.505), ('s', 0.029)] {
        let share = tally.mean(|_, letter| f64::from(letter == end)).value();
        assert!((share - known).abs() < 0.008, "{end}: {share}");
    }
}

#[test]
fn a_match_is_scored_from_the_first_bots_side() {
    let results = [("12", 3), ("21", 1), ("1s", 1), ("c1", 1), ("22", 2)];
    let results = results.map(|(letters, deals)| (letters.into(), deals)).into();
    assert_eq!(Tally { results, ..Tally::default() }.match_score().value(), 10.0 / 16.0);
}
