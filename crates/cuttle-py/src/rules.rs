//! `Rules`.

use cuttle_rules::{CLASSIC, Rules};
use cuttle_serde::{Stored, house_rules};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::error::{refused, wrong_type};
use crate::stored::{Reduced, by_method, json};

/// A rule set: one of `RULE_SETS` by its name, or house rules by `Rules.from_toml`.
#[pyclass(name = "Rules", module = "cuttle_rules", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct PyRules(pub(crate) Rules);

#[pymethods]
impl PyRules {
    #[new]
    fn new(name: RulesArg) -> PyRules {
        PyRules(name.0)
    }

    /// Reads the contents of a house-rule file: its text, or its bytes in UTF-8 or UTF-16.
    #[staticmethod]
    fn from_toml(contents: &Bound<'_, PyAny>) -> PyResult<PyRules> {
        const WANTED: &str = "the contents of a house-rule file are a str or bytes";
        let bytes = match (contents.cast::<PyString>(), contents.cast::<PyBytes>()) {
            (Ok(text), _) => text.to_str()?.as_bytes(),
            (_, Ok(bytes)) => bytes.as_bytes(),
            _ => return Err(wrong_type(WANTED, contents)),
        };
        house_rules::from_toml(bytes).map(PyRules).map_err(refused)
    }

    /// All its settings as a house-rule file, which `from_toml` reads.
    fn to_toml(&self) -> PyResult<String> {
        house_rules::to_toml(&self.0).map_err(refused)
    }

    /// Reads what `to_json` wrote.
    #[staticmethod]
    fn from_json(json: &str) -> PyResult<PyRules> {
        json.parse::<Stored<Rules>>().map(|stored| PyRules(stored.0)).map_err(refused)
    }

    /// One line of JSON: the name of a shipped rule set, or else all its settings.
    fn to_json(&self) -> PyResult<String> {
        json(&Stored(&self.0))
    }

    /// The name that positions carry. Two rule sets may share one, so compare them with `==`.
    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    /// What a shipped rule set is, in a line. House rules have `None`.
    #[getter]
    fn description(&self) -> Option<&'static str> {
        cuttle_variants::description(&self.0)
    }

    /// The rules in plain words, in lines of at most 80 columns.
    fn rule_card(&self) -> String {
        self.0.rule_card().to_string()
    }

    fn __repr__(&self) -> String {
        match cuttle_variants::ALL.contains(&&self.0) {
            true => format!("Rules('{}')", self.name()),
            false => format!("<Rules {}>", self.name()),
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py> {
        by_method::<PyRules>(py, "from_json", self.to_json()?)
    }
}

/// A `Rules`, or the name of a shipped rule set.
pub(crate) struct RulesArg(pub(crate) Rules);

impl RulesArg {
    pub(crate) fn classic() -> RulesArg {
        RulesArg(CLASSIC)
    }
}

impl FromPyObject<'_, '_> for RulesArg {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<RulesArg> {
        if let Ok(rules) = object.cast::<PyRules>() {
            return Ok(RulesArg(rules.get().0));
        }
        let name = object.cast::<PyString>();
        let name = name.map_err(|_| wrong_type("rules are a Rules or a shipped name", &object))?;
        // The reader of stored rule sets has the refusal for an unknown name.
        let stored = json(&name.to_str()?)?.parse::<Stored<Rules>>();
        stored.map(|stored| RulesArg(stored.0)).map_err(refused)
    }
}
