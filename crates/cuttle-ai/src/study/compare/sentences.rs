//! A comparison in plain words. They claim only the differences that are clear.

use cuttle_rules::Rules;

use super::measure::Measure;
use crate::study::card_use::CardUse;
use crate::study::stats::paired::Contrast;

/// The changes in how ranks are played that get a sentence each.
const PLAYS_TOLD: usize = 4;

/// What the games showed of one measure.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    pub(super) measure: Measure,
    pub(super) contrast: Contrast,
    /// Whether the difference is more than chance, allowing for the number of measures.
    pub(super) is_clear: bool,
}

pub(super) fn sentences(rules: &[Rules; 2], findings: &[Finding]) -> Vec<String> {
    if !findings.iter().any(|finding| finding.is_clear) {
        let none = "No measure shows a difference. The intervals say how large one could still be.";
        return vec![none.into()];
    }
    let (mut plays, games): (Vec<Finding>, Vec<Finding>) =
        findings.iter().partition(|finding| matches!(finding.measure, Measure::Plays(..)));
    let size = |finding: &Finding| finding.contrast.difference.value.abs();
    plays.retain(|finding| finding.is_clear);
    plays.sort_by(|a, b| size(b).total_cmp(&size(a)));
    // A one-off whose rule was changed comes before its side effects, which may be larger.
    plays.sort_by_key(|finding| match finding.measure {
        Measure::Plays(rank, CardUse::OneOff) => rules[0].effect(rank) == rules[1].effect(rank),
        _ => true,
    });

    let told = games.iter().filter(|finding| finding.is_clear).chain(plays.iter().take(PLAYS_TOLD));
    let mut all = Vec::from_iter(told.map(change));
    if plays.len() > PLAYS_TOLD {
        all.push("The rows with a * show other changes in how cards are played.".into());
    }
    let unclear = games.iter().filter(|it| !it.is_clear && it.measure != Measure::CutOff);
    let mut unclear = Vec::from_iter(unclear.map(|finding| finding.measure.label()));
    unclear.extend(plays.is_empty().then(|| "how cards are played".to_owned()));
    if let Some((last, others)) = unclear.split_last() {
        let or = if others.is_empty() { "" } else { " or " };
        let others = others.join(", ");
        all.push(format!("These games show no clear difference in {others}{or}{last}."));
    }
    all
}

fn change(finding: &Finding) -> String {
    let Contrast { first, second, difference } = finding.contrast;
    let either = |rise, fall| if difference.value > 0.0 { rise } else { fall };
    let (more, was, is) = (either("more", "less"), first.value, second.value);
    let percent = from_to([100.0 * was, 100.0 * is], 1, "%");
    match finding.measure {
        Measure::Lead => format!(
            "The change helps {}: player 1's lead goes {percent} of games.",
            either("player 1", "the dealer")
        ),
        Measure::Stalemates => format!("Stalemates are {more} common: {percent} of games."),
        Measure::CutOff => format!("Games that are cut off are {more} common: {percent}."),
        Measure::Comebacks => format!("Comebacks are {more} common: {percent} of games."),
        Measure::Skill => format!(
            "Skill counts for {more}: the bot's score against a careless player goes {percent}."
        ),
        Measure::Turns => {
            format!(
                "Games are {}: {} turns.",
                either("longer", "shorter"),
                from_to([was, is], 1, "")
            )
        }
        Measure::Plays(rank, card_use) => format!(
            "The {} is played {} {more} often: {} times a game.",
            rank.name(),
            card_use.phrase(),
            from_to([was, is], 2, "")
        ),
    }
}

/// With so many `decimals`, or as many more as tell the two apart.
fn from_to(values: [f64; 2], decimals: usize, unit: &str) -> String {
    let shown = |decimals: usize| values.map(|value| format!("{value:.decimals$}"));
    let apart = (decimals..=9).map(shown).find(|[was, is]| was != is);
    let [was, is] = apart.unwrap_or_else(|| shown(decimals));
    format!("from {was}{unit} to {is}{unit}")
}

#[cfg(test)]
mod tests {
    use cuttle_rules::{CLASSIC, Rank};

    use super::*;
    use crate::study::stats::normal;

    #[test]
    fn the_changed_one_off_is_told_first_however_small_its_change() {
        let finding = |measure, was: f64, is: f64, is_clear| {
            let [first, second, difference] = [was, is, is - was].map(|value| normal(value, 0.0));
            Finding { measure, contrast: Contrast { first, second, difference }, is_clear }
        };
        let findings = [
            finding(Measure::Stalemates, 0.1, 0.12, false),
            finding(Measure::Plays(Rank::Five, CardUse::OneOff), 1.0, 2.0, true),
            finding(Measure::Plays(Rank::Nine, CardUse::OneOff), 0.004, 0.0, true),
        ];
        let second = CLASSIC.to_builder("no-nines").effect(Rank::Nine, None).build().unwrap();
        let expected = [
            "The 9 is played as a one-off less often: from 0.004 to 0.000 times a game.",
            "The 5 is played as a one-off more often: from 1.00 to 2.00 times a game.",
            "These games show no clear difference in stalemates.",
        ];
        assert_eq!(sentences(&[CLASSIC, second], &findings), expected);
    }
}
