//! The judge's findings, in words.

use std::ops::ControlFlow;

use cuttle_ai::{Analysis, Outlook, RatedMove, Reason, Search};
use cuttle_rules::{Event, Game, Narrator, Player};
use textwrap::{Options, WordSplitter};

use crate::print::progress;

/// The effort of `analyse`, `hint` and `review`, which are one judge.
pub(crate) const ITERATIONS: u32 = 32_000;
/// The seed of all three, whatever the seed of the game.
pub(crate) const SEED: u64 = 0;

/// Narrow enough that the screen of `cuttle play` need not wrap a line again.
const WIDTH: usize = 78;
/// What the words of a player's line mean.
const GLOSSARY: &str = "\"Gave away\" adds up how much each choice lowered its player's chance to \
    win, so it can pass 100%. \"Luck\" is the part of the result that the moves do not explain: \
    whoever wins although they gave away more was lucky.";

/// Reviews the game, with a progress bar.
pub(crate) fn analyse(game: &Game, iterations: u32, seed: u64) -> Analysis {
    let bar = progress::count("analysing", 0);
    Analysis::run_with(game, &Search::new(iterations), seed, |done, total| {
        bar.set_length(total);
        bar.set_position(done);
        ControlFlow::Continue(())
    })
}

/// How the game ended, a line for each player, and the `top` costliest moves, each slip with its
/// reason. A missed win is listed however little it cost.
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
    if !analysis.moves().is_empty() {
        lines.extend(wrapped("", GLOSSARY));
    }
    let costliest = analysis.costliest();
    if costliest.is_empty() {
        lines.push("No move gave away as much as 1%.".into());
    } else if top > 0 {
        lines.push("The costliest moves, each with its player's estimated chance to win:".into());
        let missed_wins = costliest.iter().skip(top).filter(|it| it.missed_win().is_some());
        let listed = costliest.iter().take(top).chain(missed_wins);
        lines.extend(listed.flat_map(|it| verdict(it, narrator, &names[it.player])));
    }
    lines
}

/// A move of the player called `name` beside the best, with its verdict, and for a slip its reason.
pub(crate) fn verdict(rated: &RatedMove, narrator: &Narrator, name: &str) -> Vec<String> {
    const INDENT: &str = "    ";
    let [played, best] = [rated.played, rated.best].map(|it| format!("{} ({it})", it.mv));
    let (number, verdict) = (rated.number, rated.verdict());
    let mut lines = vec![format!("Move {number}, {verdict}: {name} played {played}, not {best}")];
    let Some(reason) = rated.reason else { return lines };
    lines.extend(wrapped(INDENT, &reason.tell(narrator)));
    lines.extend(line(INDENT, "It may go", &reason.chosen, narrator));
    lines.extend(reason.alternative.iter().flat_map(|it| line(INDENT, "Better", it, narrator)));
    lines
}

/// Why a hint's move is best, and how play may go on.
pub(crate) fn advice(reason: &Reason, narrator: &Narrator) -> Vec<String> {
    let why = wrapped("", &format!("Why: {}", reason.tell(narrator)));
    [why, line("", "It may go", &reason.chosen, narrator)].concat()
}

/// Nothing, if the line is only the move itself.
fn line(indent: &str, label: &str, outlook: &Outlook, narrator: &Narrator) -> Vec<String> {
    match &outlook.line.tell(narrator)[..] {
        [] | [_] => Vec::new(),
        sentences => wrapped(indent, &format!("{label}: {}", sentences.join(" "))),
    }
}

fn wrapped(indent: &str, text: &str) -> Vec<String> {
    let options = Options::new(WIDTH).initial_indent(indent).subsequent_indent(indent);
    let lines = textwrap::wrap(text, options.word_splitter(WordSplitter::NoHyphenation));
    lines.into_iter().map(String::from).collect()
}
