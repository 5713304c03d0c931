//! The judge's findings, in words.

use std::ops::ControlFlow;

use cuttle_ai::{Analysis, MoveVerdict, Rating, Search};
use cuttle_rules::{Event, Game, Narrator, Player};

use crate::print::progress;

/// The effort of `analyse`, `hint` and `review`, which are one judge.
pub(crate) const ITERATIONS: u32 = 2 * Search::DEFAULT_ITERATIONS;
/// The seed of all three, whatever the seed of the game.
pub(crate) const SEED: u64 = 0;

/// `76%`, or `proven win`.
pub(crate) fn chance(rating: Rating) -> String {
    match rating.score {
        // An estimate must not be rounded up to a certainty.
        score if !rating.proven => format!("{:.0}%", 100.0 * score.clamp(0.01, 0.99)),
        1.0 => "proven win".into(),
        0.0 => "proven loss".into(),
        _ => "proven stalemate".into(),
    }
}

/// Reviews the game, with a progress bar.
pub(crate) fn analyse(game: &Game, iterations: u32, seed: u64) -> Analysis {
    let bar = progress::count("analysing", 0);
    Analysis::run_with(game, &Search::new(iterations), seed, |done, total| {
        bar.set_length(total);
        bar.set_position(done);
        ControlFlow::Continue(())
    })
}

/// How the game ended, and a line for each player and for each of the `top` costliest moves.
pub(crate) fn summary(
    analysis: &Analysis,
    narrator: &Narrator,
    names: &[String; 2],
    top: usize,
) -> Vec<String> {
    let mut lines = vec![match analysis.ending() {
        Some(ending) => narrator.event(Event::Ended { ending }),
        None => "The game is unfinished.".into(),
    }];
    for player in Player::ALL {
        let Some(accuracy) = analysis.accuracy(player) else { continue };
        let [accuracy, cost, luck] =
            [accuracy, analysis.cost(player), analysis.luck(player)].map(|it| 100.0 * it);
        let name = &names[player];
        lines.push(format!(
            "For {name}: accuracy {accuracy:.0}%, gave away {cost:.0}%, luck {:+}%",
            luck.round() as i64
        ));
    }
    let costliest = analysis.costliest();
    if costliest.is_empty() {
        lines.push("No move gave away as much as 1%.".into());
    } else if top > 0 {
        lines.push("The costliest, each with its player's estimated chance to win:".into());
    }
    for rated in costliest.iter().take(top) {
        let [played, best] =
            [rated.played, rated.best].map(|it| format!("{} ({})", it.mv, chance(it)));
        let (number, name) = (rated.number, &names[rated.player]);
        let is_slip = rated.verdict() > MoveVerdict::Good;
        let verdict = if is_slip { format!(": {}", rated.verdict()) } else { String::new() };
        lines.push(format!("{number:>4}. {name} played {played}, not {best}{verdict}"));
    }
    lines
}
