use cuttle_rules::{CLASSIC, Effect, Rank};
use rayon::prelude::*;

use super::*;
use crate::stats::estimate::Estimate;
use crate::study::card_use::CardUse;

fn comparison(second: Rules, bot: &str, games: u64, seed: u64) -> Comparison {
    Comparison::new(&CLASSIC, &second).bot(bot.parse().unwrap()).games(games).seed(seed)
}

fn compare(second: Rules, bot: &str, games: u64, seed: u64) -> Differences {
    comparison(second, bot, games, seed).run().unwrap()
}

fn difference(of: &Differences, measure: Measure) -> (Estimate, bool) {
    let finding = of.findings.iter().find(|finding| finding.measure == measure).unwrap();
    (finding.contrast.difference, finding.is_clear)
}

#[test]
fn a_renamed_copy_shows_no_difference() {
    for bot in ["random", "search:1"] {
        let same = compare(CLASSIC.to_builder("copy").build().unwrap(), bot, 100, 1);
        for finding in &same.findings {
            let Estimate { value, low, high } = finding.contrast.difference;
            assert!(value == 0.0 && low < 0.0 && high > 0.0, "{finding:?}");
        }
        assert!(same.sentences().concat().starts_with("No measure shows a difference."));
    }
}

#[test]
fn planted_changes_are_found_and_told() {
    let planted = CLASSIC.to_builder("planted").deal([9, 3]).effect(Rank::Five, None);
    let planted = planted.effect(Rank::Ten, Some(Effect::draw(2))).build().unwrap();
    let found = compare(planted, "thumb", 400, 1);
    for (measure, rises) in [
        (Measure::Lead, true),
        (Measure::Plays(Rank::Ten, CardUse::OneOff), true),
        (Measure::Plays(Rank::Five, CardUse::OneOff), false),
    ] {
        let (difference, is_clear) = difference(&found, measure);
        assert!(is_clear && (difference.value > 0.0) == rises, "{measure:?}: {difference}");
    }
    let told = found.sentences().join(" ");
    assert!(told.starts_with("The change helps player 1: "), "{told}");
    let trained = Differences { training: 1000, ..found }.sentences();
    assert!(trained[0].contains("may come from the training") && trained[1..].join(" ") == told);
    assert!(told.contains("The 10 is played as a one-off more often: from 0.00 to "), "{told}");
}

#[test]
fn skill_counts_for_a_bot_that_has_some() {
    let skill = |bot| compare(CLASSIC, bot, 1000, 1).measure("skill").unwrap()[0];
    assert!(skill("thumb").low > 0.5);
    assert!((skill("random").value - 0.5).abs() < 0.1);
}

/// The truth is the mean of all the runs, whose own error is a fourteenth of one run's.
#[test]
fn intervals_cover_the_truth_95_times_in_100() {
    const RUNS: u64 = 200;
    let second = CLASSIC.to_builder("house").effect(Rank::Five, Some(Effect::draw(3)));
    let second = second.build().unwrap();
    let runs: Vec<_> =
        (0..RUNS).into_par_iter().map(|seed| compare(second, "random", 160, seed)).collect();
    let covered = |measure| {
        let all = Vec::from_iter(runs.iter().map(|run| difference(run, measure).0));
        let truth = all.iter().map(|run| run.value).sum::<f64>() / RUNS as f64;
        all.iter().filter(|run| (run.low..=run.high).contains(&truth)).count() as f64 / RUNS as f64
    };
    // No game is cut off, so that interval cannot miss.
    let measures = Measure::all(&[CLASSIC, second]).into_iter().filter(|&it| it != Measure::CutOff);
    let rates = Vec::from_iter(measures.map(|measure| (measure.name(), covered(measure))));
    let mean = rates.iter().map(|(_, rate)| rate).sum::<f64>() / rates.len() as f64;
    println!("{mean:.3} in all: {rates:?}");
    assert!((0.94..=0.97).contains(&mean), "{mean}");
    assert!(rates.iter().all(|&(_, rate)| rate >= 0.9), "{rates:?}");
}

#[test]
fn a_comparison_that_is_stopped_gives_the_deals_so_far() {
    let stopped_at = |deals| {
        let watch = |_, done, _| {
            if done < deals { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        comparison(cuttle_variants::TOPDECK, "random", 9999, 1).run_with(watch)
    };
    assert_eq!(stopped_at(99).unwrap_err(), CompareError::Interrupted);
    let (stopped, whole) =
        (stopped_at(100).unwrap(), compare(cuttle_variants::TOPDECK, "random", 100, 1));
    assert_eq!(
        stopped.to_json().replace(r#""complete":false"#, r#""complete":true"#),
        whole.to_json()
    );
    assert!(!stopped.is_complete() && whole.is_complete());
}

#[test]
fn what_cannot_be_compared_is_refused_before_any_game() {
    let refusal = |comparison: Comparison| comparison.run_with(|_, _, _| panic!()).unwrap_err();
    for games in [0, 99, Comparison::MAX_GAMES + 1] {
        assert_eq!(refusal(comparison(CLASSIC, "random", games, 1)), CompareError::Games);
    }
    assert_eq!(refusal(comparison(CLASSIC, "search", 100, 1).train(u64::MAX)), CompareError::Games);
    for bot in ["random", "level:4"] {
        assert_eq!(refusal(comparison(CLASSIC, bot, 100, 1).train(1)), CompareError::NotTrainable);
    }
}

#[test]
fn both_sides_are_trained_before_they_play() {
    let sprint = CLASSIC.to_builder("sprint").goals([12; 5]).build().unwrap();
    let (comparison, mut told) = (Comparison::new(&sprint, &sprint).games(100), Vec::new());
    let trained = comparison.clone().train(1).run_with(|stage, done, total| {
        told.push((stage, done, total));
        ControlFlow::Continue(())
    });
    let training = [1000, 2000].map(|done| (Stage::Training, done, 2000));
    assert_eq!((&told[..2], told[2]), (&training[..], (Stage::Playing, 1, 100)));
    let [first, second, _] = trained.unwrap().measure("turns").unwrap();
    assert_eq!(first, second);
    assert_ne!(first, comparison.run().unwrap().measure("turns").unwrap()[0]);
}
