//! `docs/errors.md` is the promise: it lists just the codes and the fields that the source gives.

use std::collections::{BTreeMap, BTreeSet};

use crate::root;

/// The files that make refusals. Each matches every variant of its errors, so none lacks a code.
const SOURCES: [&str; 4] = [
    "cuttle-rules/src/refusal/codes.rs",
    "cuttle-serde/src/codes.rs",
    "cuttle-serde/src/rows/codes.rs",
    "cuttle-serde/src/rule_set/codes.rs",
];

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
    let read = |path: &str| std::fs::read_to_string(root().join(path)).unwrap();
    let given =
        Codes::from_iter(SOURCES.iter().flat_map(|f| codes_in(&read(&format!("crates/{f}")))));
    let mut listed = Codes::new();
    for row in read("docs/errors.md").lines().filter(|line| line.starts_with("| `")) {
        let cells = row.split('|').take(3).collect::<String>().replace('?', "");
        let mut names = cells.split('`').skip(1).step_by(2).map(str::to_owned);
        assert!(listed.insert(names.next().unwrap(), names.collect()).is_none(), "{row}");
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
