//! Seeds past 2^53 come through JavaScript, which holds every number as an `f64`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::version_1::assert_same_result;
use crate::{answer, assert_refused, cuttle, file};

const SEED: &str = "18446744073709551615";

/// What `JSON.stringify(JSON.parse(json))` does to large numbers.
fn through_javascript(json: &str) -> String {
    fn round(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(round),
            Value::Object(fields) => fields.values_mut().for_each(round),
            _ => {
                if let Some(large) = value.as_u64().filter(|number| number >> 53 > 0) {
                    *value = (large as f64).to_string().parse().unwrap();
                }
            }
        }
    }
    let mut value = json.parse().unwrap();
    round(&mut value);
    value.to_string()
}

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/seed-texts");
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn a_match_keeps_its_seed() {
    let played = cuttle(&["arena", "random", "random", "--pairs=2", "--json", "--seed", SEED]);
    for json in [played, fixture("match.json")] {
        let both = format!(r#""seed":{SEED},"seed_text":"{SEED}""#);
        assert!(json.contains(&both), "{json}");
        let old_form = json.replace(&both, &format!(r#""seed":{SEED}"#));
        for form in [&through_javascript(&json), &old_form] {
            assert_same_result(&answer(&["merge", "-", "--json"], form), &json);
        }
        let lost = file("rounded-seed.json", through_javascript(&old_form));
        assert_refused(&["merge", &lost], "a seed is a whole number");
    }
}

#[test]
fn a_study_keeps_its_seed_and_its_watched_deals() {
    let folder = tempfile::tempdir().unwrap();
    let (path, data) = (folder.path().to_str().unwrap(), folder.path().join("data/classic"));
    fs::create_dir_all(&data).unwrap();
    fs::write(data.join("rules.json"), r#""classic""#).unwrap();
    let figures = |change: fn(&str) -> String| {
        for (place, name) in [(folder.path(), "settings.json"), (&data, "self-search-1000.json")] {
            fs::write(place.join(name), change(&fixture(name))).unwrap();
        }
        cuttle(&["study", path, "--redraw"]);
        fs::read_to_string(folder.path().join("figures.json")).unwrap()
    };
    let exact = figures(str::to_owned);
    assert!(exact.contains(r#""opening""#) && exact.contains(&format!(r#""seed_text": "{SEED}""#)));
    assert_eq!(figures(through_javascript), exact);
    assert_ne!(
        figures(|json| through_javascript(json).replace("watched_seed_texts", "lost")),
        exact
    );
}

#[test]
fn a_study_writes_each_watched_seed_as_a_string_too() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    cuttle(&["study", path, "--rules=classic", "--question=strategy", "--size=0.0005"]);
    let series = fs::read_to_string(folder.path().join("data/classic/self-search-1000.json"));
    let series: Value = series.unwrap().parse().unwrap();
    let seeds = series["watched"].as_array().unwrap().iter().map(|game| game[0].to_string());
    assert_eq!(series["watched_seed_texts"], Value::from_iter(seeds));
}
