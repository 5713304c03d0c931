//! What the rules of thumb and the beginners' tips are worth.

use super::games::Games;
use crate::figure::Figure;
use crate::study::cast::{Cast, TRIALS_OF_A_TIP, thumb_without, trial_of};
use crate::study::contender::THUMB;
use crate::study::series::Players;
use crate::study::tips::{Manner, Tip};

pub(super) fn figures(all: &[Games], cast: &Cast) -> Vec<Figure> {
    let mut figures = vec![rules_of_thumb(all, cast), thumb_matches(all, cast)];
    figures.extend(TRIALS_OF_A_TIP.map(|trial| tips(all, trial)));
    figures
}

fn rules_of_thumb(all: &[Games], cast: &Cast) -> Figure {
    let title = "Each rule of thumb: thumb against itself without the rule";
    let mut figure = Figure::new(all, "thumb-rules", title, "score, %").level(50.0);
    for &(name, saying) in &cast.rules_of_thumb {
        figure.row(all, name, |games| games.score(thumb_without(name)));
        figure.notes.push(format!("{name}: {saying}"));
    }
    figure
}

fn thumb_matches(all: &[Games], cast: &Cast) -> Figure {
    let title = "The rules of thumb together, against other bots";
    let mut figure = Figure::new(all, "thumb", title, "score, %").level(50.0);
    for &rival in cast.thumb_rivals {
        figure.row(all, rival.label(), |games| games.score(Players::Match(THUMB, rival)));
    }
    figure.notes.push("thumb-hasty follows the same rules, but plays its points at once.".into());
    figure
}

fn tips(all: &[Games], trial: (Manner, u8)) -> Figure {
    let (id, when) = match trial {
        (Manner::Always, _) => ("tips-always", "always"),
        (Manner::UnlessThreatened, 0) => ("tips", "unless threatened"),
        (Manner::UnlessThreatened, _) => ("tips-noisy", "unless threatened"),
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
