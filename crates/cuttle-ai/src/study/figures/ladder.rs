//! The span of skill: how far it is from random play to the best, a rung at a time.

use super::games::Games;
use crate::study::contender::{DEFAULT, POLICY};
use crate::study::figure::{Cell, Figure};
use crate::study::roster::{LADDER, rungs};

pub(super) fn figures(all: &[Games]) -> Vec<Figure> {
    let title = "The ladder: each player against the one below";
    let mut steps = Figure::new(all, "ladder", title, "Elo").level(0.0);
    let title = "The span of skill: each player's height on the ladder";
    let mut span = Figure::new(all, "span", title, "Elo above random").level(0.0);
    for (height, pairing) in (1..).zip(rungs()) {
        let [upper, lower] = pairing.contenders();
        steps.row(all, format!("{upper} against {lower}"), |games| games.elo(pairing));
        span.row(all, LADDER[height], |games| {
            let climbed = rungs().take(height).map(|rung| Some((1.0, games.elo(rung)?)));
            let climbed: Vec<(f64, Cell)> = climbed.collect::<Option<_>>()?;
            // A rung on which one player took every point has no height.
            climbed.iter().all(|(_, rung)| rung.value.is_finite()).then(|| Cell::sum(&climbed))
        });
    }
    for top in [POLICY, DEFAULT] {
        span.rank(&top.to_string());
    }
    vec![steps, span]
}
