//! The commands that ask about a game, and change nothing.

use anyhow::{Context, Result, ensure};
use cuttle_ai::{Bot, Proof, Prover, Solver};
use cuttle_rules::text::Quoted;
use cuttle_rules::{Game, Move, Player, Refusal, View, Viewer};
use cuttle_serde::{DescribedRules, NumberedEvent, Record, RefereeView, Stored, to_json};
use serde::Serialize;

use super::counts::Counts;
use super::words::{arguments, first_word, parse_audience, parse_seed};
use crate::parse::Audience;
use crate::parse::parse_depth;

/// Gives the answer to a command, from the game and the rest of the line.
pub(super) type Answerer = fn(&Game, &str) -> Result<String>;

pub(super) const QUESTIONS: [(&str, Answerer); 14] = [
    ("show", show),
    ("status", status),
    ("moves", moves),
    ("perft", perft),
    ("rules", rules),
    ("view", view),
    ("bookmark", bookmark),
    ("options", options),
    ("check", check),
    ("sample", sample),
    ("resample", resample),
    ("go", go),
    ("solve", solve),
    ("prove", prove),
];

fn show(game: &Game, rest: &str) -> Result<String> {
    arguments(rest, "show").map(|[]| game.state().to_string())
}

fn status(game: &Game, rest: &str) -> Result<String> {
    arguments(rest, "status").map(|[]| game.status().to_string())
}

fn moves(game: &Game, rest: &str) -> Result<String> {
    let [] = arguments(rest, "moves")?;
    Ok(listed(&game.legal_moves()))
}

fn listed(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(Move::to_string)).join(",")
}

fn perft(game: &Game, rest: &str) -> Result<String> {
    let [depth] = arguments(rest, "perft N")?;
    let depth = parse_depth(depth)?;
    let is_over = game.ending().is_some() && depth > 0;
    Ok(if is_over { 0 } else { game.state().perft(depth) }.to_string())
}

fn rules(game: &Game, rest: &str) -> Result<String> {
    let [] = arguments(rest, "rules")?;
    Ok(to_json(&DescribedRules::from(*game.rules()))?)
}

fn view(game: &Game, rest: &str) -> Result<String> {
    let [audience] = arguments(rest, "view P")?;
    Ok(match parse_audience(audience)? {
        Audience::Referee => to_json(&RefereeView::from(game))?,
        Audience::Viewer(viewer) => to_json(&Stored(game.view(viewer)))?,
    })
}

pub(super) fn events(game: &Game, rest: &str, counts: &mut Counts) -> Result<String> {
    let usage = "events P [SEEN]";
    let all = || arguments(rest, usage).map(|[audience]| [audience, "0"]);
    let [word, seen] = arguments(rest, usage).or_else(|_| all())?;
    let audience = parse_audience(word)?;
    let events = audience.events(game);
    let count = events.len();
    let seen = match (audience, seen.parse()) {
        (Audience::Viewer(viewer), Ok(bookmark)) => {
            count - game.events_after(viewer, bookmark).len()
        }
        _ => {
            let number = seen.parse().ok().filter(|&seen| seen <= count);
            let number = number.with_context(|| {
                format!("{} is not a count of events seen (0 to {count})", Quoted(seen))
            })?;
            ensure!(
                counts.is_right(game, audience, &events[..number]),
                "those {number} events may be from before an undo, a takeback or another game: \
                 ask `events {word}` for all of them"
            );
            number
        }
    };
    let news = events.iter().copied().enumerate().skip(seen).map(NumberedEvent::from);
    let answer = to_json(&Vec::from_iter(news))?;
    counts.note_sent(audience, events);
    Ok(answer)
}

fn bookmark(game: &Game, rest: &str) -> Result<String> {
    let [viewer] = arguments(rest, "bookmark P")?;
    Ok(game.bookmark(viewer.parse::<Viewer>()?).to_string())
}

