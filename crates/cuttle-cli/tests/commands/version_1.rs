//! What the commands wrote in version 1 of their formats, which every later release must keep to.

use std::fs;
use std::mem::{Discriminant, discriminant};
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::{assert_refused, cuttle};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(name)
}

pub(crate) fn json(path: &Path) -> Value {
    as_on_any_system(serde_json::from_slice(&fs::read(path).unwrap()).unwrap())
}

/// The figures of an old study. Its `claim` of a smallest lead is one that the intervals do not bear out.
pub(crate) fn old_figures(study: &Path, claim: &str) -> Value {
    let text = fs::read_to_string(study.join("figures.json")).unwrap();
    let text = text.replace(claim, "these games cannot tell which of these is nearest to even.");
    as_on_any_system(text.parse().unwrap())
}

/// The fixtures were made on Linux. The logarithm of another system may differ in its last bit.
fn as_on_any_system(value: Value) -> Value {
    match value {
        _ if cfg!(target_os = "linux") => value,
        Value::Array(items) => items.into_iter().map(as_on_any_system).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(key, it)| (key, as_on_any_system(it))).collect()
        }
        _ if value.is_f64() => format!("{:.9e}", value.as_f64().unwrap()).into(),
        _ => value,
    }
}

#[track_caller]
pub(crate) fn assert_same_result(written: &str, stored: &str) {
    assert_eq!(
        as_on_any_system(written.parse().unwrap()),
        as_on_any_system(stored.parse().unwrap())
    );
    assert!(written == stored || !cfg!(target_os = "linux"), "{written}");
}

pub(crate) fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

#[test]
fn the_shards_of_a_match_merge() {
    let merged = cuttle(&["merge", fixture("shards.jsonl").to_str().unwrap(), "--json"]);
    assert_eq!(as_on_any_system(merged.parse().unwrap()), json(&fixture("match.json")));
}

/// The path and the kind of each value, whatever the games made of it.
fn shape(value: &Value, path: &str) -> Vec<(String, Discriminant<Value>)> {
    let fields = value.as_object().into_iter().flatten();
    let inner = fields.flat_map(|(key, it)| shape(it, &format!("{path}/{key}")));
    inner.chain([(path.to_owned(), discriminant(value))]).collect()
}

#[test]
fn a_comparison_has_every_field_that_it_had() {
    let sides = ["compare", "classic", "tests/tables/six-and-six.toml"];
    let written =
        cuttle(&[&sides[..], &["--json", "--bot=thumb", "--games=100", "--seed=7"]].concat());
    let (written, stored) = (written.parse::<Value>().unwrap(), json(&fixture("compare.json")));
    let fields = shape(&as_on_any_system(written.clone()), "");
    for field in shape(&stored, "") {
        assert!(fields.contains(&field), "{field:?}");
    }
    for key in ["version", "first", "second", "bot", "games", "seed", "training", "complete"] {
        assert_eq!(written[key], stored[key], "{key}");
    }
}

#[test]
fn a_study_is_drawn_again_from_its_data() {
    let folder = tempfile::tempdir().unwrap();
    copy(&fixture("study"), folder.path());
    let expected = old_figures(&fixture("study"), "the smallest lead is at 6–6.");
    let figures = folder.path().join("figures.json");
    fs::remove_file(&figures).unwrap();
    cuttle(&["study", folder.path().to_str().unwrap(), "--redraw"]);
    assert_eq!(json(&figures), expected);

    // Another seed and size stand for a release that derives other seeds and plans other numbers.
    let settings = r#"{"version": 1, "seed": 99, "size": 0.5}"#;
    fs::write(folder.path().join("settings.json"), settings).unwrap();
    cuttle(&["study", folder.path().to_str().unwrap(), "--redraw"]);
    assert_eq!(json(&figures)["figures"], expected["figures"]);
    for words in ["a study of an earlier release", "give a new folder, or only --redraw"] {
        assert_refused(&["study", folder.path().to_str().unwrap()], words);
    }
}
