//! Figures: rows and columns of measured values.

use std::fmt;

use serde::Serialize;

use super::stats::combine;
use crate::stats::estimate::Estimate;
use crate::stats::ratio::Ratio;

/// A value with its 95% interval, and how many games, moves or chances it rests on.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Cell {
    pub(crate) value: f64,
    pub(crate) low: f64,
    pub(crate) high: f64,
    pub(crate) n: u64,
}

impl Cell {
    pub(crate) fn new(Estimate { value, low, high }: Estimate, n: u64) -> Cell {
        Cell { value, low, high, n }
    }

    pub(crate) fn percent(estimate: Estimate, n: u64) -> Cell {
        Cell::new(estimate.map(|share| 100.0 * share), n)
    }

    pub(crate) fn share(ratio: &Ratio) -> Cell {
        Cell::percent(ratio.share(), ratio.count())
    }

    /// The weighted sum of independent cells.
    pub(crate) fn sum(terms: &[(f64, Cell)]) -> Cell {
        let estimates =
            Vec::from_iter(terms.iter().map(|(weight, cell)| (*weight, cell.estimate())));
        Cell::new(combine(&estimates), terms.iter().map(|(_, cell)| cell.n).sum())
    }

    pub(crate) fn estimate(self) -> Estimate {
        Estimate { value: self.value, low: self.low, high: self.high }
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Row {
    pub(crate) label: String,
    pub(crate) cells: Vec<Option<Cell>>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Figure {
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) unit: &'static str,
    pub(crate) columns: Vec<String>,
    pub(crate) rows: Vec<Row>,
    pub(crate) notes: Vec<String>,
    /// The value that means "no difference".
    #[serde(skip)]
    pub(crate) level: Option<f64>,
    #[serde(skip)]
    pub(crate) decimals: usize,
}

impl Figure {
    pub(crate) fn new(
        all: &[impl AsRef<str>],
        id: &str,
        title: &str,
        unit: &'static str,
    ) -> Figure {
        Figure {
            id: id.into(),
            title: title.into(),
            unit,
            columns: all.iter().map(|column| column.as_ref().into()).collect(),
            rows: Vec::new(),
            notes: Vec::new(),
            level: None,
            decimals: 1,
        }
    }

    pub(crate) fn level(self, level: f64) -> Figure {
        Figure { level: Some(level), ..self }
    }

    /// Adds a row, unless no rule set has games enough to give it an interval.
    pub(crate) fn row<C>(
        &mut self,
        all: &[C],
        label: impl ToString,
        cell: impl Fn(&C) -> Option<Cell>,
    ) {
        let finite = |cell: &Cell| cell.low.is_finite() && cell.high.is_finite();
        let cells = Vec::from_iter(all.iter().map(|column| cell(column).filter(finite)));
        if cells.iter().any(Option::is_some) {
            self.rows.push(Row { label: label.to_string(), cells });
        }
    }

    /// Notes which rule sets are above which in the row of this `label`, by their intervals.
    pub(crate) fn rank(&mut self, label: &str) {
        let Some(row) = self.rows.iter().find(|row| row.label == label) else { return };
        let named = self.columns.iter().zip(&row.cells);
        let mut cells = Vec::from_iter(named.filter_map(|(name, cell)| Some((name, (*cell)?))));
        cells.sort_by(|(_, a), (_, b)| b.value.total_cmp(&a.value));
        let apart = Vec::from_iter(cells.iter().flat_map(|(name, cell)| {
            let below = cells.iter().filter(|(_, other)| other.high < cell.low);
            below.map(move |(other, _)| format!("{name} is above {other}"))
        }));
        let pairs = cells.len() * cells.len().saturating_sub(1) / 2;
        let verdict = match apart.len() {
            _ if pairs == 0 => return,
            0 => "all intervals overlap, so these games cannot rank the rule sets".into(),
            count if count == pairs => apart.join("; "),
            _ => apart.join("; ") + ". The other pairs cannot be told apart",
        };
        self.notes.push(format!("By {label}: {verdict}."));
    }
}

/// As a section of Markdown. The only users' text in it is names of rule sets, which hold no markup.
impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "## {0}\n\n![{0}](plots/{1}.svg)\n", self.title, self.id)?;
        writeln!(f, "| {} | {} |", self.unit, self.columns.join(" | "))?;
        writeln!(f, "|{}", " --- |".repeat(1 + self.columns.len()))?;
        for row in &self.rows {
            write!(f, "| {} |", row.label)?;
            for cell in &row.cells {
                match cell {
                    Some(cell) => {
                        write!(f, " {:.*}, n={} |", self.decimals, cell.estimate(), cell.n)?
                    }
                    None => write!(f, " – |")?,
                }
            }
            writeln!(f)?;
        }
        if !self.notes.is_empty() {
            writeln!(f)?;
        }
        self.notes.iter().try_for_each(|note| writeln!(f, "- {note}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rule_sets_are_ranked_only_where_their_intervals_do_not_overlap() {
        let ranking = |values: &[f64]| {
            let mut figure = Figure::new(&["a", "b", "c"][..values.len()], "", "", "");
            let cell = |&value: &f64| Cell { value, low: value - 1.0, high: value + 1.0, n: 1 };
            figure.row(values, "row", |value| Some(cell(value)));
            figure.rank("row");
            figure.notes.concat()
        };
        assert_eq!(ranking(&[0.0]), "");
        assert_eq!(ranking(&[0.0, 3.0]), "By row: b is above a.");
        let partly = "By row: c is above a. The other pairs cannot be told apart.";
        assert_eq!(ranking(&[0.0, 1.5, 3.0]), partly);
        assert!(ranking(&[0.0, 1.0, 2.0]).ends_with("cannot rank the rule sets."));
    }
}
