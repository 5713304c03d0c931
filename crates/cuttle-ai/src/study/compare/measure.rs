//! What a comparison measures, and how each is read from games.

use std::collections::BTreeSet;

use cuttle_rules::{Game, Outcome, Player, Prompt, Rank, Rules, State};

use crate::eval::{final_value, for_player};
use crate::study::card_use::CardUse;
use crate::study::stats::paired::Scale;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    Lead,
    Stalemates,
    CutOff,
    Comebacks,
    Skill,
    Turns,
    Plays(Rank, CardUse),
}

impl Measure {
    /// Those of whole games, and then each play that either rule set allows.
    pub(super) fn all(rules: &[Rules; 2]) -> Vec<Measure> {
        use Measure::*;
        let moves = rules.iter().flat_map(Rules::possible_moves);
        let plays = BTreeSet::from_iter(moves.filter_map(CardUse::of));
        let plays = plays.into_iter().map(|(rank, card_use)| Plays(rank, card_use));
        [Lead, Stalemates, CutOff, Comebacks, Skill, Turns].into_iter().chain(plays).collect()
    }

    /// Its key in JSON.
    pub(super) fn name(self) -> String {
        match self {
            Measure::Lead => "first_player_lead".into(),
            Measure::Stalemates => "stalemates".into(),
            Measure::CutOff => "cut_off".into(),
            Measure::Comebacks => "comebacks".into(),
            Measure::Skill => "skill".into(),
            Measure::Turns => "turns".into(),
            Measure::Plays(rank, card_use) => format!("{card_use}_{rank}"),
        }
    }

    pub(super) fn label(self) -> String {
        match self {
            Measure::Lead => "player 1's lead".into(),
            Measure::CutOff => "games cut off".into(),
            Measure::Plays(rank, card_use) => format!("{} {}", rank.name(), card_use.phrase()),
            _ => self.name(),
        }
    }

    pub(super) fn scale(self) -> Scale {
        match self {
            Measure::Turns | Measure::Plays(..) => Scale::Count,
            _ => Scale::Share,
        }
    }
}

/// What one deal showed under one rule set.
pub(super) struct Sample {
    outcome: Option<Outcome>,
    is_comeback: bool,
    turns: u32,
    /// By rank and use.
    plays: [[u16; CardUse::ALL.len()]; Rank::ALL.len()],
    /// The bot's score against its careless self, if the deal was played for that too.
    skill: Option<f64>,
}

impl Sample {
    pub(super) fn new(game: &Game, skill: Option<f64>) -> Sample {
        let (outcome, plays) = (game.outcome(), Default::default());
        let mut sample = Sample { outcome, is_comeback: false, turns: 0, plays, skill };
        let (mut state, winner) = (game.start(), outcome.and_then(Outcome::winner));
        for &mv in game.moves() {
            if state.prompt() == Some(Prompt::Turn) {
                sample.turns += 1;
                sample.is_comeback |= winner.is_some_and(|winner| is_far_behind(&state, winner));
            }
            if let Some((rank, card_use)) = CardUse::of(mv) {
                sample.plays[rank.index()][card_use as usize] += 1;
            }
            state = state.apply(mv).expect("a game's moves are legal");
        }
        sample
    }

    /// For the lead, it is player 1's score.
    pub(super) fn value(&self, measure: Measure) -> Option<f64> {
        Some(match measure {
            Measure::Lead => score(self.outcome, Player::One),
            Measure::Stalemates => (self.outcome == Some(Outcome::Stalemate)).into(),
            Measure::CutOff => self.outcome.is_none().into(),
            Measure::Comebacks => self.is_comeback.into(),
            Measure::Skill => self.skill?,
            Measure::Turns => self.turns.into(),
            Measure::Plays(rank, card_use) => self.plays[rank.index()][card_use as usize].into(),
        })
    }
}

/// A game that was cut off scores as a stalemate.
pub(super) fn score(outcome: Option<Outcome>, player: Player) -> f64 {
    for_player(player, final_value(outcome.unwrap_or(Outcome::Stalemate))).into()
}

/// Whether `player` lacks more points than the opponent by over half of the goal with no King.
fn is_far_behind(state: &State<'_>, player: Player) -> bool {
    let lack = |player| i32::from(state.goal(player)) - i32::from(state.total(player));
    2 * (lack(player) - lack(player.opponent())) > i32::from(state.rules().goals()[0])
}

#[cfg(test)]
mod tests {
    use cuttle_rules::CLASSIC;

    use super::*;

    fn sample(position: &str, moves: &[&str]) -> Sample {
        let mut game = Game::new(State::parse(&CLASSIC, position).unwrap());
        moves.iter().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
        Sample::new(&game, None)
    }

    #[test]
    fn a_win_from_eleven_points_behind_is_a_comeback() {
        let moves = ["oneoff AC", "resolve", "draw", "permanent KC", "draw", "points TC"];
        let moves = [&moves[..], &["draw", "points 4C"]].concat();
        for (points, comebacks) in [("9D,2D", 1.0), ("8D,2D", 0.0)] {
            let game = sample(&format!("hand1=AC,4C,TC,KC points2={points} rest=stock"), &moves);
            for (measure, value) in [
                (Measure::Comebacks, Some(comebacks)),
                (Measure::Lead, Some(1.0)),
                (Measure::Stalemates, Some(0.0)),
                (Measure::Skill, None),
                (Measure::Turns, Some(7.0)),
                (Measure::Plays(Rank::Ace, CardUse::OneOff), Some(1.0)),
                (Measure::Plays(Rank::Ace, CardUse::Points), Some(0.0)),
            ] {
                assert_eq!(game.value(measure), value, "{measure:?}");
            }
        }
    }
}
