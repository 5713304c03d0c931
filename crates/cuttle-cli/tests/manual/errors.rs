//! `docs/errors.md` is the promise: it lists just the codes and the fields that the source gives.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::root;

/// Every file at or below `path`, less its comments, whose examples have codes of their own.
fn sources(path: &Path) -> Vec<String> {
    let Ok(entries) = fs::read_dir(path) else {
        let source = fs::read_to_string(path).unwrap();
        return vec![
            source.split_inclusive('\n').filter(|line| !line.trim().starts_with("//")).collect(),
        ];
    };
    entries.flat_map(|entry| sources(&entry.unwrap().path())).collect()
}

type Codes = BTreeMap<String, BTreeSet<String>>;

/// A code is the literal after `code(` or `Refusal::new(`. Its fields follow in the same function.
fn codes_in(source: &str) -> Codes {
    let source = source.replace("Refusal::new(\"", "code(\"").replace("with_any(", "with(");
    let source = source.replace("caused_by(", "with(\"cause\"");
    let literal = |text: &str| text.split('"').next().unwrap().to_owned();
    let arms = source.split("\n}").flat_map(|item| item.split("code(\"").skip(1));
    arms.map(|arm| (literal(arm), arm.split("with(\"").skip(1).map(literal).collect())).collect()
}

#[test]
fn every_code_is_listed_with_its_fields() {
    let crates = ["rules", "serde"].map(|name| root().join(format!("crates/cuttle-{name}/src")));
    let given =
        Codes::from_iter(crates.iter().flat_map(|it| sources(it)).flat_map(|it| codes_in(&it)));
    let mut listed = Codes::new();
    let page = fs::read_to_string(root().join("docs/errors.md")).unwrap().replace('?', "");
    let lists = page.split_once("\n## ").unwrap().1;
    for entry in lists.split('`').skip(1).step_by(2).filter(|entry| entry.contains('.')) {
        let mut names =
            entry.split(['(', ',', ' ', ')']).filter(|it| !it.is_empty()).map(str::to_owned);
        assert!(listed.insert(names.next().unwrap(), names.collect()).is_none(), "{entry}");
    }
    assert!(given.len() > 100);
    for code in given.keys().chain(listed.keys()) {
        assert_eq!(
            listed.get(code),
            given.get(code),
            "`{code}` in docs/errors.md, and as it is given"
        );
    }
}
