//! Simulated matches of known strength. `--nocapture` prints the measured rates.

use cuttle_ai::{Report, ReportError, Sprt, Verdict};
use fastrand::Rng;

/// A match in which the first bot's true score is `score`.
#[derive(Clone, Copy, Debug)]
struct Model {
    score: f64,
    /// The share of games that end in a stalemate.
    stalemates: f64,
    /// The share of pairs whose games follow one throw: the same way if it is positive, and
    /// opposite ways if negative, as when the deal decides.
    correlation: f64,
}

impl Model {
    fn pair(self, rng: &mut Rng) -> Report {
        let first = rng.f64();
        let tied = if self.correlation > 0.0 { first } else { 1.0 - first };
        let second = if rng.f64() < self.correlation.abs() { tied } else { rng.f64() };
        let (mut games, mut pair_scores, mut halves) = ([0; 4], [0; 5], 0);
        for throw in [first, second] {
            let (kind, earned) = match throw - self.score {
                margin if margin.abs() < self.stalemates / 2.0 => (2, 1),
                margin if margin < 0.0 => (0, 2),
                _ => (1, 0),
            };
            games[kind] += 1;
            halves += earned;
        }
        pair_scores[halves] = 1;
        report_of(games, pair_scores).unwrap()
    }

    /// The report after each pair.
    fn reports(self, rng: &mut Rng) -> impl Iterator<Item = Report> {
        let mut report = Report::default();
        std::iter::repeat_with(move || {
            report = report.merge(&self.pair(rng)).unwrap();
            report.clone()
        })
    }
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

#[test]
fn about_95_percent_of_intervals_cover_the_true_score() {
    const MATCHES: usize = 2000;
    let mut rng = Rng::with_seed(1);
    let cases =
        [(0.5, 0.0, 0.0), (0.7, 0.1, 0.0), (0.97, 0.0, 0.0), (0.55, 0.02, -0.7), (0.6, 0.0, 0.7)];
    for (score, stalemates, correlation) in cases {
        let model = Model { score, stalemates, correlation };
        for pairs in [30, 300] {
            let covers = |_: &usize| {
                let report = model.reports(&mut rng).nth(pairs - 1).unwrap();
                let (interval, elo) = (report.score(), report.elo());
                assert!((expected_score(elo.low) - interval.low).abs() < 1e-9);
                assert!((expected_score(elo.high) - interval.high).abs() < 1e-9);
                (interval.low..=interval.high).contains(&score)
            };
            let coverage = (0..MATCHES).filter(covers).count() as f64 / MATCHES as f64;
            println!("{model:?}, {pairs} pairs: {coverage}");
            // Few pairs have few possible results, and there the interval errs on the wide side.
            let most = if pairs < 100 { 0.995 } else { 0.97 };
            assert!((0.93..=most).contains(&coverage), "{model:?}, {pairs} pairs: {coverage}");
        }
    }
}

#[test]
fn a_sequential_test_errs_about_one_time_in_twenty_at_either_bound() {
    const MATCHES: usize = 1000;
    let mut rng = Rng::with_seed(2);
    for (lower, upper, correlation) in
        [(0.0, 40.0, 0.0), (0.0, 30.0, -0.7), (150.0, 220.0, 0.5), (400.0, 520.0, 0.0)]
    {
        let sprt = Sprt::new(lower, upper).unwrap();
        for (elo, wrong) in [(lower, Verdict::Upper), (upper, Verdict::Lower)] {
            let model = Model { score: expected_score(elo), stalemates: 0.02, correlation };
            let errs = |_: &usize| {
                model.reports(&mut rng).find_map(|report| report.judged_by(sprt).verdict())
                    == Some(wrong)
            };
            let rate = (0..MATCHES).filter(errs).count() as f64 / MATCHES as f64;
            println!("{sprt:?} at {elo} Elo, correlation {correlation}: {rate}");
            // Where one lost game is strong evidence, the ratio overshoots and the test errs less.
            let least = if lower < 400.0 { 0.025 } else { 0.01 };
            assert!((least..=0.07).contains(&rate), "{sprt:?} at {elo}: {rate}");
        }
    }
}

#[test]
fn a_test_is_sure_of_a_huge_sweep_and_unsure_of_no_games() {
    let pairs = Report::MAX_PAIRS;
    let won = report_of([2 * pairs, 0, 0, 0], [0, 0, 0, 0, pairs]).unwrap();
    let lost = report_of([0, 2 * pairs, 0, 0], [pairs, 0, 0, 0, 0]).unwrap();
    for (lower, upper) in [(-1000.0, 1000.0), (999.0, 1000.0), (-1000.0, -999.0), (0.0, 1.0)] {
        let sprt = Sprt::new(lower, upper).unwrap();
        let verdicts =
            [&won, &lost, &Report::default()].map(|r| r.clone().judged_by(sprt).verdict());
        assert_eq!(verdicts, [Some(Verdict::Upper), Some(Verdict::Lower), None], "{sprt:?}");
    }
}

#[test]
fn a_clean_sweep_is_infinite_elo_with_a_finite_lower_end() {
    let elo = report_of([20, 0, 0, 0], [0, 0, 0, 0, 10]).unwrap().elo();
    assert_eq!((elo.value, elo.high), (f64::INFINITY, f64::INFINITY));
    assert!(elo.low > 0.0 && elo.low.is_finite());
}

#[test]
fn counts_are_taken_exactly_if_a_match_can_give_them() {
    // Every match of two pairs, by the kinds of its four games.
    let possible = Vec::from_iter((0..256).map(|code: usize| {
        let kinds = [0, 2, 4, 6].map(|shift| code >> shift & 3);
        let (mut games, mut pair_scores) = ([0; 4], [0; 5]);
        kinds.iter().for_each(|&kind| games[kind] += 1);
        for pair in kinds.chunks(2) {
            pair_scores[pair.iter().map(|&kind| [2, 0, 1, 1][kind]).sum::<usize>()] += 1;
        }
        (games, pair_scores)
    }));
    for code in 0..625 {
        let games = [1, 5, 25, 125].map(|unit| code / unit % 5);
        for &(_, pair_scores) in &possible {
            let taken = report_of(games, pair_scores).is_ok();
            assert_eq!(
                taken,
                possible.contains(&(games, pair_scores)),
                "{games:?} {pair_scores:?}"
            );
        }
    }
    assert_eq!(report_of([u64::MAX; 4], [1; 5]), Err(ReportError::Inconsistent));
    assert_eq!(report_of([0; 4], [u64::MAX; 5]), Err(ReportError::TooLarge));
    let full = report_of([2 * Report::MAX_PAIRS, 0, 0, 0], [0, 0, 0, 0, Report::MAX_PAIRS]);
    assert_eq!(full.and_then(|full| full.merge(&full)), Err(ReportError::TooLarge));
}

fn report_of(games: [u64; 4], pair_scores: [u64; 5]) -> Result<Report, ReportError> {
    let [wins, losses, stalemates, cut_off] = games;
    Report::from_counts(wins, losses, stalemates, cut_off, pair_scores)
}

#[test]
fn an_estimate_takes_a_precision_and_a_width() {
    let score = report_of([1, 1, 0, 0], [0, 0, 1, 0, 0]).unwrap().score();
    assert_eq!(format!("{score:<18.1}|"), "0.5 (0.1 to 0.9)  |");
}
