//! What `rules`, `replay` and `perft` print of a game of three or four players.

use std::io::Write;

use anyhow::Result;
use cuttle_multiplayer::{Game, Move, Narrator, Record, RefereeView, Rules, State};
use cuttle_rules::text::Escaped;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::rules::beside;
use crate::parse::multiplayer::{Audience, view_of};

pub(crate) fn rule_card(rules: &Rules) -> String {
    let card = rules.rule_card();
    let entries = card.entries().map(|(topic, rule)| beside(&format!("{topic:13}"), rule));
    format!("{}\n{}\n\n{}", rules.name(), rules.description(), String::from_iter(entries))
}

/// The entries of the rule cards that differ.
pub(crate) fn diff(ours: &Rules, theirs: &Rules) -> String {
    let mut text = format!("- {}\n+ {}\n\n", ours.name(), theirs.name());
    for ((topic, old), (_, new)) in ours.rule_card().entries().zip(theirs.rule_card().entries()) {
        if old != new {
            text += &beside(&format!("{topic:13}- "), old);
            text += &beside(&format!("{:13}+ ", ""), new);
        }
    }
    text + if ours == theirs { "They play alike.\n" } else { "" }
}

pub(crate) fn described(rules: &Rules) -> Value {
    let card = rules.rule_card();
    let entries = card.entries().map(|(topic, rule)| json!({"topic": topic, "rule": rule}));
    json!({
        "name": rules.name(),
        "players": rules.players().len(),
        "description": rules.description(),
        "ruleCard": Vec::from_iter(entries),
    })
}

/// Tells game `number` move by move, with a diagram after each if `diagrams` is set.
pub(crate) fn replay(
    out: &mut dyn Write,
    number: usize,
    record: &Record,
    audience: Audience,
    diagrams: bool,
) -> Result<()> {
    let whole = record.to_game();
    let mut game = Game::new(whole.start());
    let start = diagram(&game, audience)?;
    let rules = game.rules();
    writeln!(out, "Game {number}, by the rules `{}`\n  {}", rules.name(), rules.description())?;
    for (key, value) in record.tags() {
        writeln!(out, "  {}: {}", Escaped(key), Escaped(value))?;
    }
    writeln!(out, "\n{start}")?;
    for (number, &mv) in (1..).zip(whole.moves()) {
        let passage = play_and_tell(&mut game, mv, audience)?;
        if !passage.is_empty() {
            write!(out, "{}", beside(&format!("{number:>3}. "), &passage))?;
        }
        if (diagrams && !passage.is_empty()) || number == whole.moves().len() {
            writeln!(out, "\n{}", diagram(&game, audience)?)?;
        }
    }
    if game.outcome().is_none() {
        writeln!(out, "The game is unfinished.")?;
    }
    Ok(())
}

fn diagram(game: &Game, audience: Audience) -> Result<String> {
    Ok(match audience {
        Audience::Referee => RefereeView::from(game).diagram(),
        Audience::Viewer(viewer) => view_of(game, viewer)?.diagram(),
    })
}

fn play_and_tell(game: &mut Game, mv: Move, audience: Audience) -> Result<String> {
    Ok(match audience {
        Audience::Referee => {
            let before = RefereeView::from(&*game);
            game.play(mv)?;
            before.passage(mv, &RefereeView::from(&*game))
        }
        Audience::Viewer(viewer) => {
            let before = game.view(viewer);
            game.play(mv)?;
            Narrator::new(viewer).passage(&before, mv, &game.view(viewer))
        }
    })
}

/// The count for each first move, and then their total.
pub(crate) fn perft(out: &mut dyn Write, state: &State, depth: u32) -> Result<()> {
    let Some(deeper) = depth.checked_sub(1) else { return Ok(writeln!(out, "total: 1")?) };
    let moves = state.legal_moves();
    let counts = moves.par_iter().map(|&mv| Ok(state.apply(mv)?.perft(deeper)));
    let counts = counts.collect::<Result<Vec<u64>>>()?;
    moves.iter().zip(&counts).try_for_each(|(mv, count)| writeln!(out, "{mv}: {count}"))?;
    Ok(writeln!(out, "total: {}", counts.iter().sum::<u64>())?)
}