fn options(game: &Game, rest: &str) -> Result<String> {
    let [viewer] = arguments(rest, "options P")?;
    Ok(to_json(&view_of(game, viewer)?.options())?)
}

/// The answer to `check`.
pub(super) fn verdict(refusal: Option<Refusal>) -> Result<String> {
    #[derive(Serialize)]
    struct Verdict {
        legal: bool,
        #[serde(flatten)]
        refusal: Option<Refusal>,
    }
    Ok(to_json(&Verdict { legal: refusal.is_none(), refusal })?)
}

fn check(game: &Game, rest: &str) -> Result<String> {
    let (viewer, text) = first_word(rest);
    ensure!(!text.is_empty(), "the command is `check P MOVE`");
    let viewer = viewer.parse::<Viewer>()?;
    // The text may be what a player typed, so a misspelling is refused like any other move.
    let refusal = match text.parse() {
        Ok(mv) => match viewer.player() {
            Some(player) => game.check(player, mv).err().map(Refusal::from),
            None => game.view(viewer).check(mv).err().map(Refusal::from),
        },
        Err(misspelling) => Some(misspelling.into()),
    };
    verdict(refusal)
}

fn sample(game: &Game, rest: &str) -> Result<String> {
    let [viewer, seed] = arguments(rest, "sample P SEED")?;
    let is_declared = game.ending().is_some_and(|ending| ending.is_declared());
    ensure!(!is_declared, "the game is over, which its position does not show: use `resample`");
    Ok(view_of(game, viewer)?.sample(generator(seed)?).to_string())
}

/// The record has none of the game's tags, which might tell of its deal.
fn resample(game: &Game, rest: &str) -> Result<String> {
    let [viewer, seed] = arguments(rest, "resample P SEED")?;
    Ok(Record::from(&game.resample(viewer.parse::<Viewer>()?, generator(seed)?)).to_json()?)
}

fn go(game: &Game, rest: &str) -> Result<String> {
    let [agent, seed] = arguments(rest, "go AGENT SEED")?;
    let (bot, seed) = (agent.parse::<Bot>()?, parse_seed(seed)?);
    Ok(bot.seat(mover(game)?).choose(game, seed).context("the agent gave no move")?.to_string())
}

fn prove(game: &Game, rest: &str) -> Result<String> {
    let [word] = arguments(rest, "prove N")?;
    let turns =
        word.parse().ok().filter(|&turns| turns <= Prover::MAX_TURNS).with_context(|| {
            format!("{} is not a number of turns (0 to {})", Quoted(word), Prover::MAX_TURNS)
        })?;
    Ok(match Prover::default().prove(&game.view(mover(game)?), turns)? {
        Proof::Win(win) => format!("win {} {}", win.turns(), listed(win.moves())),
        Proof::None => "none".into(),
        Proof::Unknown => "unknown".into(),
    })
}

fn mover(game: &Game) -> Result<Player> {
    let actor = game.to_move().context("the game is over")?;
    actor.player().context("chance is to move: pick one of `moves` at random")
}

fn solve(game: &Game, rest: &str) -> Result<String> {
    let [] = arguments(rest, "solve")?;
    let mover = game.to_move().context("the game is over")?.player();
    let solved = mover.and_then(|mover| Some((mover, Solver::default().solve(&game.state())?)));
    let Some((mover, solution)) = solved else { return Ok("unknown".into()) };
    let result = match solution.outcome().winner() {
        None => "stalemate",
        Some(winner) if winner == mover => "win",
        Some(_) => "loss",
    };
    Ok(format!("{result} {}", solution.line()[0]))
}

fn view_of(game: &Game, viewer: &str) -> Result<View> {
    Ok(game.view(viewer.parse::<Viewer>()?))
}

/// Uniform numbers below a count, which are the same whatever the width of `usize`.
fn generator(seed: &str) -> Result<impl FnMut(usize) -> usize> {
    Ok(cuttle_ai::generator(parse_seed(seed)?))
}
