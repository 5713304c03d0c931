//! What the rules of thumb and the beginners' tips are worth.

use super::games::Games;
use crate::study::contender::THUMB;
use crate::study::figure::Figure;
use crate::study::roster::{Roster, TRIALS_OF_A_TIP, thumb_without, trial_of};
use crate::study::series::Pairing;
use crate::study::tips::{Strictness, Tip};

pub(super) fn figures(all: &[Games], roster: &Roster) -> Vec<Figure> {
    let mut figures = vec![rules_of_thumb(all, roster), thumb_matches(all, roster)];
    figures.extend(TRIALS_OF_A_TIP.map(|trial| tips(all, trial)));
    figures
}

fn rules_of_thumb(all: &[Games], roster: &Roster) -> Figure {
    let title = "Each rule of thumb: thumb against itself without the rule";
    let mut figure = Figure::new(all, "thumb-rules", title, "score, %").level(50.0);
    for &(name, saying) in &roster.rules_of_thumb {
        figure.row(all, name, |games| games.score(thumb_without(name)));
        figure.notes.push(format!("{name}: {saying}"));
    }
    figure
}

fn thumb_matches(all: &[Games], roster: &Roster) -> Figure {
    let title = "The rules of thumb together, against other bots";
    let mut figure = Figure::new(all, "thumb", title, "score, %").level(50.0);
    for &rival in roster.thumb_rivals {
        figure.row(all, rival.label(), |games| games.score(Pairing::Match(THUMB, rival)));
    }
    figure.notes.push("thumb-hasty follows the same rules, but plays its points at once.".into());
    figure
}

fn tips(all: &[Games], trial: (Strictness, u8)) -> Figure {
    let (id, when) = match trial {
        (Strictness::Always, _) => ("tips-always", "always"),
        (Strictness::UnlessThreatened, 0) => ("tips", "unless threatened"),
        (Strictness::UnlessThreatened, _) => ("tips-noisy", "unless threatened"),
    };
    let [_, free] = trial_of(Tip::ALL[0], trial).contenders();
    let title = format!("Following a tip {when}: {free} against itself");
    let mut figure = Figure::new(all, id, &title, "score, %").level(50.0);
    for tip in Tip::ALL {
        figure.row(all, tip.name(), |games| games.score(trial_of(tip, trial)));
        figure.notes.push(format!("{}: {}", tip.name(), tip.saying()));
    }
    figure
}
