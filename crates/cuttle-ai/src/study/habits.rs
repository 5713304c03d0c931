//! What is counted in a watched game. A habit is so many times out of so many chances.

use std::collections::BTreeMap;
use std::fmt::Display;

use cuttle_rules::{Action, Actor, Card, Game, Move, Outcome, Player, Prompt, Rank, State};

use crate::stats::ratio::Ratio;
use crate::study::card_use::CardUse;

/// How near the opponent is to their goal.
pub(super) const THREATS: [&str; 2] = ["opponent lacks 10 or fewer", "opponent lacks more"];
/// Whether the number cards in hand add up to the points that their player lacks.
pub(super) const HOLDINGS: [&str; 2] = ["hand falls short", "hand reaches the goal"];

/// The name of `habit` in one `case`, such as a rank.
pub(super) fn key(habit: impl Display, case: impl Display) -> String {
    format!("{habit}/{case}")
}

/// The times and the chances of each habit in one game.
#[derive(Default)]
struct Counts(BTreeMap<String, (u32, u32)>);

impl Counts {
    fn add(&mut self, habit: impl Into<String>, times: impl Into<u32>, chances: u32) {
        let count = self.0.entry(habit.into()).or_default();
        *count = (count.0 + times.into(), count.1 + chances);
    }
}

pub(super) fn count(game: &Game, habits: &mut BTreeMap<String, Ratio>) {
    let mut counts = Counts::default();
    counts.add("moves", game.moves().len() as u32, 1);
    counts.add("turns", false, 1);
    counts.add("choices", false, 1);
    for rank in Rank::ALL.into_iter().filter(|&rank| game.rules().effect(rank).is_some()) {
        counts.add(key("effect", rank), false, 1);
    }
    let mut state = game.start();
    for &mv in game.moves() {
        if let Some(Actor::Player(player)) = state.to_move() {
            count_move(&state, player, mv, &mut counts);
        }
        state = state.apply(mv).expect("a game's moves are legal");
    }
    let ran_out = state.stock().len() == 0;
    counts.add("ran out", ran_out, 1);
    if ran_out {
        counts.add("stalemate once out", game.outcome() == Some(Outcome::Stalemate), 1);
    }
    for (habit, (times, chances)) in counts.0 {
        habits.entry(habit).or_default().add(times.into(), chances.into(), 1.0);
    }
}

fn count_move(state: &State<'_>, player: Player, mv: Move, counts: &mut Counts) {
    let moves = state.legal_moves();
    counts.add("choices", moves.len() > 1, 0);
    if let Some((rank, used)) = CardUse::of(mv) {
        for card_use in CardUse::ALL {
            counts.add(key(card_use, rank), card_use == used, 1);
        }
        if used == CardUse::OneOff {
            counts.add(key("effect", rank), true, 0);
        }
    }
    if state.prompt() == Some(Prompt::Turn) {
        counts.add("turns", true, 0);
        counts.add("branching", moves.len() as u32, 1);
        counts.add("draws", mv == Move::DRAW, 1);
        let is_points = |mv: &Move| matches!(mv.action(), Action::Points { .. });
        if moves.iter().any(is_points) {
            let held = state.hand(player).iter().map(|card| card.rank().points()).sum::<u8>();
            let suffice = held >= state.goal(player).saturating_sub(state.total(player));
            counts.add(key("scored", HOLDINGS[usize::from(suffice)]), is_points(&mv), 1);
        }
        if let Some(highest) = moves.iter().copied().filter_map(scuttled).max() {
            let them = player.opponent();
            let far = state.goal(them).saturating_sub(state.total(them)) > 10;
            counts.add(key("scuttled", highest.rank()), scuttled(mv).is_some(), 1);
            counts.add(key("scuttled", THREATS[usize::from(far)]), scuttled(mv).is_some(), 1);
        }
    }
    if let (Some(Prompt::Respond), Some(oneoff), 2..) =
        (state.prompt(), state.oneoff(), moves.len())
    {
        let habit = match state.counters().is_empty() {
            true => key("countered", oneoff.rank()),
            false => key("countered", "a counter"),
        };
        counts.add(habit, mv != Move::RESOLVE, 1);
    }
}

fn scuttled(mv: Move) -> Option<Card> {
    mv.target().filter(|_| matches!(mv.action(), Action::Scuttle { .. }))
}

#[cfg(test)]
mod tests {
    use cuttle_rules::CLASSIC;

    use super::*;

    #[test]
    fn a_short_game_is_counted() {
        let start = "hand1=AC,9S hand2=2C,3C points2=7H rest=stock";
        let mut game = Game::new(State::parse(&CLASSIC, start).unwrap());
        for mv in ["oneoff AC", "counter 2C", "resolve", "draw", "scuttle 9S 7H"] {
            game.play(mv.parse().unwrap()).unwrap();
        }
        let mut habits = BTreeMap::new();
        count(&game, &mut habits);
        let expected = [
            ("moves", 5.0),
            ("turns", 3.0),
            ("choices", 4.0),
            ("effect/A", 1.0),
            ("effect/9", 0.0),
            ("countered/A", 1.0),
            ("scuttled/7", 0.5),
            ("scuttled/opponent lacks more", 0.5),
            ("scuttle/9", 1.0),
            ("points/9", 0.0),
            ("scored/hand falls short", 0.0),
            ("ran out", 0.0),
        ];
        for (habit, value) in expected {
            assert_eq!(habits[habit].value(), value, "{habit}");
        }
        assert!(!habits.contains_key("countered/a counter"), "player 1 had no 2");
    }
}
